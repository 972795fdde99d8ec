"""The mother's clock on the map: seven parts, each as an outline, whole, and cut into pieces."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.cluster.vq import kmeans2

from art.atlas import Sprite
from art.paint import gradient
from art.themes import clockwork, dunes, files, lake, land, masonry, plants, ruin, world_map
from art.themes.clock import BRASS
from art.themes.clockwork import wheel
from art.themes.pen import TILE, Painter, Pen, across, down, polar, steps

PIXELS_PER_TILE = 120
PIECES = 12
BOX = (-104, -116, 104, 116)
"""About the centre of the dial."""
INK = world_map.INK
MARBLE = ["#6c6490", "#c0b0b8", "#fff4dc"]
COPPER = ["#4c2430", "#a8502c", "#f09848", "#ffe0a0"]
SILVER = ["#3c4c7c", "#8cb0cc", "#f8fcf0"]


def _case(pen: Pen) -> None:
    pen.poly(masonry.arch(0, -56, 21, 44), "#3c3058")
    for x in (-21, 21):
        masonry.column(pen, x, -52, 3.4, 40, MARBLE)
    masonry.dome(pen, 0, -93, 17, ["#2c6870", "#48a098", "#b8e8c8"])
    masonry.cornice(pen, 0, -94, 27, MARBLE, 3)
    masonry.wall(pen, [(-50, 104), (-46, 10), (46, 10), (50, 104)], MARBLE, 8)
    pen.poly(masonry.arch(0, 103, 27, 70), down(50, 104, ["#2c2448", "#54447c"]))
    for x in (-54, -35, 35, 54):
        masonry.column(pen, x, 102, 5.4, 62, MARBLE)
    for i in range(3):
        masonry.cornice(pen, 0, 101 + i * 3.6, 64 + i * 5, MARBLE, 3.4)
    masonry.voussoirs(pen, (0, 0), (54, 66), (0, math.tau), 24, masonry.Rock(MARBLE[1:], MARBLE[0], "#fffaec", 0.08))
    pen.disc(0, 0, 55, "#32284c")
    for x, y, radius in [(-62, 98, 9), (-58, 80, 6), (-56, 62, 5), (64, 100, 7), (-44, -48, 7), (-53, -38, 5)]:
        plants.clump(pen, (x, y, radius), ruin.LEAVES, 3.6, 0.6)
    plants.vine(pen, 57, 42, 34, ruin.LEAVES[1:], 4, ruin.WISTERIA)


def _bell(pen: Pen) -> None:
    with pen.at(0, -91, 0.6, 0.1), pen.plane():
        pen.ctx.scale(1.22, 0.9)
        lake.bell(pen, COPPER)
    for side in (-1, 1):
        pen.curve([(side * 26, -60), (side * 31, -80), (side * 41, -84), (side * 44, -77)], COPPER[1], 2.2)
        with pen.at(side * 44, -78, 0.36, -side * 0.15):
            lake.bell(pen, COPPER)


def _pendulum(pen: Pen) -> None:
    for x, drop in [(-19, 70), (19, 64)]:
        pen.line([(x, 58), (x, drop)], SILVER[1], 1)
        clockwork.weight(pen, x, drop, 4, SILVER)
    pen.line([(0, 58), (0, 76)], SILVER[2], 3.4)
    pen.disc(0, 85, 14, SILVER[0])
    pen.disc(0, 85, 12.5, gradient((-12, 97), (8, 76), ["#8cb0cc", "#fff0c4", "#fffce8"]))
    for x, y, radius in [(-4, 81, 3), (3, 88, 2.4), (-5, 89, 1.6), (4, 80, 1.4)]:
        pen.disc(x, y, radius, "#c8b898", 0.6)


def _wheels(pen: Pen) -> None:
    with pen.plane():
        for x, y, radius in [(-70, 16, 28), (-70, -22, 15), (72, 22, 24), (80, -12, 15)]:
            wheel(pen, x, y, radius, BRASS, 5.4)
        with pen.erasing():
            pen.disc(0, 0, 59, INK)
    for x, y, radius, tones in [
        (-12, 11, 19, BRASS),
        (16, 11, 13, COPPER),
        (-14, -15, 11, COPPER),
        (8, -13, 16, BRASS),
    ]:
        wheel(pen, x, y, radius, tones, 4.4)


def _stars(pen: Pen) -> None:
    pen.hoop(0, 0, 53.5, 53.5, gradient((-50, 40), (50, -40), ["#1c2464", "#2c4c9c", "#6c64c0"]), 13)
    for radius in (47, 60):
        pen.hoop(0, 0, radius, radius, across(-70, 50, BRASS[1:]), 1.7)
    for i, turn in enumerate(steps(0, math.tau, math.tau / 36)):
        if i % 3:
            pen.disc(*polar(0, 0, 53.5 + pen.between(-3, 3), turn), 0.8, "#cfe4ff")
        else:
            land.twinkle(pen, *polar(0, 0, 53.5, turn), 4.6, "#fff4c0")
    for turn in (-2.42, -0.72):
        pen.line([polar(0, 0, out, turn) for out in (61, 82)], BRASS[2], 1.8)
    sun, moon = polar(0, 0, 88, -0.72), polar(0, 0, 88, -2.42)
    for turn in steps(0, math.tau, math.tau / 12):
        pen.leaf(*sun, 13, turn, "#f8b848", 0.2)
    plants.fruit(pen, *sun, 7, "#ffd860")
    with pen.plane():
        pen.disc(*moon, 10, "#f4f4e4")
        with pen.erasing():
            pen.disc(moon[0] - 4.5, moon[1] - 3.5, 8.6, INK)


def _dial(pen: Pen) -> None:
    pen.hoop(0, 0, 38, 38, across(-46, 30, ["#ecc89c", "#fff8e4"]), 17)
    pen.hoop(0, 0, 29.5, 29.5, dunes.TURQUOISE, 2.4)
    pen.hoop(0, 0, 46, 46, BRASS[1], 1)
    masonry.numerals(pen, 0, 0, 38, 9, INK)


def _hands(pen: Pen) -> None:
    for length, turn, girth in [(33, clockwork.HOUR_HAND, 2.6), (49, clockwork.MINUTE_HAND, 1.9)]:
        clockwork.hand(pen, 0, 0, length * 1.04, turn, "#fff4dc", girth * 1.7)
        clockwork.hand(pen, 0, 0, length, turn, "#241c50", girth)
    plants.fruit(pen, 0, 0, 4, "#ec4634")


PARTS: dict[str, Painter] = {
    "ruin": _case,
    "foundry": _bell,
    "lake": _pendulum,
    "orchard": _wheels,
    "observatory": _stars,
    "dunes": _dial,
    "summit": _hands,
}
"""By the theme whose shards assemble each, from the back to the front."""


def _paint(name: str) -> Sprite:
    pen = Pen(f"clock/{name}", BOX, PIXELS_PER_TILE)
    PARTS[name](pen)
    for dx, dy in [(-0.7, 0), (0.7, 0), (0, -0.7), (0, 0.7)]:
        pen.rim(dx, dy, INK, 0.55, 0.2)
    return pen.sprite()


def _outline(part: Sprite, hidden: NDArray[np.float64]) -> Sprite:
    """A pale drawing of the part on a violet wash, less what the parts in front will hide."""
    pixels = np.array(part.image) / 255
    cover = pixels[..., 3]
    edge = ndimage.gaussian_gradient_magnitude(cover, 1.1) * 3.2
    detail = ndimage.gaussian_gradient_magnitude(pixels[..., :3].mean(axis=2) * cover, 1) * 4
    line = np.clip(np.maximum(edge, np.clip(detail - 0.1, 0, 0.45)), 0, 1)
    colour = np.array([0.27, 0.22, 0.45]) + line[..., None] ** 0.6 * np.array([0.73, 0.73, 0.42])
    alpha = np.maximum(cover * 0.34, line * 0.72) * (1 - hidden)
    return replace(part, image=Image.fromarray((np.dstack([colour, alpha]) * 255).round().astype(np.uint8)))


def _pieces(part: Sprite, hidden: NDArray[np.float64]) -> list[Sprite]:
    """Cuts of about equal visible area, from the lowest up. They overlap a little, so that no seam shows."""
    pixels = np.array(part.image)
    visible = np.argwhere((pixels[..., 3] > 128) & (hidden < 0.5))[::7].astype(float)
    centres, _ = kmeans2(visible, PIECES, minit="++", rng=np.random.default_rng(0))
    centres = centres[np.argsort(-centres[:, 0])]
    rows, columns = np.indices(pixels.shape[:2])
    distances = np.array([np.hypot(rows - y, columns - x) for y, x in centres])
    pieces = []
    for (y, x), beyond in zip(centres, distances - distances.min(axis=0), strict=True):
        piece = pixels.copy()
        piece[..., 3] = pixels[..., 3] * np.clip(2.5 - beyond / 2, 0, 1)
        pieces.append(replace(part, image=Image.fromarray(piece), mark=(float(x), float(y))))
    return pieces


def bake(folder: Path) -> None:
    parts = {name: _paint(name) for name in PARTS}
    sprites: dict[str, Sprite] = {}
    hidden = np.zeros(parts["ruin"].image.size[::-1])
    for name, part in reversed(parts.items()):
        sprites |= {f"{name}/outline": _outline(part, hidden), f"{name}/whole": part}
        sprites |= {f"{name}/{i}": piece for i, piece in enumerate(_pieces(part, hidden))}
        hidden = np.maximum(hidden, np.array(part.image)[..., 3] / 255)
    at = [round(along / TILE, 2) for along in world_map.CLOCK]
    names = ", ".join(f'"{name}"' for name in PARTS)
    files.write_atlas(folder, "clock", sprites, f"at = {at}\npieces = {PIECES}\nparts = [{names}]")
