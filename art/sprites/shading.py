"""Turns a flat shape into a lit, brushed form. Everything here is in pixels."""

import functools
import itertools
import random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from art import paint
from art.sprites.palette import INK, RIM, SKYLIGHT, Material

Field: TypeAlias = NDArray[np.float64]

# Mostly from above, so that a flipped sprite still suits the scene.
LIGHT = np.array([0.36, -0.68, 0.64])
BRISTLES = 256
"""The side of the brush texture, which covers one tile and repeats without a seam."""
BANDS = 6
OUTLINE_DARKNESS = 0.84
HALO_STRENGTH = 0.5


@functools.cache
def _brushwork() -> Field:
    """Level strokes in two independent channels, from -1 to 1: one varies tone and the other warmth."""
    rng = random.Random(1)
    ctx = paint.canvas(BRISTLES, BRISTLES)
    paint.use(ctx, (0.5, 0.5, 0.5))
    ctx.paint()
    for count, length, width, alpha in [(700, 26, 7, 0.7), (450, 18, 2.2, 0.5)]:
        for _ in range(count):
            x, y, size = rng.uniform(0, BRISTLES), rng.uniform(0, BRISTLES), rng.uniform(0.5, 1.3)
            colour, angle = (rng.random(), rng.random(), 0.0), rng.uniform(-0.25, 0.25)
            for dx, dy in itertools.product((-BRISTLES, 0, BRISTLES), repeat=2):
                paint.dab(ctx, x + dx, y + dy, length * size, width * size, colour, alpha, angle)
    return np.asarray(np.array(paint.to_image(ctx), float)[..., :2] / 127.5 - 1)


def brush_at(u: Field, v: Field) -> Field:
    """The brush texture at coordinates in tiles."""
    rows, columns = (np.floor(along * BRISTLES).astype(int) % BRISTLES for along in (v, u))
    return np.asarray(_brushwork()[rows, columns])


def depth(mask: Field) -> Field:
    """How far each pixel lies inside the shape."""
    return np.asarray(ndimage.distance_transform_edt(mask > 0.5))


def blurred(field: Field, radius: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field, radius, truncate=3))


def normals(inside: Field, bevel: float) -> Field:
    """The surface of the shape blown up like a cushion, whose edge rounds off over `bevel`."""
    radius = max(1.0, min(bevel, float(inside.max())))
    height = radius * np.sqrt(1 - (1 - np.minimum(inside / radius, 1)) ** 2)
    dy, dx = np.gradient(blurred(height, max(1.2, radius * 0.2)))
    facing = np.dstack([-dx, -dy, np.ones_like(dx)])
    return np.asarray(facing / np.linalg.norm(facing, axis=2, keepdims=True))


def towards(colour: Field, target: str, amount: Field) -> Field:
    return np.asarray(colour + (np.array(paint.rgb(target)) - colour) * np.clip(amount, 0, 1)[..., None])


def lit(material: Material, facing: Field, brush: Field, lift: Field, rim: Field) -> Field:
    """Colours a surface. Tones gather into soft bands whose borders follow the brush, as mixed paint does."""
    tone = 0.2 + 0.76 * (facing @ LIGHT) + lift + 0.13 * brush[..., 0]
    tone -= 0.7 * np.sin(tone * BANDS * 2 * np.pi) / (BANDS * 2 * np.pi)
    stops = np.array([paint.rgb(colour) for colour in material])
    colour = np.dstack([np.interp(tone, [0, 0.35, 0.68, 1], stops[:, channel]) for channel in range(3)])
    colour *= 1 + brush[..., 1:] * np.array([0.045, 0, -0.045])
    behind = np.clip(-0.9 * facing[..., 0] - 0.45 * facing[..., 1] - 0.25, 0, 1)
    return towards(colour, RIM, rim * behind)


def haloed(pixels: Field, width: float) -> Field:
    """Lights the upper edges of premultiplied RGBA, which lifts a figure off a dark backdrop."""
    alpha = pixels[..., 3]
    exposed = 1 - ndimage.shift(blurred(alpha, width / 4), (width, -width / 3), order=1)
    sheen = (np.clip(exposed, 0, 1) * HALO_STRENGTH)[..., None] * np.array(paint.rgb(SKYLIGHT))
    return np.asarray(np.dstack([pixels[..., :3] + (alpha[..., None] - pixels[..., :3]) * sheen, alpha]))


def outlined(pixels: Field, width: float) -> Field:
    """Lays premultiplied RGBA over a dark outline that takes a little of the colour beside it."""
    distance, (rows, columns) = ndimage.distance_transform_edt(pixels[..., 3] < 0.9, return_indices=True)
    cover = np.clip((width - distance) / 2 + 0.5, 0, 1)
    colour = towards(pixels[rows, columns, :3], INK, np.full(cover.shape, OUTLINE_DARKNESS))
    line = np.dstack([colour * cover[..., None], cover])
    return np.asarray(pixels + line * (1 - pixels[..., 3:]))
