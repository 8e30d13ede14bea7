"""Build font.png and font.json in src/pacman/resources from art/glyphs.txt. Needs Pillow."""

import json
from pathlib import Path

from art.glyphs import HEIGHT, all_glyphs
from PIL import Image

RESOURCES_FOLDER = Path(__file__).resolve().parents[1] / "src" / "pacman" / "resources"
# Only so that the sheet can be read by eye; the game spaces the glyphs itself.
GAP = 1


def main() -> None:
    glyphs = all_glyphs()
    sheet_width = sum(glyph.width + GAP for glyph in glyphs.values())
    sheet = Image.new("RGBA", (sheet_width, HEIGHT), (255, 255, 255, 0))
    places = {}
    left = 0
    for character, glyph in glyphs.items():
        for x, y in glyph.pixels:
            sheet.putpixel((left + x, y), (255, 255, 255, 255))
        places[character] = [left, glyph.width]
        left += glyph.width + GAP

    RESOURCES_FOLDER.mkdir(parents=True, exist_ok=True)
    sheet.save(RESOURCES_FOLDER / "font.png", optimize=True)
    index = json.dumps({"height": HEIGHT, "glyphs": places})
    (RESOURCES_FOLDER / "font.json").write_text(index + "\n", encoding="ascii")
    print(f"Wrote {len(glyphs)} glyphs to {RESOURCES_FOLDER}")


if __name__ == "__main__":
    main()
