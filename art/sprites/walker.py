"""The walker: quills all round its sides, and a back of soft down."""

import math

from art.atlas import Sprite
from art.sprites.creature import FINE, mask, pelt
from art.sprites.easel import Easel, Sprites, numbered, polar
from art.sprites.palette import BONE, DOWN, FUR, QUILL

GROUND = 40
STEPS = 8


def _quill(e: Easel, x: float, y: float, heading: float, length: float, lift: float = 0) -> None:
    with e.at(x, y, heading):
        blade = f"M-2 0Q1 -6 8 -4.4L{length} 0L8 4.4Q1 6 -2 0Z"
        e.path(blade).form(QUILL, lift=lift + 0.1, rim=0.2, shadow=0.35, edge=0.4)
        e.path(blade).fade((length * 0.4, 0), (length * 0.8, 0), [DOWN.base, BONE.base], [0, 1])


def _leg(e: Easel, x: float, phase: float, lift: float, dangle: float) -> None:
    toe_x, toe_y = x + 9 * math.cos(phase), GROUND - 4 + 7 * min(0.0, math.sin(phase)) + dangle
    e.tube((x, 18), ((x + toe_x) / 2 - 2, 28), (toe_x, toe_y), [6, 4, 3.4]).oval(toe_x + 2.5, toe_y + 0.5, 6.5, 3.6)
    e.form(QUILL, lift=lift)
    e.oval(toe_x + 7.5, toe_y + 1.6, 2.4, 1.6).flat(BONE.shade)


def _walker(phase: float, bristle: float = 0, dead: bool = False) -> Sprite:
    e = Easel(seed=4, pixels_per_tile=FINE)
    with e.at(0, 9 if dead else 0, scale=(1.06, 0.76) if dead else (1, 1)):
        for x, offset, lift in [(-13, math.pi, -0.1), (22, 0, -0.1), (-22, 0, 0.22), (11, math.pi, 0.22)]:
            _leg(e, x, phase + offset, lift, 6 * bristle)
        with e.at(0, 1.3 * math.cos(2 * phase), 0.03 * math.sin(phase)):
            shiver = 0.06 * math.sin(2 * phase - 1)
            for turn in (2.62, 3.5, 2.9, 3.2, 0.45, -0.3, 0.08):
                _quill(e, *polar(27, turn, (-2, -1)), turn + shiver, 26 + 4 * bristle)
            e.oval(-3, -5, 37, 29).form(FUR, grain=1.5, lift=0.04)
            pelt(e, FUR, (-3, -2), (31, 25), 40)
            for x, y, heading in [(-24, 6, 2.85), (-12, 11, 2.7), (1, 12, 2.65)]:
                _quill(e, x, y, heading + shiver - 0.2 * bristle, 20)
            for x, y, radius in [(-30, -17, 8), (-22, -25, 11), (-9, -29, 12), (5, -29, 12), (17, -25, 10)]:
                e.oval(x, y + 0.7 * math.sin(2 * phase - 1.2), radius)
            e.oval(-20, -14, 9).oval(-7, -14, 10).oval(6, -16, 10).form(DOWN, 12, lift=0.15, shadow=0.7, grain=0.8)
            for curl in [(-22, -21), (-9, -29), (-7, -16), (6, -28)]:
                e.curve([polar(6 - 0.6 * i, 3.4 + 0.9 * i, curl) for i in range(7)], False).line(DOWN.shade, 1.3, 0.7)
            with e.at(21, 2 + math.cos(2 * phase - 0.8), 0.07 * math.sin(phase + 0.6) - 0.15 * bristle):
                mask(e, dead)
                e.set_mark(-2, -21)
    return e.sprite(halo=2)


def sprites() -> Sprites:
    return {
        **numbered("walker/walk", [_walker(math.tau * i / STEPS) for i in range(STEPS)]),
        "walker/air/0": _walker(0, bristle=1),
        "walker/dead/0": _walker(0, bristle=0.3, dead=True),
    }
