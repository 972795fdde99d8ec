"""The exit and the signpost."""

import math

from art.atlas import Sprite
from art.sprites.details import cog, plank, rivet, sprig
from art.sprites.easel import Easel, Sprites, polar
from art.sprites.palette import CREAM, GOLD, INK, IRON, LINEN, OAK, PINE, SCARF, STONE, WHITE, WOOD

FLOOR = 50
SPRING_LINE, INNER, OUTER = -92, 50, 80
"""The height where the arch begins to curve, and its radii."""
OPENING = f"M-53 {FLOOR - 8}L-53 {SPRING_LINE}A53 53 0 0 1 53 {SPRING_LINE}L53 {FLOOR - 8}Z"
ARCH_STONES = 9
IVY = [(-78, 34), (-72, 12), (-80, -8), (-74, -34), (-81, -62), (-76, -104), (-66, -128), (-48, -152), (78, 32)]


def _stone(e: Easel, lift: float = 0) -> None:
    e.form(STONE, 5, lift=lift + e.rng.uniform(-0.08, 0.05), grain=1.5, angle=e.rng.uniform(-0.5, 0.5), edge=0.85)


def _clock(e: Easel) -> None:
    e.star(12, 29, 22).form(GOLD, 3, lift=-0.05, shadow=0.6)
    e.oval(0, 0, 22).form(GOLD, 5)
    e.oval(0, 0, 16.5).form(LINEN, 2, lift=0.12, grain=0.5, rim=0)
    for hour in range(12):
        e.polygon([polar(r, math.tau * hour / 12) for r in (14, 12.5 if hour % 3 else 11)], False).line(OAK.base, 1.3)
    e.path("M-6 -5L0 0L8 -8").line(INK, 2.2)
    rivet(e, 0, 0, 2.2)


def _arch() -> Sprite:
    e = Easel((-100, -200, 100, 75), seed=5)
    for side in (-1, 1):
        with e.at(scale=(side, 1)):
            for row in range(4):
                top = -82 + row * 27
                e.box(INNER, top, OUTER + (row % 2) * 4 - 3, top + 27.5, 4)
                _stone(e, -0.03 * row)
    for i in range(ARCH_STONES):
        a, b = (math.pi * (1 + n / ARCH_STONES) for n in (i, i + 1))
        far = OUTER + (i % 2) * 5
        corners = [(INNER, a), (far, a), (far + 1, (a + b) / 2), (far, b), (INNER, b)]
        e.polygon([polar(*corner, (0, SPRING_LINE)) for corner in corners])
        _stone(e, 0.04)
    for side in (-1, 1):
        with e.at(scale=(side, 1)):
            for top, bottom in [(-94, -80), (23, 41)]:
                e.box(INNER - 4, top, OUTER + 5, bottom, 4)
                _stone(e, 0.06)
    e.box(-89, FLOOR - 11, 89, FLOOR, 3)
    _stone(e)
    e.path(OPENING).line(GOLD.light, 2.5, 0.55)
    e.tint(0, -40, 125, "#ffc864", 0.4)
    e.curve(IVY[:-1], False).line(OAK.shade, 2.4)
    for x, y in [*IVY, (70, -120), (60, -140)]:
        sprig(e, x, y, 7, 9)
    for x, y in [(-74, 8), (-79, -60), (-62, -131), (76, 29), (66, -128)]:
        e.oval(x, y, 3.6).form(SCARF, lift=0.2, rim=0)
        e.oval(x, y, 1.2).flat(CREAM)
    with e.at(0, -162):
        _clock(e)
    return e.sprite()


def _light() -> Sprite:
    """Another morning, seen through the arch."""
    e = Easel((-75, -175, 75, 75), seed=2)
    with e.path(OPENING).clip():
        e.box(-60, -150, 60, 60).fade((0, -150), (0, 20), ["#f5a85e", "#ffd98a", "#fff6d6"])
        for i in range(9):
            ray = math.pi * (1 + (i + 0.5) / 9)
            e.polygon([(0, -5), polar(190, ray - 0.07, (0, -5)), polar(190, ray + 0.07, (0, -5))]).flat(CREAM, 0.25)
        e.oval(0, -8, 20).flat(WHITE)
        e.path("M-60 -8Q-30 -20 0 2Q30 -12 60 -4L60 60L-60 60Z").flat("#fbd08a")
        e.path("M-60 20Q-20 2 20 16Q40 20 60 12L60 60L-60 60Z").flat("#f2b56c")
        e.path("M0 2Q-12 12 2 20Q-22 30 -26 50L26 50Q8 32 14 20Q-4 11 0 2Z").flat(CREAM)
        e.glow(0, -10, 80, WHITE, 0.65)
        for _ in range(9):
            with e.at(e.rng.uniform(-40, 40), e.rng.uniform(-125, -35)):
                e.star(4, e.rng.uniform(2, 5.5), 1).flat(WHITE)
    return e.sprite(0)


def _shutter() -> Sprite:
    """Oak doors with a grille, through which a little of the light still shows."""
    e = Easel((-75, -175, 75, 75), seed=6)
    with e.path(OPENING).clip():
        with e.at(angle=math.pi / 2):
            for i in range(6):
                plank(e, (-86, -54 + 18 * i, FLOOR, -36 + 18 * i), OAK, 0.05 * (i % 2) - 0.04)
        e.path(OPENING).flat(INK, 0.25)
        for i in range(1, 8):
            e.polygon([(0, -84), polar(66, math.pi * (1 + i / 8), (0, -84))], False)
        e.path("M-34 -84A34 34 0 0 1 34 -84").form(IRON, width=6, rim=0)
        e.path("M0 -84L0 50").line(INK, 2.5)
        for y in (-84, -32, 22):
            e.box(-60, y - 6, 60, y + 6).form(IRON, 3, lift=0.12, shadow=0.7)
            for x in (-40, -24, 24, 40):
                rivet(e, x, y)
        cog(e, 0, -32, 19, 10)
    return e.sprite(0)


def _sign() -> Sprite:
    e = Easel(seed=8)
    with e.at(angle=math.pi / 2):
        plank(e, (-52, -6.5, FLOOR, 6.5), WOOD, -0.1)
    with e.at(0, -18, -0.05):
        plank(e, (-38, 0, 40, 23), PINE, -0.02, 0.7)
        plank(e, (-41, -24, 38, 0.5), PINE, 0.04)
        for y, words in [(-12, [(-25, -8), (-2, 24)]), (-1, [(-25, 2), (8, 22)]), (11, [(-25, -12), (-6, 12)])]:
            for start, end in words:
                e.curve([(x, y + 1.5 * (-1) ** i) for i, x in enumerate(range(start, end, 3))], False)
                e.line(OAK.shade, 2.2, 0.9)
        for x, y in [(-34, -17), (32, -17), (-32, 16), (34, 16)]:
            rivet(e, x, y, 2)
    sprig(e, -5, 39, 5, 5)
    sprig(e, 8, 41, 3, 3)
    return e.sprite()


def sprites() -> Sprites:
    return {"exit/arch": _arch(), "exit/light": _light(), "exit/shutter": _shutter(), "sign": _sign()}
