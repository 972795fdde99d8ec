"""What a theme is made of, and how it becomes files. docs/themes.md describes the result."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from art.atlas import Sprite
from art.paint import Point
from art.themes import files, land, terrain
from art.themes.pen import TILE, Painter, Pen, Tones
from art.themes.skies import Hour

BACKDROP_PIXELS_PER_TILE = 48
SKY_PIXELS_PER_TILE = 50
HOUR_PIXELS_PER_TILE = 36
ROOM_PIXELS_PER_TILE = 40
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
class Room:
    painter: Painter
    furniture: Painter
    """Stands in place of trees."""
    air: str
    ground: str = "#ffffff"
    """Multiplies the terrain and the scenery."""


@dataclass(frozen=True)
class Foreground:
    """It is darkened and blurred, as it is nearer than the play."""

    standing: tuple[Painter, Painter]
    """On the origin, within 200 by 100 points. Only the second is used indoors."""
    bough: Painter
    """Hangs from the screen's top left corner, within 300 by 150 points."""
    shade: str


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
    foreground: Foreground
    hours: Sequence[Hour]
    """From a world's first level to its last. The first without a sky is used where no hour is known."""
    room: Room | None = None
    """Without one, the theme looks the same indoors."""
    has_lights: bool = False
    """Whether all that is bright yellow in its middle layer gives off light."""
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


def _lights(layer: Sprite) -> dict[str, Sprite]:
    """The layer's lit windows and flames, each with a halo, which the game draws again after dark."""
    pixels = np.array(layer.image).astype(np.float32)
    red, green, blue, alpha = np.moveaxis(pixels, 2, 0)
    lit = np.clip((np.minimum(green - blue - 34, np.minimum(green - 176, red - 222))) / 14, 0, 1) * alpha / 255
    halo = ndimage.gaussian_filter(lit, 4) * 0.7
    cover = np.maximum(lit, halo)[..., None]
    colour = np.where(lit[..., None] > 0.2, pixels[..., :3], np.array([255, 196, 120]))
    image = Image.fromarray(np.dstack([colour, cover * 255]).astype(np.uint8))
    parts = ndimage.find_objects(ndimage.label(halo > 0.01)[0])
    boxes = [(x.start, y.start, x.stop, y.stop) for y, x in parts]
    return {
        f"lights/{i}": Sprite(image.crop(box), (-box[0], layer.pivot[1] - box[1]), layer.pixels_per_tile)
        for i, box in enumerate(boxes)
    }


def _backdrop(theme: Theme) -> dict[str, Sprite]:
    sprites = {f"layer/{i}": _layer(f"{theme.name}/layer/{i}", layer) for i, layer in enumerate(theme.layers)}
    if theme.has_lights:
        sprites |= _lights(sprites["layer/1"])
    for i, (width, height) in enumerate([(430, 115), (310, 70), (210, 42)]):
        pen = Pen(f"{theme.name}/cloud/{i}", (-300, -160, 300, 30), BACKDROP_PIXELS_PER_TILE)
        land.cumulus(pen, width, height, theme.cloud_tones)
        sprites[f"cloud/{i}"] = pen.sprite()
    pen = Pen(f"{theme.name}/mist", (-400, -40, 400, 40), TILE // 2)
    land.streaks(pen, 0, 0, 560, [theme.mist] * 2, 0.07)
    return sprites | {"mist": pen.sprite()}


def _scenery(theme: Theme) -> dict[str, Sprite]:
    sprites = {}
    furniture = theme.room.furniture if theme.room else theme.scenery[1]
    for name, painter in [*zip(SCENERY, theme.scenery, strict=True), ("furniture", furniture)]:
        pen = Pen(f"{theme.name}/{name}", (-170, -300, 170, 4), terrain.PIXELS_PER_TILE)
        painter(pen)
        if name == "lamp":
            # Turned low, since only shards may shine gold.
            with pen.atop():
                pen.glow(*theme.flame, 26, "#c86038", 0.6)
        pen.brush(4.5, 1.7, -0.9, 0.035, 0.05)
        # A breath of the air sets it behind whatever can be touched.
        pen.haze(-300, 0, theme.mist, 0.02, 0.07)
        sprite = pen.sprite()
        flame = (sprite.pivot[0] + theme.flame[0] * pen.zoom, sprite.pivot[1] + theme.flame[1] * pen.zoom)
        sprites[name] = replace(sprite, mark=flame) if name == "lamp" else sprite
    return sprites


def _foreground(theme: Theme) -> dict[str, Sprite]:
    sprites, near = {}, theme.foreground
    pieces = [(f"near/{i}", (-130, -130, 130, 8), painter) for i, painter in enumerate(near.standing)]
    for name, box, painter in [*pieces, ("bough", (-8, -8, 330, 170), near.bough)]:
        pen = Pen(f"{theme.name}/{name}", box, TILE)
        painter(pen)
        pen.haze(-110, 0, near.shade, *((0.45, 0.45) if name == "bough" else (0.62, 0.95)))
        pen.rim(2.5, -2.5, theme.colours.dust, 0.3, 1)
        pen.blur(1.3)
        sprites[name] = pen.sprite()
    return sprites


def table(heading: str, fields: Mapping[str, object]) -> str:
    lines = [f"{key} = {json.dumps(value)}" for key, value in fields.items() if value is not None]
    return "\n".join([heading, *lines, ""])


def _description(theme: Theme) -> list[str]:
    tables = [table("[colours]", asdict(theme.colours)), table("[weather]", asdict(theme.weather))]
    for i, hour in enumerate(theme.hours):
        light = {"land": hour.land, "air": hour.air, "haze": hour.haze, "ground": hour.ground}
        light["clouds"] = hour.clouds or hour.air
        tables.append(table("[[hours]]", {"picture": f"sky-{i}" if hour.sky else "sky", **light}))
    if theme.room:
        light = {"land": "#ffffff", "air": theme.room.air, "haze": 0.06, "ground": theme.room.ground}
        light["clouds"] = theme.room.air
        motes = Weather(["dot"], [theme.colours.dust], 34, 0.07, (-0.12, 0.1), 0.5)
        tables += [table("[room]", {"picture": "room", **light}), table("[room_weather]", asdict(motes))]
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


def _screen(theme: Theme, folder: Path, name: str, painter: Painter, pixels_per_tile: int) -> None:
    pen = Pen(f"{theme.name}/{name}", (0, 0, *land.SCREEN), pixels_per_tile, "x" if name == "room" else "")
    painter(pen)
    if name != "room" and theme.layers[0].below:
        # Land hides this part, and a flat colour costs no bytes.
        pen.haze(500, 545, pen.average(500, 545))
    # The brush marks hide banding as well as dithering would, and cost a third fewer bytes.
    files.write_png(folder / f"{name}.png", pen.sprite().image, 0, 256 if name == "sky" else 128)


def bake(theme: Theme, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _screen(theme, folder, "sky", theme.sky, SKY_PIXELS_PER_TILE)
    for i, hour in enumerate(theme.hours):
        if hour.sky:
            _screen(theme, folder, f"sky-{i}", hour.sky, HOUR_PIXELS_PER_TILE)
    if theme.room:
        _screen(theme, folder, "room", theme.room.painter, ROOM_PIXELS_PER_TILE)
    files.write_atlas(folder, "backdrop", _backdrop(theme))
    files.write_atlas(folder, "terrain", terrain.dress(theme.name, theme.ground) | _scenery(theme) | _foreground(theme))
    files.write_toml(folder / "theme.toml", _description(theme))
