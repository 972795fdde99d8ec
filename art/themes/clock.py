"""Inside the great clock: brass wheels and oak frames, in the lamplight that comes through the dial."""

import math
from functools import partial

from art.paint import Paint, ramp, saved
from art.themes import clockwork, lake, land, masonry
from art.themes.clockwork import beam, rope, weight, wheel
from art.themes.land import SPAN
from art.themes.masonry import Rock
from art.themes.pen import TILE, Painter, Pen, Tones, across, down, polar, steps
from art.themes.skies import Hour
from art.themes.terrain import REPEAT, Ground, Material
from art.themes.theme import Colours, Foreground, Layer, Theme, Weather

WOOD = Rock(["#58342e", "#7c4c34", "#64403c", "#8c5c38"], "#1e141e", "#f4c488", 0.06)
PLATES = Rock(["#44302c", "#604430", "#4c3438", "#6c5034"], "#1a121a", "#e0bc78", 0.05)
OAK = ["#22161e", "#5c382c", "#a06c40", "#e8b878"]
BRASS = ["#3c2626", "#8c5c2c", "#d8a044", "#fff0b4"]
DULL_BRASS = ["#2e2228", "#6c4c30", "#a87c40", "#e0bc78"]
STEEL = ["#181c2c", "#34445c", "#68849c", "#c8e0e4"]
HEMP = ["#54382c", "#c8a068"]
GLASS = ["#b0804c", "#d4a058", "#e8bc74", "#f8dca0"]
"""No brighter than this, so that a shard shows against the dial."""
SHADOW = ["#101c30", "#1a3446", "#2c5058", "#5c7468"]
DIAL = (820, 262)


def chamber(pen: Pen, dial: tuple[float, float], radius: float, light: float) -> None:
    """The tower's wall, with the ring of stones that holds the dial."""
    pen.wash(down(0, 620, SHADOW))
    for row, y in enumerate(steps(-10, 730, 26)):
        for x in steps(-60 + row % 2 * 30, 1340, 60):
            tone = ramp(SHADOW, (y + pen.between(-110, 130)) / 620)
            pen.rect(x + pen.between(0, 3), y, 56, 23.5, pen.stray(tone, 0.02), 0.6, 3)
    stones = Rock(["#3c4c50", "#585c54"], "#1c2c38", "#e0b878", 0.1)
    masonry.voussoirs(pen, dial, (radius, radius * 1.15), (0, math.tau), 40, stones)
    pen.glow(*dial, radius * 3.3, "#d89450", 0.62 * light)
    pen.glow(*dial, radius * 1.7, "#ffc878", 0.5 * light)


def sky(pen: Pen) -> None:
    chamber(pen, DIAL, 205, 0.7)
    for x in (130, 330):
        night = masonry.arch(x, 300, 34, 190)
        pen.line([*night, night[0]], "#3c5860", 12)
        pen.poly(night, down(110, 300, ["#1c2c54", "#3c5c84"]))
        for _ in range(9):
            land.twinkle(pen, x + pen.between(-26, 26), pen.between(135, 280), pen.between(1.5, 4), "#e8f0ff", 0.8)
        pen.line([(x, 110), (x, 300)], "#1a2c3c", 3)
        pen.line([(x - 34, 190), (x + 34, 190)], "#1a2c3c", 3)
    pen.brush(16, 3.4, lambda x, y: math.atan2(y - DIAL[1], x - DIAL[0]) + math.pi / 2, 0.016, 0.035)
    # Seen from behind, the dial reads backwards.
    with saved(pen.ctx, DIAL, 0, (-1, 1)):
        clockwork.glass_dial(pen, 205, GLASS, "#8c6050")
        clockwork.hand(pen, 0, 0, 125, clockwork.HOUR_HAND, "#a07458", 1.5)
        clockwork.hand(pen, 0, 0, 186, clockwork.MINUTE_HAND, "#a07458")
    land.rays(pen, DIAL, (0.5, 3.2), "#ffe0a0", 0.26)
    pen.brush(7, 2, -0.6, 0.012, 0.012)
    for start, end, width in [((-40, 120), (330, -20), 30), ((1320, 150), (1010, -20), 30), ((-9, 14), (1290, 14), 40)]:
        beam(pen, start, end, width, ["#101a2a", "#263440", "#6c6450"])


def train(pen: Pen, start: tuple[float, float], wheels: list[tuple[float, float]], tones: Tones, pitch: float) -> None:
    """Wheels in mesh. Each is its radius, and its bearing from the one before."""
    (x, y), last = start, 0.0
    for radius, bearing in wheels:
        x, y = polar(x, y, last + radius - pitch * 0.5 if last else 0, bearing)
        wheel(pen, x, y, radius, tones, pitch, 6 if radius > pitch * 7 else 4)
        last = radius


def far_works(pen: Pen) -> None:
    tones = ["#2c4c58", "#385860", "#48645e", "#6c7864"]
    train(pen, (90, 470), [(190, 0), (70, 0.3), (120, 0.3), (52, 0.1), (96, 0.1)], tones, 17)
    train(pen, (1130, 540), [(84, 0), (170, -0.35)], tones, 17)
    pen.haze(300, 545, "#546c64", 0.2, 0.95)


def movement(pen: Pen) -> None:
    """The frame that carries the escapement, standing on the origin."""
    brass, oak = ["#3c5058", "#7c7454", "#c49c58", "#f8dc94"], ["#2c4450", "#4c5c58", "#b09c6c"]
    wheel(pen, 70, -110, 132, brass, 14, 6)
    wheel(pen, -118, -84, 66, brass, 14)
    for side in (-1, 1):
        beam(pen, (side * 128, 10), (side * 26, -410), 17, oak)
    for y, half in [(-404, 52), (-268, 86), (-116, 128)]:
        beam(pen, (-half, y), (half, y), 15, oak, brass)
    masonry.spire(pen, 0, -411, 46, 40, oak[:2])
    wheel(pen, -48, -204, 58, brass, 14)
    wheel(pen, 0, -300, 54, brass, 13, 4, ratchet=True)
    for side in (-1, 1):
        pen.limb((0, -378), (side * 52, -372), (side * 60, -330), (13, 7), brass[1])
        pen.leaf(side * 61, -334, 22, math.pi / 2 + side * 0.9, brass[2], 0.25)
    with pen.at(0, -378, 1, 0.14):
        for x in (-4.5, 0, 4.5):
            pen.line([(x, 0), (x, 250)], brass[2 if x else 0], 2.6)
        pen.disc(0, 272, 34, brass[0])
        pen.disc(1, 271, 31, across(-34, 30, brass[1:]))
        pen.hoop(1, 271, 22, 22, brass[1], 1.4)
    masonry.rivet(pen, 0, -378, brass, 8)


def works(pen: Pen) -> None:
    brass, oak = ["#3c5458", "#6c7058", "#a89058", "#d8bc7c"], ["#344c54", "#4c6060", "#9c946c"]
    with pen.at(400, 580):
        movement(pen)
    train(pen, (700, 560), [(62, 0), (34, -0.4), (88, 0.6)], brass, 14)
    train(pen, (1490, 540), [(96, 0), (40, -0.7), (58, 0.7)], brass, 14)
    for x in (1130, 1310):
        beam(pen, (x, 600), (x, 340), 15, oak)
        beam(pen, (x, 400), (x + math.copysign(50, 1220 - x), 350), 9, oak)
    beam(pen, (1108, 346), (1332, 346), 16, oak, brass)
    for x, scale in [(1184, 1.25), (1256, 0.95)]:
        with pen.at(x, 360, scale):
            lake.bell(pen, brass)
    for x, drop in [(1095, 440), (1345, 400)]:
        rope(pen, (x, 346), (x, drop), 2.6, oak[1:])
        weight(pen, x, drop, 11, brass)
        wheel(pen, x + math.copysign(14, 1220 - x), 346, 17, brass, 6, 4)
    pen.brush(7, 2.2, -0.6, 0.016, 0.035)
    pen.haze(200, 600, "#4c645c", 0.22, 0.7)


def gallery(pen: Pen) -> None:
    oak, brass = ["#243c4c", "#344c54", "#7c8068"], ["#28404c", "#445858", "#70745c", "#a09868"]
    for x, radius in [(190.0, 92), (760, 70), (868, 46), (1330, 104)]:
        wheel(pen, x, 622, radius, brass, 18, 6)
    pen.rect(-9, 636, SPAN + 18, 130, "#142434")
    for x in steps(0, SPAN, 280):
        wheel(pen, x + 200, 730, 70, brass, 18, 6)
        for side in (-1, 1):
            beam(pen, (x + 60, 730), (x + 60 + side * 84, 638), 11, oak)
    for x in steps(0, SPAN, 20):
        pen.line([(x, 586), (x, 630)], oak[1], 3.4)
        pen.dab(x, 614, 3.8, 7, oak[1])
    for x in steps(0, SPAN, 280):
        for y, width in [(584, 6), (634, 16)]:
            beam(pen, (x, y), (x + 281, y), width, oak)
        beam(pen, (x + 60, 770), (x + 60, 570), 13, oak)
        pen.disc(x + 60, 565, 7, across(x + 50, x + 72, oak))
    pen.haze(560, 740, "#243c4c", 0.15, 0.55)


def fill(pen: Pen) -> None:
    """Stacked baulks of oak, pegged, and bound here and there with brass."""
    pen.rect(0, 0, REPEAT, REPEAT, WOOD.mortar)
    for y, tall in masonry.divide(pen, REPEAT, 12, 0.2):
        shift = pen.between(0, REPEAT)
        for x, wide in masonry.divide(pen, REPEAT, pen.rng.choice([2, 3]), 0.25):
            left = (x + shift) % REPEAT
            masonry.block(pen, left + 0.6, y + 0.6, wide - 1.2, tall - 1.2, WOOD, skew=0.4)
            for _ in range(11):
                level, start = y + pen.between(3, tall - 3), left + pen.between(4, wide * 0.4)
                grain = [(start + i * wide * 0.14, level + pen.between(-1, 1)) for i in range(5)]
                pen.curve(grain, pen.rng.choice([WOOD.mortar, WOOD.mortar, WOOD.light]), 0.7, 0.22)
            for end in (7, wide - 7):
                masonry.rivet(pen, left + end, y + tall / 2, OAK[:3], 1.9)
            chance, middle = pen.rng.random(), left + wide * pen.between(0.3, 0.7)
            if chance < 0.3:
                for size in (2, 4.5, 8):
                    pen.hoop(middle, y + tall / 2, size * 1.7, size * 0.6, ramp(OAK, 0.2), 0.9)
            elif chance < 0.5:
                pen.rect(middle - 6, y, 12, tall, WOOD.mortar, 0.7)
                pen.rect(middle - 4, y + 0.5, 9, tall - 1, across(middle - 8, middle + 12, DULL_BRASS), 1, 1)
                for drop in (0.25, 0.75):
                    masonry.rivet(pen, middle + 0.5, y + tall * drop, DULL_BRASS, 1.5)


def rack(pen: Pen, left: float, right: float) -> None:
    """A polished rail whose teeth point down into the wood."""
    for ink, grow in [(WOOD.mortar, 1.0), (down(0, 15, BRASS[:0:-1]), 0)]:
        for x in steps(left, right, TILE / 4):
            tooth = [(x + 1.5 - grow, 6), (x + 8.5 + grow, 6), (x + 7 + grow, 13 + grow), (x + 3 - grow, 13 + grow)]
            pen.poly(tooth, ink)
        pen.rect(left - grow, -grow, right - left + 2 * grow, 8 + 2 * grow, ink)
    pen.rect(left, -0.3, right - left, 3, "#fff6d0")
    for x in steps(left + 10, right, TILE / 2):
        masonry.rivet(pen, x, 5.4, BRASS[1:], 1.2)


def spring(pen: Pen, x: float, y: float, radius: float, tones: Tones) -> None:
    coil = [polar(x, y, radius * turn / 22, turn) for turn in steps(2, 22, 0.4)]
    pen.curve([(px - radius * 0.03, py + radius * 0.03) for px, py in coil], tones[0], 0.8 + radius * 0.08)
    pen.curve(coil, across(x - radius, x + radius, tones[1:]), 0.5 + radius * 0.06)


def orrery(pen: Pen) -> None:
    """This world's tree: a brass trunk whose boughs carry wheels and planets."""
    boughs = [(-92, -150, 30.0), (88, -138, 34), (-52, -204, 36), (56, -200, 28), (2, -236, 26)]
    for x, y, radius in boughs:
        fork = (0, y * 0.42)
        pen.limb(fork, (x * 0.95, fork[1] - 10), (x, y), (10, 4), across(-60, 110, DULL_BRASS[:3]))
        wheel(pen, x, y, radius, DULL_BRASS, 7)
    pen.limb((0, 4), (0, -60), (0, -150), (17, 7), across(-10, 12, DULL_BRASS))
    pen.blob([(-40, 4), (-40, 4), (-14, -10), (0, -34), (14, -10), (40, 4), (40, 4)], across(-36, 50, DULL_BRASS))
    for y, half in [(-36, 12), (-66, 10), (-104, 9)]:
        pen.dab(0, y, half, 4, across(-half, half * 1.4, DULL_BRASS))
    pen.hoop(0, -152, 44, 12, DULL_BRASS[2], 1.6, -0.2)
    for x, y, radius, tones in [(0, -156, 17, DULL_BRASS), (-41, -143, 6, STEEL), (38, -165, 4.5, STEEL)]:
        pen.disc(x, y, radius, across(x - radius * 1.2, x + radius, tones))


def longcase(pen: Pen) -> None:
    for half, top, bottom in [(17, -150, 0), (24, -38, 4), (26, -184, -136)]:
        pen.rect(-half, top, half * 2, bottom - top, across(-half, half * 1.6, OAK[:3]), 1, 2)
        masonry.cornice(pen, 0, top if half > 20 else -136, half + 3 if half > 20 else 27, OAK[:3], 3)
    masonry.spire(pen, 0, -185, 27, 26, OAK[:2])
    masonry.dial(pen, 0, -159, 16, "#d8c098", OAK[0])
    pen.poly(masonry.arch(0, -46, 10, 80), OAK[0])
    pen.line([(0, -124), (2, -68)], DULL_BRASS[2], 1.6)
    pen.disc(2, -62, 6.5, across(-6, 9, DULL_BRASS))
    pen.rect(-15, -28, 30, 22, OAK[0], 0.45, 2)


def spare_wheels(pen: Pen) -> None:
    for x, y, radius, tones in [(-6, -19, 23, DULL_BRASS), (21, -9, 15, STEEL[:3]), (-27, -6, 11, DULL_BRASS)]:
        wheel(pen, x, y, radius, tones, 6)


def oil_can(pen: Pen, size: float) -> None:
    with pen.at(0, 0, size):
        pen.limb((0, -18), (0, -34), (13, -44), (5, 1.4), across(-4, 14, DULL_BRASS[1:]))
        pen.hoop(-15, -12, 7, 7, DULL_BRASS[1], 2.2)
        pen.blob([(-16, 3), (-16, 3), (-12, -14), (0, -22), (12, -14), (16, 3), (16, 3)], across(-18, 18, DULL_BRASS))


def oil_lamp(pen: Pen) -> None:
    masonry.crook(pen, DULL_BRASS)
    masonry.lantern(pen, 20, -72, DULL_BRASS[0])


def hung_bell(pen: Pen) -> None:
    wheel(pen, 0, -92, 40, DULL_BRASS[:3], 8, 6)
    for side in (-1, 1):
        beam(pen, (side * 56, 4), (side * 38, -118), 9, OAK[:3], DULL_BRASS)
    for side in (-1, 1):
        beam(pen, (side * 52, -106), (0, -150), 9, OAK[:3], DULL_BRASS)
    rope(pen, (36, -92), (32, -8), 2.2, HEMP)
    with pen.at(0, -104, 1.35):
        lake.bell(pen, DULL_BRASS)


def screws(pen: Pen) -> None:
    for x, tall, lean in [(-4, 9, -0.25), (4, 6, 0.3)]:
        with pen.at(x, 1, 1, lean):
            rope(pen, (0, 0), (0, -tall), 2.2, STEEL[1:3])
            pen.dab(0, -tall, 3.4, 1.6, STEEL[2])


def shavings(pen: Pen) -> None:
    for x, radius in [(-5, 3.4), (3, 4.6)]:
        spring(pen, x, -radius * 0.7, radius, OAK)


def hung_weight(pen: Pen, length: float) -> None:
    rope(pen, (0, -2), (0, length), 1.8, HEMP)
    weight(pen, 0, length, 3.2, DULL_BRASS)


def cobweb(pen: Pen) -> None:
    turns = [0.15, 0.9, 1.6, 2.3, 3.0]
    for turn in turns:
        pen.line([(0, 0), polar(0, 0, 19, turn)], "#d8d8c8", 0.5, 0.6)
    for out in (6, 11, 16):
        pen.line([polar(0, 0, out, turn) for turn in turns], "#d8d8c8", 0.5, 0.5)


def plates(pen: Pen) -> None:
    """Riveted sheets of tarnished bronze."""
    for x, y, tall in masonry.courses(pen, PLATES, 6, 4, 0.04):
        for dx in (-33, -11, 11, 33):
            for side in (-1, 1):
                masonry.rivet(pen, x + dx, y + side * (tall / 2 - 6), DULL_BRASS[:3], 1.7)


def recess(pen: Pen, half: float, tall: float) -> None:
    pen.rect(-half - 3, -tall / 2 - 3, half * 2 + 6, tall + 6, down(-tall / 2, tall / 2, OAK[:2]), 1, 9)
    pen.rect(-half, -tall / 2, half * 2, tall, WOOD.mortar, 1, 7)


def sunk_wheels(pen: Pen) -> None:
    recess(pen, 50, 64)
    train(pen, (-20, 2), [(27, 0), (12, -0.5), (14, 0.9)], DULL_BRASS[:3], 6)


def mainspring(pen: Pen) -> None:
    pen.disc(0, 0, 34, down(-34, 34, OAK[:2]))
    pen.disc(0, 0, 31, WOOD.mortar)
    spring(pen, 0, 0, 28, STEEL[:3])


def weight_shaft(pen: Pen) -> None:
    recess(pen, 28, 68)
    for x, drop in [(-12, -12), (12, -24)]:
        rope(pen, (x, -33), (x, drop), 1.8, OAK[1:3])
        weight(pen, x, drop, 6, DULL_BRASS[:3])


def oil_shelf(pen: Pen) -> None:
    recess(pen, 44, 50)
    for x, size in [(-20, 0.9), (18, 0.65)]:
        with pen.at(x, 22):
            oil_can(pen, size)
    pen.haze(-30, 30, WOOD.mortar, 0.4, 0.4)


def near_wheels(pen: Pen) -> None:
    train(pen, (-30, 8), [(66, 0), (32, 0)], DULL_BRASS, 16)


def near_rail(pen: Pen) -> None:
    for x in (-70, 0, 70):
        beam(pen, (x, 4), (x, -56), 11, OAK)
        pen.disc(x, -62, 8, OAK[1])
    for x in (-70, 0):
        pen.curve([(x, -48), (x + 35, -28), (x + 70, -48)], HEMP[0], 5)


def rafter(pen: Pen) -> None:
    wheel(pen, 10, -10, 104, DULL_BRASS, 20, 6)
    beam(pen, (-20, 110), (260, -24), 22, OAK)
    rope(pen, (170, 18), (170, 66), 3.4, HEMP)
    weight(pen, 170, 66, 10, DULL_BRASS)


def relit(colour: Paint, amount: float) -> Painter:
    """The wall and the dial, in another hour's light."""

    def paint(pen: Pen) -> None:
        sky(pen)
        pen.recolour(colour, amount)

    return paint


HOURS = [
    Hour(relit("#4868a8", 0.7), "#8cb0e8", "#44648c", 0.56, "#d0dcf8"),
    Hour(relit("#58a8a0", 0.5), "#a8dcd0", "#548080", 0.52, "#e0f0f0"),
    Hour(None, "#ffffff", "#546c64", 0.48),
    Hour(relit("#b86070", 0.55), "#ffc4b0", "#98606c", 0.54, "#ffe8e0"),
    Hour(relit("#d89048", 0.6), "#ffe4b4", "#94683c", 0.56),
]

THEME = Theme(
    name="clock",
    sky=sky,
    layers=(Layer(far_works, 570, "#546c64"), Layer(works, 630, "#445c5c"), Layer(gallery, 760, "#1c3040")),
    cloud_tones=["#8c8c70", "#c8a870", "#f0cc88", "#ffecb8"],
    clouds=[],
    mist="#a8a080",
    ground=Ground(
        rock=WOOD,
        fill=fill,
        second=Material(PLATES, plates),
        insets=[sunk_wheels, mainspring, weight_shaft, oil_shelf],
        cover=rack,
        tufts=[
            shavings,
            screws,
            lambda pen: wheel(pen, 0, -3, 8, DULL_BRASS, 4, 4),
            lambda pen: spring(pen, 0, -5, 6.5, STEEL),
            partial(oil_can, size=0.33),
            lambda pen: wheel(pen, 0, -1, 6, STEEL, 3.5, 3),
        ],
        hanging=[
            cobweb,
            partial(masonry.chain, x=0, y=0, length=26, tones=DULL_BRASS),
            partial(hung_weight, length=24),
            partial(hung_weight, length=46),
        ],
        timber=OAK[:3],
        tread="#fff0b4",
    ),
    scenery=[orrery, longcase, spare_wheels, partial(oil_can, size=1), oil_lamp, hung_bell],
    colours=Colours(deep="#545878", dust="#e0c494", accent="#ffd884", ambient="#fff2dc", lamp="#ffc870"),
    weather=Weather(["dot"], ["#ffe8b0", "#ffc878"], 50, 0.08, (-0.12, 0.1), 0.5, additive=True),
    foreground=Foreground((near_wheels, near_rail), rafter, "#0c1018"),
    hours=HOURS,
)
