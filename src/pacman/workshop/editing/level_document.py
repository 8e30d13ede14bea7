"""The map of a pack's level in the map editor, which is saved only so that the level plays it."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.legends import GARDEN_SUFFIX, Legend, parse_legend
from pacman.content.maps.loading import inspect_map
from pacman.content.maps.meanings import Reading
from pacman.content.maps.writing import needs_garden
from pacman.content.names import name_of
from pacman.model.cell import Rows
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile, Problem
from pacman.modes.factory import PACK_MODE, plan_game
from pacman.modes.mode import Plan
from pacman.system.atomic import unused_path
from pacman.system.reading import MemoryFile
from pacman.workshop.editing.document import (
    Document,
    PreparedSave,
    StoredDocument,
)
from pacman.workshop.editing.pack_draft import PackDraft
from pacman.workshop.editing.saving import Doubt, encoding_doubts


class LevelDocument(Document):
    """A level's map belongs to all the levels that play its file, however they are moved.

    The config is read afresh for each save, since another program may have changed it.
    """

    path: Path
    pack: Path
    """A pack's folder, or a config's file."""
    save_as_note = "It will lie beside the old file, and the level will play it."
    _seen: PackDraft | None = None
    """The pack as it was last read."""
    _number = 1
    """The level to test, of several that play the map."""

    @classmethod
    def of_level(cls, pack: Path, number: int, catalogue: MapCatalogue) -> Self:
        draft = PackDraft(pack)
        document = cls.open(Path(draft.config.map_file(number)), catalogue, draft.config.legend)
        document.pack, document._seen, document._number = pack, draft, number
        return document

    @classmethod
    def restored(cls, stored: StoredDocument, catalogue: MapCatalogue) -> Self:
        if not (stored.pack and stored.path):
            raise ValueError("a level's map has a pack and a file")
        document = super().restored(stored, catalogue)
        document.pack = Path(stored.pack)
        with suppress(InvalidFile):  # Saving will say what is wrong.
            document._read_pack()
        return document

    def stored(self) -> StoredDocument:
        return super().stored().model_copy(update={"pack": str(self.pack.absolute())})

    def problems_of(self, rows: Rows) -> list[Problem]:
        problems = super().problems_of(rows)
        if pack := self._seen:
            problems[:0] = self._unwritable(pack, rows) + self._goal_problems(pack, Layout(rows))
        return sorted(problems, key=lambda problem: problem.severity)

    def plan(self, mode: str) -> Plan:
        """The map is tested under the level's own rules, whatever the menu's mode."""
        pack = self._read_pack()
        numbers = pack.levels_playing(self.path)
        number = self._number if self._number in numbers else numbers[0]
        return plan_game(
            PACK_MODE, self.catalogue, maze=self.maze(), config=pack.config, level=number
        )

    def prepare(self, path: Path) -> PreparedSave:
        pack, rows = self._read_pack(), self.draft.layout.rows
        if unwritable := self._unwritable(pack, rows):
            raise InvalidFile(unwritable)
        prepared = self._placed(pack, rows, path)
        path, doubts = prepared.path, list(prepared.doubts)
        outcome = prepared.outcome
        if path != self.path:
            if others := pack.levels_playing(path):
                raise InvalidFile.because(path, f"this is level {others[0]}'s map already")
            doubts += encoding_doubts(pack.file)
            outcome = f"Saved as {path.name}, which is now the level's map"
        file = MemoryFile(str(path), prepared.text.encode())
        report = inspect_map(file, legend=pack.config.legend)
        for problem in report.problems + self._goal_problems(pack, report.layout):
            if problem.severity == "error":
                text = f"The level could not be played: {problem.message}."
                doubts.insert(0, Doubt("Not playable", text, "Save it unfinished"))
                outcome = f"Saved {path.name} unfinished: the level cannot be played"
                break
        return prepared._replace(doubts=tuple(doubts), outcome=outcome)

    def _write(self, prepared: PreparedSave) -> None:
        """Write the map, and then the config if it must name another file."""
        pack, path = self._read_pack(), prepared.path
        if pack.config.legend != prepared.option:
            raise InvalidFile.because(pack.file, "its legend has just changed; please try again")
        pack.may_recode = True
        pack.replace_map(self.path, path, prepared.text.encode())

    def _read_pack(self) -> PackDraft:
        pack = PackDraft(self.pack)
        if not pack.levels_playing(self.path):
            raise InvalidFile.because(pack.file, f"no level has the map {self.path.name} any more")
        self._seen = pack
        return pack

    def _placed(self, pack: PackDraft, rows: Rows, path: Path) -> PreparedSave:
        """The map goes in its own file if that loses nothing, or else in a new one beside it."""
        option = pack.config.legend
        is_garden = needs_garden(rows, _legend_for(pack, ""))
        if path == self.path:
            with suppress(InvalidFile):
                return self._in_own_file(rows, path, option)
            path = unused_path(path.parent, path.stem, GARDEN_SUFFIX if is_garden else ".txt")
        elif is_garden:
            path = path.with_suffix(GARDEN_SUFFIX)
            if path == self.path:
                return self._placed(pack, rows, path)
        return self._in_new_file(rows, path, _legend_for(pack, path.name), option)

    def _goal_problems(self, pack: PackDraft, layout: Layout) -> list[Problem]:
        numbers = pack.levels_playing(self.path)
        return [each for number in numbers for each in pack.config.goal_problems(number, layout)]

    def _unwritable(self, pack: PackDraft, rows: Rows) -> list[Problem]:
        """The cells for which the pack's legend has no character, in a file of any name."""
        legend, layout = _legend_for(pack, GARDEN_SUFFIX), Layout(rows)
        return [
            Problem(
                "error",
                f'the legend "{pack.config.legend}" has no {name_of(cell)}; '
                f'erase it, or change "legend" in {pack.file.name}',
                str(self.path),
                tile=next(layout.find({cell})),
            )
            for cell in sorted(layout.cells)
            if not legend.character(cell)
        ]

    def _leave_unfit_file(self, path: Path, reading: Reading) -> None:
        """A level's map always has a file. Saving finds it another if need be."""

    def _folder(self) -> Path:
        return self.path.parent

    def _names_taken(self) -> list[str]:
        return [path.stem for path in self.path.parent.glob("*")]


def _legend_for(pack: PackDraft, file: str) -> Legend:
    return parse_legend(pack.config.legend, file)[-1]
