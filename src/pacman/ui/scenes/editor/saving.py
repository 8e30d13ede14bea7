"""Saving and leaving, with every question that keeps work from being lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pacman.model.problem import InvalidFile
from pacman.ui.app import Scene
from pacman.ui.scenes.pages.question import Question, TextQuestion
from pacman.ui.widgets.menu import Entry
from pacman.workshop.editing.document import Document, PreparedSave
from pacman.workshop.editing.level_document import LevelDocument
from pacman.workshop.editing.rescue import RescueCopy
from pacman.workshop.editing.saving import NeedsConsent

Then = Callable[[], object]
_LONGEST_NAME = 30


def _stay() -> None: ...


class MapSaving:
    """`then` is what to do once the work is safe."""

    def __init__(self, editor: Scene, rescue: RescueCopy) -> None:
        self._editor, self._rescue, self._document = editor, rescue, rescue.document

    def save(self, then: Then = _stay) -> None:
        if self._document.path:
            with self._failure_reported(then):
                self._settle(self._document.prepare(self._document.path), then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = _stay) -> None:
        suggestion = self._document.unused_name()
        note, save = self._document.save_as_note, partial(self._write_as, then)
        self._editor.app.push(
            TextQuestion(self._editor, "Save as", note, suggestion, save, _LONGEST_NAME)
        )

    def leave(self, then: Then) -> None:
        if self._document.has_unsaved_work:
            answers = (
                Entry("Save", partial(self.save, then)),
                Entry("Leave without saving", partial(self._discard, then)),
            )
            self._ask("Not saved", f"{self._document.name} has changes.", *answers)
        else:
            then()

    def _discard(self, then: Then) -> None:
        self._rescue.discard()
        then()

    def _write_as(self, then: Then, name: str) -> None:
        with self._failure_reported(then):
            self._settle(self._document.prepare(self._document.path_for(name)), then)

    def _settle(self, prepared: PreparedSave, then: Then) -> None:
        """Ask about each doubt in turn, and then write."""
        if prepared.doubts:
            doubt, *rest = prepared.doubts
            go_on = partial(self._settle, prepared._replace(doubts=tuple(rest)), then)
            self._ask(
                doubt.title,
                self._editor.app.art.theme.retold(doubt.text),
                self._elsewhere(then),
                Entry(doubt.answer, go_on),
            )
            return
        with self._failure_reported(then):
            self._document.write(prepared)
            self._editor.app.notices.flash(prepared.outcome)
            self._editor.app.notices.add(prepared.remark)
            then()

    @contextmanager
    def _failure_reported(self, then: Then) -> Iterator[None]:
        try:
            yield
        except InvalidFile as failure:
            answers = [self._elsewhere(then)]
            if isinstance(self._document, LevelDocument):
                answers.append(Entry("Keep it among my maps", partial(self._keep_apart, then)))
            text = f"{failure.first_error.short}. Your work is still here."
            self._ask("Not saved", text, *answers)

    def _keep_apart(self, then: Then) -> None:
        """Save among the user's maps when the pack cannot take the work. The level is kept."""
        app, work = self._editor.app, self._document
        own = Document.new(work.catalogue, work.draft.layout.rows, work.name)
        own.original = work.original
        try:
            saved = own.save(own.path_for(own.unused_name()))
        except (InvalidFile, NeedsConsent) as failure:
            app.notices.add(f"Not saved: {failure}")
        else:
            app.notices.add(f"Saved as {own.name} among your maps. The level is unchanged.")
            app.notices.add(saved.remark)
            if then is not _stay:
                self._discard(then)

    def _elsewhere(self, then: Then) -> Entry:
        return Entry("Save under another name", partial(self.save_as, then))

    def _ask(self, title: str, text: str, *answers: Entry) -> None:
        self._editor.app.push(Question(self._editor, title, text, answers))
