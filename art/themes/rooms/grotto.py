"""A grotto under the lake's shore, where the belfry's great bell has come to rest."""

import math

from art.paint import ramp
from art.themes import land, plants
from art.themes.pen import Pen, Tones, across, down, steps
from art.themes.rooms import parts
from art.themes.rooms.parts import HEIGHT, MIDDLE, WIDTH

LEVEL = 520
AIR = "#68a8b0"


def _curtain(pen: Pen, drop: float, size: float, pillars: list[float], tones: Tones) -> None:
    """A roof of dripstone, which reaches the water at each pillar."""

    def roof(x: float) -> float:
        near = min(abs((x - pillar + MIDDLE) % WIDTH - MIDDLE) for pillar in pillars)
        return drop + size * 3 * math.exp(-near / (size * 2.2))

    with pen.plane():
        pen.poly([(-8, -8), *((x, roof(x)) for x in steps(-8, WIDTH + 16, 8)), (WIDTH + 8, -8)], ramp(tones, 0.3))
        for x in steps(0, WIDTH, size * 0.42):
            reach = size * pen.between(0.8, 3.6) * pen.between(0.5, 1)
            parts.dripstone(pen, x, roof(x) - size * 0.7, size * pen.between(0.4, 0.8), reach + size * 0.6, tones)
        for x in pillars:
            parts.dripstone(pen, x, drop - size * 2, size * 2.4, LEVEL - drop + size * 2, tones)
            parts.dripstone(pen, x, LEVEL + 4, size * 1.7, drop - LEVEL + size, tones)
            for _ in range(9):
                away = pen.between(-3.2, 3.2)
                tall = size * pen.between(1, 4.4 - abs(away))
                parts.dripstone(pen, x + away * size, LEVEL + 4, size * pen.between(0.4, 0.7), -tall, tones)
        pen.haze(drop - size, drop + size * 3.5, tones[0], 1, 0)
        pen.brush(11, 2.6, plants.UP, 0.016, 0.04)


def _bell(pen: Pen) -> None:
    tones = ["#2c5468", "#588c8c", "#c8dcb4"]
    with pen.at(MIDDLE + 30, LEVEL + 40, 1, 0.24):
        pen.hoop(0, -246, 20, 24, across(-24, 24, tones), 11)
        half = [(48, -222), (70, -170), (80, -80), (122, -14), (122, -14), (122, 30), (122, 30)]
        outline = [(0, -232), *half, *((-x, y) for x, y in half[::-1])]
        pen.blob(outline, across(-100, 100, tones))
        for y, reach in [(-186, 64), (-172, 68), (-84, 78), (-56, 90)]:
            pen.curve([(-reach, y), (0, y + 9), (reach, y)], tones[0], 3, 0.6)
        pen.line([(24, -20), (14, -60), (28, -92), (18, -130)], tones[0], 2.4)


def room(pen: Pen) -> None:
    pen.wash(down(0, LEVEL, ["#245078", "#3c809c", "#80c0bc"]))
    pen.glow(MIDDLE, 380, 440, "#d8f4d8", 0.6)
    _curtain(pen, 250, 20, [130, 400, 860, 1090], ["#4888a0", "#5c9cac", "#90c8c0"])
    pen.limb((930, 220), (934, 300), (930, LEVEL), (22, 44), down(200, 330, ["#d0f0ec"] * 2, [0, 0.7]))
    for _ in range(120):
        pen.dab(930 + pen.between(-19, 19), pen.between(290, LEVEL), 1, 18, pen.rng.choice(["#ffffff", AIR]), 0.4)
    _curtain(pen, 140, 34, [270, 1060], ["#34648c", "#447c9c", "#78b0b8"])
    _bell(pen)
    parts.mist(pen, AIR, 0.05, 0.35)
    parts.shaft(pen, (MIDDLE + 130, 40), 70, (MIDDLE - 10, LEVEL + 60), "#f0ffe0", 0.4)
    _curtain(pen, 30, 48, [20], ["#203c68", "#2c507c", "#508098"])
    pen.reflect(LEVEL, 0.6, HEIGHT - LEVEL)
    with pen.beneath():
        pen.wash(down(LEVEL, HEIGHT, ["#70b0b4", "#24507c"]))
    for _ in range(420):
        t = pen.rng.random() ** 1.5
        x, tone = pen.between(0, WIDTH), pen.rng.choice(["#a8dcd4", "#34688c"])
        pen.dab(x, LEVEL + t * 200, pen.between(14, 44) * (0.6 + t), 0.6 + t * 1.4, tone, 0.3)
    for x in steps(0, WIDTH, 320):
        land.streaks(pen, x, LEVEL - 6, 420, ["#b4e0d8"] * 2, 0.05)
    parts.finish(pen, "#14284c")


def stalagmites(pen: Pen) -> None:
    for x, half, tall in [(-34, 28, 120), (36, 24, 90), (0, 38, 210), (-54, 16, 50), (18, 18, 56)]:
        parts.dripstone(pen, x, 6, half, -tall, ["#283c60", "#486488", "#a4ccd4"])
