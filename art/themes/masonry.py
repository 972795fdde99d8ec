"""Stones, walls, buildings and clockwork."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from art.paint import Paint, Point, gradient, lerp, mix, ramp
from art.themes.pen import Pen, Tones, across, polar, steps


@dataclass(frozen=True)
class Rock:
    tones: Tones
    """Each stone takes a colour from along these."""
    mortar: Paint
    light: Paint
    wear: float = 0.25
    """How much of each side a corner's rounding takes, up to a half."""


def _worn(points: Sequence[Point], wear: float) -> list[Point]:
    for cut in (wear, 0.25):
        pairs = zip(points, [*points[1:], points[0]], strict=True)
        points = [(lerp(a[0], b[0], t), lerp(a[1], b[1], t)) for a, b in pairs for t in (cut, 1 - cut)]
        if wear < 0.1:
            break
    return list(points)


def stone(pen: Pen, corners: Sequence[Point], rock: Rock, lift: float = 0) -> None:
    """One bevelled, mottled stone. `lift` lightens it, or darkens it when negative."""
    outline = _worn(corners, rock.wear)
    xs, ys = [x for x, _ in outline], [y for _, y in outline]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    tone = mix(pen.stray(ramp(rock.tones, pen.rng.random()), 0.025), rock.light if lift > 0 else rock.mortar, abs(lift))
    shade, lit = mix(tone, rock.mortar, 0.42), mix(tone, rock.light, 0.42)
    pen.line([*outline, outline[0]], rock.mortar, 1.6)
    pen.poly(outline, lit)
    with pen.inside(outline):
        pen.poly([(x - 0.9, y + 1.4) for x, y in outline], shade)
        face = gradient((right, top), (lerp(left, right, 0.7), bottom), [mix(tone, lit, 0.35), mix(tone, shade, 0.4)])
        with pen.inside([(x - 0.9, y + 1.4) for x, y in outline]):
            pen.poly([(x + 1.2, y - 2.2) for x, y in outline], face)
            for _ in range(int((right - left) * (bottom - top) / 45)):
                t = pen.rng.random()
                mottle = ramp([lit, tone, shade], t + pen.between(-0.45, 0.45))
                place = (pen.between(left, right), lerp(top, bottom, t))
                pen.dab(
                    *place, pen.between(2.5, 8), pen.between(1, 2.6), pen.stray(mottle), 0.4, pen.between(-0.4, 0.2)
                )


def block(pen: Pen, x: float, y: float, w: float, h: float, rock: Rock, lift: float = 0, skew: float = 1) -> None:
    corners = [(x, y), (x + w / 2, y), (x + w, y), (x + w, y + h), (x + w / 2, y + h), (x, y + h)]
    stone(pen, [(px + pen.between(-skew, skew), py + pen.between(-skew, skew)) for px, py in corners], rock, lift)


def _cut(cell: list[Point], site: Point, other: Point, gap: float) -> list[Point]:
    """The part of a convex cell that is nearer to its site than to another, less a gap."""
    dx, dy = other[0] - site[0], other[1] - site[1]
    apart = math.hypot(dx, dy)
    beyond = [((x - site[0]) * dx + (y - site[1]) * dy) / apart - apart / 2 + gap for x, y in cell]
    kept = []
    for i, point in enumerate(cell):
        if beyond[i - 1] * beyond[i] < 0:
            t = beyond[i - 1] / (beyond[i - 1] - beyond[i])
            kept.append((lerp(cell[i - 1][0], point[0], t), lerp(cell[i - 1][1], point[1], t)))
        if beyond[i] <= 0:
            kept.append(point)
    return kept


def rubble(pen: Pen, rock: Rock, count: int, stretch: float, gap: float = 0.7) -> None:
    """Fills a square that wraps both ways with close-fitting stones, `stretch` times as wide as they are high."""
    side = pen.box[2]
    pen.rect(0, 0, side, side, rock.mortar)
    sites: list[Point] = []
    spacing = side / math.sqrt(count * stretch) * 0.55
    while len(sites) < count:
        # Sites that crowd each other would make slivers.
        site = (pen.between(0, side / stretch), pen.between(0, side))
        if all(math.dist(site, other) > spacing for other in sites):
            sites.append(site)
    copies = [(x + i * side / stretch, y + j * side) for x, y in sites for i in (-1, 0, 1) for j in (-1, 0, 1)]
    for site in sites:
        cell = [polar(*site, side / 3, quarter * math.pi / 2) for quarter in range(4)]
        for other in sorted(copies, key=lambda other: math.dist(site, other))[1:20]:
            cell = _cut(cell, site, other, gap)
        if len(cell) > 2:
            stone(pen, [(x * stretch, y) for x, y in cell], rock)


def divide(pen: Pen, length: float, count: int, unevenness: float) -> list[Point]:
    """Splits a length into pieces, each a start and a size."""
    cuts = [0, *((i + pen.between(-unevenness, unevenness)) * length / count for i in range(1, count)), length]
    return [(a, b - a) for a, b in zip(cuts, cuts[1:], strict=False)]


def courses(pen: Pen, rock: Rock, rows: int, columns: int, unevenness: float) -> list[tuple[float, float, float]]:
    """Fills a wrapping square with laid blocks. Returns each one's centre and height."""
    side, laid = pen.box[2], []
    pen.rect(0, 0, side, side, rock.mortar)
    for row, (y, tall) in enumerate(divide(pen, side, rows, unevenness * 0.7)):
        shift = (row % 2 / 2 + pen.between(0, unevenness)) * side / columns
        for x, wide in divide(pen, side, columns, unevenness):
            block(pen, x + shift + 0.6, y + 0.6, wide - 1.2, tall - 1.2, rock, skew=0.4 + unevenness * 3)
            laid.append((x + shift + wide / 2, y + tall / 2, tall))
    return laid


def boulders(pen: Pen, rock: Rock, size: float) -> None:
    """A heap that comes to a point, so that it offers no footing."""
    shape = [(-1, 0.2), (-1.05, -0.35), (-0.6, -0.85), (0.05, -1.1), (0.7, -0.8), (1.05, -0.3), (1, 0.2)]
    for x, half, tall in [(-0.1, 0.62, 1.0), (0.58, 0.42, 0.52), (-0.68, 0.3, 0.32)]:
        corners = [((x + dx * half) * size, (dy + pen.between(-0.07, 0.07)) * tall * size) for dx, dy in shape]
        outline, tone = _worn(corners, 0.16), ramp(rock.tones, pen.rng.random())
        tones = [mix(tone, rock.mortar, 0.7), mix(tone, rock.mortar, 0.2), mix(tone, rock.light, 0.6)]
        knuckle = ((x + half * pen.between(-0.1, 0.25)) * size, -tall * size * 0.55)
        pen.line([*outline, outline[0]], tones[0], 1.2)
        with pen.inside(outline):
            pen.poly(outline, tones[0])
            for a, b, light in zip(corners, corners[1:], (0.1, 0.35, 0.7, 1, 0.72, 0.42), strict=False):
                pen.poly([knuckle, a, b], ramp(tones, light))
            pen.poly([knuckle, corners[0], corners[-1]], ramp(tones, 0.24))
            for _ in range(int(size * half)):
                spot = (knuckle[0] + pen.between(-1, 1) * half * size, -pen.rng.random() * tall * size)
                pen.dab(*spot, pen.between(1.5, 4), 1.1, pen.rng.choice(tones), 0.25, -0.5)


def arch(x: float, foot: float, half: float, tall: float) -> list[Point]:
    crown = [polar(x, foot - tall + half, half, math.pi * (1 + i / 12)) for i in range(13)]
    return [(x - half, foot), *crown, (x + half, foot)]


def wall(pen: Pen, outline: Sequence[Point], tones: Tones, course: float = 7) -> None:
    """Distant stonework, lit from the right, with a block picked out here and there."""
    xs, ys = [x for x, _ in outline], [y for _, y in outline]
    left, right = min(xs), max(xs)
    pen.poly(outline, across(left, right, [ramp(tones, t) for t in (0.15, 0.2, 0.3, 0.5, 0.85)]))
    with pen.inside(outline):
        for y in steps(min(ys), max(ys), course):
            for _ in range(int((right - left) / course / 4) + 1):
                t = pen.rng.random()
                tone = ramp(tones, t * 0.6 + pen.between(-0.2, 0.4))
                pen.rect(lerp(left, right, t) - course, y, course * pen.between(1.2, 2.2), course - 1, tone, 0.4, 1)


def tower(pen: Pen, x: float, foot: float, half: float, tall: float, tones: Tones, taper: float = 0.92) -> None:
    top = foot - tall
    wall(pen, [(x - half, foot), (x - half * taper, top), (x + half * taper, top), (x + half, foot)], tones)
    cornice(pen, x, top, half * taper + 2.5, tones)


def cornice(pen: Pen, x: float, y: float, half: float, tones: Tones, tall: float = 4) -> None:
    pen.rect(x - half + 2, y, half * 2 - 4, tall + 2.5, tones[0], 0.7)
    pen.rect(x - half, y - 1, half * 2, tall, across(x - half, x + half, [ramp(tones, 0.4), tones[-1]]))


def spire(pen: Pen, x: float, foot: float, half: float, tall: float, tones: Tones) -> None:
    tip, eaves = (x, foot - tall), [(x - half, foot), (x + half, foot)]
    waist = [(x + side * half * 0.45, foot - tall * 0.36) for side in (-1, 1)]
    pen.blob([eaves[0], eaves[0], waist[0], tip, tip, waist[1], eaves[1], eaves[1]], tones[0])
    pen.blob([(x + half * 0.3, foot)] * 2 + [tip, tip, waist[1], eaves[1], eaves[1]], tones[-1])
    pen.line([tip, (x, foot - tall * 1.15)], tones[0], 1.2)


def dome(pen: Pen, x: float, foot: float, half: float, tones: Tones) -> None:
    outline = arch(x, foot, half, half + 2)
    pen.poly(outline, gradient((x - half * 0.7, foot), (x + half * 0.7, foot - half * 0.8), tones))
    with pen.inside(outline):
        for t in (0.3, 0.6, 0.85):
            pen.hoop(x, foot, half * t, half + 2, ramp(tones, 0.25), half / 60)


def window(pen: Pen, x: float, foot: float, half: float, colour: Paint) -> None:
    pen.poly(arch(x, foot, half, half * 3.6), colour)


def cottage(pen: Pen, x: float, foot: float, size: float, walls: Tones, roof: Tones, lamp: Paint) -> None:
    with pen.at(x, foot, size / 20):
        pen.rect(-20, -16, 26, 30, walls[0])
        pen.poly([(4, 14), (4, -16), (13, -28), (22, -16), (22, 14)], walls[-1])
        pen.rect(-9, -34, 4, 9, walls[0])
        pen.poly([(-23, -14), (-14, -29), (13, -29), (4, -14)], across(-23, 13, roof))
        pen.line([(13, -29), (23, -15)], roof[0], 1.6)
        for dx in (-13, -4, 13):
            window(pen, dx, -3, 1.9, lamp)


def arcade(pen: Pen, left: float, top: float, bays: int, bay: float, tall: float, tones: Tones) -> None:
    """A row of open arches whose right end has crumbled."""
    right, foot = left + bays * bay, top + tall
    broken = [(right + i * 5 - 14 + pen.between(-4, 4), top + i * tall / 9) for i in range(10)]
    with pen.plane():
        wall(pen, [(left, foot), (left, top), *broken], tones)
        cornice(pen, (left + right - 16) / 2, top, (right - 16 - left) / 2, tones, 3)
        with pen.erasing():
            for x in steps(left + bay / 2, right, bay):
                pen.poly(arch(x, foot + 1, bay * 0.34, tall - bay * 0.28), "#000000")
        pen.rim(2.5, 0, tones[-1], 0.7)


def column(pen: Pen, x: float, foot: float, half: float, tall: float, tones: Tones, whole: bool = True) -> None:
    top = foot - tall
    crown = [
        (x + half * t * 0.85, top + (0 if whole else half * (t + pen.between(0, 0.7)))) for t in (-1, -0.3, 0.3, 1)
    ]
    outline = [(x - half, foot), *crown, (x + half, foot)]
    pen.poly(outline, across(x - half, x + half, [ramp(tones, t) for t in (0.2, 0.1, 0.5, 1, 0.8)]))
    with pen.inside(outline):
        for t in (-0.6, -0.2, 0.2, 0.6):
            pen.line([(x + t * half, foot), (x + t * half * 0.85, top)], tones[0], half * 0.1, 0.35)
        for y in steps(top + half * 2.4, foot, half * 2.8):
            pen.curve([(x - half, y), (x, y + half * 0.12), (x + half, y)], tones[0], half * 0.08, 0.6)
    for y in (top, foot - half * 0.4) if whole else (foot - half * 0.4,):
        cornice(pen, x, y, half * 1.35, tones, half * 0.5)


def voussoirs(pen: Pen, centre: Point, radii: Point, angles: Point, count: int, rock: Rock) -> None:
    """Wedge stones along an arc."""
    turn = (angles[1] - angles[0]) / count
    for i in range(count):
        a, b = angles[0] + i * turn, angles[0] + (i + 1) * turn
        wedge = [
            (radii[0], a),
            (radii[1], a),
            (radii[1], (a + b) / 2),
            (radii[1], b),
            (radii[0], b),
            (radii[0], (a + b) / 2),
        ]
        stone(pen, [polar(*centre, *corner) for corner in wedge], rock, 0.16 * math.cos(a + 0.8))


def gear(pen: Pen, x: float, y: float, radius: float, tones: Tones, teeth: int = 14) -> None:
    ink = gradient((x - radius, y + radius), (x + radius, y - radius), tones)
    phase, pitch = pen.between(0, 1), math.tau / teeth
    for i in range(teeth):
        tooth = [(0.8, -0.32), (1, -0.17), (1, 0.17), (0.8, 0.32)]
        pen.poly([polar(x, y, radius * out, phase + (i + turn) * pitch) for out, turn in tooth], ink)
    for i in range(6):
        pen.line([(x, y), polar(x, y, radius * 0.72, phase + i * math.tau / 6)], ink, radius * 0.11)
    pen.hoop(x, y, radius * 0.76, radius * 0.76, ink, radius * 0.2)
    pen.hoop(x, y, radius * 0.7, radius * 0.7, ramp(tones, 0.15), radius * 0.02)
    pen.disc(x, y, radius * 0.22, ramp(tones, 0.7))
    pen.disc(x, y, radius * 0.09, tones[0])


NUMERALS = ["XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI"]


def numerals(pen: Pen, x: float, y: float, radius: float, size: float, ink: Paint) -> None:
    strokes = {"I": [(0.0, 0.0)], "V": [(-0.2, 0.0), (0.2, 0.0)], "X": [(-0.2, 0.2), (0.2, -0.2)]}
    for hour, numeral in enumerate(NUMERALS):
        widths = [0.28 if letter == "I" else 0.56 for letter in numeral]
        with pen.at(x, y, 1, hour * math.tau / 12), pen.at(0, -radius, size):
            for i, letter in enumerate(numeral):
                middle = sum(widths[:i]) + (widths[i] - sum(widths)) / 2
                for top, bottom in strokes[letter]:
                    pen.line([(middle + top, -0.5), (middle + bottom, 0.5)], ink, 0.12)


def hands(pen: Pen, x: float, y: float, radius: float, ink: Paint) -> None:
    for angle, length in [(-2.5, 0.58), (-0.75, 0.85)]:
        pen.leaf(*polar(x, y, -radius * 0.15, angle), radius * (length + 0.15), angle, ink, 0.07)
    pen.disc(x, y, radius * 0.08, ink)


def dial(pen: Pen, x: float, y: float, radius: float, face: Paint, ink: Paint) -> None:
    pen.disc(x, y, radius * 1.14, ink)
    pen.disc(x, y, radius, face)
    for hour in range(12):
        pen.line([polar(x, y, radius * out, hour * math.tau / 12) for out in (0.74, 0.88)], ink, radius * 0.06)
    hands(pen, x, y, radius, ink)


def lantern(pen: Pen, x: float, y: float, frame: Paint, flame: Paint = "#ffc45e") -> None:
    """A lit lantern centred on (x, y)."""
    with pen.at(x, y):
        glass = [(-7, -8), (7, -8), (5, 8), (-5, 8)]
        pen.poly(glass, flame)
        pen.dab(0, 1, 3.4, 5.5, "#fffbe6")
        pen.line([*glass, glass[0]], frame, 1.3)
        pen.poly([(-10, -7), (-2, -14), (2, -14), (10, -7)], frame)
        pen.rect(-6, 7, 12, 3, frame, 1, 1)
        pen.hoop(0, -16, 2, 2.4, frame, 1.1)


def crook(pen: Pen, tones: Tones) -> None:
    """A post whose hook is at (20, -90)."""
    with pen.plane():
        pen.limb((0, 4), (-3, -50), (0, -88), (6, 3.2), tones[1])
        pen.curve([(0, -86), (3, -98), (12, -102), (19, -97), (20, -90)], tones[1], 2.6)
        pen.curve([(0, -78), (6, -86), (9, -93), (5, -94)], tones[1], 1.3)
        pen.rect(-5.5, -12, 11, 16, tones[1], 1, 3)
        pen.rim(1.2, -0.5, tones[2])


def fence(pen: Pen, tones: Tones) -> None:
    """A few leaning posts and their rails, about the origin."""
    for start, end in [((-92, -44), (66, -62)), ((-70, -16), (96, -30))]:
        pen.line([start, end], ramp(tones, 0.5), 9)
    for x, tall, lean in [(-64, 74, -0.1), (-2, 92, 0.04), (58, 82, 0.14)]:
        with pen.at(x, 8, 1, lean):
            post = [(-8, 0), (-8, 8 - tall), (0, -tall), (8, 6 - tall), (8, 0)]
            pen.poly(post, across(-10, 12, tones))


def chain(pen: Pen, x: float, y: float, length: float, tones: Tones) -> None:
    for drop in steps(0, length, 9):
        pen.hoop(x, y + drop + 2, 2.2, 3.4, across(x - 3, x + 3, tones), 1.4)
        pen.line([(x, y + drop + 4.5), (x, y + drop + 8.5)], ramp(tones, 0.6), 1.6)


def rivet(pen: Pen, x: float, y: float, tones: Tones, radius: float = 1.4) -> None:
    pen.disc(x - 0.3, y + 0.5, radius, tones[0])
    pen.disc(x, y, radius * 0.75, tones[-1])


def crust(pen: Pen, count: int, tones: Tones) -> None:
    """Patches of moss, lichen or frost on a wrapping square, each lighter towards its top."""
    for _ in range(count):
        x, y = pen.between(0, pen.box[2]), pen.between(0, pen.box[3])
        for _ in range(60):
            dx, dy = pen.rng.gauss(0, 9), pen.rng.gauss(0, 3.5)
            pen.dab(x + dx, y + dy, 2.6, 1.7, ramp(tones, 0.65 - dy / 12), 0.6, pen.between(-1, 1))
