"""The people of the story, and their cat. Each stands on the origin, and breathes once in its frames."""

import math

from art.atlas import Sprite
from art.paint import Point
from art.sprites.details import cog, rivet
from art.sprites.easel import Easel, Sprites, numbered
from art.sprites.hero_head import FACE, LIPS, head
from art.sprites.hero_rig import BOOT, HALO, OUTLINE, PIXELS_PER_TILE
from art.sprites.palette import (
    BLUSH,
    BRASS,
    CREAM,
    GINGER,
    GOLD,
    HAIR,
    INK,
    IRON,
    LEATHER,
    LINEN,
    OAK,
    OILSKIN,
    PLUM,
    SCARF,
    SILVER,
    SKIN,
    TEAL,
    WOOD,
    Material,
)

FRAMES = 4


def _easel() -> Easel:
    return Easel((-75, -225, 75, 25), pixels_per_tile=PIXELS_PER_TILE)


def _boots(e: Easel, apart: float, material: Material, size: float = 1) -> None:
    for x, lift in [(apart, -0.15), (-apart, 0.04)]:
        with e.at(x, -9 * size, scale=(size, size)):
            e.path(BOOT).form(material, lift=lift)


def _sleeve(e: Easel, shoulder: Point, elbow: Point, hand: Point, material: Material, radius: float = 6.5) -> None:
    e.tube(shoulder, elbow, hand, [radius * 1.15, radius, radius * 0.8]).form(material, lift=0.08, rim=0.3, shadow=0.55)
    e.oval(hand[0] + 3, hand[1], radius * 0.8).form(SKIN, lift=0.08, grain=0.3, rim=0)


def _folds(e: Easel, material: Material, waist: float, hem: float, places: list[float]) -> None:
    for x in places:
        e.tube((x * 0.45, waist), (x * 0.8, (waist + hem) / 2), (x, hem), [0.2, 1, 1.8]).flat(material.deep, 0.35)


def _face(e: Easel) -> None:
    """The hero's face, grown up."""
    e.path(FACE).form(SKIN, 13, lift=0.06, falloff=0.02, grain=0.35, rim=0, edge=0.7)
    for x, radius in [(-1, 9), (23, 5)]:
        e.tint(x, 11, radius, BLUSH, 0.5)
    for x, narrow in [(4, 1.0), (19, 0.8)]:
        e.oval(x, 2, 2.8 * narrow, 3.8).flat(INK)
        e.oval(x + 0.9, 0.6, 1).flat(CREAM)
        e.path(f"M{x - 4.5} 0Q{x} -3.6 {x + 3.5} -1").line(INK, 1.5)


def _mother(phase: float) -> Sprite:
    e = _easel()
    breath, sway = 1.1 * math.cos(phase), 1.6 * math.sin(phase)
    _boots(e, 7, OAK, 0.85)
    e.path(f"M-11 -92L12 -92C24 -70 26 -40 {29 + sway} -13Q0 -4 {sway - 33} -13C-28 -44 -26 -72 -11 -92Z")
    e.form(PLUM, angle=1.5, grain=1.3)
    _folds(e, PLUM, -78, -12, [-24, -13, -3])
    e.path(f"M{sway - 30} -18Q0 -9 {27 + sway} -18").line(GOLD.base, 1.3, 0.85)
    e.path(f"M0 -90L13 -90Q25 -66 {26 + sway} -32Q12 -26 {sway - 2} -30Q-4 -64 0 -90Z").form(LINEN, 6, angle=1.5)
    cog(e, 14, -60, 6, 7)
    e.box(5, -59, 21, -46, 3).form(LINEN, 2, lift=-0.1, rim=0)
    with e.at(0, breath):
        e.path("M-9 -126L8 -126Q19 -112 13 -87L-12 -87Q-18 -112 -9 -126Z").form(PLUM, angle=1.5)
        e.box(-13, -92, 14, -85, 3).oval(-18, -90, 6, 4, 0.6).oval(-17, -82, 3, 7, 0.5).form(LINEN, rim=0.2)
        with e.at(31, -101, 0.2 * math.sin(phase)):
            e.path("M0 0L0 14").line(GOLD.base, 1.4)
            e.oval(0, 20, 8).form(GOLD, rim=0)
            e.oval(0, 20, 5.4).flat(CREAM)
            e.path("M0 16L0 20L3 21.5").line(INK, 1.1)
        _sleeve(e, (-4, -115), (6, -98), (27, -102), PLUM, 6)
        e.path("M-9 -130L9 -129Q19 -120 13 -110Q-2 -110 -19 -98Q-22 -118 -9 -130Z").form(SCARF, 7, rim=0.3)
        rivet(e, 11, -117, 3, GOLD)
        with e.at(1, -145, 0.06 + 0.015 * sway, (0.86, 0.86)):
            e.path("M-36 -38L-6 -20").line(GOLD.base, 2.4)
            e.oval(-21, -25, 13).form(HAIR, lift=0.08, grain=1.5, rim=0.22)
            e.path("M-30 -27Q-22 -37 -13 -31").line(SILVER.shade, 1.4, 0.8)
            _face(e)
            e.path("M9 14.5Q12.5 17.4 16.5 14.4").line(LIPS, 1.7)
            e.oval(4, 2, 7).oval(19.5, 2, 5.6, 7).line(GOLD.shade, 1.4)
            e.path("M11 1L14 1M-3 1L-12 -1").line(GOLD.shade, 1.3)
            e.path("M-14 13C-34 6 -30 -29 2 -29C20 -29 28 -18 26 -6Q18 -10 13 -18C6 -7 -4 -8 -9 0Q-10 8 -14 13Z")
            e.form(HAIR, 12, lift=0.06, angle=-0.6, grain=1.3, rim=0.22, shadow=0.25)
            e.tube((11, -22), (-6, -15), (-21, -2), [0.5, 2.2, 0.4]).flat(SILVER.base, 0.85)
            e.tube((8, -26), (-8, -23), (-20, -14), [0.2, 1, 0.2]).flat(HAIR.light, 0.7)
            e.oval(-12, 7, 3.8, 4.8).form(SKIN, grain=0.3, rim=0)
            rivet(e, -12, 14, 2.2, GOLD)
    return e.sprite(OUTLINE, halo=HALO)


def _child(phase: float) -> Sprite:
    """The hero when small, in a smock, with a paper windmill."""
    e = _easel()
    for x, lift in [(6, -0.15), (-6, 0.04)]:
        e.tube((x, -30), (x, -20), (x, -10), [4.6, 3.8]).form(SKIN, lift=lift, grain=0.3, rim=0)
    _boots(e, 6, LEATHER, 0.72)
    with e.at(0, 0.9 * math.cos(phase)):
        e.path("M-8 -63L8 -63Q15 -50 18 -27Q0 -20 -19 -27Q-15 -50 -8 -63Z").form(GOLD, lift=-0.05, angle=1.5)
        _folds(e, GOLD, -44, -25, [-11, -2, 9])
        e.path("M20 -36L35 -74").form(WOOD, width=2.6, lift=0.2, rim=0)
        for blade in range(4):
            with e.at(35, -74, (phase + blade * math.tau) / 4):
                e.path("M0 0L0 -14Q9 -10 7 -3Z").form(TEAL, 2, lift=0.25, rim=0, shadow=0.2)
        rivet(e, 35, -74, 2)
        _sleeve(e, (-3, -53), (6, -43), (19, -43), GOLD, 4.8)
        e.oval(-3, -59, 8, 4, 0.3).oval(8, -59, 6, 3.6, -0.3).form(LINEN, lift=0.1, rim=0)
        with e.at(0, -78, -0.08, (0.82, 0.82)):
            head(e, "open", "grin", (math.sin(phase), 0))
    return e.sprite(OUTLINE, halo=HALO)


def _keeper(phase: float) -> Sprite:
    """An old lamplighter."""
    e = _easel()
    sway = math.sin(phase)
    e.path("M38 -2L38 -176C38 -196 60 -196 59 -180").form(WOOD, width=5, angle=1.5)
    with e.at(59, -180, 0.09 * sway):
        e.box(-7.5, 10, 7.5, 29, 3).fade((0, 8), (0, 30), [GOLD.shade, GOLD.base])
        e.oval(0, 21, 3, 5.5 + math.cos(phase)).flat(CREAM)
        e.path("M-10 12L0 1L10 12Z").box(-9, 28, 9, 33).form(IRON, 2, lift=0.15)
    _boots(e, 9, OAK)
    with e.at(0, 1.1 * math.cos(phase)):
        e.path(f"M-6 -122L14 -116C26 -90 24 -50 {26 + sway} -19Q0 -10 {sway - 32} -19C-28 -60 -36 -112 -6 -122Z")
        e.form(OILSKIN, angle=1.5, grain=1.4)
        _folds(e, OILSKIN, -60, -17, [-22, -10, 13])
        e.box(-22, -46, -9, -33).form(LEATHER, 2, rim=0, lift=0.05)
        e.path("M-28 -68Q0 -60 23 -66").form(LEATHER, width=6, rim=0)
        e.box(7, -68, 15, -59).form(BRASS, width=2.4, lift=0.15, rim=0)
        _sleeve(e, (-6, -102), (8, -82), (34, -88), OILSKIN, 7.5)
        e.path("M-8 -125L16 -118Q22 -106 17 -98Q-8 -86 -33 -93Q-32 -118 -8 -125Z").form(OILSKIN, 8, lift=0.1)
        with e.at(7, -134, 0.04, (0.86, 0.86)):
            _face(e)
            e.tube((-17, -10), (-22, 2), (-27, 12), [7, 7, 1])
            e.path(f"M-14 2Q-4 14 12 11Q22 11 26 8C32 26 22 42 {13 + 2 * sway} 54C0 42 -18 30 -14 2Z")
            e.form(SILVER, 10, angle=1.4, grain=1.5, rim=0.2)
            for x in (-4, 6, 16):
                e.tube((x, 22), (x * 0.8 + 4, 32), (x * 0.4 + 9, 42), [0.2, 0.9, 0.2]).flat(SILVER.deep, 0.45)
            for tip in (-2, 30):
                e.tube((14, 12), (7 + tip / 2, 15), (tip, 20), [3, 4.2, 0.6]).form(SILVER, lift=0.15, rim=0)
            e.oval(15, 8, 5.5, 4.8).form(SKIN, lift=-0.06, grain=0.3, rim=0)
            e.oval(2, -4, 6.5, 2.6, -0.25).oval(20, -4, 5, 2.4, 0.25).form(SILVER, lift=0.2, rim=0, shadow=0.2)
            e.path("M-22 -14C-22 -46 18 -48 22 -16Z").form(OILSKIN, lift=-0.05)
            e.path("M-20 -21Q0 -25 20 -21").line(GOLD.shade, 4)
            e.tube((-36, -6), (0, -15), (37, -13), [2, 5, 2]).form(OILSKIN, lift=0.06)
    return e.sprite(OUTLINE, halo=HALO)


def _cat(phase: float) -> Sprite:
    e = _easel()
    flick = 5 * math.sin(phase)
    e.path(f"M-12 -5C-38 -3 -24 -26 {flick - 33} -38").form(GINGER, width=7, grain=1.4)
    e.oval(flick - 33, -38, 4).form(LINEN, lift=0.1, rim=0)
    e.path("M-2 -42L14 -40Q19 -20 13 -1L-12 -1C-26 -8 -18 -28 -2 -42Z").form(GINGER, grain=1.4, angle=-0.9)
    e.oval(10, -27, 6.5, 11).form(LINEN, lift=0.1, edge=0, shadow=0, rim=0)
    for x, y in [(-7, -33), (-13, -26), (-17, -18)]:
        e.tube((x, y), (x + 4, y + 1), (x + 8, y + 4), [1.8, 1.4, 0.2]).flat(GINGER.deep, 0.5)
    e.tube((4, -20), (5, -12), (5, -4), [4.4, 3.4]).form(GINGER, rim=0, shadow=0.25)
    e.oval(-4, -3, 5.5, 3).oval(7, -3, 4.6, 3).oval(14, -3, 4, 3).form(LINEN, lift=0.1, rim=0)
    with e.at(7, -47 + 0.7 * math.cos(phase), 0.01 * flick):
        e.path("M-14 -2L-13 -21L-2 -10L5 -10L14 -21L15 -2Z").oval(0, 0, 16, 12.5).form(GINGER, 9, lift=0.06)
        e.path("M-11 -16L-6 -10L-11 -8ZM12.5 -16L8 -10L13 -8Z").flat(BLUSH)
        e.path("M-1 -11L0 -6M3 -11L3 -6").line(GINGER.deep, 1.4, 0.5)
        e.oval(4, 6, 7, 4.6).flat(LINEN.light)
        for x in (-3, 10):
            e.oval(x, -0.5, 2.4, 3.2).flat(INK)
            e.oval(x + 0.7, -1.6, 0.9).flat(CREAM)
        e.path("M2 3L6 3L4 5.4Z").flat(LIPS)
        e.path("M0.5 7Q3 8.5 4 5.5Q5 8.5 7.5 7").line(LIPS, 0.9)
        rivet(e, 3, 15, 2.8, GOLD)
    return e.sprite(OUTLINE, halo=HALO)


def sprites() -> Sprites:
    figures: Sprites = {}
    for name, draw in {"mother": _mother, "child": _child, "keeper": _keeper, "cat": _cat}.items():
        figures |= numbered(f"figure/{name}", [draw(math.tau * i / FRAMES) for i in range(FRAMES)])
    return figures
