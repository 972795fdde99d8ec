"""The flyer: a masked moth, with an eye on each wing."""

import math

from art.atlas import Sprite
from art.sprites.creature import FINE, mask, pelt
from art.sprites.easel import Easel, Sprites, bend, numbered, polar
from art.sprites.palette import BONE, GOLD, INK, LINEN, MOTH, QUILL

# Each frame's spread of the wings: 1 is straight up, and -1 straight down.
BEAT = (1.0, 0.7, -0.45, -0.86, -0.6, 0.55)
FOREWING = "M3 2C14 -14 16 -40 5 -58C-8 -58 -26 -50 -38 -36Q-33 -32 -35 -26Q-28 -24 -28 -17C-18 -10 -10 -2 3 2Z"
HINDWING = "M0 2C-8 -14 -24 -30 -40 -27Q-50 -22 -47 -14Q-54 -10 -62 -11Q-54 -2 -42 -3C-30 4 -12 5 0 2Z"
VEINS = [(3, -54), (-12, -52), (-26, -44), (-32, -28)]


def _wing(e: Easel, outline: str, lift: float) -> None:
    e.path(outline).form(MOTH, 7, lift=lift, grain=1.7, angle=1.1, falloff=0.2, shadow=0.45, rim=0.3)
    with e.path(outline).clip():
        e.glow(0, 0, 34, MOTH.deep, 0.8)
        with e.at(5, 5):
            e.path(outline).line(MOTH.deep, 3, 0.4)
        with e.at(scale=(1.03, 1.03)):
            e.path(outline).form(LINEN, 2, width=7, lift=lift, rim=0, shadow=0, edge=0.2)


def _wings(e: Easel, spread: float, sweep: float, lift: float) -> None:
    with e.at(0, 0, sweep, (1.08, 1.12 * spread)):
        _wing(e, HINDWING, lift - 0.08)
        e.oval(-33, -14, 4.6).flat(INK)
        e.oval(-33, -14, 2.8).flat(GOLD.base)
        _wing(e, FOREWING, lift + 0.08)
        for x, y in VEINS:
            e.tube((1, -2), (x * 0.3, y * 0.6), (x, y), [0.8, 0.5, 0.2]).flat(MOTH.deep, 0.55)
        for radius, colour in [(10.5, MOTH.deep), (8.6, GOLD.shade if lift < 0 else GOLD.base), (5.2, INK)]:
            e.oval(-10, -35, radius).flat(colour)
        e.oval(-8, -37, 1.7).flat(BONE.light)


def _feeler(e: Easel, heading: float, lift: float) -> None:
    spine = ((0, 0), (11, -2), (23, 3))
    with e.at(angle=heading):
        for i in range(3, 10):
            x, y = bend(*spine, i / 10)
            barb = 5.5 * math.sin(math.pi * (i - 1) / 9.5)
            e.polygon([(x + 2.5, y - barb), (x, y), (x + 2.5, y + barb)], False)
        e.form(GOLD, width=2, lift=lift + 0.1, rim=0, edge=0, shadow=0)
        e.tube(*spine, [1.5, 0.8]).flat(GOLD.deep)


def _flyer(spread: float, phase: float, dead: bool = False) -> Sprite:
    e = Easel((-100, -100, 75, 75), seed=3, pixels_per_tile=FINE)
    lag = math.cos(phase - 1.3)
    with e.at(0, 8 if dead else 2.5 * spread, 0.3 * dead):
        with e.at(6, -7):
            _wings(e, spread * 0.88, 0.3 * spread, -0.22)
        for x in (16, 7, -2):
            toe = (x + 3, 20) if dead else (x - 6 - 2 * lag, 31)
            e.tube((x, 12), (x + 3, 23), toe, [2.8, 2, 1.4]).form(QUILL, lift=0.1, rim=0.2)
        with e.at(-4, 4, -0.28 + 0.13 * lag):
            for ring, (x, radius) in enumerate([(-35, 6), (-28, 10), (-19, 13), (-9, 15)]):
                e.oval(x, 0, radius * 0.8 + 2, radius).form(LINEN if ring % 2 else MOTH, grain=1.5, rim=0.3)
        for i in range(12):
            turn = math.tau * i / 12
            e.tube((10, 0), polar(14, turn, (9, 0)), polar(24, turn + 0.2, (6, 1)), [10, 7, 0.6])
        e.form(LINEN, 12, lift=0.04, grain=1.4, rim=0.3)
        pelt(e, LINEN, (6, 0), (16, 16), 26)
        with e.at(-1, -4):
            _wings(e, spread, -0.14 * spread, 0)
        with e.at(26, -1, 0.05 * lag):
            e.oval(-2, -1, 19, 20).form(MOTH, lift=-0.15, grain=1.5)
            for x, heading, lift in [(6, -0.85, -0.2), (-3, -1.4, 0)]:
                with e.at(x, -15):
                    _feeler(e, heading + 0.14 * lag + 0.7 * dead, lift)
            with e.at(1, 1, scale=(0.86, 0.84)):
                mask(e, dead)
            e.set_mark(-1, -18)
    return e.sprite(1.8, halo=1.6)


def sprites() -> Sprites:
    return {
        **numbered("flyer/fly", [_flyer(spread, math.tau * i / len(BEAT)) for i, spread in enumerate(BEAT)]),
        "flyer/dead/0": _flyer(-0.45, 0, dead=True),
    }
