"""Draw every sprite into src/pacman/resources/sprites. Needs Pillow and numpy."""

from pathlib import Path

from art import bonus_items, ghosts, logo, pickups, player
from art.canvas import strip

SPRITES_FOLDER = Path(__file__).resolve().parents[1] / "src" / "pacman" / "resources" / "sprites"

ANIMATIONS = {
    "pacman": player.chomping,
    "pacman_invincible": player.invincible,
    "pacman_death": player.dying,
    "ghost": ghosts.roaming,
    "eyes": ghosts.eyes,
    "ghost_frightened": ghosts.frightened,
    "ghost_flash": ghosts.flashing,
    "ghost_asleep": ghosts.asleep,
    "ghost_asleep_face": ghosts.asleep_face,
}
STILLS = {
    "pellet": pickups.pellet,
    "power_pellet": pickups.power_pellet,
    "super_pellet": pickups.super_pellet,
    "coin": pickups.coin,
    "special_coin": pickups.special_coin,
    "fruit": pickups.grapes,
    "banana": pickups.banana,
    "cherry": bonus_items.cherry,
    "strawberry": bonus_items.strawberry,
    "orange": bonus_items.orange,
    "apple": bonus_items.apple,
    "melon": bonus_items.melon,
    "ship": bonus_items.ship,
    "bell": bonus_items.bell,
    "key": bonus_items.key,
    "logo": logo.title,
}


def main() -> None:
    images = {name: strip(draw()) for name, draw in ANIMATIONS.items()}
    images |= {name: draw().to_image() for name, draw in STILLS.items()}
    SPRITES_FOLDER.mkdir(parents=True, exist_ok=True)
    for name, image in images.items():
        image.save(SPRITES_FOLDER / f"{name}.png", optimize=True)
    print(f"Wrote {len(images)} sprites to {SPRITES_FOLDER}")


if __name__ == "__main__":
    main()
