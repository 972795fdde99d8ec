"""Thorns, blocks that break, and what cannons fire."""

import math

from art.atlas import Sprite
from art.paint import Point
from art.sprites.details import sprig
from art.sprites.easel import CELL, Easel, Sprites, numbered, polar
from art.sprites.palette import BASALT, BONE, BRAMBLE, CLAY, CREAM, FIRELIGHT, GOLD, SCARF, VAPOUR

FIRE_FRAMES = 4
# fmt: off
CANES: list[list[tuple[Point, Point, Point]]] = [
    [((-44, 48), (-26, -26), (12, -26)), ((30, 48), (40, -10), (14, -38)), ((-56, 26), (0, 8), (54, 44)),
     ((-20, 48), (14, -6), (56, 6)), ((8, 48), (-16, 0), (-50, -14))],
    [((42, 48), (22, -28), (-14, -22)), ((-26, 48), (-38, -8), (-24, -40)), ((56, 22), (-4, 16), (-54, 44)),
     ((-6, 48), (16, 4), (50, -20)), ((24, 48), (-12, -2), (-56, 8))],
]
CRUMBS: list[list[Point]] = [
    [(-49, -49), (-12, -49), (-18, -26), (-6, -8), (-26, 2), (-49, -6)],
    [(-12, -49), (49, -49), (49, -16), (26, -4), (-6, -8), (-18, -26)],
    [(-49, -6), (-26, 2), (-6, -8), (2, 16), (-14, 30), (-12, 47), (-40, 45), (-48, 36)],
    [(26, -4), (49, -16), (48, 30), (41, 42), (28, 45), (24, 24), (2, 16), (-6, -8)],
    [(2, 16), (24, 24), (28, 45), (8, 49), (-12, 47), (-14, 30)],
]
# Every crack meets the cell's border at the middle of a side, so that any two blocks join.
FISSURES: list[list[list[Point]]] = [
    [[(0, -50), (-7, -32), (6, -18), (-4, 2), (10, 20), (-3, 36), (0, 50)], [(-50, 0), (-34, -8), (-20, 5), (-4, 2)],
     [(6, -18), (22, -8), (36, -12), (50, 0)], [(10, 20), (26, 24), (33, 36)], [(-34, -8), (-30, -26)]],
    [[(0, -50), (8, -36), (-8, -20), (4, -2), (-12, 18), (4, 34), (0, 50)], [(-50, 0), (-36, 10), (-24, 8), (-12, 18)],
     [(4, -2), (20, 8), (34, -6), (50, 0)], [(-8, -20), (-24, -24), (-34, -36)], [(20, 8), (26, 28)]],
]
# fmt: on


def _thorns(variant: int) -> Sprite:
    e = Easel(seed=variant)
    e.oval(-34, 34, 22, 18).oval(0, 34, 22, 18).oval(34, 34, 22, 18).form(BRAMBLE, lift=-0.3, grain=2)
    for layer, (root, via, tip) in enumerate(CANES[variant]):
        control = [2 * via[i] - (root[i] + tip[i]) / 2 for i in (0, 1)]
        for n in range(1, 7):
            t = n / 6.4
            x, y = ((1 - t) ** 2 * root[i] + 2 * t * (1 - t) * control[i] + t * t * tip[i] for i in (0, 1))
            dx, dy = ((1 - t) * (control[i] - root[i]) + t * (tip[i] - control[i]) for i in (0, 1))
            with e.at(x, y, math.atan2(dy, dx), (1, (-1) ** n)):
                e.path("M-6 0Q-1 -6 3 -17Q3 -6 6 0Z").fade((0, -2), (0, -12), [SCARF.shade, SCARF.light, BONE.base])
        e.tube(root, via, tip, [6, 5, 4, 1.2]).form(BRAMBLE, lift=0.06 * layer - 0.08, shadow=0.6)
    for x, y in [(-30, 18), (27, 30), (4 - 10 * variant, -8)]:
        e.oval(x, y, 3.8).oval(x + 5, y + 4, 3.4).form(SCARF, lift=0.15, rim=0)
    e.box(-75, 51, 75, 75, 0).erase()
    return e.sprite(1.8)


def _crumble(stage: int) -> Sprite:
    e = Easel(seed=3)
    for index, corners in enumerate(CRUMBS):
        if stage == 2 and index == len(CRUMBS) - 1:
            continue
        cx, cy = (sum(corner[i] for corner in corners) / len(corners) for i in (0, 1))
        size = 1 - 0.055 * stage
        with e.at(cx, cy + stage * (1.8 if cy > 0 else -0.6), 0.045 * stage * (-1) ** index, (size, size)):
            e.polygon([(x - cx, y - cy) for x, y in corners])
            e.form(CLAY, 4 + stage, lift=-cy / 300, grain=1.7, edge=0.6 + 0.15 * stage, shadow=0.2, rim=0.2)
            for _ in range(5):
                e.oval(e.rng.uniform(-12, 12), e.rng.uniform(-10, 10), e.rng.uniform(1, 2.6), 1.2).flat(CLAY.deep, 0.4)
            if stage:
                e.path("M-14 -10L-6 -4L-8 3" + "L2 9M-6 -4L6 -8L12 -3" * (stage - 1)).line(CLAY.deep, 1.5)
    if stage < 2:
        sprig(e, -32, -44, 3, 3)
    return e.sprite()


def _brittle(variant: int) -> Sprite:
    e = Easel(seed=variant)
    e.box(-60, -60, 60, 60).flat(BASALT.deep)
    for left, top, right, bottom in [(-50, -50, 14, -17), (14, -50, 50, -17), (-50, -17, -16, 17), (-16, -17, 50, 17)]:
        e.box(left, top, right, bottom, 6).form(BASALT, 5, lift=e.rng.uniform(0, 0.12), grain=1.8, rim=0.2)
    for left, right in [(-50, 22), (22, 50)]:
        e.box(left, 17, right, 50, 6).form(BASALT, 5, lift=0.02, grain=1.8, rim=0.2)
    e.tint(0, 0, 46, FIRELIGHT, 0.3)
    for colour, width, alpha in [(FIRELIGHT, 11, 0.12), (BASALT.deep, 5.5, 1), (SCARF.base, 2.4, 0.9)]:
        for crack in FISSURES[variant]:
            e.polygon(crack, False)
        e.line(colour, width, alpha)
    e.polygon(FISSURES[variant][0][1:-1], False).line(GOLD.base, 1.6)
    e.glow(*FISSURES[variant][0][3], 13, GOLD.base, 0.7)
    return e.sprite(0, CELL)


def _fireball(frame: int) -> Sprite:
    e = Easel((-100, -50, 50, 50))
    phase = math.tau * frame / FIRE_FRAMES
    for colour, size in [(SCARF.shade, 1), (SCARF.base, 0.9), (FIRELIGHT, 0.73), (GOLD.base, 0.55), (CREAM, 0.34)]:
        with e.at(7 * (1 - size), 0, scale=(size, size)):
            for i, (y, length) in enumerate([(-13, 46), (0, 64), (13, 44)]):
                wave = math.sin(phase + 2.1 * i + size * 2)
                tip = (-length - 7 * math.cos(phase + 2 * i), y * 1.25 - 6 * wave)
                e.tube((-2, y * 0.85), (-length / 2, y * 1.1 + 3 * wave), tip, [13, 10, 5, 0.5])
            e.oval(0, 0, 24).flat(colour)
    for i in range(2):
        age = (frame / FIRE_FRAMES + i / 2) % 1
        e.oval(-52 - 30 * age, (-1) ** i * (20 + 4 * age), 4.5 - 3 * age, 3 - 2 * age).flat(FIRELIGHT)
    return e.sprite(1.3)


def _cloud() -> Sprite:
    e = Easel((-100, -50, 100, 50))
    back = [(-62, -8, 19), (-38, -12, 21), (-8, -12, 22), (24, -12, 21), (54, -10, 21), (70, 2, 13), (-72, 4, 11)]
    front = [(-46, 10, 17), (-18, 13, 18), (14, 12, 19), (44, 10, 17)]
    for puffs, lift in [(front, -0.1), (back, 0.12)]:
        for x, y, radius in puffs:
            e.oval(x, y, radius * 1.1, radius)
        e.form(VAPOUR, 18, lift=lift, grain=1.2, edge=0, shadow=0.12, rim=0.2)
    for x, y in [(-40, 2), (4, 4), (46, 0)]:
        e.curve([polar(10 - i * 0.9, 3.2 - i * 0.8, (x, y)) for i in range(9)], False).line(VAPOUR.deep, 1.6, 0.55)
    return e.sprite(1.5)


def sprites() -> Sprites:
    return {
        **numbered("thorns", [_thorns(i) for i in range(len(CANES))]),
        **numbered("crumble", [_crumble(i) for i in range(3)]),
        **numbered("brittle", [_brittle(i) for i in range(len(FISSURES))]),
        **numbered("fireball/fly", [_fireball(i) for i in range(FIRE_FRAMES)]),
        "cloud": _cloud(),
    }
