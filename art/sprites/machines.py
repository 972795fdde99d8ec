"""Levers, plates, springs and cannons."""

import math

from art.atlas import Sprite
from art.sprites.details import cog, rivet
from art.sprites.easel import Easel, Sprites
from art.sprites.palette import BASALT, BONE, BRASS, GOLD, INK, IRON, OAK, SCARF, SILVER, STEEL, STONE, WOOD, Material
from art.sprites.rows import row_pieces

HINGE = (0, 27)
COILS = 3


def _lever_base() -> Sprite:
    e = Easel()
    cog(e, *HINGE, 23, 12)
    e.box(-50, 44, 50, 70).erase()
    e.path("M-28 44Q-14 38 -10 24Q0 12 10 24Q14 38 28 44Z").form(IRON, 4, lift=0.08)
    e.box(-34, 39, 34, 50, 4).form(STONE, 4)
    rivet(e, *HINGE, 5.5)
    e.set_mark(*HINGE)
    return e.sprite()


def _lever_handle() -> Sprite:
    e = Easel((-25, -100, 25, 25))
    e.tube((0, 0), (0, -30), (0, -58), [4.6, 3.6]).form(STEEL, falloff=0, lift=0.08)
    e.box(-6, -52, 6, -45, 2.5).form(BRASS)
    e.oval(0, -61, 11.5).form(SCARF, lift=0.06)
    e.oval(3, -66, 3, 2, 0.5).flat(GOLD.light, 0.9)
    return e.sprite()


def _plate(e: Easel, left: float, right: float, down: bool) -> None:
    """Tall enough to stand clear of grass."""
    top = 30 if down else 16
    e.box(left + 20, top + 4, right - 20, 44).form(STEEL, 3, lift=-0.25, angle=math.pi / 2)
    e.box(left + 9, top, right - 9, top + 14, 6).form(GOLD if down else SCARF, 6, lift=0.12 if down else 0.06)
    e.box(left + 2, 38, right - 2, 51, 4).form(BRASS, 3.5, lift=0.04, shadow=0.3)
    for x in range(-125, 126, 50):
        if left < x < right:
            e.path(f"M{x - 6} {top + 3}L{x + 6} {top + 3}L{x} {top + 8}Z").flat(GOLD.light, 0.9)
            e.box(x - 9, 42.5, x + 9, 47, 2).flat(GOLD.light if down else BRASS.deep)


def _spring(top: float, pad: Material = BONE, wire: Material = SILVER, sag: float = 0) -> Sprite:
    e = Easel()
    low, high = 17, top + 11
    pitch = (low - high) / COILS
    for i in range(COILS):
        y = low - pitch * i
        e.tube((-26, y - pitch / 2), (0, y - pitch * 0.75 - 2), (26, y - pitch), [3, 3]).form(wire, lift=-0.3, rim=0)
    for i in range(COILS):
        y = low - pitch * i
        e.tube((26, y), (0, y - pitch / 4 + 2), (-26, y - pitch / 2), [4, 4]).form(wire, lift=0.1)
    e.box(-42, 16, 42, 25, 3).form(IRON, 3, lift=0.1)
    for x in (-34, 34):
        rivet(e, x, 20.5, 2.2)
    with e.at(0, top, sag):
        cushion = "M-50 11C-50 -5 -30 -4 0 -4C30 -4 50 -5 50 11Z"
        e.path(cushion).form(pad, lift=0.14)
        e.box(-51, 9, 51, 15, 3).form(SCARF if pad is BONE else pad, lift=0.05)
        if pad is BONE:
            with e.path(cushion).clip():
                for x in (-34, 0, 34):
                    e.path(f"M{x - 7} 9L{x * 0.8 - 6} -6L{x * 0.8 + 6} -6L{x + 7} 9Z").flat(SCARF.base)
        else:
            e.path("M6 0L2 5L8 8L4 14M-20 0L-17 6").line(INK, 1.8)
    return e.sprite(3.6)


def _cannon_mount() -> Sprite:
    e = Easel()
    e.path("M-42 42Q-26 24 -20 -4A20 20 0 0 1 20 -4Q26 24 42 42Z").form(WOOD, 5, angle=1.5, grain=1.5)
    e.path("M-11 42Q-10 28 0 27Q10 28 11 42Z").flat(OAK.deep)
    e.box(-48, 38, 48, 50, 3).form(IRON, 3, lift=0.1)
    for x, y in [(-39, 44), (39, 44), (-23, 29), (23, 29)]:
        rivet(e, x, y)
    return e.sprite()


def _cannon_barrel() -> Sprite:
    e = Easel()
    e.oval(-46, 0, 6.5).form(BRASS)
    e.path("M-14 -31C-52 -31 -52 31 -14 31C6 31 24 24 44 24L44 -24C24 -24 6 -31 -14 -31Z").form(IRON, lift=0.06)
    e.tube((-28, -20), (-4, -22), (32, -16), [0.4, 2.2, 0.6]).flat(STEEL.light, 0.6)
    e.box(-27, -30, -19, 30, 4).form(BRASS, falloff=0.3)
    e.box(21, -27, 27, 27, 3).form(BRASS, falloff=0.3)
    e.box(38, -30, 53, 30, 7).form(BRASS, falloff=0.3, lift=0.05)
    e.oval(49, 0, 3.6, 22).flat(INK)
    cog(e, 0, 0, 14, 8)
    return e.sprite()


def sprites() -> Sprites:
    return {
        "lever/base": _lever_base(),
        "lever/handle": _lever_handle(),
        **row_pieces("plate/up", lambda e, left, right: _plate(e, left, right, False), 12.5, 54),
        **row_pieces("plate/down", lambda e, left, right: _plate(e, left, right, True), 12.5, 54),
        "spring/rest": _spring(-25),
        "spring/compressed": _spring(-3),
        "spring/extended": _spring(-55),
        "spring/spent": _spring(-8, BASALT, OAK, 0.13),
        "cannon/mount": _cannon_mount(),
        "cannon/barrel": _cannon_barrel(),
    }
