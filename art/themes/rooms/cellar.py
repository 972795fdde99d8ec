"""The orchard's cider cellar: vats under brick vaults, and the great press."""

from art.paint import ramp
from art.themes import masonry, plants, relics
from art.themes.pen import Pen, across, steps
from art.themes.rooms import parts
from art.themes.rooms.parts import MIDDLE, WIDTH

OAK = ["#543444", "#94604c", "#e0a468"]
AIR = "#d89c74"
SHADE = "#38243c"


def press(pen: Pen, x: float, foot: float) -> None:
    pen.rect(x - 13, foot - 330, 26, 200, across(x - 16, x + 18, OAK))
    for y in steps(foot - 326, foot - 140, 11):
        pen.line([(x - 16, y + 6), (x + 16, y)], across(x - 20, x + 16, OAK), 5)
    for side in (-1, 1):
        parts.beam(pen, (x + side * 104, foot), (x + side * 104, foot - 300), 26, OAK)
    for y, half, width in [(272, 132, 36), (140, 80, 20), (14, 136, 28)]:
        parts.beam(pen, (x - half, foot - y), (x + half, foot - y), width, OAK)
    pen.line([(x - 70, foot - 318), (x + 76, foot - 340)], OAK[1], 8)
    for left in steps(x - 76, x + 70, 14):
        pen.rect(left, foot - 118, 11.5, 92, ramp(OAK, 0.5 + (left - x) / 210), 1, 2)
    for y in (100, 50):
        pen.rect(x - 79, foot - y, 158, 7, OAK[0], 1, 3)
    for _ in range(46):
        plants.fruit(pen, x + pen.between(-68, 68), foot - 120 - pen.between(0, 9), 5.5, "#c05844")


def room(pen: Pen) -> None:
    parts.stonework(pen, ["#6c4458", "#b07058", "#d09464", "#a86c58"], 15, 38)
    pen.glow(MIDDLE, 360, 420, "#ffd490", 0.6)
    for x in (213, MIDDLE, 1067):
        parts.window(pen, masonry.arch(x, 236, 44, 84), ["#8c94cc", "#f8c8a8"], "#6c4454", (22, 28))
    parts.floor(pen, 560, ["#c08c68", "#84585c", "#4c3448"])
    relics.barrel_end(pen, 213, 440, 132, OAK)
    for row, count in enumerate((4, 3, 2, 1)):
        for i in range(count):
            relics.barrel_end(pen, 1067 + (i - (count - 1) / 2) * 84, 532 - row * 72, 43, OAK)
    press(pen, MIDDLE, 584)
    parts.mist(pen, AIR, 0.2, 0.42)
    for x in (213, MIDDLE, 1067):
        parts.shaft(pen, (x, 190), 44, (x - 150, 640), "#ffe8c0")
    bays = [parts.round_arch(x, 730, 178, 660) for x in (WIDTH / 6, MIDDLE, WIDTH * 5 / 6)]
    parts.vault(pen, bays, ["#4c3048", "#7c5054", "#94645c", "#68485c"], "#ffc890")
    for x in (0, WIDTH / 3, WIDTH * 2 / 3):
        masonry.cornice(pen, x, 262, 44, ["#58384c", "#8c5c58", "#c08c6c"], 13)
    for x in (90, 130, 330, 520, 770, 930, 1190):
        drop = pen.between(100, 150)
        pen.line([(x, 0), (x, drop)], OAK[0], 1.4)
        for _ in range(26):
            tone = ramp(["#58484c", "#8c7c50", "#b88c58"], pen.rng.random())
            pen.leaf(x + pen.between(-3, 3), drop + pen.between(-4, 16), 22, 1.57 + pen.between(-0.5, 0.5), tone, 0.14)
    parts.finish(pen, SHADE)


def casks(pen: Pen) -> None:
    for x, y in [(-60, -30), (0, -30), (60, -30), (-30, -82), (30, -82), (0, -134)]:
        relics.barrel_end(pen, x, y, 31, ["#382430", "#80503c", "#d09858"])
