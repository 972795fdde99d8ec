"""The loft behind the summit's dial, lit by the dawn through its glass."""

import math

from art.paint import gradient, ramp
from art.themes import masonry
from art.themes.pen import Pen, across, polar, steps
from art.themes.rooms import parts
from art.themes.rooms.parts import MIDDLE, WIDTH

BRASS = ["#644c7c", "#a87c8c", "#f4c4a4"]
TIMBER = ["#48386c", "#68507c", "#c090a0"]
GLASS = ["#b498cc", "#f4b8c0", "#ffe4c0"]
LEAD = "#8c6c9c"


def _dial(pen: Pen, y: float, radius: float) -> None:
    """Seen from behind, so its hours run the other way."""
    pen.glow(MIDDLE, y, radius * 2, GLASS[1], 0.5)
    pen.disc(MIDDLE, y, radius, gradient((MIDDLE - 90, y - radius), (MIDDLE + 60, y + radius), GLASS))
    for hour in range(24):
        turn = hour * math.tau / 24
        pane = [(MIDDLE, y), *(polar(MIDDLE, y, radius * 0.66, turn + i * math.tau / 48) for i in range(3))]
        pen.poly(pane, ramp(GLASS, pen.rng.random()), 0.25)
        pen.line([polar(MIDDLE, y, radius * out, turn) for out in (0.2, 0.66)], LEAD, 1.5 + hour % 2 * 1.5, 0.6)
    for out, width in [(1.03, 20), (0.93, 3), (0.66, 6), (0.43, 2), (0.2, 5)]:
        pen.hoop(MIDDLE, y, radius * out, radius * out, LEAD, width)
    with pen.at(MIDDLE, y):
        pen.ctx.scale(-1, 1)
        masonry.numerals(pen, 0, 0, radius * 0.795, radius * 0.17, LEAD)
        masonry.hands(pen, 0, 0, radius, LEAD)


def room(pen: Pen) -> None:
    parts.stonework(pen, ["#50447c", "#7c6498", "#94749c", "#745c90"], 26, 64)
    _dial(pen, 316, 232)
    parts.floor(pen, 580, ["#d8a4ac", "#846898", "#48386c"])
    wheels = [(250, 250, 130, 24), (120, 440, 104, 20), (306, 480, 86, 16), (1050, 400, 160, 28), (1150, 170, 84, 16)]
    for x, y, radius, teeth in [*wheels, (980, 170, 66, 12)]:
        pen.line([(x, y), (x, 590)], TIMBER[1], 12)
        masonry.gear(pen, x, y, radius, BRASS, teeth)
    for x, drop in [(402, 330), (878, 420)]:
        with pen.at(x, 0, 1.6):
            masonry.chain(pen, 0, 0, drop / 1.6, BRASS)
        pen.rect(x - 15, drop, 30, 76, across(x - 18, x + 18, BRASS), 1, 9)
    parts.mist(pen, "#b490b8", 0.22, 0.45)
    parts.shaft(pen, (MIDDLE, 300), 200, (MIDDLE - 120, 740), "#ffe4c8", 0.24)
    for side in (-1, 1):
        parts.beam(pen, (MIDDLE + side * 640, 250), (MIDDLE + side * 380, 30), 26, TIMBER)
    parts.beam(pen, (0, -9), (0, 740), 54, TIMBER)
    parts.beam(pen, (-9, 34), (WIDTH + 9, 34), 40, TIMBER)
    for left in steps(90, WIDTH, 270):
        masonry.gear(pen, left + pen.between(-30, 30), 760, pen.between(90, 130), TIMBER, 18)
    parts.finish(pen, "#2c2450")


def wheelwork(pen: Pen) -> None:
    gold = ["#4c3044", "#a07048", "#f0cc90"]
    for x, y, radius, teeth in [(34, -150, 34, 11), (0, -78, 56, 18)]:
        masonry.gear(pen, x, y, radius, gold, teeth)
    for start, end in [((-44, 4), (0, -78)), ((44, 4), (0, -78)), ((0, -78), (34, -150))]:
        pen.line([start, end], TIMBER[0], 8)
        masonry.rivet(pen, *end, gold, 4)
