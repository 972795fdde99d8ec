"""Moving platforms of timber and brass, and anchors of green-lit stone."""

import math
from collections.abc import Iterator

from art.atlas import Sprite
from art.sprites.details import cog, plank, rivet
from art.sprites.easel import CELL, TILE, Easel, Sprites
from art.sprites.palette import BRASS, IMMUNE_GREEN, IRON, JADE, MARBLE, OAK, PINE, WHITE, WOOD
from art.sprites.rows import row_pieces


def _cells(e: Easel, left: float, right: float) -> Iterator[None]:
    """Moves to each cell in turn, and starts the same random numbers there, so that neighbours join."""
    for x in (-TILE, 0, TILE):
        if left < x < right:
            e.rng.seed(6)
            with e.at(x, 0):
                yield


def _platform(e: Easel, left: float, right: float) -> None:
    with e.box(left + 5, -45, right - 5, 46, 6).clip():
        for _ in _cells(e, left, right):
            for y in (-32, -10, 12):
                plank(e, (-52, y, 52, y + 23), OAK, -0.08)
            cog(e, -24, 16, 13, 8, IRON)
            cog(e, 27, -12, 12, 8, IRON)
            cog(e, 0, 2, 22, 12)
            for x in (-50, 50):
                e.box(x - 8, -34, x + 8, 40).form(WOOD, 3, angle=math.pi / 2, shadow=0.7)
    e.box(left + 2, 32, right - 2, 48, 5).form(WOOD, 4, grain=1.4, falloff=0.1)
    e.box(left + 2, -49, right - 2, -27, 5).form(PINE, 5, lift=0.1, grain=1.4, shadow=0.8)
    for _ in _cells(e, left, right):
        e.path("M-34 -39Q-20 -41 -6 -38M8 -35Q22 -37 36 -35").line(PINE.deep, 0.9, 0.4)
        for x in (-25, 25):
            rivet(e, x, 40, 2.4)
    for end, inward in [(left, 1), (right, -1)]:
        with e.at(end, 0, scale=(inward, 1)):
            e.box(2, -49, 13, 48, 4).box(2, -49, 22, -27, 5).box(2, 32, 18, 48, 5).form(BRASS, 3.5, falloff=0.2)
            for x, y in [(12, -38), (8, 2), (10, 40)]:
                rivet(e, x, y, 3, IRON)


def _platform_fill() -> Sprite:
    """Dark boards and works, so that it is not taken for a stack of crates."""
    e = Easel(seed=2)
    for y in range(-50, 50, 25):
        plank(e, (-70, y, 70, y + 25), OAK, -0.08)
    cog(e, -12, -8, 23, 12, IRON)
    cog(e, 18, 17, 16, 9)
    for x in (-50, 50):
        e.box(x - 8, -70, x + 8, 70).form(WOOD, 3, angle=math.pi / 2, falloff=0, shadow=0.7)
    for y in (-50, 50):
        e.box(-70, y - 4, 70, y + 4).form(OAK, 3, lift=-0.15)
    return e.sprite(0, CELL)


def _shine(e: Easel, svg: str) -> None:
    for colour, width, alpha in [(JADE.deep, 5.5, 0.6), (IMMUNE_GREEN, 9, 0.16), (IMMUNE_GREEN, 2.8, 1)]:
        e.path(svg).line(colour, width, alpha)


def _anchor(e: Easel, left: float, right: float) -> None:
    e.box(left + 2, -45, right - 2, 49, 7).form(JADE, 7, lift=-0.16, grain=0.9, falloff=0.15)
    for _ in _cells(e, left, right):
        e.tint(0, 9, 48, IMMUNE_GREEN, 0.4)
        _shine(e, "M0 -7L0 34M-10 1L10 1M-22 16Q-19 32 0 34Q19 32 22 16M-26 22L-22 15L-15 19M26 22L22 15L15 19")
        _shine(e, "M-5 -12A5 5 0 1 1 5 -12A5 5 0 1 1 -5 -12")
    for x in (-50, 50):
        if left < x < right:
            with e.at(x, 9):
                e.star(4, 13, 3.6).flat(IMMUNE_GREEN)
    e.box(left + 2, -49, right - 2, -26, 6).form(MARBLE, 6, lift=0.06, grain=1.4, shadow=0.7)
    e.box(left + 10, -36.5, right - 10, -33, 2).flat("#35d98a")


def _anchor_fill() -> Sprite:
    e = Easel()
    e.box(-52, -52, 52, 52).flat(JADE.deep)
    e.box(-49, -49, 49, 49, 8).form(JADE, 7, lift=-0.2, grain=0.9)
    e.tint(0, 0, 44, IMMUNE_GREEN, 0.3)
    _shine(e, "M0 -24Q3 -3 24 0Q3 3 0 24Q-3 3 -24 0Q-3 -3 0 -24Z")
    e.oval(0, 0, 2.5).flat(WHITE)
    return e.sprite(0, CELL)


def sprites() -> Sprites:
    return {
        **row_pieces("platform", _platform, -50, 50),
        "platform/fill": _platform_fill(),
        **row_pieces("anchor", _anchor, -50, 50),
        "anchor/fill": _anchor_fill(),
    }
