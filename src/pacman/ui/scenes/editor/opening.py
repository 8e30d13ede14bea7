"""Puts the editors on the screen, for whichever page asks. Each is loaded when first opened."""

from functools import partial
from pathlib import Path

from pacman.model.problem import InvalidFile
from pacman.modes.mode import Plan
from pacman.play.session import SessionOptions
from pacman.ui.scenes.choice import Choice
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.instruments import Clipboard
from pacman.workshop.editing.rescue import RescueCopy


class Editors:
    def __init__(self, games: Games) -> None:
        self._app, self._games = games.app, games
        self._home, self._catalogue = games.user.home, games.user.catalogue
        self._clipboard = Clipboard()

    def edit_map(self, document: Document, rescue: RescueCopy | None = None) -> None:
        from pacman.ui.scenes.editor.scene import Editor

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
        from pacman.ui.scenes.editor.pack_scene import open_pack

        open_pack(self._app, path, self._home, self._catalogue, self._play, self.edit_map)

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
