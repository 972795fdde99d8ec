"""Every sound effect: its recipe, and its loudness beside the music.

Tuned effects keep mostly to D, E and A, open intervals that sit easily beside most of the music's keys.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import signal

from sound import journey
from sound.audio import RATE, Samples, SoundError, band, burst_loudness, frames, gain, peak, room
from sound.synth import BELL, GLASS, STONE, WOOD, air, backwards, glide, layer, phrase, rasp, scatter, strike, thump

D2, A2, D3, E3, A3, D4, E4, F4, A4 = 38, 45, 50, 52, 57, 62, 64, 65, 69
D5, E5, F_SHARP5, A5, D6, E6, F_SHARP6, A6, D7, E7, A7 = 74, 76, 78, 81, 86, 88, 90, 93, 98, 100, 105
SPARKS = (D6, E6, A6, D7, E7, A7)
PEBBLES = range(58, 82)

WORLD_SECONDS = 1.5
PRESENT_SECONDS = 3.0
PEAK_CEILING = -6.0
ROOM_SECONDS = 0.7
ONSET_DB = -40
TAIL_DB = -54


@dataclass(frozen=True)
class Effect:
    loudness: float  # of its loudest 100 ms, in LUFS
    recipe: Callable[[], Samples]
    reverb: float = 0.15


def _step(variant: int) -> Samples:
    pitch, grit = ((52, 1500), (55, 1900), (50, 1300), (54, 1700))[variant]
    return layer(
        (0, 1, strike(WOOD, pitch, 0.06)),
        (0, 0.7, air((700, 450), 0.05, seed=variant)),
        (0.018 + 0.004 * variant, 0.35, air((grit, grit * 1.3), 0.08, 0.01, seed=variant)),
    )


def _latch(first: int, second: int) -> Samples:
    return layer((0, 0.6, strike(STONE, first, 0.06)), (0.055, 1, strike(WOOD, second, 0.18)))


def _ratchet(pitches: range, gap: float) -> Samples:
    return layer(*((tooth * gap, 1 - 0.3 * (tooth % 2), strike(WOOD, at, 0.06)) for tooth, at in enumerate(pitches)))


def _die() -> Samples:
    return layer(
        (0, 0.9, thump(A2, 0.3)),
        (0, 1, phrase("harp", (A4, F4, E4, D4, A3), 0.085, 1.1)),
        (0, 0.2, air((1400, 300), 0.6, 0.02)),
    )


def _door() -> Samples:
    return layer(
        (0, 0.8, _latch(D5, A3)),
        (0.08, 0.3, air((250, 600), 0.5, 0.15)),
        (0.12, 0.8, phrase("harp", (D4, A4, D5), 0.08, 0.8)),
    )


def _blast() -> Samples:
    return layer(
        (0, 1, thump(D2 - 3, 0.9)),
        (0, 0.9, air((1600, 350, 160, 90), 1.0)),
        (0, 0.35, strike(BELL, D3, 1.1)),
        (0.03, 0.14, scatter(GLASS, SPARKS, 9, 0.5, 0.3)),
    )


def _shatter() -> Samples:
    return layer(
        (0, 0.8, thump(A2, 0.25)),
        (0, 0.7, air((3200, 1200, 700), 0.35)),
        (0, 1, scatter(STONE, range(66, 92), 26, 0.6, 0.09)),
        (0.02, 0.3, scatter(GLASS, SPARKS, 12, 0.6, 0.2)),
    )


def _recall() -> Samples:
    return layer(
        (0, 0.6, thump(D3, 0.2)),
        (0, 0.7, air((400, 1200, 3500), 0.8, 0.3)),
        (0, 0.35, glide((D4, A4, D6), 0.8, 0.25, wobble=0.3)),
        (0, 0.8, phrase("harp", (D4, E4, A4, D5, E5, A5, D6), 0.04, 0.9)),
    )


def _freeze() -> Samples:
    return layer(
        (0, 0.7, glide((D5, D4, A3, D3), 0.6)),
        (0, 0.25, air((5500, 2500, 1500), 0.7, 0.02)),
        (0, 0.6, scatter(GLASS, SPARKS, 10, 0.35, 0.4)),
        (0.1, 0.5, strike(GLASS, A5, 1.1)),
    )


def _thaw() -> Samples:
    drips = ((0.0, A5), (0.11, D6), (0.19, E6))
    return layer(
        (0, 0.8, glide((D3, A3, D5), 0.5, 0.18)),
        (0, 0.25, air((900, 4000), 0.5, 0.15)),
        *((start, 0.6, glide((pitch - 5, pitch, pitch + 2), 0.1)) for start, pitch in drips),
    )


def _win() -> Samples:
    """The title's motif over a harp chord."""
    return layer(
        (0, 0.8, phrase("harp", (D3, A3, D4, A4, D5), 0.06, 2.2)),
        (0, 1, phrase("celesta", (A5, D6, E6, F_SHARP6), 0.16, 2.5)),
        (0.48, 0.6, phrase("harp", (D4, A4, F_SHARP5, A5), 0.025, 2.0)),
    )


def _creak(variant: int) -> Samples:
    rates, body = (((38, 70, 95, 60), 520), ((90, 64, 42, 34), 440), ((45, 110, 70, 120), 610))[variant]
    return layer(
        (0, 1, rasp(rates, (body, body * 2.2, body * 3.7), 0.5, 0.07, variant)), (0, 0.1, air((300, 400), 0.4))
    )


def _splinter() -> Samples:
    return layer(
        (0, 0.8, thump(D3, 0.16)),
        (0, 0.6, rasp((150, 60, 30), (900, 1900, 3100), 0.3, 0.004)),
        (0, 0.5, air((2600, 1100), 0.18)),
        (0.02, 1, scatter(WOOD, range(55, 84), 20, 0.5, 0.09)),
    )


def _unbar() -> Samples:
    return layer(
        (0, 0.6, _ratchet(range(57, 67, 2), 0.045)),
        (0.2, 0.8, _latch(A4, D3)),
        (0.26, 0.2, rasp((45, 80, 100), (480, 1050), 0.5, 0.1)),
        (0.3, 0.9, phrase("harp", (A3, D4, A4, E5, A5), 0.06, 0.85)),
    )


def _flutter() -> Samples:
    beats = ((0.075 * n, 1 - 0.13 * n, air((520, 900), 0.08, 0.015, seed=n)) for n in range(5))
    return layer(*beats, (0.1, 0.22, glide((E6, A6), 0.07, 0.01)), (0.19, 0.18, glide((E6, A6, D7), 0.1, 0.01, 0.5)))


def _snort() -> Samples:
    return layer(
        (0, 0.7, rasp((70, 52), (260, 700), 0.14, 0.015)),
        (0, 0.4, air((1300, 800), 0.12, 0.01)),
        (0.15, 1, rasp((62, 84, 44), (240, 620, 1300), 0.36, 0.03, seed=1)),
        (0.15, 0.6, air((1600, 900, 600), 0.4, 0.03, seed=1)),
    )


def _gallop(variant: int) -> Samples:
    falls = (((0, 0.6, 57), (0.06, 0.7, 60), (0.135, 1, 53)), ((0, 0.7, 59), (0.07, 0.6, 55), (0.13, 1, 52)))[variant]
    hooves = [
        (
            start,
            weight,
            layer((0, 1, strike(WOOD, at, 0.07)), (0, 0.7, thump(A2, 0.09)), (0, 0.4, air((900, 500), 0.05))),
        )
        for start, weight, at in falls
    ]
    return layer(*hooves)


def _crash() -> Samples:
    return layer(
        (0, 1, thump(D2, 0.45)),
        (0, 0.8, strike(STONE, D3, 0.25)),
        (0, 0.7, air((1200, 300, 150), 0.45)),
        (0.04, 0.35, scatter(STONE, PEBBLES, 14, 0.5, 0.06)),
        (0.25, 0.14, phrase("celesta", (A6, E6, A6, E6), 0.1, 0.7)),
    )


def _roar() -> Samples:
    return layer(
        (0, 0.5, thump(D2, 0.4)),
        (0, 1, rasp((58, 88, 74, 55, 40), (300, 680, 1250), 1.25, 0.22)),
        (0, 0.45, glide((D2, A2, D2 + 3, D2 - 2), 1.2, 0.2, wobble=0.9)),
        (0, 0.35, air((400, 900, 500, 250), 1.1, 0.25)),
    )


def _flare() -> Samples:
    return layer(
        (0, 1, air((180, 520, 300, 160), 1.2, 0.14)),
        (0, 0.35, air((900, 2200, 800), 0.9, 0.18, seed=1)),
        (0.06, 0.3, scatter(WOOD, range(84, 100), 17, 0.9, 0.02)),
    )


# These happen in the world, so they are also heard slowed and backwards.
WORLD = {
    "step_0": Effect(-31, lambda: _step(0), 0.04),
    "step_1": Effect(-32, lambda: _step(1), 0.04),
    "step_2": Effect(-31, lambda: _step(2), 0.04),
    "step_3": Effect(-32, lambda: _step(3), 0.04),
    "climb": Effect(-30, lambda: layer((0, 1, strike(WOOD, E4, 0.09)), (0, 0.4, air((1800, 2600), 0.12, 0.02))), 0.05),
    "jump": Effect(-26, lambda: layer((0, 1, glide((A3, E4, A4), 0.17, 0.02)), (0, 0.5, air((600, 2000), 0.18, 0.03)))),
    "land": Effect(-27, lambda: layer((0, 1, thump(A2, 0.13)), (0, 0.7, air((900, 400), 0.13))), 0.05),
    "scrape": Effect(
        -31, lambda: layer((0, 1, air((380, 520, 400), 0.36, 0.12)), (0, 0.4, scatter(STONE, PEBBLES, 18, 0.3, 0.03)))
    ),
    "hurt": Effect(-20, lambda: layer((0, 0.8, thump(D3, 0.16)), (0, 1, phrase("pizzicato", (F4, E4), 0.05, 0.4)))),
    "die": Effect(-18, _die, 0.3),
    "stomp": Effect(-21, lambda: layer((0, 1, thump(D3, 0.14)), (0.03, 0.8, phrase("marimba", (A4, D5), 0.06, 0.4)))),
    "hop": Effect(-29, lambda: glide((D3, D4, E4), 0.16, 0.012, wobble=0.8)),
    "shard": Effect(
        -17,
        lambda: layer((0, 1, phrase("celesta", (A5, D6, E6, A6), 0.07, 1.25)), (0.2, 0.2, strike(GLASS, E7, 0.9))),
        0.35,
    ),
    "key": Effect(-21, lambda: layer((0, 0.6, scatter(BELL, (D7, E7), 4, 0.1, 0.12)), (0.1, 1, strike(BELL, A5, 0.6)))),
    "door": Effect(-21, _door, 0.25),
    "lever": Effect(-23, lambda: layer((0, 0.5, _ratchet(range(69, 75, 2), 0.035)), (0.08, 1, _latch(A5, A3)))),
    "plate_on": Effect(-24, lambda: _latch(D4, A4)),
    "plate_off": Effect(-27, lambda: _latch(A4, D4)),
    "gate": Effect(
        -25,
        lambda: layer(
            (0, 0.7, _ratchet(range(52, 61), 0.05)), (0, 0.6, air((160, 300), 0.6, 0.2)), (0.46, 0.8, thump(A2, 0.2))
        ),
    ),
    "spring": Effect(
        -22, lambda: layer((0, 0.6, strike(WOOD, D3, 0.1)), (0, 1, glide((D3, D4, A4, D5), 0.5, wobble=1.6)))
    ),
    "crack": Effect(-25, lambda: layer((0, 1, scatter(STONE, range(72, 90), 6, 0.16, 0.05)), (0, 0.5, thump(E3, 0.1)))),
    "crumble": Effect(
        -23, lambda: layer((0, 1, scatter(STONE, PEBBLES, 30, 0.65, 0.07)), (0, 0.8, air((420, 150), 0.8, 0.04)))
    ),
    "cannon": Effect(-23, lambda: layer((0, 1, thump(D2 + 2, 0.35)), (0, 0.9, air((1100, 300, 200), 0.4))), 0.25),
    "fizzle": Effect(-30, lambda: layer((0, 1, air((4200, 2400, 1000), 0.4, 0.01)), (0, 0.4, glide((A5, A4), 0.2)))),
    "thud": Effect(
        -24, lambda: layer((0, 1, thump(D2, 0.22)), (0, 0.8, strike(WOOD, D3, 0.15)), (0, 0.5, air((600, 250), 0.1)))
    ),
    "blast": Effect(-16, _blast, 0.3),
    "shatter": Effect(-20, _shatter, 0.25),
    "recall": Effect(-19, _recall, 0.3),
    "arrive": Effect(
        -20, lambda: layer((0, 0.8, thump(D3, 0.2)), (0, 1, phrase("celesta", (D5, A5, D6), 0.012, 0.9))), 0.3
    ),
    "possess": Effect(
        -21,
        lambda: layer(
            (0, 0.7, glide((A4, A3, D3), 0.5, 0.1, 0.5)), (0, 1, phrase("vibraphone", (A5, E5, A4), 0.08, 0.9))
        ),
        0.4,
    ),
    "release": Effect(
        -22,
        lambda: layer(
            (0, 0.7, glide((D3, A3, A4), 0.4, 0.1, 0.5)), (0, 1, phrase("vibraphone", (A4, E5, A5), 0.06, 0.7))
        ),
        0.4,
    ),
    "ring_drop": Effect(
        -21, lambda: layer((0, 0.6, scatter(GLASS, (A6,), 5, 0.3, 0.15)), (0, 1, strike(BELL, D4, 1.3))), 0.3
    ),
    "ring_take": Effect(-23, lambda: layer((0, 0.6, glide((D4, D5), 0.14, 0.08)), (0.09, 1, strike(BELL, D5, 0.5)))),
    "echo": Effect(
        -22, lambda: layer(*((0.17 * n, 0.5**n, phrase("vibraphone", (A4, E5), 0.04, 0.4)) for n in range(5))), 0.4
    ),
    "freeze": Effect(-19, _freeze, 0.4),
    "thaw": Effect(-22, _thaw, 0.3),
    "creak_0": Effect(-30, lambda: _creak(0), 0.1),
    "creak_1": Effect(-30, lambda: _creak(1), 0.1),
    "creak_2": Effect(-30, lambda: _creak(2), 0.1),
    "knock": Effect(
        -24, lambda: layer((0, 1, strike(WOOD, A3, 0.2)), (0, 0.6, thump(A2, 0.14)), (0.08, 0.3, strike(WOOD, A3, 0.1)))
    ),
    "taut": Effect(
        -25,
        lambda: layer(
            (0, 1, glide((A2, D3, D3, D3, D3), 0.3, wobble=0.5)), (0, 0.8, rasp((90, 190), (700, 1500), 0.14, 0.005))
        ),
    ),
    "snip": Effect(
        -24,
        lambda: layer(
            (0, 0.6, air((2800, 5000), 0.06)),
            (0.04, 0.7, strike(STONE, D6, 0.06)),
            (0.05, 1, glide((A4, D4, D3), 0.25, wobble=1)),
        ),
    ),
    "splinter": Effect(-22, _splinter),
    "blow": Effect(
        -20,
        lambda: layer(
            (0, 1, thump(D2 + 2, 0.3)),
            (0, 0.7, strike(STONE, A3, 0.4)),
            (0, 0.35, strike(BELL, D3, 0.6)),
            (0, 0.5, air((1500, 400), 0.12)),
        ),
    ),
    "relay": Effect(-27, lambda: layer((0, 1, _latch(A5, E5)), (0.055, 0.25, strike(BELL, A6, 0.2))), 0.1),
    "chime": Effect(-25, lambda: layer((0, 0.8, strike(GLASS, E6, 0.7)), (0.09, 1, strike(GLASS, A5, 0.9))), 0.35),
    "unbar": Effect(-21, _unbar, 0.25),
    "flutter": Effect(-30, _flutter, 0.1),
    "snort": Effect(-24, _snort, 0.1),
    "gallop_0": Effect(-28, lambda: _gallop(0), 0.05),
    "gallop_1": Effect(-28, lambda: _gallop(1), 0.05),
    "crash": Effect(-20, _crash, 0.2),
    "swell": Effect(
        -27,
        lambda: layer(
            (0, 1, air((350, 700, 1800), 0.6, 0.42)),
            (0, 0.6, glide((D3, A3, A4), 0.6, 0.42, 0.4)),
            (0, 0.25, glide((A3, D3), 0.1, 0.01)),
        ),
    ),
    "spit": Effect(
        -24, lambda: layer((0, 1, glide((D5, A3, D3), 0.13)), (0.01, 0.9, air((2400, 900, 400), 0.35, 0.01)))
    ),
    "yelp": Effect(
        -23,
        lambda: layer(
            (0, 1, glide((D5, D6, A5, E5, D5), 0.26, 0.025, 0.6)),
            (0, 0.6, rasp((290, 520, 300), (900, 1700), 0.22, 0.02)),
        ),
    ),
    "roar": Effect(-19, _roar, 0.3),
    "flare": Effect(-26, _flare, 0.2),
    "voice": Effect(
        -27,
        lambda: layer((0, 1, phrase("vibraphone", (D4, A4), 0.16, 1.0)), (0, 0.4, glide((D3, D3), 0.9, 0.15, 0.08))),
        0.4,
    ),
}

# These belong to the player's present and always play forwards.
PRESENT = {
    "rewind_start": Effect(
        -24,
        lambda: layer((0, 1, backwards(strike(BELL, A4, 0.2))), (0, 0.6, air((500, 2400, 1200), 0.5, 0.12))),
        0.35,
    ),
    "rewind_end": Effect(-26, lambda: layer((0, 1, strike(BELL, D4, 0.35)), (0, 0.5, air((2000, 450), 0.25, 0.01)))),
    "rewind_floor": Effect(-24, lambda: layer((0, 1, strike(WOOD, D3, 0.2)), (0, 0.6, strike(BELL, A2, 0.6)))),
    "rewind_shift": Effect(-28, lambda: layer((0, 1, strike(WOOD, A5, 0.05)), (0.035, 0.5, strike(GLASS, E6, 0.12)))),
    "refuse": Effect(-23, lambda: layer((0, 1, strike(WOOD, A3 + 1, 0.16)), (0.11, 1, strike(WOOD, E3, 0.24)))),
    "win": Effect(-16, _win, 0.4),
    "restart": Effect(
        -22,
        lambda: layer(
            (0, 1, phrase("harp", (A5, E5, D5, A4, E4, D4), 0.04, 0.9)), (0, 0.3, air((2600, 500), 0.5, 0.12))
        ),
        0.3,
    ),
    "menu_move": Effect(-28, lambda: phrase("marimba", (A5,), 0, 0.16)),
    "menu_accept": Effect(-22, lambda: phrase("celesta", (A5, D6), 0.07, 0.6), 0.25),
    "menu_back": Effect(-24, lambda: phrase("harp", (D5, A4), 0.07, 0.45), 0.25),
    "shard_set": Effect(-24, journey.shard_set, 0.25),
    "part_done": Effect(-17, journey.part_done, 0.4),
    "map_gate": Effect(-19, journey.map_gate, 0.3),
    "tick": Effect(-28, lambda: journey.beat(A5), 0.2),
    "tock": Effect(-28, lambda: journey.beat(E5), 0.2),
    "hand_moves": Effect(-16, journey.hand_moves, 0.4),
    "power": Effect(-17, journey.power, 0.4),
    "medal": Effect(-18, journey.medal, 0.3),
    "best": Effect(-19, journey.best, 0.3),
    "split": Effect(-26, journey.split),
    "go": Effect(-22, journey.go),
    "go_back": Effect(-23, journey.go_back),
}

EFFECTS = WORLD | PRESENT


def longest(name: str) -> float:
    return WORLD_SECONDS if name in WORLD else PRESENT_SECONDS


def render(name: str) -> Samples:
    effect = EFFECTS[name]
    dry = effect.recipe()
    wet = signal.fftconvolve(dry, room(ROOM_SECONDS, "effects"))
    samples = _trim(band(layer((0, 1, dry), (0, effect.reverb, wet)), 40, 10_000))
    if len(samples) > frames(longest(name)):
        raise SoundError(f"{name} lasts {len(samples) / RATE:.2f} s, and may last {longest(name)} s")
    samples = samples * gain(effect.loudness - burst_loudness(samples))
    if peak(samples) > PEAK_CEILING:
        raise SoundError(f"{name} peaks at {peak(samples):.1f} dBFS, over {PEAK_CEILING}: lower its loudness")
    return samples


def _trim(samples: Samples) -> Samples:
    """Cuts the silence from both ends and brings them to zero, since either may be played first."""
    level = np.abs(samples) / np.abs(samples).max()
    kept = samples[np.flatnonzero(level > gain(ONSET_DB))[0] : np.flatnonzero(level > gain(TAIL_DB))[-1]].copy()
    rise, fall = frames(0.003), frames(0.02)
    kept[:rise] *= np.linspace(0, 1, rise) ** 2
    kept[-fall:] *= np.linspace(1, 0, fall) ** 2
    return kept
