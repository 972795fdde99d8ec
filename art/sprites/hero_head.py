"""The first hero's head, drawn about its own centre, and the features that the second shares."""

from typing import Literal, TypeAlias

from art.paint import Point, lerp
from art.sprites.easel import Easel
from art.sprites.palette import BLUSH, COAT, HAIR, INK, SKIN, WHITE, Material

Eyes: TypeAlias = Literal["open", "half", "shut", "wide", "keen", "wince"]
Mouth: TypeAlias = Literal["smile", "grin", "round", "set"]
Lock: TypeAlias = tuple[Point, Point, Point, float]
"""Root, middle, tip and thickness."""

FACE = "M-21 -6C-21 -20 -10 -24 2 -24C16 -24 24.5 -15 24.5 -3C24.5 1 26 4 26 8C25.5 17 16 22 5 22C-10 22 -21 12 -21 -6Z"
CAP = "M-12 9C-24 10 -28 -2 -26 -11C-23 -25 -10 -30 2 -30C16 -30 26 -22 26 -12C16 -17 2 -16 -6 -8C-8 -2 -9 4 -12 9Z"
BACK_LOCKS: list[Lock] = [
    ((-18, 0), (-20, 11), (-27, 16), 6),
    ((-14, -8), (-24, 3), (-33, 5), 8),
    ((-10, -18), (-24, -13), (-35, -14), 8),
    ((-2, -22), (-16, -25), (-28, -29), 6.5),
    ((0, -26), (-2, -34), (-13, -37), 4.2),
    ((2, -26), (5, -32), (11, -34), 2.6),
]
FRINGE: list[Lock] = [
    ((10, -23), (22, -18), (29, -8), 5.5),
    ((5, -23), (16, -17), (20, -7), 6),
    ((-1, -22), (7, -16), (11, -5), 6),
    ((-6, -20), (-3, -12), (-3, -4), 5.5),
    ((-11, -14), (-9, -3), (-7, 7), 4.5),
]
LIPS = "#8e3a3c"


def add_locks(e: Easel, locks: list[Lock], wind: Point) -> None:
    for root, (mx, my), (tx, ty), thickness in locks:
        middle, tip = (mx + wind[0] * 0.35, my + wind[1] * 0.35), (tx + wind[0], ty + wind[1])
        e.tube(root, middle, tip, [thickness, thickness, thickness * 0.66, 0.5])


def strands(e: Easel, hair: Material, locks: list[Lock]) -> None:
    """A dark parting under each lock and a gleam along it."""
    for root, middle, tip, _ in locks:
        end = (lerp(middle[0], tip[0], 0.35), lerp(middle[1], tip[1], 0.35))
        with e.at(0, 3):
            e.tube(root, middle, end, [0.1, 0.6, 0.8, 0.1]).flat(hair.deep, 0.4)
        with e.at(0, -1.5):
            e.tube(root, middle, end, [0.1, 1.2, 0.7, 0.1]).flat(hair.light, 0.65 if middle[1] < -10 else 0.3)


def _eye(e: Easel, eyes: Eyes, inward: int, iris: str) -> None:
    if eyes == "shut":
        e.path("M-4 1.5Q0 5.5 4 1.5").line(INK, 1.9)
    elif eyes == "wince":
        e.polygon([(-3.5 * inward, -3.5), (3 * inward, 0.5), (-3.5 * inward, 3.5)], False).line(INK, 2.1)
    elif eyes == "wide":
        e.oval(0, 0, 5, 6.4).flat(WHITE)
        e.oval(0, 0, 5, 6.4).line(HAIR.shade, 0.9)
        e.oval(0.9, 0.8, 3, 4.2).flat(INK)
        e.oval(1.7, -0.8, 1.1).flat(WHITE)
    else:
        lid, slant = {"open": (-7, 0), "half": (0, 0), "keen": (-3.6, 1.8 * inward)}[eyes]
        with e.polygon([(-6, lid - slant), (6, lid + slant), (6, 8), (-6, 8)]).clip():
            e.oval(0.3, 0, 3.7, 5.5).fade((0, 0), (0, 8), [INK, iris])
            e.oval(1.5, -2, 1.4, 1.6).flat(WHITE)
        if eyes != "open":
            e.polygon([(-4.8, lid - slant * 0.8), (4.4, lid + slant * 0.8)], False).line(INK, 1.6)


def _mouth(e: Easel, mouth: Mouth) -> None:
    if mouth == "smile":
        e.path("M8 14Q12 17 16 14.2").line(LIPS, 1.4)
    elif mouth == "set":
        e.path("M9 15.6Q12.5 14.4 16 15.2").line(LIPS, 1.5)
    elif mouth == "round":
        e.oval(12.5, 15.6, 2.5, 3).flat(LIPS)
    else:
        e.path("M7.5 13Q12 14.5 17 13Q16 19 12 19Q8.5 18.5 7.5 13Z").flat(LIPS)
        e.oval(11.8, 17.6, 2.3, 1.2).flat(BLUSH)


def face(e: Easel, eyes: Eyes, mouth: Mouth, iris: str) -> None:
    e.path(FACE).form(SKIN, 13, lift=0.08, falloff=0.02, grain=0.35, rim=0, edge=0.7)
    e.tint(-1, 11, 9, BLUSH, 0.6)
    e.tint(22.5, 10, 5.5, BLUSH, 0.55)
    for x, narrow, inward in [(4, 1.0, 1), (19, 0.8, -1)]:
        with e.at(x, 2.5, scale=(narrow, 1)):
            _eye(e, eyes, inward, iris)
    e.path("M13.5 7.5Q15.8 9.3 13.2 10.4").line(SKIN.deep, 1.1, 0.8)
    for freckle in [(-1.5, 10.5), (2, 12), (-3, 13.2), (21, 10.5), (23, 12)]:
        e.oval(*freckle, 0.6).flat(SKIN.deep, 0.55)
    _mouth(e, mouth)


def ear(e: Easel) -> None:
    e.oval(-13.5, 6, 4.4, 5.4, -0.2).form(SKIN, grain=0.3, rim=0, shadow=0.25, lift=0.05)
    e.path("M-12.5 4Q-15.5 4.5 -13.5 8.5").line(SKIN.deep, 1.1, 0.7)


def head(e: Easel, eyes: Eyes, mouth: Mouth, wind: Point) -> None:
    """Three-quarter view. `wind` moves the tips of the hair."""
    face(e, eyes, mouth, COAT.base)
    add_locks(e.path(CAP), FRINGE, (wind[0] * 0.4, wind[1] * 0.5))
    add_locks(e, BACK_LOCKS, wind)
    e.form(HAIR, 12, lift=0.03, angle=0.8, shadow=0.22, grain=1.2, edge=0, rim=0.22)
    strands(e, HAIR, BACK_LOCKS[:4] + FRINGE)
    ear(e)


def head_from_behind(e: Easel, sway: float) -> None:
    e.oval(-24, 5, 4.4, 5.6).oval(24, 5, 4.4, 5.6).oval(0, 8, 20, 13).form(SKIN, grain=0.3, rim=0)
    nape: list[Lock] = [((x * 0.7, -8), (x, 6), (x * 0.95, 19 - abs(x) * 0.2), 7) for x in (-18, -9, 0, 9, 18)]
    sides: list[Lock] = [((s * 10, y - 9), (s * 22, y - 2), (s * 31, y + 1), 7) for s in (-1, 1) for y in (-14, -3)]
    add_locks(e.oval(0, -8, 25, 22), nape + sides + BACK_LOCKS[-2:], (sway, 0))
    e.form(HAIR, lift=0.08, angle=1.5, grain=1.2, rim=0.22)
    strands(e, HAIR, [((x * 0.2, -24), (x * 0.75, -14), (x * 1.3, 8), 0) for x in (-22, -12, -3, 6, 14, 23)] + nape)
