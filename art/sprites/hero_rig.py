"""The hero's body: a pose goes in and a painted frame comes out."""

import math
from dataclasses import dataclass
from typing import TypeAlias

from art.atlas import Sprite
from art.paint import Point, clamp
from art.sprites.easel import Easel, polar
from art.sprites.hero_head import Eyes, Mouth, head, head_from_behind
from art.sprites.palette import COAT, CREAM, GOLD, INK, LEATHER, LINEN, SCARF, SKIN, TROUSERS

Foot: TypeAlias = tuple[float, float, float]
"""The ankle's place, and how far the toe points down."""

PIXELS_PER_TILE = 128
ANKLE = 61
"""The height of an ankle whose sole is on the ground."""
LEG_BONE, ARM_BONE, SPINE, SHOULDER = 19.5, 14.5, 39, 30
OUTLINE, HALO = 1.9, 2
FAR_SIDE = -0.17
"""Limbs behind the body are this much darker."""
BOOT = "M-6 -8L6 -8L6 -2C10 -1 15 1 15 5.5Q15 8 12 8L-5 8Q-7.5 8 -7 4Z"


@dataclass(frozen=True)
class Pose:
    """Hip and feet are placed from the pivot, and hands from their shoulders. Pairs are near side, then far."""

    hip: Point = (-1, 23)
    lean: float = 0
    nod: float = 0
    feet: tuple[Foot, Foot] = ((-8, ANKLE, 0), (7, ANKLE, 0))
    hands: tuple[Point, Point] = ((-3, 27), (9, 26))
    flare: Point = (0, 0)
    """How far the coat's tail is blown."""
    wind: Point = (0, 0)
    eyes: Eyes = "open"
    mouth: Mouth = "smile"
    tuck: float = 0
    """Brings the legs forwards, so that raised knees show past the coat."""
    tumble: float = 0
    """Turns the whole figure about the pivot."""


def _reach(root: Point, target: Point, bone: float, side: int) -> tuple[Point, Point]:
    """The joint and the end of a limb of two equal bones, as near the target as it can get."""
    heading = math.atan2(target[1] - root[1], target[0] - root[0])
    span = min(math.dist(root, target), 2.12 * bone)
    bend = math.acos(clamp(span / (2 * bone)))
    return polar(bone, heading + side * bend, root), polar(span, heading, root)


def _leg(e: Easel, hip: Point, foot: Foot, lift: float) -> None:
    knee, ankle = _reach(hip, foot[:2], LEG_BONE, -1)
    e.tube(hip, knee, ankle, [7.5, 5.8, 4.6]).form(TROUSERS, lift=lift, angle=1.5)
    with e.at(*ankle, foot[2]):
        e.path(BOOT).form(LEATHER, lift=lift + 0.04)
        e.path("M-5.5 7L13 7").line(LEATHER.deep, 2.2)
        e.box(-7.5, -11, 7.5, -5.5, 2.5).form(LEATHER, lift=lift + 0.2, shadow=0.3)


def _arm(e: Easel, shoulder: Point, offset: Point, lift: float, side: int = 1) -> None:
    elbow, wrist = _reach(shoulder, (shoulder[0] + offset[0], shoulder[1] + offset[1]), ARM_BONE, side)
    e.tube(shoulder, elbow, wrist, [6.6, 5.8, 5.4]).form(
        COAT, lift=lift + 0.09, angle=1.2, edge=0.55, rim=0.3, shadow=0.55
    )
    with e.at(*wrist, math.atan2(wrist[1] - elbow[1], wrist[0] - elbow[0])):
        e.oval(5.5, 0, 5.4, 4.8).oval(4.5, -4, 2.2).form(SKIN, lift=lift * 0.6 + 0.08, grain=0.3, rim=0)
        e.box(-3.5, -6.2, 2, 6.2, 2.4).form(LINEN, lift=lift + 0.1, shadow=0.25, rim=0)


def _coat(e: Easel, flare: Point) -> None:
    """Drawn from the hip, upright."""
    dx, dy = flare
    tail, middle, front = (-22 + dx, 15 + dy), (-2 + dx * 0.5, 18 + dy * 0.45), (20 + dx * 0.15, 14 + dy * 0.35)
    back: list[Point] = [(-16 + dx * 0.3, -4 + dy * 0.2), (-14, -24), (-9, -38)]
    outline = [*back, (8, -39), (14, -27), (16, -6), front, front, middle, tail, tail]
    e.curve(outline).form(COAT, angle=1.5, grain=1.2)
    with e.curve(outline).clip():
        e.curve([(x, y - 3.4) for x, y in (tail, middle, front)], False).line(GOLD.base, 1.3, 0.85)
        for x, reach in [(-9, 0.75), (-2, 0.5)]:
            e.tube((x, -8), (x - 2 + dx * reach * 0.4, 2), (x - 5 + dx * reach, 14 + dy * reach), [0.2, 1, 1.8])
            e.flat(COAT.deep, 0.35)
        e.curve([(5, -38), (8, -20), (8.5, -2), (10 + dx * 0.25, 18)], False).line(COAT.deep, 1.3, 0.8)
    for y in (-23, -14, -5):
        e.oval(11.5 + (y + 23) * 0.05, y, 2.1).form(GOLD, lift=0.15, edge=0.2, rim=0, shadow=0.3)
    e.path("M12 -5Q7 2 2 -3").line(GOLD.base, 1)
    with e.at(2 + dx * 0.12, 3 + dy * 0.1):
        e.oval(0, 0, 5).form(GOLD, rim=0)
        e.oval(0, 0, 3.1).flat(CREAM)
        e.path("M0 -2.2L0 0L1.6 0.8").line(INK, 0.7)


def _collar(e: Easel) -> None:
    """Drawn from the neck."""
    e.oval(-15, 1, 5.5, 5).form(SCARF, lift=-0.05)
    e.tube((-10, 4), (1, 8.5), (11, 6), [4.5, 4.6, 3.6]).form(SCARF, lift=-0.03, rim=0.2)
    e.tube((-12, -1.5), (1, 4), (14, 2.5), [5, 4.6, 3.8]).form(SCARF, lift=0.06, rim=0.2, shadow=0.3)
    e.set_mark(-15, 1)


def _easel() -> Easel:
    return Easel((-100, -100, 100, 100), pixels_per_tile=PIXELS_PER_TILE)


def from_the_side(pose: Pose) -> Sprite:
    e = _easel()
    (x, y), up = pose.hip, pose.lean - math.pi / 2
    with e.at(angle=pose.tumble):
        _arm(e, polar(SHOULDER, up, (x + 6, y)), pose.hands[1], FAR_SIDE)
        _leg(e, (x + 5 + pose.tuck, y), pose.feet[1], FAR_SIDE)
        _leg(e, (x - 4 + pose.tuck, y + pose.tuck / 3), pose.feet[0], 0)
        with e.at(x, y, pose.lean):
            _coat(e, pose.flare)
        neck = polar(SPINE, up, pose.hip)
        with e.at(*neck, pose.nod), e.at(1, -21.5):
            head(e, pose.eyes, pose.mouth, pose.wind)
        with e.at(*neck, (pose.lean + pose.nod) / 2):
            _collar(e)
        # An arm flung up behind bends the other way, so that its elbow stays below the hand.
        flung = pose.hands[0][0] < 0 and pose.hands[0][1] < 5
        _arm(e, polar(SHOULDER - 4, up, (x - 6, y)), pose.hands[0], 0, -1 if flung else 1)
    return e.sprite(OUTLINE, halo=HALO)


def climbing(phase: float) -> Sprite:
    """From behind; each hand rises with the opposite foot."""
    e = _easel()
    swing, sway = math.sin(phase), math.cos(phase)
    for side in (-1, 1):
        raised = 10 + 10 * math.sin(phase + 0.5) * side
        ankle = (side * 10.0, ANKLE - raised)
        e.tube((side * 7, 22), (side * (9 + raised * 0.3), 42 - raised * 0.7), ankle, [7.5, 6, 5]).form(TROUSERS)
        with e.at(*ankle):
            e.box(-7, -7, 7, 8, 4.5).form(LEATHER)
            e.path("M-4.5 6.6L4.5 6.6").line(LEATHER.deep, 2.6)
            e.box(-7.5, -11, 7.5, -5.5, 2.5).form(LEATHER, lift=0.2)
        _arm(e, (side * 13, -8), (side * 18, -14 + 11 * math.sin(phase + 0.5) * side), 0, side)
    with e.at(swing * 2, 21 + sway, -0.05 * swing):
        hem = -2.5 * sway
        e.path(f"M-10 -39L10 -39Q17 -34 16 -14L{21 + hem} 14Q0 21 {hem - 21} 14L-16 -14Q-17 -34 -10 -39Z")
        e.form(COAT, angle=1.5, grain=1.2)
        e.path(f"M{hem - 19} 11Q0 17.5 {19 + hem} 11").line(GOLD.base, 1.3, 0.85)
        e.path(f"M0 -32L0 -6L{hem} 17").line(COAT.deep, 1.2, 0.7)
        e.box(-11, -10, 11, -4).form(COAT, lift=0.08)
        e.oval(-7, -7, 2).oval(7, -7, 2).form(GOLD, lift=0.15, edge=0.2, rim=0)
        e.tube((-13, -38), (0, -34), (13, -38), [5.5, 6.5, 5.5]).form(SCARF, lift=0.05)
        with e.at(0, -60, 0.08 * swing):
            head_from_behind(e, -2 * sway)
        e.oval(-3, -33, 5.5, 5).form(SCARF, lift=0.08)
        e.set_mark(-3, -33)
    return e.sprite(OUTLINE, halo=HALO)
