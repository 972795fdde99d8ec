"""Performs a score and mixes it into a seamless loop."""

from pathlib import Path

import numpy as np
from scipy import signal

from sound.audio import Samples, band, frames, gain, loudness, read, room, seed, write_ogg
from sound.instruments import INSTRUMENTS, Instrument, Note, play
from sound.score import Score

LOUDNESS = -20.0
HALL_SECONDS = 2.3
# The loop starts this long before its first downbeat, so that the seam does not fall on an attack.
UPBEAT_SECONDS = 0.1
# abc2midi's dynamics span more than background music should: they are drawn in towards this velocity.
MIDDLE_VELOCITY = 76
DYNAMIC_RANGE = 0.55
TIMING_SPREAD_SECONDS = 0.005
SWELL_STEP_SECONDS = 0.02
SWELL_FROM_SECONDS = 0.6
QUALITY = 2
# A set piece or a memory is heard for minutes, not hours, so it gives up a little to keep the game small.
BRIEF_QUALITY = 0
SEAM_TRIES = 8
SEAM_SHIFT_FRAMES = 37


def render(score: Score, scratch: Path) -> Samples:
    length = frames(score.seconds)
    dry, send = np.zeros((length, 2)), np.zeros(length)
    for voice, written in score.voices.items():
        instrument = INSTRUMENTS[voice]
        notes = _perform(instrument, written, np.random.default_rng(seed(score.name + voice)))
        swells = _swells(notes) if instrument.held else []
        part = fold(band(play(instrument, notes, swells, scratch), 35, 11_000), length)
        part *= gain(LOUDNESS + score.balance[voice] - loudness(part))
        angle = (instrument.pan + 1) * np.pi / 4
        dry += np.outer(part, (np.cos(angle), np.sin(angle)))
        send += part * instrument.reverb
    wet = [fold(signal.fftconvolve(send, room(HALL_SECONDS, side)), length) for side in ("left", "right")]
    mix = dry + np.column_stack(wet) * 0.5
    return mix * gain(LOUDNESS - loudness(mix))


def write_loop(loop: Samples, path: Path, scratch: Path) -> None:
    """Vorbis errs differently at a file's two ends, which can tick: cuts the loop where the ends meet best."""
    trial = scratch / path.name
    quality = BRIEF_QUALITY if path.stem.endswith(("-peak", "memory")) else QUALITY

    def kink(cut: Samples) -> float:
        write_ogg(cut, trial, quality, scratch)
        return float(np.abs(np.diff(read(trial)[[-2, -1, 0, 1]], n=2, axis=0)).max())

    cuts = (np.roll(loop, attempt * SEAM_SHIFT_FRAMES, axis=0) for attempt in range(SEAM_TRIES))
    write_ogg(min(cuts, key=kink), path, quality, scratch)


def fold(mono: Samples, length: int) -> Samples:
    """Lays whatever rings on past the end over the start."""
    return np.asarray(np.pad(mono, (0, -len(mono) % length)).reshape(-1, length).sum(axis=0))


def _perform(instrument: Instrument, written: list[Note], chance: np.random.Generator) -> list[Note]:
    """Plays as a person would: a little unevenly, and leaning into the high notes of a line."""
    centre = np.mean([note.pitch for note in written])
    notes = []
    for note in written:
        start = UPBEAT_SECONDS + note.start - instrument.lead + chance.normal(0, TIMING_SPREAD_SECONDS)
        velocity = MIDDLE_VELOCITY + (note.velocity - MIDDLE_VELOCITY) * DYNAMIC_RANGE + chance.normal(0, 2)
        legato = 0.0
        if instrument.held:
            velocity += 0.4 * (note.pitch - centre)
            legato = 0.025
        notes.append(Note(start, note.length * instrument.length + legato, note.pitch, round(velocity)))
    return notes


def _swells(notes: list[Note]) -> list[tuple[float, int]]:
    """Long notes bloom and then taper, which a looped sample does not do by itself."""
    times = np.arange(0, notes[-1].end, SWELL_STEP_SECONDS)
    curve = np.full(len(times), 114.0)
    for note in notes:
        if note.length >= SWELL_FROM_SECONDS:
            within = (times >= note.start) & (times < note.end)
            curve[within] = np.interp((times[within] - note.start) / note.length, (0, 0.35, 1), (110, 123, 98))
    smooth = np.convolve(np.pad(curve, 2, mode="edge"), np.ones(5) / 5, mode="valid")
    return [(float(time), round(value)) for time, value in zip(times, smooth, strict=True)]
