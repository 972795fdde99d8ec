"""An overgrown temple in morning light. Its greens lean to olive, so that the mint of immune things stands out."""

import math
from functools import partial

from art.themes import land, masonry, materials, plants, relics, skies
from art.themes.land import SPAN
from art.themes.masonry import Rock
from art.themes.pen import Pen, Tones, down, polar, steps
from art.themes.rooms import rotunda as hall
from art.themes.skies import Hour, Sky
from art.themes.terrain import Ground, Material, turf
from art.themes.theme import Colours, Foreground, Layer, Room, Theme, Weather

ROCK = Rock(["#70785f", "#9c946c", "#7c8674", "#b0a074"], "#222e2d", "#f5eebc", 0.16)
PALE_ROCK = Rock(["#a8a880", "#ccbc88"], "#3c4a46", "#fff6cf", 0.14)
MOSS = ["#22392b", "#42602a", "#7b9230", "#bcc548", "#f2ec8c"]
LEAVES = ["#1c3836", "#35603c", "#739a3e", "#c3d160", "#f4f0a0"]
FAR_LEAVES = ["#557f80", "#789a7c", "#b2c284", "#e6e2a0"]
BARK = ["#2b2d2b", "#5c5440", "#d6c58a"]
MARBLE = ["#56685f", "#a0a58c", "#f5ecc4"]
FAR_STONE = ["#6496a8", "#b4c4b0", "#fff2c4"]
WISTERIA = ["#c47aa6", "#f2b4cc", "#ffe8ee"]


def sky(pen: Pen) -> None:
    land.heavens(pen, ["#3f8fb8", "#72b9cc", "#b4ded6", "#f1f2cc", "#fdeab4"], 470, (1060, 120), "#fffbd8", 560)
    land.rays(pen, (1060, 120), (1.5, 3.0), "#fffbe0", 0.3)
    pen.brush(30, 5, -0.06, 0.012)
    land.sun(pen, 1060, 120, 34, "#fffff4", "#fffbd8")


def cliffs(pen: Pen) -> None:
    distant = [(x + pen.between(0, 90), pen.between(290, 380), pen.between(24, 44)) for x in steps(0, SPAN, 130)]
    closer = [(70.0, 215.0, 66.0), (190, 300, 42), (985, 285, 72), (1120, 335, 38), (1260, 250, 54), (1520, 310, 60)]
    for pillars, rock, leaves in [
        (distant, ["#b2d2cc", "#dbe6c8"], ["#a9cec4", "#cfe2bc"]),
        (closer, ["#86b2b6", "#a6c4bc", "#eae8c0"], ["#7cadaa", "#9cc4a6", "#d6e4ac"]),
    ]:
        with pen.plane():
            for x, top, half in pillars:
                land.butte(pen, x, top, 520, half, rock, 0.2)
                if half > 62:
                    waterfall(pen, x + 8, top + 12)
                for _ in range(int(half * 0.6)):
                    side = pen.between(-1, 1)
                    drop = side * side * 14 + (abs(side) > 0.6) * pen.between(0, 110) * pen.rng.random()
                    plants.clump(pen, (x + side * half * 0.92, top + drop, pen.between(8, 15)), leaves, 5)
            pen.haze(330, 490, "#e4edcc")
    land.cloud_sea(pen, 478, 26, ["#d6e6c8", "#eef2d4", "#fffbe4"])


def waterfall(pen: Pen, x: float, top: float) -> None:
    pen.limb((x, top), (x + 2, top + 60), (x, 500), (12, 24), down(top, top + 50, ["#dff2ec"] * 2, [0, 1]))
    for _ in range(60):
        y = pen.between(top + 40, 500)
        pen.dab(x + pen.between(-1, 1) * (5 + (y - top) / 40), y, 1, 15, pen.rng.choice(["#ffffff", "#b5d8da"]), 0.6)


def rotunda(pen: Pen, x: float, foot: float) -> None:
    with pen.plane():
        masonry.dome(pen, x, foot - 158, 88, FAR_STONE)
        with pen.erasing():
            breach = [(8, -260), (20, -226), (10, -208), (34, -198), (40, -178), (66, -182), (74, -166), (110, -170)]
            pen.poly([(x + dx, foot + dy) for dx, dy in [*breach, (110, -260)]], "#000000")
        for half in (50, 84):
            rib = [
                (x + half * math.cos(turn), foot - 158 - 86 * math.sin(turn))
                for turn in steps(0, 1.5 - half / 130, 0.1)
            ]
            pen.line(rib, FAR_STONE[1], 5)
        masonry.tower(pen, x, foot - 118, 96, 42, FAR_STONE, 1)
        for dx in (-64, -22, 22, 64):
            pen.rect(x + dx - 7, foot - 118, 14, 118, FAR_STONE[0])
        for dx in (-86, -50, 50, 86):
            masonry.column(pen, x + dx, foot, 9, 116, FAR_STONE)
        masonry.cornice(pen, x, foot - 120, 102, FAR_STONE)
        for i in range(4):
            masonry.cornice(pen, x, foot + i * 7, 104 + i * 12, FAR_STONE, 6)
    masonry.dial(pen, x, foot - 140, 25, "#fff2cc", "#7ba09c")
    for dx, dy, radius in [(-62, -222, 30), (-92, -176, 26), (-28, -246, 24), (92, -160, 16), (-108, -10, 26)]:
        plants.foliage(pen, (x + dx, foot + dy, radius), FAR_LEAVES, 5)
    for dx in (-104, -96, -82, -70, -58, -40, 70, 88, 99):
        plants.vine(pen, x + dx, foot - 160, pen.between(30, 100), FAR_LEAVES[:3], 5)


def canopy(pen: Pen, top: land.Crest, radius: float, tones: Tones, foot: str) -> None:
    with pen.plane():
        land.hill(pen, lambda x: top(x) + radius * 0.4, [tones[0], tones[0]], 40, tones[0])
        for row in range(2):
            for x in steps(0, SPAN, radius * 1.15):
                lobe = (x, top(x) + row * radius + pen.between(-0.3, 0.4) * radius, radius * pen.between(0.7, 1.2))
                plants.clump(pen, lobe, tones, 3 + radius / 7, 0.5 - row * 0.15)
        pen.haze(top(0) - 20, top(0) + radius * 3, foot, 0.05)


def temple(pen: Pen) -> None:
    with pen.plane():
        masonry.arcade(pen, 640, 385, 4, 58, 150, FAR_STONE)
        for x in (700, 725, 790, 830):
            plants.clump(pen, (x, 383, pen.between(10, 17)), FAR_LEAVES, 5)
            plants.vine(pen, x, 386, pen.between(24, 56), FAR_LEAVES[:3], 5)
        rotunda(pen, 540, 446)
        for x, tall in [(340, 140), (296, 96), (1330, 170), (1385, 170), (1440, 110)]:
            masonry.column(pen, x, 520, 10, tall, FAR_STONE, tall > 120)
        masonry.wall(pen, [(1312, 349), (1312, 330), (1390, 330), (1408, 349)], FAR_STONE)
        pen.haze(380, 530, "#ccd4b8", 0.03, 0.5)
    canopy(pen, land.mound(land.crest(pen, 505, 14, 4), 540, 170, 22), 22, FAR_LEAVES, "#a2b8a4")


def forest(pen: Pen) -> None:
    stone, leaves = ["#5c7880", "#84988c", "#d4d0a4"], ["#466670", "#587a6c", "#84986c", "#b4b878"]
    for x, tall in [(250, 130), (1060, 140), (1560, 130)]:
        masonry.column(pen, x, 630, 14, tall, stone, False)
        plants.clump(pen, (x - 4, 636 - tall, 17), leaves, 7)
        plants.vine(pen, x - 7, 640 - tall, 70, leaves, 7)
    canopy(pen, land.crest(pen, 592, 24, 4), 34, leaves, "#4a666c")
    canopy(pen, land.crest(pen, 672, 22, 5), 46, ["#345058", "#40605c", "#5c7c64", "#84986c"], "#345058")


def fill(pen: Pen) -> None:
    for x, y, tall in masonry.courses(pen, ROCK, 11, 6, 0.26):
        chance = pen.rng.random()
        if chance < 0.07:
            spiral = [polar(x, y, turn * tall * 0.026, turn) for turn in steps(0, 12, 0.5)]
            pen.curve([(px - 0.5, py + 0.9) for px, py in spiral], ROCK.light, 1.3, 0.3)
            pen.curve(spiral, ROCK.mortar, 1.4, 0.6)
        elif chance < 0.4:
            crack = [(x + pen.between(-4, 4) + i * 2, y + (i / 5 - 0.5) * tall) for i in range(4)]
            pen.line(crack, ROCK.mortar, 0.9, 0.8)
    masonry.crust(pen, 22, MOSS[:3])


def fig_tree(pen: Pen) -> None:
    lobes = [(10, -226, 52), (-56, -206, 50), (72, -196, 46), (-108, -166, 40), (114, -158, 34), (-14, -180, 40)]
    for x in (-122, -96, -70, -44, 48, 80, 108, 128):
        plants.vine(pen, x, -170, pen.between(55, 110), LEAVES[:4], 7, WISTERIA)
    plants.tree(pen, (-10, -98), 33, lobes, BARK, LEAVES)
    plants.vine(pen, -6, -100, 96, MOSS[1:4], 8)


def broken_column(pen: Pen) -> None:
    with pen.plane():
        masonry.column(pen, 0, 2, 17, 190, MARBLE, False)
        pen.brush(7, 1.6, plants.UP, 0.035)
    for drop in steps(0, 170, 6):
        if math.cos(drop / 14) > -0.2:
            plants.clump(pen, (17 * math.sin(drop / 14), -drop - 4, 8 - drop / 60), LEAVES[:4], 6)


def gateway(pen: Pen) -> None:
    for x in (-58, 36):
        for y in steps(-98, 0, 20):
            masonry.block(pen, x + pen.between(-1.5, 1.5), y, 22, 20, PALE_ROCK)
    masonry.voussoirs(pen, (0, -98), (35, 60), (math.pi, math.tau), 9, PALE_ROCK)
    for lobe in [
        (-48, -128, 17),
        (-22, -154, 16),
        (6, -158, 11),
        (52, -104, 12),
        (-56, -8, 18),
        (56, -6, 14),
    ]:
        plants.clump(pen, lobe, LEAVES[:4], 7)
    for x, y in [(-56, -122), (-24, -138), (-10, -140), (6, -142), (56, -98)]:
        plants.vine(pen, x, y, pen.between(36, 66), LEAVES[:4], 6, WISTERIA)


def mossy_rock(pen: Pen) -> None:
    masonry.boulders(pen, PALE_ROCK, 36)
    for lobe in [(-8, -28, 10), (-16, -18, 8), (20, -15, 7)]:
        plants.clump(pen, lobe, MOSS[:4], 4)


def stone_lamp(pen: Pen) -> None:
    masonry.column(pen, 0, 2, 6.5, 54, MARBLE)
    masonry.lantern(pen, 0, -63, "#3d4a40")
    plants.vine(pen, -4, -52, 50, LEAVES[:4])


def fallen_drums(pen: Pen) -> None:
    for x, lean, tall in [(-44, -0.16, 56), (14, 0.1, 92), (70, 0.5, 40)]:
        with pen.at(x, 14, 1, lean):
            masonry.column(pen, 0, 0, 24, tall, MARBLE, False)
    plants.clump(pen, (-14, -10, 30), LEAVES[:4], 11)


def creepers(pen: Pen) -> None:
    for x in steps(6, 270, 17):
        plants.vine(pen, x, 0, (150 - x * 0.4) * pen.between(0.5, 1), LEAVES[:4], 12, WISTERIA if x % 3 else ())
    for x in steps(0, 280, 46):
        plants.foliage(pen, (x, 0, 52 - x * 0.1), LEAVES[:4], 12)


ROOTWOOD = Rock(["#54483a", "#706048"], "#1c2424", "#c8b884", 0.42)
DAYBREAK = Sky(
    ["#5c6ca8", "#9494c4", "#dcb4c8", "#fcd0b8", "#fff0c4"],
    (940, 380),
    "#ffe4b4",
    radius=46,
    stars=30,
    streaks=["#b8a0c4", "#f8c0b8", "#fff0d0"],
)
SUNRISE = Sky(["#6ca0b4", "#b4ccb8", "#f4e4a4", "#fcd484", "#fcc478"], (1000, 260), "#fff0a8", rays=(1.4, 4.6))
NOON = Sky(["#1c58b0", "#3484d0", "#68b4e8", "#b0dcf0", "#e4f4ec"], (760, 30), "#ffffec", radius=30)
SHOWER = Sky(
    ["#384c64", "#547080", "#88a09c", "#d0d0a4", "#f4e4a4"],
    (1120, 400),
    "#fff0b0",
    "none",
    extras=[skies.rainbow, partial(skies.overcast, tones=["#34445c", "#5c7084", "#d8d0ac"])],
)
HOURS = [
    Hour(DAYBREAK, "#e0c4e0", "#e4c4cc", 0.3, "#f4e0ec"),
    Hour(SUNRISE, "#ffe8b4", "#f8d890", 0.24, "#fff0d4", "#fff0c8"),
    Hour(None, "#ffffff", "#d6e6c8", 0.14),
    Hour(NOON, "#dcf4f4", "#98c8e8", 0.2, clouds="#ffffff"),
    Hour(SHOWER, "#b4c4bc", "#8ca09c", 0.26, "#dce8e8"),
]

THEME = Theme(
    name="ruin",
    sky=sky,
    layers=(Layer(cliffs, 540, "#d6e6c8"), Layer(temple, 590, "#a2b8a4"), Layer(forest, 770, "#345058")),
    cloud_tones=["#a3c8d4", "#d5e6e0", "#fbfae8", "#ffffff"],
    clouds=[(0, 300, 160), (1, 800, 215), (2, 640, 80), (2, 1200, 215), (1, 1560, 130)],
    mist="#eeeccc",
    ground=Ground(
        rock=ROCK,
        fill=fill,
        second=Material(ROOTWOOD, partial(materials.tangle, rock=ROCK, bark=["#1c2424", "#645440", "#b8a474"])),
        insets=[
            relics.buried(ROCK.mortar, partial(relics.face, tones=["#38443c", "#848c74", "#ccc8a0"]), -0.9),
            relics.niche(ROCK, partial(relics.jars, tones=["#44302c", "#94603c", "#d0a068"])),
            relics.buried(ROCK.mortar, partial(relics.cogs, tones=["#28383c", "#4c7464", "#94ac84"])),
            relics.niche(ROCK, partial(plants.fern, size=40, tones=LEAVES[:4])),
        ],
        cover=partial(turf, tones=MOSS, blades=4.5),
        tufts=[
            lambda pen: plants.fern(pen, 21, LEAVES[1:]),
            lambda pen: plants.grass(pen, 0, 0, 16, MOSS[1:], 12),
            lambda pen: plants.flowers(pen, MOSS[1:], "#fffaf0"),
            lambda pen: plants.flowers(pen, MOSS[1:], "#f2a0bc"),
            lambda pen: plants.toadstools(pen, "#d9a050", "#f7ecd0"),
            lambda pen: plants.fern(pen, 14, MOSS[1:]),
        ],
        hanging=[
            lambda pen: plants.vine(pen, 0, 0, 22, MOSS[:4]),
            lambda pen: plants.vine(pen, 0, 0, 32, LEAVES[:4], 7, WISTERIA),
            lambda pen: plants.vine(pen, 0, 0, 52, MOSS[:4], 8),
            lambda pen: plants.vine(pen, 0, 0, 78, LEAVES[:4], 8),
        ],
        timber=["#37302a", "#736040", "#b09a60"],
        tread="#dfe070",
    ),
    scenery=[fig_tree, broken_column, lambda pen: plants.fern(pen, 52, LEAVES), mossy_rock, stone_lamp, gateway],
    colours=Colours(deep="#486470", dust="#dfe0b0", accent="#e4e884", ambient="#fffdf2", lamp="#ffd884"),
    weather=Weather(
        ["leaf/0", "leaf/1", "leaf/2"], ["#fff6c8", "#f2b4cc", "#c3d160"], 26, 0.18, (-0.35, 0.35), 0.6, 1.2
    ),
    flame=(0, -63),
    foreground=Foreground((partial(plants.fern, size=108, tones=LEAVES[:4]), fallen_drums), creepers, "#0c1c24"),
    hours=HOURS,
    room=Room(hall.room, hall.urn, hall.AIR, "#e0ece4"),
)
