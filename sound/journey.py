"""Recipes for the sounds of the map, the clock and the time trials. `effects` gives each its name and loudness."""

from sound.audio import Samples
from sound.synth import BELL, GLASS, STONE, WOOD, air, glide, layer, phrase, rasp, scatter, strike, thump

D2, A2, D3, A3, D4, F_SHARP4, A4 = 38, 45, 50, 57, 62, 66, 69
D5, E5, A5, D6, E6, F_SHARP6, A6, D7 = 74, 76, 81, 86, 88, 90, 93, 98


def beat(pitch: int) -> Samples:
    """The escapement: a pallet lands, and the wheel recoils."""
    return layer(
        (0, 1, strike(WOOD, pitch, 0.11)),
        (0, 0.4, strike(STONE, pitch + 17, 0.04)),
        (0.03, 0.25, strike(WOOD, pitch - 12, 0.14)),
    )


def _winding(teeth: int, gap: float) -> Samples:
    return layer(*((tooth * gap, 0.6 + 0.4 * tooth / teeth, strike(STONE, D5 + tooth, 0.04)) for tooth in range(teeth)))


def shard_set() -> Samples:
    return layer((0, 0.8, beat(D5)), (0.04, 1, strike(GLASS, A6, 0.5)), (0.04, 0.5, strike(BELL, D6, 0.4)))


def part_done() -> Samples:
    return layer(
        (0, 0.4, _winding(6, 0.05)),
        (0.3, 0.7, strike(BELL, D4, 2.3)),
        (0.3, 0.9, phrase("harp", (D3, A3, D4, F_SHARP4, A4, D5), 0.05, 2.0)),
        (0.55, 0.8, phrase("celesta", (F_SHARP6, E6, D6, A6), 0.18, 1.9)),
    )


def map_gate() -> Samples:
    return layer(
        (0, 0.7, _winding(9, 0.055)),
        (0.1, 0.3, rasp((40, 75, 55), (380, 840), 0.7, 0.15)),
        (0.6, 0.8, thump(A2, 0.3)),
        (0.62, 1, phrase("harp", (A3, D4, A4, D5, E5, A5), 0.07, 1.3)),
    )


def hand_moves() -> Samples:
    """A great wheel lets go, and the bell speaks."""
    return layer(
        (0, 0.7, beat(A3)),
        (0, 0.8, thump(D2, 0.5)),
        (0.12, 1, strike(BELL, D3, 2.7)),
        (0.12, 0.6, strike(BELL, A4, 2.2)),
        (0.4, 0.35, phrase("celesta", (A5, D6, E6, F_SHARP6), 0.24, 2.2)),
    )


def power() -> Samples:
    """Gathers for 1.2 s, then chimes."""
    return layer(
        (0, 0.35, phrase("harp", (D3, A3, D4, A4, D5, E5, A5, D6), 0.15, 1.6)),
        (0, 0.3, air((300, 900, 4200), 1.45, 1.15)),
        (0, 0.25, glide((D3, A3, D4), 1.5, 1.1, 0.15)),
        (1.2, 1, phrase("celesta", (D5, A5, D6, F_SHARP6), 0.015, 1.4)),
        (1.2, 0.4, strike(BELL, D4, 1.4)),
        (1.25, 0.15, scatter(GLASS, (A6, D7), 8, 0.6, 0.3)),
    )


def medal() -> Samples:
    return layer(
        (0, 0.7, phrase("horn", (A3,), 0, 0.2)),
        (0.16, 0.8, phrase("horn", (D4, F_SHARP4, A4), 0.01, 1.1)),
        (0.16, 1, phrase("celesta", (D6, F_SHARP6, A6), 0.08, 1.2)),
    )


def best() -> Samples:
    return layer((0, 1, phrase("celesta", (A5, D6, F_SHARP6, A6, D7), 0.06, 1.0)), (0.24, 0.4, strike(BELL, D5, 0.8)))


def split() -> Samples:
    return layer((0, 0.7, beat(A5)), (0.03, 1, strike(GLASS, E6, 0.3)))


def go() -> Samples:
    return layer((0, 1, phrase("marimba", (D5, A5, D6), 0.01, 0.45)), (0, 0.4, strike(BELL, D6, 0.45)))


def go_back() -> Samples:
    """A spring is wound, and let go."""
    return layer((0, 0.8, _winding(6, 0.04)), (0.26, 1, beat(D4)), (0.26, 0.6, glide((A3, D4, D5), 0.25, wobble=0.6)))
