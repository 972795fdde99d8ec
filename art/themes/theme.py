"""What a theme is made of, and how it becomes files. docs/themes.md describes the result."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from art.atlas import Sprite
from art.paint import Point
from art.themes import files, land, terrain
from art.themes.pen import TILE, Painter, Pen, Tones

BACKDROP_PIXELS_PER_TILE = 48
SKY_PIXELS_PER_TILE = 50
SCENERY = ("tree", "tall", "bush", "rock", "lamp", "monument")


@dataclass(frozen=True)
class Layer:
    painter: Painter
    bottom: int
    """Where the picture ends on the screen, in points."""
    below: str | None
    """The flat colour that continues it. A layer without one floats on the sky's water, so it cannot sink."""


@dataclass(frozen=True)
class Colours:
    deep: str
    dust: str
    accent: str
    ambient: str
    lamp: str


@dataclass(frozen=True)
class Weather:
    sprites: Sequence[str]
    colours: Sequence[str]
    count: int
    size: float
    drift: Point
    sway: float
    spin: float = 0.0
    additive: bool = False


@dataclass(frozen=True)
class Theme:
    name: str
    sky: Painter
    layers: tuple[Layer, Layer, Layer]
    cloud_tones: Tones
    clouds: Sequence[tuple[int, float, float]]
    """Which of the three clouds, and where on the screen, in points."""
    mist: str
    ground: terrain.Ground
    scenery: Sequence[Painter]
    """In the order of `SCENERY`."""
    colours: Colours
    weather: Weather
    flame: Point = (20, -72)
    """Where the lamp's light is, from its foot."""


def _layer(seed: str, layer: Layer) -> Sprite:
    pen = Pen(seed, (0, 0, land.SPAN, layer.bottom), BACKDROP_PIXELS_PER_TILE, "x")
    layer.painter(pen)
    if layer.below:
        pen.haze(layer.bottom - 45, layer.bottom - 3, layer.below)
    image = pen.sprite().image
    _, top, _, _ = image.getchannel("A").getbbox() or (0, 0, 0, 0)
    image = image.crop((0, max(0, top - 2), *image.size))
    return Sprite(image, (0, image.height), BACKDROP_PIXELS_PER_TILE, tiled=True)


def _backdrop(theme: Theme) -> dict[str, Sprite]:
    sprites = {f"layer/{i}": _layer(f"{theme.name}/layer/{i}", layer) for i, layer in enumerate(theme.layers)}
    for i, (width, height) in enumerate([(430, 115), (310, 70), (210, 42)]):
        pen = Pen(f"{theme.name}/cloud/{i}", (-300, -160, 300, 30), BACKDROP_PIXELS_PER_TILE)
        land.cumulus(pen, width, height, theme.cloud_tones)
        sprites[f"cloud/{i}"] = pen.sprite()
    pen = Pen(f"{theme.name}/mist", (-400, -40, 400, 40), TILE // 2)
    land.streaks(pen, 0, 0, 560, [theme.mist] * 2, 0.07)
    return sprites | {"mist": pen.sprite()}


def _scenery(theme: Theme) -> dict[str, Sprite]:
    sprites = {}
    for name, painter in zip(SCENERY, theme.scenery, strict=True):
        pen = Pen(f"{theme.name}/{name}", (-170, -300, 170, 4), terrain.PIXELS_PER_TILE)
        painter(pen)
        pen.brush(4.5, 1.7, -0.9, 0.035, 0.05)
        # A breath of the air sets it behind whatever can be touched.
        pen.haze(-300, 0, theme.mist, 0.02, 0.07)
        sprite = pen.sprite()
        flame = (sprite.pivot[0] + theme.flame[0] * pen.zoom, sprite.pivot[1] + theme.flame[1] * pen.zoom)
        sprites[name] = replace(sprite, mark=flame) if name == "lamp" else sprite
    return sprites


def table(heading: str, fields: Mapping[str, object]) -> str:
    lines = [f"{key} = {json.dumps(value)}" for key, value in fields.items() if value is not None]
    return "\n".join([heading, *lines, ""])


def _description(theme: Theme) -> list[str]:
    tables = [table("[colours]", asdict(theme.colours)), table("[weather]", asdict(theme.weather))]
    for i, (layer, parallax) in enumerate(zip(theme.layers, (0.06, 0.15, 0.32), strict=True)):
        placing = {"parallax": [parallax, parallax / 2 if layer.below else 0.0], "bottom": layer.bottom / TILE}
        fields = {"sprite": f"layer/{i}", **placing, "width": land.SPAN / TILE, "below": layer.below}
        tables.append(table("[[layers]]", fields))
    drifting = [(f"cloud/{i}", x, y, 0, (0.04, 0.03, 0.02)[i], (0.14, 0.1, 0.07)[i]) for i, x, y in theme.clouds]
    drifting.sort(key=lambda cloud: cloud[4])
    drifting += [
        ("mist", 1050, 470, 1, 0.1, 0.18),
        ("mist", 300, 535, 2, 0.22, 0.25),
        ("mist", 1300, 550, 2, 0.22, 0.25),
    ]
    for sprite, x, y, behind, parallax, speed in drifting:
        motion = {"parallax": [parallax, parallax / 2], "speed": speed}
        tables.append(table("[[clouds]]", {"sprite": sprite, "at": [x / TILE, y / TILE], "behind": behind, **motion}))
    return tables


def bake(theme: Theme, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pen = Pen(f"{theme.name}/sky", (0, 0, *land.SCREEN), SKY_PIXELS_PER_TILE)
    theme.sky(pen)
    files.write_png(folder / "sky.png", pen.sprite().image)
    files.write_atlas(folder, "backdrop", _backdrop(theme))
    files.write_atlas(folder, "terrain", terrain.dress(theme.name, theme.ground) | _scenery(theme))
    files.write_toml(folder / "theme.toml", _description(theme))
