"""The wall of fire, in pieces that join without a seam."""

import math
import random

from art.atlas import Sprite
from art.paint import Paint, mix, rgb, spelt
from art.sprites.easel import TILE, Easel, Sprites, numbered
from art.sprites.palette import FLAME, GOLD, SCARF, Material

FRAMES = 4
EMBER = "#f4682c"
HEART = "#d8382a"
"""The colour that the body and the inside of an edge share."""
LAYERS = [(SCARF.deep, 1.06), (FLAME.light, 0.94), (GOLD.base, 0.8), (FLAME.base, 0.6), (EMBER, 0.42), (HEART, 0.24)]
"""From the outside in. A dark line round a bright one shows against any sky."""
REPEAT = 3 * TILE
"""The body and the edge repeat after this length, and the game cuts them into cells."""
END = REPEAT - TILE / 2
SKIRT = 25
"""How far an edge reaches into its cell, fading into the body."""


def _tongue(e: Easel, height: float, half: float, phase: float) -> Easel:
    """Adds a flame that stands on the origin. A wave runs up it as the phase grows."""
    tall = height * (1 + 0.16 * math.sin(phase + 1))
    left, right = [], []
    for i in range(17):
        t = i / 16
        x, wide = height * 0.2 * t * math.sin(6.5 * t - phase), half * (1 - t) * (1 + 2.2 * t * (1 - 1.25 * t))
        left.append((x - wide, -tall * t))
        right.append((x + wide, -tall * t))
    return e.polygon(left + right[::-1])


def _burn(e: Easel, colour: Paint) -> None:
    """Fills the path with brushwork that runs along the flames."""
    tones = [mix(colour, FLAME.deep, 0.5), mix(colour, FLAME.shade, 0.35), rgb(colour), mix(colour, FLAME.light, 0.3)]
    e.form(Material(*map(spelt, tones)), 0, falloff=0, grain=2.2, angle=math.pi / 2, shadow=0, edge=0, rim=0)


def _wisp(e: Easel, height: float, phase: float, colour: Paint) -> None:
    _tongue(e, height, height * 0.26, phase).fade((0, 0), (0, -height * 0.7), [colour, colour], [0, 1])


def _body(phase: float) -> Sprite:
    e, rng = Easel((-50, -50, END, END), pixels_per_tile=56), random.Random(1)
    e.box(-60, -60, END + 9, END + 9).flat(HEART)
    places = [(x * 50 + rng.uniform(-22, 22), y * 60 + rng.uniform(-30, 30)) for x in range(6) for y in range(5)]
    tongues = [(x, y, rng.uniform(30, 72), rng.uniform(0, math.tau)) for x, y in places]
    for colour, size, shift in [(FLAME.deep, 1.7, 50), (EMBER, 2.1, 0), (FLAME.base, 1.5, 0), (GOLD.base, 0.9, 0)]:
        for x, y, height, offset in tongues:
            for dx in (-REPEAT, 0, REPEAT):
                for dy in (-REPEAT, 0, REPEAT):
                    with e.at(x + dx + shift, y + dy):
                        _wisp(e, height * size, phase + offset + shift, colour)
    return e.sprite(0, (-50, -50, END, END))


def _edge(phase: float) -> Sprite:
    e, rng = Easel((-50, -100, END, 25), pixels_per_tile=80), random.Random(2)
    tongues = [(i * REPEAT / 9 + rng.uniform(-8, 8), rng.uniform(30, 66), rng.uniform(0, math.tau)) for i in range(9)]
    for colour, size in LAYERS:
        for x, height, offset in tongues:
            for dx in (-REPEAT, 0):
                with e.at(x + dx, 4 - 10 * size):
                    _tongue(e, height * size, 6 + 11 * size, phase + offset)
        _burn(e.box(-90, 3 - 10 * size, END + 40, 4, 0), colour)
    e.box(-60, 3, END + 9, SKIRT, 0).fade((0, 4), (0, SKIRT), [HEART, HEART], [1, 0])
    for x, offset in [(-16, 0.1), (50, 0.6), (118, 0.35), (205, 0.85)]:
        age = (phase / math.tau + offset) % 1
        with e.at(x + 4 * math.sin(6 * age), -48 - 26 * age):
            _tongue(e, 13 - 9 * age, 4 - 2.5 * age, phase).oval(0, 0, 4 - 2.5 * age).flat(GOLD.base)
    return e.sprite(0, (-50, -85, END, SKIRT))


def _corner(phase: float) -> Sprite:
    """Fills the quarter above and to the right of its pivot."""
    e = Easel((-50, -100, 100, 50))
    for colour, size in LAYERS:
        for turn, height, offset in [(0.22, 44, 1.0), (0.8, 54, 3.2), (1.35, 40, 5.0)]:
            with e.at(angle=turn):
                _tongue(e, (height + 6) * size, 5 + 9 * size, phase + offset)
        _burn(e, colour)
    return e.sprite(0)


def sprites() -> Sprites:
    pieces: Sprites = {}
    for name, draw in [("body", _body), ("edge", _edge), ("corner", _corner)]:
        pieces |= numbered(f"hazard/{name}", [draw(math.tau * i / FRAMES) for i in range(FRAMES)])
    return pieces
