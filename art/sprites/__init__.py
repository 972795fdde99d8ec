"""Characters, props, effects and the interface, which share one atlas."""

from pathlib import Path

from art import atlas, fonts
from art.sprites import (
    barriers,
    effects,
    glyphs,
    hazards,
    hero,
    hopper,
    interface,
    landmarks,
    loose,
    machines,
    platforms,
    walker,
)

SUBJECTS = (hero, walker, hopper, loose, landmarks, machines, platforms, barriers, hazards, glyphs, effects, interface)


def bake(out_dir: Path) -> None:
    """Writes the atlas in `out_dir`, and the window icon and the fonts in the folder above it."""
    fonts.bake(out_dir.parent / "fonts")
    interface.window_icon().save(out_dir.parent / "icon.png")
    atlas.write(out_dir, "sprites", {name: art for subject in SUBJECTS for name, art in subject.sprites().items()})
