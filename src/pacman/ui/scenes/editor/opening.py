"""Puts the editors on the screen, for whichever page asks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pacman.content.names import RESOURCES
from pacman.content.packs.files import is_pack, is_zip
from pacman.model.problem import InvalidFile
from pacman.modes.mode import Plan
from pacman.play.session import SessionOptions
from pacman.ui.scenes.choice import Choice
from pacman.ui.scenes.editor.pack_fields import LONGEST_NAME
from pacman.ui.scenes.editor.pack_page import PackWork, random_rows
from pacman.ui.scenes.editor.pack_scene import PackEditor
from pacman.ui.scenes.editor.scene import Editor
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.problem import problems_shown
from pacman.ui.scenes.pages.question import Question, TextQuestion
from pacman.ui.widgets.menu import Entry
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.export import copy_pack
from pacman.workshop.editing.instruments import Clipboard
from pacman.workshop.editing.pack_analysis import PackAnalysis
from pacman.workshop.editing.pack_draft import PackDraft, unused_path
from pacman.workshop.editing.rescue import RescueCopy


class Editors:
    def __init__(self, games: Games) -> None:
        self._app, self._games = games.app, games
        self._home, self._catalogue = games.user.home, games.user.catalogue
        self._clipboard = Clipboard()

    def edit_map(self, document: Document, rescue: RescueCopy | None = None) -> None:
        rescue = rescue or RescueCopy(self._home, document)
        self._app.push(Editor(self._app, rescue, partial(self._test, document), self._clipboard))

    def offer_rescue(self) -> None:
        """Ask about any work that an editor left unsaved when it was stopped."""
        if rescue := RescueCopy.abandoned(self._home, self._catalogue):
            answers = (
                Entry("Go on editing", partial(self.edit_map, rescue.document, rescue)),
                Entry("Throw the changes away", rescue.discard),
            )
            text = f'The editor was stopped with unsaved changes to "{rescue.document.name}".'
            self._app.push(Question(self._app.scenes[-1], "Unsaved work", text, answers, "Not now"))

    def edit_pack(self, path: Path | None = None) -> None:
        """None, or a folder with no pack, starts one. A zip or a bundled pack is copied first."""
        app, packs = self._app, self._home.packs

        def start(name: str) -> None:
            name = name.strip() or "My pack"
            self._show(
                lambda: PackDraft.start(path or unused_path(packs, name), name, random_rows())
            )

        if path is None or not is_pack(path):
            name = path.resolve().name if path else "My pack"
            where = f"It will be in {path}." if path else "It will show among the packs."
            app.push(
                TextQuestion(app.scenes[-1], "Name the new pack", where, name, start, LONGEST_NAME)
            )
        elif is_zip(path) or path.resolve().is_relative_to(RESOURCES):
            text = "This pack stays as it is. The copy will show among your own packs."
            copy = Entry("Edit a copy", partial(self._show, partial(copy_pack, path, packs)))
            app.push(Question(app.scenes[-1], "Edit a copy?", text, [copy]))
        else:
            self._show(partial(PackDraft, path))

    def _show(self, get_draft: Callable[[], PackDraft]) -> None:
        with problems_shown(self._app):
            analysis = PackAnalysis(get_draft(), self._catalogue, self._app.jobs)
            self._app.push(
                PackEditor(self._app, PackWork(analysis, self._play, self.edit_map), self._home)
            )

    def _test(self, document: Document) -> None:
        mode = Choice(self._games.user.settings, self._catalogue).mode_for_map
        try:
            self._play(document.plan(mode))
        except InvalidFile as failure:
            self._app.notices.flash(
                f"Not playable: {self._app.art.theme.retold(failure.first_error.message)}"
            )

    def _play(self, plan: Plan) -> None:
        self._games.start(SessionOptions(plan, in_editor=True))
