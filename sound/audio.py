"""Samples, and what music and effects both do with them."""

import subprocess
import zlib
from pathlib import Path

import numpy as np
import pyloudnorm  # type: ignore[import-untyped]
import soundfile  # type: ignore[import-untyped]
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
# One value a frame for mono, one row a frame for stereo.
Samples = NDArray[np.float64]


class SoundError(Exception):
    """A fault in a score or a tool, worded for whoever runs the bake."""


def run(*command: str | Path) -> str:
    """Runs a tool and returns all that it printed."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise SoundError(f"{command[0]} is not installed; docs/sound.md lists the tools") from None
    if done.returncode != 0:
        raise SoundError(f"{command[0]} failed: {done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def seed(name: str) -> int:
    return zlib.crc32(name.encode()) >> 1


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(samples: Samples) -> float:
    return decibels(np.abs(samples).max())


def loudness(samples: Samples) -> float:
    """Integrated, gated loudness in LUFS (ITU-R BS.1770)."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples))


def burst_loudness(mono: Samples) -> float:
    """K-weighted loudness of the loudest 100 ms, played on both speakers: effects are too short for the gate."""
    weighted = mono
    for stage in (
        pyloudnorm.IIRfilter(4.0, 2**-0.5, 1500.0, RATE, "high_shelf"),
        pyloudnorm.IIRfilter(0.0, 0.5, 38.0, RATE, "high_pass"),
    ):
        weighted = stage.apply_filter(weighted)
    window = frames(0.1)
    power = signal.fftconvolve(weighted**2, np.ones(window) / window).max()
    return decibels(np.sqrt(2 * power)) - 0.691


def band(samples: Samples, low: float, high: float) -> Samples:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, samples, axis=0))


def room(seconds: float, name: str) -> Samples:
    """The mono impulse response, of unit energy, of a warm room whose middle range dies away in `seconds`."""
    time = np.arange(frames(seconds * 1.2)) / RATE
    noise = np.random.default_rng(seed(name)).standard_normal(len(time))
    response = np.zeros(len(time))
    for low, high, life in ((140, 700, 1.0), (700, 2500, 0.85), (2500, 7000, 0.5)):
        response += band(noise, low, high) * 10 ** (-3 * time / (seconds * life))
    response *= np.clip((time - 0.015) / 0.03, 0, 1)
    return np.asarray(response / np.linalg.norm(response))


def read(path: Path) -> Samples:
    try:
        return np.asarray(soundfile.read(path, dtype="float64")[0])
    except soundfile.LibsndfileError as error:
        raise SoundError(f"cannot read {path}: {error}") from None


def write_ogg(samples: Samples, path: Path, quality: float, scratch: Path) -> None:
    """Encodes with a serial number taken from the name, so that the same samples give the same bytes."""
    wave = scratch / "master.wav"
    soundfile.write(wave, samples, RATE, subtype="FLOAT")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    run("oggenc", "--quiet", f"--quality={quality}", f"--serial={seed(path.stem)}", "-o", partial, wave)
    partial.replace(path)
