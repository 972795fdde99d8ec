"""The command line: `python3 -m art [sprites|map|THEME|story|story/NAME]...`."""

import argparse
import importlib
from pathlib import Path

DEFAULT_OUT = Path(__file__).resolve().parent.parent / "assets" / "art"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art", description="Rebuilds the game's art.")
    parser.add_argument(
        "targets", nargs="*", metavar="TARGET", help="sprites, map, THEME, story or story/NAME (default: all)"
    )
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, help="the folder to write (default: assets/art)")
    args = parser.parse_args()
    everything = not args.targets
    scenes = [target.removeprefix("story/") for target in args.targets if target.startswith("story/")]
    themes = [
        target for target in args.targets if target not in ("sprites", "story") and not target.startswith("story/")
    ]
    args.out.mkdir(parents=True, exist_ok=True)
    # Imported on demand, so that one half can be rebuilt while the other is being edited.
    if everything or "sprites" in args.targets:
        importlib.import_module("art.sprites").bake(args.out)
    if everything or themes:
        # An empty list of names means every theme.
        importlib.import_module("art.themes").bake(args.out, themes)
    if everything or "story" in args.targets:
        importlib.import_module("art.story").bake(args.out, [])
    elif scenes:
        importlib.import_module("art.story").bake(args.out, scenes)


if __name__ == "__main__":
    main()
