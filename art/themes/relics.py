"""Things that are set into large masses of ground. Each is centred on the origin, within 110 by 76 points."""

import math

from art.paint import Paint, gradient, mix, ramp
from art.themes import masonry
from art.themes.masonry import Rock
from art.themes.pen import Painter, Pen, Tones, across, down, polar, steps


def buried(shade: Paint, thing: Painter, lean: float = 0) -> Painter:
    """The thing in a pocket of shadow, which parts it from any ground."""

    def paint(pen: Pen) -> None:
        with pen.at(0, 0, 1, lean):
            for _ in range(90):
                x, y = polar(0, 0, pen.rng.random() ** 0.5, pen.between(0, math.tau))
                pen.dab(x * 38, y * 23, pen.between(8, 15), pen.between(5, 9), shade, 0.24)
            thing(pen)

    return paint


def niche(rock: Rock, thing: Painter) -> Painter:
    """An arched recess. The thing stands on its sill."""

    def paint(pen: Pen) -> None:
        hollow = masonry.arch(0, 30, 25, 56)
        pen.poly(hollow, across(-25, 25, [mix(rock.mortar, rock.tones[0], 0.4), rock.mortar]))
        with pen.inside(hollow), pen.at(0, 29):
            thing(pen)
        masonry.voussoirs(pen, (0, -1), (24, 36), (math.pi, math.tau), 7, rock)
        for x in (-36, 24):
            for y in (-1, 14):
                masonry.block(pen, x, y, 12, 15, rock)
        masonry.block(pen, -39, 29, 78, 8, rock, -0.1)

    return paint


def ammonite(pen: Pen, tones: Tones) -> None:
    for turn in steps(2, 17.4, 0.22):
        size = 1.2 * math.exp(turn * 0.165)
        x, y = polar(-3, 3, size, turn)
        pen.dab(x, y, size * 0.5 + 1, size * 0.22 + 1, tones[0], 1, turn)
        pen.dab(x, y, size * 0.5, size * 0.19, ramp(tones, 0.68 + 0.25 * math.cos(turn + 0.8)), 1, turn)


def fishbones(pen: Pen, tones: Tones) -> None:
    spine = [(x, 5 * math.sin(x / 22)) for x in steps(-36, 24, 5)]
    for i, (x, y) in enumerate(spine):
        reach = 3 + 15 * math.sin(i / len(spine) * 2.3)
        for side in (-1, 1):
            pen.limb((x, y), (x + 1, y + side * reach * 0.6), (x - 6, y + side * reach), (2, 0.5), tones[1])
    pen.curve(spine, tones[2], 2.8)
    for turn in steps(2.5, 3.9, 0.27):
        pen.leaf(*spine[0], 13 + 7 * abs(turn - math.pi), turn, tones[1], 0.09)
    pen.blob(
        [(21, -10), (21, -10), (36, -6), (47, 5), (47, 5), (34, 15), (21, 18), (21, 18)], down(-10, 22, tones[::-1])
    )
    pen.disc(34, 1, 3.4, tones[0])


def jar(pen: Pen, x: float, tall: float, tones: Tones) -> None:
    """Stands at (x, 0)."""
    with pen.at(x, 0, tall / 40):
        half = [(6, 0), (6, 0), (14, -16), (13, -27), (5, -33), (8, -40), (8, -40)]
        for side in (-1, 1):
            pen.hoop(side * 10, -31, 5, 5, tones[1], 1.8)
        pen.blob(half + [(-px, y) for px, y in half[::-1]], across(-14, 16, tones))
        pen.line([(px, -20 - i % 2 * 4) for i, px in enumerate(steps(-12, 13, 4))], tones[0], 1.2)


def jars(pen: Pen, tones: Tones) -> None:
    jar(pen, -7, 40, tones)
    jar(pen, 13, 24, tones)


def lost_watch(pen: Pen, tones: Tones) -> None:
    for t in steps(0, 1, 0.1):
        pen.hoop(18 + t * 30, -18 + 34 * t * t, 3, 2.4, tones[1], 1.3, t * 2)
    pen.disc(-8, 2, 28, gradient((-34, 22), (16, -20), tones))
    masonry.dial(pen, -8, 2, 20, ramp(tones, 0.8), tones[0])
    pen.line([(-24, -9), (-14, -3), (-12, 8), (-3, 21)], tones[0], 0.9)


def cogs(pen: Pen, tones: Tones) -> None:
    for x, y, radius, teeth in [(-16, 2, 30, 14), (25, -10, 18, 9), (30, 18, 13, 7)]:
        masonry.gear(pen, x, y, radius, tones, teeth)


def crystals(pen: Pen, tones: Tones) -> None:
    for x, lean, length in [
        (-16, -1.1, 30),
        (18, 1.0, 34),
        (-9, -0.5, 42),
        (10, 0.45, 38),
        (0, -0.05, 52),
        (-4, 0.8, 18),
    ]:
        with pen.at(x, 24, 1, lean):
            half, shoulder = 3.5 + length / 11, 9 - length
            outline = [(-half * 0.7, 0), (-half, shoulder), (0, -length), (half, shoulder), (half * 0.7, 0)]
            pen.line(outline, tones[0], 2)
            pen.poly(outline, down(-length, 8, tones[1::-1]))
            pen.poly([(0, 0), *outline[2:]], down(-length, 8, tones[::-1]))


def sleeper(pen: Pen, tones: Tones, ears: float) -> None:
    """An animal curled up in its den: a fox, or with longer ears a hare."""
    pen.dab(2, 5, 29, 18, down(-14, 22, tones[2::-1]))
    for lean in (-2.3, -1.6):
        pen.leaf(-17 + lean * 2, 2, ears, lean, tones[1], 0.3)
    pen.blob([(-31, 2), (-20, -5), (-9, 2), (-10, 13), (-20, 17), (-37, 15), (-37, 15)], down(-6, 20, tones[2:0:-1]))
    pen.limb((29, 6), (22, 26), (-8, 19), (12, 9), tones[1])
    pen.leaf(-4, 20, 17, 3.3, tones[3], 0.35)
    pen.curve([(-27, 7), (-24, 9), (-21, 7)], tones[0], 1.2)
    pen.disc(-37, 14.5, 1.8, tones[0])


def face(pen: Pen, tones: Tones) -> None:
    """The fallen head of a statue, asleep."""
    pen.dab(0, 2, 23, 30, gradient((-22, 20), (20, -16), tones))
    for turn in steps(2.7, 6.8, 0.37):
        x, y = polar(0, 0, 1, turn)
        pen.disc(x * 22, y * 26 - 2, 7.4, tones[0])
        pen.disc(x * 22 + 0.6, y * 26 - 2.8, 6, ramp(tones, 0.6 + x * 0.25))
    for side in (-1, 1):
        pen.curve([(side * 5, 1), (side * 10, 4), (side * 15, 1)], tones[0], 1.4)
    pen.line([(-16, -5), (-5, -6), (-3, 11), (3, 12)], tones[0], 1.2, 0.7)
    pen.curve([(-6, 19), (0, 20.5), (6, 19)], tones[0], 1.6)


def barrel_end(pen: Pen, x: float, y: float, radius: float, tones: Tones) -> None:
    pen.disc(x, y, radius, gradient((x - radius, y + radius), (x + radius, y - radius), tones))
    pen.disc(x, y, radius * 0.87, tones[0])
    head = [polar(x - radius * 0.02, y + radius * 0.02, radius * 0.83, turn) for turn in steps(0, math.tau, 0.15)]
    with pen.inside(head):
        for left in steps(x - radius, x + radius, radius / 3.5):
            tone = ramp(tones, 0.45 + (left - x) / radius * 0.16 + pen.between(-0.08, 0.08))
            pen.rect(left, y - radius, radius / 3.5 * 0.94, radius * 2, down(y - radius * 1.4, y, [tones[0], tone]))
    for turn in steps(0, math.tau, math.tau / 22):
        pen.line([polar(x, y, radius * out, turn) for out in (0.88, 0.99)], tones[0], radius * 0.015, 0.6)
    pen.disc(x, y + radius * 0.45, radius * 0.09, tones[0])
    pen.line([(x, y + radius * 0.44), (x, y + radius * 0.62)], tones[-1], radius * 0.07)


def grate(pen: Pen, metal: Tones, within: Tones) -> None:
    pen.disc(0, 0, 33, gradient((-30, 24), (26, -26), metal))
    pen.disc(0, 0, 25, down(-25, 30, within))
    for x in steps(-18, 19, 9):
        half = math.sqrt(625 - x * x)
        pen.line([(x, -half), (x, half)], metal[0], 4)
    pen.hoop(0, 0, 25, 25, metal[0], 2.4)
    for turn in steps(0, math.tau, math.tau / 10):
        masonry.rivet(pen, *polar(0, 0, 29.5, turn), metal, 1.7)


def anchor(pen: Pen, tones: Tones) -> None:
    for ink, width, shift in [(tones[0], 8, 0), (tones[1], 5.5, 0), (tones[2], 1.5, 1.2)]:
        with pen.at(shift, -shift):
            pen.hoop(0, -27, 5, 5, ink, width * 0.6)
            pen.line([(0, -21), (0, 28)], ink, width)
            pen.line([(-14, -14), (14, -14)], ink, width * 0.8)
            pen.curve([(-26, 8), (-17, 23), (0, 29), (17, 23), (26, 8)], ink, width)
    for side in (-1, 1):
        pen.leaf(side * 23, 17, 17, -math.pi / 2 + side * 0.35, tones[1], 0.4)
