"""Draw the theme's scenery, or only the files named. Needs the `tools` extra."""

import sys
from functools import partial
from pathlib import Path

from quick_png import save_quick_png
from scenery import (
    backdrop,
    ending,
    flagstones,
    garden_map,
    grounds,
    hedges,
    landscapes,
    skies,
    stationery,
    surround,
)

FOLDER = Path(__file__).resolve().parents[1] / "src" / "pacman" / "resources" / "theme" / "pictures"

PICTURES = {
    "hedges.png": hedges.atlas,
    "ground_lawn.png": grounds.lawn,
    "ground_orchard.png": grounds.orchard,
    "ground_pond.png": grounds.pond,
    "ground_frost.png": grounds.frost,
    "ground_terrace.png": grounds.terrace,
    "land_lawn.jpg": landscapes.lawn,
    "land_orchard.jpg": landscapes.orchard,
    "land_pond.jpg": landscapes.pond,
    "land_frost.jpg": landscapes.frost,
    "land_heather.jpg": landscapes.heather,
    "flagstones.png": flagstones.row,
    "surround.jpg": surround.undergrowth,
    "backdrop.jpg": backdrop.garden,
    "ending.jpg": ending.garden_aglow,
    "garden_map.jpg": garden_map.garden,
    **{f"sky_{hour}.jpg": partial(skies.sky, hour) for hour in range(1, 10)},
    "dawn.jpg": ending.garden_at_dawn,
    "paper.jpg": stationery.paper,
    "sprig.png": stationery.sprig,
}
# Colour at full resolution, or thin lights smear on the dark.
JPEG = {"quality": 86, "subsampling": 0}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PICTURES]:
        sys.exit(f"There is no picture {unknown[0]}. Choose from {', '.join(PICTURES)}.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names or PICTURES:
        path = FOLDER / name
        picture = PICTURES[name]()
        if path.suffix == ".jpg":
            picture.save(path, optimize=True, **JPEG)
        else:
            save_quick_png(picture, path)
        print(f"{name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main(sys.argv[1:])
