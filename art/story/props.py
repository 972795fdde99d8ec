"""Furniture and crockery, at the people's scale."""

from art.sprites.easel import Easel
from art.sprites.palette import COAT, GOLD, LINEN, OAK, WOOD


def chair(e: Easel, x: float, facing: int) -> None:
    with e.at(x, 0, 0, (facing, 1)):
        e.path("M-21 0Q-15 -40 -19 -70Q-21 -90 -26 -106M18 0L16 -42M-18 -18L17 -18").form(OAK, width=4, rim=0, lift=0.1)
        e.path("M-13 -44Q-11 -72 -22 -98").form(OAK, width=2, rim=0, lift=0.1)
        e.box(-21, -45, 21, -40).oval(-26, -107, 3.4).form(OAK, rim=0, lift=0.2)


def table(e: Easel, left: float, right: float) -> None:
    """Its top is 76 high."""
    for x, splay in [(left + 10, -4), (right - 10, 4)]:
        e.tube((x, -72), (x, -36), (x + splay, 0), [3.4, 3, 1.8]).form(WOOD, rim=0, lift=-0.1)
    e.box(left, -76, right, -70).form(WOOD, rim=0)


def cup(e: Easel, x: float, y: float, mended: bool = False) -> None:
    with e.at(x, y):
        e.oval(7, -6, 3, 2.8).line(LINEN.base, 1.4)
        e.path("M-6.5 -11L6.5 -11Q6.5 -1 2.5 0L-2.5 0Q-6.5 -1 -6.5 -11Z").form(
            LINEN, lift=0.25, rim=0, edge=0.2, shadow=0
        )
        e.path("M-6 -8.6L6 -8.6").line(COAT.base, 1.3)
        if mended:
            e.path("M-1 -11L1.4 -7.4L-1 -4.4L1.4 -0.6").line(GOLD.shade, 1)


def teapot(e: Easel, x: float, y: float) -> None:
    with e.at(x, y):
        e.oval(-11, -10, 5, 5.6).line(COAT.shade, 2)
        e.tube((8, -6), (14, -10), (17, -17), [2.8, 1.8, 1.2]).oval(0, -9, 11, 9.4).oval(0, -20, 2)
        e.form(COAT, lift=0.12, rim=0, edge=0.3, shadow=0)
        e.path("M-7 -16Q0 -13.6 7 -16").line(LINEN.light, 1)


def basket(e: Easel, x: float) -> None:
    with e.at(x, 0):
        e.path("M-17 -20C-17 -50 17 -50 17 -20").form(WOOD, width=2.4, rim=0)
        for dx, dy in [(-11, -21), (10, -21), (-1, -25), (0, -18)]:
            e.oval(dx, dy, 5.6).fade((dx - 4, dy + 4), (dx + 4, dy - 4), ["#8c1c28", "#f05838"])
        e.path("M-20 -20L20 -20L15 0L-15 0Z").form(WOOD, 4, grain=2, rim=0)
        for y in (-15, -10, -5):
            e.path(f"M-17 {y}L17 {y}").line(WOOD.deep, 0.7, 0.5)
