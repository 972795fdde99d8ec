"""The memories in which the hero is small."""

import math

from art.paint import Point, gradient, mix, ramp
from art.sprites.palette import WOOD
from art.story import people, props
from art.story.people import Light, posing
from art.story.scene import Scene, ground, hush, meadow, motes
from art.themes import clockwork, foundry, lake, land, masonry, observatory, orchard, plants, skies
from art.themes.pen import Pen, across, down, polar, steps

SUNSET = (668, 385)
BELL = (770, 70)
MOON = (600, 292)
WATERLINE = 486


def _orchard_sky(pen: Pen) -> None:
    land.heavens(pen, ["#34407c", "#6c70b0", "#c89cb8", "#fcc09c", "#fcb070", "#f49060"], 540, SUNSET, "#ffe4a4", 640)
    land.stars(pen, 50, 130)
    land.sun(pen, *SUNSET, 66, "#fffae2", "#ffeab0")
    for x, y, width in [(1080, 130, 330), (1290, 240, 240)]:
        with pen.plane(0.9), pen.at(x, y):
            land.cumulus(pen, width, width / 4.4, orchard.THEME.cloud_tones)
    for x, y, width in [(900, 350, 320), (400, 330, 300)]:
        land.streaks(pen, x, y, width, ["#e0a0a8", "#f8b9a0", "#ffe6bc"], 0.22)
    with pen.at(-150, 40):
        orchard.mountains(pen)


def _orchard_hill(pen: Pen) -> None:
    with pen.at(-60, 0):
        top = land.mound(land.crest(pen, 520, 10, 3), 1110, 210, 74)
        with pen.plane(), pen.at(1120, top(1120) + 8, 0.95):
            orchard.clock_tower(pen, 0, 0)
            pen.glow(0, -125, 50, orchard.LAMPLIGHT, 0.5)
        land.hill(pen, top, ["#8c7ca4", "#b08c9c", "#d8a090"], 110, "#ffc89c", ["#c79a90", "#7a7fa4", "#d9ae8e"])
        for x, size in [(1030.0, 64), (1005, 48), (1200, 70), (1226, 52)]:
            plants.poplar(pen, x, top(x) + 8, size, ["#6f6b9a", "#96809f", "#e0a48e"], 3.5)
        for x in steps(60, 1400, 26):
            leaves = [mix(tone, "#b08ca0", 0.55) for tone in pen.rng.choice([orchard.AUTUMN[:4], orchard.GOLD])]
            if not 600 < x < 860:
                plants.far_tree(pen, x, top(x) + pen.between(22, 70), pen.between(26, 44), leaves)


def _apple_picking(pen: Pen) -> None:
    def top(x: float) -> float:
        return 548 + ((x - 480) / 150) ** 2 * 1.1

    dusk = "#2c1830"
    with pen.plane():
        with pen.at(215, 566, 1.75):
            lobes = [(-110, -200, 52), (-80, -280, 60), (10, -310, 60), (100, -310, 56), (190, -312, 50), (0, -236, 48)]
            plants.tree(pen, (14, -118), 40, [*lobes, (92, -246, 44), (268, -296, 40)], orchard.BARK, orchard.AUTUMN)
        pen.curve([(470, 120), (570, 118), (660, 136), (742, 132)], orchard.BARK[1], 5)
        for x, y, radius in [(540.0, 116, 42), (620, 112, 38), (690, 112, 32), (748, 122, 22)]:
            plants.foliage(pen, (x, y, radius), orchard.AUTUMN, 13, 0.55)
        for _ in range(26):
            x = pen.between(0, 680)
            plants.fruit(pen, x, pen.between(30, 230 - x / 6), 8, "#e03830")
        with pen.atop():
            pen.wash(gradient((700, 250), (0, 100), [dusk] * 2, [0.1, 0.6]))
        pen.rim(2, 2, "#ffd890", 0.75)
    pen.line([(716, 134), (717, 152)], orchard.BARK[1], 1.6)
    pen.glow(717, 161, 36, "#ffe8a0", 0.6)
    plants.fruit(pen, 717, 161, 10, "#f04030")
    ground(pen, top, ["#7c5838", "#3c2834", dusk], "#ffd078")
    light = Light("#4c2040", 0.42, "#ffe4a0", (1, -0.3))
    with posing(pen, (590, 556), 1.6, light) as e:

        def boy() -> None:
            people.child(e, (47, -176), ((74, -236), (72, -196)), ((44, -144), (32, -150)), 0.2, -0.6)

        people.mother(e, ((50, -184), (45, -180)), -0.04, -0.45, 14, holding=boy)
        props.basket(e, -92)
        people.cat(e, 120, 2)
    meadow(pen, top, [dusk, "#4c3038", "#8c5c38", "#d89840", "#ffdc80"], 22)
    for _ in range(26):
        place = (pen.between(330, 1150), pen.between(150, 500))
        pen.leaf(*place, pen.between(7, 13), pen.between(0, 6), pen.rng.choice(orchard.AUTUMN[1:4]))
    motes(pen, (700, 440), (220, 50), 40, "#ffe8a8")
    hush(pen, dusk)


def _night_sky(pen: Pen) -> None:
    land.heavens(pen, ["#0c1438", "#182864", "#2c5590", "#6392b8", "#e0c0d0"], 540, (520, 520), "#ffdcd0", 520)
    land.stars(pen, 800, 470)
    observatory.aurora(pen, 190, 4.0, 150, 0.1)
    observatory.aurora(pen, 320, 2.1, 220, 0.26)
    centre = (820, 122)
    hours = [polar(*centre, 84 + pen.between(-4, 4), hour * math.tau / 12) for hour in range(12)]
    hands = [polar(*centre, 42, -2.53), centre, polar(*centre, 62, -0.52)]
    pen.glow(*centre, 150, "#9cb8f8", 0.2)
    pen.line([*hours, hours[0]], "#cfe4ff", 0.8, 0.35)
    pen.line(hands, "#fff4d0", 1.1, 0.6)
    for i, star in enumerate(hours + hands):
        pen.glow(*star, 14, "#cfe4ff", 0.5)
        land.twinkle(pen, *star, 7 if i % 3 else 11, "#fff8e4")
    with pen.at(-100, 90):
        observatory.peaks(pen)


def _dome(pen: Pen) -> None:
    with pen.at(-60, 0):
        with pen.at(1150, 400, 1.1):
            observatory.observatory(pen)
        top = land.mound(land.crest(pen, 560, 14, 4), 1170, 250, 136)
        land.hill(pen, top, ["#a8bce4", "#7084bc"], 150, "#e8ecfc")
        for x in [*steps(820, 1060, 22), *steps(1280, 1400, 19), *steps(30, 420, 22)]:
            place = (x, top(x) + pen.between(4, 40))
            plants.pine(pen, *place, pen.between(34, 62), ["#44588f", "#5870a8"], ["#8498cc", "#c4d0f0"])


def _shoulder_ride(pen: Pen) -> None:
    def top(x: float) -> float:
        return 548 - (x - 540) * 0.065 + 7 * math.sin((x - 540) / 130)

    night = "#141c44"
    with pen.plane():
        for x, size in [(170.0, 300), (40, 440), (1300, 250)]:
            plants.pine(pen, x, top(x) + 16, size, observatory.NEEDLES, ["#44588f", "#8ca0d4"], 0.3)
        pen.haze(100, 600, night, 0.3, 0.5)
    ground(pen, top, ["#a8bce8", "#50649c", night], "#f4f4ff")
    with pen.atop():
        pen.glow(610, 545, 190, "#ffc880", 0.6)
        for i, x in enumerate(steps(130, 500, 30)):
            pen.dab(x, top(x) + 9 + i % 2 * 6 + (500 - x) / 22, 9, 2.4, "#34447c", 0.6, -0.08)
    with posing(pen, (540, 554), 1.45, Light("#1c2458", 0.42, "#ffe0b8", (1, 0))) as e:

        def boy() -> None:
            people.child(e, (-13, -166), ((20, -218), (4, -186)), ((2, -146), (-1, -141)), -0.06, -0.5)

        people.mother(e, ((46, -122), (22, -124)), 0.1, -0.12, 20, carrying=boy)
    pen.glow(609, 408, 110, observatory.LAMPLIGHT, 0.55)
    with pen.at(609, 406, 1.5):
        masonry.lantern(pen, 0, 0, "#2c2038")
    for _ in range(110):
        pen.disc(pen.between(-30, 1310), pen.between(0, 560), pen.between(0.8, 2.2), "#f0f4ff", pen.between(0.3, 0.8))
    hush(pen, night)


def _casting_hall(pen: Pen) -> None:
    tones = ["#1c1424", "#3c1c30", "#6c2c34"]
    pen.wash(down(0, 600, tones))
    for row, y in enumerate(steps(-20, 740, 17)):
        for x in steps(-70 + row % 2 * 21, 1340, 42):
            pen.rect(x, y, 39, 14.5, ramp(tones, (y + pen.between(-170, 220)) / 600), 0.7, 2)
    for x in (130, 1150):
        window = masonry.arch(x, 400, 66, 310)
        pen.line([*window, window[0]], "#1c1020", 14)
        with pen.inside(window):
            pen.wash(down(90, 400, ["#382444", "#943c48", "#e88048"]))
            for dx in (-40, 22):
                foundry.chimney(pen, x + dx, 410, 9, pen.between(90, 170), ["#6c3448", "#8c4450"])
            for dx in (-22, 22):
                pen.line([(x + dx, 80), (x + dx, 400)], "#241424", 3)
            for y in steps(156, 400, 48):
                pen.line([(x - 70, y), (x + 70, y)], "#241424", 3)
    pen.glow(420, 430, 330, "#f89048", 0.7)
    pen.glow(740, 440, 760, "#e86030", 0.75)
    pen.glow(680, 470, 430, "#ffb860", 0.9)
    land.rays(pen, (770, 540), (-3.1, -0.1), "#ffc070", 0.22)
    pen.brush(18, 4, -0.1, 0.014, 0.02)


def _new_bell(pen: Pen) -> None:
    iron = ["#1c1020", "#382030", "#a85038"]
    clockwork.wheel(pen, 1130, 70, 130, iron, 22, 6)
    with pen.at(-60, 6):
        foundry.truss(pen, 1400, 40, iron[0])
    for x in (-26.0, 26):
        with pen.at(BELL[0] + x, -20, 3.2):
            masonry.chain(pen, 0, 0, 36, iron)
    profile: list[Point] = [(0, 46), (58, 54), (92, 90), (104, 180), (126, 280), (178, 358), (186, 384), (186, 384)]
    outline = [*profile, (0, 402), *((-x, y) for x, y in profile[:0:-1])]
    with pen.plane(), pen.at(*BELL):
        for x in (-26, 26):
            pen.hoop(x, 40, 17, 24, "#8c4430", 11)
        pen.blob(
            outline, across(-170, 170, ["#e88838", "#8c3c2c", "#c86c30", "#ffd070", "#b85828", "#602428", "#d87030"])
        )
        with pen.atop():
            pen.wash(down(40, 400, ["#381428", "#c04828", "#ff9030", "#fff0a0"], [0.55, 0.1, 0.3, 0.9]))
            for y, half in [(96, 96), (104, 98), (136, 102), (300, 140), (310, 146), (356, 180)]:
                for lift, ink, alpha in [(2.5, "#501c24", 0.55), (0, "#ffe098", 0.7)]:
                    pen.curve([(-half, y + lift), (0, y + half * 0.1 + lift), (half, y + lift)], ink, 2.4, alpha)
            for turn in steps(-1.3, 1.4, 0.26):
                land.twinkle(pen, 98 * math.sin(turn), 120 + 10 * math.cos(turn), 8, "#ffe098", 0.8)
            for shift, ink in [(2, "#6c2828"), (0, "#ffe8a8")]:
                pen.hoop(0, 222 + shift, 52, 52, ink, 2.6)
                masonry.numerals(pen, 0, 222 + shift, 41, 10, ink)
                masonry.hands(pen, 0, 222 + shift, 36, ink)
        pen.brush(12, 2.6, 1.5, 0.022, 0.05)
    for x in steps(500, 1080, 70):
        land.streaks(pen, x, pen.between(515, 550), 260, ["#ffb060", "#ffe8a8"], 0.12)
    pen.glow(770, 500, 250, "#fff0b0", 0.7)


def _bell_watching(pen: Pen) -> None:
    soot = "#1c1020"
    ground(pen, lambda x: 556, ["#6c3030", "#301828", soot], "#ffc070")
    with pen.plane():
        for left, right in [(-40, 250), (1050, 1330)]:
            for x in steps(left, right + 1, 58):
                pen.line([(x, 560), (x, 462)], soot, 6)
                pen.disc(x, 456, 6.5, soot)
            for y in (472, 514):
                pen.line([(left, y), (right, y)], soot, 4)
        with pen.at(1180, 560, 1.5):
            foundry.crucible(pen)
        pen.haze(300, 560, soot, 0.5, 0.7)
        pen.rim(0, -1.6, "#f08848", 0.8)
    with pen.atop():
        for x, half in [(408, 50), (500, 22)]:
            pen.poly([(x - half, 558), (x + half, 558), (x - 120 + half, 660), (x - 170 - half, 660)], soot, 0.5)
    with posing(pen, (410, 560), 1.55, Light("#38142c", 0.52, "#ffdc90", (1, 0))) as e:
        people.mother(e, ((52, -166), (33, -98)), 0.08, -0.18, 16)
        people.child(e, (58, -37), ((80, -52), (37, -92)), ((65, -5), (53, -5)), -0.04, -0.45)
    for _ in range(130):
        x, y = pen.rng.gauss(780, 210), 550 - 480 * pen.rng.random() ** 1.8
        pen.dab(x, y, pen.between(1.5, 5), 0.9, ramp(foundry.FIRE, pen.between(0.4, 1)), 0.9, -1.57 + (x - 780) / 500)
    motes(pen, (760, 380), (220, 90), 40, "#ffd070")
    hush(pen, soot)


def _moonlit_water(pen: Pen) -> None:
    with pen.at(MOON[0] - lake.MOON[0], 0):
        land.heavens(pen, ["#0c1838", "#123054", "#1c5070", "#488090", "#c4c4a8"], 430, (860, MOON[1]), "#c8ccb0", 600)
    land.stars(pen, 500, 340)
    with pen.at(MOON[0] - lake.MOON[0], MOON[1] - lake.MOON[1]):
        skies.moon(pen, lake.MOON, 150, "#fff0bc")
    water = ["#7ca0a4", "#3c708c", "#1c3c64", "#101c3c", "#0c1430"]
    with pen.plane():
        pen.rect(-50, 430, 1400, 320, down(430, 700, water))
        for _ in range(1500):
            t = pen.rng.random() ** 1.6
            tone = ramp(water, t + pen.between(-0.1, 0.1))
            pen.dab(pen.between(-40, 1320), 433 + t * 270, pen.between(20, 60) * (0.6 + t), 0.7 + t * 2, tone, 0.5)
        with pen.atop():
            pen.glow(MOON[0], 420, 220, "#f4e4b4", 0.6)
        for _ in range(380):
            t = pen.rng.random() ** 1.5
            place = (pen.rng.gauss(MOON[0], 70 + t * 20), 433 + t * 150)
            pen.dab(*place, pen.between(6, 24), 0.5 + t, "#fff4d0", pen.between(0.3, 0.9) * (1 - t))


def _far_shore(pen: Pen) -> None:
    for apex in [(230, 350), (60, 290), (1250, 320)]:
        land.peak(pen, apex, 434, (432 - apex[1]) * 2, ["#2c5078", "#447090"], ["#5880a4", "#b8ccc8"], 0.3)
    for x in [*steps(-40, 380, 4), *steps(1090, 1320, 4)]:
        plants.pine(pen, x, 434, pen.between(12, 28), ["#284c70", "#386080"])
    with pen.at(1010, 434, 0.85):
        lake.belfry(pen)
    pen.haze(300, 434, "#6c98ac", 0.05, 0.35)
    pen.reflect(433, 0.5, 130)


def _lantern_boat(pen: Pen) -> None:
    night = "#101834"
    with pen.plane():
        light = Light("#182048", 0.5, "#ffe8b8", (0.7, -0.6))
        with posing(pen, (520, WATERLINE + 26), 1.42, light) as e:
            people.mother(e, ((56, -94), (52, -86)), 0.2, 0.16, 4, seated=True)
        with posing(pen, (690, WATERLINE + 26), 1.42, light, -1) as e:
            people.child(e, (0, -52), ((34, -84), (36, -78)), ((20, -28), (16, -26)), 0.2, 0.0)
        with posing(pen, (600, WATERLINE), 1.42, Light(night, 0.55, "#ffe8b8", (0, -1))) as e:
            e.path("M-134 -46Q-100 -26 0 -26Q100 -26 146 -56Q130 -4 92 8L-100 8Q-126 -10 -134 -46Z").form(
                WOOD, 8, rim=0
            )
            for drop in (9, 18):
                e.path(
                    f"M{drop / 2 - 131} {drop - 42}Q-96 {drop - 24} 0 {drop - 25}"
                    f"Q96 {drop - 24} {142 - drop} {drop - 48}"
                )
                e.line(WOOD.deep, 0.9, 0.7)
            people.cat(e, -104, -33)
        pen.reflect(WATERLINE, 0.75, 150)
    pen.glow(618, 376, 120, "#ffb060", 0.6)
    pen.rect(604, 356, 28, 34, down(356, 390, ["#ff9848", "#fff4c0"]), 1, 4)
    pen.glow(618, 380, 15, "#ffffff", 0.9)
    pen.rect(602, 388, 32, 3.5, "#5c3030", 1, 1.5)
    for t in steps(0, 1, 1 / 15)[::-1]:
        x = 800 + 190 * t + 170 * math.sin(t * 7) * (1 - t * 0.7)
        lake.floating_lantern(pen, x, 446 + 100 * (1 - t) ** 2, 4 + 17 * (1 - t) ** 2)
    for x, level, size in [(330, 530, 18), (215, 490, 11), (110, 548, 20)]:
        lake.floating_lantern(pen, x, level, size)
    with pen.plane():
        for x in [*steps(-40, 330, 7), *steps(1130, 1320, 8)]:
            reach = max(330 - x, (x - 1130) * 1.3)
            plants.vine(pen, x, -24, (40 + reach * 0.85) * pen.between(0.45, 1.05), lake.WILLOW[:3], 13)
        for x in [*steps(-30, 90, 20), *steps(1170, 1320, 20)]:
            plants.reeds(pen, x, 745, pen.between(170, 270), [night, "#1c3450", "#284868"], "#1c2440")
        pen.haze(0, 400, night, 0.55, 0.2)


SCENES = (
    Scene("orchard", (_orchard_sky, _orchard_hill, _apple_picking)),
    Scene("observatory", (_night_sky, _dome, _shoulder_ride)),
    Scene("foundry", (_casting_hall, _new_bell, _bell_watching)),
    Scene("lake", (_moonlit_water, _far_shore, _lantern_boat)),
)
