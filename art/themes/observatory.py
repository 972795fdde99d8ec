"""A snowbound observatory in cold twilight, under the aurora."""

import math
from functools import partial

from art.paint import Paint, ramp
from art.themes import land, masonry, materials, plants, relics, skies
from art.themes.land import SPAN
from art.themes.masonry import Rock
from art.themes.pen import Pen, Tones, across, down, steps
from art.themes.rooms import library
from art.themes.skies import Hour, Sky
from art.themes.terrain import REPEAT, Ground, Material, boards, drift
from art.themes.theme import Colours, Foreground, Layer, Room, Theme, Weather

ROCK = Rock(["#444c7c", "#606c9c", "#487094", "#7874a4"], "#181c38", "#bfe4f8", 0.07)
SNOW = ["#7484c0", "#aabfe8", "#e0edfc", "#ffffff"]
SHADED_SNOW = ["#8496cc", "#b9ccee", "#e8f2fc"]
NEEDLES = ["#14243c", "#1f4654", "#3c7274"]
BARK = ["#1c1c32", "#3c3650", "#9aa4c8"]
BRASS = ["#4c3436", "#a87840", "#f8dc94"]
WALLS = ["#4c5c98", "#7080b4", "#c2cdea"]
LAMPLIGHT = "#ffd98c"


def aurora(pen: Pen, level: float, phase: float, tall: float, strength: float) -> None:
    for t in steps(-80, 1400, 1.3):
        x = t + 62 * math.sin(t / 75 + phase)
        y = level + 52 * math.sin(t / 210 + phase) + 20 * math.cos(t / 75 + phase) - t * 0.05
        reach = tall * (0.75 + 0.25 * math.sin(t / 13) * math.sin(t / 47)) * pen.between(0.6, 1.25)
        alpha = strength * (0.65 + 0.35 * math.sin(t / 170 + phase * 3)) * pen.between(0.4, 1.3)
        # Rose and ice blue, since green belongs to immune things.
        tones = ["#e858b0", "#e070d8", "#9c84f4", "#58c8f4", "#c8f4ff", "#58c8f4"]
        veil = down(y - reach, y + reach / 4, tones, [alpha * share for share in (0, 0.35, 0.5, 0.65, 0.85, 0)])
        pen.line([(x, y + reach / 4), (x + reach * 0.14, y - reach)], veil, pen.between(3, 9))


def sky(pen: Pen) -> None:
    land.heavens(pen, ["#101842", "#1c2e68", "#2c5590", "#6392b8", "#d9b8cc"], 450, (1000, 480), "#ffd6c8", 420)
    land.stars(pen, 520, 380)
    aurora(pen, 150, 4.0, 130, 0.1)
    aurora(pen, 235, 0.9, 170, 0.24)
    with pen.plane():
        pen.disc(930, 62, 24, "#fff8e4")
        with pen.erasing():
            pen.disc(920, 55, 22, "#000000")
    pen.glow(934, 66, 90, "#cfe4ff", 0.22)


def peaks(pen: Pen) -> None:
    land.sierra(pen, 10, (325, 385), 490, ["#8496c4", "#a8acd0"], "#bcbcda", ["#a4b4dc", "#ecdce8"])
    with pen.plane():
        for apex, half in [((150, 262), 300), ((1010, 290), 290), ((1190, 335), 220), ((1470, 275), 300)]:
            land.peak(pen, apex, 520, half, ["#5c70ac", "#8692c2"], ["#92a8d8", "#eee6f4"], 0.5)
        pen.rect(-9, 505, SPAN + 18, 60, "#aab6dc")
        pen.haze(330, 505, "#aab6dc")
        pen.brush(12, 3, 0.5, 0.016, 0.04)


def telescope(pen: Pen, length: float, tones: Tones, lens: Paint) -> None:
    """Points along x from the origin."""
    for start, end, half in [(-0.25, 0.1, 0.05), (0, 0.55, 0.08), (0.5, 0.95, 0.1), (0.9, 1, 0.12), (0.47, 0.52, 0.11)]:
        barrel = down(-half * length, half * length, [tones[1], tones[2], tones[1], tones[0]])
        pen.rect(start * length, -half * length, (end - start) * length, half * length * 2, barrel, 1, 1.5)
    pen.dab(length, 0, length * 0.03, length * 0.105, lens)


def observatory(pen: Pen) -> None:
    """Stands on the origin."""
    masonry.tower(pen, -84, 30, 17, 128, WALLS)
    masonry.spire(pen, -84, -98, 22, 44, SHADED_SNOW)
    masonry.tower(pen, 84, 30, 28, 70, WALLS)
    masonry.dome(pen, 84, -41, 26, SHADED_SNOW)
    masonry.dome(pen, 0, -84, 66, ["#6a7cb8", *SHADED_SNOW])
    slit = [
        (4, -151),
        (4, -151),
        (22, -148),
        (22, -148),
        (44, -120),
        (51, -84),
        (51, -84),
        (20, -84),
        (20, -84),
        (17, -122),
    ]
    pen.blob(slit, down(-150, -84, ["#a87c78", LAMPLIGHT]))
    with pen.at(40, -114, 1, -0.72):
        telescope(pen, 84, ["#4c4c80", "#9488a0", "#f0d8bc"], "#d8fff0")
    masonry.gear(pen, 32, -102, 13, WALLS[:2], 10)
    masonry.tower(pen, 0, 30, 68, 114, WALLS, 0.98)
    masonry.cornice(pen, 0, -36, 72, WALLS)
    for x, up in [(-48, 50), (-18, 50), (18, 50), (48, 50), (-84, 66), (-84, 30), (84, 12), (-36, 10), (36, 10)]:
        pen.glow(x, -up - 7, 17, LAMPLIGHT, 0.3)
        masonry.window(pen, x, -up, 4.2, LAMPLIGHT)
    masonry.window(pen, 0, 4, 8, LAMPLIGHT)


def crag(pen: Pen) -> None:
    with pen.plane():
        with pen.at(600, 392):
            observatory(pen)
        for apex, half in [((500, 392), 190), ((702, 398), 200), ((556, 396), 170), ((640, 402), 180)]:
            land.peak(pen, apex, 570, half, ["#5567a2", "#7080b8"], ["#7c90c8", "#b0c0e6"], 0.36)
        for x in steps(505, 712, 9):
            pen.dab(
                x,
                423 + pen.between(-2, 3),
                pen.between(10, 17),
                pen.between(4, 7),
                ramp(["#8ca0d4", "#bccaec"], (x - 500) / 210),
            )
        for x in (492, 508, 531, 668, 690, 716, 730):
            plants.pine(pen, x, 432, pen.between(26, 42), ["#44588f", "#5870a8"], ["#8498cc", "#c4d0f0"])
        pen.brush(8, 2.4, 0.3, 0.018, 0.04)
        pen.haze(400, 540, "#8ea0d0", 0.04, 0.85)
    top = land.crest(pen, 512, 22, 4)
    land.hill(pen, top, ["#9cb0dc", "#8094c8"], 70, "#d4dcf4")
    for _ in range(150):
        x = pen.between(0, SPAN)
        if math.sin(x / SPAN * math.tau * 5) > -0.3:
            size = pen.between(22, 44)
            plants.pine(pen, x, top(x) + pen.between(2, 26), size, ["#5c72aa", "#6c84b8"], ["#7488c0", "#a8bae2"])


def snowfields(pen: Pen) -> None:
    rows = [(574, 62, ["#8aa0d2", "#6c82bc"]), (626, 104, ["#748ac4", "#4e609c"]), (696, 84, ["#6074b0", "#3c4c88"])]
    for level, size, tones in rows:
        top = land.crest(pen, level, 24, 3, 0.25)
        land.hill(pen, top, tones, 70, "#b4c8f0")
        for centre in steps(size, SPAN, 420 if level < 650 else 150):
            for x in [centre + size * 3 + pen.rng.gauss(0, size * 0.6) for _ in range(4)]:
                needles = [ramp([tones[1], "#34507c"], t) for t in (0.75, 0.5)]
                plants.pine(pen, x, top(x) + 10, size * pen.between(0.6, 1.1), needles, [tones[1], "#9cb0dc"])


def fill(pen: Pen) -> None:
    masonry.rubble(pen, ROCK, 74, 1.3)
    for _ in range(9):
        x, y = pen.between(0, REPEAT), pen.between(0, REPEAT)
        for lean in (-0.8, 0.7, -0.1):
            length = pen.between(11, 17) - abs(lean) * 5
            pen.leaf(x, y, length, plants.UP + lean, "#5c94c8", 0.26)
            pen.leaf(x + 0.8, y, length * 0.9, plants.UP + lean + 0.06, "#a8dcf4", 0.1)


def icicles(pen: Pen, length: float) -> None:
    for x, share in [(-8, 0.4), (7, 0.55), (-3, 0.7), (2, 1)]:
        half = 1.8 + share * 1.6
        ice = across(x - half, x + half, ["#5c8cc8", "#a8dcf4", "#f0fcff"])
        pen.limb((x, -2), (x + pen.between(-1, 1), length * share / 2), (x, length * share), (half * 2, 0.5), ice)


def snowy_rock(pen: Pen, size: float) -> None:
    with pen.plane():
        masonry.boulders(pen, Rock(["#4c5480", "#5c608c"], "#20264c", "#9cb0d8"), size)
        pen.rim(size * 0.05, -size * 0.16, SHADED_SNOW[2], 1, 0.3)


def holly(pen: Pen, size: float) -> None:
    with pen.at(0, 0, size):
        plants.shrub(pen, [*NEEDLES, "#b9ccee", "#f4faff"], "#e8443c")


def rowan(pen: Pen) -> None:
    with pen.plane():
        tips = [(-6, -205), (-40, -172), (30, -190), (52, -150)]
        plants.trunk(pen, (7, -112), 15, tips, ["#282c50", "#6c7098", "#e8f0fc"])
        with pen.atop():
            for y in steps(-108, -8, 9):
                pen.dab(pen.between(-8, 8), y, pen.between(2, 5), 1, BARK[1])
    for x, y in tips:
        for _ in range(40):
            plants.fruit(
                pen, pen.rng.gauss(x * 0.9, 3) + pen.rng.choice([-11, 0, 12]), pen.rng.gauss(y + 8, 5), 1.7, "#e8443c"
            )


def stargazer(pen: Pen) -> None:
    for x in (-34, 4, 34):
        pen.limb((0, -72), (x / 2, -36), (x, 4), (7, 4), across(x / 2 - 16, x / 2 + 22, BARK))
    pen.line([(-20, -28), (20, -28)], BRASS[1], 2)
    masonry.gear(pen, 0, -76, 19, BRASS)
    with pen.at(-24, -76, 1, -0.6):
        telescope(pen, 108, BRASS, "#bff4f0")
        pen.dab(28, -9, 20, 2.6, SNOW[3])
        pen.dab(78, -11.5, 19, 3, SNOW[3])


def snowy_lamp(pen: Pen) -> None:
    masonry.crook(pen, BARK)
    masonry.lantern(pen, 20, -72, BARK[0])
    pen.dab(11, -104, 8, 2.4, SNOW[3])
    pen.blob([(10, -79), (15, -85), (20, -87), (25, -85), (30, -79), (20, -81)], SNOW[2])


def saplings(pen: Pen) -> None:
    for x, size in [(-56, 76), (58, 62), (0, 118)]:
        plants.pine(pen, x, 14, size, NEEDLES, SHADED_SNOW, 0.4)


def fir_bough(pen: Pen) -> None:
    for y, lean, length in [(70, 0.2, 130), (36, 0.05, 210), (0, 0.0, 290), (-10, 0.5, 150)]:
        with pen.at(-10, y, 1, lean):
            pen.limb((0, 0), (length / 2, 26), (length, 12), (7, 1), BARK[1])
            for x in steps(0, length, 2.2):
                root = (x, 26 * math.sin(x / length * 2.4) * 0.62)
                pen.leaf(
                    *root,
                    pen.between(20, 40) * (1.2 - x / length * 0.7),
                    pen.between(0.3, 1.4),
                    ramp(NEEDLES, pen.rng.random()),
                    0.08,
                )
            for x in steps(10, length - 20, 9):
                pen.dab(x, 16 * math.sin(x / length * 2.4) - 3, 13, pen.between(3, 7), SHADED_SNOW[1])


ICE = Rock(["#1c3868", "#285888", "#4084a8", "#70b4cc"], "#142850", "#e0f8ff", 0.06)
ALPENGLOW = Sky(
    ["#40509c", "#8078b8", "#dc98b8", "#fcb4a0", "#ffd8a4"],
    (1010, 372),
    "#ffdcb0",
    stars=24,
    streaks=["#a880b8", "#f8a8a8", "#ffe0c0"],
)
BLUE_HOUR = Sky(["#142c70", "#2454a0", "#4c8cc4", "#98c8dc", "#f0e4cc"], (300, 130), "#fff8e4", "moon", 36, 150)
MIDNIGHT = Sky(
    ["#080c28", "#141844", "#242860", "#383c7c", "#585898"],
    (1000, 520),
    "#6c68b0",
    "none",
    stars=600,
    extras=[skies.milky_way],
)
SMALL_HOURS = Sky(
    ["#0c1c38", "#143c58", "#246874", "#68a094", "#e0d4a4"],
    (240, 500),
    "#f8dca8",
    "none",
    stars=380,
    extras=[skies.meteors],
)
HOURS = [
    Hour(ALPENGLOW, "#ffdce0", "#f0b4b8", 0.26, "#fff0f0"),
    Hour(BLUE_HOUR, "#d0ecff", "#88b8dc", 0.2),
    Hour(None, "#ffffff", "#aab6dc", 0.14),
    Hour(MIDNIGHT, "#9490c8", "#484888", 0.22, "#d4d0f4"),
    Hour(SMALL_HOURS, "#a4d0cc", "#588c90", 0.26, "#dcf0f0"),
]

THEME = Theme(
    name="observatory",
    sky=sky,
    layers=(Layer(peaks, 550, "#aab6dc"), Layer(crag, 600, "#8094c8"), Layer(snowfields, 770, "#3c4c88")),
    cloud_tones=["#5878b0", "#7c96c4", "#aab8dc", "#d8d8ec"],
    clouds=[(2, 330, 320), (1, 860, 365), (2, 1290, 300)],
    mist="#a8b8e2",
    ground=Ground(
        rock=ROCK,
        fill=fill,
        second=Material(ICE, partial(materials.ice, rock=ICE)),
        insets=[
            relics.buried(ROCK.mortar, partial(relics.crystals, tones=["#201c48", "#6858a8", "#b8a4e4"])),
            relics.buried(
                ROCK.mortar, partial(relics.sleeper, tones=["#2c3058", "#8890bc", "#c4cce8", "#f0f4ff"], ears=26)
            ),
            relics.buried(ROCK.mortar, partial(relics.fishbones, tones=["#283058", "#8ca4cc", "#c4dcf0"]), 0.2),
            relics.buried(
                ROCK.mortar,
                partial(telescope, length=44, tones=["#302840", "#786058", "#b8a088"], lens="#78a8c0"),
                -0.4,
            ),
        ],
        floor=partial(boards, tones=["#2c2238", "#664a4c", "#a88068", "#f4e4d0"]),
        cover=partial(drift, tones=SNOW),
        tufts=[
            lambda pen: plants.grass(pen, 0, 0, 16, ["#6c6480", "#d8ccb4"], 6, 1.3),
            lambda pen: plants.grass(pen, 0, 0, 10, SNOW[1:], 7),
            lambda pen: plants.flowers(pen, NEEDLES[1:], "#c8e0ff", "#ffffff"),
            lambda pen: plants.pine(pen, 0, 1, 22, NEEDLES, SNOW[1:], 0.36),
            partial(snowy_rock, size=9),
            partial(holly, size=0.3),
        ],
        hanging=[partial(icicles, length=length) for length in (16, 22, 28, 36)],
        timber=["#2c2238", "#664a4c", "#a88068"],
        tread="#f4faff",
    ),
    scenery=[
        lambda pen: plants.pine(pen, 0, 0, 250, NEEDLES, SHADED_SNOW, 0.32),
        rowan,
        partial(holly, size=1),
        partial(snowy_rock, size=36),
        snowy_lamp,
        stargazer,
    ],
    colours=Colours(deep="#585c94", dust="#f0f6ff", accent="#a9e8f0", ambient="#e8f0ff", lamp="#ffc878"),
    weather=Weather(["snow", "dot", "dot"], ["#ffffff", "#dce8ff"], 90, 0.12, (-0.5, 1.1), 0.35, 0.8),
    foreground=Foreground((saplings, partial(masonry.fence, tones=BARK)), fir_bough, "#0c1030"),
    hours=HOURS,
    has_lights=True,
    room=Room(library.room, library.bookcase, "#8c88bc", "#e0dcf0"),
)
