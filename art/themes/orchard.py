"""An autumn orchard at dusk, below a village and its clock tower."""

from functools import partial

from art.paint import mix, ramp
from art.themes import land, masonry, materials, plants, relics
from art.themes.land import SPAN
from art.themes.masonry import Rock
from art.themes.pen import Pen, steps
from art.themes.rooms import cellar
from art.themes.skies import Hour, Sky
from art.themes.terrain import Ground, Material, boards, turf
from art.themes.theme import Colours, Foreground, Layer, Room, Theme, Weather

ROCK = Rock(["#7d5658", "#a06c4e", "#8a6e6a", "#b5845a"], "#382432", "#f8cf98")
PALE_ROCK = Rock(["#8f7a78", "#a88c7c"], "#4a3745", "#ffe2b0", 0.18)
GRASS = ["#27402e", "#45702f", "#7fa23a", "#bccb55", "#efe98a"]
AUTUMN = ["#4d2033", "#96322d", "#dc6a2c", "#f7ae3e", "#ffe48a"]
GOLD = ["#54382f", "#9a6630", "#dca23a", "#ffe38a"]
BARK = ["#241824", "#48302f", "#c58450"]
WALLS = ["#77709f", "#9c8bad", "#f6c5a4"]
ROOFS = ["#6c5a8c", "#c98385"]
LAMPLIGHT = "#ffe7a6"


def sky(pen: Pen) -> None:
    tones = ["#2b4684", "#5379b4", "#a5a2c6", "#f3c1a6", "#fcb377", "#f59468"]
    land.heavens(pen, tones, 500, (900, 335), "#ffdc9a")
    land.stars(pen, 40, 110)
    land.sun(pen, 900, 335, 42, "#fffae2", "#ffeab0")
    for x, y, width in [(1010, 352, 300), (760, 300, 220), (180, 290, 340), (1200, 255, 260)]:
        land.streaks(pen, x, y, width, ["#c9a0b4", "#f8b9a0", "#ffe6bc"], 0.22)


def mountains(pen: Pen) -> None:
    land.sierra(pen, 9, (335, 395), 480, ["#bda0bd", "#e9b5ae"], "#f9c39c")
    with pen.plane():
        for apex, half in [((130, 280), 330), ((330, 335), 240), ((1360, 300), 320), ((1530, 350), 220)]:
            land.peak(pen, apex, 500, half, ["#958cba", "#c9a2b4"], ["#c1b2d2", "#ffe0c6"], 0.27)
        pen.haze(330, 490, "#eab5a2")
        pen.brush(12, 3, 0.5, 0.016, 0.04)
    land.hill(pen, land.crest(pen, 448, 20, 4), ["#ae98b8", "#e3b2a2"], 60, "#fbc9a4")


def clock_tower(pen: Pen, x: float, foot: float) -> None:
    masonry.tower(pen, x - 36, foot, 13, 112, WALLS)
    masonry.spire(pen, x - 36, foot - 112, 17, 42, ROOFS)
    masonry.tower(pen, x, foot, 27, 150, WALLS)
    masonry.tower(pen, x, foot - 150, 20, 34, WALLS)
    masonry.tower(pen, x, foot - 102, 29, 50, WALLS, 1)
    masonry.cornice(pen, x, foot - 103, 31, WALLS)
    masonry.spire(pen, x, foot - 184, 27, 66, ROOFS)
    masonry.dial(pen, x, foot - 125, 17, LAMPLIGHT, "#645888")
    for dx, up in [(-8, 158), (8, 158), (0, 68), (0, 36), (-37, 84)]:
        masonry.window(pen, x + dx, foot - up, 3.6 if dx >= -8 else 2.4, LAMPLIGHT if up < 100 else "#5d5484")


def village(pen: Pen) -> None:
    top = land.mound(land.crest(pen, 492, 18, 3), 470, 150, 46)
    trees = ["#6f6b9a", "#96809f", "#e0a48e"]
    with pen.plane():
        masonry.arcade(pen, 496, 418, 7, 42, 110, WALLS)
        clock_tower(pen, 480, 456)
        pen.haze(380, 520, "#d9aaa2", 0.05, 0.6)
    land.hill(pen, top, ["#8583ab", "#a08fa8", "#c9a59c"], 100, "#f0b89c", ["#c79a90", "#7a7fa4", "#d9ae8e"])
    for x in [330.0, 352, 575, 592, 1130, 1148, 1300, 90, 108]:
        plants.poplar(pen, x, top(x) + 6, pen.between(38, 58), trees, 3.5)
    for x, drop in [(385, 2), (420, 0), (540, 6), (455, 14), (505, 20), (365, 22), (410, 30), (1200, 4), (1240, 12)]:
        masonry.cottage(pen, x, top(x) + drop, pen.between(14, 19), WALLS, ROOFS, LAMPLIGHT)
        for dx in (-14, 2, 17):
            plants.clump(pen, (x + dx, top(x) + drop + 10, 11), trees, 4, 0.35)
    for _ in range(46):
        x = pen.between(600, SPAN + 320)
        plants.far_tree(pen, x, top(x) + pen.between(0, 36), pen.between(15, 26), trees)


def groves(pen: Pen) -> None:
    rows = [(556, 42, 0.55, ["#85849c", "#a1949a"]), (612, 68, 0.42, ["#63727f", "#565c70"])]
    rows.append((700, 104, 0.42, ["#505870", "#444460"]))
    for level, size, veil, tones in rows:
        top = land.crest(pen, level, 26, 3, 0.25)
        land.hill(pen, top, tones, 80, "#d9b57c", ["#9a9068", "#56707a"])
        for x in steps(0, SPAN, size * 1.1):
            if top(x) < level + 6 and pen.rng.random() < 0.8:
                leaves = [mix(tone, "#96809e", veil) for tone in pen.rng.choice([AUTUMN[:4], GOLD])]
                plants.far_tree(pen, x, top(x) + pen.between(2, 16), size * pen.between(0.75, 1.15), leaves)
            else:
                fence = [(x + dx, top(x + dx) + 3) for dx in steps(0, size * 1.2, size * 0.275)]
                pen.line([(px, py - size * 0.1) for px, py in fence], tones[0], size / 45)
                for px, py in fence:
                    pen.line([(px, py), (px + pen.between(-1, 1), py - size * 0.16)], tones[0], size / 32)


def apple_tree(pen: Pen) -> None:
    lobes = [(-8, -222, 52), (58, -196, 48), (-68, -188, 48), (98, -146, 40), (-104, -138, 38), (8, -168, 44)]
    plants.tree(pen, (6, -84), 25, lobes, BARK, AUTUMN)
    for x, y, radius in lobes * 3:
        plants.fruit(pen, x + pen.between(-0.7, 0.7) * radius, y + pen.between(0, 0.6) * radius, 4, "#d92f2f")
    pen.line([(52, -118), (52, -34), (72, -34), (72, -128)], "#d9b98a", 1.1)
    pen.rect(47, -35, 30, 3.5, BARK[1], 1, 1.5)


def well(pen: Pen) -> None:
    for x in (-30.0, 30.0):
        pen.rect(x - 3, -92, 6, 70, BARK[1])
        pen.rect(x + 1.5, -92, 1.5, 70, BARK[2])
    pen.line([(-30, -68), (40, -68), (40, -58), (47, -58)], BARK[1], 3.4)
    pen.line([(0, -68), (0, -52)], "#d9b98a", 1.2)
    pen.poly([(-8, -53), (8, -53), (6, -40), (-6, -40)], "#8a6248")
    for row in range(3):
        for x in steps(-38 + row % 2 * 3, 30, 19 - row % 2 * 1.5):
            masonry.block(pen, x, -8 - row * 11, 19, 12, PALE_ROCK, x / 200)
    roof = [(-52, -84), (-22, -108), (0, -136), (22, -108), (52, -84)]
    pen.line([*roof, roof[0]], BARK[0], 3)
    with pen.inside(roof):
        for row, y in enumerate(steps(-134, -78, 7)[::-1]):
            for x in steps(-54 + row % 2 * 4.5, 56, 9):
                tone = ramp(["#5c2c38", "#a4483c", "#e89058"], 0.5 + x / 110 + pen.between(-0.15, 0.15))
                pen.dab(x, y + 1.2, 5, 6.5, "#47222f")
                pen.dab(x, y, 4.4, 6, tone)
    for lobe in [(-38, -6, 15), (-33, -26, 10), (-31, -44, 8), (-31, -60, 6), (-38, -86, 10), (42, -3, 10)]:
        plants.clump(pen, lobe, AUTUMN[:4], 6, 0.4)


def fill(pen: Pen) -> None:
    masonry.rubble(pen, ROCK, 125, 1.7)
    masonry.crust(pen, 9, ["#38382c", "#5c6434", "#8c8c44"])


def lamp_post(pen: Pen) -> None:
    masonry.crook(pen, BARK)
    masonry.lantern(pen, 20, -72, BARK[0])


def windfall(pen: Pen) -> None:
    for _ in range(7):
        pen.leaf(pen.between(-9, 7), pen.between(-2, 2), 7, pen.between(-2.6, -0.4), pen.rng.choice(AUTUMN[1:]))
    plants.fruit(pen, 3, -2.4, 3.6, "#d92f2f")


def long_grass(pen: Pen) -> None:
    plants.thicket(pen, GRASS[:4])
    for x in (-40, 14, 52):
        with pen.at(x, 4, pen.between(3.6, 5)):
            plants.flowers(pen, GRASS, "#b06858")


EARTH = Rock(["#603c40", "#84543c", "#a47044"], "#301c28", "#e0b078", 0.4)
AFTERNOON = Sky(["#3474b4", "#62a4d4", "#a8d4e0", "#f4ecc8", "#fcdca4"], (1040, 130), "#fff4c4", rays=(1.6, 3.0))
SUNSET = Sky(
    ["#4c3874", "#a04c7c", "#ec7060", "#ffa850", "#ffd478"],
    (800, 392),
    "#ffd070",
    radius=58,
    streaks=["#9c4470", "#f07858", "#ffd080"],
    rays=(-3.0, -0.1),
)
AFTERGLOW = Sky(
    ["#20245c", "#44408c", "#8c64ac", "#dc8cb0", "#f8b0a0"],
    (960, 150),
    "#fff0dc",
    "crescent",
    26,
    160,
    ["#6c5498", "#c880b0", "#f8b0b0"],
)
NIGHT = Sky(["#101840", "#1c3068", "#34548c", "#5c74a4", "#9490b4"], (980, 220), "#ffdca4", "moon", 60, 420)
HOURS = [
    Hour(AFTERNOON, "#fffcf4", "#b8d0e8", 0.24, clouds="#ffffff"),
    Hour(None, "#ffffff", "#e3b2a2", 0.14),
    Hour(SUNSET, "#f0b4a4", "#ec8c68", 0.26, "#ffe4d4"),
    Hour(AFTERGLOW, "#a498d8", "#9874b4", 0.28, "#dcd0f4"),
    Hour(NIGHT, "#6c80c0", "#50689c", 0.32, "#b8c0f0"),
]

THEME = Theme(
    name="orchard",
    sky=sky,
    layers=(Layer(mountains, 520, "#e3b2a2"), Layer(village, 590, "#c9a59c"), Layer(groves, 770, "#444460")),
    cloud_tones=["#a893ba", "#e9b4b0", "#ffdfc0", "#fff8e6"],
    clouds=[(0, 190, 170), (1, 720, 190), (0, 1180, 135), (2, 1060, 270), (2, 330, 265), (1, 1560, 220)],
    mist="#f9cfae",
    ground=Ground(
        rock=ROCK,
        fill=fill,
        second=Material(
            EARTH, partial(materials.earth, rock=EARTH, pebbles=ROCK, bark=["#301c28", "#8c6444", "#c8a070"])
        ),
        insets=[
            relics.buried(
                EARTH.mortar, partial(relics.sleeper, tones=["#402028", "#a8542c", "#d88444", "#e8d0b0"], ears=15)
            ),
            relics.niche(PALE_ROCK, partial(relics.barrel_end, x=0, y=-21, radius=21, tones=cellar.OAK)),
            relics.buried(EARTH.mortar, partial(relics.lost_watch, tones=["#402c34", "#88684c", "#c8b08c"]), -0.2),
            relics.buried(EARTH.mortar, partial(relics.ammonite, tones=["#402c34", "#94786c", "#d8bc9c"])),
        ],
        floor=partial(boards, tones=["#452a2a", "#8a5836", "#c68f52", "#f8dc94"]),
        cover=partial(turf, tones=GRASS),
        tufts=[
            lambda pen: plants.grass(pen, 0, 0, 17, GRASS[1:], 12),
            lambda pen: plants.grass(pen, 0, 0, 21, GOLD[1:]),
            lambda pen: plants.flowers(pen, GRASS[1:], "#fff3d6"),
            lambda pen: plants.flowers(pen, GRASS[1:], "#f0705a"),
            lambda pen: plants.toadstools(pen, "#cf5a34", "#f7e6c4"),
            windfall,
        ],
        hanging=[
            lambda pen: plants.roots(pen, 22, ["#3c2a2d", "#a07755"]),
            lambda pen: plants.vine(pen, 0, 0, 28, GRASS[:4]),
            lambda pen: plants.vine(pen, 0, 0, 44, AUTUMN[:4], 7),
            lambda pen: plants.vine(pen, 0, 0, 62, GRASS[:4], 7),
        ],
        timber=["#452a2a", "#8a5836", "#c68f52"],
        tread="#f8dc94",
    ),
    scenery=[
        apple_tree,
        lambda pen: plants.poplar(pen, 0, 0, 230, GOLD, 7),
        lambda pen: plants.shrub(pen, ["#33303a", "#5d5a35", "#a88f3a", "#efc55c"], "#d9402f"),
        lambda pen: masonry.boulders(pen, PALE_ROCK, 34),
        lamp_post,
        well,
    ],
    colours=Colours(deep="#5c4c78", dust="#e8cfa0", accent="#ffd98a", ambient="#fff3e6", lamp="#ffc46a"),
    weather=Weather(["leaf/0", "leaf/1", "leaf/2"], ["#f7b548", "#d9633a", "#b8402f"], 30, 0.24, (-0.9, 0.8), 0.5, 2.0),
    foreground=Foreground(
        (long_grass, partial(masonry.fence, tones=BARK)), partial(plants.bough, bark=BARK, leaves=AUTUMN[:4]), "#201428"
    ),
    hours=HOURS,
    has_lights=True,
    room=Room(cellar.room, cellar.casks, cellar.AIR, "#e8d4d8"),
)
