"""The worlds' backdrops, terrain and scenery, and the map that joins them."""

from collections.abc import Sequence
from pathlib import Path

from art.themes import clock, dunes, foundry, lake, observatory, orchard, ruin, summit, theme, world_map

THEMES = {world.THEME.name: world.THEME for world in (orchard, ruin, observatory, foundry, lake, dunes, summit, clock)}


def bake(out_dir: Path, names: Sequence[str]) -> None:
    """Paints the named themes, or everything, into `out_dir/themes`. The name `map` paints `out_dir/map.png`."""
    targets = (*THEMES, "map")
    for name in names:
        if name not in targets:
            raise SystemExit(f"there is no theme called {name}; choose from {', '.join(targets)}")
    for name in names or targets:
        if name == "map":
            world_map.bake(out_dir)
        else:
            theme.bake(THEMES[name], out_dir / "themes" / name)
