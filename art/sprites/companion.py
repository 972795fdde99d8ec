"""The second hero: a round felt hat, a short cape over a flared coat, and a copper braid.

She is pale where the first is dark and dark where he is pale, so that the two differ in grey as well.
"""

from typing import TypeAlias

from art.paint import Point, lerp
from art.sprites.easel import Easel, bend
from art.sprites.hero_head import Eyes, Lock, Mouth, add_locks, ear, face, strands
from art.sprites.hero_rig import Costume
from art.sprites.palette import BERRY, BRASS, COPPER, FELT, GOLD, INK, LEAF, OAK, PEARL, STOCKING

Hem: TypeAlias = tuple[Point, Point, Point]
"""One end, the middle and the other end."""

HAIR = "M-9 20C-14 26 -22 24 -25 15C-32 2 -28 -22 0 -24C16 -24 27 -17 26 -8C16 -15 2 -15 -6 -8C-9 0 -11 10 -9 20Z"
FRINGE: list[Lock] = [
    ((14, -18), (24, -11), (28, 1), 4.4),
    ((15, -19), (16, -12), (12, -5), 5),
    ((11, -19), (5, -11), (-4, -5), 5.5),
    ((0, -17), (-7, -4), (-6, 13), 4.4),
]
SWEPT_BACK: list[Lock] = [((-17, -12), (-24, 4), (-19, 23), 0), ((-10, -12), (-19, 3), (-15, 24), 0)]
CROWN = "M-25 0C-26 -14 -14 -18.5 0 -18.5C14 -18.5 25 -14 24 0Q0 5 -25 0Z"
PLAITS = 8


def _blossom(e: Easel, x: float, y: float) -> None:
    """Apple blossom, from the orchard."""
    with e.at(x, y):
        e.path("M0 0Q-5 -9 -13 -6Q-9 2 0 0Z").form(LEAF, lift=0.1, rim=0)
        for petal in [(0, -3.4), (3.2, -1), (2, 2.8), (-2, 2.8), (-3.2, -1)]:
            e.oval(*petal, 2.5)
        e.form(PEARL, 2, lift=0.2, rim=0, edge=0.35, grain=0)
        e.oval(0, 0, 1.5).flat(GOLD.shade)


def _hat(e: Easel, flap: float, blossom: float) -> None:
    """Drawn from the middle of the brim, whose edge rises by `flap`."""
    y = 3 - flap
    e.path(f"M-40 {y}C-36 -6 36 -6 40 {y}C38 {y + 5} 20 6.5 0 6.5C-20 6.5 -38 {y + 5} -40 {y}Z")
    e.form(FELT, 4, lift=0.06, shadow=0.5, rim=0.2)
    e.path(CROWN).form(FELT, 12, lift=0.1, rim=0.25, shadow=0.3)
    with e.path(CROWN).clip():
        e.path("M-28 -7.5Q0 -1.5 28 -7.5L28 6L-28 6Z").form(BERRY, 3, lift=-0.06, rim=0, shadow=0.2)
    _blossom(e, blossom, -4)


def _head(e: Easel, eyes: Eyes, mouth: Mouth, wind: Point) -> None:
    face(e, eyes, mouth, COPPER.base)
    if eyes == "open":
        e.path("M5.5 -2.6Q2 -3.8 -1.6 -1.6M18 -2.6Q21 -3.6 23.4 -1.8").line(INK, 1.3)
    add_locks(e.path(HAIR), FRINGE, (wind[0] * 0.4, wind[1] * 0.4))
    e.form(COPPER, 9, lift=0.03, angle=1.2, shadow=0.22, grain=1.2, edge=0.2, rim=0.2)
    strands(e, COPPER, SWEPT_BACK + FRINGE)
    ear(e)
    with e.at(-2, -17 + min(wind[1], 0) * 0.3, -0.13 + wind[0] * 0.012):
        _hat(e, -0.7 * wind[1], -12)


def _head_from_behind(e: Easel, sway: float) -> None:
    e.path("M-24 -14L24 -14C30 6 18 20 2 27L-8 27C-20 20 -30 6 -24 -14Z")
    e.form(COPPER, lift=0.1, angle=1.5, grain=1.2, rim=0.2)
    for x in (-20, -12, -4, 5, 13, 21):
        e.tube((x, -10), (x * 0.85 - 1, 9), (x * 0.15 - 3, 25), [0.3, 0.8, 0.2]).flat(COPPER.deep, 0.45)
        e.tube((x + 3, -6), (x * 0.85 + 2, 6), (x * 0.5, 17), [0.1, 0.9, 0.1]).flat(COPPER.light, 0.5)
    with e.at(0, -14, 0.015 * sway):
        _hat(e, 0, -17)


def _cloth(e: Easel, top: str, hem: Hem, lift: float, folds: int) -> None:
    """A bell of felt with a stitched border. `top` runs from the hem's last point round to its first."""
    (x0, y0), (x1, y1), (x2, y2) = hem
    edge = f"M{x0} {y0}Q{2 * x1 - (x0 + x2) / 2} {2 * y1 - (y0 + y2) / 2} {x2} {y2}"
    shape = f"{edge}{top} {x0} {y0}Z"
    e.path(shape).form(FELT, 12, lift=lift, falloff=0.05, angle=1.5, grain=1.1, rim=0.25, shadow=0.5)
    with e.path(shape).clip():
        for fold in range(folds):
            x, y = bend(*hem, (fold + 0.7) / (folds + 0.4))
            e.tube((x * 0.6, y - 17), (x * 0.82, y - 9), (x, y), [0.1, 0.9, 1.7]).flat(FELT.deep, 0.28)
        e.path(edge).line(BERRY.base, 7.6)
        e.path(edge).line(BERRY.shade, 2.4)
        for stitch in range(9):
            x, y = bend(*hem, (stitch + 0.5) / 9)
            e.oval(x, y - 6, 0.85).flat(BERRY.base, 0.85)


def _coat(e: Easel, flare: Point) -> None:
    dx, dy = flare
    hem = (-29 + dx, 13 + dy), (-2 + dx * 0.5, 19 + dy * 0.45), (27 + dx * 0.15, 13 + dy * 0.35)
    _cloth(e, f"Q21 -1 14 -16Q14 -32 8 -39L-9 -38Q-14 -28 -13 -16Q{-22 + dx * 0.4} {dy * 0.3 - 2}", hem, 0.08, 4)
    for x, y in [(10.5, -13), (13, -4)]:
        e.oval(x, y, 2.1).form(BERRY, lift=0.15, edge=0.2, rim=0, shadow=0.3)


def _cape(e: Easel, flare: Point) -> None:
    dx, dy = flare
    hem = (-28 + dx * 0.7, -18 + dy * 0.8), (-5 + dx * 0.3, -16 + dy * 0.35), (20, -25 + dy * 0.15)
    _cloth(e, f"Q17 -37 8 -41L-9 -41Q{-21 + dx * 0.3} {-36 + dy * 0.2}", hem, 0.13, 3)


def _coat_from_behind(e: Easel, sway: float) -> None:
    hem = (sway - 28, 13), (sway / 2, 19), (sway + 28, 13)
    _cloth(e, "Q21 -2 14 -16L10 -39L-10 -39L-14 -16Q-21 -2", hem, 0.08, 5)
    hem = (sway / 2 - 25, -20), (0, -13), (sway / 2 + 25, -20)
    _cloth(e, "Q21 -37 10 -41L-10 -41Q-21 -37", hem, 0.13, 4)


def _bow(e: Easel) -> None:
    e.path("M0 0Q-4 -6 -7.5 -4.5Q-9 0 -7.5 4.5Q-4 6 0 0ZM0 0Q4 -6 7.5 -4.5Q9 0 7.5 4.5Q4 6 0 0Z")
    e.form(BERRY, lift=0.14, rim=0, shadow=0.3, edge=0.4)
    e.oval(0, 0, 2.4).form(BERRY, lift=0.25, rim=0, shadow=0.3)


def _collar(e: Easel) -> None:
    e.tube((-9, 0), (1, 3.4), (12, 2), [2.6, 2.8, 2.4]).form(BERRY, lift=0.1, rim=0.1, shadow=0.3)
    with e.at(9, 5, -0.15, (0.8, 0.8)):
        _bow(e)
        e.oval(0, 0, 2.6).form(BRASS, lift=0.2, rim=0, edge=0.3)


def _knot(e: Easel) -> None:
    with e.at(-3, -34):
        _bow(e)


def _braid(e: Easel) -> None:
    e.path("M56 -2Q65 -9 73 0Q65 9 56 2Z").form(COPPER, lift=0.14, rim=0, edge=0.3)
    for plait in reversed(range(-1, PLAITS)):
        size = lerp(1, 0.72, plait / PLAITS)
        for side, along in [(1, 3.5), (-1, 0)]:
            e.oval(plait * 7 + along + 1, side * 3 * size, 7 * size, 4 * size, -0.6 * side)
            e.form(COPPER, lift=0.12, falloff=0, rim=0, edge=0.55, shadow=0.15, grain=0.6)
    with e.at(57, 0, 1.57, (1.05, 1.05)):
        _bow(e)


COSTUME = Costume(
    sleeves=FELT,
    cuffs=FELT,
    hands=BERRY,
    legs=STOCKING,
    boots=OAK,
    head=_head,
    head_from_behind=_head_from_behind,
    coat=_coat,
    coat_from_behind=_coat_from_behind,
    collar=_collar,
    knot=_knot,
    streamer=_braid,
    cape=_cape,
)
