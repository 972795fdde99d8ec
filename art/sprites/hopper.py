"""The hopper: a masked, long-eared thing, part toad and part hare."""

from typing import NamedTuple

from art.atlas import Sprite
from art.paint import Point
from art.sprites.creature import FINE, mask, pelt
from art.sprites.easel import Easel, Sprites, polar
from art.sprites.palette import BONE, LINEN, TOAD


class Pose(NamedTuple):
    body: Point
    pitch: float
    stretch: float
    ears: float
    """The direction that the ears point in."""
    heel: Point
    toe: float
    paw: Point


POSES = {
    "sit/0": Pose((0, 7), -0.05, 1, -2.05, (-27, 35), 0, (21, 36)),
    "sit/1": Pose((0, 8.5), -0.02, 0.96, -2.2, (-27, 35), 0, (21, 36)),
    "crouch/0": Pose((-2, 17), 0.2, 0.8, -2.85, (-30, 35), 0, (26, 36)),
    "leap/0": Pose((1, -2), -0.3, 1.12, -2.95, (-26, 35), 1.35, (32, 12)),
    "fall/0": Pose((0, 2), 0.15, 1.04, -1.8, (-22, 30), 0.35, (31, 33)),
    "dead/0": Pose((0, 18), 0.1, 0.72, -3.2, (-36, 33), -0.5, (36, 35)),
}


def _ear(e: Easel, root: Point, heading: float, lift: float) -> None:
    with e.at(*root, heading):
        e.tube((0, 0), (16, 1.5), (34, -4), [3.5, 6.5, 7, 1.5]).form(TOAD, lift=lift, shadow=0.25)
        e.tube((9, 1.3), (18, 1), (29, -2), [0.5, 3, 0.6]).flat(TOAD.deep, 0.65)


def _foot(e: Easel, heel: Point, toe: float, lift: float) -> None:
    with e.at(*heel, toe):
        e.tube((0, 0), (14, 0.6), (27, 0), [4.4, 4, 5]).form(TOAD, lift=lift)
        e.path("M25 0L30 1.5M23 2.5L28 4").line(TOAD.deep, 1, 0.8)


def _hopper(pose: Pose, dead: bool) -> Sprite:
    e = Easel((-75, -100, 75, 75), seed=2, pixels_per_tile=FINE)
    x, y = pose.body
    face = polar(25 * pose.stretch**0.8, pose.pitch - 0.85, pose.body)
    _foot(e, (pose.heel[0] + 11, pose.heel[1] - 1), pose.toe - 0.1 * pose.toe, -0.25)
    _ear(e, (face[0] + 1, face[1] - 12), pose.ears + 0.4, -0.15)
    with e.at(x, y, pose.pitch, (pose.stretch**-0.5, pose.stretch)):
        e.oval(-34, 12, 8).oval(-37, 6, 5.5).form(LINEN, lift=0.1)
        body = "M-33 10C-34 -12 -18 -22 -8 -27C0 -44 30 -42 33 -20C35 -4 33 27 4 28C-16 29 -32 27 -33 10Z"
        e.path(body).form(TOAD, grain=1.4, angle=-0.7)
        with e.path(body).clip():
            e.oval(24, 10, 17, 21).form(LINEN, shadow=0, edge=0, rim=0, lift=0.05)
        pelt(e, TOAD, (-10, -6), (18, 17), 22)
        for spot in [(-13, -16, 3.2), (-22, -7, 2.6), (-6, -9, 2.2)]:
            e.oval(*spot).flat(BONE.base, 0.8)
    _foot(e, pose.heel, pose.toe, -0.02)
    e.tube((x - 10, y + 11 * pose.stretch), ((x - 12 + pose.heel[0]) / 2, y + 20), pose.heel, [15, 13, 5])
    e.form(TOAD, lift=0.05, edge=0.8, rim=0.2)
    e.tube((x + 14, y + 6), (x / 2 + pose.paw[0] / 2 + 4, (y + 10 + pose.paw[1]) / 2), pose.paw, [5.5, 3.6, 3.4])
    e.oval(pose.paw[0] + 2, pose.paw[1], 5.6, 3.8).form(TOAD, rim=0.2)
    _ear(e, (face[0] - 10, face[1] - 11), pose.ears, 0.04)
    with e.at(face[0] + 3, face[1] + 2, pose.pitch * 0.6, (0.92, 0.86)):
        mask(e, dead)
        e.set_mark(-2, -21)
    return e.sprite(halo=2)


def sprites() -> Sprites:
    return {f"hopper/{name}": _hopper(pose, name.startswith("dead")) for name, pose in POSES.items()}
