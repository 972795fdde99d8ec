"""A drowned belfry on a moonlit lake. The water is part of the sky, so that the moon's path stays under the moon."""

import math
from dataclasses import replace
from functools import partial

from art.paint import ramp
from art.themes import land, masonry, materials, plants, relics, skies
from art.themes.land import SPAN
from art.themes.masonry import Rock
from art.themes.pen import Painter, Pen, Tones, across, bezier, down, steps
from art.themes.rooms import grotto
from art.themes.skies import Hour, Sky
from art.themes.terrain import Ground, Material, turf
from art.themes.theme import Colours, Foreground, Layer, Room, Theme, Weather

ROCK = Rock(["#4c507c", "#6c7098", "#50688c", "#8c80a0"], "#121c30", "#b4e0ec", 0.3)
PALE_ROCK = Rock(["#6c6c94", "#8884a8"], "#263450", "#d8f0f8", 0.09)
GRASS = ["#14283c", "#24505c", "#548478", "#a8c49c", "#f4f4cc"]
WILLOW = ["#142c44", "#245468", "#54949c", "#b4e0d4"]
BARK = ["#121628", "#2c3048", "#8cb0cc"]
WALLS = ["#34507f", "#4c6c9a", "#aaccdf"]
WATER = ["#94b0ac", "#4c8498", "#306084", "#20406c"]
LAMPLIGHT = "#ffd68c"
MOON = (860, 205)
HORIZON = 430


def over_water(heavens: Sky, water: Tones) -> Painter:
    """A sky with the lake under it, and a path of light under its sun or moon."""

    def paint(pen: Pen) -> None:
        replace(heavens, horizon=HORIZON)(pen)
        with pen.plane():
            pen.rect(0, HORIZON, 1280, 300, down(HORIZON, 720, water))
            for _ in range(1500):
                t = pen.rng.random() ** 1.6
                tone, reach = ramp(water, t + pen.between(-0.16, 0.16)), pen.between(20, 60) * (0.6 + t)
                pen.dab(pen.between(0, 1280), HORIZON + 3 + t * 290, reach, 0.7 + t * 2, tone, 0.5)
            with pen.atop():
                pen.glow(heavens.at[0], HORIZON + 30, 230, heavens.light, 0.4)
            for _ in range(int(heavens.radius * 4)):
                t = pen.rng.random() ** 1.5
                x, reach = pen.rng.gauss(heavens.at[0], 26 + t * 50), pen.between(4, 20) * (0.6 + t)
                pen.dab(x, HORIZON + 3 + t * 280, reach, 0.5 + t, heavens.light, pen.between(0.15, 0.65))

    return paint


sky = over_water(Sky(["#0c1838", "#123054", "#1c5070", "#488090", "#c4c4a8"], MOON, "#fff0bc", "moon", 78, 420), WATER)


def shore(pen: Pen) -> None:
    with pen.plane():
        for apexes, rock, snow in [
            ([(420, 335), (640, 372), (1080, 360), (1620, 340)], ["#54849c", "#709cac"], ["#7ca4b4", "#ccdcd0"]),
            ([(110, 272), (290, 340), (1330, 285), (1190, 365)], ["#345c84", "#50809c"], ["#6890b0", "#d8e0d4"]),
        ]:
            for apex in apexes:
                land.peak(pen, apex, HORIZON + 2, (HORIZON - apex[1]) * 1.9, rock, snow, 0.3)
            pen.haze(320, HORIZON, "#8cacb0", 0, 0.6)
        pen.brush(12, 3, 0.5, 0.016, 0.04)
        for x in steps(1100, SPAN + 480, 3):
            size = pen.between(10, 20) * (1 + 0.4 * math.sin(x / 60)) * min(1, (x - 1080) / 90, (SPAN + 500 - x) / 90)
            plants.pine(pen, x, HORIZON + 2, size, ["#44708c", "#548098"])
        pen.reflect(HORIZON + 1, 0.6, 100)


def willow(pen: Pen, tones: Tones, bark: Tones, leaf: float) -> None:
    boughs = [(0, -236), (-58, -214), (60, -208), (-100, -168), (102, -162)]

    def tresses(light: float, count: int, length: float) -> None:
        for x, y in boughs:
            for _ in range(count):
                side, fall = pen.between(-1, 1), length * pen.between(0.5, 1.1)
                for t in steps(0, 1, leaf * 0.55 / fall):
                    place = (x + side * 40 * (1 - (1 - t) ** 4), y - 16 + side * side * 8 + fall * t**1.6)
                    tone = ramp(tones, light + side * 0.15 + x / 700 - t * 0.3 + pen.between(-0.1, 0.1))
                    pen.leaf(*place, leaf, -plants.UP - side * (1 - t) ** 3 * 1.4 + pen.between(-0.4, 0.4), tone, 0.2)

    tresses(0.3, 13, 150)
    plants.trunk(pen, (10, -100), 26, [(x * 0.85, y + 22) for x, y in boughs], bark)
    tresses(0.72, 17, 96)


def belfry(pen: Pen) -> None:
    """Leans in the water at the origin."""
    with pen.at(0, 0, 1, -0.07):
        for foot, half, tall in [(8, 44, 78), (-70, 34, 62), (-132, 25, 56)]:
            masonry.tower(pen, 0, foot, half, tall, WALLS, 0.96)
            for side in (-1, 1):
                masonry.spire(pen, side * (half - 3), foot - tall, 5, 24, WALLS)
        pen.poly(masonry.arch(0, -138, 15, 42), LAMPLIGHT)
        with pen.at(0, -174, 0.56):
            bell(pen, WALLS[:2])
        onion = [(0, -256), (0, -256), (9, -232), (27, -210), (19, -188), (-19, -188), (-27, -210), (-9, -232)]
        pen.blob(onion, across(-22, 30, WALLS))
        land.twinkle(pen, 0, -262, 9, LAMPLIGHT)
        masonry.dial(pen, 0, -98, 17, "#dceee8", WALLS[0])
        for x in (-24, 0, 24):
            pen.poly(masonry.arch(x, 6, 7.5, 52), down(-50, 0, ["#d89868", LAMPLIGHT]))


def footbridge(pen: Pen, x: float, level: float) -> None:
    deck = [(x + t * 84, level - 6 - 34 * (1 - t * t)) for t in steps(-1, 1.01, 0.125)]
    pen.curve(deck, WALLS[0], 6)
    pen.curve([(px, py - 11) for px, py in deck], WALLS[1], 1.6)
    for i, (px, py) in enumerate(deck):
        pen.line([(px, py), (px, py - (11 if i % 4 else 20))], WALLS[0], 1.4)
        if i % 4 == 0:
            pen.glow(px, py - 22, 14, LAMPLIGHT, 0.5)
            pen.disc(px, py - 22, 2.8, LAMPLIGHT)


def islands(pen: Pen) -> None:
    level, leaves = 478, ["#2e4c7a", "#40688e", "#84b0c4"]
    with pen.plane():
        with pen.at(620, level):
            belfry(pen)
        footbridge(pen, 400, level)
        for x, scale in [(280, 0.4), (512, 0.27), (1260, 0.42), (1340, 0.28)]:
            pen.dab(x, level, 140 * scale, 9, leaves[0])
            with pen.at(x, level - 4, scale):
                willow(pen, leaves, leaves, 15)
        boat(pen, 1040, level)
        pen.haze(360, level, "#6c98ac", 0.05, 0.3)
        pen.reflect(level, 0.6, 150)


def boat(pen: Pen, x: float, level: float) -> None:
    with pen.at(x, level):
        pen.blob([(-30, -12), (-30, -12), (0, -6), (32, -14), (32, -14), (18, 2), (-18, 2)], WALLS[0])
        pen.curve([(24, -10), (27, -30), (36, -32)], WALLS[0], 1.3)
        pen.glow(36, -26, 16, LAMPLIGHT, 0.6)
        pen.disc(36, -26, 3, LAMPLIGHT)


def floating_lantern(pen: Pen, x: float, level: float, size: float) -> None:
    """Their warmth keeps the lake from looking like frozen time."""
    pen.glow(x, level - size * 0.5, size * 3.6, "#ffa860", 0.4)
    for drop in steps(2, size * 2.6, 2.4):
        fading = 1 - drop / (size * 2.8)
        pen.dab(x + pen.between(-2, 2), level + drop, size * 0.7 * fading, 0.8, "#ffc078", 0.7 * fading)
    pen.rect(
        x - size / 2, level - size * 1.1, size, size * 1.1, down(level - size, level, ["#ffa858", "#fff4c0"]), 1, 1
    )
    pen.dab(x, level, size * 0.75, size * 0.16, WALLS[0])


def shallows(pen: Pen) -> None:
    # Faint, so that none is taken for a shard.
    with pen.plane(0.5):
        for x in steps(50, SPAN - 90, 84):
            level = pen.between(505, 610)
            floating_lantern(pen, x + pen.between(0, 44), level, (level - 420) / 16)
    for _ in range(22):
        cx, cy = pen.between(0, SPAN), pen.between(560, 640)
        for _ in range(5):
            x, y, half = cx + pen.between(-44, 44), cy + pen.between(-8, 8), (cy - 490) * pen.between(0.07, 0.13)
            pen.dab(x, y + 1, half * 1.1, half * 0.27, "#2c5484", 0.7)
            pen.dab(x, y, half, half * 0.24, across(x - half, x + half, ["#34708a", "#6ca8b0"]))
        for turn in (-1.2, 1.2, -0.6, 0.6, 0) if pen.rng.random() < 0.6 else ():
            pen.leaf(cx, cy, 8, plants.UP + turn, ramp(["#fff0f0", "#d8a4cc"], abs(turn) / 1.2))
    top = land.crest(pen, 664, 20, 5)
    for x in steps(0, SPAN, 9):
        if top(x) < 662:
            plants.reeds(
                pen, x, top(x) + 8, (678 - top(x)) * pen.between(1.5, 2.9), ["#244670", "#2e5880", "#4c80a0"], "#243c64"
            )
    land.hill(pen, top, ["#285078", "#203c64"], 40, "#5c94b0")
    for x in steps(0, SPAN, 14):
        plants.reeds(pen, x, 740, pen.between(40, 76), ["#1c3458", "#284c74", "#3c6c90"], "#1c3054")


def bell(pen: Pen, tones: Tones) -> None:
    """Hangs from the origin."""
    pen.line([(0, -8), (0, 8)], tones[0], 3)
    pen.disc(0, 49, 4.5, tones[0])
    lip = [(22, 46), (22, 46), (-22, 46), (-22, 46)]
    pen.blob([(0, 6), (11, 12), (15, 34), *lip, (-15, 34), (-11, 12)], across(-20, 18, tones))
    pen.line([(-16, 38), (16, 38)], tones[0], 1.2)


def bulrushes(pen: Pen) -> None:
    for x, tall in [(-16, 44), (16, 48), (0, 60)]:
        plants.reeds(pen, x, 0, tall, GRASS[:4], "#5c444c")


def moon_gate(pen: Pen) -> None:
    with pen.at(0, -112, 0.9):
        bell(pen, ["#3c3c48", "#8c7c58", "#ecdca4"])
    masonry.voussoirs(pen, (0, -62), (54, 74), (0.4 - math.pi * 1.5, math.pi / 2 - 0.4), 17, PALE_ROCK)
    for lobe in [(-48, -8, 20), (50, -6, 17), (-50, -108, 14), (-28, -128, 13)]:
        plants.clump(pen, lobe, WILLOW, 6)
    for x, y in [(-58, -104), (-40, -108), (-26, -120)]:
        plants.vine(pen, x, y, pen.between(26, 48), WILLOW)


def paper_lantern(pen: Pen, x: float, y: float, colour: str) -> None:
    pen.rect(x - 4, y - 13, 8, 26, BARK[0], 1, 1)
    pen.dab(x, y, 10, 11.5, colour)
    pen.glow(x, y, 9, "#ffd8b0", 0.6)
    pen.hoop(x, y, 5, 11.5, "#d07848", 0.5)


def lantern_pole(pen: Pen) -> None:
    pole = ((0, 4), (-8, -130), (12, -200))
    pen.limb(*pole, (6, 2), across(-6, 20, BARK))
    for t, reach, colour in [(0.98, 22, "#c87458"), (0.72, -22, "#b85c64"), (0.5, 24, "#c88460")]:
        x, y = bezier(*pole, t)
        pen.curve([(x, y), (x + reach * 0.6, y - 8), (x + reach, y - 3), (x + reach, y + 6)], BARK[1], 1.6)
        paper_lantern(pen, x + reach, y + 18, colour)


def mooring_lamp(pen: Pen) -> None:
    pen.limb((0, 4), (1, -50), (-2, -102), (9, 6), across(-5, 8, BARK))
    pen.line([(-8, -90), (20, -94), (20, -84)], BARK[1], 2.6)
    for y in (-26, -23, -20):
        pen.line([(-4, y), (4.5, y + 1.5)], "#a8a898", 2)
    paper_lantern(pen, 20, -72, "#c87458")


def tall_rushes(pen: Pen) -> None:
    for x in steps(-66, 67, 22):
        plants.reeds(pen, x, 6, 112 - abs(x) * 0.7, GRASS[:4], "#5c444c")


def moorings(pen: Pen) -> None:
    pen.curve([(-60, -50), (-20, -26), (26, -66)], "#8c8c88", 4)
    for x, tall in [(-62, 66), (54, 60), (28, 92)]:
        pen.rect(x - 12, -tall, 24, tall + 20, across(x - 14, x + 18, BARK), 1, 6)
        for y in (16, 21, 26):
            pen.line([(x - 12, y - tall), (x + 12, y + 3 - tall)], "#8c8c88", 3)


def tresses(pen: Pen) -> None:
    for x in steps(0, 290, 5):
        for y in steps(-8, (160 - x * 0.42) * pen.between(0.3, 0.95), 7):
            pen.leaf(
                x + math.sin(y / 30 + x) * 3,
                y,
                16,
                1.57 + pen.between(-0.5, 0.5),
                ramp(WILLOW, pen.between(0, 0.8)),
                0.18,
            )


def sunken_bell(pen: Pen) -> None:
    with pen.at(0, -34, 1.25):
        bell(pen, ["#203044", "#4c7078", "#98b8a8"])


TIMBER = Rock(["#443c54", "#605060", "#54586c"], "#141424", "#b4c4d0", 0.08)
MOONRISE = Sky(
    ["#30306c", "#645494", "#b878a4", "#f0a09c", "#fcc8a0"],
    (930, 340),
    "#ffdca8",
    "moon",
    62,
    60,
    ["#8060a0", "#d888a8", "#fcc0b0"],
)
EVENING = Sky(["#141c58", "#28388c", "#4c5cac", "#8884c4", "#d0a8c4"], (900, 270), "#ffecc4", "moon", 68, 260)
MOONSET = Sky(
    ["#080c24", "#101838", "#202858", "#383c74", "#6c5c8c"],
    (250, 320),
    "#f4c8a0",
    "crescent",
    34,
    600,
    extras=[skies.milky_way],
)
FIRST_LIGHT = Sky(
    ["#4c7c9c", "#88acb4", "#ccd4c0", "#f8e4b8", "#ffecc0"],
    (980, 392),
    "#fff4d0",
    radius=38,
    streaks=["#a4b4bc", "#f0d8c0", "#fff4dc"],
)
HOURS = [
    Hour(over_water(MOONRISE, ["#f0b4a4", "#a878a4", "#605490", "#383c74"]), "#ffd4e8", "#b880a8", 0.26, "#fce4f0"),
    Hour(over_water(EVENING, ["#a898c4", "#5864ac", "#34448c", "#242c6c"]), "#e8dcff", "#6c70b4", 0.2, "#ece8ff"),
    Hour(None, "#ffffff", "#5c8ca0", 0.12),
    Hour(over_water(MOONSET, ["#6c6490", "#404880", "#2c3468", "#1c2450"]), "#c0acd8", "#484c84", 0.2, "#d8d4f0"),
    Hour(
        over_water(FIRST_LIGHT, ["#f4e4c0", "#b0c4bc", "#7098a8", "#48708c"]),
        "#ffffff",
        "#c4d0c0",
        0.4,
        clouds="#fff0dc",
    ),
]

THEME = Theme(
    name="lake",
    sky=sky,
    layers=(Layer(shore, 535, None), Layer(islands, 630, None), Layer(shallows, 770, "#203c64")),
    cloud_tones=["#2c5078", "#446c8c", "#80a0ac", "#ece8c8"],
    clouds=[(0, 170, 175), (2, 1010, 310), (1, 1130, 190), (2, 590, 110), (1, 1560, 250)],
    mist="#acc8c8",
    ground=Ground(
        rock=ROCK,
        fill=partial(masonry.rubble, rock=ROCK, count=140, stretch=1.35),
        second=Material(TIMBER, partial(materials.pilings, rock=TIMBER, weed=GRASS[:3])),
        insets=[
            relics.buried(ROCK.mortar, partial(relics.anchor, tones=["#141c30", "#6c6470", "#a8acb8"]), 0.9),
            relics.buried(ROCK.mortar, partial(relics.fishbones, tones=["#202c48", "#8494b0", "#b8ccd8"]), -0.15),
            relics.buried(ROCK.mortar, sunken_bell, 0.5),
            partial(relics.grate, metal=["#141c30", "#485470", "#8498b0"], within=["#0c1424", "#1c4058"]),
        ],
        cover=partial(turf, tones=GRASS),
        tufts=[
            lambda pen: plants.grass(pen, 0, 0, 19, GRASS[1:], 11),
            lambda pen: plants.reeds(pen, 0, 0, 27, GRASS[1:4], "#a88c78"),
            lambda pen: plants.flowers(pen, GRASS[1:], "#f4f8ff"),
            lambda pen: plants.flowers(pen, GRASS[1:], "#f4bcd8"),
            lambda pen: plants.toadstools(pen, "#7cd4f8", "#e8fcff"),
            lambda pen: plants.fern(pen, 16, GRASS[1:]),
        ],
        hanging=[
            lambda pen: plants.roots(pen, 22, WILLOW[:3]),
            lambda pen: plants.vine(pen, 0, 0, 28, GRASS[:4]),
            lambda pen: plants.vine(pen, 0, 0, 46, WILLOW, 6, ["#6c9ce0", "#e0f0ff"]),
            lambda pen: plants.vine(pen, 0, 0, 66, WILLOW),
        ],
        timber=["#2c2030", "#6c4c48", "#b48c6c"],
        tread="#f4f4d4",
    ),
    scenery=[
        partial(willow, tones=WILLOW, bark=BARK, leaf=9),
        lantern_pole,
        bulrushes,
        lambda pen: masonry.boulders(pen, PALE_ROCK, 34),
        mooring_lamp,
        moon_gate,
    ],
    colours=Colours(deep="#586090", dust="#b4d8dc", accent="#b8e4ff", ambient="#ececff", lamp="#ffcc80"),
    weather=Weather(["glow"], ["#78b8c8", "#a0c8d8"], 22, 0.18, (0.15, -0.12), 0.9, additive=True),
    foreground=Foreground((tall_rushes, moorings), tresses, "#081024"),
    hours=HOURS,
    has_lights=True,
    room=Room(grotto.room, grotto.stalagmites, grotto.AIR, "#e0f0f4"),
)
