"""The few sounds that effects are built from. Each peaks at 1, and pitches are MIDI note numbers."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from sound.audio import RATE, Samples, band, frames
from sound.instruments import INSTRUMENTS, Note, play

# The partials of a struck thing: (frequency ratio, amplitude, share of the ring time).
Material = tuple[tuple[float, float, float], ...]
WOOD: Material = ((1, 1, 1), (2.57, 0.45, 0.6), (4.2, 0.22, 0.35), (6.3, 0.08, 0.2))
STONE: Material = ((1, 1, 1), (1.47, 0.7, 0.8), (2.31, 0.55, 0.6), (3.4, 0.35, 0.4), (5.1, 0.2, 0.3))
GLASS: Material = ((1, 1, 1), (1.003, 0.4, 1), (2.76, 0.25, 0.5), (5.4, 0.06, 0.25))
BELL: Material = ((1, 1, 1), (1.004, 0.5, 1), (2, 0.5, 0.7), (3, 0.3, 0.5), (4.17, 0.16, 0.35), (5.43, 0.07, 0.2))
HIGHEST_PARTIAL = 11_000
ATTACK_SECONDS = 0.002


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def unit(samples: Samples) -> Samples:
    return np.asarray(samples / np.abs(samples).max())


def layer(*parts: tuple[float, float, Samples]) -> Samples:
    """Mixes (start in seconds, amplitude, samples)."""
    mix = np.zeros(max(frames(start) + len(samples) for start, _, samples in parts))
    for start, amplitude, samples in parts:
        mix[frames(start) :][: len(samples)] += amplitude * samples
    return unit(mix)


def backwards(samples: Samples) -> Samples:
    return samples[::-1]


def _clock(seconds: float) -> Samples:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def _envelope(seconds: float, attack: float) -> Samples:
    """Rises for `attack` seconds, then decays to exactly zero."""
    time = _clock(seconds)
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    spent = np.clip((time - attack) / (seconds - attack), 0, 1)
    return np.asarray(rise * np.exp(-4 * spent) * (1 - spent**2))


def _through(points: Sequence[float], seconds: float) -> Samples:
    return np.interp(_clock(seconds), np.linspace(0, seconds, len(points)), points)


def strike(material: Material, pitch: float, seconds: float) -> Samples:
    partials = []
    for ratio, amplitude, life in material:
        frequency, ring = hertz(pitch) * ratio, seconds * life
        if frequency < HIGHEST_PARTIAL:
            wave = np.sin(2 * np.pi * frequency * _clock(ring))
            partials.append((0.0, amplitude, wave * _envelope(ring, ATTACK_SECONDS)))
    return layer(*partials)


def glide(pitches: Sequence[float], seconds: float, attack: float = 0.004, wobble: float = 0.0) -> Samples:
    """A round tone that slides through the pitches, quivering by `wobble` semitones."""
    pitch = _through(pitches, seconds) + wobble * np.sin(2 * np.pi * 17 * _clock(seconds))
    phase = 2 * np.pi * np.cumsum(hertz(0) * 2 ** (pitch / 12)) / RATE
    wave = np.sin(phase) + 0.3 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase)
    return unit(wave * _envelope(seconds, attack))


def thump(pitch: float, seconds: float) -> Samples:
    """A soft drum that sags to its pitch."""
    return glide((pitch + 10, pitch + 2, pitch, pitch - 1, pitch - 2), seconds)


def air(centres: Sequence[float], seconds: float, attack: float = 0.003, seed: int = 0) -> Samples:
    """Noise about an octave wide, whose centre slides through the frequencies."""
    noise = np.random.default_rng(seed).standard_normal(frames(seconds))
    octave = _through([np.log2(centre) for centre in centres], seconds)
    swept = np.zeros(len(noise))
    for step in np.arange(octave.min(), octave.max() + 0.5, 0.5):
        nearness = np.maximum(1 - np.abs(octave - step) / 0.5, 0)
        swept += nearness * unit(band(noise, 2 ** (step - 0.6), 2 ** (step + 0.6)))
    return unit(swept * _envelope(seconds, attack))


def rasp(rates: Sequence[float], formants: Sequence[float], seconds: float, attack: float, seed: int = 0) -> Samples:
    """A throat or a rubbed joint: uneven pulses, sliding through the rates a second, that ring at the formants."""
    unsteady = unit(band(np.random.default_rng(seed).standard_normal(frames(seconds)), 8, 70))
    cycles = np.cumsum(_through(rates, seconds) * (1 + 0.14 * unsteady)) / RATE
    pulses = np.diff(np.floor(cycles), prepend=-1) * (1 + 0.5 * unsteady)
    rung = layer(*((0, 0.6**n, unit(band(pulses, at / 1.12, at * 1.12))) for n, at in enumerate(formants)))
    return unit(rung * _envelope(seconds, attack))


def scatter(material: Material, pitches: Sequence[int], count: int, seconds: float, ring: float) -> Samples:
    """Small things falling: a shower of strikes that thins and fades."""
    chance = np.random.default_rng(count)
    moments = (np.arange(count) + chance.uniform(0, 0.9, count)) / count
    return layer(
        *(
            (
                seconds * at**1.5,
                chance.uniform(0.5, 1) * (1 - 0.85 * at),
                strike(material, chance.choice(pitches), ring),
            )
            for at in moments
        )
    )


def phrase(instrument: str, pitches: Sequence[int], gap: float, seconds: float) -> Samples:
    """Notes on one of the music's instruments, `gap` apart and left to ring; damped by `seconds`."""
    notes = [Note(index * gap, seconds, pitch, 84) for index, pitch in enumerate(pitches)]
    with tempfile.TemporaryDirectory() as scratch:
        played = unit(play(INSTRUMENTS[instrument], notes, [], Path(scratch)))
    onset = int(np.argmax(np.abs(played) > 0.003))
    damper = np.interp(_clock(seconds), (notes[-1].start, seconds), (1, 0)) ** 1.5
    return unit(played[onset:][: len(damper)] * damper)
