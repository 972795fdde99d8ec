"""Planks and ropes, with their fittings."""

import math

from art.atlas import Sprite
from art.sprites.details import cog, plank, rivet
from art.sprites.easel import TILE, Easel, Sprites, numbered, polar
from art.sprites.palette import BRASS, HEMP, IRON, OAK, PINE, STEEL, STONE, WOOD
from art.sprites.rows import ENDS

BEAM = 14
"""Half a plank's thickness, inside its outline."""
TWISTS = 8
"""The strands that cross one tile of rope."""


def _plank(piece: str, variant: int = 0) -> Sprite:
    """Only the grain differs between pieces, and it stops short of the joins."""
    e = Easel((-75, -25, 75, 25), seed=variant)
    left, right = ENDS[piece]
    e.box(left + 2, -BEAM, right - 2, BEAM, 3).form(WOOD, 4, falloff=0.3, grain=1.5, rim=0, edge=0.8)
    e.box(left + 2, -BEAM, right - 2, 7 - BEAM, 3).form(PINE, 2, lift=0.26, rim=0, edge=0, shadow=0.35)
    for y in (-2, 3, 8):
        x, half = e.rng.uniform(-16, 16), e.rng.uniform(18, 32)
        e.tube((x - half, y), (x, y + e.rng.uniform(-2, 2)), (x + half, y), [0.1, 0.8, 0.1]).flat(WOOD.deep, 0.45)
    if variant:
        e.oval(12, 3, 9, 4.6).line(WOOD.deep, 1, 0.5)
        e.oval(12, 3, 4.5, 2.4).flat(OAK.shade)
    for end, inward in [(left, 1), (right, -1)]:
        with e.at(end, 0, scale=(inward, 1)):
            e.box(2, -15, 17, 15, 3).box(23, -15, 29, 15).form(IRON, 3, lift=0.14, falloff=0.25)
            for y in (-7, 7):
                rivet(e, 9.5, y, 2.8)
    return e.sprite(crop=(-50, -19, 50, 19))


def _pin() -> Sprite:
    e = Easel()
    e.oval(0, 0, 19).form(IRON, 4, lift=0.05)
    cog(e, 0, 0, 15, 8)
    return e.sprite()


def _trestle() -> Sprite:
    e = Easel((-75, -25, 75, 125), seed=1)
    plank(e, (-30, 58, 30, 70), OAK, 0.06)
    for side in (-1, 1):
        with e.at(angle=math.pi / 2 + 0.36 * side):
            plank(e, (0, -7.5, 97, 7.5), WOOD, -0.08)
        rivet(e, 24 * side, 64, 3, STEEL)
    e.path("M-19 30L-13 -2A13 13 0 0 1 13 -2L19 30Q0 20 -19 30Z").form(IRON, 3, lift=0.1)
    e.box(-50, 87, 50, TILE, 4).form(STONE, 4, grain=1.5)
    return e.sprite()


def _strands(e: Easel, first: int, last: int, lift: float = 0) -> None:
    """A length of rope along x, counted in strands."""
    for i in range(first, last):
        with e.at(i * TILE / TWISTS, 0):
            e.tube((-8, 3.2), (0, 0), (8, -3.2), [2.6, 4.4, 2.6])
            e.form(HEMP, lift=lift + 0.08, grain=0.5, rim=0, shadow=0.3, edge=0.7)


def _cord() -> Sprite:
    e = Easel((-75, -25, 75, 25))
    _strands(e, -6, 7)
    return e.sprite(3.2, (-50, -11.5, 50, 11.5))


def _eye() -> Sprite:
    e = Easel()
    e.path("M0 -26Q8 -8 26 0Q8 8 0 26Q-8 8 -26 0Q-8 -8 0 -26Z").box(-19, -19, 19, 19, 6).form(IRON, 4, lift=0.06)
    for quarter in range(4):
        rivet(e, *polar(19, math.tau * (quarter + 0.5) / 4), 2.4, STEEL)
    e.oval(0, 0, 8).flat(IRON.deep)
    e.oval(0, 0, 10.5).form(BRASS, width=6.5, lift=0.1, rim=0, shadow=0.7)
    return e.sprite()


def _knot() -> Sprite:
    e = Easel()
    e.tube((2, 2), (8, 11), (7, 19), [4, 3.6, 2.6]).form(HEMP, rim=0)
    for x, reach in [(-8, 7), (8, 7), (0, 9.5)]:
        e.tube((x - 2, reach), (x + 1.5, 0), (x + 2, -reach), [4, 4.8, 4]).form(HEMP, lift=0.08, rim=0, edge=0.9)
    return e.sprite(2.6)


def _fray() -> Sprite:
    e = Easel(seed=2)
    for spread in (-1, 1, -0.55, 0.5, 0):
        tip = (e.rng.uniform(16, 25), 14 * spread)
        e.tube((-3, 3 * spread), (9, 6 * spread), tip, [2.6, 2.2, 0.4]).form(HEMP, lift=0.15, rim=0, shadow=0.2)
    _strands(e, -1, 1)
    return e.sprite(1.4)


def sprites() -> Sprites:
    return {
        "plank/left": _plank("left"),
        **numbered("plank/middle", [_plank("middle", i) for i in range(2)]),
        "plank/right": _plank("right"),
        "plank/pin": _pin(),
        "plank/trestle": _trestle(),
        "rope/cord": _cord(),
        "rope/eye": _eye(),
        "rope/knot": _knot(),
        "rope/fray": _fray(),
    }
