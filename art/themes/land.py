"""Skies, clouds, hills and mountains. Backdrops are painted where they appear on a screen of 1280 by 720 points."""

import math
from collections.abc import Callable, Sequence

from art.paint import Paint, Point, gradient, lerp, mix, ramp
from art.themes.pen import TILE, Pen, Tones, down, polar, steps

SCREEN = (1280, 720)
SPAN = 42 * TILE
"""The width after which a layer repeats."""
Crest = Callable[[float], float]


def heavens(pen: Pen, tones: Tones, horizon: float, sun: Point, light: Paint, reach: float = 520) -> None:
    """A sky in long strokes that bend around its light. The tones run from the top down to the horizon."""
    pen.wash(down(0, horizon, tones))

    def flow(x: float, y: float) -> float:
        return 0.13 * math.sin(x / 230 + y / 110) + (x - sun[0]) * (sun[1] - y) / 9e5

    for _ in range(900):
        x, y = pen.between(-40, pen.box[2] + 40), pen.between(0, horizon)
        tone = ramp(tones, (y + pen.between(-50, 50)) / horizon)
        pen.dab(x, y, pen.between(40, 120), pen.between(3, 10), tone, 0.25, flow(x, y))
    pen.glow(*sun, reach, mix(light, tones[-2], 0.7), 0.5)
    pen.glow(*sun, reach * 0.55, light, 0.7)
    pen.brush(40, 6, flow, 0.02)


def sun(pen: Pen, x: float, y: float, radius: float, core: Paint, halo: Paint) -> None:
    pen.glow(x, y, radius * 4.5, halo, 0.8)
    for _ in range(130):
        turn, out = pen.between(0, math.tau), radius * pen.between(1.1, 3)
        pen.dab(*polar(x, y, out, turn), out * 0.22, 2.6, core, 0.1 * radius / out, turn + math.pi / 2)
    pen.disc(x, y, radius * 1.12, core, 0.3)
    pen.disc(x, y, radius, core)


def rays(pen: Pen, source: Point, angles: Point, colour: Paint, alpha: float) -> None:
    for middle in steps(*angles, 0.21):
        turn, spread = middle + pen.between(-0.07, 0.07), pen.between(0.04, 0.1)
        fading = gradient(source, polar(*source, pen.between(500, 950), turn), [colour] * 2, [alpha / 7, 0])
        for half in steps(spread / 7, spread, spread / 7):
            pen.poly([source, polar(*source, 1000, turn - half), polar(*source, 1000, turn + half)], fading)


def twinkle(pen: Pen, x: float, y: float, size: float, colour: Paint, alpha: float = 1) -> None:
    pen.dab(x, y, size, size * 0.12, colour, alpha * 0.7)
    pen.dab(x, y, size * 0.12, size, colour, alpha * 0.7)
    pen.disc(x, y, size * 0.3, colour, alpha)


def stars(pen: Pen, count: int, bottom: float) -> None:
    for i in range(count):
        x, y = pen.between(0, pen.box[2]), pen.between(0, bottom)
        alpha, colour = (1 - y / bottom) ** 0.6, pen.rng.choice(["#ffffff", "#ffe9c4", "#cfe4ff"])
        if i % 28:
            pen.disc(x, y, pen.between(0.5, 1.2), colour, alpha * pen.between(0.3, 1))
        else:
            twinkle(pen, x, y, pen.between(4, 7), colour, alpha)


def streaks(pen: Pen, x: float, y: float, width: float, tones: Tones, alpha: float = 0.3) -> None:
    """A thin bar of cloud, lit from below."""
    for _ in range(int(width / 4)):
        along, lift = pen.between(-1, 1), pen.between(-1, 1)
        taper = 1 - along * along
        place = (x + along * width / 2, y + lift * taper * width / 36 - along * 5)
        pen.dab(*place, width * pen.between(0.06, 0.16), 1 + 2.6 * taper, ramp(tones, 0.5 + lift / 2), alpha, -0.02)


def billows(pen: Pen, puffs: Sequence[tuple[float, float, float]], tones: Tones, top: float, base: float) -> None:
    """Heaps of cloud, each lit on its upper right and melting into the mass below."""
    for x, y, radius in sorted(puffs, key=lambda puff: puff[1] - puff[2] * 0.3):
        height = (base - y) / (base - top)
        lit, body = ramp(tones, 0.42 + height * 0.75), ramp(tones, height * 0.62)
        shading = gradient(polar(x, y, radius, -1.2), polar(x, y, radius * 0.45, 1.9), [lit, body])
        for _ in range(7):
            lobe, size = polar(x, y, radius * 0.72, pen.between(-3.3, 0.2)), radius * pen.between(0.25, 0.45)
            pen.dab(lobe[0] + (lobe[0] - x) * 0.35, lobe[1], size * 1.3, size, shading)
        pen.dab(x, y, radius * 1.3, radius * 0.9, shading)


def cumulus(pen: Pen, width: float, height: float, tones: Tones) -> None:
    """A cloud whose soft base is centred on the origin."""
    puffs, phase, lean = [], pen.between(0, math.tau), pen.between(-0.3, 0.3)
    for _ in range(int(width / 4)):
        along = pen.between(-1, 1)
        tall = height * math.exp(-2.3 * (along - lean) ** 2) * (0.72 + 0.26 * math.sin(along * 7 + phase))
        radius = 5 + tall * pen.between(0.15, 0.28)
        puffs.append((along * width * 0.42, -max(0, tall - radius) * pen.between(0, 1) ** 0.7 - 3, radius))
    billows(pen, puffs, tones, -height, 0)
    pen.fade((0, -7), (0, 9))
    pen.brush(10, 3.4, -0.1, 0.016, 0.1)
    for _ in range(int(width / 3)):
        along, lift = pen.between(-1, 1), pen.between(-1, 1)
        place = (along * width * 0.46, -2 - lift * (1.2 - along * along) * (4 + height / 14))
        reach, tone = width * pen.between(0.03, 0.08), ramp(tones, 0.2 + lift * 0.25)
        pen.dab(*place, reach, pen.between(2, 3 + height / 30), tone, 0.22, pen.between(-0.08, 0.04))


def cloud_sea(pen: Pen, level: float, swell: float, tones: Tones) -> None:
    top = crest(pen, level, swell * 0.6, 5)
    with pen.plane():
        pen.rect(-9, level + swell, SPAN + 18, 400, tones[0])
        puffs = []
        for _ in range(int(5200 / swell)):
            x = pen.between(0, SPAN)
            puffs.append((x, top(x) + swell * pen.between(0.2, 2.2), swell * pen.between(0.4, 1)))
        billows(pen, puffs, tones, level - swell * 0.4, level + swell * 2.2)
        pen.haze(level - swell, level + swell * 2.4, tones[0], 0.1)
        pen.rim(3, -5, tones[-1], 0.6, 3)
        for x in steps(0, SPAN, swell * 5):
            streaks(pen, x, level + swell * pen.between(0.5, 1.8), swell * 7, tones[:2], 0.2)
        pen.brush(swell * 0.35, swell * 0.11, -0.1, 0.014, 0.07)


def crest(pen: Pen, level: float, height: float, waves: int, rough: float = 0.4) -> Crest:
    """A skyline that repeats with the layer."""
    octaves = [(waves * k + (k > 1), rough**i, pen.between(0, math.tau)) for i, k in enumerate((1, 2, 5, 11))]
    return lambda x: level - height * 0.7 * sum(a * math.sin(x / SPAN * math.tau * n + p) for n, a, p in octaves)


def mound(base: Crest, centre: float, width: float, height: float) -> Crest:
    return lambda x: base(x) - height * math.exp(-(((x % SPAN - centre) / width) ** 4))


def hill(pen: Pen, top: Crest, tones: Tones, depth: float, light: Paint, fields: Tones = ()) -> None:
    """Land under a skyline, its tones running from the crest down over `depth`, with a patchwork of `fields`."""
    xs = steps(-8, SPAN + 12, 4)
    with pen.plane():
        for drop in steps(0, depth + 1, depth / 14):
            band = [(x, top(x) + drop) for x in xs]
            pen.poly([*band, (xs[-1], 900), (xs[0], 900)], ramp(tones, drop / depth))
        for _ in range(46 if fields else 0):
            x, drop, wide, tall = pen.between(0, SPAN), pen.between(2, depth * 0.6), pen.between(60, 150), depth / 7
            upper = [(x + dx, top(x + dx) + drop) for dx in steps(0, wide, 8)]
            lower = [(px - tall * 2, top(px - tall * 2) + drop + tall) for px, _ in upper]
            pen.poly(upper + lower[::-1], pen.rng.choice(fields), 0.4)
        pen.rim(9, -7, light, 0.4, 4)
        pen.brush(20, 3.4, lambda x, _: math.atan2(top(x + 5) - top(x - 5), 10), 0.022)


def _slope(pen: Pen, start: Point, end: Point, jag: float, count: int = 9) -> list[Point]:
    """A broken line that is steepest at its top."""
    points = [start]
    for i in range(1, count):
        t = (i + pen.between(-0.3, 0.3)) / count
        points.append((lerp(start[0], end[0], t**1.2) + pen.between(-jag, jag), lerp(start[1], end[1], t)))
    return [*points, end]


def peak(pen: Pen, apex: Point, base: float, half: float, rock: Tones, snow: Tones = (), cap: float = 0.45) -> None:
    """A faceted mountain. `rock` and `snow` each give a shadow and a light."""
    (x, y), tall = apex, base - apex[1]
    left, right = (_slope(pen, apex, (x + side * half, base), half * 0.05) for side in (-1, 1))
    spine = _slope(pen, apex, (x + half * pen.between(-0.35, 0.1), base), half * 0.09)
    facets = []
    for side, edge in enumerate((left, right)):
        for px, py in edge[1:-1] + spine[2:-2]:
            reach, lean = tall * pen.between(0.15, 0.36), 1 if side == 0 else -1
            gully = _slope(pen, (px, py), (px + lean * reach * pen.between(-0.5, 0.3), py + reach), reach * 0.07, 4)
            facets.append(([*gully, (px + lean * reach * 0.16, py + reach * 0.35)], 1 - side))

    def faces(tones: Tones) -> None:
        pen.poly(left + right[::-1], tones[0])
        pen.poly(spine + right[::-1], tones[1])
        for points, lit in facets:
            pen.poly(points, tones[lit], 0.45 if lit else 0.7)

    with pen.inside(left + right[::-1]):
        faces(rock)
        if snow:
            tongues = enumerate(steps(x - half, x + half, half / 22))
            hem = [(px, y + tall * cap * (0.7 + pen.between(0, 0.25 + i % 2 * 0.6))) for i, px in tongues]
            with pen.inside([(x - half, y - 1), *hem, (x + half, y - 1)]):
                faces(snow)


def sierra(pen: Pen, count: int, tops: Point, base: float, rock: Tones, mist: Paint, snow: Tones = ()) -> None:
    """A range of peaks whose feet are lost in mist."""
    apexes = [((i + pen.between(0, 0.7)) * SPAN / count, pen.between(*tops)) for i in range(count)]
    with pen.plane():
        pen.rect(-9, base - 12, SPAN + 18, 400, mist)
        for apex in sorted(apexes, key=lambda apex: apex[1]):
            peak(pen, apex, base, (base - apex[1]) * pen.between(1.2, 1.7), rock, snow)
        pen.haze(tops[0] + 30, base - 12, mist)
        pen.brush(12, 3, 0.5, 0.016, 0.04)


def butte(pen: Pen, x: float, top: float, base: float, half: float, tones: Tones, flare: float = 0.5) -> None:
    """A pillar of rock with fluted sides."""
    sides = []
    for side in (-1, 1):
        edge = [(x + side * half * 0.6, top + pen.between(0, 4))]
        for t in steps(0.06, 1.07, 0.1):
            edge.append((x + side * half * (pen.between(0.82, 1) + flare * t**3 * 2), lerp(top, base, t)))
        sides.append(edge)
    outline = sides[0] + sides[1][::-1]
    pen.poly(outline, tones[0])
    with pen.inside(outline):
        for _ in range(int(half * 0.7)):
            along, y = pen.between(-1, 1.3), pen.between(top - 20, base - 30)
            px, wide, tall = x + along * half, half * pen.between(0.1, 0.3), (base - top) * pen.between(0.2, 0.6)
            facet = [(px, y), (px + wide, y + 5), (px + wide + along * 6, y + tall), (px + along * 5, y + tall * 0.8)]
            pen.poly(facet, ramp(tones, 0.35 + along * 0.6 + pen.between(-0.2, 0.2)), 0.75)
        for y in steps(top + 9, base, 15):
            pen.line([(x - half * 2, y), (x + half * 2, y + pen.between(-4, 4))], tones[0], 1.2, 0.3)
