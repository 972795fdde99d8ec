"""What the first hero wears: a blue coat with a watch on it, and a red scarf."""

from art.paint import Point
from art.sprites.easel import Easel
from art.sprites.hero_head import head, head_from_behind
from art.sprites.hero_rig import Costume
from art.sprites.palette import COAT, CREAM, GOLD, INK, LEATHER, LINEN, SCARF, SKIN, TROUSERS


def _coat(e: Easel, flare: Point) -> None:
    dx, dy = flare
    tail, middle, front = (-22 + dx, 15 + dy), (-2 + dx * 0.5, 18 + dy * 0.45), (20 + dx * 0.15, 14 + dy * 0.35)
    back: list[Point] = [(-16 + dx * 0.3, -4 + dy * 0.2), (-14, -24), (-9, -38)]
    outline = [*back, (8, -39), (14, -27), (16, -6), front, front, middle, tail, tail]
    e.curve(outline).form(COAT, angle=1.5, grain=1.2)
    with e.curve(outline).clip():
        e.curve([(x, y - 3.4) for x, y in (tail, middle, front)], False).line(GOLD.base, 1.3, 0.85)
        for x, reach in [(-9, 0.75), (-2, 0.5)]:
            e.tube((x, -8), (x - 2 + dx * reach * 0.4, 2), (x - 5 + dx * reach, 14 + dy * reach), [0.2, 1, 1.8])
            e.flat(COAT.deep, 0.35)
        e.curve([(5, -38), (8, -20), (8.5, -2), (10 + dx * 0.25, 18)], False).line(COAT.deep, 1.3, 0.8)
    for y in (-23, -14, -5):
        e.oval(11.5 + (y + 23) * 0.05, y, 2.1).form(GOLD, lift=0.15, edge=0.2, rim=0, shadow=0.3)
    e.path("M12 -5Q7 2 2 -3").line(GOLD.base, 1)
    with e.at(2 + dx * 0.12, 3 + dy * 0.1):
        e.oval(0, 0, 5).form(GOLD, rim=0)
        e.oval(0, 0, 3.1).flat(CREAM)
        e.path("M0 -2.2L0 0L1.6 0.8").line(INK, 0.7)


def _coat_from_behind(e: Easel, hem: float) -> None:
    e.path(f"M-10 -39L10 -39Q17 -34 16 -14L{21 + hem} 14Q0 21 {hem - 21} 14L-16 -14Q-17 -34 -10 -39Z")
    e.form(COAT, angle=1.5, grain=1.2)
    e.path(f"M{hem - 19} 11Q0 17.5 {19 + hem} 11").line(GOLD.base, 1.3, 0.85)
    e.path(f"M0 -32L0 -6L{hem} 17").line(COAT.deep, 1.2, 0.7)
    e.box(-11, -10, 11, -4).form(COAT, lift=0.08)
    e.oval(-7, -7, 2).oval(7, -7, 2).form(GOLD, lift=0.15, edge=0.2, rim=0)
    e.tube((-13, -38), (0, -34), (13, -38), [5.5, 6.5, 5.5]).form(SCARF, lift=0.05)


def _collar(e: Easel) -> None:
    e.oval(-15, 1, 5.5, 5).form(SCARF, lift=-0.05)
    e.tube((-10, 4), (1, 8.5), (11, 6), [4.5, 4.6, 3.6]).form(SCARF, lift=-0.03, rim=0.2)
    e.tube((-12, -1.5), (1, 4), (14, 2.5), [5, 4.6, 3.8]).form(SCARF, lift=0.06, rim=0.2, shadow=0.3)


def _knot(e: Easel) -> None:
    e.oval(-3, -33, 5.5, 5).form(SCARF, lift=0.08)


def _scarf(e: Easel) -> None:
    for y in (-5.4, -1.8, 1.8, 5.4):
        e.tube((58, y), (66, y * 1.1), (72, y * 1.25), [1.9, 1.6, 0.9]).form(GOLD, shadow=0, rim=0, edge=0.3)
    cloth = "M-12 -4C10 -4.5 25 -7.5 63 -7.5L63 7.5C25 7.5 10 4.5 -12 4Z"
    e.path(cloth).form(SCARF, 4, lift=0.03, falloff=0, grain=1.5, rim=0, edge=0.3)
    with e.path(cloth).clip():
        e.path("M50 -9L50 9M56 -9L56 9").line(GOLD.base, 2.2, 0.9)
        e.path("M0 0Q18 -1 38 2").line(SCARF.shade, 1.5, 0.7)


COSTUME = Costume(
    sleeves=COAT,
    cuffs=LINEN,
    hands=SKIN,
    legs=TROUSERS,
    boots=LEATHER,
    head=head,
    head_from_behind=head_from_behind,
    coat=_coat,
    coat_from_behind=_coat_from_behind,
    collar=_collar,
    knot=_knot,
    streamer=_scarf,
)
