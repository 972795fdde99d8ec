"""A foundry town on a smoky evening, lit from below by its furnace."""

import math
from functools import partial

from art.paint import Paint, mix, ramp
from art.themes import land, masonry, materials, plants, relics, skies
from art.themes.land import SPAN
from art.themes.masonry import Rock
from art.themes.pen import TILE, Pen, Tones, across, down, polar, steps
from art.themes.rooms import casting_hall
from art.themes.skies import Hour, Sky
from art.themes.terrain import REPEAT, Ground, Material
from art.themes.theme import Colours, Foreground, Layer, Room, Theme, Weather

BRICK = Rock(["#64343c", "#94483c", "#744450", "#b46840"], "#22151f", "#ffb884", 0.14)
IRON = ["#1c1826", "#3e3a4c", "#7c7484", "#d8b49c"]
COPPER = ["#3c2028", "#96502e", "#f4b068"]
WORKS = ["#503c58", "#7c5060", "#f49c60"]
SMOKE = ["#44344c", "#6c4458", "#b06460", "#e08660"]
FIRE = ["#f0602c", "#ffb040", "#fff4b8"]


def sky(pen: Pen) -> None:
    land.heavens(pen, ["#201c34", "#48283f", "#943c48", "#e06c44", "#ffbc64"], 460, (640, 470), "#ffd27c", 560)
    land.stars(pen, 70, 150)
    land.sun(pen, 1020, 225, 50, "#ffb878", "#e86a48")
    for x, y, width in [(1060, 240, 340), (930, 200, 240), (240, 250, 420)]:
        land.streaks(pen, x, y, width, ["#5c2c48", "#9c4450", "#e0784c"])


def plume(pen: Pen, x: float, y: float, size: float, tones: Tones) -> None:
    """Smoke that widens and thins as the wind takes it to the left."""
    for t in steps(0, 1, 0.006)[::-1]:
        radius = size * (0.03 + t * 0.13)
        cx, cy = polar(x - size * t * t * 1.1, y - size * t**0.8 * 0.8, radius * pen.rng.random(), pen.between(0, 7))
        tone, alpha = ramp(tones, pen.between(0.2, 0.8) - t * 0.4), 0.6 * (1 - t) ** 1.5
        pen.dab(cx + 1, cy + radius * 0.15, radius * 0.8, radius * 0.6, mix(tone, tones[-1], 0.5), alpha)
        pen.dab(cx, cy, radius * 0.8, radius * 0.58, tone, alpha)


def chimney(pen: Pen, x: float, foot: float, half: float, tall: float, tones: Tones) -> None:
    masonry.tower(pen, x, foot, half, tall, tones, 0.62)
    for share in (0.93, 0.6):
        masonry.cornice(pen, x, foot - tall * share, half * (1 - 0.38 * share) + 1.5, tones, 2.5)


def shed(pen: Pen, x: float, top: float, bays: int, bay: float, tones: Tones, light: Paint) -> None:
    """A workshop under a saw-toothed roof."""
    teeth = [point for i in range(bays) for point in [(x + i * bay, top), (x + (i + 1) * bay, top - bay * 0.5)]]
    masonry.wall(pen, [(x, 720), *teeth, (x + bays * bay, 720)], tones)
    for i in range(bays):
        pen.line([teeth[i * 2], teeth[i * 2 + 1], (x + (i + 1) * bay, top)], tones[-1], 1.3, 0.7)
        for along in (0.3, 0.7):
            lit = mix(light, tones[0], pen.rng.choice([0, 0.3, 0.9]))
            masonry.window(pen, x + (i + along) * bay, top + bay * 0.6, bay * 0.09, lit)


def truss(pen: Pen, length: float, depth: float, ink: Paint) -> None:
    """A lattice girder along x from the origin."""
    zigzag = [(x, i % 2 * depth) for i, x in enumerate(steps(0, length + 1, depth))]
    pen.line(zigzag, ink, depth * 0.13)
    for y in (0, depth):
        pen.line([(0, y), (length, y)], ink, depth * 0.2)


def skyline(pen: Pen) -> None:
    for level, tones, mist in [(425, ["#d47c64", "#f09c64"], "#fcb06c"), (462, ["#a86468", "#d0846c"], "#e89870")]:
        with pen.plane():
            for x in steps(0, SPAN, 140):
                px, tall = x + pen.between(0, 90), pen.between(110, 215)
                if pen.rng.random() < 0.55:
                    plume(pen, px, level + 60 - tall, pen.between(80, 130), ["#844858", *tones])
                chimney(pen, px, level + 60, pen.between(7, 11), tall, tones)
                half = pen.between(14, 28)
                masonry.dome(pen, x + 100, level - 6, half, tones)
                masonry.tower(pen, x + 100, level + 60, half, 66, tones, 1)
                shed(pen, x, level + pen.between(-16, 10), 7, 21, tones, "#ffd488")
            pen.haze(level - 70, level + 70, mist)


def blast_furnace(pen: Pen) -> None:
    """Stands on the origin."""
    plume(pen, -128, -348, 155, SMOKE)
    pen.glow(0, -320, 100, FIRE[1], 0.4)
    masonry.gear(pen, 150, -110, 96, WORKS, 22)
    chimney(pen, -128, 0, 21, 348, WORKS)
    for x, tall in [(-190.0, 190), (-236, 160)]:
        masonry.dome(pen, x, -tall, 21, WORKS)
        masonry.tower(pen, x, 0, 22, tall, WORKS, 1)
    for ink, width, lift in [(WORKS[0], 13, 0), (WORKS[1], 4, 3)]:
        pen.line([(-20, -270 - lift), (-76, -270 - lift), (-98, -235 - lift), (-98, -8)], ink, width)
    for _ in range(260):
        t, side = pen.rng.random() ** 1.6, pen.between(-1, 1)
        place = (side * 24 * (1 - t) - t * t * 26 + 5 * math.sin(t * 9), -306 - t * 70)
        heat = ramp(FIRE, 1.15 - t - abs(side) * 0.55)
        pen.dab(*place, 11 * (1.1 - t), 3.4 * (1.1 - t), heat, 0.6, plants.UP - t * 0.6 + pen.between(-0.3, 0.3))
    profile = [(30, -308), (32, -260), (66, -188), (70, -140), (60, 0)]
    masonry.wall(pen, [(-x, y) for x, y in profile[::-1]] + profile, WORKS)
    for half, y in profile[:4]:
        masonry.cornice(pen, 0, y, half + 5, WORKS, 5)
    masonry.dial(pen, 0, -221, 19, "#ffd890", WORKS[0])
    pen.poly(masonry.arch(0, 0, 33, 126), WORKS[0])
    pen.poly(masonry.arch(0, 0, 27, 120), down(-120, -60, FIRE))
    for x in steps(-18, 19, 9):
        pen.line([(x, -122), (x, -94)], WORKS[0], 2)
    for x in steps(-48, 49, 16):
        masonry.window(pen, x, -154, 3.4, FIRE[1])


def works(pen: Pen) -> None:
    with pen.plane():
        masonry.gear(pen, 900, 505, 50, WORKS, 12)
        with pen.at(620, 560):
            blast_furnace(pen)
        for x, tall in [(1180, 250), (1235, 205), (1530, 230), (120, 220)]:
            chimney(pen, x, 560, 15, tall, WORKS)
        for x in (20, 210, 980, 1150, 1400):
            shed(pen, x, pen.between(478, 505), 5, 34, WORKS, "#ffcf78")
        pen.brush(7, 2.4, -0.4, 0.018, 0.04)
        pen.haze(390, 560, "#b87470", 0.06, 0.8)
    pen.glow(620, 490, 110, "#ffc868", 0.5)
    land.cloud_sea(pen, 540, 20, ["#906878", "#b87870", "#eca070"])


def rooftops(pen: Pen) -> None:
    tones = ["#544c68", "#68546c", "#b07870"]
    for x in (250.0, 1090):
        with pen.at(x, 640, 1, plants.UP):
            truss(pen, 168, 14, tones[0])
        with pen.at(x - 26, 492, 1, -0.35):
            truss(pen, 132, 11, tones[0])
        masonry.chain(pen, x + 96, 456, 45, tones[:2])
        pen.poly(masonry.arch(x + 96, 526, 12, 24), tones[0])
    pen.rect(-9, 612, SPAN + 18, 170, tones[0])
    pen.rect(-9, 606, SPAN + 18, 11, down(606, 617, tones[::-1]))
    for x in steps(0, SPAN, 280):
        masonry.dome(pen, x + 236, 596, 27, tones)
        masonry.tower(pen, x + 236, 700, 28, 104, tones, 1)
        shed(pen, x + pen.between(0, 24), pen.between(584, 612), 4, 46, tones, "#e8a470")
    pen.haze(600, 690, "#6c586c", 0, 0.8)
    nearest = ["#403c58", "#4c445c", "#8c6468"]
    for x in steps(0, SPAN, 240):
        chimney(pen, x + 216, 740, 15, pen.between(100, 124), nearest)
        shed(pen, x, pen.between(668, 684), 3, 66, nearest, "#b87c60")
    pen.brush(9, 2.6, 0, 0.016, 0.04)


def fill(pen: Pen) -> None:
    masonry.courses(pen, BRICK, 22, 10, 0.05)
    for x, y in [(70, 90.0), (230, 250)]:
        pen.disc(x, y, 14, IRON[0])
        pen.hoop(x, y, 12, 12, down(y - 14, y + 14, IRON[2:0:-1]), 3.4)
        for dx in (-6, -2, 2, 6):
            pen.line([(x + dx, y - 8 + abs(dx) / 2), (x + dx, y + 8 - abs(dx) / 2)], down(y - 9, y + 12, FIRE), 2)
    for x in (140,):
        pen.rect(x - 8, 0, 14, REPEAT, IRON[0], 0.6)
        pen.rect(x - 5, 0, 10, REPEAT, across(x - 8, x + 9, IRON[:3]))
        for y in steps(8, REPEAT, 16):
            masonry.rivet(pen, x, y, IRON[:3], 1.8)


def plating(pen: Pen, left: float, right: float) -> None:
    for x in steps(left, right, TILE):
        pen.rect(x - 0.4, -0.8, TILE + 0.8, 14, IRON[0], 1, 1.5)
        pen.rect(x + 0.5, 0, TILE - 1, 12, down(0, 13, [pen.stray(IRON[2]), "#585064", IRON[1]]), 1, 1.5)
        for _ in range(9):
            place = (x + pen.between(6, 34), pen.between(4, 10))
            pen.dab(*place, pen.between(2, 5), 1.1, pen.rng.choice([COPPER[1], IRON[2]]), 0.4)
        pen.rect(x, -0.5, TILE, 4.2, down(0, 5, ["#fff0cc", "#f4b068"]), 1, 0.8)
        for dx in (5, 20, 35):
            masonry.rivet(pen, x + dx, 7.4, IRON, 1.6)


def pipe(pen: Pen, points: list[tuple[float, float]], width: float) -> None:
    for tone, share, shift in [(0, 1, 0), (0.45, 0.72, 0.06), (0.95, 0.2, 0.2)]:
        pen.line([(x + shift * width, y - shift * width) for x, y in points], ramp(COPPER, tone), width * share)


def copper_tree(pen: Pen) -> None:
    """A tree that the smiths have made of iron, with leaves of weathered copper and cogs for fruit."""
    lobes = [(4, -222, 42), (-54, -192, 40), (60, -186, 42), (-88, -140, 30), (96, -134, 28)]
    for x, y, radius in lobes:
        drop = pen.between(radius, radius + 26)
        masonry.chain(pen, x * 1.1, y, drop, IRON[:3])
        masonry.gear(pen, x * 1.1, y + drop + 10, 9, COPPER[1:], 8)
    verdigris = ["#201c30", "#2c4450", "#4c7470", "#b89460", "#ffc884"]
    plants.tree(pen, (4, -100), 20, lobes, [IRON[0], IRON[1], COPPER[2]], verdigris)
    for y in (-24, -52):
        pen.rect(-13, y, 21, 5, across(-13, 10, COPPER), 1, 2)


def caged_lamp(pen: Pen) -> None:
    pipe(pen, [(0, 4), (0, -92), (6, -98), (15, -98), (20, -93), (20, -86)], 5.5)
    pen.dab(20, -73, 7.5, 10, FIRE[1])
    pen.dab(20, -73, 4, 6.5, FIRE[2])
    for half in (3, 8):
        pen.hoop(20, -73, half, 10.5, IRON[0], 1)
    pen.poly([(7, -79), (16, -88), (24, -88), (33, -79)], across(7, 36, IRON[:3]))


def stovepipe(pen: Pen) -> None:
    pipe(pen, [(20, 4), (20, -50), (0, -68)], 8)
    pipe(pen, [(0, 4), (0, -118), (-14, -134), (-14, -186)], 16)
    for x, y in [(0, -14), (0, -108), (-14, -148)]:
        masonry.cornice(pen, x, y, 11, IRON, 5)
    masonry.spire(pen, -14, -190, 17, 20, IRON[1:3])
    masonry.dial(pen, 0, -82, 11, "#f8e4bc", IRON[0])
    pen.hoop(20, -30, 7, 7, "#c8402f", 2.4)


def scrap(pen: Pen) -> None:
    for x, y, radius, tones in [(-4, -16, 22, IRON), (22, -6, 15, COPPER), (-25, -5, 13, COPPER)]:
        masonry.gear(pen, x, y, radius, tones, 10)


def coals(pen: Pen, size: float) -> None:
    masonry.boulders(pen, Rock(["#3a3044", "#4c3c4c"], "#38141c", "#e87040", 0.08), size)


def crucible(pen: Pen) -> None:
    for side in (-1, 1):
        for x in (28.0, 62):
            pen.line([(side * x, 4), (side * 44, -84)], IRON[1], 6)
    masonry.gear(pen, 46, -84, 24, COPPER)
    with pen.at(0, -84, 1, -0.3):
        pot = [(-38, -26), (-38, -26), (38, -26), (38, -26), (36, 18), (18, 42), (-18, 42), (-36, 18)]
        pen.blob(pot, across(-40, 46, IRON[:3]))
        for x, drip in [(-27, 14), (-19, 9), (-33, 20)]:
            pen.limb((x, -22), (x, -16), (x + 1, drip - 26), (5, 2), down(-26, -4, FIRE[1::-1]))
        pen.curve([(29, -16), (29, 12), (18, 32)], IRON[3], 2.4, 0.5)
        pen.rect(-42, -5, 84, 9, across(-40, 40, COPPER), 1, 2)
        for x in steps(-32, 33, 16):
            masonry.rivet(pen, x, -0.5, IRON, 2)
        pen.dab(0, -26, 41, 9, IRON[1])
        pen.dab(0, -26, 35, 6, across(-35, 60, FIRE[::-1]))


def pipework(pen: Pen) -> None:
    pipe(pen, [(-70, 10), (-70, -44), (-54, -60), (20, -60), (36, -44), (36, 10)], 20)
    pipe(pen, [(74, 10), (74, -84)], 14)
    for x, y in [(-70, -26), (36, -26), (74, -86)]:
        masonry.cornice(pen, x, y, 15, IRON, 7)
    masonry.gear(pen, -16, -78, 18, IRON[1:], 8)


def big_scrap(pen: Pen) -> None:
    with pen.at(0, 4, 2.5):
        scrap(pen)


def gantry(pen: Pen) -> None:
    with pen.at(-10, 4, 1, -0.04):
        truss(pen, 280, 28, IRON[1])
    pen.line([(-10, 120), (110, 28)], IRON[1], 9)
    for x, drop in [(150, 54), (228, 34)]:
        with pen.at(x, 24, 1.8):
            masonry.chain(pen, 0, 0, drop, IRON[1:])
            pen.curve([(0, drop), (0, drop + 6), (5, drop + 11), (0, drop + 16), (-5, drop + 11)], IRON[2], 2.4)


PLATE = Rock(["#3c3c54", "#505068", "#5c5464"], "#16121e", "#c4b0ac", 0.04)
SMOG = Sky(
    ["#4c6470", "#84908c", "#c8b488", "#f0cc84", "#fcdc98"],
    (1000, 150),
    "#fff0c0",
    radius=36,
    extras=[partial(skies.overcast, tones=["#485060", "#787878", "#e8cc94"])],
)
AMBER = Sky(["#58404c", "#a46848", "#e49c48", "#fcc45c", "#ffe090"], (900, 270), "#ffe498", radius=48, rays=(0, 6.2))
NIGHT_SHIFT = Sky(
    ["#100c28", "#241844", "#4c2860", "#94406c", "#e87058"],
    (1040, 120),
    "#f4dcd0",
    "crescent",
    28,
    300,
    ["#30204c", "#743464", "#c85860"],
)
COLD_DAWN = Sky(
    ["#1c2848", "#344c74", "#5c7c9c", "#a4acb8", "#f0c8b0"],
    (220, 440),
    "#ffd8b8",
    "none",
    stars=110,
    streaks=["#4c5c84", "#9490ac", "#f0c0b0"],
)
HOURS = [
    Hour(SMOG, "#e0f8e0", "#d4c098", 0.4, "#fff8ec", "#e4d4ac"),
    Hour(AMBER, "#fff4c4", "#f0b060", 0.26, "#fff4dc"),
    Hour(None, "#ffffff", "#e89870", 0.14),
    Hour(NIGHT_SHIFT, "#b894d0", "#743c6c", 0.26, "#dcccf0"),
    Hour(COLD_DAWN, "#a4c8f8", "#8494b4", 0.38, "#d8e0f8"),
]

THEME = Theme(
    name="foundry",
    sky=sky,
    layers=(Layer(skyline, 530, "#e89870"), Layer(works, 590, "#906878"), Layer(rooftops, 770, "#403c58")),
    cloud_tones=["#c05c48", "#743c4c", "#543850", "#7c586c"],
    clouds=[(0, 150, 140), (1, 790, 110), (0, 1330, 150), (2, 560, 70)],
    mist="#ecb09c",
    ground=Ground(
        rock=BRICK,
        fill=fill,
        second=Material(PLATE, partial(materials.plates, rock=PLATE, rust=COPPER[1])),
        insets=[
            partial(relics.grate, metal=IRON[:3], within=["#281420", "#642428", "#b04c2c"]),
            relics.buried(BRICK.mortar, partial(relics.cogs, tones=["#301c24", "#74442c", "#b88050"])),
            relics.niche(BRICK, partial(coals, size=26)),
            partial(relics.grate, metal=["#301c24", "#74442c", "#b88050"], within=["#14101c", "#282838"]),
        ],
        cover=plating,
        tufts=[
            lambda pen: plants.grass(pen, 0, 0, 13, ["#4c3434", "#c89858"], 6, 1.3),
            lambda pen: plants.grass(pen, 0, 0, 8, ["#3c2c34", "#a87848"], 5, 1.3),
            lambda pen: masonry.gear(pen, 0, -3, 8, COPPER, 8),
            lambda pen: plants.flowers(pen, ["#4c3434", "#7c6440"], "#ff9440", "#fff4b8"),
            partial(coals, size=8),
            lambda pen: masonry.gear(pen, 0, -1, 6, IRON[1:], 7),
        ],
        hanging=[partial(masonry.chain, x=0, y=0, length=length, tones=IRON[1:]) for length in (14, 26, 44, 62)],
        timber=["#201420", "#50302c", "#985c3c"],
        tread="#ffdca4",
        stones_per_tile=3,
    ),
    scenery=[copper_tree, stovepipe, scrap, partial(coals, size=32), caged_lamp, crucible],
    colours=Colours(deep="#645070", dust="#b89484", accent="#ffa85c", ambient="#ffeadc", lamp="#ffa850"),
    weather=Weather(["ember", "dot"], ["#ffb040", "#ff7434", "#ffe49c"], 46, 0.14, (-0.5, -1.2), 0.4, 1.0, True),
    foreground=Foreground((big_scrap, pipework), gantry, "#140c1c"),
    hours=HOURS,
    has_lights=True,
    room=Room(casting_hall.room, casting_hall.small_boiler, "#a88c88", "#f4e4e0"),
)
