"""The worlds' backdrops, terrain and scenery, and the map that joins them."""

import importlib
from collections.abc import Sequence
from pathlib import Path

from art.themes import theme

NAMES = ("orchard",)


def bake(out_dir: Path, names: Sequence[str]) -> None:
    """Paints the named themes, or all of them, into `out_dir/themes`."""
    for name in names:
        if name not in NAMES:
            raise SystemExit(f"there is no theme called {name}; choose from {', '.join(NAMES)}")
    for name in names or NAMES:
        theme.bake(importlib.import_module(f"art.themes.{name}").THEME, out_dir / "themes" / name)
