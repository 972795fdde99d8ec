"""Colours, shapes and brushwork on cairo. Angles are in radians, and y grows downwards."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

import cairo
import numpy as np
from PIL import Image

Colour: TypeAlias = tuple[float, float, float]
"""Red, green and blue, from 0 to 1."""
Paint: TypeAlias = Colour | str
"""A colour, or its spelling as `#rrggbb`."""
Point: TypeAlias = tuple[float, float]
Context: TypeAlias = "cairo.Context[cairo.ImageSurface]"


def rgb(paint: Paint) -> Colour:
    if isinstance(paint, str):
        return (int(paint[1:3], 16) / 255, int(paint[3:5], 16) / 255, int(paint[5:7], 16) / 255)
    return paint


def spelt(colour: Colour) -> str:
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in colour)


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def mix(a: Paint, b: Paint, t: float) -> Colour:
    p, q, t = rgb(a), rgb(b), clamp(t)
    return (lerp(p[0], q[0], t), lerp(p[1], q[1], t), lerp(p[2], q[2], t))


def ramp(stops: Sequence[Paint], t: float) -> Colour:
    """The colour at `t` (0 to 1) along two or more evenly spaced stops."""
    position = clamp(t) * (len(stops) - 1)
    index = min(int(position), len(stops) - 2)
    return mix(stops[index], stops[index + 1], position - index)


def stray(rng: random.Random, paint: Paint, amount: float = 0.035) -> Colour:
    """A colour that has wandered a little, more in lightness than in hue."""
    light = rng.uniform(-amount, amount)
    r, g, b = (clamp(channel + light + rng.uniform(-amount, amount) / 2) for channel in rgb(paint))
    return (r, g, b)


def canvas(width: int, height: int) -> Context:
    """A transparent surface to draw on, with round caps and joins."""
    ctx = cairo.Context(cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height))
    ctx.set_line_cap(cairo.LINE_CAP_ROUND)
    ctx.set_line_join(cairo.LINE_JOIN_ROUND)
    return ctx


def to_image(ctx: Context) -> Image.Image:
    """What has been drawn, as RGBA with straight alpha."""
    surface = ctx.get_target()
    surface.flush()
    shape = (surface.get_height(), surface.get_width(), 4)
    pixels = np.frombuffer(surface.get_data(), np.uint8).reshape(shape)[..., [2, 1, 0, 3]]
    return Image.frombytes("RGBa", (shape[1], shape[0]), pixels.tobytes()).convert("RGBA")


@contextmanager
def saved(ctx: Context, at: Point = (0, 0), angle: float = 0, scale: Point = (1, 1)) -> Iterator[None]:
    """Moves, turns and scales the drawing for a block, then restores it and the clip."""
    ctx.save()
    ctx.translate(*at)
    ctx.rotate(angle)
    ctx.scale(*scale)
    try:
        yield
    finally:
        ctx.restore()


@contextmanager
def clipped(ctx: Context) -> Iterator[None]:
    """Confines a block's drawing to the current path, which it uses up."""
    with saved(ctx):
        ctx.clip()
        yield


def use(ctx: Context, paint: Paint, alpha: float = 1) -> None:
    ctx.set_source_rgba(*rgb(paint), alpha)


def fill(ctx: Context, paint: Paint, alpha: float = 1) -> None:
    use(ctx, paint, alpha)
    ctx.fill()


def stroke(ctx: Context, paint: Paint, width: float, alpha: float = 1) -> None:
    use(ctx, paint, alpha)
    ctx.set_line_width(width)
    ctx.stroke()


def gradient(start: Point, end: Point, stops: Sequence[Paint], alphas: Sequence[float] = ()) -> cairo.LinearGradient:
    """Evenly spaced stops, opaque unless given alphas, for `ctx.set_source`."""
    pattern = cairo.LinearGradient(*start, *end)
    for i, stop in enumerate(stops):
        pattern.add_color_stop_rgba(i / (len(stops) - 1), *rgb(stop), alphas[i] if alphas else 1)
    return pattern


def polygon(ctx: Context, points: Sequence[Point], closed: bool = True) -> None:
    ctx.move_to(*points[0])
    for point in points[1:]:
        ctx.line_to(*point)
    if closed:
        ctx.close_path()


def smooth(ctx: Context, points: Sequence[Point], closed: bool = True, tension: float = 1) -> None:
    """Adds a Catmull-Rom curve through the points. Give a point twice to make it a corner."""
    count, pull = len(points), tension / 6

    def at(i: int) -> Point:
        return points[i % count if closed else max(0, min(count - 1, i))]

    ctx.move_to(*points[0])
    for i in range(count if closed else count - 1):
        a, b, c, d = at(i - 1), at(i), at(i + 1), at(i + 2)
        if b != c:
            leaving = b if a == b else (b[0] + (c[0] - a[0]) * pull, b[1] + (c[1] - a[1]) * pull)
            arriving = c if c == d else (c[0] - (d[0] - b[0]) * pull, c[1] - (d[1] - b[1]) * pull)
            ctx.curve_to(*leaving, *arriving, *c)
    if closed:
        ctx.close_path()


def ellipse(ctx: Context, x: float, y: float, rx: float, ry: float, angle: float = 0) -> None:
    if rx <= 0 or ry <= 0:
        return
    matrix = ctx.get_matrix()
    ctx.translate(x, y)
    ctx.rotate(angle)
    ctx.scale(rx, ry)
    ctx.new_sub_path()
    ctx.arc(0, 0, 1, 0, math.tau)
    ctx.close_path()
    ctx.set_matrix(matrix)


def rounded(ctx: Context, x: float, y: float, width: float, height: float, radius: float) -> None:
    r = min(radius, width / 2, height / 2)
    right, bottom = x + width - r, y + height - r
    ctx.new_sub_path()
    for quarter, (cx, cy) in enumerate([(right, bottom), (x + r, bottom), (x + r, y + r), (right, y + r)]):
        ctx.arc(cx, cy, r, quarter * math.pi / 2, (quarter + 1) * math.pi / 2)
    ctx.close_path()


def dab(
    ctx: Context, x: float, y: float, rx: float, ry: float, paint: Paint, alpha: float = 1, angle: float = 0
) -> None:
    """One touch of the brush."""
    ellipse(ctx, x, y, rx, ry, angle)
    fill(ctx, paint, alpha)


def painterly(
    ctx: Context,
    rng: random.Random,
    colour: Paint | Callable[[float, float], Paint],
    brush: Point,
    angle: float | Callable[[float, float], float] = 0,
    coverage: float = 2.5,
    alpha: float = 0.45,
    amount: float = 0.035,
) -> None:
    """Fills the current path with dabs of about `brush` radii. Colour and angle may depend on the place."""

    def colour_at(x: float, y: float) -> Paint:
        return colour(x, y) if callable(colour) else colour

    with clipped(ctx):
        left, top, right, bottom = ctx.clip_extents()
        across = [colour_at((left + right) / 2, lerp(top, bottom, i / 8)) for i in range(9)]
        ctx.set_source(gradient((0, top), (0, bottom), across))
        ctx.paint()
        for _ in range(math.ceil(coverage * (right - left) * (bottom - top) / (math.pi * brush[0] * brush[1]))):
            x, y, size = rng.uniform(left, right), rng.uniform(top, bottom), rng.uniform(0.6, 1.4)
            turn = (angle(x, y) if callable(angle) else angle) + rng.uniform(-0.2, 0.2)
            dab(ctx, x, y, brush[0] * size, brush[1] * size, stray(rng, colour_at(x, y), amount), alpha, turn)


def glow(ctx: Context, x: float, y: float, radius: float, paint: Paint, alpha: float = 1) -> None:
    """A light that fades to nothing at `radius`, with no visible edge."""
    pattern = cairo.RadialGradient(x, y, 0, x, y, radius)
    for i in range(17):
        t = i / 16
        pattern.add_color_stop_rgba(t, *rgb(paint), alpha * (1 - t * t) ** 2 * math.exp(-1.5 * t * t))
    ellipse(ctx, x, y, radius, radius)
    ctx.set_source(pattern)
    ctx.fill()
