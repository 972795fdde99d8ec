"""The scores keep their forms, and the proofreader catches slips. Run with `python3 -m unittest sound.test_scores`."""

import tempfile
import unittest
from pathlib import Path

from sound.audio import SoundError
from sound.score import SCORES, Score, load, names

HEADER = "X:1\nT:Trial\nM:3/4\nL:1/8\nQ:1/4=90\n%%balance flute=0 harp=0\nK:C\nV:flute\nV:harp\n"


def read(text: str) -> Score:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "trial.abc"
        path.write_text(text)
        return load(path, Path(folder))


def piece(name: str) -> Score:
    return read((SCORES / f"{name}.abc").read_text())


def duet(flute: str, harp: str, directive: str = "%") -> Score:
    return read(f"{HEADER}{directive}\n[V:flute] {flute}\n[V:harp] {harp}\n")


def quavers(score: Score, voice: str) -> set[tuple[int, int, int]]:
    """Each note's start, end and pitch."""
    unit = score.quaver_seconds
    return {(round(note.start / unit), round(note.end / unit), note.pitch) for note in score.voices[voice]}


class Forms(unittest.TestCase):
    def test_every_first_piece_passes_proofreading_in_a_metre_of_its_own(self) -> None:
        firsts = [name for name in names() if not name.endswith("-peak")]
        self.assertEqual(len({piece(name).metre for name in firsts}), len(firsts))

    def test_every_theme_has_a_set_piece_that_is_quicker_than_its_first_piece(self) -> None:
        themes = [folder.name for folder in (SCORES.parents[1] / "assets/art/themes").iterdir() if folder.is_dir()]
        self.assertIn("clock", themes)
        for theme in themes:
            self.assertLess(piece(f"{theme}-peak").quaver_seconds, piece(theme).quaver_seconds * 0.85, theme)

    def test_the_lake_is_a_canon_at_one_bar(self) -> None:
        lake, bar = piece("lake"), 9
        total = lake.bars * bar
        late = {((start + bar) % total, (end + bar) % total, pitch) for start, end, pitch in quavers(lake, "flute")}
        self.assertEqual(late, {(start, end % total, pitch) for start, end, pitch in quavers(lake, "vibraphone")})

    def test_the_dunes_read_the_same_backwards(self) -> None:
        dunes = piece("dunes")
        total, partner = dunes.bars * 8, {"flute": "oboe", "oboe": "flute"}
        for voice in dunes.voices:
            mirrored = {(total - end, total - start, pitch) for start, end, pitch in quavers(dunes, voice)}
            self.assertEqual(mirrored, quavers(dunes, partner.get(voice, voice)), voice)


class Proofreading(unittest.TestCase):
    def test_slips_are_named(self) -> None:
        for flute, harp, complaint in (
            ("c6 | c5 | c6 |", "C6 | C6 | C6 |", "time units"),
            ("c6 | c6 |", "Z3 |", "differ in their number of bars"),
            ("c6 | C,6 |", "C6 | C6 |", "bar 2: .* out of the flute's range"),
            ("c6 | f6 |", "C6 | E6 |", "bar 2, quaver 1: flute 77 against harp 64"),
        ):
            with self.subTest(complaint), self.assertRaisesRegex(SoundError, complaint):
                duet(flute, harp)

    def test_a_marked_clash_passes_and_a_stale_mark_does_not(self) -> None:
        self.assertEqual(duet("c6 | f6 |", "C6 | E6 |", "%%clashes 2").bars, 2)
        with self.assertRaisesRegex(SoundError, "bar 2, which has none"):
            duet("c6 | e6 |", "C6 | E6 |", "%%clashes 2")
