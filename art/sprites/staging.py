"""Relays, the markers of a region, and the loose ladder."""

import math

from art.atlas import Sprite
from art.sprites.details import cog, rivet, sprig
from art.sprites.easel import Easel, Sprites
from art.sprites.palette import BRASS, CHALK, CREAM, GOLD, HEMP, IRON, PINE, SLATE, STONE, TEAL, WHITE, WOOD

FACE = (0, 0)
LAMP = (0, -37)
RUNGS = (-100 / 3, 0, 100 / 3)


def _relay() -> Sprite:
    e = Easel()
    cog(e, -32, 14, 16, 9, IRON)
    cog(e, 33, -8, 14, 8)
    e.box(-30, 28, -14, 39, 3).box(14, 28, 30, 39, 3).form(IRON, 3, lift=0.1)
    e.box(-34, -32, 34, 33, 8).form(BRASS, 5, lift=0.04, falloff=0.2)
    e.oval(*FACE, 26.5).form(GOLD, width=4, rim=0)
    e.oval(*FACE, 24.5).form(SLATE, 2, rim=0, shadow=0)
    for x in (-26, 26):
        for y in (-24, 25):
            rivet(e, x, y, 2.6, IRON)
    e.oval(*LAMP, 11.5).form(IRON, 3, lift=0.05)
    e.set_mark(*LAMP)
    return e.sprite()


def _any() -> Sprite:
    """Two roads that meet: either will do."""
    e = Easel()
    e.path("M-13 -12L0 3L13 -12M0 3L0 17").line(CREAM, 7.5)
    return e.sprite(1.5)


def _all() -> Sprite:
    """Linked rings: each is needed."""
    e = Easel()
    for x in (-8, 8):
        e.oval(x, 0, 11).line(CREAM, 5.5)
    return e.sprite(1.5)


def _delay() -> Sprite:
    e = Easel()
    e.path("M-10 -14L10 -14Q10 -4 2 0Q10 4 10 14L-10 14Q-10 4 -2 0Q-10 -4 -10 -14Z").flat(TEAL.light)
    e.path("M-7 -7L7 -7L0 0ZM0 5L9 13L-9 13Z").flat(GOLD.shade)
    e.box(-13, -18, 13, -13).box(-13, 13, 13, 18).form(GOLD, lift=0.1, rim=0)
    return e.sprite()


def _lamp() -> Sprite:
    e = Easel()
    e.oval(0, 0, 9).form(CHALK, lift=0.15, grain=0, rim=0)
    e.oval(2.5, -3.5, 2.6).flat(WHITE)
    return e.sprite(1.2)


def _post() -> Sprite:
    """A milestone with a dark socket, so that it glows only when the game lights it."""
    e = Easel((-50, -150, 50, 25), seed=3)
    e.path("M-13 -8L-9.5 -82L9.5 -82L13 -8Z").form(STONE, 5, lift=0.06, grain=1.6, angle=1.5)
    for y in (-62, -48, -34):
        e.path(f"M-5 {y + 3}L0 {y - 3}L5 {y + 3}").line(STONE.deep, 2.2, 0.8)
    e.box(-19, -12, 19, 0, 3).form(STONE, 4, grain=1.5)
    e.box(-14, -83, 14, -75, 3).form(BRASS, 3)
    e.path("M0 -121Q4 -111 14 -104L14 -88L7 -82L-7 -82L-14 -88L-14 -104Q-4 -111 0 -121Z").form(BRASS, 4, lift=0.08)
    e.oval(0, -96, 9.5).form(SLATE, 2, rim=0, shadow=0)
    sprig(e, -12, -12, 3, 3)
    e.set_mark(0, -96)
    return e.sprite()


def _corner() -> Sprite:
    e = Easel()
    e.path("M0 0L48 0Q36 10 18 10Q10 10 10 18Q10 36 0 48Z").flat(WHITE)
    with e.at(23, 23):
        e.star(4, 7, 2.6).flat(WHITE)
    return e.sprite(3.6)


def _ladder(top: bool) -> Sprite:
    e = Easel((-50, -75, 50, 75))
    for y in RUNGS:
        e.box(-36, y - 4.5, 36, y + 4.5, 4).form(PINE, lift=0.1, rim=0)
    for x in (-27, 27):
        e.box(x - 5.5, -54 if top else -150, x + 5.5, 150, 4).form(WOOD, 4, lift=0.06, falloff=0, angle=math.pi / 2)
        for y in RUNGS:
            e.path(f"M{x - 4.5} {y - 4}L{x + 4.5} {y + 4}M{x + 4.5} {y - 4}L{x - 4.5} {y + 4}")
            e.form(HEMP, width=3, lift=0.1, rim=0, edge=0.2)
        if top:
            e.oval(x, -55, 7.5).form(BRASS, lift=0.1)
    return e.sprite(crop=(-42, -67 if top else -50, 42, 50))


def sprites() -> Sprites:
    return {
        "relay/box": _relay(),
        "relay/any": _any(),
        "relay/all": _all(),
        "relay/delay": _delay(),
        "relay/lamp": _lamp(),
        "region/post": _post(),
        "region/corner": _corner(),
        "ladder/rungs": _ladder(False),
        "ladder/top": _ladder(True),
    }
