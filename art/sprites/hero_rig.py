"""The heroes' body: a costume and a pose go in, and a painted frame comes out."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from art.atlas import Sprite
from art.paint import Point, clamp
from art.sprites.easel import CELL, Easel, polar
from art.sprites.hero_head import Eyes, Mouth
from art.sprites.palette import Material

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


@dataclass(frozen=True)
class Costume:
    """All that tells one hero from the other. Heads are drawn about their centres, and the rest from the hip."""

    sleeves: Material
    cuffs: Material
    hands: Material
    legs: Material
    boots: Material
    head: Callable[[Easel, Eyes, Mouth, Point], None]
    head_from_behind: Callable[[Easel, float], None]
    coat: Callable[[Easel, Point], None]
    coat_from_behind: Callable[[Easel, float], None]
    collar: Callable[[Easel], None]
    """Drawn from the neck."""
    knot: Callable[[Easel], None]
    """Where the streamer is tied, seen from behind."""
    streamer: Callable[[Easel], None]
    """What trails from the knot. It lies along x, and is painted to be seen either way up."""
    cape: Callable[[Easel, Point], None] | None = None
    """Lies over the near arm."""


def _reach(root: Point, target: Point, bone: float, side: int) -> tuple[Point, Point]:
    """The joint and the end of a limb of two equal bones, as near the target as it can get."""
    heading = math.atan2(target[1] - root[1], target[0] - root[0])
    span = min(math.dist(root, target), 2.12 * bone)
    bend = math.acos(clamp(span / (2 * bone)))
    return polar(bone, heading + side * bend, root), polar(span, heading, root)


def _leg(e: Easel, costume: Costume, hip: Point, foot: Foot, lift: float) -> None:
    knee, ankle = _reach(hip, foot[:2], LEG_BONE, -1)
    e.tube(hip, knee, ankle, [7.5, 5.8, 4.6]).form(costume.legs, lift=lift, angle=1.5)
    with e.at(*ankle, foot[2]):
        e.path(BOOT).form(costume.boots, lift=lift + 0.04)
        e.path("M-5.5 7L13 7").line(costume.boots.deep, 2.2)
        e.box(-7.5, -11, 7.5, -5.5, 2.5).form(costume.boots, lift=lift + 0.2, shadow=0.3)


def _arm(e: Easel, costume: Costume, shoulder: Point, offset: Point, lift: float, side: int = 1) -> None:
    elbow, wrist = _reach(shoulder, (shoulder[0] + offset[0], shoulder[1] + offset[1]), ARM_BONE, side)
    e.tube(shoulder, elbow, wrist, [6.6, 5.8, 5.4]).form(
        costume.sleeves, lift=lift + 0.09, angle=1.2, edge=0.55, rim=0.3, shadow=0.55
    )
    with e.at(*wrist, math.atan2(wrist[1] - elbow[1], wrist[0] - elbow[0])):
        e.oval(5.5, 0, 5.4, 4.8).oval(4.5, -4, 2.2).form(costume.hands, lift=lift * 0.6 + 0.08, grain=0.3, rim=0)
        e.box(-3.5, -6.2, 2, 6.2, 2.4).form(costume.cuffs, lift=lift + 0.1, shadow=0.25, rim=0)


def _easel() -> Easel:
    return Easel((-100, -100, 100, 100), pixels_per_tile=PIXELS_PER_TILE)


def _near_arm(e: Easel, costume: Costume, pose: Pose) -> None:
    (x, y), hand = pose.hip, pose.hands[0]
    # An arm flung up behind bends the other way, so that its elbow stays below the hand.
    flung = hand[0] < 0 and hand[1] < 5
    _arm(e, costume, polar(SHOULDER - 4, pose.lean - math.pi / 2, (x - 6, y)), hand, 0, -1 if flung else 1)


def _figure(e: Easel, costume: Costume, pose: Pose) -> None:
    (x, y), up = pose.hip, pose.lean - math.pi / 2
    _arm(e, costume, polar(SHOULDER, up, (x + 6, y)), pose.hands[1], FAR_SIDE)
    _leg(e, costume, (x + 5 + pose.tuck, y), pose.feet[1], FAR_SIDE)
    _leg(e, costume, (x - 4 + pose.tuck, y + pose.tuck / 3), pose.feet[0], 0)
    with e.at(x, y, pose.lean):
        costume.coat(e, pose.flare)
    if costume.cape:
        _near_arm(e, costume, pose)
        with e.at(x, y, pose.lean):
            costume.cape(e, pose.flare)
    neck = polar(SPINE, up, pose.hip)
    with e.at(*neck, pose.nod), e.at(1, -21.5):
        costume.head(e, pose.eyes, pose.mouth, pose.wind)
    with e.at(*neck, (pose.lean + pose.nod) / 2):
        costume.collar(e)
        e.set_mark(-15, 1)
    if not costume.cape:
        _near_arm(e, costume, pose)


def from_the_side(costume: Costume, pose: Pose) -> Sprite:
    e = _easel()
    with e.at(angle=pose.tumble):
        _figure(e, costume, pose)
    return e.sprite(OUTLINE, halo=HALO)


def portrait(costume: Costume) -> Sprite:
    """Head and shoulders in one tile, with an outline heavy enough to be shown small."""
    e = Easel(CELL, pixels_per_tile=PIXELS_PER_TILE)
    with e.path("M-50 -50L50 -50L50 20C40 55 -40 55 -50 20Z").clip(), e.at(2, 42, scale=(1.12, 1.12)):
        _figure(e, costume, Pose(hip=(-1, 25)))
    return replace(e.sprite(2.8, halo=HALO), mark=None)


def streamer(costume: Costume) -> Sprite:
    e = Easel((-25, -25, 100, 25), pixels_per_tile=PIXELS_PER_TILE)
    costume.streamer(e)
    return e.sprite(1.8, crop=(0, -11, 75, 11))


def climbing(costume: Costume, phase: float) -> Sprite:
    """From behind; each hand rises with the opposite foot."""
    e = _easel()
    swing, sway = math.sin(phase), math.cos(phase)
    for side in (-1, 1):
        raised = 10 + 10 * math.sin(phase + 0.5) * side
        ankle = (side * 10.0, ANKLE - raised)
        e.tube((side * 7, 22), (side * (9 + raised * 0.3), 42 - raised * 0.7), ankle, [7.5, 6, 5]).form(costume.legs)
        with e.at(*ankle):
            e.box(-7, -7, 7, 8, 4.5).form(costume.boots)
            e.path("M-4.5 6.6L4.5 6.6").line(costume.boots.deep, 2.6)
            e.box(-7.5, -11, 7.5, -5.5, 2.5).form(costume.boots, lift=0.2)
        _arm(e, costume, (side * 13, -8), (side * 18, -14 + 11 * math.sin(phase + 0.5) * side), 0, side)
    with e.at(swing * 2, 21 + sway, -0.05 * swing):
        costume.coat_from_behind(e, -2.5 * sway)
        with e.at(0, -60, 0.08 * swing):
            costume.head_from_behind(e, -2 * sway)
        costume.knot(e)
        e.set_mark(-3, -33)
    return e.sprite(OUTLINE, halo=HALO)
