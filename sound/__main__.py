"""Bakes the music and the effects into assets/, or measures what is there."""

import argparse
import sys
import tempfile
from pathlib import Path

from sound import effects, measure, music, score
from sound.audio import SoundError, write_ogg

ASSETS = Path(__file__).parent.parent / "assets"
EFFECT_QUALITY = 6


def baked(name: str) -> Path:
    return ASSETS / ("effects" if name in effects.EFFECTS else "music") / f"{name}.ogg"


def bake(name: str, scratch: Path) -> None:
    if name in effects.EFFECTS:
        write_ogg(effects.render(name), baked(name), EFFECT_QUALITY, scratch)
    else:
        piece = score.load(score.SCORES / f"{name}.abc", scratch)
        music.write_loop(music.render(piece, scratch), baked(name), scratch)
    print(baked(name).relative_to(ASSETS.parent))


def measure_all() -> None:
    loops = measure.loops([baked(name) for name in score.names()])
    one_shots = measure.one_shots([baked(name) for name in effects.EFFECTS])
    print("\n".join(loops.lines + one_shots.lines))
    if faults := loops.faults + one_shots.faults:
        raise SoundError("\n".join(faults))


def main() -> None:
    known = [*score.names(), *effects.EFFECTS]
    parser = argparse.ArgumentParser(prog="python3 -m sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a piece or an effect (default: all), or 'measure'")
    names = parser.parse_args().names or known
    try:
        if names == ["measure"]:
            measure_all()
        elif unknown := [name for name in names if name not in known]:
            parser.error(f"no piece or effect is called {', '.join(unknown)}; there are: {' '.join(known)}")
        else:
            with tempfile.TemporaryDirectory() as scratch:
                for name in names:
                    bake(name, Path(scratch))
    except SoundError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
