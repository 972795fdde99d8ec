"""The easel that one sprite is painted on. A tile is 100 units, and the origin is the sprite's pivot."""

import math
import random
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import TypeAlias

import cairo
import numpy as np
from fontTools.pens.cairoPen import CairoPen
from fontTools.svgLib.path import parse_path
from PIL import Image

from art import paint
from art.atlas import Sprite
from art.paint import Paint, Point
from art.sprites import shading
from art.sprites.palette import INK, Material
from art.sprites.shading import Field

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Sprites: TypeAlias = dict[str, Sprite]

TILE = 100
CELL: Box = (-50, -50, 50, 50)
SUPERSAMPLING = 3
OUTLINE = 2.2
COLOUR_STEP = 3
"""Colours are rounded to multiples of this, which cannot be seen and makes the PNG much smaller."""


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    return (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))


def bend(start: Point, via: Point, end: Point, t: float) -> Point:
    """The point at `t` on the parabola that passes `via` half-way."""
    a, b, c = (1 - t) * (1 - 2 * t), 4 * t * (1 - t), t * (2 * t - 1)
    return (a * start[0] + b * via[0] + c * end[0], a * start[1] + b * via[1] + c * end[1])


class Easel:
    """Shape methods add to the path and return the easel; `form`, `flat` and `line` paint the path and clear it."""

    def __init__(self, box: Box = (-75, -75, 75, 75), seed: int = 0, pixels_per_tile: int = 96) -> None:
        self.pixels_per_tile = pixels_per_tile
        self.rng = random.Random(seed)
        self.unit = pixels_per_tile * SUPERSAMPLING / TILE
        left, top, right, bottom = (self._pixels(side) for side in box)
        self.origin = (-left, -top)
        self.ctx = paint.canvas((right - left) * SUPERSAMPLING, (bottom - top) * SUPERSAMPLING)
        self.ctx.translate(-left * SUPERSAMPLING, -top * SUPERSAMPLING)
        self.ctx.scale(self.unit, self.unit)
        self.mark: Point | None = None

    def _pixels(self, units: float) -> int:
        return round(units * self.pixels_per_tile / TILE)

    def at(self, x: float = 0, y: float = 0, angle: float = 0, scale: Point = (1, 1)) -> AbstractContextManager[None]:
        return paint.saved(self.ctx, (x, y), angle, scale)

    def clip(self) -> AbstractContextManager[None]:
        return paint.clipped(self.ctx)

    def set_mark(self, x: float, y: float) -> None:
        device = self.ctx.user_to_device(x, y)
        self.mark = (device[0] / SUPERSAMPLING, device[1] / SUPERSAMPLING)

    def path(self, svg: str) -> "Easel":
        parse_path(svg, CairoPen(None, self.ctx))
        return self

    def oval(self, x: float, y: float, rx: float, ry: float | None = None, angle: float = 0) -> "Easel":
        paint.ellipse(self.ctx, x, y, rx, rx if ry is None else ry, angle)
        return self

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 2) -> "Easel":
        paint.rounded(self.ctx, left, top, right - left, bottom - top, radius)
        return self

    def polygon(self, points: Sequence[Point], closed: bool = True) -> "Easel":
        paint.polygon(self.ctx, points, closed)
        return self

    def curve(self, points: Sequence[Point], closed: bool = True) -> "Easel":
        paint.smooth(self.ctx, points, closed)
        return self

    def star(self, points: int, outer: float, inner: float) -> "Easel":
        """A star with one point upwards."""
        turns = [(inner if i % 2 else outer, math.pi * (i / points - 0.5)) for i in range(2 * points)]
        return self.polygon([polar(*turn) for turn in turns])

    def tube(self, start: Point, via: Point, end: Point, radii: Sequence[float]) -> "Easel":
        """A limb, lock or thorn that bends through `via`, with radii evenly spaced along it."""
        steps = math.ceil(1.6 * (math.dist(start, via) + math.dist(via, end))) + 2
        along = np.linspace(0, 1, steps)
        for t, radius in zip(along, np.interp(along, np.linspace(0, 1, len(radii)), radii), strict=True):
            self.oval(*bend(start, via, end, t), radius)
        return self

    def flat(self, colour: Paint, alpha: float = 1) -> None:
        paint.fill(self.ctx, colour, alpha)

    def fade(self, start: Point, end: Point, stops: Sequence[Paint], alphas: Sequence[float] = ()) -> None:
        self.ctx.set_source(paint.gradient(start, end, stops, alphas))
        self.ctx.fill()

    def line(self, colour: Paint, width: float, alpha: float = 1) -> None:
        paint.stroke(self.ctx, colour, width, alpha)

    def erase(self, width: float = 0) -> None:
        """Cuts the path out of the picture: its inside, or a line of this width."""
        with self.at():
            self.ctx.set_operator(cairo.OPERATOR_CLEAR)
            if width:
                self.line(INK, width)
            else:
                self.flat(INK)

    def glow(self, x: float, y: float, radius: float, colour: Paint, alpha: float = 1) -> None:
        paint.glow(self.ctx, x, y, radius, colour, alpha)

    def tint(self, x: float, y: float, radius: float, colour: Paint, alpha: float = 1) -> None:
        """A glow that falls only on what is already painted."""
        with self.at():
            self.ctx.set_operator(cairo.OPERATOR_ATOP)
            self.glow(x, y, radius, colour, alpha)

    def _mask(self, width: float) -> tuple[Field, int, int]:
        """Uses up the path. Returns the union of its parts, or its stroke, and that mask's place in the picture."""
        path, matrix = self.ctx.copy_path_flat(), self.ctx.get_matrix()
        with self.at():
            self.ctx.identity_matrix()
            extents = self.ctx.path_extents()
        self.ctx.new_path()
        margin = (width + 8) * self.unit
        left, top = int(extents[0] - margin), int(extents[1] - margin)
        ctx = paint.canvas(int(extents[2] + margin) - left, int(extents[3] + margin) - top)
        ctx.translate(-left, -top)
        ctx.transform(matrix)
        if width:
            ctx.append_path(path)
            paint.stroke(ctx, INK, width)
        else:
            # Filled one by one, because parts that wind opposite ways would cancel.
            for kind, point in path:
                if kind == cairo.PATH_MOVE_TO:
                    ctx.fill()
                if point:
                    ctx.line_to(*point)
            ctx.fill()
        return np.array(paint.to_image(ctx).getchannel("A"), float) / 255, left, top

    def _brush(self, mask: Field, left: int, top: int, angle: float) -> Field:
        """The brush texture in the current coordinates, so that it stays on a part that moves."""
        with self.at(angle=angle):
            inverse = self.ctx.get_matrix()
        inverse.invert()
        y, x = np.indices(mask.shape) + np.array([top + 0.5, left + 0.5])[:, None, None]
        u, v = inverse.xx * x + inverse.xy * y + inverse.x0, inverse.yx * x + inverse.yy * y + inverse.y0
        return shading.brush_at(u / TILE, v / TILE)

    def _lay(self, colour: Field, alpha: Field, left: int, top: int, operator: cairo.Operator) -> None:
        straight = np.clip(colour, 0, 1)[..., ::-1] * alpha[..., None]
        data = (np.dstack([straight, alpha]) * 255).round().astype(np.uint8, order="C")
        surface = cairo.ImageSurface.create_for_data(data.data, cairo.FORMAT_ARGB32, data.shape[1], data.shape[0])
        with self.at():
            self.ctx.identity_matrix()
            self.ctx.set_operator(operator)
            self.ctx.set_source_surface(surface, left, top)
            self.ctx.paint()

    def form(
        self,
        material: Material,
        bevel: float = TILE,
        *,
        width: float = 0,
        lift: float = 0,
        falloff: float = 0.12,
        grain: float = 1,
        angle: float = 0,
        shadow: float = 0.4,
        edge: float = 0.6,
        rim: float = 0.55,
    ) -> None:
        """Paints the path, or its stroke of `width`, as a solid whose edge rounds off over `bevel`.

        `lift` lightens it all and `falloff` darkens it downwards; `grain` and `angle` are the brush's strength and
        direction; `shadow` falls on what lies beneath; `edge` is a thin dark contour and `rim` a cool back light.
        """
        mask, left, top = self._mask(width)
        if shadow:
            cast = np.roll(shading.blurred(mask, 1.5 * self.unit), round(2 * self.unit), axis=0)
            self._lay(np.full((*mask.shape, 3), paint.rgb("#2a1438")), cast * shadow, left, top, cairo.OPERATOR_ATOP)
        inside = shading.depth(mask)
        colour = shading.lit(
            material,
            shading.normals(inside, bevel * self.unit),
            self._brush(mask, left, top, angle) * grain,
            lift + falloff * np.linspace(1, -1, len(mask))[:, None],
            rim * np.clip(4.5 - inside / self.unit, 0, 1),
        )
        colour = shading.towards(colour, material.deep, edge * np.clip(2.6 - 2 * inside / self.unit, 0, 1))
        self._lay(colour, mask, left, top, cairo.OPERATOR_OVER)

    def sprite(self, outline: float = OUTLINE, crop: Box | None = None, halo: float = 0) -> Sprite:
        """The finished picture. With `crop` it is that exact part, made to abut its neighbours."""
        pixels: Field = np.array(paint.to_image(self.ctx).convert("RGBa"), float) / 255
        if halo:
            pixels = shading.haloed(pixels, halo * self.unit)
        if outline:
            pixels = shading.outlined(pixels, outline * self.unit)
        rows, columns = (side // SUPERSAMPLING for side in pixels.shape[:2])
        pixels = pixels.reshape(rows, SUPERSAMPLING, columns, SUPERSAMPLING, 4).mean(axis=(1, 3))
        colour = (pixels[..., :3] / np.maximum(pixels[..., 3:], 1e-6) * 255 / COLOUR_STEP).round() * COLOUR_STEP
        image = Image.fromarray(np.dstack([colour, pixels[..., 3] * 255]).round().clip(0, 255).astype(np.uint8))
        if crop is None:
            return Sprite(image, self.origin, self.pixels_per_tile, self.mark)
        left, top, right, bottom = (self._pixels(side) for side in crop)
        x, y = self.origin
        image = image.crop((x + left, y + top, x + right, y + bottom))
        return Sprite(image, (-left, -top), self.pixels_per_tile, tiled=True)


def numbered(name: str, frames: Sequence[Sprite]) -> Sprites:
    return {f"{name}/{i}": frame for i, frame in enumerate(frames)}
