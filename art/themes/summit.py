"""Dawn above the clouds, where the great clock lies broken."""

import math
from functools import partial

from art.paint import Paint, gradient, ramp
from art.themes import land, masonry, materials, plants, relics, skies
from art.themes.masonry import Rock
from art.themes.pen import Ink, Pen, Tones, across, polar, steps
from art.themes.rooms import clock_loft
from art.themes.skies import Hour, Sky
from art.themes.terrain import Ground, Material, boards, turf
from art.themes.theme import Colours, Foreground, Layer, Room, Theme, Weather

ROCK = Rock(["#5c4c78", "#846890", "#686490", "#a07c94"], "#261e3c", "#ffdcc8", 0.14)
MARBLE = Rock(["#8c749c", "#ac8ca4"], "#3c2c58", "#fff4e0", 0.12)
GRASS = ["#4a3448", "#8c5c48", "#d09c50", "#f8d878", "#fff8c8"]
BLOSSOM = ["#6c3460", "#c05c88", "#f49cb0", "#ffd4d4", "#fff8ec"]
BARK = ["#241a30", "#4c3448", "#e0a088"]
GOLD = ["#5c3844", "#c08844", "#ffe8a0"]
FAR_GOLD = ["#8c6c9c", "#d89c90", "#fff0b8"]
CRAG = ["#7468a8", "#9480b4", "#f0b4ac"]
FLAGS = ["#e05848", "#f8d068", "#fff4e0", "#58a4c8"]
SUN = (980, 392)


def sky(pen: Pen) -> None:
    land.heavens(pen, ["#282c74", "#5854a4", "#b07cb8", "#fcacac", "#ffe0a0"], 440, SUN, "#fff0b4", 600)
    land.stars(pen, 200, 210)
    land.rays(pen, SUN, (-3.1, -0.1), "#ffe0b8", 0.3)
    land.sun(pen, *SUN, 52, "#fffff0", "#fff0b4")
    for x, y, width in [(1130, 300, 340), (830, 335, 220), (150, 260, 380)]:
        land.streaks(pen, x, y, width, ["#d890b4", "#ffc0ac", "#fff0c8"], 0.22)


def horizon(pen: Pen) -> None:
    land.cloud_sea(pen, 424, 13, ["#f4b8b4", "#ffd4b4", "#fff4d0"])
    with pen.plane():
        for apex, half in [((120, 322), 190), ((250, 375), 130), ((1240, 352), 160), ((1500, 335), 190)]:
            land.peak(pen, apex, 490, half, ["#9c84bc", "#d4a0b8"], ["#c4a8d0", "#ffe4d0"], 0.4)
        pen.haze(350, 470, "#ecb0b8")
    land.cloud_sea(pen, 462, 22, ["#dca4bc", "#f8bcb8", "#ffdcc0", "#fff4d8"])


def shard(pen: Pen, radius: float, start: float, end: float, tones: Tones, face: Ink) -> None:
    """The part of a clock's ring between two angles, with broken ends."""
    arc = [polar(0, 0, radius * 1.2, turn) for turn in steps(start, end, 0.1)]
    breaks = [
        [polar(0, 0, radius * (0.5 + i / 10), turn + (-1) ** i * 0.03) for i in range(7)] for turn in (start, end)
    ]
    with pen.inside([(0, 0), *breaks[0], *arc, *breaks[1][::-1]]):
        metal = gradient((-radius, radius * 0.5), (radius * 0.8, -radius * 0.5), tones)
        pen.hoop(-radius * 0.05, radius * 0.02, radius * 0.83, radius * 0.83, tones[0], radius * 0.36)
        pen.hoop(0, 0, radius * 0.82, radius * 0.82, face, radius * 0.3)
        for out, width in [(0.98, 0.075), (0.66, 0.04)]:
            pen.hoop(0, 0, radius * out, radius * out, metal, radius * width)
        for minute in range(60):
            pen.disc(*polar(0, 0, radius * 0.915, minute * math.tau / 60), radius * 0.008, tones[0])
        masonry.numerals(pen, 0, 0, radius * 0.79, radius * 0.15, tones[0])


def broken_clock(pen: Pen, radius: float, tones: Tones, face: Ink, hands: Paint) -> None:
    for x, y, size, teeth in [(-0.3, 0.3, 0.4, 16), (0.3, 0.36, 0.28, 12), (-0.22, -0.3, 0.27, 11), (0.1, 0, 0.24, 10)]:
        masonry.gear(pen, x * radius, y * radius, size * radius, [tones[0], ramp(tones, 0.65)], teeth)
    shard(pen, radius, 0.2, 4.95, tones, face)
    for start, end, flung, turn in [(5.0, 5.5, 0.16, 0.05), (5.55, 5.9, 0.38, -0.04), (5.95, 6.4, 0.2, 0.07)]:
        with pen.at(*polar(0, 0, radius * flung, (start + end) / 2), 1, turn):
            shard(pen, radius, start, end, tones, face)
    masonry.hands(pen, 0, 0, radius, hands)
    pen.disc(0, 0, radius * 0.04, tones[-1])


def great_clock(pen: Pen) -> None:
    x, y = 500, 272
    with pen.plane():
        for dx, top, half in [(-215, 400, 150), (-90, 365, 190), (205, 430, 150)]:
            land.peak(pen, (x + dx, top), 580, half, ["#9480b8", "#d0a0b4"], ["#b8a0d0", "#ffe0cc"], 0.3)
        for dx, tall in [(-168, 190), (-128, 150), (150, 120)]:
            masonry.tower(pen, x + dx, 520, 15, tall, CRAG)
            masonry.spire(pen, x + dx, 520 - tall, 19, 48, FAR_GOLD[:2])
            masonry.window(pen, x + dx, 548 - tall, 3.4, "#ffe8b0")
        masonry.wall(pen, [(x - 112, 560), (x - 84, 390), (x + 84, 390), (x + 112, 560)], CRAG)
        for dx in (-48, 0, 48):
            pen.poly(masonry.arch(x + dx, 540, 14, 88), CRAG[0])
        with pen.at(x, y):
            broken_clock(pen, 160, FAR_GOLD, across(-160, 120, ["#b89cc8", "#ffe4cc"]), "#64508c")
        for _ in range(22):
            px, py = polar(x, y, pen.between(150, 290), pen.between(-1.25, 0))
            size = pen.between(2, 7)
            pen.poly(
                [polar(px, py, size, turn + pen.between(0, 1.5)) for turn in (0, 2, 4)],
                ramp(FAR_GOLD, pen.between(0.5, 1)),
            )
        for dx, dy, size in [(120, -205, 17), (258, -70, 13), (212, -182, 9)]:
            masonry.gear(pen, x + dx, y + dy, size, FAR_GOLD[1:], 9)
        land.peak(pen, (1380, 400), 580, 180, ["#9480b8", "#d0a0b4"], ["#b8a0d0", "#ffe0cc"], 0.3)
        pen.brush(7, 2.4, -0.6, 0.016, 0.04)
        pen.haze(200, 560, "#c8a0cc", 0.03, 0.42)
    land.cloud_sea(pen, 520, 32, ["#a88cc4", "#d4a0c0", "#fcc4bc", "#ffe8d4"])


def cloudbank(pen: Pen) -> None:
    land.cloud_sea(pen, 604, 46, ["#7870b4", "#a088c0", "#d8a4c0", "#fcd0c4"])
    land.cloud_sea(pen, 676, 40, ["#58549c", "#7c70b0", "#a888bc", "#d8a4c0"])


def fill(pen: Pen) -> None:
    """Dressed stone, cracked when the clock broke and mended with gold."""
    for x, y, tall in masonry.courses(pen, ROCK, 8, 5, 0.2):
        chance = pen.rng.random()
        if chance < 0.04:
            pen.disc(x, y, tall * 0.33, ROCK.mortar, 0.6)
            masonry.gear(pen, x, y, tall * 0.3, [GOLD[0], ramp(GOLD, 0.65)], 10)
        elif chance < 0.5:
            lean = pen.between(-5, 5)
            vein = [(x + lean * i + pen.between(-3, 3), y + i * tall * 0.15) for i in range(-3, 4)]
            twig = [(vein[3][0] - lean * i * 1.3 + pen.between(-2, 2) * (i > 0), y + i * 3.5) for i in range(4)]
            for crack in (vein, twig):
                pen.line(crack, ROCK.mortar, 2.2, 0.6)
                pen.line(crack, ramp(GOLD, 0.75), 1.2)


def cherry_tree(pen: Pen) -> None:
    lobes = [(-24, -214, 50), (-84, -184, 46), (40, -190, 44), (-118, -138, 34), (84, -144, 36), (-30, -164, 38)]
    plants.tree(pen, (-16, -80), 23, lobes, BARK, BLOSSOM)


def flagstaff(pen: Pen) -> None:
    pen.limb((0, 4), (0, -100), (0, -204), (6, 3), across(-3, 4, BARK))
    plants.fruit(pen, 0, -207, 5, GOLD[2])
    for side in (-1, 1):
        cord = [(side * 62 * t**1.7, -198 + 202 * t) for t in steps(0, 1.01, 1 / 12)]
        pen.curve(cord, BARK[1], 0.9)
        for i, (x, y) in enumerate(cord[1:-2]):
            pen.poly([(x, y), (x - 19, y + pen.between(6, 12)), (x + side * i * 0.5, y + 13)], FLAGS[(i + side) % 4])


def cairn(pen: Pen, scale: float) -> None:
    with pen.at(0, 0, scale):
        for y, half, tall in [(-12, 23, 16), (-24, 16, 13), (-34, 11, 11), (-42, 6, 9)]:
            masonry.block(
                pen,
                pen.between(-2, 2) - half,
                y,
                half * 2,
                tall,
                Rock(MARBLE.tones, MARBLE.mortar, MARBLE.light, 0.4),
                skew=2,
            )


def armillary(pen: Pen) -> None:
    masonry.column(pen, 0, 2, 13, 44, ["#5c4c74", "#a894b0", "#fce4d8"])
    metal = gradient((-50, -60), (50, -130), GOLD)
    pen.limb((0, -42), (0, -48), (0, -56), (22, 5), GOLD[0])
    with pen.at(0, -102, 1, 0.4):
        pen.line([(0, 58), (0, -60)], GOLD[0], 2.6)
        pen.leaf(0, -56, 20, plants.UP, GOLD[1], 0.25)
    plants.fruit(pen, 0, -102, 12, "#ffd070")
    for rx, ry, turn, width in [(20, 45, 0.4, 2.5), (45, 14, -0.3, 3), (46, 17, 0.4, 5), (48, 48, 0, 5)]:
        pen.hoop(0, -101, rx, ry, GOLD[0], width + 1.4, turn)
        pen.hoop(0, -102, rx, ry, metal, width, turn)


def orb_lamp(pen: Pen) -> None:
    pen.limb((0, 4), (0, -30), (0, -64), (7, 3), across(-3, 5, BARK))
    pen.hoop(0, -78, 14, 14, across(-14, 20, GOLD), 2.8)
    pen.leaf(0, -91, 13, plants.UP, GOLD[1], 0.2)
    pen.disc(0, -78, 8, "#ffc870")
    pen.disc(0, -78, 5.5, "#fffbe6")


def pendant(pen: Pen, length: float) -> None:
    masonry.chain(pen, 0, 0, length, GOLD)
    masonry.gear(pen, 0, length + 6, 7, GOLD[1:], 8)


def fallen_wheels(pen: Pen) -> None:
    for x, y, radius, teeth in [(-22, -20, 70, 18), (62, -2, 40, 11)]:
        masonry.gear(pen, x, y, radius, GOLD, teeth)


BASALT = Rock(["#444070", "#585080", "#6c5884"], "#1c1834", "#e8c4d0", 0.06)
LAST_STARS = Sky(
    ["#0c1038", "#1c2060", "#343484", "#5850a0", "#8c74b4"],
    (1000, 170),
    "#f8ecdc",
    "moon",
    46,
    560,
    extras=[skies.meteors],
)
FALSE_DAWN = Sky(
    ["#142458", "#24488c", "#4880ac", "#98bcbc", "#f8dcac"],
    (980, 470),
    "#ffdca0",
    "none",
    stars=240,
    streaks=["#486098", "#a098b8", "#fcd0b0"],
)
RED_SKY = Sky(
    ["#30205c", "#743078", "#c84878", "#fc8070", "#ffc080"],
    (980, 424),
    "#ffc888",
    radius=50,
    stars=90,
    streaks=["#70306c", "#e05870", "#ffb080"],
)
MORNING = Sky(["#2c6cc0", "#58a0dc", "#a0d0ec", "#f0ecd8", "#fff0c0"], (1020, 200), "#fff8d8", rays=(0.2, 6.2))
HOURS = [
    Hour(LAST_STARS, "#8488d0", "#5c58a4", 0.26, "#c4c4f4"),
    Hour(FALSE_DAWN, "#a0c8e8", "#7c9cbc", 0.32, "#dce4f8"),
    Hour(RED_SKY, "#f4acb8", "#d86884", 0.22, "#fcdce0"),
    Hour(None, "#ffffff", "#dca4bc", 0.14),
    Hour(MORNING, "#ecffff", "#c8dcf4", 0.3, clouds="#ffffff"),
]

THEME = Theme(
    name="summit",
    sky=sky,
    layers=(Layer(horizon, 540, "#dca4bc"), Layer(great_clock, 610, "#a88cc4"), Layer(cloudbank, 770, "#58549c")),
    cloud_tones=["#9878b8", "#d898bc", "#ffc4bc", "#fff0d8"],
    clouds=[(1, 130, 160), (2, 900, 200), (0, 1250, 165)],
    mist="#ffd8c8",
    ground=Ground(
        rock=ROCK,
        fill=fill,
        second=Material(BASALT, partial(materials.basalt, rock=BASALT)),
        insets=[
            relics.buried(ROCK.mortar, partial(relics.cogs, tones=["#3c2840", "#886048", "#c8a074"])),
            relics.buried(ROCK.mortar, partial(relics.crystals, tones=["#301c44", "#98588c", "#e4a8c4"])),
            relics.buried(ROCK.mortar, partial(relics.lost_watch, tones=["#342848", "#80688c", "#c8b0bc"]), 0.3),
            relics.niche(MARBLE, partial(cairn, scale=0.9)),
        ],
        floor=partial(boards, tones=["#3c2840", "#8c5c48", "#d0a060", "#fff4c0"]),
        cover=partial(turf, tones=GRASS, blades=6),
        tufts=[
            lambda pen: plants.grass(pen, 0, 0, 18, GRASS[1:], 11),
            lambda pen: plants.grass(pen, 0, 0, 12, BLOSSOM[1:]),
            lambda pen: plants.flowers(pen, GRASS[1:], "#fffaf0"),
            lambda pen: plants.flowers(pen, GRASS[1:], "#7cacf0"),
            partial(cairn, scale=0.3),
            lambda pen: masonry.gear(pen, 0, -3, 8, GOLD, 8),
        ],
        hanging=[
            lambda pen: plants.roots(pen, 22, GRASS[:3]),
            lambda pen: plants.vine(pen, 0, 0, 28, GRASS[:4], 6, BLOSSOM[1:]),
            partial(pendant, length=36),
            lambda pen: plants.vine(pen, 0, 0, 60, GRASS[:4], 7, BLOSSOM[1:]),
        ],
        timber=["#3c2840", "#8c5c48", "#d0a060"],
        tread="#fff4c0",
    ),
    scenery=[
        cherry_tree,
        flagstaff,
        lambda pen: plants.shrub(pen, BLOSSOM[:4], "#fff8ec"),
        partial(cairn, scale=1),
        orb_lamp,
        armillary,
    ],
    colours=Colours(deep="#5c5088", dust="#ffe4cc", accent="#ffc4c8", ambient="#fff2f0", lamp="#ffdc98"),
    weather=Weather(["leaf/0", "leaf/1", "leaf/2"], ["#ffd4d4", "#f49cb0", "#fff0b8"], 36, 0.18, (-1.5, 0.3), 0.5, 2.0),
    flame=(0, -78),
    foreground=Foreground(
        (partial(plants.thicket, tones=GRASS[:4]), fallen_wheels),
        partial(plants.bough, bark=BARK, leaves=BLOSSOM[:4]),
        "#20143c",
    ),
    hours=HOURS,
    room=Room(clock_loft.room, clock_loft.wheelwork, "#b490b8", "#e8dcec"),
)
