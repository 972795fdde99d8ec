"""The ensemble, and the sampler that plays it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import mido  # type: ignore[import-untyped]
import numpy as np

from sound.audio import RATE, Samples, SoundError, read, run

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
DRUM_CHANNEL = 9
EXPRESSION = 11
RELEASE_SECONDS = 4.0
# At MIDI's default tempo, this many ticks to the beat makes a tick a millisecond.
TICKS_PER_BEAT = 500


@dataclass(frozen=True)
class Instrument:
    program: int  # General MIDI, from zero
    pan: float  # -1 is left
    reverb: float
    lowest: int
    highest: int
    held: bool = False  # bowed or blown, so it swells within a note
    length: float = 1.0  # of the written note; over 1 lets it ring
    lead: float = 0.0  # seconds by which a slow attack is played early
    pitched: bool = True


INSTRUMENTS = {
    "flute": Instrument(73, 0.2, 0.5, 60, 93, held=True, lead=0.015),
    "oboe": Instrument(68, -0.2, 0.5, 58, 88, held=True, lead=0.01),
    "clarinet": Instrument(71, -0.15, 0.45, 50, 86, held=True, lead=0.01),
    "horn": Instrument(60, -0.2, 0.7, 41, 74, held=True, lead=0.02),
    "cello": Instrument(42, 0.25, 0.4, 36, 72, held=True, lead=0.025),
    "spiccato": Instrument(42, 0.25, 0.25, 36, 72, length=0.7, lead=0.02),
    "strings": Instrument(49, 0.0, 0.7, 48, 84, held=True, lead=0.06),
    "violins": Instrument(48, -0.25, 0.6, 55, 96, held=True, lead=0.025),
    "pizzicato": Instrument(45, -0.35, 0.35, 48, 84),
    "bass": Instrument(32, 0.0, 0.15, 28, 55),
    "harp": Instrument(46, -0.35, 0.5, 24, 100, length=1.6),
    "guitar": Instrument(24, -0.35, 0.4, 40, 80, length=1.6),
    "celesta": Instrument(8, 0.25, 0.6, 60, 108, length=1.4),
    "vibraphone": Instrument(11, -0.45, 0.8, 53, 89),
    "marimba": Instrument(12, 0.4, 0.35, 45, 96),
    "glockenspiel": Instrument(9, 0.4, 0.6, 79, 108),
    "bells": Instrument(14, 0.3, 0.8, 60, 77, length=1.4),
    "timpani": Instrument(47, -0.1, 0.4, 40, 55),
    "drums": Instrument(0, 0.1, 0.35, 35, 81, pitched=False),
}


@dataclass(frozen=True)
class Note:
    """Times are in seconds."""

    start: float
    length: float
    pitch: int
    velocity: int

    @property
    def end(self) -> float:
        return self.start + self.length


def play(instrument: Instrument, notes: Sequence[Note], swells: Sequence[tuple[float, int]], scratch: Path) -> Samples:
    """Dry mono samples of the notes, under a curve of (seconds, MIDI expression)."""
    if not SOUNDFONT.is_file():
        raise SoundError(f"{SOUNDFONT} is missing: install fluid-soundfont-gm, or set SOUNDFONT to FluidR3_GM.sf2")
    events = [(0.0, mido.Message("program_change", program=instrument.program))]
    events += [(time, mido.Message("control_change", control=EXPRESSION, value=value)) for time, value in swells]
    for note in notes:
        # A ringing note must be let go before its key is struck again, or its release would stop the new one.
        again = [other.start - 0.003 for other in notes if other.pitch == note.pitch and other.start > note.start]
        events.append((note.start, mido.Message("note_on", note=note.pitch, velocity=note.velocity)))
        events.append((min([note.end, *again]), mido.Message("note_off", note=note.pitch)))
    events.append((max(note.end for note in notes) + RELEASE_SECONDS, mido.Message("note_off", note=0)))

    midi = mido.MidiFile(ticks_per_beat=TICKS_PER_BEAT)
    track, now = midi.add_track(), 0
    for time, message in sorted(events, key=lambda event: event[0]):
        tick = round(time * 1000)
        track.append(message.copy(time=tick - now, channel=0 if instrument.pitched else DRUM_CHANNEL))
        now = tick
    part, wave = scratch / "part.mid", scratch / "part.wav"
    midi.save(part)
    options = f"-ni -q -R 0 -C 0 -g 1 -r {RATE} -O float -o synth.dynamic-sample-loading=1"
    run("fluidsynth", *options.split(), "-F", wave, SOUNDFONT, part)
    return np.asarray(read(wave).mean(axis=1))
