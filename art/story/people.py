"""The mother and her son as the memories show them: in profile, facing right, and posed by their hands and feet.

The mother stands about 200 high, on the origin. Their clothes are those of `art.sprites.figures`.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import cairo
import numpy as np

from art.paint import Paint, Point, clamp, gradient, lerp, saved
from art.sprites.easel import Easel
from art.sprites.palette import (
    BLUSH,
    COAT,
    GINGER,
    GOLD,
    HAIR,
    INK,
    LEATHER,
    LINEN,
    PLUM,
    SCARF,
    SILVER,
    SKIN,
    TROUSERS,
    Material,
)
from art.themes.pen import Pen, polar

STAGE = (-150, -290, 190, 20)
HER_FACE = (
    "M-9 -9C-4 -16 8 -15 10.5 -6Q11.3 -3 10.8 -1.2L13.6 3.6Q13.8 5 11.6 5.5L11.9 7.6L10.8 8.6L11.2 9.8"
    "Q10 11 10.2 12.4Q9.6 15.2 5.5 14.6Q-2 13 -5 7Z"
)
HIS_FACE = (
    "M-11 -6C-8 -16 9 -16 11.6 -5Q12.2 -1 11.6 1L14 4.4Q13.8 6 12 6.3Q12.4 9 10.8 10Q10 14 4 14C-4 14 -12 8 -11 -6Z"
)
HIS_HAIR = (
    "M15 -4Q15 -11 11 -14L15 -16Q9 -19 4 -17Q5 -21 9 -22Q2 -23 0 -18Q-3 -22 -9 -21L-6 -17Q-13 -17 -19 -11L-14 -10"
    "Q-18 -6 -19 0L-15 -1Q-16 4 -15 8L-12 6L-8 11Q-7 3 -3 0L0 2Q1 -3 3 -6L6 -3L8 -7Z"
)


@dataclass(frozen=True)
class Light:
    """How a scene lights whoever is in it: from behind, so that they are nearly silhouettes."""

    shade: Paint
    depth: float
    rim: Paint
    towards: Point


@contextmanager
def posing(pen: Pen, at: Point, scale: float, light: Light, facing: int = 1) -> Iterator[Easel]:
    """An easel whose picture is then stood in the scene and lit."""
    pixels = round(100 * scale * pen.zoom)
    easel = Easel(STAGE, pixels_per_tile=pixels)
    yield easel
    sprite = easel.sprite(outline=0)
    data = np.array(sprite.image.convert("RGBa"))[..., [2, 1, 0, 3]].copy(order="C")
    surface = cairo.ImageSurface.create_for_data(data.data, cairo.FORMAT_ARGB32, *sprite.image.size)
    with pen.plane():
        with saved(pen.ctx, at, 0, (facing / pen.zoom, 1 / pen.zoom)):
            pen.ctx.set_source_surface(surface, -sprite.pivot[0], -sprite.pivot[1])
            pen.ctx.paint()
        with pen.atop():
            depths = [light.depth * 0.85, min(1, light.depth * 1.45)]
            pen.wash(gradient((0, at[1] - 190 * scale), (0, at[1]), [light.shade] * 2, depths))
        pen.rim(light.towards[0] * 6, light.towards[1] * 6, light.rim, 0.2, 4)
        pen.rim(light.towards[0] * 1.7, light.towards[1] * 1.7, light.rim, 0.85, 0.6)


def _joint(root: Point, tip: Point, length: float, bend: int) -> Point:
    """The elbow or knee of a limb of two equal bones."""
    turn = math.atan2(tip[1] - root[1], tip[0] - root[0])
    return polar(
        *root, max(length, math.dist(root, tip)) / 2, turn + bend * math.acos(clamp(math.dist(root, tip) / length))
    )


def _limb(e: Easel, points: tuple[Point, Point, Point], radii: tuple[float, float, float]) -> Easel:
    for i in (0, 1):
        a, b = points[i : i + 2]
        e.tube(a, (lerp(a[0], b[0], 0.5), lerp(a[1], b[1], 0.5)), b, radii[i : i + 2])
    return e


def arm(e: Easel, shoulder: Point, hand: Point, length: float, cloth: Material, lift: float = 0) -> None:
    elbow, girth = _joint(shoulder, hand, length, 1), 2.3 + length * 0.052
    turn = math.atan2(hand[1] - elbow[1], hand[0] - elbow[0])
    with e.at(*hand, turn, (girth / 5.4, girth / 5.4)):
        e.path("M-6 -2.2Q-2 -3 0 -5Q2 -5.6 1.4 -2.8Q6 -3 7.4 -0.6Q6 3 0 3.2L-6 2.2Z")
        e.form(SKIN, lift=lift, grain=0.3, rim=0, edge=0.3, shadow=0.2)
    wrist = polar(*hand, -girth * 0.9, turn)
    _limb(e, (shoulder, elbow, wrist), (girth, girth * 0.8, girth * 0.56)).form(cloth, lift=lift, rim=0, edge=0.3)
    with e.at(*wrist, turn):
        e.box(-2.2, -girth * 0.62, 1.4, girth * 0.62, 1).form(LINEN, lift=lift, rim=0, edge=0.2, shadow=0)


def _her_head(e: Easel) -> None:
    e.path("M-27 -21L-6 -9").line(GOLD.base, 1.2)
    e.oval(-14, -13, 7.6, 8.2, 0.5).form(HAIR, lift=0.08, grain=1.5, rim=0)
    e.path(HER_FACE).form(SKIN, 5, lift=0.02, falloff=0.02, grain=0.25, rim=0, edge=0.2, shadow=0.25)
    e.tint(4.5, 6, 5.5, BLUSH, 0.55)
    e.path("M5 0.4Q7 2.2 9 0.8").line(INK, 0.8)
    e.path("M7.6 7.9Q9 9 10.7 8.6").line("#a04048", 0.7)
    e.oval(8.4, 0.8, 3, 3.6).path("M5.4 0.2L-2 -0.6").line(GOLD.shade, 0.6)
    e.path("M11.4 -6.5C11 -19 -8 -21 -13 -9C-17 0 -12 9 -6 10Q-3 6 -2 1Q6 -1 8.4 -8.6Z")
    e.form(HAIR, 7, lift=0.06, angle=-0.6, grain=1.4, rim=0, shadow=0.2)
    e.tube((8, -12), (-1, -7), (-11, -5), [0.2, 1, 0.2]).flat(SILVER.base, 0.8)
    e.tube((-9, 7), (-12, 12), (-17, 13), [0.8, 0.6, 0.1]).flat(HAIR.base)
    e.oval(-2.6, 3, 1.9, 2.7).flat(SKIN.shade)
    e.oval(-2.6, 6.8, 1.1).flat(GOLD.base)


def _his_head(e: Easel) -> None:
    e.path(HIS_FACE).form(SKIN, 6, lift=0.02, falloff=0.02, grain=0.25, rim=0, edge=0.2, shadow=0.25)
    e.tint(4, 6.5, 6, BLUSH, 0.6)
    e.oval(7.6, 1.2, 1.1, 1.7).flat(INK)
    e.path("M7.4 8.2Q9 9.8 11.2 9.2").line("#a04048", 0.7)
    e.path(HIS_HAIR).form(HAIR, 6, lift=0.12, angle=-0.6, grain=1.4, rim=0, shadow=0.2)
    e.oval(-3.4, 4, 2.2, 2.9).flat(SKIN.shade)


def _standing_skirt(e: Easel, wind: float) -> None:
    for x in (16.0, -8):
        e.path(f"M{x - 6} -12L{x + 2} -12Q{x + 3} -5 {x + 11} -3L{x + 11} 0L{x - 6} 0Z").form(LEATHER, lift=-0.2, rim=0)
    back, front = -36 - wind, 28 - wind * 0.25
    hem = f"Q16 -3 4 -6Q-8 -2 {-18 - wind / 2} -7Q{back + 8} {-5 - wind / 5} {back} {-10 - wind / 3}"
    e.path(f"M-9 -114L9 -114C20 -92 22 -50 {front} -8{hem}C{-26 - wind / 4} -46 -27 -92 -9 -114Z")
    e.form(PLUM, angle=1.5, grain=1.3, rim=0, edge=0.3)
    for top, x in [(-6, -24 - wind * 0.8), (-3, -11 - wind / 2), (0, 3 - wind / 3)]:
        e.tube((top, -104), (x * 0.55, -56), (x, -9), [0.2, 1.2, 2.4]).flat(PLUM.deep, 0.4)
        e.tube((top + 2, -90), (x * 0.55 + 4, -50), (x + 5, -9), [0.1, 0.8, 1.4]).flat(PLUM.light, 0.25)
    e.path(f"M1 -112L10 -112C21 -92 23 -62 {front - 1} -34Q14 -28 {3 - wind / 4} -33Q3 -80 1 -112Z")
    e.form(LINEN, 6, angle=1.5, rim=0, edge=0.3)
    e.box(8, -78, 18, -65, 2).form(LINEN, 2, lift=-0.1, rim=0, edge=0.3, shadow=0.15)


def _seated_skirt(e: Easel) -> None:
    e.path("M44 -12L54 -12Q55 -5 65 -3L65 0L44 0Z").form(LEATHER, lift=-0.2, rim=0)
    e.path(
        "M-9 -72L9 -72Q16 -64 38 -63Q50 -62 51 -48Q52 -26 57 -7"
        "Q44 -2 32 -5Q20 -2 8 -6Q12 -26 8 -42L-12 -43Q-24 -52 -9 -72Z"
    )
    e.form(PLUM, 14, angle=1.3, grain=1.3, rim=0, edge=0.3)
    for top, x in [(14, 16), (26, 29), (38, 43)]:
        e.tube((top - 12, -52), (top + 2, -34), (x, -7), [0.2, 1.2, 2.2]).flat(PLUM.deep, 0.4)
    e.path("M1 -71L10 -72Q17 -65 38 -64Q51 -63 52 -48L53 -36Q44 -32 35 -37Q34 -50 26 -52Q6 -54 1 -71Z")
    e.form(LINEN, 5, angle=0.3, rim=0, edge=0.3)


def mother(
    e: Easel,
    hands: tuple[Point, Point],
    lean: float = 0,
    nod: float = 0,
    wind: float = 0,
    seated: bool = False,
    holding: Callable[[], None] = lambda: None,
    carrying: Callable[[], None] = lambda: None,
) -> None:
    """`hands` are the far one and the near one. `holding` paints between her arms, and `carrying` behind her head."""
    waist = -70 if seated else -112
    shoulder = polar(0, waist, 37, lean - math.pi / 2)
    arm(e, (shoulder[0] + 2, shoulder[1]), hands[0], 60, PLUM, -0.18)
    if seated:
        _seated_skirt(e)
    else:
        _standing_skirt(e, wind)
    with e.at(0, waist, lean):
        e.tube((0, -42), (1, -48), (2, -56), [4.6, 3.8]).form(SKIN, lift=-0.12, grain=0.2, rim=0, edge=0.2)
        e.path("M-6 -45L5 -45Q10 -38 14 -29Q15 -22 11 -16L9 2L-9 2Q-8 -14 -12 -28Q-13 -40 -6 -45Z")
        e.form(PLUM, angle=1.5, rim=0, edge=0.3, shadow=0)
        for drop in (0, 7):
            e.tube(
                (-9, 0), (-17 - wind / 3, 8 + drop / 2 - wind / 6), (-20 - wind, 22 + drop - wind * 0.7), [1, 2.2, 0.6]
            )
        e.box(-10, -3, 10, 2.5, 2).oval(-14, -3, 5.5, 2.6, 0.6).form(LINEN, rim=0, edge=0.3)
    holding()
    arm(e, shoulder, hands[1], 60, PLUM, 0.05)
    with e.at(0, waist, lean):
        tail = f"{-19 - wind * 0.8} {-12 - wind * 0.45}"
        e.path(
            f"M-6 -49Q1 -46 6 -47Q13 -39 14 -31Q4 -33 -2 -27Q-9 -20 {tail}Q{-15 - wind / 5} -28 -13 -38Q-12 -46 -6 -49Z"
        )
        e.form(SCARF, 6, angle=-0.7, grain=1.4, rim=0, edge=0.3)
        e.oval(11.5, -34, 2).flat(GOLD.base)
    carrying()
    with e.at(0, waist, lean), e.at(2, -53, nod), e.at(1.5, -11, 0, (1.08, 1.08)):
        _her_head(e)


def _leg(e: Easel, hip: Point, foot: Point, length: float, cloth: Material, lift: float) -> None:
    knee, girth = _joint(hip, foot, length, -1), 2.6 + length * 0.05
    _limb(e, (hip, knee, foot), (girth * 1.15, girth * 0.85, girth * 0.65)).form(
        cloth, lift=lift, grain=0.4, rim=0, edge=0.3
    )
    with e.at(
        *foot, (math.atan2(foot[1] - knee[1], foot[0] - knee[0]) - math.pi / 2) * 0.7, (girth / 4.4, girth / 4.4)
    ):
        e.path("M-4 -8L4 -8L3.6 -1Q10 0 10 5L-4.2 5Z").form(LEATHER, lift=lift, rim=0, edge=0.3)


def child(
    e: Easel, hip: Point, hands: tuple[Point, Point], feet: tuple[Point, Point], lean: float = 0, nod: float = 0
) -> None:
    """About 95 high, with his hip 36 from the ground when he stands."""
    shoulder = polar(*hip, 25, lean - math.pi / 2)
    arm(e, (shoulder[0] + 2, shoulder[1]), hands[0], 33, GOLD, -0.25)
    for foot, lift in zip(feet, (-0.2, 0), strict=True):
        _leg(e, hip, foot, 32, SKIN, lift)
    with e.at(*hip, lean):
        e.path("M-5 -31L5 -31Q12 -16 14 6Q0 11 -15 6Q-12 -18 -5 -31Z").form(GOLD, lift=-0.1, angle=1.5, rim=0, edge=0.3)
        for x in (-8, 0, 7):
            e.tube((x * 0.4, -16), (x * 0.8, -4), (x, 7), [0.1, 0.6, 1.1]).flat(GOLD.deep, 0.3)
    arm(e, shoulder, hands[1], 33, GOLD, -0.05)
    with e.at(*hip, lean):
        e.oval(0, -30, 7.5, 2.8).form(LINEN, rim=0, edge=0.2)
        with e.at(0, -32, nod), e.at(1, -11, 0, (0.95, 0.95)):
            _his_head(e)


def son(e: Easel, x: float, hands: tuple[Point, Point], nod: float = 0, stride: float = 5, wind: float = 0) -> None:
    """The hero, standing, about 175 high."""
    arm(e, (x + 2, -126), hands[0], 54, COAT, -0.22)
    for side, lift in [(1, -0.25), (-1, -0.05)]:
        _leg(e, (x, -74), (x + side * stride, -7), 67.5, TROUSERS, lift)
    with e.at(x, 0):
        e.path(
            f"M-7 -136L7 -136Q14 -122 13 -100Q16 -78 19 -56Q0 -50 {-22 - wind / 2} -57"
            "Q-13 -86 -13 -104Q-16 -128 -7 -136Z"
        )
        e.form(COAT, angle=1.5, grain=1.3, rim=0, edge=0.3)
        e.path(f"M18 -60Q0 -54 {-20 - wind / 2} -61").line(GOLD.base, 1.2)
        for y in (-118, -106, -94):
            e.oval(10.5, y, 1.5).flat(GOLD.base)
    arm(e, (x - 1, -126), hands[1], 54, COAT, 0.05)
    with e.at(x, -136):
        e.tube((-7, 0), (-15 - wind / 2, 14 - wind / 3), (-17 - wind * 1.3, 40 - wind), [3, 4.4, 3.4])
        e.form(SCARF, 3, rim=0, edge=0.3)
        with e.at(1, -3, nod), e.at(1, -14, 0, (1.12, 1.12)):
            _his_head(e)
        e.oval(0, 0, 11.5, 5, 0.1).form(SCARF, rim=0, edge=0.3)


def cat(e: Easel, x: float, y: float) -> None:
    """Sitting, seen from behind, about 42 high."""
    with e.at(x, y):
        e.tube((-6, -2), (-20, -4), (-22, -18), [2.6, 2.2, 1.6]).form(GINGER, rim=0, edge=0.3)
        e.path("M-2 -28L7 -28Q11 -16 9 0L-9 0C-17 -8 -10 -20 -2 -28Z").oval(4, -31, 8, 6.6)
        e.path("M-3.6 -32L-3 -42L3 -36L6 -36L11 -42L11.8 -32Z").form(GINGER, 6, grain=1.4, rim=0, edge=0.3)
        for dx, dy in [(-4, -22), (-8, -17), (-10, -11)]:
            e.tube((dx, dy), (dx + 3, dy + 0.6), (dx + 7, dy + 3), [1.2, 1, 0.1]).flat(GINGER.deep, 0.5)
