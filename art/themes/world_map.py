"""The island on which the worlds lie, and the road through them. The clock that crowns it is in `art.story`."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from scipy.interpolate import CubicSpline

from art.paint import Paint, Point, lerp, mix, ramp
from art.themes import dunes, files, foundry, lake, land, masonry, observatory, orchard, plants, ruin, summit
from art.themes.pen import TILE, Painter, Pen, across, down, polar, steps
from art.themes.theme import table

PIXELS_PER_TILE = 60
INK = "#3a2c48"
PARCHMENT = "#f4e2b8"
PLACES = {
    "orchard": (215, 562),
    "ruin": (235, 335),
    "observatory": (505, 245),
    "foundry": (535, 505),
    "lake": (790, 604),
    "dunes": (1075, 522),
    "summit": (975, 330),
}
"""The middle of each world's country."""
CLOCK = (940, 132)
"""The centre of the clock's dial."""
STOPS = PLACES | {"summit": (1030, 338), "clock": (940, 288)}
BENDS = [(118, 440), (375, 300), (640, 350), (640, 590), (945, 590), (1152, 420), (966, 326)]
"""Where the road passes between each stop and the next."""
SOILS = ["#b4ac54", "#6c9c5c", "#dce6f4", "#9c786c", "#5c988c", "#f4cc84", "#b898b8"]
COAST = [
    (95, 560), (72, 440), (112, 350), (105, 270), (200, 215), (320, 205), (400, 150), (560, 135), (690, 190),
    (790, 205), (900, 165), (1060, 190), (1130, 280), (1205, 380), (1200, 500), (1130, 580), (1010, 612),
    (900, 640), (740, 646), (600, 628), (490, 580), (410, 560), (340, 608), (200, 626),
]  # fmt: skip
POND = (800, 522)
PEAKS = [
    (410, 195, 95), (600, 190, 115), (665, 235, 85), (545, 165, 110),
    (765, 252, 62), (832, 262, 100), (1050, 262, 108), (1100, 300, 66),
]  # fmt: skip
"""Each mountain's middle, foot and height."""
LEG = 24
"""Points on the road from one place to the next."""


def _spline(points: Sequence[Point], per_span: int, closed: bool = False) -> list[Point]:
    knots = [*points, points[0]] if closed else points
    curve = CubicSpline(range(len(knots)), knots, bc_type="periodic" if closed else "natural")
    return [(float(x), float(y)) for x, y in curve(np.linspace(0, len(knots) - 1, (len(knots) - 1) * per_span + 1))]


def _road() -> list[Point]:
    stops = list(STOPS.values())
    return _spline([point for leg in zip(stops, BENDS, strict=False) for point in leg] + stops[-1:], LEG // 2)


def _nearness(x: float, y: float) -> list[float]:
    """How strongly each world claims a spot. A world lies mostly behind its stop on the road."""
    return [1 / (1 + math.dist((x, y), (px, py - 45))) ** 7 for px, py in PLACES.values()]


def _soil(x: float, y: float) -> Paint:
    colour: Paint = SOILS[0]
    total = 0.0
    for soil, weight in zip(SOILS, _nearness(x, y), strict=True):
        total += weight
        colour = mix(colour, soil, weight / total)
    return colour


def _sea(pen: Pen, coast: list[Point]) -> None:
    pen.wash(down(0, 720, ["#6878b0", "#4c88ac", "#3c7c9c", "#2c5884"]))
    pen.glow(1080, 40, 520, "#ffc8a8", 0.85)
    shore = [(x, y + 20) for x, y in coast]
    for width in steps(20, 130, 22):
        pen.line(shore, "#98dcd0", width, 0.16)
    pen.brush(26, 4, 0, 0.028)
    for _ in range(170):
        x, y = pen.between(0, 1280), pen.between(0, 720)
        pen.curve([(x + i * 5, y - i % 2 * 2.4) for i in range(5)], "#e0f4f0", 1, 0.4)
    pen.line(shore, "#f4fcf0", 11, 0.75)


def _knoll(pen: Pen, x: float, y: float, half: float) -> None:
    soil = _soil(x, y)
    outline = [(x + t * half, y - half * 0.17 * (1 + math.cos(t * math.pi))) for t in steps(-1, 1.01, 0.1)]
    pen.poly(outline, down(y - half * 0.34, y, [mix(soil, "#fff4c8", 0.4), soil], [0.9, 0]))
    pen.curve(outline[2:13], mix(soil, INK, 0.35), 1.1, 0.5)
    plants.grass(pen, x + half * 0.8, y + 5, 6, [mix(soil, INK, 0.3), soil], 5, 1)


def _island(pen: Pen, coast: list[Point]) -> None:
    with pen.plane():
        for drop in steps(0, 22, 3):
            pen.poly([(x, y + drop) for x, y in coast], "#7c5858")
        with pen.atop():
            for x, y in coast * 3:
                tone = ramp(["#4c3848", "#8c6458", "#c8966c"], pen.rng.random())
                pen.dab(x + pen.between(-4, 4), y + pen.between(4, 16), 2.2, 9, tone, 0.7)
    with pen.plane():
        pen.poly(coast, SOILS[0])
        with pen.atop():
            for x, y in product(steps(50, 1230, 8), steps(110, 670, 8)):
                pen.disc(x, y, 8, _soil(x, y))
            for _ in range(12000):
                x, y = pen.between(50, 1230), pen.between(110, 670)
                soil = pen.stray(_soil(x + pen.between(-25, 25), y + pen.between(-15, 15)))
                pen.dab(x, y, pen.between(8, 20), pen.between(2.5, 6), soil, 0.6, pen.between(-0.2, 0.2))
            for _ in range(110):
                _knoll(pen, pen.between(70, 1210), pen.between(200, 630), pen.between(22, 48))
        pen.rim(0, 16, INK, 0.16, 10)
        pen.rim(0, 3, "#fff4c8", 0.6)
    river = _spline([(690, 250), (722, 320), (700, 385), (748, 440), (770, 500)], 8)
    banks = [
        (-108, 2),
        (-84, -30),
        (-36, -40),
        (8, -56),
        (66, -50),
        (84, -22),
        (118, 0),
        (100, 36),
        (44, 44),
        (-6, 56),
        (-48, 38),
        (-90, 34),
    ]
    pond = [(POND[0] + dx, POND[1] + dy) for dx, dy in banks]
    with pen.plane():
        for i, (a, b) in enumerate(zip(river, river[1:], strict=False)):
            pen.line([a, b], "#5c9cc4", 3 + i * 0.4)
        pen.blob(pond, down(470, 580, ["#5c9cc4", "#2c5890"]))
        pen.rim(0, -3, "#284860", 0.7)
        pen.rim(0, 2, "#d0f0ec")
    for _ in range(40):
        pen.dab(
            pen.rng.gauss(POND[0] + 45, 14), POND[1] + pen.between(-25, 35), pen.between(3, 10), 0.7, "#f8fce8", 0.7
        )


def _growth(pen: Pen, world: str, x: float, y: float, chance: float) -> None:
    """One of the small things that cover a world. `chance`, from 0 to 1, picks which."""
    size = pen.between(24, 36)
    if world != "dunes":
        pen.dab(x - 4, y + 1, size * 0.4, size * 0.12, INK, 0.18)
    if world == "orchard" and chance < 0.14:
        masonry.cottage(pen, x, y - 6, 11, ["#b89c94", "#fff0d0"], ["#8f3f38", "#d87048"], INK)
    elif world == "ruin" and chance < 0.16:
        masonry.column(pen, x, y, 3.5, size, ruin.MARBLE, chance < 0.08)
    elif world in ("orchard", "ruin", "lake"):
        leaves = {"orchard": orchard.AUTUMN if chance < 0.7 else orchard.GOLD, "ruin": ruin.LEAVES, "lake": lake.WILLOW}
        plants.far_tree(pen, x, y, size, leaves[world])
    elif world == "observatory":
        plants.pine(pen, x, y, size, observatory.NEEDLES, observatory.SHADED_SNOW)
    elif world == "foundry" and chance < 0.3:
        foundry.chimney(pen, x, y, 4, size, foundry.WORKS)
    elif world == "foundry":
        masonry.cottage(pen, x, y - 6, 10, foundry.WORKS, foundry.IRON[1:3], "#ffcf78")
    elif world == "dunes" and chance < 0.3:
        with pen.at(x, y, 0.17):
            dunes.palms(pen)
    elif world == "dunes":
        with pen.plane():
            dunes.dune(pen, (x, y - 16), size, y + 4, ["#fff0b8", "#e8bc78"], ["#c48c78", "#e0ac7c"])
            pen.fade((0, y - 4), (0, y + 4))
    else:
        plants.far_tree(pen, x, y, size * 0.85, summit.BLOSSOM)


def _mountain(pen: Pen, x: float, foot: float, tall: float, warm: bool) -> None:
    rock, snow = (
        (["#7464a4", "#bc94b4"], ["#c4acd4", "#fff0dc"]) if warm else (["#5c70ac", "#94a0c8"], ["#a8bce4", "#ffffff"])
    )
    with pen.plane():
        land.peak(pen, (x, foot - tall), foot, tall * 0.85, rock, snow, 0.4)
        pen.brush(6, 1.8, 0.9, 0.025, 0.05)
        pen.fade((0, foot - tall * 0.25), (0, foot))


def _landmark(pen: Pen, at: Point, scale: float, painter: Painter, sunk: float = 0) -> None:
    """Inked round, to stand out from the country. It is cut off `sunk` below its origin."""
    with pen.plane(), pen.at(*at, scale):
        painter(pen)
        pen.fade((0, sunk - 8), (0, sunk + 4))
        for dx, dy in [(-1.2, 0), (1.2, 0), (0, -1.2)]:
            pen.rim(dx, dy, INK, 0.6, 0.3)


def _footing(pen: Pen, world: str, x: float, y: float) -> None:
    """Beds a landmark into its ground."""
    if world == "lake":
        for drop in steps(2, 30, 2.5):
            pen.dab(x + pen.between(-4, 4), y + drop, 24 - drop / 2, 0.8, lake.LAMPLIGHT, 0.7 - drop / 45)
    elif world == "dunes":
        for dx in (-52.0, -8, 40):
            _growth(pen, world, x + dx, y + 5, 1)
    elif world != "summit":
        left, right, tones = {
            "orchard": (-32, 22, orchard.GOLD),
            "ruin": (-76, 78, ruin.LEAVES),
            "observatory": (-70, 78, observatory.SNOW),
            "foundry": (-112, -16, foundry.SMOKE),
        }[world]
        for dx in steps(left, right, 9):
            plants.clump(pen, (x + dx, y + pen.between(-2, 2), pen.between(6, 10)), tones, 3.5)


def _gatehouse(pen: Pen) -> None:
    """The terrace on which the clock stands, with the door that leads inside."""
    masonry.wall(pen, [(-88, 0), (-80, -34), (80, -34), (88, 0)], summit.CRAG, 6)
    masonry.cornice(pen, 0, -36, 84, summit.CRAG, 3)
    for x in (-62, -38, 38, 62):
        masonry.window(pen, x, -10, 3.4, "#ffe8b0")
    pen.poly(masonry.arch(0, 0, 16, 31), summit.GOLD[1])
    pen.poly(masonry.arch(0, 0, 13, 28), down(-28, 0, ["#f8b058", "#fff8d0"]))
    masonry.gear(pen, 0, -13, 9, ["#c08844", "#e0a050"], 10)


def _features(pen: Pen, coast: list[Point], road: list[Point]) -> None:
    """Everything that stands up, painted from the back of the island to the front."""
    things: list[tuple[float, Callable[[], None]]] = []
    landmarks: list[tuple[Point, float, Painter, float]] = [
        ((215, 535), 0.56, partial(orchard.clock_tower, x=0, foot=0), 0),
        ((235, 296), 0.52, partial(ruin.rotunda, x=0, foot=0), 28),
        ((505, 206), 0.66, observatory.observatory, 24),
        ((474, 480), 0.42, foundry.blast_furnace, 0),
        ((785, 532), 0.56, lake.belfry, 0),
        ((1062, 462), 0.62, partial(dunes.sundial, radius=100, tones=dunes.COLOSSUS, inlay=dunes.TURQUOISE), 62),
        ((940, 278), 1, _gatehouse, 4),
    ]
    for (at, scale, painter, sunk), world in zip(landmarks, PLACES, strict=True):
        foot = at[1] + sunk * scale
        things.append((foot, partial(_landmark, pen, at, scale, painter, sunk)))
        things.append((foot + 1, partial(_footing, pen, world, at[0], foot)))
    things += [(foot - 20, partial(_mountain, pen, x, foot, tall, x > 720)) for x, foot, tall in PEAKS]
    taken: list[tuple[float, float, float]] = [(x, foot - 20, tall * 0.55) for x, foot, tall in PEAKS]
    taken += [
        (400, 475, 40),
        (535, 450, 44),
        (1062, 505, 56),
        (185, 315, 34),
        (900, 180, 40),
        (940, 220, 100),
        (1080, 400, 40),
    ]
    taken += [(x, y + 14, 50) for x, y in STOPS.values()]
    taken += [(*at, 62) for at, *_ in landmarks] + [(x, y + 10, 24) for x, y in road] + [(x, y, 12) for x, y in coast]
    taken += [(POND[0] + dx, POND[1] + 8, 62) for dx in (-55, 0, 55)] + [(712, y, 26) for y in steps(260, 460, 20)]
    for _ in range(7000):
        x, y = pen.between(70, 1210), pen.between(140, 640)
        crossings = sum((a[1] > y) != (b[1] > y) and a[0] > x for a, b in zip(coast, coast[1:], strict=False))
        wooded = math.sin(x / 47) + math.sin(y / 31 + x / 90) > -0.9
        if crossings % 2 and wooded and all(math.dist((x, y), (px, py)) > room for px, py, room in taken):
            world = max(zip(_nearness(x, y), PLACES, strict=True))[1]
            taken.append((x, y, {"dunes": 30, "summit": 20, "foundry": 22}.get(world, 14)))
            things.append((y, partial(_growth, pen, world, x, y, pen.rng.random())))
    for _, draw in sorted(things, key=lambda thing: thing[0]):
        draw()


def _ornaments(pen: Pen) -> None:
    for x, y, width in [
        (822, 276, 120),
        (1066, 272, 130),
        (150, 120, 220),
        (1170, 105, 170),
        (730, 95, 140),
    ]:
        with pen.plane(), pen.at(x, y):
            land.cumulus(pen, width, width / 4, summit.THEME.cloud_tones if x > 600 else orchard.THEME.cloud_tones)
    with pen.at(420, 660):
        pen.poly([(-20, -7), (22, -9), (13, 2), (-14, 2)], "#5c3c3c")
        pen.blob([(0, -46), (0, -46), (15, -28), (18, -11), (18, -11), (0, -10), (0, -10)], PARCHMENT)
        pen.poly([(-2, -40), (-2, -10), (-18, -10)], "#e05848")
    x, y = 1190, 636
    pen.hoop(x, y, 44, 44, PARCHMENT, 1.4)
    masonry.numerals(pen, x, y, 37, 7, PARCHMENT)
    for i in (1, 3, 5, 7, 0, 2, 4, 6):
        turn = i * math.tau / 8
        for side, tone in [(-1, PARCHMENT), (1, "#c08844")]:
            pen.poly([(x, y), polar(x, y, lerp(30, 19, i % 2), turn), polar(x, y, 7, turn + side * 0.8)], tone)
    with pen.plane():
        pen.wash(across(0, 1280, ["#e0c494", PARCHMENT, "#e0c494"]))
        with pen.erasing():
            pen.rect(14, 14, 1252, 692, INK, 1, 22)
    pen.ctx.rectangle(7, 7, 1266, 706)
    pen.ink("#a87848", 1, 1.2)


def bake(folder: Path) -> None:
    pen = Pen("map", (0, 0, *land.SCREEN), PIXELS_PER_TILE)
    rough = [(x + pen.between(-7, 7), y + pen.between(-6, 6)) for x, y in _spline(COAST, 4, closed=True)[:-1]]
    coast, road = _spline(rough, 5, closed=True), _road()
    _sea(pen, coast)
    _island(pen, coast)
    for ink, width, alpha in [(INK, 11, 0.35), (PARCHMENT, 8, 1)]:
        pen.curve(road, ink, width, alpha)
    for x, y in road:
        pen.disc(x, y, 1.3, "#b8784c")
    _features(pen, coast, road)
    for x, y in STOPS.values():
        pen.dab(x, y + 2.5, 19, 10.5, INK, 0.6)
        pen.dab(x, y, 18, 9.5, PARCHMENT)
        pen.hoop(x, y, 13, 6.4, "#b8784c", 1.4)
    _ornaments(pen)
    folder.mkdir(parents=True, exist_ok=True)
    files.write_png(folder / "map.png", pen.sprite().image)
    tiles = [[round(x / TILE, 2), round(y / TILE, 2)] for x, y in road]
    places = [
        {"theme": name, "at": tiles[i * LEG], "road": tiles[i * LEG + 2 : (i + 1) * LEG : 2]}
        for i, name in enumerate(STOPS)
    ]
    files.write_toml(folder / "map.toml", [table("[[places]]", place) for place in places])
