"""The mother's clock on the map, and the memories that its parts bring back."""

from collections.abc import Sequence
from pathlib import Path

from art.story import childhood, scene, timepiece, waiting

SCENES = {memory.name: memory for memory in (*childhood.SCENES, *waiting.SCENES)}


def bake(out_dir: Path, names: Sequence[str]) -> None:
    """Paints the named scenes, or everything, into `out_dir/story`. The name `clock` paints `out_dir/clock.png`."""
    targets = (*SCENES, "clock")
    for name in names:
        if name not in targets:
            raise SystemExit(f"the story has no picture called {name}; choose from {', '.join(targets)}")
    for name in names or targets:
        if name == "clock":
            timepiece.bake(out_dir)
        else:
            scene.bake(SCENES[name], out_dir / "story")
