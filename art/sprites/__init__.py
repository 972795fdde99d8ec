"""Characters, props, effects and the interface, which share one atlas."""

from pathlib import Path

from art import atlas, fonts
from art.sprites import (
    barriers,
    charger,
    effects,
    figures,
    fire,
    flyer,
    glyphs,
    hazards,
    hero,
    hopper,
    interface,
    joints,
    keepsakes,
    landmarks,
    loose,
    machines,
    medals,
    platforms,
    regalia,
    shooter,
    staging,
    walker,
    wreckers,
)

CHARACTERS = (hero, walker, hopper, flyer, charger, shooter, regalia, figures)
THINGS = (loose, keepsakes, wreckers, joints, landmarks, staging, machines, platforms, barriers, hazards, fire)
SUBJECTS = (*CHARACTERS, *THINGS, glyphs, effects, interface, medals)
WIDTH = 2560
MOST_ROWS = 2800
"""The game adds 1,280 rows for glyphs, and the whole must fit a texture of 4,096."""


def bake(out_dir: Path) -> None:
    """Writes the atlas in `out_dir`, and the window icon and the fonts in the folder above it."""
    fonts.bake(out_dir.parent / "fonts")
    interface.window_icon().save(out_dir.parent / "icon.png")
    sprites = {name: art for subject in SUBJECTS for name, art in subject.sprites().items()}
    atlas.write(out_dir, "sprites", sprites, WIDTH, MOST_ROWS)
