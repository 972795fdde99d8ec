"""The command line: `python3 -m art [sprites|map|THEME]...`."""

import argparse
import importlib
from pathlib import Path

DEFAULT_OUT = Path(__file__).resolve().parent.parent / "assets" / "art"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art", description="Rebuilds the game's art.")
    parser.add_argument("targets", nargs="*", metavar="sprites|map|THEME", help="what to rebuild (default: all)")
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, help="the folder to write (default: assets/art)")
    args = parser.parse_args()
    everything = not args.targets
    themes = [target for target in args.targets if target != "sprites"]
    args.out.mkdir(parents=True, exist_ok=True)
    # Imported on demand, so that one half can be rebuilt while the other is being edited.
    if everything or "sprites" in args.targets:
        importlib.import_module("art.sprites").bake(args.out)
    if everything or themes:
        # An empty list of names means every theme.
        importlib.import_module("art.themes").bake(args.out, themes)


if __name__ == "__main__":
    main()
