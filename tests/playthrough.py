#!/usr/bin/env python3
"""Plays the game in its window, from the title to the true ending, by pressing the keys of each level's solution.

It needs Xvfb, xdotool and ImageMagick. The window runs in lockstep (see src/app/lockstep.rs), so every key lands on
its tick, and only the frames that are photographed are drawn.
"""

import argparse
import contextlib
import csv
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

REPOSITORY = Path(__file__).resolve().parent.parent
SECOND = 60
# For each input of a recording, the key that gives each value but 0, by the default bindings.
KEYS = {
    "move_x": {"-1": "Left", "1": "Right"},
    "move_y": {"-1": "Up", "1": "Down"},
    "jump": {"1": "space"},
    "use": {"1": "x"},
    "rewind": {"1": "Shift_L"},
    "freeze": {"1": "f"},
    "recall": {"1": "e"},
    "possess": {"1": "q"},
    "ring": {"1": "c"},
}


class Failure(Exception):
    pass


class Stretch(NamedTuple):
    """So many ticks with these keys held."""

    held: frozenset[str]
    ticks: int


def stretches(recording: Path, prefix: str = "") -> list[Stretch]:
    """The whole of a recording, as a keyboard would play it. With `p2.`, the second player's part."""
    held: dict[str, str] = {}
    since, found = 0, []
    for row in csv.DictReader(recording.read_text().splitlines()):
        tick, event, value = int(row["tick"]), row["event"], row["value"]
        if tick > since:
            found.append(Stretch(frozenset(held.values()), tick - since))
            since = tick
        event = event.removeprefix(prefix) if event.startswith(prefix) else ""
        if event in KEYS and value == "0":
            held.pop(event, None)
        elif event in KEYS and value in KEYS[event]:
            held[event] = KEYS[event][value]
        elif event in KEYS or event in ("rewind_speed", "restart"):
            raise Failure(f"{recording}: no key gives `{event}` the value {value}, at tick {tick}")
    return found


class Window:
    """The running game, whose time moves only when it is told to."""

    def __init__(self, game: "subprocess.Popen[str]", environment: dict[str, str], is_host: bool) -> None:
        self.game, self.environment = game, environment
        # A host prints its address and its code first.
        self.greeting = game.stdout.readline().strip() if game.stdout and is_host else ""
        self.held: frozenset[str] = frozenset()
        self.status = ""
        self.ticks = 0
        self.order("draw")
        self.xdotool("search", "--sync", "--name", "^Erstwhile", "windowfocus", "--sync")

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True, timeout=60)

    def order(self, line: str) -> None:
        assert self.game.stdin and self.game.stdout
        print(line, file=self.game.stdin, flush=True)
        answer = self.game.stdout.readline()
        if not answer:
            raise Failure(f"the game ended with status {self.game.wait()}, after `{self.status}`")
        self.status = answer.strip()

    def play(self, run: list[Stretch]) -> None:
        """The keys are all sent first, and the window takes each when its tick comes."""
        commands: list[str] = []
        orders = []
        for held, ticks in run:
            for verb, keys in (("keyup", self.held - held), ("keydown", held - self.held)):
                commands += itertools.chain.from_iterable((verb, "--delay", "0", key) for key in sorted(keys))
            orders.append(f"run {len(held ^ self.held)} {ticks}")
            self.held, self.ticks = held, self.ticks + ticks
        if commands:
            self.xdotool(*commands)
        for order in orders:
            self.order(order)

    def tap(self, *keys: str) -> None:
        self.play([Stretch(frozenset(held), 0) for key in keys for held in ([key], [])])

    def wait(self, ticks: int) -> None:
        """With no key held. It stops early if the status changes, and a level that has just opened is at tick 0."""
        before = self.status
        for _ in range(ticks):
            # A screen is opened on the frame after its transition has closed, which here takes no time.
            self.play([Stretch(frozenset(), 1), Stretch(frozenset(), 0)])
            if self.status != before:
                return

    def photograph(self, file: Path) -> None:
        self.order("draw")
        subprocess.run(
            ["import", "-silent", "-window", "root", "-quality", "88", file], env=self.environment, check=True
        )


@contextlib.contextmanager
def open_window(binary: Path, folder: Path, *arguments: str) -> Iterator[Window]:
    """On a display of its own. `folder` is the game's, and holds the user's data too."""
    with contextlib.ExitStack() as running:

        def start(command: list[str], **options: Any) -> "subprocess.Popen[str]":  # noqa: ANN401
            process = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options))
            running.callback(process.terminate)
            return process

        server = start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"])
        number = server.stdout.readline().strip() if server.stdout else ""
        if not number:
            raise Failure("Xvfb did not start")
        environment = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"} | {
            "DISPLAY": f":{number}",
            "ERSTWHILE_LOCKSTEP": "1",
            "XDG_DATA_HOME": str(folder / "data"),
            "XDG_CONFIG_HOME": str(folder / "config"),
            # An empty ALSA config has no devices, which keeps the game off the speakers.
            "ALSA_CONFIG_PATH": os.devnull,
        }
        game = start([str(binary), *arguments], stdin=subprocess.PIPE, cwd=folder, env=environment)
        yield Window(game, environment, is_host=arguments[:1] == ("host",))


class Playthrough:
    def __init__(self, window: Window, folder: Path, pictures: Path) -> None:
        self.window, self.folder, self.pictures = window, folder, pictures
        self.numbers = itertools.count(1)
        self.seen: list[str] = []
        self.played: set[str] = set()

    def save(self) -> dict[str, Any]:
        return tomllib.loads((self.folder / "data/erstwhile/progress.toml").read_text())

    def photograph(self, subject: str) -> None:
        name = "-".join("".join(letter if letter.isalnum() else " " for letter in subject.lower()).split())
        self.window.photograph(self.pictures / f"{next(self.numbers):03}-{name}.jpg")

    def win(self, recording: Path) -> None:
        """From tick 0 to the result, with a picture from half way."""
        run = stretches(recording)
        self.window.play(run[: len(run) // 2])
        self.photograph(recording.stem)
        self.window.play(run[len(run) // 2 :])
        self.window.play([Stretch(frozenset(), SECOND * 3 // 4)])
        if not self.window.status.split(": ")[-1].startswith("finished"):
            raise Failure(f"{recording.relative_to(self.folder)} ended at `{self.window.status}`")

    def play_level(self) -> None:
        level = self.save()["current"]
        if level in self.played:
            raise Failure(f"the game has led back to {level}")
        self.played.add(level)
        began = self.window.ticks
        if (hidden := self.folder / f"levels/{level}.keepsake.csv").exists():
            self.win(hidden)
            self.window.wait(2 * SECOND)
            self.photograph("keepsake")
            self.window.tap("Right", "Return")
        self.win(self.folder / f"levels/{level}.csv")
        print(f"{level:40} {(self.window.ticks - began) / SECOND:5.0f} s", flush=True)

    def go_on(self) -> None:
        """Watches a screen for a while, and presses on if it has not changed by itself."""
        before = self.window.status
        self.window.wait(3 * SECOND if before.startswith(("story", "painting", "the end", "map")) else SECOND)
        if self.window.status != before:
            return
        if before not in self.seen and not before.startswith("play "):
            self.photograph(before)
        self.seen.append(before)
        if self.seen[-20:] == [before] * 20:
            raise Failure(f"nothing leads on from `{before}`")
        self.window.tap("Return")

    def play(self) -> None:
        while self.window.status != "credits":
            if self.window.status.startswith("play ") and self.window.status.endswith(": forward"):
                self.play_level()
            else:
                self.go_on()

    def check(self, has_last_world: bool) -> None:
        files = (self.folder / "levels").glob("[0-9]*/*.toml")
        levels = [f"{file.parent.name}/{file.stem}" for file in sorted(files) if file.name != "world.toml"]
        records = self.save()["levels"]
        for level in levels:
            record = records.get(level, {})
            # A time is saved only with every shard.
            if not (record.get("finished") and "best_ticks" in record):
                raise Failure(f"the save does not show {level} finished with every shard")
            if (self.folder / f"levels/{level}.keepsake.csv").exists() and not record.get("keepsake"):
                raise Failure(f"the save does not show the keepsake of {level}")
        if has_last_world and not any("the hand moves" in status for status in self.seen):
            raise Failure("the true ending was not shown")
        shards, keepsakes = (sum(record.get(key, 0) for record in records.values()) for key in ("shards", "keepsake"))
        minutes = self.window.ticks / SECOND / 60
        print(f"{len(levels)} levels, {shards} shards and {keepsakes} keepsakes, in {minutes:.1f} minutes of the game")
        print("The true ending was shown." if has_last_world else "The last world was left out.")


def main() -> int:
    worlds = sorted(folder.name for folder in (REPOSITORY / "levels").glob("[0-9]*"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=Path, default=REPOSITORY / "target/release/erstwhile", help="the binary")
    parser.add_argument("--pictures", type=Path, default=REPOSITORY / "target/playthrough", help="a folder to fill")
    parser.add_argument("--worlds", nargs="+", choices=worlds, default=worlds, help="a campaign of only these")
    options = parser.parse_args()
    missing = [str(program) for program in (options.game, "Xvfb", "xdotool", "import") if not shutil.which(program)]
    if missing:
        parser.error(f"cannot run {', '.join(missing)}")
    options.pictures.mkdir(parents=True, exist_ok=True)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copy(REPOSITORY / "config.toml", folder)
        for world in options.worlds:
            shutil.copytree(REPOSITORY / "levels" / world, folder / "levels" / world)
        try:
            with open_window(Path(shutil.which(options.game) or "").resolve(), folder) as window:
                playthrough = Playthrough(window, folder, options.pictures)
                try:
                    playthrough.play()
                    playthrough.check(has_last_world=worlds[-1] in options.worlds)
                except Failure:
                    if window.game.poll() is None:
                        playthrough.photograph("failure")
                    raise
        except Failure as failure:
            print(f"error: {failure}", file=sys.stderr)
            return 1
    print(f"It took {time.monotonic() - began:.0f} s. The pictures are in {options.pictures}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
