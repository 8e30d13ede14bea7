"""The list of level packs: to play level by level or as one run, or to edit."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.content.config.loading import load_config
from pacman.content.packs.files import is_pack, is_zip
from pacman.content.packs.listing import PackEntry, list_packs
from pacman.content.wording import counted
from pacman.model.problem import InvalidFile
from pacman.storage.home import Home
from pacman.ui.app import App
from pacman.ui.input.actions import Action
from pacman.ui.scenes.choice import Choice
from pacman.ui.scenes.pages.file_chooser import FileChooser
from pacman.ui.scenes.pages.loading import ProblemPage, load, problems_shown
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.pages.question import Question
from pacman.ui.shell.desktop import open_folder
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.workshop.shelf import Offer, keep, pack_offer, remove

Then = Callable[[Path], object]


class Packs(Page):
    per_page = 9

    def __init__(
        self,
        app: App,
        home: Home,
        choice: Choice,
        edit: Callable[[Path | None], object],
        by_level: Callable[[], object],
        run: Callable[[], object],
    ) -> None:
        """`by_level` and `run` start the pack that has been chosen."""
        super().__init__(app)
        self._home, self._folder, self._edit = home, home.packs, edit
        self._choice, self._by_level, self._run = choice, by_level, run
        self._packs: list[PackEntry] = []

    def on_enter(self) -> None:
        """The packs are listed anew each time, since the editor may have made one."""
        known = {pack.path for pack in self._packs}
        self._packs = list_packs(self._folder)
        of_interest = (
            place
            for place, pack in enumerate(self._packs)
            if (pack.path not in known if known else pack.path.absolute() == self._choice.pack)
        )
        self.menu.selected = next(of_interest, min(self.menu.selected, len(self._packs)))
        self.stale = True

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
        note = f"Your packs are in {self._folder}"
        return [
            *packs,
            Entry("New pack", partial(self._edit, None), note="Make your own."),
            Entry("Add a file", self._choose_file, note="Or drop a pack's zip on the window."),
            Entry("Open the folder", partial(self._show_folder, self._folder), note=note),
        ]

    def on_edit(self) -> None:
        chosen = self._packs[self.menu.selected : self.menu.selected + 1]
        self._edit(chosen[0].path if chosen else None)

    def paint(self, canvas: Canvas) -> None:
        canvas.card((70, 12, 260, 218))
        canvas.heading("Level Packs", 33)
        self.menu.draw(canvas, top=50, width=224, places=self.pager.shown)
        self.pager.draw(canvas, MIDDLE, 185, self.menu.select)
        ink = canvas.colours
        canvas.paragraph(self.menu.current.note, 199, ink.dim, lines=3, room=204, size=SMALL)
        edit = self.hint(Action.EDIT, "Edit", self.on_edit)
        canvas.hints_below([self.choose_hint, edit, self.back_hint])

    def _offer(self, pack: PackEntry) -> None:
        def refuse(failure: InvalidFile) -> None:
            ways = [Entry("See why", lambda: self.app.push(ProblemPage(self.app, failure)))]
            text = "This pack cannot be played."
            self.app.push(Question(self, pack.title, text, ways + self._upkeep(pack)))

        load(self.app, partial(load_config, pack.path), lambda _: self._ask_how(pack), refuse)

    def _upkeep(self, pack: PackEntry) -> list[Entry]:
        folder = pack.path.parent if is_zip(pack.path) else pack.path
        ways = [
            Entry("Open its folder", partial(self._show_folder, folder)),
            Entry("Remove", partial(self._ask_to_remove, pack)),
        ]
        return [] if pack.bundled else ways

    def _show_folder(self, folder: Path) -> None:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self.app.notices.flash(f"{'Opening' if open_folder(folder) else 'It is'} {folder}")

    def _choose_file(self) -> None:
        self.app.push(FileChooser(self.app, "Add a pack", is_pack, self._add))

    def _add(self, path: Path) -> None:
        def read() -> Offer:
            load_config(path)
            return pack_offer(path, self._home)

        keep_it = partial(offer_to_keep, self.app, self._home, then=self._show_added)
        load(self.app, read, keep_it)

    def _show_added(self, path: Path) -> None:
        self.app.notices.flash(f"Kept as {path.name}")
        self.on_enter()

    def _ask_to_remove(self, pack: PackEntry) -> None:
        text = f"Its medals are kept. Its files go to {self._home.removed}."
        answers = [Entry("Remove", partial(self._remove, pack))]
        self.app.push(Question(self, f"Remove {pack.title}?", text, answers))

    def _remove(self, pack: PackEntry) -> None:
        with problems_shown(self.app):
            remove(pack.path, self._home)
            self._choice.forget_pack(pack.path)
        self.on_enter()

    def _ask_how(self, pack: PackEntry) -> None:
        def start(choose: Then, play: Callable[[], object]) -> None:
            choose(pack.path)
            self.app.uncover(self.app.scenes[0])
            play()

        answers = [
            Entry("Level by level", partial(start, self._choice.choose_pack, self._by_level)),
            Entry("As one classic run", partial(start, self._choice.choose_run, self._run)),
            Entry("Edit", partial(self._edit, pack.path)),
            *self._upkeep(pack),
        ]
        text = "Win medals level by level, or play for the top five with one set of lives."
        self.app.push(Question(self, pack.title, text, answers))


def _origin(pack: PackEntry) -> str:
    place = "It comes with the game." if pack.bundled else f"In {pack.path}"
    return f"By {pack.author}. {place}" if pack.author else place


def offer_to_keep(
    app: App, home: Home, offer: Offer, then: Then, otherwise: Entry | None = None
) -> None:
    """`then` gets the kept file. `otherwise` uses it without keeping it."""

    def keep_it(*, replace: bool = False) -> None:
        with problems_shown(app):
            then(keep(offer, home, replace=replace))

    def ask(title: str, text: str, *answers: Entry) -> None:
        app.push(Question(app.scenes[-1], title, text, [*answers, *filter(None, [otherwise])]))

    if twin := offer.twin():
        then(twin)
    elif offer.namesake:
        kind = "zip" if offer.namesake.is_file() else "folder, which may hold your own work"
        text = f'You have another "{offer.title}", as a {kind}.'
        text += f" If replaced, it goes to {home.removed}."
        replace = Entry("Replace it", partial(keep_it, replace=True))
        ask("Replace your copy?", text, Entry("Keep both", keep_it), replace)
    elif otherwise:
        text = "It will then be there each time that you play."
        ask(f"Keep {offer.title}?", text, Entry("Keep it", keep_it))
    else:
        keep_it()
