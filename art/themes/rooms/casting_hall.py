"""The foundry's casting hall, under iron trusses."""

import math

from art.paint import Paint
from art.themes import masonry
from art.themes.pen import Pen, Tones, across, down, steps
from art.themes.rooms import parts
from art.themes.rooms.parts import MIDDLE, WIDTH

IRON = ["#383c54", "#5c647c", "#c09c8c"]
NEAR = ["#2c2c44", "#44485c", "#907c78"]
MELT = ["#e8844c", "#ffd498"]


def _rib(pen: Pen, x: float, ink: Paint) -> None:
    """A latticed arch on two piers."""
    turns = steps(math.pi, math.tau + 0.01, math.pi / 60)
    inner, outer = (
        [(x + wide * math.cos(turn), 330 + high * math.sin(turn)) for turn in turns]
        for wide, high in [(616, 280), (646, 312)]
    )
    pen.line([(inner, outer)[i % 2][i] for i in range(len(turns))], ink, 4)
    for chord in (inner, outer):
        pen.line(chord, ink, 8)


def boiler(pen: Pen, x: float, foot: float, half: float, tall: float, tones: Tones) -> None:
    pen.line([(x, foot - tall), (x, foot - tall - half * 0.8)], tones[0], half * 0.35)
    pen.poly(masonry.arch(x, foot, half, tall), across(x - half, x + half * 1.5, tones))
    for y in steps(foot - tall + half, foot, half * 0.9):
        pen.rect(x - half - 2, y, half * 2 + 4, half * 0.14, across(x - half * 1.4, x + half, tones), 1, 2)
        for dx in steps(-half + 6, half, half / 4):
            masonry.rivet(pen, x + dx, y + half * 0.26, tones, half / 28)
    masonry.dial(pen, x, foot - tall + half * 1.5, half * 0.24, "#c8b4a0", tones[0])


def room(pen: Pen) -> None:
    parts.stonework(pen, ["#384058", "#586478", "#84787c", "#a07468"], 12, 32)
    for x in steps(106, WIDTH, WIDTH / 6):
        parts.window(pen, masonry.arch(x, 400, 56, 270), ["#68949c", "#b4ccb8", "#e0d4ac"], IRON[0], (22, 30))
    parts.floor(pen, 570, ["#d09470", "#74606c", "#383850"])
    for x, y, radius, teeth in [(1010, 470, 150, 26), (1190, 530, 74, 14)]:
        masonry.gear(pen, x, y, radius, IRON, teeth)
    for x, half, tall in [(150, 62, 270), (290, 48, 200)]:
        boiler(pen, x, 584, half, tall, IRON)
    pen.glow(MIDDLE - 60, 540, 400, "#ff9858", 0.6)
    pen.limb((MIDDLE - 62, 262), (MIDDLE - 110, 280), (MIDDLE - 112, 560), (20, 9), down(260, 560, MELT[::-1]))
    for x in (-34, 96):
        with pen.at(MIDDLE + x, -8, 2):
            masonry.chain(pen, 0, 0, 126 - x / 5, IRON)
    with pen.at(MIDDLE + 44, 280, 2.3, -0.55):
        pot = [(-38, -26), (-38, -26), (38, -26), (38, -26), (36, 18), (18, 42), (-18, 42), (-36, 18)]
        pen.blob(pot, across(-60, 40, IRON[::-1]))
        pen.rect(-42, -5, 84, 9, IRON[0], 1, 2)
        pen.dab(0, -26, 41, 7, IRON[1])
        pen.dab(-3, -26, 35, 4, across(-35, 40, MELT[::-1]))
    for x in steps(MIDDLE - 250, MIDDLE + 120, 96):
        pen.poly([(x, 548), (x + 84, 548), (x + 76, 596), (x + 8, 596)], across(x, x + 160, IRON))
        pen.dab(x + 42, 549, 36, 4, MELT[0])
    parts.mist(pen, "#a88c88", 0.32, 0.46)
    _rib(pen, MIDDLE, NEAR[1])
    parts.beam(pen, (0, 320), (0, 740), 54, NEAR)
    for x in steps(60, WIDTH, 190):
        masonry.gear(pen, x + pen.between(-30, 30), 745, pen.between(60, 90), NEAR, 14)
    parts.finish(pen, "#201c34")


def small_boiler(pen: Pen) -> None:
    boiler(pen, 0, 4, 42, 160, ["#2c2030", "#744838", "#e0a068"])
