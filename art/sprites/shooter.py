"""The shooter: a masked newt that stands upright, with a lantern for a belly."""

import math
from dataclasses import dataclass

from art.atlas import Sprite
from art.paint import Point, mix
from art.sprites.creature import FINE, Look, eye
from art.sprites.easel import Easel, Sprites, numbered, polar
from art.sprites.palette import BASALT, BONE, CREAM, FIRELIGHT, FLAME, GOLD, INK, NEWT, SCARF, Material

GROUND = 49
STEPS = 4
VISOR = "M-13 -6C-14 -22 0 -23 5 -16C11 -22 22 -19 22 -8C28 -6 31 -2 30 3C18 7 6 7 -3 8C-10 7 -13 2 -13 -6Z"


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: float = 0
    heat: float = 0.2
    """How swollen and bright the belly is, from 0 to 1."""
    feet: tuple[Point, Point] = ((-11, 0), (11, 0))
    """Near, then far, from the middle of the ground."""
    arm: float = 1.2
    """The direction that the arms point in."""
    tail: float = 0
    gape: float = 0
    look: Look = "open"


def _waddle(phase: float) -> Pose:
    near, far = (
        (x + 10 * math.cos(phase + lag), 7 * min(0.0, math.sin(phase + lag))) for x, lag in [(-6, 0), (6, 3.14)]
    )
    swing = math.cos(phase)
    return Pose(
        (0, 1.3 * math.cos(2 * phase)), 0.05 + 0.04 * math.sin(phase), 0.2, (near, far), 1.4 + 0.5 * swing, swing
    )


ACTIONS = {
    "idle": [Pose(), Pose((0, 1.2), 0.015, 0.28, arm=1.3, tail=0.6)],
    "walk": [_waddle(math.tau * i / STEPS) for i in range(STEPS)],
    "aim": [
        Pose((-i, -i), -0.05 * i, 0.25 + 0.25 * i, arm=1.3 + 0.45 * i, tail=0.5 * i, look="fierce") for i in (1, 2, 3)
    ],
    "fire": [Pose((1, 2), 0.2, 0.05, ((-16, 0), (12, 0)), 2.5, -1, 1, "fierce")],
    "air": [Pose((0, -2), -0.06, 0.2, ((-15, 2), (14, -5)), 3.3, 1.5, 0.4)],
    "dead": [Pose((6, 6), -0.75, 0, ((20, -1), (29, -5)), 2.6, 3, 0.45, "dead")],
}


def _leg(e: Easel, hip: Point, foot: Point, lift: float) -> None:
    x, y = foot[0], GROUND - 4 + foot[1]
    e.tube(hip, ((hip[0] + x) / 2 + 2, (hip[1] + y) / 2), (x - 2, y - 1), [10, 7, 4.2])
    for reach, rise in [(13, 1.2), (9, -1.5), (5, 1.6)]:
        e.tube((x - 3, y), (x + reach / 2, y + rise / 2), (x + reach, y + rise), [3.8, 2.2, 2.6])
    e.form(NEWT, lift=lift, rim=0.2)


def _arm(e: Easel, shoulder: Point, heading: float, lift: float) -> None:
    with e.at(*shoulder, heading):
        for spread in (-4.5, 0, 4.5):
            e.tube((14, -1), (18, spread * 0.6 - 2), (21 - abs(spread) / 3, spread - 3), [2.4, 1.4, 1.8])
        e.tube((0, 0), (8, 1.5), (15, -1), [5.4, 3.8, 3]).form(NEWT, lift=lift, rim=0.2, shadow=0.5)


def _tail(e: Easel, root: Point, wag: float, curled: bool) -> None:
    centre = (-39 + wag, 22 - 2 * wag)
    e.tube(root, (-31, 38), polar(10, 2.6, centre) if curled else (-56, 45), [12, 7.5, 5, 3.4])
    for i in range(40 if curled else 0):
        e.oval(*polar(10 - 0.17 * i, 2.6 + 0.14 * i, centre), 3.4 - 0.045 * i)
    e.form(NEWT, grain=1.4, rim=0.3)
    e.oval(-31, 36, 2.8, 2).oval(-39, 35.5, 1.8, 1.4).flat(GOLD.base, 0.85)


def _belly(e: Easel, heat: float, lit: bool) -> None:
    """Ribbed like a paper lantern."""
    rx, ry = 17 + 11 * heat, 19 + 7 * heat
    with e.at(9 + 4 * heat, 17 - 2 * heat):
        paper = BASALT if not lit else Material(FLAME.deep, FLAME.shade, FLAME.base, GOLD.base)
        e.oval(0, 0, rx, ry).form(paper, lift=0.3 * heat - 0.05, grain=0.8, rim=0)
        with e.oval(0, 0, rx, ry).clip():
            if lit:
                e.glow(2, 1, rx * (0.9 + 0.5 * heat), GOLD.base)
                e.glow(2, 1, rx * (0.5 + 0.7 * heat), GOLD.light)
                with e.at(2, 4, scale=(0.7 + heat, 0.7 + heat)):
                    e.path("M1 -12C2 -5 7 -3 6 2C5 8 -6 8 -6 1C-6 -4 -1 -6 1 -12Z").flat(mix(CREAM, BONE.light, heat))
            for rib in (-0.62, -0.22, 0.2, 0.6):
                e.path(f"M{-rx} {ry * rib - 3}Q2 {ry * rib + 7} {rx} {ry * rib - 3}").line(paper.deep, 1.1, 0.5)


def _head(e: Easel, pose: Pose) -> None:
    e.set_mark(3, -20)
    for i, heading in enumerate((-2.35, -2.85, -3.35)):
        turn, root = heading + 0.35 * pose.heat + 0.05 * pose.tail, (-10, -5 + 4 * i)
        e.tube(root, polar(13, turn - 0.15, root), polar(23 + 5 * pose.heat, turn + 0.15, root), [3, 4.6, 4, 0.4])
        e.form(SCARF, lift=0.05 - 0.06 * i + 0.2 * pose.heat, rim=0.2)
    if pose.gape:
        e.polygon([(-2, 4), (28, 1), polar(29, 0.1 + 0.6 * pose.gape, (-2, 6))]).flat(SCARF.deep)
    if pose.gape == 1:
        e.oval(19, 11, 10, 6, 0.3).flat(FIRELIGHT)
        e.oval(21, 11, 6.5, 3.6, 0.3).flat(GOLD.light)
    with e.at(-3, 6, 0.62 * pose.gape):
        e.path("M-10 -3L31 -3C30 8 12 12 0 10Q-10 8 -10 -3Z").form(NEWT, lift=0.14, rim=0)
    e.oval(-3, -2, 16, 15).form(NEWT, grain=1.4, rim=0.3, shadow=0.15)
    e.path(VISOR).form(BONE, 9, lift=0.06, grain=0.6, shadow=0.6, rim=0)
    for x, narrow, inward in [(-3, 0.95, 1), (14, 0.72, -1)]:
        with e.at(x, -8, scale=(narrow * inward, 0.9)):
            eye(e, pose.look, inward)
    e.oval(23, -2, 0.9, 1.3).oval(27, -2, 0.7, 1.2).flat(INK)
    for x in (10, 17, 24):
        e.path(f"M{x - 2} {7.6 - x / 7}l2 4.4l2 -4.8Z").flat(BONE.base)
    if pose.heat > 0.4:
        cheek = Material(NEWT.shade, NEWT.base, FLAME.base, GOLD.light)
        e.oval(1, 9, 3 + 8 * pose.heat, 3 + 6.5 * pose.heat).form(cheek, lift=-0.1, rim=0, edge=0.8)
        e.tint(2, 10, 10 * pose.heat, FIRELIGHT, pose.heat)


def _shooter(pose: Pose) -> Sprite:
    e = Easel((-100, -75, 75, 75), seed=7, pixels_per_tile=FINE)
    (x, y), alive = pose.body, pose.look != "dead"
    _leg(e, (x + 8, y + 27), pose.feet[1], -0.2)
    _tail(e, (x - 12, y + 26), pose.tail, alive)
    with e.at(x, y + 26, pose.lean), e.at(0, -26):
        _arm(e, (15, -3), pose.arm - 0.9 if pose.heat < 0.4 else 0.6, -0.2)
        for fin in [(-15, -8), (-21, 2), (-25, 13)]:
            e.tube((fin[0] + 6, fin[1] + 3), fin, (fin[0] - 7, fin[1] - 5), [5, 4, 0.4]).form(
                SCARF, lift=-0.06, rim=0.2
            )
        e.path("M-10 -22L14 -20C18 -6 26 6 25 20C23 42 -26 44 -26 20C-25 6 -14 -6 -10 -22Z")
        e.form(NEWT, grain=1.5, angle=1.3)
        for spot in [(-17, 14, 2.8), (-12, -3, 2), (-21, 21, 1.8), (-18, 6, 1.6)]:
            e.oval(*spot).flat(GOLD.base, 0.8)
        _belly(e, pose.heat, alive)
        with e.at(3, -26 - 2 * pose.heat, -0.9 * pose.lean if alive else -0.2):
            _head(e, pose)
        _arm(e, (-8, -1), pose.arm, 0.08)
    _leg(e, (x - 12, y + 29), pose.feet[0], 0.02)
    return e.sprite(1.8, halo=1.6)


def sprites() -> Sprites:
    frames: Sprites = {}
    for action, poses in ACTIONS.items():
        frames |= numbered(f"shooter/{action}", [_shooter(pose) for pose in poses])
    return frames
