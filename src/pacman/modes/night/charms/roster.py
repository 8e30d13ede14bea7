"""All the charms, in the order by which Gymnasium numbers them."""

from collections.abc import Iterable, Sequence

from pacman.content.wording import did_you_mean, quoted
from pacman.modes.mode import BadChoice
from pacman.modes.night.charms import bargains, gardening, hunting, running
from pacman.modes.night.charms.charm import Charm
from pacman.modes.night.charms.families import BONUSES

FAMILIES, FAMILY_SIZE = tuple(BONUSES), 3

# A new charm goes last, because stored nights and Gymnasium's numbers depend on this order.
_ALL: list[type[Charm]] = [
    *(hunting.Sunburst, hunting.SlowEmber, hunting.TwinWick, hunting.Nectar),
    *(hunting.Lullaby, hunting.Skittles, hunting.Afterglow),
    *(running.Tailwind, running.DewRush, running.OpenDoor, running.Dandelion),
    *(running.Pollen, running.Thistledown),
    *(gardening.NightBloom, gardening.BorrowedSilk, gardening.Glare),
    *(gardening.Honeysuckle, gardening.GlowWorms),
    *(bargains.HarvestMoon, bargains.ShortWick, bargains.Wisp),
    *(hunting.ChainSpark, running.SecondWind, running.CloseShave),
    *(gardening.Bindweed, gardening.MoonOrchid, gardening.Kindling, bargains.LastLight),
]
CHARMS = {charm.id: charm for charm in _ALL}
_REDONE: list[type[Charm]] = [
    running.FirstDandelion,
    running.FirstThistledown,
    bargains.FirstShortWick,
]
FIRST_EDITION = {charm.id: charm for charm in (*_ALL[:21], *_REDONE)}
"""These are the charms of release 3.0, with which its replays and saved nights are played."""


def partners(id: str, held: Iterable[str]) -> list[str]:
    """List the held charms that go well with this one."""
    return [it for it in held if it in CHARMS[id].goes_with or id in CHARMS[it].goes_with]


def kin(family: str, held: Iterable[str]) -> int:
    """Count the held charms of a family. Bargains are nobody's kin."""
    return sum(CHARMS[id].family == family for id in held) if family else 0


def check_charms(ids: Sequence[str]) -> None:
    for place, id in enumerate(ids):
        if id not in CHARMS:
            advice = did_you_mean(id, CHARMS) or f": choose from {', '.join(CHARMS)}"
            raise BadChoice(f"there is no charm {quoted([id])}{advice}")
        if id in ids[:place]:
            raise BadChoice(f"the charm {id} is given twice")
