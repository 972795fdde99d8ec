"""The pieces that dress a map. Every theme has the same ones, painted in its own materials."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import cairo

from art.atlas import Sprite
from art.paint import Paint, mix, ramp, saved
from art.themes.masonry import Rock, block, divide, rivet
from art.themes.pen import TILE, Box, Painter, Pen, Tones, across, down, steps
from art.themes.plants import grass

PIXELS_PER_TILE = 80
COARSE_PIXELS_PER_TILE = 64
REPEAT = 8 * TILE
SIDES = [("left", -1), ("right", 1)]
OUTLINE = "#1d1526"
Cover = Callable[[Pen, float, float], None]
"""Paints what lies on top of the ground, from one x to another, with its surface at y = 0."""


@dataclass(frozen=True)
class Material:
    rock: Rock
    """Of its edges."""
    fill: Painter


@dataclass(frozen=True)
class Ground:
    rock: Rock
    fill: Painter
    second: Material
    """Laid in bands with the first."""
    insets: Sequence[Painter]
    """Four things that are set into large masses, each centred on the origin."""
    cover: Cover
    tufts: Sequence[Painter]
    """Six, standing on the origin."""
    hanging: Sequence[Painter]
    """Four, hanging from the origin, the shortest first."""
    timber: Tones
    """Of ledges and ladders."""
    tread: Paint
    """The bright top of a ledge."""
    stones_per_tile: int = 2
    floor: Cover | None = None
    """In place of `cover`, indoors and in caves."""


def turf(pen: Pen, left: float, right: float, tones: Tones, blades: float = 7) -> None:
    """Grass or moss: leafy rows from a dark, ragged hem up to a bright edge."""
    span = right - left
    pen.rect(left, 0.5, span, 9, tones[0])
    for tone, drop, hem in [(0.0, 8, 5), (0.25, 5, 4), (0.5, 2, 3), (0.75, 0, 1.5)]:
        for _ in range(int(span * 0.7)):
            x, y = pen.between(left, right), drop + hem * pen.rng.random() ** 2
            colour = pen.stray(ramp(tones, tone + pen.between(-0.06, 0.1)), 0.02)
            pen.leaf(x, y, pen.between(4, 8 - tone * 3), pen.between(0.9, 2.2), colour)
    for x in steps(left + 1, right, 4):
        grass(pen, x, -0.5, blades * pen.between(0.4, 1.2), tones[-3:], 3, 1.6)
    for x in steps(left + 2, right, 1.6):
        pen.dab(
            x, pen.between(0.6, 2), 3.4, 1.3, pen.stray(ramp(tones, pen.between(0.85, 1))), 0.9, pen.between(-0.3, 0.3)
        )


def drift(pen: Pen, left: float, right: float, tones: Tones, depth: float = 9) -> None:
    """Snow or sand: a smooth top over a sagging hem."""
    sags = [(x, pen.between(7, 13), depth * pen.between(0.5, 1.1)) for x in steps(left + 8, right + 8, 9)]
    for tone, shrink in [(0.0, 1.0), (0.3, 0.8), (0.62, 0.52)]:
        pen.rect(left - 1, -0.5, right - left + 8, depth * shrink, ramp(tones, tone), 1, 4)
        for x, half, sag in sags:
            pen.dab(x, sag * shrink, half, sag * shrink, ramp(tones, tone))
    for x in steps(left + 6, right + 6, 3):
        pen.dab(x, pen.between(1, 1.8), pen.between(5, 8), pen.between(2, 3.2), ramp(tones, pen.between(0.92, 1)))
    for _ in range(int((right - left) / 3)):
        pen.disc(pen.between(left, right), pen.between(3, depth), 0.5, ramp(tones, pen.rng.choice([0.15, 1])), 0.8)


def boards(pen: Pen, left: float, right: float, tones: Tones) -> None:
    """Planks or flagstones, with a bright edge."""
    for x in steps(left, right, TILE):
        pen.rect(x - 0.4, -0.8, TILE + 0.8, 12, OUTLINE, 1, 1.5)
        pen.rect(x + 0.4, 0, TILE - 0.8, 10, down(0, 11, [pen.stray(tone) for tone in tones[-2::-1]]), 1, 1.5)
        for _ in range(7):
            pen.dab(x + pen.between(9, 31), pen.between(4, 9), pen.between(3, 8), 0.5, pen.rng.choice(tones), 0.5)
        pen.rect(x, -0.5, TILE, 3.8, tones[-1], 1, 1)


def _seam(pen: Pen, above: Pen, below: Pen, shade: Paint) -> None:
    """The last two rows of one fill, with those of the next over them from a wavy edge downwards."""

    def last_rows(fill: Pen) -> None:
        with saved(pen.ctx):
            pen.ctx.scale(1 / fill.zoom, 1 / fill.zoom)
            pen.ctx.set_source_surface(fill.ctx.get_target(), 0, (2 * TILE - REPEAT) * fill.zoom)
            pen.ctx.get_source().set_extend(cairo.EXTEND_REPEAT)
            pen.ctx.paint()

    last_rows(above)
    phase = pen.between(0, math.tau)
    turns = [(x, x / REPEAT * math.tau) for x in steps(0, REPEAT + 1, 5)]
    edge = [(x, 42 + 15 * math.sin(t + phase) + 7 * math.sin(3 * t) + 2.5 * math.sin(11 * t + phase)) for x, t in turns]
    for width, alpha in [(18, 0.18), (10, 0.3), (4, 0.9)]:
        pen.line(edge, shade, width, alpha)
    with pen.inside([*edge, (REPEAT, 99), (0, 99)]):
        last_rows(below)
    pen.line([(x, y + 1.6) for x, y in edge], "#fff0dc", 1.6, 0.22)


def _top(pen: Pen, ground: Ground) -> None:
    pen.rect(0, 2, REPEAT, 26, down(8, 28, [ground.rock.mortar] * 2, [0.75, 0]))
    ground.cover(pen, 0, REPEAT)


def _cap(pen: Pen, ground: Ground, side: int) -> None:
    pen.ctx.scale(-side, 1)
    ground.cover(pen, -3, 24)
    pen.fade((7, 0), (16, 0))


def _side(pen: Pen, ground: Ground, side: int) -> None:
    """Quoins that end on tile boundaries, so that the strip can be cut there."""
    for row in steps(0, REPEAT, TILE):
        for i, (y, tall) in enumerate(divide(pen, TILE, ground.stones_per_tile, 0.2)):
            out, deep = pen.between(0.8, 3.5), pen.between(10, 15) + i % 2 * 8
            left = -deep if side > 0 else -out
            block(pen, left, row + y + 0.2, deep + out, tall - 0.4, ground.rock, 0.24 if side > 0 else 0.13)


def _under(pen: Pen, ground: Ground) -> None:
    pen.rect(0, -22, REPEAT, 22, down(-22, -4, [ground.rock.mortar] * 2, [0, 0.5]))
    for column in steps(0, REPEAT, TILE):
        for x, wide in divide(pen, TILE, pen.rng.choice([1, 2, 2, 3]), 0.25):
            out, deep = pen.between(1, 6), pen.between(6, 11)
            block(pen, column + x + 0.2, -deep, wide - 0.4, deep + out, ground.rock, -0.04)


def _bulge(pen: Pen, rock: Rock, half: float, drop: float) -> None:
    """Stones that sag under a ceiling, in shadow so that they seem to be behind the play."""
    for row in (2, 1, 0):
        reach, y = half * (1 - row * 0.33), drop * row / 3
        for x, wide in divide(pen, reach * 2, max(1, round(reach / 10)), 0.25):
            tall = drop / 3 * pen.between(1.1, 1.5) * (1.1 - 0.5 * abs(x + wide / 2 - reach) / reach) + 6
            block(pen, x - reach, y - 6, wide, tall, replace(rock, wear=0.3), -0.3 - row * 0.06, 2)


def _corner(pen: Pen, ground: Ground, side: int) -> None:
    block(pen, -16 if side > 0 else -4, -13, 20, 17.5, ground.rock, 0.08)


def _ledge(pen: Pen, ground: Ground, ends: Sequence[int]) -> None:
    tones = ground.timber
    left, right = (0.8 if -1 in ends else -9), (TILE - 0.8 if 1 in ends else TILE + 9)
    for end in ends:
        x = TILE / 2 + end * 13
        corbel = [(x + end * 2, 12), (x + end * 2, 21), (x - end * 2, 21), (x - end * 4, 17), (x - end * 10, 12)]
        pen.line(corbel, OUTLINE, 3)
        pen.poly(corbel, down(12, 22, tones[:2]))
    pen.rect(left - 0.8, -2, right - left + 1.6, 16, OUTLINE, 1, 4)
    left, right = left + 1.2, right - 1.2
    pen.rect(left, 0, right - left, 11.6, down(0, 14, tones[::-1]), 1, 2.4)
    for _ in range(9):
        pen.dab(pen.between(10, 30), pen.between(5, 10.5), pen.between(4, 9), 0.4, pen.rng.choice(tones), 0.6)
    pen.rect(left, -0.4, right - left, 4.6, mix(ground.tread, "#ffffff", 0.3), 1, 1.6)
    for x in (9, 20, 31):
        pen.dab(x + pen.between(-2, 2), 4, pen.between(3, 6), pen.between(0.8, 1.6), ground.tread)
    for x in (6, 34):
        rivet(pen, x, 8, tones, 1.2)


def _ladder(pen: Pen, ground: Ground, top: bool) -> None:
    tones = ground.timber
    for y in () if top else steps(TILE / 6, TILE, TILE / 3):
        pen.rect(5, y - 2.5, 30, 5, OUTLINE, 1, 2)
        pen.rect(5.7, y - 1.8, 28.6, 3.4, down(y - 2, y + 2, [ground.tread, tones[2], tones[1]]), 1, 1.5)
    for x in (9.5, 30.5):
        start, length = (-9, 20) if top else (-9, TILE + 18)
        pen.rect(x - 2.7, start, 5.4, length, OUTLINE, 1, 2.5)
        pen.rect(x - 1.9, start + 0.8, 3.8, length, across(x - 3.5, x + 2, tones), 1, 2)
        for y in (-6,) if top else steps(TILE / 6, TILE, TILE / 3):
            rivet(pen, x, y, [tones[0], ground.tread], 1)


def _spikes(pen: Pen, ground: Ground, heights: Sequence[float]) -> None:
    """Pale blades with red points, alike in every theme so that they are known at once."""
    steel = mix("#9a93a8", ground.rock.tones[0], 0.25)
    for x, tall in zip((13.5, 26.5, 6.5, 20, 33.5), heights, strict=True):
        tip = (x + pen.between(-1.5, 1.5), -tall)
        blade = [(x - 5.4, 2), (x - 3, -tall * 0.4), tip, (x + 3, -tall * 0.4), (x + 5.4, 2)]
        pen.line(blade, OUTLINE, 1.5)
        pen.poly(blade, steel)
        pen.poly([(x, 2), *blade[2:]], "#fff8ee")
        pen.poly(blade, down(-tall * 0.72, -tall * 0.42, ["#e0302c"] * 2, [0.95, 0]))
        pen.poly(blade, down(-7, 2, [OUTLINE] * 2, [0, 0.6]))
    pen.rect(0, -1, TILE, 4.5, OUTLINE, 1, 1.5)
    for x in (6.5, 20, 33.5):
        rivet(pen, x, 1.2, [OUTLINE, steel], 1.2)


def dress(theme: str, ground: Ground) -> dict[str, Sprite]:
    sprites = {}

    def add(
        name: str, box: Box, painter: Painter, wrap: str = "", tiled: bool = False, detail: int = PIXELS_PER_TILE
    ) -> None:
        pen = Pen(f"{theme}/{name}", box, detail, wrap)
        painter(pen)
        sprites[name] = pen.sprite(tiled)

    fills = {}
    second = replace(ground, rock=ground.second.rock, fill=ground.second.fill)
    for prefix, made, detail in [("", ground, PIXELS_PER_TILE), ("second/", second, COARSE_PIXELS_PER_TILE)]:
        fills[prefix] = Pen(f"{theme}/{prefix}fill", (0, 0, REPEAT, REPEAT), detail, "xy")
        made.fill(fills[prefix])
        sprites[f"{prefix}fill"] = fills[prefix].sprite()
        add(f"{prefix}under", (0, -22, REPEAT, 8), partial(_under, ground=made), "x")
        for name, side in SIDES:
            box = (-26, 0, 6, REPEAT) if side > 0 else (-6, 0, 26, REPEAT)
            add(f"{prefix}side/{name}", box, partial(_side, ground=made, side=side), "y")
            add(f"{prefix}corner/{name}", (-20, -20, 20, 20), partial(_corner, ground=made, side=side))
    for prefix, other, rock in [("", "second/", ground.rock), ("second/", "", second.rock)]:
        seam = partial(_seam, above=fills[other], below=fills[prefix], shade=rock.mortar)
        add(f"{prefix}seam", (0, 0, REPEAT, 2 * TILE), seam, "x", detail=COARSE_PIXELS_PER_TILE)
    for top, made in [("top", ground), ("floor", replace(ground, cover=ground.floor or ground.cover))]:
        add(top, (0, -12, REPEAT, 28), partial(_top, ground=made), "x")
        for name, side in SIDES:
            add(f"{top}/{name}", (-20, -14, 20, 28), partial(_cap, ground=made, side=side))
    for i, painter in enumerate(ground.insets):
        add(f"inset/{i}", (-60, -40, 60, 40), painter, detail=COARSE_PIXELS_PER_TILE)
    for i, (half, drop) in enumerate([(36, 20), (54, 30)]):
        add(f"bulge/{i}", (-70, -12, 70, 44), partial(_bulge, rock=ground.rock, half=half, drop=drop))
    for name, ends in {"left": [-1], "middle": [], "right": [1], "single": [-1, 1]}.items():
        add(f"ledge/{name}", (0, -3, TILE, 24), partial(_ledge, ground=ground, ends=ends), tiled=True)
    add("ladder", (0, 0, TILE, TILE), partial(_ladder, ground=ground, top=False), tiled=True)
    add("ladder/top", (0, -10, TILE, 0), partial(_ladder, ground=ground, top=True), tiled=True)
    for i, heights in enumerate([(13, 14, 24, 26, 23), (15, 13, 25, 23, 26)]):
        add(f"spikes/{i}", (0, -28, TILE, 4), partial(_spikes, ground=ground, heights=heights), tiled=True)
    for i, painter in enumerate(ground.tufts):
        add(f"tuft/{i}", (-30, -40, 30, 4), painter)
    for i, painter in enumerate(ground.hanging):
        add(f"hang/{i}", (-24, -6, 24, 90), painter)
    return sprites
