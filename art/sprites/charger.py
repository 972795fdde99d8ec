"""The charger: a boar in a tusked mask."""

import math
from dataclasses import dataclass, replace

from art.atlas import Sprite
from art.paint import Point
from art.sprites.creature import FINE, Look, eye, pelt
from art.sprites.easel import Easel, Sprites, bend, numbered, polar
from art.sprites.palette import BONE, BRISTLE, GINGER, GOLD, INK, LEAF, PITCH, SCARF, TOAD, VAPOUR

GROUND = 44
STEPS = 6
LOCKS = 14
# The near hind leg, near foreleg, far hind leg and far foreleg, on the body.
HIPS: list[Point] = [(-35, 9), (6, 11), (-25, 9), (18, 11)]
BODY = "M-51 2C-53 -18 -36 -25 -22 -28C-8 -40 18 -42 30 -24C40 -8 34 22 14 26C-4 30 -20 24 -34 24C-46 22 -50 12 -51 2Z"
SPINE = ((-42, -18), (-8, -32), (22, -29))
SKULL = "M-11 -13C-4 -23 12 -21 18 -11C22 -5 27 -2 33 -1L33 15C22 18 8 22 -3 17C-13 12 -16 -4 -11 -13Z"


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    pitch: float = 0
    nod: float = 0
    hooves: tuple[Point, ...] = ((-3, 0), (-1, 0), (2, 0), (3, 0))
    """From where each would stand, in the order of `HIPS`."""
    hackles: float = 0
    """How far the mane stands up, from 0 to 1."""
    tail: float = 0
    look: Look = "open"
    steam: float = 0


def _stride(phase: float, offsets: tuple[float, ...], reach: float, rise: float) -> tuple[Point, ...]:
    return tuple((reach * math.cos(phase + lag), rise * min(0.0, math.sin(phase + lag))) for lag in offsets)


def _walk(phase: float) -> Pose:
    hooves = _stride(phase, (0, math.pi, math.pi, 0), 10, 7)
    return Pose((0, 1.1 * math.cos(2 * phase)), 0.015 * math.sin(phase), 0.06 * math.sin(phase), hooves, 0.2, phase)


def _gallop(phase: float) -> Pose:
    hooves = _stride(phase, (0, 2.6, 0.7, 3.3), 19, 14)
    body, pitch = (2, -1 + 3 * math.sin(phase + 2.4)), 0.06 + 0.09 * math.cos(phase + 3.6)
    return Pose(body, pitch, 0.2 - pitch, hooves, 0.8, phase, "fierce")


GRAZING = Pose((0, 1), 0.06, 0.5, look="calm")
PAWING = Pose((-4, 3), 0.13, 0.16, ((-2, 0), (15, -12), (4, 0), (7, 0)), 1, 1, "fierce", 0.6)
SITTING = Pose((-3, 7), -0.2, 0.15, ((19, 0), (3, 0), (20, 0), (10, 0)), 0, 3, "dazed")
ACTIONS = {
    "idle": [GRAZING, replace(GRAZING, body=(0, 1.8), nod=0.57, tail=2.5)],
    "walk": [_walk(math.tau * i / STEPS) for i in range(STEPS)],
    "windup": [PAWING, replace(PAWING, body=(-6, 4), nod=0.24, hooves=((-2, 0), (-15, -2), (4, 0), (7, 0)), steam=1)],
    "charge": [_gallop(math.tau * i / STEPS) for i in range(STEPS)],
    "stunned": [SITTING, replace(SITTING, pitch=-0.16, nod=0.36, tail=4)],
    "air": [Pose((0, -2), -0.08, -0.12, ((-14, -1), (14, -7), (-11, 1), (17, -9)), 0.7, 2)],
    "dead": [Pose((0, 15), 0.03, 0.1, ((-22, 0), (20, 0), (-24, -3), (26, -1)), -0.4, 3, "dead")],
}


def _leg(e: Easel, pose: Pose, index: int) -> None:
    (x, y), (dx, dy), lift = HIPS[index], pose.hooves[index], -0.2 if index > 1 else 0.02
    hip = polar(math.hypot(x, y), math.atan2(y, x) + pose.pitch, pose.body)
    ankle = (x + dx, GROUND - 7 + dy)
    knee = ((hip[0] + ankle[0]) / 2 + (1 - dy * 0.5 if index % 2 else -4), (hip[1] + ankle[1]) / 2 + 3)
    with e.at(*ankle, -dx * min(1.0, -dy / 6) / 24):
        e.path("M-5 -2L4.5 -2L7.5 7L-5.5 7Z").form(PITCH, 3, lift=lift + 0.25, rim=0.2)
        e.path("M2 3L3 7").line(INK, 1)
    e.tube(hip, knee, ankle, [12.5, 9.5, 5.4, 5]).form(BRISTLE, lift=lift, grain=1.5, angle=1.4, edge=0.35, rim=0.15)


def _mane(e: Easel, hackles: float, ripple: float) -> None:
    """Three ranks of locks, each painted as one mass and then combed."""
    for length, lift, drop in [(21, -0.22, -1), (18, -0.04, 4), (14, 0.08, 9)]:
        locks = []
        for i in range(LOCKS):
            along = (i + e.rng.uniform(-0.3, 0.3)) / (LOCKS - 1)
            x, y = bend(*SPINE, along)
            heading = -2.7 - 0.04 * drop + 0.55 * hackles + 0.28 * along + 0.07 * math.sin(ripple + i)
            reach = length * (0.6 + 0.5 * math.sin(2.5 * along)) * e.rng.uniform(0.8, 1.2)
            root = (x + drop / 2, y + drop)
            locks.append((root, polar(reach / 2, heading + 0.22, root), polar(reach, heading, root)))
            e.tube(*locks[-1], [2.5, 4, 2.4, 0.2])
        e.form(GINGER, 6, lift=lift, angle=0.6, grain=1.8, rim=0.1, shadow=0.25, edge=0.15)
        for lock in locks:
            e.tube(*lock, [0.1, 0.7, 0.1]).flat(GINGER.light, 0.55 + lift)


def _head(e: Easel, pose: Pose) -> None:
    e.set_mark(2, -20)
    e.path("M2 -16Q4 -30 12 -32Q17 -22 13 -12Z").form(BRISTLE, lift=-0.15)
    e.tube((28, 8), (36, -3), (34, -18), [3.8, 3.2, 0.3]).form(GOLD, lift=-0.05, rim=0)
    for y in (-8, 2, 12, 19):
        e.tube((2, y * 0.6), (-11, y), (-23 + y * 0.3, y + 3), [11, 7, 0.5])
    e.tube((2, 15), (14, 20), (25, 18), [8, 5.5, 3]).form(BRISTLE, 9, lift=-0.08, grain=1.6, rim=0.1, shadow=0.55)
    if pose.look == "calm":
        for tip in [(39, 19), (35, 23), (27, 25)]:
            e.tube((24, 17), (tip[0] - 6, tip[1] - 4 + pose.tail), tip, [1, 1.8, 0.4]).form(LEAF, lift=0.2, rim=0)
    e.path(SKULL).form(BONE, 10, lift=0.04, grain=0.7, shadow=0.6, rim=0)
    e.path("M7 -18L10 -14.5L8.5 -10.5L5 -14Z").flat(SCARF.shade, 0.85)
    e.oval(33, 7, 5.5, 9.5).form(TOAD, 4, lift=0.15, rim=0)
    e.oval(32, 7, 1.3, 2.8).oval(36, 6.6, 1, 2.6).flat(TOAD.deep)
    with e.at(4, -3, scale=(1.08, 1.08)):
        eye(e, pose.look)
    e.path("M8 13Q14 17 27 16").line(BONE.deep, 1.4)
    e.tube((18, 13), (24, 1), (22, -16), [4, 3.6, 0.3]).form(GOLD, lift=0.1, rim=0, shadow=0.55, edge=1)
    with e.at(-8, -12, -0.9 + 0.5 * pose.hackles + 0.06 * math.sin(pose.tail)):
        e.path("M-6 2Q-9 -12 -1 -20Q9 -10 6 2Z").form(BRISTLE, lift=0.1)
        e.path("M-2.5 0Q-4.5 -8 -1 -14Q4 -7 2.5 0Z").flat(TOAD.base, 0.75)
    if pose.steam:
        with e.at(39, 12, -0.2, (pose.steam, pose.steam)):
            e.oval(3, 0, 2.6).oval(9, 1, 4.4).oval(15, -2, 5.4).oval(14, 4, 4).form(VAPOUR, lift=0.15, rim=0, edge=0)


def _charger(pose: Pose) -> Sprite:
    e = Easel((-100, -75, 100, 75), seed=6, pixels_per_tile=FINE)
    for index in (2, 3):
        _leg(e, pose, index)
    with e.at(*pose.body, pose.pitch):
        with e.at(-48, -7, 0.25 * math.sin(pose.tail) + 1.1 * pose.hackles - 0.4):
            e.tube((2, 0), (-6, -1), (-10, 5), [2.6, 1.8]).form(BRISTLE)
            e.tube((-10, 4), (-11, 9), (-14, 15), [2, 3.8, 0.4]).form(GINGER, rim=0.1)
        e.path(BODY).form(BRISTLE, grain=1.7, lift=0.03, angle=-0.3)
    for index in (0, 1):
        _leg(e, pose, index)
    with e.at(*pose.body, pose.pitch):
        pelt(e, BRISTLE, (-14, -5), (32, 20), 60)
        for x in (-35, -26, -17):
            e.tube((x + 4, -16), (x, -9), (x + 1, -1), [0.4, 1.9, 0.3]).flat(BONE.base, 0.75)
        _mane(e, pose.hackles, pose.tail)
        with e.at(25, -4 + 14 * max(0.0, pose.nod), pose.nod):
            _head(e, pose)
    return e.sprite(1.8, halo=1.6)


def sprites() -> Sprites:
    frames: Sprites = {}
    for action, poses in ACTIONS.items():
        frames |= numbered(f"charger/{action}", [_charger(pose) for pose in poses])
    return frames
