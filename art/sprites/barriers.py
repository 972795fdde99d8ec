"""Gates and doors."""

import math

from art.atlas import Sprite
from art.sprites.details import keyhole, plank, rivet
from art.sprites.easel import CELL, TILE, Easel, Sprites
from art.sprites.palette import BRASS, GOLD, IRON, OAK, STEEL, WOOD

BARS = (-100 / 3, 0, 100 / 3)


def _gate(cap: bool) -> Sprite:
    """Braced with diagonals rather than rails, which would look like a ladder."""
    e = Easel()
    with e.box(-75, -75, 75, 0 if cap else 75, 0).clip():
        for slope in (-1, 1):
            for y in (-TILE, 0, TILE):
                e.polygon([(-TILE, y - slope * TILE), (TILE, y + slope * TILE)], False)
            e.form(IRON, width=5.5, lift=-0.05, falloff=0, rim=0.5)
    for x in BARS:
        e.box(x - 6.5, -150, x + 6.5, 22 if cap else 150).form(IRON, lift=0.14, falloff=0, angle=math.pi / 2, rim=0.9)
        if cap:
            with e.at(x, 0):
                e.path("M0 12L13 23Q4 33 0 48Q-4 33 -13 23Z").form(STEEL, lift=0.05)
        if x:
            for height in (-abs(x),) if cap else (-x, x):
                rivet(e, x, height, 4)
    if cap:
        e.box(-150, -7, 150, 7).form(IRON, 4, lift=0.1, falloff=0, shadow=0.6)
    with e.at(angle=math.pi / 4):
        e.star(4, 15, 8).form(BRASS, lift=0.05)
    return e.sprite(1.8, CELL)


def _planks() -> Sprite:
    e = Easel()
    e.box(-60, -70, 60, 70).flat(OAK.deep)
    for i, lift in enumerate([-0.04, 0.06, -0.02, 0.04]):
        x = -48 + 24 * i
        e.box(x, -150, x + 24, 150).form(OAK, 3, lift=lift + 0.08, falloff=0, angle=math.pi / 2, grain=1.6, rim=0.2)
        knot = (-28, 22, -10, 30)[i]
        e.tube((x + 8, knot - 18), (x + 6, knot), (x + 9, knot + 18), [0.1, 0.8, 0.1]).flat(OAK.deep, 0.5)
        e.oval(x + 14, knot, 2.2, 5).line(OAK.deep, 1, 0.45)
    for x in (-50, 50):
        e.box(x - 2, -70, x + 2, 70).flat(OAK.deep)
    return e.sprite(0, CELL)


def _trim(side: int) -> Sprite:
    """Lies over the planks at the top (-1) or bottom (1) of a cell."""
    e = Easel(seed=side)
    with e.at(scale=(1, side)):
        plank(e, (-49, 37, 49, 49), WOOD, 0.05)
        e.path("M-49 18L22 18Q27 10 33 15L45 23L33 31Q27 36 22 28L-49 28Z").form(IRON, 3, lift=0.12)
    for x in (-38, -14, 10, 32):
        rivet(e, x, 23 * side, 2.6, BRASS)
    return e.sprite(1.4)


def _lock() -> Sprite:
    e = Easel()
    e.path("M-14 -8L-14 -18A14 14 0 0 1 14 -18L14 -8").form(STEEL, width=7.5)
    e.path("M-25 -12Q0 -18 25 -12C28 12 16 27 0 32C-16 27 -28 12 -25 -12Z").form(GOLD, 7)
    e.path("M-19 -7.5Q0 -12 19 -7.5C20 10 12 21 0 25.5C-12 21 -20 10 -19 -7.5Z").line(GOLD.deep, 1.1, 0.5)
    with e.at(0, 4):
        keyhole(e)
    return e.sprite()


def sprites() -> Sprites:
    return {
        "gate/bars": _gate(False),
        "gate/cap": _gate(True),
        "door/planks": _planks(),
        "door/top": _trim(-1),
        "door/bottom": _trim(1),
        "door/lock": _lock(),
    }
