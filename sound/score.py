"""Reads an ABC score into notes, and proofreads it."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import mido  # type: ignore[import-untyped]

from sound.audio import SoundError, run
from sound.instruments import INSTRUMENTS, Note

SCORES = Path(__file__).parent / "scores"
# The strong beats of each metre, in quavers from the bar line.
STRONG_BEATS = {
    "4/4": (0, 4),
    "2/4": (0,),
    "3/4": (0,),
    "5/4": (0, 6),
    "6/4": (0, 6),
    "6/8": (0, 3),
    "7/8": (0, 4),
    "8/8": (0, 5),
    "9/8": (0, 3, 6),
    "12/8": (0, 6),
}
# abc2midi starts each note a tick late and spreads chords slightly.
SLACK_SECONDS = 0.04


@dataclass(frozen=True)
class Score:
    name: str
    metre: str
    bars: int
    quaver_seconds: float
    voices: dict[str, list[Note]]
    balance: dict[str, float]

    @property
    def bar_seconds(self) -> float:
        return float(Fraction(self.metre) * 8) * self.quaver_seconds

    @property
    def seconds(self) -> float:
        return self.bars * self.bar_seconds


def names() -> list[str]:
    return sorted(path.stem for path in SCORES.glob("*.abc"))


def load(path: Path, scratch: Path) -> Score:
    """Refuses a score with a short or long bar, uneven voices, an unplayable note or an unmarked clash."""
    text = path.read_text()
    try:
        score = _parse(path, text, scratch)
        _check_ranges(score)
        _check_clashes(score, {int(bar) for bar in " ".join(_fields(text, "%%clashes ")).split()})
    except (SoundError, ValueError) as error:
        raise SoundError(f"{path}: {error}") from None
    return score


def _fields(text: str, prefix: str) -> list[str]:
    return [line.removeprefix(prefix).strip() for line in text.splitlines() if line.startswith(prefix)]


def _field(text: str, prefix: str) -> str:
    found = _fields(text, prefix)
    if len(found) != 1:
        raise SoundError(f"needs exactly one line that starts with '{prefix}'")
    return found[0]


def _parse(path: Path, text: str, scratch: Path) -> Score:
    voices = [line.split()[0] for line in _fields(text, "V:")]
    balance = {voice: float(level) for voice, level in re.findall(r"(\w+)=(\S+)", _field(text, "%%balance "))}
    for voice in voices:
        if voice not in INSTRUMENTS or voice not in balance:
            raise SoundError(f"voice '{voice}' needs a level in %%balance and a name from: {', '.join(INSTRUMENTS)}")
    metre = _field(text, "M:")
    if metre not in STRONG_BEATS:
        raise SoundError(f"the metre {metre} is not one of {', '.join(STRONG_BEATS)}")
    bars = {voice: _count_bars(" ".join(_fields(text, f"[V:{voice}]"))) for voice in voices}
    if len(set(bars.values())) != 1:
        raise SoundError(f"the voices differ in their number of bars: {bars}")
    beat, per_minute = _field(text, "Q:").split("=")
    quaver_seconds = float(60 / (Fraction(beat) * 8 * int(per_minute)))

    compiled = scratch / "score.mid"
    complaints = re.findall(r"^(?:Error|Warning).*", run("abc2midi", path, "-o", compiled), re.MULTILINE)
    if complaints:
        raise SoundError("\n".join(complaints))
    midi = mido.MidiFile(compiled)
    tick_seconds = 2 * quaver_seconds / midi.ticks_per_beat
    parts = {
        voice: _notes(track, tick_seconds) for voice, track in zip(voices, midi.tracks[-len(voices) :], strict=True)
    }
    return Score(path.stem, metre, bars[voices[0]], quaver_seconds, parts, balance)


def _count_bars(music: str) -> int:
    return music.count("|") + sum(int(rest) - 1 for rest in re.findall(r"Z(\d+)", music))


def _notes(track: mido.MidiTrack, tick_seconds: float) -> list[Note]:
    notes, sounding, now = [], {}, 0.0
    for message in track:
        now += message.time * tick_seconds
        if message.type == "note_on":
            sounding[message.note] = (now, message.velocity)
        elif message.type == "note_off":
            start, velocity = sounding.pop(message.note)
            notes.append(Note(start, now - start, message.note, velocity))
    return sorted(notes, key=lambda note: note.start)


def _check_ranges(score: Score) -> None:
    for voice, notes in score.voices.items():
        for note in notes:
            if not INSTRUMENTS[voice].lowest <= note.pitch <= INSTRUMENTS[voice].highest:
                bar = int(note.start / score.bar_seconds) + 1
                raise SoundError(f"bar {bar}: MIDI note {note.pitch} is out of the {voice}'s range")


def _check_clashes(score: Score, intended: set[int]) -> None:
    """A clash is a semitone, a major seventh or either plus octaves, on a strong beat."""
    pitched = [(voice, note) for voice, notes in score.voices.items() if INSTRUMENTS[voice].pitched for note in notes]
    clashes = {}
    for bar in range(score.bars):
        for beat in STRONG_BEATS[score.metre]:
            time = bar * score.bar_seconds + beat * score.quaver_seconds + SLACK_SECONDS
            chord = [(voice, note.pitch) for voice, note in pitched if note.start <= time < note.end]
            for (one, pitch), (other, against) in combinations(chord, 2):
                if (pitch - against) % 12 in (1, 11):
                    clashes[bar + 1] = f"bar {bar + 1}, quaver {beat + 1}: {one} {pitch} against {other} {against}"
    faults = [
        f"{clash}; if it is meant, list the bar in %%clashes" for b, clash in clashes.items() if b not in intended
    ]
    faults += [f"%%clashes lists bar {bar}, which has none" for bar in sorted(intended - clashes.keys())]
    if faults:
        raise SoundError("\n".join(faults))
