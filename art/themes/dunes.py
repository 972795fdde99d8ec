"""A desert afternoon among half-buried sundials."""

import math
from functools import partial

from art.paint import Paint, Point, gradient, lerp, mix, ramp
from art.themes import land, masonry, materials, plants, relics, skies
from art.themes.land import SPAN
from art.themes.masonry import Rock
from art.themes.pen import Pen, Tones, across, bezier, down, polar, steps
from art.themes.rooms import tomb
from art.themes.skies import Hour, Sky
from art.themes.terrain import REPEAT, Ground, Material, drift
from art.themes.theme import Colours, Foreground, Layer, Room, Theme, Weather

ROCK = Rock(["#6c343c", "#a8543a", "#844444", "#cc8448"], "#381c2c", "#ffd8a0", 0.2)
PALE_ROCK = Rock(["#c08860", "#d4a070"], "#74443c", "#fff0c4", 0.14)
SAND = ["#94502c", "#e4a454", "#fcd888", "#fff6cc"]
PALM = ["#24403c", "#3c6c4c", "#84a050", "#d8d878"]
AGAVE = ["#30545c", "#5c9088", "#b8d8ac"]
BRONZE = ["#54343c", "#a86c3c", "#fcd888"]
COLOSSUS = ["#9c7088", "#cc9488", "#ffe0b0"]
TURQUOISE = "#48b0ac"


def sky(pen: Pen) -> None:
    land.heavens(pen, ["#20709c", "#44a0b4", "#98ccc4", "#f4e4b4", "#fcc890"], 460, (1010, 175), "#fff8d4", 420)
    land.sun(pen, 1010, 175, 44, "#fffff0", "#fff4c4")
    for x, y, width in [(260, 120, 460), (480, 160, 300), (760, 330, 340)]:
        land.streaks(pen, x, y, width, ["#d4ece0", "#fff8e0"], 0.07)


def dune(pen: Pen, apex: Point, half: float, base: float, lit: Tones, shade: Tones) -> None:
    """Two faces that meet along a snaking crest."""
    (x, y), ts = apex, steps(0, 1.01, 0.025)
    tall, sway = base - y, pen.between(0.14, 0.24)
    left = [(x - half * t, y + tall * (t * 0.45 + math.sin(t * math.pi / 2) * 0.55)) for t in ts]
    right = [(x + half * 1.6 * t, y + tall * (t * 0.12 + (1 - math.cos(t * math.pi)) * 0.44)) for t in ts]
    ridge = [(x + half * sway * (math.sin(t * 7.5) * (0.3 + t * 0.6) + t * 1.3), y + tall * t) for t in ts]
    pen.poly(left + right[::-1], down(y, base, lit))
    with pen.inside(left + right[::-1]):
        for _ in range(int(half / 3)):
            px, py = x + pen.between(0, half * 1.3), lerp(y, base, pen.rng.random())
            pen.curve([(px + i * 11, py + (-1) ** i * 1.2 - i * 1.6) for i in range(5)], shade[0], 1, 0.22)
        pen.poly(left + ridge[::-1], down(y, base, shade))
    for edge in (ridge[:26], right[:24]):
        pen.line(edge, mix(lit[0], "#fff0c8", 0.5), 1.1, 0.6)


def erg(pen: Pen, count: int, tops: Point, base: float, lit: Tones, shade: Tones) -> None:
    apexes = [((i + pen.between(0, 0.6)) * SPAN / count, pen.between(*tops)) for i in range(count)]
    with pen.plane():
        pen.rect(-9, base - 22, SPAN + 18, 300, lit[-1])
        for apex in sorted(apexes, key=lambda apex: apex[1]):
            dune(pen, apex, SPAN / count * pen.between(0.7, 0.9), base, lit, shade)
        pen.haze(base - 45, base - 4, lit[-1])
        pen.brush(18, 2.6, 0.12, 0.022, 0.04)


def mesas(pen: Pen) -> None:
    with pen.plane():
        for x, top, half in [(90, 322, 84), (215, 350, 20), (1180, 338, 62), (1270, 310, 17), (1480, 355, 96)]:
            land.butte(pen, x, top, 480, half, ["#a0a0c0", "#d0acb4", "#ffd8b4"], 0.55)
        for x, tall in [(900, 112), (1010, 72)]:
            pen.poly([(x - tall * 1.2, 470), (x, 460 - tall), (x + tall * 1.2, 470)], "#fcd8ac")
            pen.poly([(x - tall * 1.2, 470), (x, 460 - tall), (x - tall * 0.1, 470)], "#bca8c0")
        pen.haze(340, 475, "#fcd0a0", 0.1, 0.9)
        pen.brush(6, 2, 0, 0.012, 0.015)
    erg(pen, 12, (438, 462), 510, ["#fcd8a8", "#ecbca0"], ["#ccacb8", "#dcb0ac"])


def sundial(pen: Pen, radius: float, tones: Tones, inlay: Paint) -> None:
    """A ring of hours about the origin, pierced by its gnomon."""
    face = gradient((-radius, radius * 0.6), (radius * 0.7, -radius), tones)
    pen.hoop(-radius * 0.07, radius * 0.03, radius * 0.86, radius * 0.86, tones[0], radius * 0.28)
    pen.hoop(0, 0, radius * 0.86, radius * 0.86, face, radius * 0.28)
    for out in (0.75, 0.97):
        pen.hoop(0, 0, radius * out, radius * out, inlay, radius * 0.016)
    masonry.numerals(pen, 0, 0, radius * 0.86, radius * 0.13, tones[0])
    for turn in steps(0.26, math.tau, math.tau / 12):
        crack = [polar(0, 0, radius * out, turn + pen.between(-0.02, 0.02)) for out in steps(0.73, 1, 0.065)]
        pen.line(crack, tones[0], radius * 0.008, 0.6)
    tip = (radius * 0.62, -radius * 1.32)
    pen.poly([(-radius * 0.62, radius), tip, (-radius * 0.05, radius)], tones[0])
    pen.poly([(-radius * 0.3, radius), tip, (-radius * 0.02, radius)], down(tip[1], radius, tones[:0:-1]))
    for i in range(12):
        pen.leaf(radius * 0.12, -radius * 0.1, radius * 0.24, i * math.tau / 12, ramp(tones, 0.85), 0.16)
    pen.disc(radius * 0.12, -radius * 0.1, radius * 0.11, tones[-1])
    pen.disc(radius * 0.12, -radius * 0.1, radius * 0.07, inlay)


def colossi(pen: Pen) -> None:
    with pen.plane():
        for x, y, radius, lean in [(510, 405, 178, -0.16), (1340, 478, 84, -0.9)]:
            with pen.at(x, y, 1, lean):
                sundial(pen, radius, COLOSSUS, "#78b4b0")
        with pen.erasing():
            pen.poly([(325, 330), (356, 342), (350, 352), (372, 366), (346, 372), (318, 392)], "#000000")
        for x, lean, scale in [(800, 0.2, 0.7), (1110, -0.12, 0.5), (150, -0.25, 0.55)]:
            with pen.at(x, 540, scale, lean):
                obelisk(pen, COLOSSUS)
        pen.brush(8, 2.6, -0.6, 0.022)
        pen.haze(380, 540, "#e0b0a8", 0.04, 0.35)
    erg(pen, 6, (466, 500), 585, ["#f4bc80", "#cc9078"], ["#b08ca0", "#bc888c"])


def sands(pen: Pen) -> None:
    erg(pen, 7, (556, 606), 700, ["#e4a46c", "#a87068"], ["#987088", "#90687c"])
    erg(pen, 9, (640, 676), 790, ["#c48464", "#885864"], ["#7c5878", "#705070"])


def strata(pen: Pen) -> None:
    def bed(y: float, phase: float) -> list[Point]:
        turns = [(x, x / REPEAT * math.tau) for x in steps(0, REPEAT + 1, 8)]
        return [
            (x, y + 5 * math.sin(turn + y / REPEAT * math.tau) + 2.5 * math.sin(turn * 3 + phase)) for x, turn in turns
        ]

    beds = [bed(y, pen.between(0, 7)) for y, _ in masonry.divide(pen, REPEAT, 15, 0.3)]
    pen.rect(0, 0, REPEAT, REPEAT, ROCK.mortar)
    for upper, lower in zip(beds, [*beds[1:], [(x, y + REPEAT) for x, y in beds[0]]], strict=True):
        tone, last = ramp(ROCK.tones, pen.rng.random()), len(upper) - 1
        slab = Rock([tone, mix(tone, ROCK.light, 0.1)], mix(ROCK.mortar, tone, 0.25), ROCK.light, 0.3)
        start = pen.rng.randrange(last)
        for offset, count in masonry.divide(pen, last, pen.rng.choice([3, 4, 5]), 0.3):
            span = [divmod(i, last) for i in range(start + round(offset), start + round(offset + count) + 1)]
            edges = [[(edge[i][0] + lap * REPEAT, edge[i][1]) for lap, i in span] for edge in (upper, lower)]
            masonry.stone(pen, edges[0] + edges[1][::-1], slab)
    for x, y in [(60, 120), (210, 230)]:
        for turn in steps(3, 15, 0.45):
            size = 0.45 * math.exp(turn * 0.19)
            pen.disc(*polar(x, y, size, turn), size * 0.56 + 0.8, ROCK.mortar)
            pen.disc(*polar(x, y, size, turn), size * 0.56, "#d09c6c")


def obelisk(pen: Pen, tones: Tones) -> None:
    pen.poly([(-19, 6), (-13, -186), (0, -212), (13, -186), (19, 6)], tones[0])
    pen.poly([(-8, 6), (-5, -184), (0, -212), (13, -186), (19, 6)], down(-212, 0, tones[:0:-1]))
    for i, y in enumerate(steps(-168, -10, 19)):
        if i % 3 == 0:
            pen.hoop(4.5, y, 4, 4, tones[0], 1.3)
        elif i % 3 == 1:
            pen.line([(1, y - 5), (8, y - 5), (1, y + 5), (8, y + 5), (1, y - 5)], tones[0], 1.2)
        else:
            pen.line([(0, y), (2.5, y - 3), (5, y + 2), (7.5, y - 3), (10, y)], tones[0], 1.2)


def palms(pen: Pen) -> None:
    for control, crown, size in [((-18, -80), (-56, -138), 62), ((-4, -130), (34, -214), 88)]:
        for t in steps(0, 1, 0.028):
            x, y = bezier((crown[0] / 9, 4), control, crown, t)
            half = size * lerp(0.12, 0.07, t)
            pen.dab(x, y, half, 5, across(x - half, x + half, ["#4a2c30", "#8c5c40", "#e4b070"]), 1, crown[0] * t / 140)
        for lean in (-2.0, 2.0, -1.55, 1.55, -1.15, 1.1, -0.7, 0.65, -0.25, 0.2):
            plants.frond(
                pen,
                crown,
                plants.UP + lean,
                size * pen.between(0.85, 1.05) * (0.7 + abs(lean) * 0.2 if abs(lean) < 1.6 else 0.75),
                PALM,
                size * 0.24,
            )
        for _ in range(7):
            plants.fruit(pen, crown[0] + pen.between(-7, 7), crown[1] + pen.between(3, 13), 3, "#e07c34")


def agave(pen: Pen, size: float) -> None:
    for lean in (-1.3, 1.3, -0.95, 0.95, -0.6, 0.6, -0.25, 0.25, 0):
        length = size * (1 - abs(lean) * 0.15) * pen.between(0.85, 1)
        pen.leaf(0, 2, length, plants.UP + lean, AGAVE[0], 0.2)
        pen.leaf(0.5, 2, length * 0.96, plants.UP + lean + 0.02, ramp(AGAVE, 0.65 + lean * 0.25), 0.15)


def cactus(pen: Pen) -> None:
    for x, y, lean in [(0, -4, 0), (-4.5, -12, -0.5), (4.5, -11, 0.6)]:
        pen.dab(x, y, 3.8, 5.4, across(x - 4, x + 4, PALM[1:]), 1, lean)
    pen.disc(7, -16, 2, "#f0607c")


def pierced_lamp(pen: Pen) -> None:
    for x in (-14, 2, 14):
        pen.limb((0, -58), (x * 0.1, -20), (x, 4), (3.4, 2.4), across(-8, 24, BRONZE))
    body = [(0, -100), (0, -100), (6, -87), (13, -74), (7, -58), (-7, -58), (-13, -74), (-6, -87)]
    pen.blob(body, across(-10, 22, BRONZE))
    for x in (-7, 0, 7):
        masonry.window(pen, x, -66 + (x == 0), 2.9 - abs(x) / 8, "#fff0b0")
    pen.disc(0, -85, 1.8, TURQUOISE)


def hourglass(pen: Pen) -> None:
    with pen.at(0, -58, 1, 0.22):
        for side in (-1, 1):
            bulb = [(-3, 0), (-26, side * 30), (-24, side * 60), (24, side * 60), (26, side * 30), (3, 0)]
            pen.blob(bulb, "#c4ece4", 0.6)
            pen.curve([(13, side * 20), (21, side * 34), (20, side * 50)], "#ffffff", 2, 0.8)
        pen.blob([(0, 0), (0, 0), (-21, -24), (-21, -24), (23, -32), (23, -32)], SAND[1])
        pen.line([(0, 0), (7, 36)], SAND[1], 1.4)
        pen.poly([(-26, 58), (7, 32), (26, 44), (24, 60)], SAND[1])
        for side in (-1, 1):
            pen.rect(side * 34 - 3, -62, 6, 124, across(side * 34 - 4, side * 34 + 4, BRONZE))
            pen.dab(side * 34, 0, 5, 6, TURQUOISE)
            pen.rect(-42, side * 64 - 5, 84, 10, across(-42, 50, BRONZE), 1, 4)
        masonry.spire(pen, 0, -68, 34, 26, BRONZE[:2])
    pen.blob([(-72, 5), (-72, 5), (-26, -14), (20, -8), (62, 5), (62, 5)], across(-60, 50, SAND[:3]))


def potsherds(pen: Pen) -> None:
    for x, lean, tall in [(-44, -0.3, 96), (30, 0.25, 70), (74, 1.1, 50)]:
        with pen.at(x, 12, 1, lean):
            relics.jar(pen, 0, tall, BRONZE)


def fronds(pen: Pen) -> None:
    for angle, length in [(-0.25, 290), (0.0, 240), (0.3, 180), (0.8, 120)]:
        plants.frond(pen, (-20, -30), angle, length, PALM[:3], 44)


CARVED = Rock(["#946050", "#b07c58", "#a46c5c"], "#44242c", "#ffe0ac", 0.07)
GLAZED = Rock(["#2c6470", "#3c8484"], "#2c2434", "#a8e0d0", 0.1)
DAWN = Sky(
    ["#5868ac", "#9c90c8", "#e8b0c4", "#ffd0b8", "#fff0c8"],
    (260, 372),
    "#fff0c8",
    stars=20,
    streaks=["#c0a0cc", "#fcc4c0", "#fff0d8"],
)
SANDSTORM = Sky(
    ["#845848", "#b87c50", "#e0a460", "#f4c880", "#fcdca0"],
    (900, 220),
    "#fff0c8",
    radius=40,
    streaks=["#b07848", "#e0a868", "#fcd898"],
    extras=[partial(skies.overcast, tones=["#784c48", "#b07850", "#f4c884"])],
)
SUNDOWN = Sky(
    ["#38285c", "#84386c", "#dc5858", "#fc9448", "#ffc868"],
    (980, 384),
    "#ffc060",
    radius=66,
    stars=40,
    streaks=["#742c60", "#dc5850", "#ffb060"],
)
STARLIGHT = Sky(
    ["#0c1434", "#182858", "#28447c", "#446498", "#7c88b0"],
    (1060, 130),
    "#fff4dc",
    "crescent",
    30,
    560,
    extras=[skies.milky_way],
)
HOURS = [
    Hour(DAWN, "#f0dcf8", "#ecc4d0", 0.28, "#fce8f0"),
    Hour(None, "#ffffff", "#ecbca0", 0.14),
    Hour(SANDSTORM, "#f8dcb4", "#e4b070", 0.36, "#ffecd0"),
    Hour(SUNDOWN, "#e09898", "#d86860", 0.24, "#f8d4cc"),
    Hour(STARLIGHT, "#7c90e0", "#4c68a8", 0.34, "#b4bcf0"),
]

THEME = Theme(
    name="dunes",
    sky=sky,
    layers=(Layer(mesas, 530, "#ecbca0"), Layer(colossi, 600, "#cc9078"), Layer(sands, 770, "#885864")),
    cloud_tones=["#b4c0d4", "#ecd8cc", "#fff4dc", "#ffffff"],
    clouds=[(1, 170, 245), (2, 790, 120), (2, 1230, 280), (1, 1560, 170)],
    mist="#fce0b0",
    ground=Ground(
        rock=ROCK,
        fill=strata,
        second=Material(CARVED, partial(materials.frieze, rock=CARVED, glaze=GLAZED)),
        insets=[
            relics.niche(CARVED, partial(relics.jars, tones=["#24384c", "#3c7c80", "#8cc4b4"])),
            relics.buried(ROCK.mortar, partial(relics.fishbones, tones=["#48282c", "#c09c7c", "#e8d0a8"]), 0.15),
            relics.buried(ROCK.mortar, partial(relics.face, tones=["#54303c", "#a87454", "#e0b484"]), 1.1),
            relics.buried(ROCK.mortar, partial(relics.ammonite, tones=["#48282c", "#a87c5c", "#e0c094"])),
        ],
        cover=partial(drift, tones=SAND, depth=7),
        tufts=[
            lambda pen: plants.grass(pen, 0, 0, 17, ["#7c5034", "#d8ac60"], 9, 1.3),
            lambda pen: plants.grass(pen, 0, 0, 10, ["#7c5034", "#b89850"], 7, 1.3),
            cactus,
            partial(agave, size=14),
            lambda pen: masonry.boulders(pen, ROCK, 8),
            lambda pen: plants.flowers(pen, PALM[1:], "#f0607c"),
        ],
        hanging=[partial(plants.roots, length=length, tones=["#54302c", "#d4a070"]) for length in (16, 24, 34, 46)],
        timber=["#42242c", "#84503c", "#bc8450"],
        tread="#fff0bc",
    ),
    scenery=[
        palms,
        partial(obelisk, tones=["#84504c", "#c08860", "#f8d8a0"]),
        partial(agave, size=46),
        lambda pen: masonry.boulders(pen, PALE_ROCK, 36),
        pierced_lamp,
        hourglass,
    ],
    colours=Colours(deep="#6c4c7c", dust="#fcdc9c", accent="#6cd4cc", ambient="#fff8ec", lamp="#ffd080"),
    weather=Weather(["dot"], ["#fff0c4", "#f4c884"], 60, 0.08, (-3.2, 0.25), 0.3),
    flame=(0, -72),
    foreground=Foreground((partial(agave, size=104), potsherds), fronds, "#28142c"),
    hours=HOURS,
    room=Room(tomb.room, tomb.amphorae, "#d0a07c", "#e8d4d8"),
)
