"""Draw the theme's creatures and things. Needs the `tools` extra.

Give picture names to draw only those.
"""

import argparse
from pathlib import Path

from art import (
    charms,
    earth,
    editor_tools,
    emblems,
    firefly,
    hunters,
    medals,
    obstacles,
    particles,
    plants,
    props,
    treasures,
    visitors,
)

PICTURES = Path(__file__).resolve().parents[1] / "src/pacman/resources/theme/pictures"

STRIPS = (
    firefly.strips("pacman", firefly.PIP)
    | firefly.strips("luma", firefly.LUMA)
    | hunters.strips()
    | earth.strips()
    | plants.strips()
    | treasures.strips()
    | obstacles.strips()
    | medals.strips()
    | emblems.strips()
    | props.strips()
    | particles.strips()
    | visitors.strips()
    | charms.strips()
    | editor_tools.strips()
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    names = parser.parse_args().names or list(STRIPS)
    if unknown := [name for name in names if name not in STRIPS]:
        parser.error(f"no picture is called {unknown[0]}; there are {', '.join(STRIPS)}")
    PICTURES.mkdir(parents=True, exist_ok=True)
    for name in names:
        STRIPS[name].image().save(PICTURES / f"{name}.png", optimize=True)
    print(f"Wrote {len(names)} pictures to {PICTURES}")


if __name__ == "__main__":
    main()
