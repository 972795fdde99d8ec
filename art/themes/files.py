"""Writes pictures with a palette, which makes them a quarter of the size."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import imagequant  # type: ignore[import-untyped]
import numpy as np
from PIL import Image

from art import atlas

CLEAR_COLOURS = 8
"""Palette entries kept for transparent pixels, whose colour shows in a sprite's fringe when it is filtered."""


def write_png(path: Path, image: Image.Image, dithering: float = 0.5, colours: int = 256) -> None:
    pixels = np.array(image)
    hidden = pixels[..., 3] == 0
    visible = colours - CLEAR_COLOURS if hidden.any() else colours
    indexed = imagequant.quantize_pil_image(image, dithering_level=dithering, max_colors=visible)
    indices = np.array(indexed)
    palette = np.zeros((256, 4), np.uint8)
    entries = np.array(indexed.getpalette("RGBA"), np.uint8).reshape(-1, 4)[:visible]
    palette[: len(entries)] = entries
    # A nearly opaque entry would let the sky show through the ground.
    palette[palette[:, 3] > 245, 3] = 255
    if hidden.any():
        fringe = Image.fromarray(pixels[hidden][None, :, :3]).quantize(CLEAR_COLOURS, Image.Quantize.FASTOCTREE)
        clear = np.array(fringe.getpalette(), np.uint8).reshape(-1, 3)[:CLEAR_COLOURS]
        palette[visible : visible + len(clear), :3] = clear
        indices[hidden] = visible + np.array(fringe)[0]
    result = Image.fromarray(indices)
    result.putpalette(palette.tobytes(), "RGBA")
    result.save(path, optimize=True)


def write_atlas(folder: Path, name: str, sprites: Mapping[str, atlas.Sprite], header: str = "") -> None:
    atlas.write(folder, name, sprites, header=header)
    path = folder / f"{name}.png"
    with Image.open(path) as packed:
        sheet = packed.convert("RGBA")
    # Nothing here is drawn below half size, so there are no mipmaps and the height need not be a power of two.
    _, _, _, used = sheet.getchannel("A").getbbox() or (0, 0, *sheet.size)
    write_png(path, sheet.crop((0, 0, sheet.width, min(sheet.height, used + 4 * atlas.PADDING))), 0.2)


def write_toml(path: Path, tables: Sequence[str]) -> None:
    path.write_text("\n".join(["# Made by `python3 -m art`; see docs/themes.md.", *tables]), encoding="utf-8")
