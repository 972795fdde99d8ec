"""Things that are pushed, carried or collected."""

import math

from art.atlas import Sprite
from art.paint import Point, mix, ramp
from art.sprites.details import plank, rivet
from art.sprites.easel import Easel, Sprites, numbered, polar
from art.sprites.palette import BRASS, CREAM, GOLD, INK, IRON, LINEN, PINE, SCARF, STEEL, TEAL, WHITE, WOOD

SHARD_FRAMES, SHARD_FACES = 8, 5
HEART = "M0 -11C6 -25 26 -21 25 -5C24 8 8 17 0 24C-8 17 -24 8 -25 -5C-26 -21 -6 -25 0 -11Z"


def _crate() -> Sprite:
    e = Easel(seed=3)
    with e.at(angle=math.pi / 2):
        for i in range(4):
            plank(e, (-44, -42 + 21 * i, 44, -21 + 21 * i), WOOD, -0.12 + 0.05 * (i % 2))
    with e.at(angle=-math.pi / 4):
        plank(e, (-54, -8.5, 54, 8.5), PINE, -0.04, 0.7)
    for angle in (math.pi / 2, 0):
        with e.at(angle=angle):
            plank(e, (-48.5, -48.5, 48.5, -32), PINE, 0.04, 0.7)
            plank(e, (-48.5, 32, 48.5, 48.5), PINE, -0.06, 0.7)
    for quarter in range(4):
        with e.at(angle=quarter * math.pi / 2):
            e.path("M-49 -46Q-49 -49 -46 -49L-25 -49L-25 -39Q-37 -37 -39 -25L-49 -25Z").form(IRON, 3, lift=0.08)
            rivet(e, -41.5, -41.5, 2.8, STEEL)
    return e.sprite()


def _ball() -> Sprite:
    """Lit from the front, because the game turns it."""
    e = Easel()
    e.oval(0, 0, 43.5).form(TEAL, 3, falloff=0, grain=1.4, rim=0)
    for i in range(3):
        with e.at(angle=math.tau * i / 3):
            e.path("M0 0Q26 -14 43.5 0A43.5 43.5 0 0 1 25 35.6Q26 10 0 0Z").form(LINEN, 2, falloff=0, rim=0, shadow=0)
            e.oval(*polar(31, -0.65), 3.6).form(GOLD, shadow=0, rim=0, lift=0.1)
    e.oval(0, 0, 14).form(SCARF, 3, falloff=0, shadow=0, rim=0)
    e.star(5, 11.5, 5).flat(GOLD.base)
    for radius in range(26, 44):
        e.oval(0, 0, radius).line(TEAL.deep, 1.1, 0.6 * ((radius - 25) / 18) ** 2.2)
    e.tint(0, 0, 36, CREAM, 0.14)
    return e.sprite()


def _straps(reach: float, apart: float) -> Sprite:
    """Iron bands, to lay over a heavy crate or ball."""
    e = Easel()
    for angle in (0, math.pi / 2):
        with e.at(angle=angle):
            e.box(-apart - 7, -reach, -apart + 7, reach).box(apart - 7, -reach, apart + 7, reach)
            e.form(STEEL, 3, lift=-0.12, falloff=0, shadow=0.7)
    for quarter in range(4):
        rivet(e, *polar(apart * math.sqrt(2), (quarter + 0.5) * math.pi / 2), 4.2)
    return e.sprite(1.4)


def _key() -> Sprite:
    e = Easel()
    with e.at(1, 0, 0.6):
        e.box(17, 0, 23.5, 16).box(27, 0, 34, 18).box(17, 0, 34, 9).form(GOLD, 3, rim=0.2)
        e.box(-10, -4, 37, 4, 4).form(GOLD, lift=0.05, rim=0.2)
        e.oval(-29, 0, 7.5).oval(-18, -9, 7.5).oval(-18, 9, 7.5).form(GOLD, width=6.5, lift=0.08, rim=0.2)
        e.box(-8, -7, -2, 7, 3).form(GOLD, lift=0.1, rim=0)
        e.oval(-20, 0, 4.6).form(SCARF, lift=0.1, rim=0)
    return e.sprite()


def _shard(turn: float) -> Sprite:
    e = Easel()
    angles = [math.tau * (turn + i) / SHARD_FACES for i in range(SHARD_FACES + 1)]
    girdle: list[Point] = [(23 * math.sin(a), -11 + 5 * math.cos(a)) for a in angles]
    for angle, a, b in zip(angles, girdle, girdle[1:], strict=False):
        if b[0] <= a[0]:
            continue
        facing = math.cos(angle + math.pi / SHARD_FACES - 0.55)
        for tip, tone in [(38, 0.22 + 0.3 * facing), (-38, 0.42 + 0.38 * facing)]:
            face = [a, b, (0.0, tip)]
            e.polygon(face).fade((0, -11), (0, tip), [ramp(GOLD, tone), ramp(GOLD, tone + 0.22)])
            e.polygon(face).line(mix(ramp(GOLD, tone), WHITE, 0.55), 1.2)
    e.tint(0, 5, 18, GOLD.light, 0.35)
    with e.at(5, -14):
        glint = 5 + 6 * math.sin(math.pi * turn)
        e.star(4, glint, glint / 5).flat(WHITE)
    return e.sprite()


def _ring() -> Sprite:
    e = Easel()
    e.oval(0, 0, 17, 9).form(BRASS, width=7.5, rim=0)
    e.path("M-17 0A17 9 0 0 0 17 0").form(GOLD, width=8, lift=0.1, rim=0, shadow=0, edge=0.2)
    with e.at(0, 8):
        e.star(4, 8, 5).form(TEAL, lift=0.25, rim=0)
    return e.sprite()


def _heart(full: bool) -> Sprite:
    e = Easel()
    if full:
        e.path(HEART).form(SCARF, lift=0.05)
        e.tube((-18, -6), (-16, -12), (-10, -14), [1, 2.4, 1.2]).flat(CREAM, 0.9)
    else:
        with e.at(scale=(0.92, 0.92)):
            e.path(HEART).flat(INK, 0.55)
            e.path(HEART).form(LINEN, width=4.5, lift=-0.1, shadow=0)
    return e.sprite(2.6 if full else 1.4)


def sprites() -> Sprites:
    return {
        "crate": _crate(),
        "ball": _ball(),
        "crate/straps": _straps(49, 22),
        "ball/straps": _straps(38, 18),
        "key": _key(),
        **numbered("shard/spin", [_shard(i / SHARD_FRAMES) for i in range(SHARD_FRAMES)]),
        "ring": _ring(),
        "heart/full": _heart(True),
        "heart/empty": _heart(False),
    }
