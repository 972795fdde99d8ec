"""Packs named sprites into one picture and writes its manifest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from art.paint import Point

PADDING = 4
"""Pixels kept around each sprite. Slots also lie on a grid of this size, so two mipmap levels never mix sprites."""


@dataclass(frozen=True)
class Sprite:
    image: Image.Image
    """RGBA with straight alpha."""
    pivot: Point
    """In pixels from the image's top left, as is `mark`."""
    pixels_per_tile: int = 96
    mark: Point | None = None
    tiled: bool = False
    """Abuts its neighbours: it is not trimmed, and its edge pixels repeat into the padding so that no seam shows."""


def trimmed(sprite: Sprite) -> Sprite:
    """Cuts away the transparent border, but for one pixel that keeps the quad's edge smooth."""
    box = sprite.image.getchannel("A").getbbox()
    if sprite.tiled or box is None:
        return sprite
    left, top = box[0] - 1, box[1] - 1
    return replace(
        sprite,
        image=sprite.image.crop((left, top, box[2] + 1, box[3] + 1)),
        pivot=(sprite.pivot[0] - left, sprite.pivot[1] - top),
        mark=sprite.mark and (sprite.mark[0] - left, sprite.mark[1] - top),
    )


def bleed(image: Image.Image) -> Image.Image:
    """Gives transparent pixels their nearest visible colour, so that filtering leaves no dark fringe."""
    pixels = np.array(image)
    hidden = pixels[..., 3] == 0
    if hidden.any() and not hidden.all():
        distance, (rows, columns) = ndimage.distance_transform_edt(hidden, return_indices=True)
        # Far from anything visible one flat colour does as well, and compresses better.
        near = (distance <= 2 * PADDING)[..., None]
        flat = pixels[~hidden][:, :3].mean(axis=0).round().astype(np.uint8)
        pixels[..., :3] = np.where(near, pixels[rows, columns, :3], flat)
    return Image.fromarray(pixels)


def _padded(sprite: Sprite) -> Image.Image:
    width, height = sprite.image.size
    margins = ((PADDING, PADDING + -height % PADDING), (PADDING, PADDING + -width % PADDING), (0, 0))
    pixels = np.array(sprite.image)
    return bleed(Image.fromarray(np.pad(pixels, margins, "edge") if sprite.tiled else np.pad(pixels, margins)))


def _pack(slots: Mapping[str, Image.Image], width: int) -> tuple[dict[str, tuple[int, int]], int]:
    """Drops each slot, tallest first, where the skyline is lowest. Returns the corners and the height used."""
    skyline = np.zeros(width // PADDING, int)
    corners = {}
    for name in sorted(slots, key=lambda name: (-slots[name].height, -slots[name].width, name)):
        span = slots[name].width // PADDING
        if span > len(skyline):
            raise ValueError(f"the sprite {name} is wider than its atlas of {width} pixels")
        tops = np.lib.stride_tricks.sliding_window_view(skyline, span).max(axis=1)
        column = int(tops.argmin())
        corners[name] = (column * PADDING, int(tops[column]))
        skyline[column : column + span] = tops[column] + slots[name].height
    return corners, int(skyline.max())


def _pair(point: Point) -> str:
    return f"[{point[0]:.1f}, {point[1]:.1f}]"


def write(
    out_dir: Path, name: str, sprites: Mapping[str, Sprite], width: int = 2048, max_height: int = 2048, header: str = ""
) -> None:
    """Writes `NAME.png` and `NAME.toml`. `header` is TOML to put before the `[sprites]` table."""
    cut = {key: trimmed(sprite) for key, sprite in sprites.items()}
    slots = {key: _padded(sprite) for key, sprite in cut.items()}
    corners, used = _pack(slots, width)
    if used > max_height:
        raise ValueError(f"the atlas {name} needs {used} rows of pixels, and may have {max_height}")
    # Older GL makes mipmaps only for sizes that are powers of two, so take one where the limit allows.
    sheet = Image.new("RGBA", (width, min(max_height, 1 << (used - 1).bit_length())))
    lines = ["# Made by `python3 -m art`; see docs/art.md.", *([header.strip(), ""] if header else []), "[sprites]"]
    for key, sprite in cut.items():
        x, y = corners[key]
        sheet.paste(slots[key], (x, y))
        rect = [x + PADDING, y + PADDING, *sprite.image.size]
        fields = f"rect = {rect}, pivot = {_pair(sprite.pivot)}, pixels_per_tile = {sprite.pixels_per_tile}"
        mark = f", mark = {_pair(sprite.mark)}" if sprite.mark else ""
        lines.append(f'"{key}" = {{ {fields}{mark} }}')
    out_dir.mkdir(parents=True, exist_ok=True)
    sheet.save(out_dir / f"{name}.png", compress_level=9)
    (out_dir / f"{name}.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")
