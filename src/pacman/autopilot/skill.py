"""How well the autopilot plays."""

from typing import NamedTuple

from pacman.model.clock import ticks


class Skill(NamedTuple):
    name: str
    reaction_ticks: range
    """How old its picture of the ghosts is. Each decision draws one of these."""
    allowance_percents: range
    """How much of that delay it makes up for, by guessing that the ghosts have moved on."""
    foresight: int
    """How many tiles ahead it makes sure of a way out."""
    grid_step_ticks: int
    leaves_below: float = 1
    """In the night it leaves by an open arch while its lantern is less full than this."""


EXPERT = Skill(
    "expert",
    reaction_ticks=range(1),
    allowance_percents=range(1),
    foresight=16,
    grid_step_ticks=ticks(0.2),
)
HUMAN = Skill(
    "human",
    reaction_ticks=range(ticks(0.2), ticks(0.3) + 1),
    allowance_percents=range(101),
    foresight=5,
    grid_step_ticks=ticks(0.3),
)
SKILLS = {skill.name: skill for skill in (HUMAN, EXPERT)}
