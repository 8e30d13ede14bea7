"""Asks whether to keep a pack or a theme from elsewhere, and before it replaces another copy."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pacman.storage.home import Home
from pacman.ui.app import App
from pacman.ui.scenes.pages.problem import problems_shown
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.menu import Entry
from pacman.workshop.shelf import Offer, keep

Then = Callable[[Path], object]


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
        ask(
            "Replace your copy?",
            text,
            Entry("Keep both", keep_it),
            Entry("Replace it", partial(keep_it, replace=True)),
        )
    elif otherwise:
        ask(
            f"Keep {offer.title}?",
            "It will then be there each time that you play.",
            Entry("Keep it", keep_it),
        )
    else:
        keep_it()
