"""The observatory's hall: books, tall windows on the night, and an orrery."""

import math

from art.paint import gradient
from art.themes import land, masonry
from art.themes.pen import Pen, Tones, across, polar, steps
from art.themes.rooms import parts
from art.themes.rooms.parts import MIDDLE

WOOD = ["#3c3058", "#745470", "#c09088"]
SPINES = ["#a86068", "#587c9c", "#b89470", "#7c64a0", "#5c8888"]
BRASS = ["#5c4468", "#b08878", "#f4d4a4"]
NIGHT = ["#243c80", "#4074b0", "#90c0dc"]


def planet(pen: Pen, x: float, y: float, radius: float, tones: Tones) -> None:
    pen.disc(x, y, radius, gradient((x - radius, y + radius * 0.7), (x + radius * 0.7, y - radius * 0.7), tones))


def orrery(pen: Pen, brass: Tones) -> None:
    """Stands on the origin."""
    for x, y, radius in [(-58, -36, 44), (44, -50, 58)]:
        masonry.gear(pen, x, y, radius, brass[:2], 16)
    pen.limb((0, 4), (0, -120), (0, -250), (34, 10), across(-16, 16, brass))
    worlds = [(-190, 70, 25, "#88b0d8"), (150, 40, 31, "#d8a088"), (-104, 20, 15, "#a8c8b0"), (236, 100, 17, "#c0a0d8")]
    for i, (x, drop, radius, colour) in enumerate(worlds):
        y = -170 + i * 17
        pen.curve([(0, y), (x * 0.8, y), (x, y - 22), (x, drop - 290)], brass[1], 4.5)
        planet(pen, x, drop - 290, radius, [brass[0], colour])
    pen.hoop(150, -250, 52, 10, brass[2], 3, -0.3)
    planet(pen, 0, -280, 42, brass)
    for rx, ry, turn in [(78, 78, 0), (78, 24, 0.4), (26, 78, 0.4)]:
        pen.hoop(0, -280, rx, ry, across(-90, 80, brass), 4.5, turn)


def room(pen: Pen) -> None:
    parts.stonework(pen, ["#34346c", "#545490", "#6c68a0", "#585490"], 22, 54)
    for x, half, tall in [(MIDDLE, 170, 470), (160, 62, 360), (1120, 62, 360)]:
        outline = parts.round_arch(x, 520, half, tall) if half > 100 else parts.pointed(x, 500, half, tall)
        parts.window(pen, outline, NIGHT, "#44407c", (half / 2.5 + 6, 66))
        for _ in range(int(half / 5)):
            spot = polar(x, 540 - tall + half * 1.3, half * 0.85 * pen.rng.random() ** 0.5, pen.between(0, math.tau))
            land.twinkle(pen, *spot, pen.between(2, 4.5), "#e0ecff", 0.8)
    parts.floor(pen, 566, ["#9c94c0", "#5c5890", "#34346c"])
    for x in (0, 340, 940):
        parts.bookcase(pen, x, 572, 66, 404, WOOD, SPINES)
    with pen.at(MIDDLE, 596):
        orrery(pen, BRASS)
    for x in (340, 940):
        pen.glow(x, 420, 250, "#ffc890", 0.3)
    parts.mist(pen, "#8c88bc", 0.16, 0.42)
    parts.shaft(pen, (MIDDLE, 200), 150, (MIDDLE - 130, 700), "#c8e4ff", 0.22)
    parts.vault(pen, [parts.round_arch(MIDDLE, 900, 616, 884)], ["#282858", "#3c3c74", "#44447c"], "#a8b8f0", 24)
    for x in steps(150, 1200, 196):
        drop = 60 + abs(x - MIDDLE) * 0.22 + pen.between(0, 40)
        pen.line([(x, 0), (x, drop)], "#34346c", 1.4)
        planet(pen, x, drop, pen.between(9, 17), ["#3c3c74", "#8c88bc"])
    parts.finish(pen, "#1c1c44")


def bookcase(pen: Pen) -> None:
    parts.bookcase(pen, 0, 4, 44, 156, ["#241c38", "#544058", "#a88078"], SPINES)
    pen.limb((0, -154), (0, -162), (0, -172), (26, 5), BRASS[0])
    planet(pen, 0, -192, 21, ["#303868", "#80b0c8"])
    pen.hoop(0, -192, 25, 25, across(-30, 26, BRASS), 2.6)
