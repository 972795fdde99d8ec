#!/usr/bin/env python3
"""Plays every level for two in two windows that meet on loopback, by pressing each player's keys of its solution.

It needs what playthrough.py needs. Each window has a display and a user of its own.
"""

import argparse
import concurrent.futures
import contextlib
import itertools
import re
import shutil
import sys
import tempfile
import time
import tomllib
from pathlib import Path

from playthrough import REPOSITORY, SECOND, Failure, Stretch, Window, open_window, stretches

WORLD = "levels/together"
# The windows take turns at so many ticks, so each plays on a guess and is corrected.
TURN = 3


def turns(run: list[Stretch]) -> list[list[Stretch]]:
    ticks = [held for held, length in run for _ in range(length)]
    parts = (ticks[start : start + TURN] for start in range(0, len(ticks), TURN))
    return [[Stretch(held, len(list(same))) for held, same in itertools.groupby(part)] for part in parts]


def until(windows: list[Window], ending: str, ticks: int) -> None:
    """With no key held, and so many ticks at a time."""
    deadline = time.monotonic() + 60
    while not all(window.status.endswith(ending) for window in windows):
        if time.monotonic() > deadline:
            raise Failure(f"expected `{ending}`, not {[window.status for window in windows]}")
        for window in windows:
            window.play([Stretch(frozenset(), ticks)])


def win(windows: list[Window], solution: Path, pictures: Path) -> None:
    until(windows, ": forward", 0)
    parts = [turns(stretches(solution, prefix)) for prefix in ("", "p2.")]
    for index, turn in enumerate(zip(*parts, strict=True)):
        for window, run in zip(windows, turn, strict=True):
            window.play(run)
        if index == len(parts[0]) // 2:
            windows[1].photograph(pictures / f"{solution.stem}.jpg")
    until(windows, ": finished", TURN)
    print(f"{solution.stem:30} {len(parts[0]) * TURN / SECOND:5.0f} s", flush=True)


def play(game: Path, folders: list[Path], pictures: Path) -> None:
    levels = tomllib.loads((folders[0] / WORLD / "world.toml").read_text())["levels"]
    with contextlib.ExitStack() as running, concurrent.futures.ThreadPoolExecutor() as threads:
        host = running.enter_context(open_window(game, folders[0], "host", "--listen", "127.0.0.1:0"))
        invitation = re.fullmatch(r"Waiting at (\S+)\. The code is (\w+)", host.greeting)
        if not invitation:
            raise Failure(f"the host said `{host.greeting}`")
        # The guest's window opens only once the host has answered.
        joining = threads.submit(running.enter_context, open_window(game, folders[1], "join", *invitation.groups()))
        while not joining.done():
            host.order("run 0 0")
            time.sleep(0.05)
        windows = [host, joining.result()]
        for level in levels:
            win(windows, folders[0] / WORLD / f"{level}.csv", pictures)
            host.tap("Return")
    kept = [[file.read_text() for file in sorted(folder.glob("data/erstwhile/recordings/*.csv"))] for folder in folders]
    if kept[0] != kept[1] or len(kept[0]) != len(levels):
        raise Failure("the two windows did not keep the same recordings")
    for folder in folders:
        records = tomllib.loads((folder / "data/erstwhile/progress.toml").read_text())["levels"]
        # A time is saved only with every shard.
        if not all("best_ticks" in records.get(f"together/{level}", {}) for level in levels):
            raise Failure(f"the {folder.name}'s save does not show every level finished with every shard")
    print(f"Both saved {len(levels)} levels with every shard, and kept the same recordings.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=Path, default=REPOSITORY / "target/release/erstwhile", help="the binary")
    parser.add_argument("--pictures", type=Path, default=REPOSITORY / "target/playthrough", help="a folder to fill")
    options = parser.parse_args()
    options.pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in ("host", "guest")]
        for folder in folders:
            shutil.copytree(REPOSITORY / WORLD, folder / WORLD)
            shutil.copy(REPOSITORY / "config.toml", folder)
        try:
            play(options.game.resolve(), folders, options.pictures)
        except Failure as failure:
            print(f"error: {failure}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
