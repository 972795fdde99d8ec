"""Small things that many props are made of."""

import math
import random

from art.sprites.easel import Box, Easel, polar
from art.sprites.palette import BRASS, INK, LEAF, Material


def rivet(e: Easel, x: float, y: float, radius: float = 2.6, material: Material = BRASS) -> None:
    e.oval(x, y, radius).form(material, lift=0.12, edge=0.4, rim=0, shadow=0.5, grain=0)


def plank(e: Easel, box: Box, material: Material, lift: float = 0, shadow: float = 0.5) -> None:
    """A board whose grain runs along x."""
    left, top, right, bottom = box
    e.box(*box, 2.5).form(material, 3, lift=lift, falloff=0.06, grain=1.3, shadow=shadow, edge=0.8, rim=0.2)
    with e.box(*box).clip():
        for _ in range(int((right - left) * (bottom - top) / 330)):
            x, y, half = e.rng.uniform(left, right), e.rng.uniform(top + 3, bottom - 3), e.rng.uniform(8, 22)
            e.tube((x - half, y), (x, y + e.rng.uniform(-1.5, 1.5)), (x + half, y), [0.1, 0.7, 0.1])
            e.flat(material.deep, 0.35)


def cog(e: Easel, x: float, y: float, radius: float, teeth: int, material: Material = BRASS) -> None:
    profile = [(0.78, -0.32), (1, -0.17), (1, 0.17), (0.78, 0.32)]
    rim = [polar(radius * far, math.tau * (i + at) / teeth, (x, y)) for i in range(teeth) for far, at in profile]
    e.polygon(rim).form(material, 2.5, rim=0.2)
    e.oval(x, y, radius * 0.48).line(material.deep, radius * 0.2, 0.55)
    rivet(e, x, y, radius * 0.24, material)


def sprig(e: Easel, x: float, y: float, leaves: int, spread: float, material: Material = LEAF) -> None:
    rng = random.Random(f"{x} {y}")
    for _ in range(leaves):
        place = (x + rng.uniform(-spread, spread), y + rng.uniform(-spread, spread))
        with e.at(*place, rng.uniform(-0.6, 3.7)):
            e.path("M-6 0Q-2 -7 8 0Q-2 7 -6 0Z").form(material, lift=rng.uniform(-0.05, 0.2), rim=0, edge=0.3)


def keyhole(e: Easel) -> None:
    e.oval(0, -4, 5.5).flat(INK)
    e.path("M-2.5 -2L2.5 -2L5 12L-5 12Z").flat(INK)
