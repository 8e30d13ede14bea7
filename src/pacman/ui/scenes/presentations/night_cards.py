"""The bower's cards, from which a player chooses a charm."""

from functools import partial

from pacman.engine.game import Phase
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import downhill
from pacman.modes.night.charms.roster import CHARMS, FAMILY_SIZE, kin, partners
from pacman.modes.night.mode import NightGame
from pacman.ui.app import Scene
from pacman.ui.audio.speaker import Music
from pacman.ui.input.actions import Action, Press
from pacman.ui.render import shapes
from pacman.ui.render.sprites import multiplied
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.scenes.presentations.maze import Interlude
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry

_TOP, _HEIGHT, _WIDEST, _GAP = 36, 152, 112, 5
_DEEPER_DIMMING = 150
_DEAF_SECONDS = 0.3
"""A button that was being hammered as the hour ended must not take a charm unread."""


def cards_for(moment: Interlude) -> Scene | None:
    is_open = moment.game.bower and moment.game.phase is not Phase.CLEARED
    return Cards(moment) if is_open else None


def _way_into(game: NightGame, alcove: Tile) -> Direction | None:
    """Pip flies to her charm as a player would, so a replay still holds nothing but directions."""
    if not game.bower or game.phase is Phase.CLEARED:
        return None
    paths, here = game.world.maze.exits, game.world.pacman.node
    return Direction.UP if here == alcove else downhill(paths[here], paths.steps_to(alcove))


class Cards(Dialog):
    def __init__(self, moment: Interlude) -> None:
        super().__init__(moment.scene.app, moment.scene)
        self._game: NightGame = moment.game
        self._send, self._seconds = moment.send, 0.0
        self._offer: dict[Tile, str] = moment.game.bower.offer

    def entries(self) -> list[Entry]:
        title = self.app.art.theme.title
        return [
            Entry(title(f"charm.{id}"), partial(self._take, at), beside=place > 0)
            for place, (at, id) in enumerate(self._offer.items())
        ]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def music(self) -> Music | None:
        return Music("bower")

    def on_press(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self.back()
        elif self._seconds >= _DEAF_SECONDS and not press.repeat:
            super().on_press(press)

    def back(self) -> None:
        """The way back leads to the pause menu, and the cards come again after it."""
        self.close()
        self._behind.on_interrupt("")

    def paint(self, canvas: Canvas) -> None:
        ids, night = list(self._offer.values()), canvas.art.night
        shapes.veil(canvas.surface, night.shadow, _DEEPER_DIMMING)
        canvas.heading("Choose a charm", 17)
        width = min((392 - _GAP * len(ids)) / len(ids), _WIDEST)
        for place, id in enumerate(ids):
            x = MIDDLE + (place - (len(ids) - 1) / 2) * (width + _GAP)
            box = x - width / 2, _TOP - 3 * (place == self.menu.selected), width, _HEIGHT
            if place == self.menu.selected:
                canvas.plate((box[0] - 3, box[1] - 3, width + 6, _HEIGHT + 7), night.accent)
            canvas.card(box, sprigs=False)
            self._paint_card(canvas, id, x, box[1], width - 12)
            self.menu.make_clickable(canvas, place, box)
        canvas.leave_card()
        family = CHARMS[ids[self.menu.selected]].family
        if family and not self._game.night.is_first_edition:
            theme, key = canvas.art.theme, f"family.{family}"
            words = f"Once you hold three {theme.name(key)} charms:\n{theme.note(key)}"
            canvas.glass((30, 196, 340, 30))
            canvas.paragraph(words, 206, lines=2, room=326, size=0.9)
        pause = self.hint(Action.PAUSE, "Pause", self.back)
        canvas.hints_below([Hint(LEFT_ARROW + RIGHT_ARROW, "Read"), self.choose_hint, pause])

    def _paint_card(self, canvas: Canvas, id: str, x: float, top: float, room: float) -> None:
        art, theme, ink = canvas.art, canvas.art.theme, canvas.colours
        held = self._game.night.charms
        canvas.icon(f"charm.{id}", 36, x, top + 25)
        canvas.text(theme.title(f"charm.{id}"), x, top + 51, ink.accent, room=room, size=1.1)
        size = 0.96 if room > 90 else 0.82
        canvas.paragraph(theme.note(f"charm.{id}"), top + 64, lines=4, room=room, x=x, size=size)
        if friends := [theme.title(f"charm.{it}") for it in partners(id, held)]:
            words = f"Goes with {' and '.join(friends[:2])}"
            canvas.paragraph(words, top + 110, ink.good, lines=2, room=room, x=x, size=0.72)
        if not (family := CHARMS[id].family):
            canvas.text("A bargain", x, top + 134, ink.warning, room=room, size=SMALL)
            return
        if self._game.night.is_first_edition:
            return
        count = kin(family, held) + 1
        sign = art.icon(f"family.{family}", canvas.pixels(12))
        for place in range(FAMILY_SIZE):
            shown = sign if place < count else multiplied(sign, (0, 0, 0, 45))
            canvas.sprite(shown, x + (place - 1) * 14, top + 131)
        name = theme.title(f"family.{family}")
        near = "bonus!" if count == FAMILY_SIZE else f"{count} of {FAMILY_SIZE}"
        words = name if count > FAMILY_SIZE else f"{name}: {near}"
        colour = ink.good if count == FAMILY_SIZE else ink.dim
        canvas.text(words, x, top + 143, colour, room=room, size=0.72)

    def _take(self, alcove: Tile) -> None:
        if kin(CHARMS[self._offer[alcove]].family, self._game.night.charms) == FAMILY_SIZE - 1:
            self.app.speaker.play("family_bonus")
        self.close()
        self._send(partial(_way_into, self._game, alcove))
