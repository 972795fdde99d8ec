"""Measures the baked files as a decoder hands them over, and holds them to their limits."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sound import effects, music
from sound.audio import RATE, Samples, burst_loudness, decibels, frames, loudness, peak, read

MUSIC_BYTES = 10_500_000
EFFECT_BYTES = 900_000
LOOP_SECONDS = (60, 80)
PEAK_CEILING = -3.0
LOUDNESS_TOLERANCE = 0.5
END_CEILING = -60.0
ONSET_SECONDS = 0.02


@dataclass(frozen=True)
class Report:
    lines: list[str]
    faults: list[str]


def seam(loop: Samples) -> tuple[float, float]:
    """In dBFS: the step from the last frame to the first, and the largest step in the 10 ms on either side."""
    near = frames(0.01)
    beside = max(np.abs(np.diff(side, axis=0)).max() for side in (loop[-near:], loop[:near]))
    return decibels(np.abs(loop[0] - loop[-1]).max()), decibels(beside)


def loops(paths: list[Path]) -> Report:
    report = Report([f"{'music':18}seconds    LUFS    peak    seam  beside"], [])
    for path in paths:
        loop = read(path)
        seconds, level, (step, beside) = len(loop) / RATE, loudness(loop), seam(loop)
        report.lines.append(f"{path.stem:18}{seconds:7.1f}{level:8.1f}{peak(loop):8.1f}{step:8.1f}{beside:8.1f}")
        checks = {
            "is too short or too long": LOOP_SECONDS[0] <= seconds <= LOOP_SECONDS[1],
            "misses its loudness": abs(level - music.LOUDNESS) <= LOUDNESS_TOLERANCE,
            "peaks too high": peak(loop) <= PEAK_CEILING,
            "jumps at its seam": step <= beside,
        }
        report.faults.extend(f"{path.name} {fault}" for fault, passed in checks.items() if not passed)
    _weigh(report, paths, MUSIC_BYTES)
    return report


def one_shots(paths: list[Path]) -> Report:
    report = Report([f"{'effect':14}seconds    LUFS    peak    ends  onset ms"], [])
    for path in paths:
        shot = read(path)
        seconds, level, ends = len(shot) / RATE, burst_loudness(shot), peak(shot[[0, -1]])
        onset = int(np.argmax(np.abs(shot) > np.abs(shot).max() / 30)) / RATE
        report.lines.append(f"{path.stem:14}{seconds:7.2f}{level:8.1f}{peak(shot):8.1f}{ends:8.1f}{onset * 1000:10.1f}")
        checks = {
            "is too long": seconds <= effects.longest(path.stem),
            "misses its loudness": abs(level - effects.EFFECTS[path.stem].loudness) <= LOUDNESS_TOLERANCE,
            "peaks too high": peak(shot) <= PEAK_CEILING,
            "does not start and end at zero": ends <= END_CEILING,
            "starts late": onset <= ONSET_SECONDS,
        }
        report.faults.extend(f"{path.name} {fault}" for fault, passed in checks.items() if not passed)
    _weigh(report, paths, EFFECT_BYTES)
    return report


def _weigh(report: Report, paths: list[Path], budget: int) -> None:
    size = sum(path.stat().st_size for path in paths)
    report.lines.append(f"{size:,} bytes of {budget:,}\n")
    if size > budget:
        report.faults.append(f"{paths[0].parent} is over its budget")
