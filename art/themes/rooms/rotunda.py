"""Inside the ruin's rotunda, where a tree has grown in the light from the broken dome."""

import math

from art.themes import masonry, plants, relics
from art.themes.pen import Pen, down, steps
from art.themes.rooms import parts
from art.themes.rooms.parts import MIDDLE, WIDTH

STONE = ["#3c6468", "#7c9c88", "#dcdcac"]
LEAVES = ["#386060", "#5c8868", "#a8c078", "#f0f0b0"]
AIR = "#9cbca4"


def _bow(x: float) -> float:
    """How much lower a level course looks here, as the wall curves away."""
    return -36 * math.cos(x / WIDTH * math.tau)


def room(pen: Pen) -> None:
    parts.stonework(pen, ["#34545c", "#5c8480", "#7ca08c", "#5c847c"], 24, 62)
    for x in steps(0, WIDTH, 64):
        for row in range(4):
            y = 150 - row * 50 + _bow(x + 32)
            for inset, tones in [(5, ["#2c4c54", "#7c9c88"]), (13, ["#345860", "#5c8078"])]:
                pen.rect(x + inset, y + inset - 4, 64 - inset * 2, 50 - inset * 2, down(y, y + 60, tones), 0.8, 3)
    for x in steps(80, WIDTH, 160):
        top = 290 + _bow(x)
        pen.poly(masonry.arch(x, 560, 42, 560 - top), down(top, 560, ["#30545c", "#5c8884"]))
        with pen.at(x, 548):
            relics.jar(pen, 0, pen.between(70, 110), STONE)
    for drop, ink, width in [(216, STONE[0], 34), (208, STONE[1], 26), (196, STONE[2], 3)]:
        pen.line([(x, drop + _bow(x)) for x in steps(-8, WIDTH + 16, 8)], ink, width)
    parts.floor(pen, 556, ["#b4c498", "#648878", "#34545c"])
    for x in steps(0, WIDTH, 160):
        masonry.column(pen, x, 572, 19, 340 - _bow(x), STONE)
    pen.glow(MIDDLE, 330, 460, "#f8f4c0", 0.5)
    parts.mist(pen, AIR, 0.15, 0.45)
    breach = [
        (MIDDLE + 90 + 170 * math.cos(t) + pen.between(-14, 14), 84 * math.sin(t) + pen.between(-12, 12))
        for t in steps(0, 3.2, 0.2)
    ]
    pen.poly([*breach, (MIDDLE, -20)], down(0, 90, ["#b4e0dc", "#fffbdc"]))
    with pen.plane():
        with pen.at(MIDDLE - 20, 590, 1.3):
            lobes = [(0, -226, 50), (-58, -196, 44), (62, -190, 44), (-96, -150, 32), (100, -146, 32)]
            plants.tree(pen, (-8, -96), 24, lobes, STONE, LEAVES)
        parts.mist(pen, "#c4d4a8", 0.3, 0.5)
    parts.shaft(pen, (MIDDLE + 96, 10), 130, (MIDDLE - 70, 680), "#fffbd0", 0.4)
    for x in (96, WIDTH - 96):
        masonry.column(pen, x, 740, 40, 780, ["#2c4c54", "#48706c", "#8ca888"])
    for _ in range(46):
        x = pen.rng.choice([pen.between(0, WIDTH), pen.rng.gauss(96, 50), pen.rng.gauss(WIDTH - 96, 50)])
        plants.vine(pen, x, -4, pen.between(40, 120 + abs(x - MIDDLE) * 0.4), ["#28484c", *LEAVES[:2]], 12)
    for x in steps(0, WIDTH, 52):
        with pen.at(x, 730):
            plants.fern(pen, pen.between(50, 100), ["#28484c", *LEAVES[:2]])
    parts.finish(pen, "#1c343c")


def urn(pen: Pen) -> None:
    marble = ["#56685f", "#a0a58c", "#f5ecc4"]
    masonry.column(pen, 0, 2, 20, 84, marble)
    with pen.at(0, -150):
        plants.fern(pen, 66, ["#1c3836", "#35603c", "#739a3e"])
    with pen.at(0, -83):
        relics.jar(pen, 0, 74, marble)
