"""Thorns, blocks that break, and what cannons fire."""

import math

from art.atlas import Sprite
from art.paint import Point, clamp, lerp
from art.sprites.easel import CELL, Easel, Sprites, bend, numbered, polar
from art.sprites.palette import BASALT, BLUSH, BONE, BRAMBLE, CLAY, CREAM, FIRELIGHT, GOLD, SCARF, VAPOUR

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
# Where a brittle block was struck, and the points on its border that the cracks run to.
FRACTURES: list[tuple[Point, list[Point]]] = [
    ((-7, 4), [(-18, -50), (28, -50), (50, 8), (14, 50), (-50, 30), (-50, -16)]),
    ((9, -6), [(4, -50), (50, -26), (50, 26), (-10, 50), (-50, 12), (-36, -50)]),
]
# fmt: on


def _thorns(variant: int) -> Sprite:
    e = Easel((-100, -75, 100, 75), seed=variant)
    e.oval(-34, 34, 22, 18).oval(0, 34, 22, 18).oval(34, 34, 22, 18).form(BRAMBLE, lift=-0.3, grain=2)
    for layer, (root, via, tip) in enumerate(CANES[variant]):
        for n in range(2, 6):
            (x, y), (ahead_x, ahead_y) = (bend(root, via, tip, n / 5.6 + nudge) for nudge in (0, 0.01))
            # Thorns stand on the upper side, where they break the silhouette; lower ones stay small.
            size = lerp(1.05, 0.55, (y + 35) / 60)
            with e.at(x, y, math.atan2(ahead_y - y, ahead_x - x), (size, math.copysign(size, ahead_x - x))):
                e.path("M-7 0Q-2 -8 2 -25Q3 -8 7 0Z").fade((0, -4), (0, -16), [SCARF.base, BONE.light])
        e.tube(root, via, tip, [6, 5, 4, 1.2]).form(BRAMBLE, lift=0.05 * layer - 0.1, shadow=0.5)
    for x, y in [(-30, 18), (27, 30), (4 - 10 * variant, -8)]:
        e.oval(x, y, 3.8).oval(x + 5, y + 4, 3.4).form(SCARF, lift=0.15, rim=0)
    e.box(-100, 51, 100, 75, 0).erase()
    return e.sprite(1.8, halo=1.5)


def _crumble(stage: int) -> Sprite:
    e = Easel(seed=3)
    for index, corners in enumerate(CRUMBS):
        if stage == 2 and index == len(CRUMBS) - 1:
            continue
        cx, cy = (sum(corner[i] for corner in corners) / len(corners) for i in (0, 1))
        size = 1 - 0.055 * stage
        with e.at(cx, cy + stage * (1.8 if cy > 0 else -0.6), 0.045 * stage * (-1) ** index, (size, size)):
            e.polygon([(x - cx, y - cy) for x, y in corners])
            e.form(CLAY, 4 + stage, lift=-cy / 300, grain=1.1, edge=0.6 + 0.15 * stage, shadow=0.2, rim=0.2)
            for _ in range(5):
                e.oval(e.rng.uniform(-12, 12), e.rng.uniform(-10, 10), e.rng.uniform(1, 2.6), 1.2).flat(CLAY.deep, 0.4)
            if stage:
                e.path("M-14 -10L-6 -4L-8 3" + "L2 9M-6 -4L6 -8L12 -3" * (stage - 1)).line(CLAY.deep, 1.5)
    return e.sprite(halo=4)


def _crack(e: Easel, start: Point, end: Point) -> list[Point]:
    """A jagged line that runs on past `end`."""
    heading, length = math.atan2(end[1] - start[1], end[0] - start[0]), math.dist(start, end)
    side = e.rng.choice((-1, 1))
    jags = [polar(length * i / 5, heading + side * (-1) ** i * e.rng.uniform(0, 0.5) / i, start) for i in range(1, 5)]
    return [start, *jags, end, polar(150, heading, start)]


def _wedge(one: list[Point], other: list[Point]) -> list[Point]:
    """The outline between two cracks, with enough points on its far side to bend round the block's corner."""
    (ax, ay), (bx, by) = one[-1], other[-1]
    return [*one, *((lerp(ax, bx, i / 16), lerp(ay, by, i / 16)) for i in range(1, 16)), *reversed(other)]


def _brittle(variant: int) -> Sprite:
    """Splinters of one block, with embers showing between them."""
    e = Easel(seed=variant)
    heart, ends = FRACTURES[variant]
    e.box(-60, -60, 60, 60).flat(BASALT.deep)
    e.glow(*heart, 62, SCARF.base)
    e.glow(*heart, 44, FIRELIGHT)
    e.glow(*heart, 18, GOLD.base)
    cracks = [_crack(e, heart, end) for end in ends]
    with e.box(-48.5, -48.5, 48.5, 48.5, 7).clip():
        for one, other in zip(cracks, cracks[1:] + cracks[:1], strict=True):
            outwards = math.atan2(one[-1][1] + other[-1][1] - 2 * heart[1], one[-1][0] + other[-1][0] - 2 * heart[0])
            dx, dy = polar(e.rng.uniform(2.4, 4), outwards)
            e.polygon([(clamp(x + dx, -49, 49), clamp(y + dy, -49, 49)) for x, y in _wedge(one, other)])
            e.form(
                BASALT,
                5,
                lift=e.rng.uniform(0.02, 0.16),
                grain=1,
                angle=0.3 * math.sin(outwards),
                shadow=0,
                rim=0.2,
                edge=0.85,
            )
    e.glow(*heart, 34, FIRELIGHT, 0.3)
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
    for x, y in [(-50, 0), (-20, -2)]:
        e.curve([polar(10 - i * 0.9, 3.2 - i * 0.8, (x, y)) for i in range(9)], False).line(VAPOUR.deep, 1.6, 0.55)
    # A sleeping face tells it from the clouds of the backdrop.
    e.tint(15, 2, 9, BLUSH, 0.6)
    e.tint(57, 2, 8, BLUSH, 0.6)
    e.path("M18 -7Q23 -1 28 -7M44 -7Q49 -1 54 -7M33 3Q36 6 39 3").line(BASALT.shade, 2.2)
    return e.sprite()


def sprites() -> Sprites:
    return {
        **numbered("thorns", [_thorns(i) for i in range(len(CANES))]),
        **numbered("crumble", [_crumble(i) for i in range(3)]),
        **numbered("brittle", [_brittle(i) for i in range(len(FRACTURES))]),
        **numbered("fireball/fly", [_fireball(i) for i in range(FIRE_FRAMES)]),
        "cloud": _cloud(),
    }
