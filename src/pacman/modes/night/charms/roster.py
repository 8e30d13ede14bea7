"""All the charms, in the order in which their page shows them."""

from collections.abc import Sequence

from pacman.content.wording import did_you_mean, quoted
from pacman.modes.mode import BadChoice
from pacman.modes.night.charms import bargains, gardening, hunting, running
from pacman.modes.night.charms.charm import Charm

_ALL: list[type[Charm]] = [
    *(hunting.Sunburst, hunting.SlowEmber, hunting.TwinWick, hunting.Nectar),
    *(hunting.Lullaby, hunting.Skittles, hunting.Afterglow),
    *(running.Tailwind, running.DewRush, running.OpenDoor, running.Dandelion),
    *(running.Pollen, running.Thistledown),
    *(gardening.NightBloom, gardening.BorrowedSilk, gardening.Glare),
    *(gardening.Honeysuckle, gardening.GlowWorms),
    *(bargains.HarvestMoon, bargains.ShortWick, bargains.Wisp),
]
CHARMS = {charm.id: charm for charm in _ALL}


def check_charms(ids: Sequence[str]) -> None:
    for place, id in enumerate(ids):
        if id not in CHARMS:
            advice = did_you_mean(id, CHARMS) or f": choose from {', '.join(CHARMS)}"
            raise BadChoice(f"there is no charm {quoted([id])}{advice}")
        if id in ids[:place]:
            raise BadChoice(f"the charm {id} is given twice")
