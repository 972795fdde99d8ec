"""A memory: three layers that drift against each other, and the files that hold them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from art.atlas import bleed
from art.paint import Paint, Point
from art.themes import files, plants
from art.themes.pen import TILE, Painter, Pen, Tones, down, steps
from art.themes.theme import table

BOX = (-40, -20, 1320, 740)
"""The screen, and the margin that drifting brings into it."""
PIXELS_PER_TILE = (32, 40, 48)
DRIFTS = ((-0.1, 0.0), (-0.3, 0.04), (-0.65, 0.1))
DITHERING = 0.1
"""Brush marks hide the palette's bands, and dithering makes the files much larger."""
WORDS = 580
"""Below this the picture is dark and quiet."""


@dataclass(frozen=True)
class Hand:
    """Makes the middle layer a clock's hand, which keeps to the dial behind it."""

    pivot: Point
    turn: float


@dataclass(frozen=True)
class Scene:
    name: str
    layers: tuple[Painter, Painter, Painter]
    hand: Hand | None = None


def ground(pen: Pen, top: Callable[[float], float], tones: Tones, light: Paint) -> None:
    """Near land, from a lit crest down into the dark where the words go."""
    crest = [(x, top(x)) for x in steps(-60, 1350, 6)]
    with pen.plane():
        pen.poly([*crest, (1350, 760), (-60, 760)], down(min(y for _, y in crest), WORDS + 90, tones))
        pen.rim(0, -14, light, 0.3, 9)
        pen.rim(0, -2, light, 0.7)
        pen.brush(22, 3.2, lambda x, _: (top(x + 5) - top(x - 5)) / 10, 0.014)


def meadow(pen: Pen, top: Callable[[float], float], tones: Tones, tall: float) -> None:
    """Grass with the light behind it: bright along the crest, and darker in each row nearer."""
    for row, drop in enumerate((2, 12, 26, 46)):
        shades = tones[max(0, 2 - row) : len(tones) - row]
        for x in steps(-40, 1320, 7):
            plants.grass(
                pen, x, top(x) + drop + pen.between(0, 9), tall * pen.between(0.5, 1.2 + row / 5), shades, 4, 2
            )


def motes(pen: Pen, centre: Point, spread: Point, count: int, colour: Paint) -> None:
    for _ in range(count):
        x, y, size = pen.rng.gauss(centre[0], spread[0]), pen.rng.gauss(centre[1], spread[1]), pen.between(0.6, 1.9)
        pen.glow(x, y, size * 4, colour, 0.35)
        pen.disc(x, y, size, colour, pen.between(0.4, 1))


def hush(pen: Pen, colour: Paint) -> None:
    pen.haze(WORDS - 25, WORDS + 70, colour, 0, 0.92)


def bake(scene: Scene, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tables = []
    for i, (painter, pixels) in enumerate(zip(scene.layers, PIXELS_PER_TILE, strict=True)):
        pen = Pen(f"story/{scene.name}/{i}", BOX, pixels)
        painter(pen)
        image = pen.sprite().image
        left, top, right, bottom = image.getchannel("A").getbbox() or (0, 0, *image.size)
        box = (max(0, left - 2), max(0, top - 2), min(image.width, right + 2), min(image.height, bottom + 2))
        image = bleed(image.crop(box))
        files.write_png(folder / f"{scene.name}-{i}.png", image, DITHERING)
        fields: dict[str, object] = {
            "picture": f"art/story/{scene.name}-{i}.png",
            "at": [round(BOX[axis] / TILE + box[axis] / pixels, 3) for axis in (0, 1)],
            "size": [round(side / pixels, 3) for side in image.size],
            "drift": DRIFTS[i],
        }
        if scene.hand and i == 1:
            pivot = [along / TILE for along in scene.hand.pivot]
            fields |= {"drift": DRIFTS[0], "pivot": pivot, "turn": round(scene.hand.turn, 4)}
        tables.append(table("[[layers]]", fields))
    (folder / f"{scene.name}.toml").write_text(
        "\n".join(["# Made by `python3 -m art`; see docs/art.md.", *tables]), encoding="utf-8"
    )
