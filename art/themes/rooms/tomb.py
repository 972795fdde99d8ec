"""A painted tomb under the dunes, where sand runs in through the roof."""

import math

from art.themes import masonry, materials, relics
from art.themes.pen import Pen, Tones, across, down, polar, steps
from art.themes.rooms import parts
from art.themes.rooms.parts import MIDDLE, WIDTH

STONE = ["#70485c", "#b8805c", "#f4cc8c"]
GLAZE = ["#3c5c74", "#4c9494", "#9cd4b8"]
SAND = ["#b8805c", "#f8d898"]


def lotus_column(pen: Pen, x: float, foot: float, half: float, tall: float, stone: Tones) -> None:
    top, ink = foot - tall, across(x - half, x + half * 1.3, stone)
    pen.poly([(x - half, foot), (x - half * 0.82, top), (x + half * 0.82, top), (x + half, foot)], ink)
    for y in steps(top + half * 3.4, foot - half, half * 0.9):
        materials.glyph(pen, x, y, half * 0.28, stone[0], 0.45)
    for lean in (-0.62, 0.62, -0.32, 0.32, 0):
        tones = GLAZE if abs(lean) == 0.32 else stone
        root, petal = (x + lean * half, top + half * 2.1), across(x - half * 1.8, x + half * 2, tones)
        pen.leaf(*root, half * 2.3, -math.pi / 2 + lean * 0.8, petal, 0.3)
    for i in range(3):
        band = across(x - half, x + half * 1.3, (GLAZE, stone)[i % 2])
        pen.rect(x - half * 0.9, top + half * (1.9 + i * 0.24), half * 1.8, half * 0.22, band, 1, 2)
    masonry.cornice(pen, x, top, half * 1.5, stone, half * 0.35)


def _winged_sun(pen: Pen, x: float, y: float) -> None:
    for side in (-1, 1):
        for length, tones in [(1.0, GLAZE), (0.62, STONE)]:
            for i in range(11):
                root, turn = (x + side * (30 + (10 - i) * 15 * length), y - 16), 0.1 + i * 0.12
                angle = turn if side > 0 else math.pi - turn
                pen.leaf(*root, (110 - i * 4) * length, angle, tones[1 + i % 2], 0.13)
    pen.disc(x, y, 38, STONE[2])
    pen.disc(x, y, 31, "#c06850")


def room(pen: Pen) -> None:
    parts.stonework(pen, ["#80546c", "#b88068", "#d09c6c", "#b07c64"], 40, 106)
    for y in (128.0, 486.0):
        pen.rect(-9, y, WIDTH + 18, 20, GLAZE[1])
        for x in steps(0, WIDTH, 20):
            pen.poly([(x, y + 20), (x + 10, y + 2), (x + 20, y + 20)], STONE[2], 0.7)
    for x in steps(16, WIDTH, 32):
        pen.line([(x + 16, 164), (x + 16, 470)], STONE[0], 1, 0.25)
        for y in steps(180, 470, 28):
            materials.glyph(pen, x, y, 8.5, pen.rng.choice([STONE[0], STONE[0], GLAZE[0]]), 0.4)
    for half, top, ink in [(150, 236, STONE[2]), (136, 250, STONE[1]), (104, 280, STONE[0])]:
        pen.poly(
            [(MIDDLE - half - 14, 570), (MIDDLE - half, top), (MIDDLE + half, top), (MIDDLE + half + 14, 570)], ink
        )
    for i in range(6):
        half = 96 - i * 13
        pen.rect(MIDDLE - half, 292 + i * 24, half * 2, 280 - i * 34, "#3c7884", 0.3)
    pen.glow(MIDDLE, 470, 120, "#b4f0d8", 0.6)
    _winged_sun(pen, MIDDLE, 186)
    parts.floor(pen, 566, ["#e4b478", "#a87060", "#644058"])
    for x in (210, 410, 870, 1070):
        lotus_column(pen, x, 586, 30, 520, STONE)
    for x, half in [(310, 170), (980, 210)]:
        heap = [(x + t * half, 606 - 84 * math.exp(-abs(t) * 2.4) + 8) for t in steps(-1, 1.01, 0.1)]
        pen.blob([*heap, (x, 620)], across(x - half * 0.5, x + half * 0.3, SAND))
        pen.limb((x, 60), (x + 1, 300), (x, 536), (4, 9), SAND[1], 0.6)
        for _ in range(160):
            pen.dab(*polar(x, pen.between(70, 530), pen.rng.gauss(0, 4), 0), 0.7, 5, SAND[1], 0.5)
        parts.shaft(pen, (x, 30), 26, (x - 20, 600), "#fff0c0", 0.36)
    parts.mist(pen, "#d0a07c", 0.22, 0.42)
    near = ["#54385c", "#845864", "#c08c70"]
    for x, wide in masonry.divide(pen, WIDTH, 6, 0.1):
        pen.rect(x, -9, wide - 3, 72, down(0, 80, near[:2]), 1, 4)
    lotus_column(pen, 0, 740, 52, 680, near)
    parts.finish(pen, "#3c2444")


def amphorae(pen: Pen) -> None:
    lotus_column(pen, 0, 4, 17, 170, ["#84504c", "#c08860", "#f8d8a0"])
    for x, tall in [(-36, 72), (34, 52)]:
        relics.jar(pen, x, tall, ["#54303c", "#a8603c", "#e8a868"])
