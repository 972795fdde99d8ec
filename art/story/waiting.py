"""The memories in which the mother waits, and the ending, in which he has come."""

import math

from art.paint import gradient, lerp, ramp
from art.sprites.palette import LINEN, OAK, SCARF, STEEL
from art.story import people, props
from art.story.people import Light, posing
from art.story.scene import Hand, Scene, ground, hush, meadow, motes
from art.themes import clock, clockwork, dunes, land, masonry, plants, ruin, summit
from art.themes.masonry import Rock
from art.themes.pen import Pen, across, bezier, down, polar, steps

ARCH = (640, 330)
SUNRISE = (700, 380)
DIAL = (640, 292)
DIAL_RADIUS = 268


def _morning(pen: Pen) -> None:
    land.heavens(pen, ["#58a4c0", "#8cc8d0", "#c8e4d4", "#f8f4cc", "#fdeab4"], 500, (760, 170), "#fffbd8", 560)
    land.sun(pen, 760, 170, 36, "#fffff4", "#fffbd8")
    with pen.plane(0.8), pen.at(-560, 30):
        ruin.cliffs(pen)


def _garden(pen: Pen) -> None:
    with pen.at(860, 470, 0.72):
        ruin.rotunda(pen, 0, 0)
    with pen.at(-60, 0):
        ruin.canopy(pen, land.crest(pen, 500, 12, 4), 24, ruin.FAR_LEAVES, "#c8d4a8")
    pen.haze(250, 560, "#f0f0c8", 0.3, 0.4)


def _mending(pen: Pen) -> None:
    shade = "#142428"
    stone = Rock(["#485848", "#6c7050", "#506058"], "#1c2a2a", "#d8d498", 0.14)
    with pen.plane():
        pen.rect(-50, -30, 1400, 620, stone.mortar)
        for row, y in enumerate(steps(-24, 570, 46)):
            for x in steps(-90 + row % 2 * 44, 1330, 88):
                masonry.block(pen, x, y, 86, 44, stone, skew=2)
        with pen.erasing():
            pen.poly(masonry.arch(ARCH[0], 600, 320, 590), shade)
        pale = Rock(["#8c9068", "#a8a070"], stone.mortar, "#fff6cf", 0.12)
        masonry.voussoirs(pen, ARCH, (306, 366), (math.pi, math.tau), 17, pale)
        for side in (-1, 1):
            for y in steps(330, 570, 48):
                masonry.block(pen, ARCH[0] + side * 336 - 30, y, 60, 47, pale, skew=2)
        for turn in [*steps(3.2, 4.5, 0.06), *steps(5.35, 5.95, 0.07)]:
            for reach in steps(345, 400 + 150 * math.sin(turn * 1.7 - 4.9) ** 2, 36):
                x, y = polar(*ARCH, reach + pen.between(-14, 14), turn + pen.between(-0.04, 0.04))
                if pen.rng.random() < 0.4:
                    plants.vine(pen, x, y, pen.between(60, 220), ruin.LEAVES[:3], 12)
                plants.clump(pen, (x, y, pen.between(14, 30)), ruin.LEAVES, 12, 0.62 - (reach - 345) / 500)
        for x, y, radius in [(250, 530, 60), (130, 510, 84), (1040, 530, 54), (1170, 500, 90)]:
            plants.foliage(pen, (x, y, radius), ruin.LEAVES, 12, 0.45)
        with pen.atop():
            pen.wash(gradient((-40, 0), (1320, 0), [shade] * 5, [1, 0.4, 0.15, 0.36, 1]))
        pen.rim(3, 1, "#f8f0b0", 0.7, 1)
    for x in [*steps(350, 600, 17), *steps(830, 950, 19)]:
        y = ARCH[1] - math.sqrt(330**2 - (x - ARCH[0]) ** 2)
        plants.vine(pen, x, y - 10, pen.between(50, 130), ruin.LEAVES[:4], 10, ruin.WISTERIA)
    ground(pen, lambda x: 556, ["#485840", "#203430", shade], "#98a060")
    with pen.atop():
        pen.poly([(334, 556), (946, 556), (900, 640), (120, 640)], down(556, 630, ["#f8f0b0"] * 2, [0.7, 0]))
    with posing(pen, (490, 560), 1.85, Light("#402c40", 0.34, "#fffbd0", (1, -0.6))) as e:
        props.chair(e, 0, 1)
        props.chair(e, 152, -1)
        people.mother(e, ((50, -101), (42, -96)), 0.17, 0.3, seated=True, holding=lambda: props.cup(e, 51, -100, True))
        props.table(e, 46, 128)
        props.teapot(e, 102, -76)
        e.path("M62 -76L66 -81L70 -76ZM73 -76L79 -79L78 -76Z").flat(LINEN.light)
    land.twinkle(pen, 588, 358, 11, "#fff8c8")
    with pen.plane():
        land.rays(pen, (800, 90), (1.7, 2.5), "#fffbe0", 0.34)
        pen.fade((0, 480), (0, 580))
    for x in [*steps(-20, 340, 46), *steps(950, 1320, 46)]:
        with pen.at(x, pen.between(572, 590)):
            plants.fern(pen, pen.between(50, 86), [shade, *ruin.LEAVES[:3]])
    motes(pen, (660, 300), (130, 100), 46, "#fffbd8")
    hush(pen, shade)


def _two_hours(pen: Pen) -> None:
    """Afternoon in the west and night in the east."""
    land.heavens(pen, ["#2c80a4", "#58acb4", "#b0d4c0", "#fce4ac", "#fcc080"], 500, (430, 340), "#fff4c8", 460)
    with pen.plane():
        land.heavens(pen, ["#141848", "#2c2c70", "#64488c", "#c86c88", "#f8986c"], 500, (700, 520), "#ffb878", 300)
        land.stars(pen, 420, 380)
        pen.fade((1120, 200), (480, 290))
    pen.brush(34, 5, -0.06, 0.016, 0.04)
    land.sun(pen, 430, 340, 54, "#fffff0", "#fff4c4")
    with pen.plane():
        pen.disc(1150, 110, 24, "#fff8e4")
        with pen.erasing():
            pen.disc(1159, 103, 22, "#000000")
    for x, y, width in [(760, 300, 300), (900, 330, 200), (640, 250, 180)]:
        land.streaks(pen, x, y, width, ["#b878a0", "#f8b098", "#ffe0b0"], 0.08)


def _worn_path(pen: Pen) -> None:
    with pen.at(-60, 0):
        with pen.at(850, 472, 0.95, -0.16):
            dunes.sundial(pen, 84, dunes.COLOSSUS, "#78b4b0")
        dunes.erg(pen, 9, (440, 462), 530, ["#fcd8a8", "#ecbca0"], ["#ccacb8", "#dcb0ac"])
    dunes.dune(pen, (1075, 420), 620, 620, ["#e8a878", "#b87870"], ["#f4c488", "#c88870"])
    with pen.atop():
        pen.wash(gradient((620, 0), (1300, 0), ["#a85c84", "#382c68"], [0, 0.8]))
    for lane in (0, 9):
        for i, t in enumerate(steps(0.02, 1, 0.024)):
            x, y = lerp(1072, 780, t) + 36 * math.sin(t * 6.5) + lane * t * 5, lerp(426, 590, t)
            pen.dab(x + i % 2 * 8 * t, y, 1.4 + t * 4, 0.6 + t * 1.3, "#68405c", 0.6)
    for x, foot in [(1170, 436), (1235, 446), (1290, 462)]:
        for _ in range(420):
            t = pen.rng.random() ** 1.5
            place = (x + 14 * math.sin(t * 5 + x) * t + pen.rng.gauss(0, 1 + t * 9), foot - t * 330)
            pen.disc(*place, pen.between(0.4, 1.1), "#ffe0a8", 0.8 * (1 - t))
    with posing(pen, (1076, 424), 0.46, Light("#302050", 0.4, "#ffd8a0", (-0.6, 0)), -1) as e:
        people.son(e, 0, ((16, -80), (-12, -78)), 0, 14, 22)


def _laying_the_table(pen: Pen) -> None:
    def top(x: float) -> float:
        return 548 + max(0, x - 600) ** 2 / 9000 + 4 * math.sin(x / 90)

    dusk = "#301c38"
    with pen.plane():
        with pen.at(140, 560, 2.05):
            dunes.palms(pen)
        with pen.at(30, 566, 1.6):
            dunes.agave(pen, 46)
        pen.haze(0, 560, dusk, 0.35, 0.55)
        pen.rim(2, 0, "#ffe8a8", 0.8)
    ground(pen, top, ["#d89058", "#70404c", dusk], "#fff0c0")
    with posing(pen, (370, 556), 1.55, Light("#50284c", 0.38, "#fff4c8", (1, -0.3))) as e:
        props.chair(e, 146, -1)
        props.table(e, 36, 126)
        e.path("M34 -78L128 -78Q129 -60 124 -46Q110 -50 98 -45Q80 -50 64 -44Q46 -48 26 -42Q35 -60 34 -78Z")
        e.form(LINEN, 4, angle=1.5, lift=0.1, rim=0, edge=0.3)
        e.path("M30 -49Q46 -54 64 -50Q80 -56 98 -51Q110 -56 125 -52").line(dunes.TURQUOISE, 1.6)
        props.teapot(e, 84, -78)
        props.cup(e, 114, -78)
        people.mother(e, ((40, -112), (52, -100)), 0.24, -0.2, 18, holding=lambda: props.cup(e, 58, -89, True))
    with pen.at(680, top(680) + 6, 1.5):
        pen.glow(0, -72, 60, "#ffd890", 0.6)
        dunes.pierced_lamp(pen)
    hush(pen, dusk)


def _dawn(pen: Pen) -> None:
    land.heavens(pen, ["#282c74", "#5854a4", "#b07cb8", "#fcacac", "#ffe0a0"], 480, SUNRISE, "#fff0b4", 660)
    land.stars(pen, 200, 190)
    land.rays(pen, SUNRISE, (-3.1, -0.1), "#ffe0b8", 0.3)
    land.sun(pen, *SUNRISE, 64, "#fffff0", "#fff0b4")
    for x, y, width in [(420, 320, 320), (960, 300, 260)]:
        land.streaks(pen, x, y, width, ["#d890b4", "#ffc0ac", "#fff0c8"], 0.22)
    with pen.at(-60, 20):
        summit.horizon(pen)


def _clock_above_the_clouds(pen: Pen) -> None:
    with pen.plane(), pen.at(1060, 215):
        masonry.wall(pen, [(-120, 380), (-92, 110), (92, 110), (120, 380)], summit.CRAG, 11)
        for x in (-138, 138):
            masonry.tower(pen, x, 380, 20, 200, summit.CRAG)
            masonry.spire(pen, x, 180, 26, 60, summit.FAR_GOLD[:2])
        for x in (-48, 0, 48):
            masonry.window(pen, x, 262, 11, "#ffe8b0")
        summit.broken_clock(pen, 160, summit.GOLD, across(-160, 120, ["#fff0d4", "#d8b0c8"]), "#30204c")
        pen.brush(7, 2.4, -0.6, 0.016, 0.04)
        pen.haze(-100, 360, "#c8a0cc", 0.15, 0.45)
    with pen.at(-60, 0):
        land.cloud_sea(pen, 540, 34, ["#a88cc4", "#d4a0c0", "#fcc4bc", "#ffe8d4"])


def _long_scarf(pen: Pen, x: float, y: float) -> None:
    """From her lap out on the wind, and down the way that he will come."""
    spine = [
        (
            x - 760 * t,
            y + 58 * math.sin(t * 9.5) * min(1, t * 4) * (1 - t * 0.35) + 50 * t * t,
            10 * math.cos(t * 11) + 1,
        )
        for t in steps(0, 1, 0.002)
    ]
    for i, (px, py, half) in enumerate(spine):
        tone = ramp(SCARF[:3] if half < 0 else SCARF[1:], 0.3 + abs(half) / 26 + (i % 3 == 0) * 0.1)
        reach = 2.5 + abs(half)
        pen.line([(px - half * 0.3, py - reach), (px + half * 0.3, py + reach)], tone, 2.6)


def _knitting(pen: Pen) -> None:
    def top(x: float) -> float:
        return 546 + max(0, 640 - x) ** 2 / 7000 + max(0, x - 900) ** 2 / 9000

    shade = "#281c40"
    with pen.plane():
        for start, bend, end in [
            ((-50, 150), (110, 150), (330, 40)),
            ((-50, 40), (200, -20), (470, 10)),
            ((40, 140), (120, 190), (200, 176)),
        ]:
            pen.limb(start, bend, end, (17, 2), summit.BARK[1])
            for t in steps(0.1, 1.05, 0.05):
                x, y = bezier(start, bend, end, t)
                lobe = (x + pen.between(-14, 14), y + pen.between(-34, 14), pen.between(26, 44) * (1.2 - t * 0.7))
                plants.foliage(pen, lobe, summit.BLOSSOM, 10, 0.6)
        pen.haze(0, 560, shade, 0.2, 0.5)
        pen.rim(-2, 1, "#ffe0c0", 0.7)
    for x, scale in [(400, 0.95), (130, 0.8)]:
        with pen.at(x, top(x) + 8, scale):
            pen.glow(0, -78, 44, "#fff0b4", 0.8)
            summit.orb_lamp(pen)
    ground(pen, top, ["#8c5c58", "#402c4c", shade], "#ffe0a0")
    with pen.plane():
        _long_scarf(pen, 712, 398)
        pen.rim(0, -1.5, "#ffd8a8", 0.8)
    with posing(pen, (790, 554), 1.7, Light("#402458", 0.4, "#fff0c0", (-1, -0.3)), -1) as e:
        e.path("M-112 0L-110 -92M22 0L20 -92").form(OAK, width=5, rim=0)
        for y in (-88, -72):
            e.box(-118, y - 4, 26, y + 4).form(OAK, 2, lift=0.1, rim=0)
        e.box(-120, -45, 30, -38).form(OAK, 2, lift=0.2, rim=0)
        people.cat(e, -84, -45)

        def needles() -> None:
            e.path("M30 -88L56 -112M54 -88L34 -114").line(STEEL.deep, 2)
            e.path("M38 -101L50 -101Q52 -92 50 -84L40 -84Z").form(SCARF, 3, rim=0)

        people.mother(e, ((48, -97), (36, -95)), 0.04, 0.02, 0, seated=True, holding=needles)
        e.path("M42 -86C66 -60 60 -10 84 -8").line(SCARF.base, 1.6)
        e.oval(90, -8, 8).form(SCARF, grain=2.4, angle=0.7, rim=0)
    meadow(pen, top, [shade, "#4a3448", "#8c5c48", "#d09c50", "#ffe8a0"], 17)
    for _ in range(60):
        place = (30 + 1000 * pen.rng.random() ** 1.5, pen.between(40, 480))
        pen.leaf(*place, pen.between(5, 10), pen.between(0, 6), pen.rng.choice(summit.BLOSSOM[2:]), 0.5)
    hush(pen, shade)


def _great_dial(pen: Pen) -> None:
    clock.chamber(pen, DIAL, DIAL_RADIUS, 1.15)
    pen.brush(16, 4, lambda x, y: math.atan2(y - DIAL[1], x - DIAL[0]) + math.pi / 2, 0.014, 0.03)
    with pen.at(*DIAL):
        clockwork.glass_dial(pen, DIAL_RADIUS, ["#f4a088", "#ffd498", "#fff0c0", "#fffff0"], "#8c5444")
        clockwork.hand(pen, 0, 0, DIAL_RADIUS * 0.6, clockwork.HOUR_HAND, "#50304c", 1.4)
    land.rays(pen, DIAL, (0, math.tau), "#ffe8b0", 0.26)


def _minute_hand(pen: Pen) -> None:
    clockwork.hand(pen, *DIAL, DIAL_RADIUS * 0.94, clockwork.MINUTE_HAND, "#3c2444")
    pen.rim(0.6, -1.2, "#ffd890", 0.8)
    masonry.rivet(pen, *DIAL, clock.BRASS, 7)


def _together(pen: Pen) -> None:
    dark = "#141828"
    brass = [dark, "#3c3034", "#84602c", "#f0c068"]
    for wheels, veil in [
        ([(230.0, 470, 110), (1075, 480, 96), (1190, 140, 90)], 0.1),
        ([(50.0, 300, 170), (120, 66, 86), (1270, 370, 170)], 0.4),
    ]:
        with pen.plane():
            for x, y, radius in wheels:
                clockwork.wheel(pen, x, y, radius, brass, 20, 6)
            pen.brush(8, 2.4, -0.6, 0.018, 0.04)
            pen.haze(0, 600, dark, veil, veil + 0.15)
    for x, drop in [(286.0, 150), (1030, 90)]:
        clockwork.rope(pen, (x, -24), (x, drop), 4, [dark, "#8c6c44"])
        clockwork.weight(pen, x, drop, 15, brass)
    ground(pen, lambda x: 562, ["#74482c", "#2c2028", dark], "#ffe0a0")
    with pen.atop():
        pen.glow(640, 540, 300, "#ffd080", 0.5)
        for x in steps(-700, 2000, 90):
            pen.line([(lerp(640, x, 0.55), 564), (x, 740)], dark, 1.4, 0.4)
        for x, half in [(552, 44), (632, 20)]:
            pen.poly(
                [(x - half, 564), (x + half, 564), (x * 2 - 640 + half * 2, 740), (x * 2 - 640 - half * 2, 740)],
                dark,
                0.45,
            )
    with posing(pen, (552, 566), 1.3, Light("#40203c", 0.42, "#fff4d0", (0.8, -0.6))) as e:
        people.son(e, 60, ((80, -84), (66, -76)), -0.4, 6, 0)
        people.mother(e, ((22, -106), (52, -131)), 0.05, -0.28, 8)
        people.cat(e, 118, 0)
    motes(pen, (640, 330), (250, 130), 90, "#ffe8b0")
    hush(pen, dark)


SCENES = (
    Scene("ruin", (_morning, _garden, _mending)),
    Scene("dunes", (_two_hours, _worn_path, _laying_the_table)),
    Scene("summit", (_dawn, _clock_above_the_clouds, _knitting)),
    Scene("ending", (_great_dial, _minute_hand, _together), Hand(DIAL, math.tau / 60)),
)
