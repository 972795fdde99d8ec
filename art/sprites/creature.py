"""What creatures share: the pale mask, and fur."""

import math
from typing import Literal, TypeAlias

from art.paint import Point
from art.sprites.easel import Easel, polar
from art.sprites.palette import BONE, INK, SCARF, Material

Look: TypeAlias = Literal["open", "calm", "fierce", "dazed", "dead"]

MASK = "M1 -17C6 -24 19 -22 20 -6C21 8 12 18 4 22C-6 19 -20 10 -20 -6C-20 -22 -5 -25 1 -17Z"
EYE_LIGHT = "#ffd75e"
FINE = 160
"""Pixels to a tile, for what a level may draw several times its size."""


def eye(e: Easel, look: Look, glance: float = 1) -> None:
    """A hole in a mask, with a painted tear under it. Its inner corner is to the right."""
    if look == "dead":
        e.path("M-4.5 -4.5L4.5 4.5M4.5 -4.5L-4.5 4.5").line(INK, 3)
    elif look == "dazed":
        e.curve([polar(6.4 - 0.48 * i, 0.9 * i) for i in range(13)], False).line(INK, 1.7)
    elif look == "calm":
        e.path("M-6.5 -2L6 -0.5Q6 6 0 6Q-7 6 -6.5 -2Z").flat(INK)
        e.oval(glance, 2, 2.3, 1.8).flat(EYE_LIGHT)
    else:
        e.path("M-6 -6.5Q1 -6 6 -1.5Q6 6 0 6Q-8 6 -6 -6.5Z").flat(INK)
        if look == "fierce":
            e.path("M-4.4 -4L4.4 -0.4Q4 4.4 0 4.4Q-5.4 4.4 -4.4 -4Z").flat(SCARF.base)
            e.path("M-8 -8.5L7.5 -2").line(INK, 2.4)
        e.oval(glance, 1.2, 2.2, 2.7).flat(EYE_LIGHT)
    e.tube((-2, 8), (-1, 11), (1.5, 14), [1.6, 1.2, 0.3]).flat(SCARF.shade, 0.85)


def mask(e: Easel, dead: bool = False) -> None:
    e.path(MASK).form(BONE, 11, lift=0.06, grain=0.6, shadow=0.6, rim=0)
    for x, narrow, inward in [(-7, 1.0, 1), (11, 0.85, -1)]:
        with e.at(x, -3, scale=(narrow * inward, 1)):
            eye(e, "dead" if dead else "open", inward)
    e.path("M0 7Q3.5 5 7 7Q6 13 3.8 15Q1 12 0 7Z").flat(BONE.deep)
    e.path("M1.5 -15L4 -11L1.8 -7L-1 -11Z").flat(SCARF.shade, 0.85)
    if dead:
        e.path("M-3 -19L0 -13L-1 -10L3 -4").line(INK, 1.1)


def pelt(e: Easel, material: Material, centre: Point, radii: Point, hairs: int) -> None:
    """Short strokes that sweep backwards, pale on top and dark beneath."""
    for _ in range(hairs):
        turn, far = e.rng.uniform(0, math.tau), math.sqrt(e.rng.random())
        x, y = centre[0] + radii[0] * far * math.cos(turn), centre[1] + radii[1] * far * math.sin(turn)
        e.tube((x + 3, y - 1.5), (x, y - 0.8), (x - 4, y + 2), [0.3, 1, 0.2])
        e.flat(material.light if math.sin(turn) * far < e.rng.uniform(-0.5, 0.4) else material.shade, 0.5)
