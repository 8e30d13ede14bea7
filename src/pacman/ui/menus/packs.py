"""The list of level packs: to play level by level or as one run, or to edit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pacman.files.config import load_config
from pacman.files.packs import PackEntry, list_packs
from pacman.files.wording import counted
from pacman.model.problem import InvalidFile
from pacman.ui.app import App
from pacman.ui.choice import Choice
from pacman.ui.controls.actions import Action, Press
from pacman.ui.editor.pack_scene import edit_pack
from pacman.ui.pages.page import Page
from pacman.ui.pages.problem import ProblemPage
from pacman.ui.pages.question import Question
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry

_PER_PAGE = 9


class Packs(Page):
    def __init__(
        self, app: App, choice: Choice, by_level: Callable[[], object], run: Callable[[], object]
    ) -> None:
        """The last two start what has been chosen."""
        super().__init__(app)
        self._choice, self._by_level, self._run = choice, by_level, run
        self._packs: list[PackEntry] = []

    def on_enter(self) -> None:
        """Also on coming back from the editor, which may have made a pack."""
        known = {pack.path for pack in self._packs}
        self._packs = list_packs(self.app.home.packs)
        of_interest = (
            place
            for place, pack in enumerate(self._packs)
            if (pack.path not in known if known else pack.path.absolute() == self._choice.pack)
        )
        self.menu.selected = next(of_interest, min(self.menu.selected, len(self._packs)))

    def entries(self) -> list[Entry]:
        packs = [
            Entry(
                pack.title,
                partial(self._offer, pack),
                counted(pack.levels, "level") if pack.levels else "Broken",
                note=_origin(pack),
            )
            for pack in self._packs
        ]
        note = f"Make your own, or put a pack's folder or zip in {self.app.home.packs}"
        return [*packs, Entry("New pack", partial(self._edit, None), note=note)]

    def on_press(self, press: Press) -> None:
        if press.action is Action.EDIT and not press.repeat:
            self._edit_selected()
        elif press.direction and press.direction.dx:
            self._turn(press.direction.dx)
        else:
            super().on_press(press)

    def paint(self, canvas: Canvas) -> None:
        canvas.card((70, 12, 260, 218))
        canvas.heading("Level Packs", 33)
        page, last = self.menu.selected // _PER_PAGE, len(self._packs) // _PER_PAGE
        self.menu.draw(canvas, top=50, width=224, first=page * _PER_PAGE, most=_PER_PAGE)
        ink = canvas.colours
        if last:
            canvas.text(f"{page + 1} / {last + 1}", MIDDLE, 185, ink.dim, size=SMALL)
            for arrow, step in (LEFT_ARROW, -1), (RIGHT_ARROW, +1):
                canvas.text(arrow, MIDDLE + step * 24, 185, ink.accent)
                canvas.hotspot((MIDDLE + step * 24 - 10, 177, 20, 16), partial(self._turn, step))
        canvas.paragraph(self.menu.current.note, 199, ink.dim, lines=3, room=204, size=SMALL)
        edit = Hint(self.app.controls.bindings.label(Action.EDIT), "Edit", self._edit_selected)
        canvas.hints_below([Hint("Enter", "Choose"), edit, self.back_hint])

    def _turn(self, step: int) -> None:
        pages = len(self._packs) // _PER_PAGE + 1
        if pages > 1:
            self.menu.select((self.menu.selected // _PER_PAGE + step) % pages * _PER_PAGE)
            self.stale = True

    def _offer(self, pack: PackEntry) -> None:
        try:
            load_config(pack.path)
        except InvalidFile as failure:
            self.app.push(ProblemPage(self.app, failure))
            return
        answers = [
            Entry("Level by level", partial(self._start, pack)),
            Entry("As one classic run", partial(self._start_run, pack)),
            Entry("Edit", partial(self._edit, pack.path)),
        ]
        text = "Win medals level by level, or play for the top five with one set of lives."
        self.app.push(Question(self, pack.title, text, answers))

    def _start(self, pack: PackEntry) -> None:
        self._choice.choose_pack(pack.path)
        self.app.uncover(self.app.scenes[0])
        self._by_level()

    def _start_run(self, pack: PackEntry) -> None:
        self._choice.choose_run(pack.path)
        self.app.uncover(self.app.scenes[0])
        self._run()

    def _edit_selected(self) -> None:
        chosen = self._packs[self.menu.selected : self.menu.selected + 1]
        self._edit(chosen[0].path if chosen else None)

    def _edit(self, path: Path | None) -> None:
        edit_pack(self.app, path)


def _origin(pack: PackEntry) -> str:
    place = "It comes with the game." if pack.bundled else f"In {pack.path}"
    return f"By {pack.author}. {place}" if pack.author else place
