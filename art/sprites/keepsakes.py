"""Small things that were the mother's. They are silver and rose, since gold is for shards and keys."""

import math
from collections.abc import Callable

from art.sprites.details import cog, rivet
from art.sprites.easel import Easel, Sprites, polar
from art.sprites.palette import CREAM, INK, PEARL, ROSE, STERLING, WHITE

PIXELS_PER_TILE = 160


def _chased(e: Easel, width: float = 1.1) -> None:
    """Cuts the path into silver."""
    e.line(STERLING.deep, width, 0.6)


def _rose(e: Easel, x: float, y: float, radius: float) -> None:
    """Her mark, which is on everything that she owned."""
    for i in range(5):
        e.oval(*polar(radius * 0.55, math.tau * i / 5 - math.pi / 2, (x, y)), radius * 0.47)
        e.form(ROSE, lift=0.06, rim=0, grain=0, shadow=0.3)
    e.oval(x, y, radius * 0.3).form(PEARL, lift=0.2, rim=0, grain=0)


def _bow(e: Easel, x: float, y: float, size: float = 1) -> None:
    with e.at(x, y, scale=(size, size)):
        for side in (-1, 1):
            with e.at(scale=(side, 1)):
                e.path("M0 0Q5 10 7 22L11 17L17 19Q12 7 2 -1Z").form(ROSE, 3, lift=-0.08, rim=0, grain=0.4)
                e.path("M0 0C8 -14 22 -12 20 -2C19 7 8 6 0 0Z").form(ROSE, 4, lift=0.08, rim=0, grain=0.4)
                e.tube((4, -1), (9, -3), (14, -3), [0.6, 1.6, 0.6]).flat(ROSE.deep, 0.7)
        e.oval(0, 0, 4, 4.6).form(ROSE, lift=0.16, rim=0, grain=0)


def _thimble(e: Easel) -> None:
    body = "M-28 30L-22 -20C-20 -48 20 -48 22 -20L28 30Q0 42 -28 30Z"
    with e.at(angle=0.24):
        e.path(body).form(STERLING, 26, lift=0.08, grain=0.3)
        with e.path(body).clip():
            for row in range(7):
                for column in range(-4, 5):
                    across = math.sin((column + row % 2 / 2) * 0.36)
                    x, y = across * (17 + row * 1.2), -38 + row * 6.4 + 4 * (1 - across**2)
                    e.oval(x + 0.4, y + 0.8, 2 - abs(across), 1.8).flat(WHITE, 0.7)
                    e.oval(x, y, 2 - abs(across), 1.7).flat(STERLING.deep, 0.6)
        e.path("M-26 9Q0 19 26 9L28 29Q0 40 -28 29Z").form(ROSE, 9, lift=-0.16, grain=0.3)
        e.path("M-26 9Q0 19 26 9").form(STERLING, width=3.4, lift=0.2, grain=0, rim=0)
        e.path("M-29 31Q0 43 29 31").form(STERLING, width=7, lift=0.15, grain=0)
        for x in (-21, -14, 14, 21):
            rivet(e, x, 25 - x * x / 110, 2, PEARL)
        _rose(e, 0, 24, 8.5)


def _comb(e: Easel) -> None:
    with e.at(0, 2, -0.3):
        for x in range(-27, 28, 9):
            e.tube((x, -4), (x * 1.02, 16), (x * 0.9, 39 - abs(x) / 6), [3, 2.7, 1.2])
            e.form(STERLING, lift=0.16, grain=0, rim=0.2)
        for i in range(7):
            with e.at(0, 0, (i - 3) * 0.41):
                e.path("M-3 0L-8 -30C-8 -42 8 -42 8 -30L3 0Z").form(STERLING, 4, lift=0.12, grain=0.2, rim=0.2)
                e.path("M0 -14L-4.4 -30C-4.4 -37 4.4 -37 4.4 -30Z").form(ROSE, 3, lift=0.1, grain=0, rim=0)
        e.path("M-35 1Q0 -4 35 1").form(STERLING, width=9, lift=0.15, grain=0)
        for x in (-31, -24, -17, 17, 24, 31):
            rivet(e, x, x * x / 490 - 1.6, 2.6, PEARL)
        _rose(e, 0, -6, 12)


def _lens(e: Easel) -> None:
    with e.at(8, -10, 0.72):
        e.tube((0, 30), (0, 44), (0, 56), [4, 6.5, 7, 5]).form(ROSE, lift=0.02, grain=0.5, angle=1.5)
        rivet(e, 0, 61, 4.6, STERLING)
        e.box(-7, 28, 7, 35, 3).form(STERLING, lift=0.12, grain=0)
    e.oval(8, -10, 28).fade((-10, -34), (24, 16), ["#fff0f6", "#e8b4d8", "#8c74c0"])
    with e.oval(8, -10, 28).clip():
        cog(e, 22, 8, 15, 9, ROSE)
        cog(e, 3, -9, 16, 10, STERLING)
        e.tube((-11, -14), (-4, -27), (11, -31), [0.6, 3, 0.6]).flat(WHITE, 0.9)
    e.oval(8, -10, 29).form(STERLING, width=7.5, lift=0.15, grain=0.2)
    for i in range(24):
        e.oval(*polar(29, math.tau * i / 24, (8, -10)), 0.8).flat(STERLING.deep, 0.6)


def _oilcan(e: Easel) -> None:
    with e.at(-3, 2):
        e.path("M-20 2C-48 -8 -46 28 -26 27").form(STERLING, width=5, lift=0.1, grain=0)
        e.tube((0, -8), (10, -30), (39, -42), [6, 3.6, 2.6, 1.6]).form(STERLING, lift=0.18, grain=0)
        e.path("M42 -36C50 -24 47 -19 42 -19C37 -19 35 -25 42 -36Z").form(PEARL, lift=0.1, grain=0, rim=0)
        e.path("M-31 34C-33 8 -18 -5 0 -5C18 -5 33 8 31 34Z").form(STERLING, 24, lift=0.1, grain=0.3)
        e.path("M-27 11Q0 18 27 11L31 26Q0 34 -31 26Z").form(ROSE, 7, lift=-0.16, grain=0.3)
        e.path("M-27 11Q0 18 27 11").form(STERLING, width=2.4, lift=0.2, grain=0, rim=0)
        e.path("M-32 33Q0 41 32 33").form(STERLING, width=8, lift=0.12, grain=0)
        e.box(-10, -12, 10, -3, 3).form(STERLING, 3, lift=0.15, grain=0)
        _chased(e.path("M-6 -10V-5M-2 -10V-5M2 -10V-5M6 -10V-5"))
        _rose(e, 0, 22, 9.5)


def _locket(e: Easel) -> None:
    """Open, on the boy's likeness."""
    for i in range(17):
        turn = math.pi * (0.62 + 1.76 * i / 16)
        rivet(e, 13 + 19 * math.cos(turn), -33 + 10 * math.sin(turn), 2.3, STERLING)
    with e.at(13, 13, 0.06):
        e.oval(0, -32, 4.6).form(STERLING, width=3, lift=0.15, grain=0)
        e.oval(-39, 1, 18, 28).form(STERLING, 6, lift=0.06, grain=0.2)
        e.oval(-39, 1, 12.5, 22).form(ROSE, 4, lift=-0.3, grain=0.4, rim=0)
        _rose(e, -39, 1, 9)
        e.oval(0, 0, 23, 28).fade((0, -26), (0, 26), [ROSE.light, ROSE.base])
        with e.oval(0, 0, 22, 27).clip():
            e.path("M-16 28Q-15 12 -5 10L-5 5C-13 2 -14 -6 -11 -11L-15 -14L-8 -15L-8 -20L-2 -17L3 -21L5 -16L12 -15")
            e.path("M-16 28L-5 5L-11 -11L5 -16L12 -15L9 -10Q11 -6 10 -4L13 0L10 1Q10 8 4 7L4 11Q14 14 14 28Z")
            e.flat(ROSE.deep)
            e.path("M-6 10Q0 13 5 11M-6 10L-14 13").line(CREAM, 3)
        e.oval(0, 0, 23, 28).form(STERLING, width=6.5, lift=0.16, grain=0.2)
        e.box(-27, -6, -21, 8, 2.5).form(STERLING, lift=0.1, grain=0)


def _compass(e: Easel) -> None:
    e.oval(0, -39, 8, 6.5).form(STERLING, width=3.6, lift=0.15, grain=0)
    e.box(-6, -35, 6, -26, 2).form(ROSE, 3, lift=0.05, grain=0)
    with e.at(0, 8):
        e.oval(0, 0, 33).form(PEARL, 3, lift=0.2, grain=0.3, rim=0)
        for i in range(32):
            e.polygon([polar(out, math.tau * i / 32) for out in (24 if i % 4 else 21, 28)], False).line(INK, 0.8, 0.7)
        with e.at(angle=math.pi / 4):
            e.star(4, 15, 4.5).flat(STERLING.base)
        e.star(4, 22, 5.5).flat(STERLING.shade)
        with e.at(angle=0.6):
            e.path("M-6 0L0 26L6 0Z").form(STERLING, 3, lift=-0.3, grain=0, rim=0)
            e.path("M-6 0L0 -27L6 0Z").form(ROSE, 3, lift=-0.08, grain=0, rim=0)
        rivet(e, 0, 0, 3.6, STERLING)
        e.oval(0, 0, 33).form(STERLING, width=8, lift=0.12, grain=0.2, shadow=0.6)
        for i in range(8):
            rivet(e, *polar(33, math.tau * i / 8), 2.3, ROSE)


def _glove(e: Easel) -> None:
    with e.at(2, 1, 0.28):
        e.path("M-15 18L15 18L21 39Q0 47 -21 39Z").form(PEARL, 6, lift=0.1, grain=0.4)
        for x in range(-18, 19, 6):
            e.oval(x, 43 - x * x / 110, 4).form(PEARL, lift=0.2, grain=0, rim=0, shadow=0.2)
            e.oval(x, 43 - x * x / 110, 1.1).flat(ROSE.shade)
            e.polygon([(x * 0.75, 26), (x * 0.95, 37)], False).line(PEARL.shade, 1)
        for root, tip in [(14, (23, -29)), (5, (9, -41)), (-4.5, (-4, -45)), (-13, (-17, -39))]:
            e.tube((root, -4), ((root + tip[0]) / 2, tip[1] / 2 - 2), tip, [5.2, 5, 4.1])
        e.tube((-9, 12), (-23, 2), (-32, -11), [8, 5.6, 4.4])
        e.path("M-18 -10L19 -8Q20 10 13 23L-13 23Q-20 8 -18 -10Z").form(ROSE, 9, lift=0.08, grain=0.6, angle=1.5)
        e.path("M-9 -11L-11 -27M0.4 -11L2 -29M10 -9L14 -22").line(ROSE.deep, 1, 0.6)
        e.path("M-8 -4L-6 11M0 -5V12M8 -4L6 11").line(PEARL.light, 1.2, 0.8)
        e.path("M-14 21Q0 25 14 21").form(STERLING, width=6, lift=0.15, grain=0)
        _rose(e, 0, 23, 7)


def _winder(e: Easel) -> None:
    """Two wings and a square socket, where a door's key has a bow and teeth."""
    with e.at(0, 0, -0.28):
        e.box(-5.5, -14, 5.5, 30, 3).form(STERLING, lift=0.14, grain=0)
        e.box(-9, 26, 9, 44, 3).form(STERLING, 6, lift=0.12, grain=0)
        e.box(-4, 35, 4, 43, 0.5).flat(STERLING.deep)
        for side in (-1, 1):
            with e.at(scale=(side, 1)):
                e.path("M0 -26C14 -46 43 -44 43 -21C43 0 14 2 0 -12Z").form(STERLING, 5, lift=0.14, grain=0.2)
                e.path("M9 -22C18 -38 37 -37 37 -21C37 -6 18 -5 9 -17Z").form(ROSE, 4, grain=0.2, rim=0)
                e.path("M10 -20Q20 -22 28 -30M10 -19H33M10 -18Q20 -17 27 -12").line(PEARL.light, 1.2, 0.85)
        e.oval(0, -19, 10.5).form(STERLING, lift=0.15, grain=0)
        _rose(e, 0, -19, 8)
        _bow(e, 0, 9, 0.75)


KEEPSAKES: dict[str, Callable[[Easel], None]] = {
    "thimble": _thimble,
    "comb": _comb,
    "lens": _lens,
    "oilcan": _oilcan,
    "locket": _locket,
    "compass": _compass,
    "glove": _glove,
    "winder": _winder,
}


def sprites() -> Sprites:
    found: Sprites = {}
    for name, draw in KEEPSAKES.items():
        e = Easel((-60, -60, 60, 60), pixels_per_tile=PIXELS_PER_TILE)
        draw(e)
        found[f"keepsake/{name}"] = e.sprite(1.7)
    return found
