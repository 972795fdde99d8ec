"""What is set on a creature's head: a guardian's crown, and the stars of a daze."""

import math

from art.atlas import Sprite
from art.sprites.creature import FINE
from art.sprites.details import cog, rivet
from art.sprites.easel import Easel, Sprites, numbered
from art.sprites.palette import BONE, BRASS, CREAM, GOLD, SCARF

STARS = STUN_FRAMES = 3


def _crown() -> Sprite:
    e = Easel((-50, -50, 50, 25), pixels_per_tile=FINE)
    for side in (-1, 1):
        with e.at(scale=(side, 1)):
            e.tube((14, -6), (26, -16), (24, -36), [5.5, 4.6, 3, 0.3]).form(BONE, lift=-0.04, rim=0.2)
            e.path("M22 -17.5L29.5 -19M20.5 -14L26.5 -9.5").line(BRASS.shade, 1.6)
    e.path("M-18 -3L-19 -21L-11 -13L-8 -25L-4 -19L0 -36L4 -19L8 -25L11 -13L19 -21L18 -3Z").form(GOLD, 3, rim=0.2)
    cog(e, 0, -14, 8, 8)
    e.oval(0, -14, 4).form(SCARF, lift=0.15, rim=0, grain=0)
    e.path("M-20 -7Q0 -4 20 -7L19 0Q0 3 -19 0Z").form(BRASS, 2.5, lift=0.05, rim=0.2)
    for x in (-14, -5, 5, 14):
        rivet(e, x, -1.8 - abs(x) / 14, 1.5, GOLD)
    return e.sprite(1.6)


def _stun(frame: int) -> Sprite:
    """Each star moves on to the next one's place in a loop."""
    e = Easel((-50, -50, 50, 25), pixels_per_tile=FINE)
    for i in range(STARS):
        turn = math.tau * (i + frame / STUN_FRAMES) / STARS
        trail = [(27 * math.cos(turn - back), 8 * math.sin(turn - back) - 16) for back in (0, 0.55, 1.1)]
        e.tube(trail[0], trail[1], trail[2], [2, 0.3]).flat(CREAM, 0.8)
        with e.at(*trail[0], turn * 0.6):
            size = 9 + 2 * math.sin(turn)
            e.star(5, size, size / 2).form(GOLD, 3, lift=0.2, rim=0, shadow=0)
    return e.sprite(1.4)


def sprites() -> Sprites:
    return {"crown": _crown(), **numbered("stun", [_stun(i) for i in range(STUN_FRAMES)])}
