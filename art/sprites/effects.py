"""White particles and lights for the game to tint."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np
from PIL import Image

from art.atlas import Sprite
from art.paint import Point
from art.sprites.easel import Easel, Sprites, numbered, polar
from art.sprites.glyphs import CLOCKS, SNOWFLAKE
from art.sprites.palette import CHALK, WHITE
from art.sprites.shading import Field

LEAVES = [
    "M-42 0Q-10 -36 44 0Q-10 36 -42 0Z",
    "M-34 0L-30 -24L-14 -16L2 -38L10 -16L44 0L10 16L2 38L-14 16L-30 24Z",
    "M-44 8Q-6 -30 46 -10Q4 22 -44 8Z",
]


def _field(size: int, alpha: Callable[[Field, Field], Field]) -> Sprite:
    """A square one tile wide, whose opacity is a function of x and y from -1 to 1."""
    y, x = (np.indices((size, size)) + 0.5) / size * 2 - 1
    image = Image.new("RGBA", (size, size), WHITE)
    image.putalpha(Image.fromarray((np.clip(alpha(x, y), 0, 1) * 255).round().astype(np.uint8)))
    return Sprite(image, (size / 2, size / 2), size, tiled=True)


def _radial(size: int, alpha: Callable[[Field], Field]) -> Sprite:
    return _field(size, lambda x, y: alpha(np.hypot(x, y)))


def _falling(r: Field) -> Field:
    return np.asarray(np.clip(1 - r * r, 0, 1) ** 2)


def _shockwave(x: Field, y: Field) -> Field:
    r, turn = np.hypot(x, y), np.arctan2(y, x)
    wake = 0.13 + 0.02 * np.sin(23 * turn) + 0.02 * np.sin(37 * turn + 1) + 0.02 * np.sin(9 * turn)
    return np.asarray(np.clip((0.99 - r) * 50, 0, 1) * np.exp(np.minimum(r - 0.94, 0) / wake * 1.6))


def _easel(seed: int = 0, pixels: int = 64) -> Easel:
    return Easel((-50, -50, 50, 50), seed, pixels)


def _dust(seed: int) -> Sprite:
    e = _easel(seed)
    for i in range(6):
        e.oval(*polar(e.rng.uniform(17, 26), math.tau * i / 6 + seed), e.rng.uniform(13, 21))
    e.oval(0, 0, 24).form(CHALK, lift=0.15, edge=0, rim=0, grain=1.5)
    return e.sprite(0)


def _smoke(seed: int) -> Sprite:
    e = _easel(seed, 96)
    for _ in range(110):
        turn, far = e.rng.uniform(0, math.tau), 32 * math.sqrt(e.rng.random())
        e.oval(*polar(far, turn), e.rng.uniform(8, 17), e.rng.uniform(5, 10), turn + 1.2).flat(WHITE, 0.1)
    return e.sprite(0)


def _debris(seed: int) -> Sprite:
    e = _easel(seed, 40)
    sides = 4 + seed % 3
    corners = [polar(e.rng.uniform(28, 46), math.tau * (i + e.rng.uniform(0, 0.5)) / sides) for i in range(sides)]
    e.polygon(corners).flat(CHALK.shade)
    e.polygon([*corners[:2], (4, -4)]).flat(CHALK.deep)
    e.polygon([*corners[2:], (4, -4)]).flat(WHITE)
    return e.sprite(0)


def _leaf(shape: str) -> Sprite:
    e = _easel(pixels=48)
    e.path(shape).fade((0, -8), (0, 8), [WHITE, CHALK.shade])
    e.path("M-47 5Q-10 -4 30 -2").line(CHALK.deep, 3.5)
    return e.sprite(0)


def _shape(svg: str, width: float = 0) -> Sprite:
    e = _easel(pixels=48)
    e.glow(0, 0, 49, WHITE, 0.4)
    if width:
        e.path(svg).line(WHITE, width)
    else:
        e.path(svg).flat(WHITE)
    return e.sprite(0)


def _flash() -> Sprite:
    e = _easel(3, 224)
    for i in range(26):
        length = e.rng.uniform(40, 49) if i % 2 else e.rng.uniform(24, 36)
        with e.at(angle=math.tau * (i + e.rng.uniform(-0.3, 0.3)) / 26):
            e.polygon([(0, -3.6), (length, 0), (0, 3.6)]).fade((10, 0), (length, 0), [WHITE, WHITE], [1, 0.45])
    e.glow(0, 0, 42, WHITE)
    return e.sprite(0)


def _arc(seed: int) -> Sprite:
    e = _easel(seed, 144)
    bolt: list[Point] = [(-46, 0), (46, 0)]
    for jag in (10, 9, 6, 3):
        halves = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 + e.rng.uniform(-jag, jag)) for a, b in pairwise(bolt)]
        bolt = sorted(bolt + halves)
    x, y = bolt[5 + 2 * seed]
    fork = [(x + 6 * i, y + math.copysign(3 * i + 2 * (i % 2), y)) for i in range(4)]
    for width, alpha in [(7, 0.08), (4.5, 0.16), (2.8, 0.35), (1.4, 1)]:
        e.polygon(bolt, False).line(WHITE, width, alpha)
        e.polygon(fork, False).line(WHITE, width * 0.55, alpha)
    return e.sprite(0)


def brush_stroke(half_length: float, half_width: float) -> Sprite:
    """Solid in the middle, with dry bristles at both ends."""
    e = Easel((-half_length - 5, -half_width - 8, half_length + 5, half_width + 8), seed=7)
    e.box(-0.7 * half_length, -0.88 * half_width, 0.6 * half_length, 0.88 * half_width, 8).flat(WHITE)
    for _ in range(170):
        across = e.rng.uniform(-1, 1)
        y, short = across * half_width, 0.16 * across**4
        start, end = (half_length * (1 - short - e.rng.uniform(0, ragged)) for ragged in (0.1, 0.3))
        thick = e.rng.uniform(1, 2.6)
        middle = (0, y + e.rng.uniform(-2.5, 0.5))
        e.tube((-start, y + 1), middle, (end, y - 1), [thick * 0.6, thick, thick, thick, 0.2]).flat(WHITE, 0.75)
    return e.sprite(0)


def sprites() -> Sprites:
    wipe = brush_stroke(200, 46)
    made = {
        "glow": _radial(128, lambda r: _falling(r) * np.exp(-2 * r * r)),
        "disc": _radial(128, lambda r: (1 - r) * 64 - 0.5),
        "circle": _radial(256, lambda r: 2 - np.abs(r - 0.98) * 128),
        "dot": _radial(32, lambda r: (1 - r) * 4),
        "shockwave": _field(256, _shockwave),
        "vignette": _radial(128, lambda r: 1 - _falling(np.maximum(r - 0.5, 0) / 0.95)),
        "streak": replace(_field(64, lambda x, y: _falling(y * 8) * (1 + x) * np.sqrt(1 - x)), tiled=False),
        **numbered("dust", [_dust(i) for i in range(3)]),
        **numbered("smoke", [_smoke(i) for i in range(2)]),
        **numbered("debris", [_debris(i) for i in range(4)]),
        **numbered("leaf", [_leaf(shape) for shape in LEAVES]),
        **numbered("arc", [_arc(i) for i in range(3)]),
        "snow": _shape(SNOWFLAKE, 7),
        "ember": _shape("M-26 4Q-4 -20 26 -6Q10 20 -26 4Z"),
        "sparkle": _shape(CLOCKS["spark"].solid),
        "flash": _flash(),
        "wipe": wipe,
    }
    return {"white": _field(16, lambda x, _: np.ones_like(x)), **{f"fx/{name}": art for name, art in made.items()}}
