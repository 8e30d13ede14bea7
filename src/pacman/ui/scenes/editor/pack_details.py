"""The pack editor's page for what holds in all levels."""

from pacman.ui.scenes.editor.pack_fields import LIVES, POINTS, Fields
from pacman.ui.scenes.editor.pack_level import CHANGE_HINTS
from pacman.ui.scenes.editor.pack_page import PackPage
from pacman.ui.widgets.canvas import Hint
from pacman.ui.widgets.menu import Entry


class DetailsPage(PackPage):
    def heading(self) -> str:
        return self.draft.config.title

    def hints(self) -> list[Hint]:
        return CHANGE_HINTS

    def entries(self) -> list[Entry]:
        config, fields = self.draft.config, Fields(self, None)
        points, title = config.points, self.app.art.theme.title
        return [
            fields.text("Name", ("name",), config.name, "What the pack is called."),
            fields.text("Author", ("author",), config.author, "It shows in the list of packs."),
            fields.number(
                "Lives",
                ("numLives",),
                config.num_lives,
                LIVES,
                "For each level in garden, and for the whole run in classic.",
            ),
            fields.number(
                title("pellet"),
                ("points", "pellet"),
                points.pellet,
                POINTS,
                "What one scores.",
            ),
            fields.number(
                title("power"),
                ("points", "powerPellet"),
                points.power_pellet,
                POINTS,
                "What one scores.",
            ),
            Entry("Back", self.close),
        ]
