"""A seeded drawing surface that can wrap around, so that what is painted on it repeats without a seam.

Lengths are points: 40 to a tile, which is one pixel at 720p. Light comes from the upper right.
"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

import cairo
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from art import paint
from art.atlas import Sprite
from art.paint import Paint, Point

TILE = 40
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Tones = Sequence[Paint]
"""A ramp from shadow to light."""
Ink = Paint | cairo.Gradient


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return (x + radius * math.cos(angle), y + radius * math.sin(angle))


def bezier(start: Point, control: Point, end: Point, t: float) -> Point:
    a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
    return (a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1])


def steps(start: float, stop: float, step: float) -> list[float]:
    return [start + i * step for i in range(math.ceil((stop - start) / step))]


def across(left: float, right: float, tones: Tones) -> cairo.LinearGradient:
    return paint.gradient((left, 0), (right, 0), tones)


def down(top: float, bottom: float, tones: Tones, alphas: Sequence[float] = ()) -> cairo.LinearGradient:
    return paint.gradient((0, top), (0, bottom), tones, alphas)


class Pen:
    """Paints inside `box`. The origin becomes the sprite's pivot; `wrap` names the axes that repeat."""

    def __init__(self, seed: str, box: Box, pixels_per_tile: int, wrap: str = "") -> None:
        self.rng = random.Random(seed)
        self.between = self.rng.uniform
        self.box, self.wrap, self.pixels_per_tile = box, wrap, pixels_per_tile
        self.zoom = pixels_per_tile / TILE
        self.size = (round((box[2] - box[0]) * self.zoom), round((box[3] - box[1]) * self.zoom))
        self.ctx = paint.canvas(*self.size)
        self.ctx.scale(self.zoom, self.zoom)
        self.ctx.translate(-box[0], -box[1])

    def sprite(self, tiled: bool = False) -> Sprite:
        pivot = (-self.box[0] * self.zoom, -self.box[1] * self.zoom)
        return Sprite(paint.to_image(self.ctx), pivot, self.pixels_per_tile, tiled=tiled or bool(self.wrap))

    def stray(self, colour: Paint, amount: float = 0.03) -> Paint:
        return paint.stray(self.rng, colour, amount)

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0) -> AbstractContextManager[None]:
        return paint.saved(self.ctx, (x, y), angle, (scale, scale))

    def _copies(self, margin: float = 0) -> Iterator[None]:
        """Sets the current path up once for each place where it shows."""
        if not self.wrap:
            yield
            return
        ctx, matrix = self.ctx, self.ctx.get_matrix()
        ctx.identity_matrix()
        path, extents = ctx.copy_path(), ctx.path_extents()
        ctx.new_path()
        shifts = [[0], [0]]
        for axis, name in enumerate("xy"):
            if name in self.wrap and extents[axis] < margin:
                shifts[axis].append(self.size[axis])
            if name in self.wrap and extents[axis + 2] > self.size[axis] - margin:
                shifts[axis].append(-self.size[axis])
        for dx in shifts[0]:
            for dy in shifts[1]:
                shift = cairo.Matrix(x0=dx, y0=dy)
                ctx.set_matrix(shift)
                ctx.append_path(path)
                ctx.set_matrix(matrix.multiply(shift))
                yield
        ctx.set_matrix(matrix)

    def ink(self, ink: Ink, alpha: float = 1, width: float = 0) -> None:
        """Fills the current path, or strokes it when given a width."""
        for _ in self._copies(width * self.zoom):
            if isinstance(ink, cairo.Gradient):
                self.ctx.set_source(ink)
            else:
                paint.use(self.ctx, ink, alpha)
            if width:
                self.ctx.set_line_width(width)
                self.ctx.stroke()
            else:
                self.ctx.fill()

    def dab(self, x: float, y: float, rx: float, ry: float, ink: Ink, alpha: float = 1, angle: float = 0) -> None:
        paint.ellipse(self.ctx, x, y, rx, ry, angle)
        self.ink(ink, alpha)

    def disc(self, x: float, y: float, radius: float, ink: Ink, alpha: float = 1) -> None:
        self.dab(x, y, radius, radius, ink, alpha)

    def hoop(self, x: float, y: float, rx: float, ry: float, ink: Ink, width: float, angle: float = 0) -> None:
        paint.ellipse(self.ctx, x, y, rx, ry, angle)
        self.ink(ink, 1, width)

    def poly(self, points: Sequence[Point], ink: Ink, alpha: float = 1) -> None:
        paint.polygon(self.ctx, points)
        self.ink(ink, alpha)

    def blob(self, points: Sequence[Point], ink: Ink, alpha: float = 1) -> None:
        paint.smooth(self.ctx, points)
        self.ink(ink, alpha)

    def rect(self, x: float, y: float, w: float, h: float, ink: Ink, alpha: float = 1, radius: float = 0) -> None:
        paint.rounded(self.ctx, x, y, w, h, radius)
        self.ink(ink, alpha)

    def line(self, points: Sequence[Point], ink: Ink, width: float, alpha: float = 1) -> None:
        paint.polygon(self.ctx, points, closed=False)
        self.ink(ink, alpha, width)

    def curve(self, points: Sequence[Point], ink: Ink, width: float, alpha: float = 1) -> None:
        paint.smooth(self.ctx, points, closed=False)
        self.ink(ink, alpha, width)

    def limb(self, start: Point, control: Point, end: Point, widths: Point, ink: Ink, alpha: float = 1) -> None:
        """A bent stroke that tapers from one width to another."""
        left, right = [], []
        for i in range(11):
            t = i / 10
            (x, y), ahead = bezier(start, control, end, t), bezier(start, control, end, t + 0.01)
            normal, half = math.atan2(ahead[1] - y, ahead[0] - x) + math.pi / 2, paint.lerp(*widths, t) / 2
            left.append(polar(x, y, half, normal))
            right.append(polar(x, y, -half, normal))
        self.poly(left + right[::-1], ink, alpha)

    def leaf(self, x: float, y: float, length: float, angle: float, ink: Ink, girth: float = 0.36) -> None:
        """A pointed leaf whose stalk is at (x, y)."""
        tip = polar(x, y, length, angle)
        bulges = [
            polar(*polar(x, y, length * along, angle), length * girth * side, angle + math.pi / 2)
            for along, side in [(0.15, 1), (0.7, 1), (0.7, -1), (0.15, -1)]
        ]
        self.ctx.move_to(x, y)
        self.ctx.curve_to(*bulges[0], *bulges[1], *tip)
        self.ctx.curve_to(*bulges[2], *bulges[3], x, y)
        self.ink(ink)

    def glow(self, x: float, y: float, radius: float, colour: Paint, alpha: float = 1) -> None:
        """A soft light. It does not wrap, so keep it away from a seam."""
        paint.glow(self.ctx, x, y, radius, colour, alpha)

    @contextmanager
    def inside(self, points: Sequence[Point]) -> Iterator[None]:
        with paint.saved(self.ctx):
            paint.polygon(self.ctx, points)
            matrix, paths = self.ctx.get_matrix(), []
            for _ in self._copies():
                self.ctx.identity_matrix()
                paths.append(self.ctx.copy_path())
                self.ctx.new_path()
            self.ctx.identity_matrix()
            for path in paths:
                self.ctx.append_path(path)
            self.ctx.set_matrix(matrix)
            self.ctx.clip()
            yield

    @contextmanager
    def _operator(self, operator: cairo.Operator) -> Iterator[None]:
        with paint.saved(self.ctx):
            self.ctx.set_operator(operator)
            yield

    def atop(self) -> AbstractContextManager[None]:
        """Paints only where there is paint already."""
        return self._operator(cairo.OPERATOR_ATOP)

    def beneath(self) -> AbstractContextManager[None]:
        """Paints behind what is there."""
        return self._operator(cairo.OPERATOR_DEST_OVER)

    def erasing(self) -> AbstractContextManager[None]:
        return self._operator(cairo.OPERATOR_DEST_OUT)

    @contextmanager
    def plane(self, alpha: float = 1) -> Iterator[None]:
        """A clear sheet, laid over the picture afterwards: washes and erasing inside the block touch it alone."""
        under, self.ctx = self.ctx, paint.canvas(*self.size)
        self.ctx.set_matrix(under.get_matrix())
        yield
        sheet, self.ctx = self.ctx.get_target(), under
        with paint.saved(under):
            under.identity_matrix()
            under.set_source_surface(sheet)
            under.paint_with_alpha(alpha)

    def wash(self, gradient: cairo.Gradient) -> None:
        self.ctx.set_source(gradient)
        self.ctx.paint()

    def haze(self, top: float, bottom: float, colour: Paint, thin: float = 0, thick: float = 1) -> None:
        """Veils what is painted, more thickly towards the bottom."""
        with self.atop():
            self.wash(down(top, bottom, [colour, colour], [thin, thick]))

    def recolour(self, colour: Paint, amount: float) -> None:
        """Shifts an opaque picture's hues towards a colour's, and keeps its lights and darks."""
        with self._operator(cairo.OPERATOR_HSL_COLOR):
            paint.use(self.ctx, colour, amount)
            self.ctx.paint()

    def fade(self, whole: Point, gone: Point) -> None:
        with self.erasing():
            self.wash(paint.gradient(whole, gone, ["#000000"] * 2, [0, 1]))

    def _pixels(self) -> NDArray[np.uint8]:
        """The sheet itself, as premultiplied blue, green, red and alpha."""
        surface = self.ctx.get_target()
        surface.flush()
        return np.frombuffer(surface.get_data(), np.uint8).reshape(self.size[1], self.size[0], 4)

    def rim(self, dx: float, dy: float, colour: Paint, alpha: float = 0.8, soft: float = 0.5) -> None:
        """Colours the edges that face (dx, dy), to that depth: a rim of light, or a soft shadow that gives volume."""
        pixels = self._pixels()
        cover = pixels[..., 3].astype(np.float32) / 255
        mode = "wrap" if self.wrap else "nearest"
        shifted = np.roll(cover, (-round(dy * self.zoom), -round(dx * self.zoom)), (0, 1))
        if dy < 0 and "y" not in self.wrap:
            shifted[: -round(dy * self.zoom)] = 0
        amount = ((1 - ndimage.gaussian_filter(shifted, soft * self.zoom, mode=("nearest", mode))) * alpha)[..., None]
        tone = np.array(paint.rgb(colour)[::-1], np.float32) * 255 * cover[..., None]
        pixels[..., :3] = pixels[..., :3] * (1 - amount) + tone * amount
        self.ctx.get_target().mark_dirty()

    def average(self, top: float, bottom: float) -> Paint:
        """The mean colour between two heights."""
        first, last = (round((y - self.box[1]) * self.zoom) for y in (top, bottom))
        blue, green, red, _ = self._pixels()[first:last].mean(axis=(0, 1)) / 255
        return (red, green, blue)

    def blur(self, radius: float) -> None:
        pixels = self._pixels()
        pixels[...] = ndimage.gaussian_filter(pixels, (radius * self.zoom, radius * self.zoom, 0))
        self.ctx.get_target().mark_dirty()

    def brush(
        self,
        rx: float,
        ry: float,
        angle: float | Callable[[float, float], float] = 0,
        amount: float = 0.03,
        smear: float = 0.08,
    ) -> None:
        """Repaints the sheet in dabs of its own colours. No dab crosses an edge of more contrast than `smear`."""
        pixels = self._pixels().copy()
        rows, columns = np.nonzero(pixels[::2, ::2, 3] > 250)
        width, height = self.size
        rx, ry = rx * self.zoom, ry * self.zoom
        with self.atop():
            self.ctx.identity_matrix()
            for _ in range(int(len(rows) * 8 / (math.pi * rx * ry))):
                pick, size = self.rng.randrange(len(rows)), self.between(0.5, 1.4)
                x, y = int(columns[pick]) * 2, int(rows[pick]) * 2
                place = (x / self.zoom + self.box[0], y / self.zoom + self.box[1])
                turn = (angle(*place) if callable(angle) else angle) + self.between(-0.14, 0.14)
                blue, green, red, _ = pixels[y, x].tolist()
                for along in (-1, -0.5, 0.5, 1):
                    px, py = polar(x, y, rx * size * along, turn)
                    other = pixels[int(paint.clamp(py, 0, height - 1)), int(px) % width].tolist()
                    if other[3] > 250 and abs(other[1] - green) + abs(other[2] - red) > smear * 510:
                        break
                else:
                    colour = self.stray((red / 255, green / 255, blue / 255), amount)
                    self.dab(x, y, rx * size, ry * size, colour, 0.5, turn)

    def reflect(self, level: float, alpha: float, depth: float) -> None:
        """Mirrors what stands above the water's `level`, in ripples that fade out over `depth`."""
        pixels = self._pixels()
        line, rows = round((level - self.box[1]) * self.zoom), round(depth * self.zoom)
        for row in range(min(rows, line, self.size[1] - line)):
            ripple = math.sin(row * 0.9 + 3 * math.sin(row * 0.23)) * (1 + row / 22)
            pixels[line + row] = np.roll(pixels[line - 1 - row], round(ripple), 0) * (alpha * (1 - (row / rows) ** 2))
        pixels[line + rows :] = 0
        self.ctx.get_target().mark_dirty()


Painter = Callable[[Pen], None]
