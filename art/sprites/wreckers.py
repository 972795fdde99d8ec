"""Iron bodies that hurt when they strike, and the splinters of a crushed crate."""

import math

from art.atlas import Sprite
from art.sprites.details import rivet
from art.sprites.easel import Easel, Sprites, numbered
from art.sprites.palette import IRON, PINE, PITCH, SCARF, STEEL, WHITE, WOOD

SPLINTERS = [
    "M-24 -3L-12 -6L14 -5L9 -2L25 0L10 2L15 5L-16 5L-11 1Z",
    "M-16 -7L6 -8L2 -4L17 -2L7 1L12 7L-16 7Z",
    "M-20 1L-4 -4L19 -3L10 0L14 3L-3 3Z",
]


def _spike(e: Easel, root: float, tip: float, half: float) -> None:
    """Points along x, out of a red collar."""
    e.polygon([(root, -half), (tip, 0), (root, half)]).flat(STEEL.base)
    e.polygon([(root, -half), (tip, 0), (root, 0)]).fade((root, 0), (tip, 0), [STEEL.light, WHITE])
    e.box(root - 3, -half - 1.5, root + 1.5, half + 1.5).form(SCARF, rim=0, falloff=0)


def _stud(e: Easel, size: float) -> None:
    """A spike that points at the viewer."""
    e.oval(0, 0, size + 3).form(SCARF, 3, rim=0, falloff=0)
    for quarter, colour in enumerate([STEEL.base, STEEL.shade, STEEL.light, WHITE]):
        with e.at(angle=quarter * math.pi / 2):
            e.polygon([(0, 0), (size, 0), (0, size)]).flat(colour)


def _ball() -> Sprite:
    """Lit from the front, because the game turns it."""
    e = Easel()
    e.oval(0, 0, 39).form(PITCH, 4, falloff=0, grain=1.6, rim=0)
    e.tint(0, 0, 38, STEEL.base, 0.6)
    e.oval(0, 0, 23).line(PITCH.deep, 2, 0.8)
    for i in range(8):
        with e.at(angle=math.tau * i / 8):
            _spike(e, 37, 56, 8)
        with e.at(angle=math.tau * (i + 0.5) / 8):
            rivet(e, 29, 0, 2.4, STEEL)
    _stud(e, 11)
    return e.sprite()


def _crate() -> Sprite:
    e = Easel()
    e.box(-44, -44, 44, 44, 4).form(IRON, 5, lift=0.08, falloff=0.04, grain=1.5)
    e.box(-32, -32, 32, 32).form(PITCH, 2, falloff=0, grain=1.6, rim=0)
    e.path("M-30 -30L30 30M30 -30L-30 30").form(IRON, width=11, lift=0.05, falloff=0, rim=0, shadow=0.8)
    for quarter in range(4):
        with e.at(angle=quarter * math.pi / 2):
            for y in (-26, 0, 26):
                with e.at(0, y):
                    _spike(e, 41, 57, 8)
        with e.at(angle=(quarter + 0.5) * math.pi / 2):
            rivet(e, 54, 0, 3, STEEL)
    _stud(e, 13)
    return e.sprite()


def _splinter(index: int) -> Sprite:
    e = Easel((-50, -25, 50, 25))
    e.path(SPLINTERS[index]).form(WOOD if index == 1 else PINE, 2.5, lift=0.06, grain=1.6, rim=0)
    e.path("M-9 0L6 -1").line(WOOD.deep, 0.9, 0.5)
    if index == 1:
        rivet(e, -10, 0, 2.4, STEEL)
    return e.sprite(1.4)


def sprites() -> Sprites:
    return {
        "ball/iron": _ball(),
        "crate/iron": _crate(),
        **numbered("splinter", [_splinter(i) for i in range(len(SPLINTERS))]),
    }
