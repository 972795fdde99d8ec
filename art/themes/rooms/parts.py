"""What rooms are built of. A room is painted from the back, and misted after each plane so that it stays quiet."""

import math
from collections.abc import Sequence

from art.paint import Paint, Point, gradient, lerp, mix, ramp
from art.themes import masonry
from art.themes.pen import Pen, Tones, across, down, polar, steps

WIDTH, HEIGHT = 1280, 720
MIDDLE = WIDTH / 2


def stonework(pen: Pen, tones: Tones, course: float, length: float) -> None:
    """A wall whose tones run from top to bottom, with its blocks picked out faintly."""
    pen.wash(down(0, HEIGHT, tones))
    for row, y in enumerate(steps(0, HEIGHT, course)):
        for x, wide in masonry.divide(pen, WIDTH, round(WIDTH / length), 0.25):
            tone = mix(ramp(tones, y / HEIGHT), pen.rng.choice(["#fff0e0", "#100818"]), pen.between(0, 0.09))
            pen.rect(x + row % 2 * length / 2, y, wide - 1.6, course - 1.6, pen.stray(tone, 0.012), 0.9, 2.5)


def pointed(x: float, foot: float, half: float, tall: float) -> list[Point]:
    spring = foot - tall + half * 1.41
    side = [polar(x - half / 2, spring, half * 1.5, -turn) for turn in steps(0, 1.24, 0.1025)]
    return [(x + half, foot), *side, *((2 * x - px, y) for px, y in side[::-1]), (x - half, foot)]


def round_arch(x: float, foot: float, half: float, tall: float) -> list[Point]:
    """Smooth at any size."""
    crown = [polar(x, foot - tall + half, half, turn) for turn in steps(math.pi, math.tau + 0.01, math.pi / 48)]
    return [(x - half, foot), *crown, (x + half, foot)]


def vault(pen: Pen, openings: Sequence[Sequence[Point]], tones: Tones, light: Paint, ring: float = 20) -> None:
    """A wall with these openings, each edged by wedge stones, and lit on the edges that face the room's middle."""
    with pen.plane():
        stonework(pen, tones, ring * 1.1, ring * 2.4)
        for outline in openings:
            edging = down(0, HEIGHT, [mix(tone, light, 0.12) for tone in tones])
            pen.line(outline, mix(tones[0], "#100818", 0.2), ring * 2 + 4, 0.5)
            pen.line(outline, edging, ring * 2)
            for a, b in zip(outline, outline[1:], strict=False):
                length, normal = math.dist(a, b), math.atan2(b[1] - a[1], b[0] - a[0]) + math.pi / 2
                for t in steps(0, length, ring * 1.7):
                    joint = (lerp(a[0], b[0], t / length), lerp(a[1], b[1], t / length))
                    pen.line([polar(*joint, side * ring, normal) for side in (-1, 1)], tones[0], 1.5, 0.45)
            pen.line(outline, light, ring * 0.4, 0.3)
        with pen.erasing():
            for outline in openings:
                pen.poly(outline, "#000000")


def window(pen: Pen, outline: Sequence[Point], glass: Tones, frame: Paint, pane: Point) -> None:
    xs, ys = [x for x, _ in outline], [y for _, y in outline]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    pen.glow((left + right) / 2, (top + bottom) / 2, (bottom - top) * 0.8, glass[-1], 0.2)
    with pen.inside(outline):
        pen.poly(outline, down(top, bottom, glass))
        for x, wide in masonry.divide(pen, right - left, round((right - left) / pane[0]), 0):
            for y in steps(top, bottom, pane[1]):
                pen.rect(left + x, y, wide, pane[1], pen.rng.choice(glass), 0.16)
                pen.line([(left + x, y + pane[1]), (left + x, y), (left + x + wide, y)], frame, 2)
    pen.line([*outline, outline[0]], frame, 6)


def shaft(pen: Pen, top: Point, half: float, foot: Point, colour: Paint, alpha: float = 0.3) -> None:
    """A beam of light that widens and fades as it falls."""
    for _ in range(26):
        side, share = pen.between(-0.7, 0.7), pen.between(0.08, 0.5)
        ends = [(top, half), (foot, half * 2.1)]
        left, right = ([(x + (side + s * share) * wide, y) for (x, y), wide in ends] for s in (-1, 1))
        pen.poly(left + right[::-1], down(top[1], foot[1], [colour] * 4, [0, alpha / 7, alpha / 12, 0]))


def floor(pen: Pen, level: float, tones: Tones) -> None:
    """Worn flagstones that widen towards the viewer. It has no hard edge, or it would seem to floor a pit."""
    with pen.plane():
        pen.rect(-9, level - 20, WIDTH + 18, HEIGHT, down(level, HEIGHT, tones))
        y, tall = level, 5.0
        while y < HEIGHT:
            for x, wide in masonry.divide(pen, WIDTH, max(7, round(WIDTH / tall / 7)), 0.35):
                tone = ramp(tones, (y - level) / (HEIGHT - level) + pen.between(-0.3, 0.2))
                pen.dab(x + y * 7 % 90, y + pen.between(-0.2, 0.2) * tall, wide * 0.46, tall * 0.4, tone, 0.55)
            y, tall = y + tall, tall * 1.2
        pen.fade((0, level + 14), (0, level - 16))


def beam(pen: Pen, start: Point, end: Point, width: float, tones: Tones) -> None:
    with pen.at(*start, 1, math.atan2(end[1] - start[1], end[0] - start[0])):
        length = math.dist(start, end)
        pen.rect(0, -width / 2, length, width, down(-width / 2, width / 2, [tones[1], tones[0], tones[0], tones[1]]))
        for _ in range(int(length / 5)):
            place = (pen.between(20, length - 20), pen.between(-0.4, 0.4) * width)
            pen.dab(*place, pen.between(8, 20), 0.7, pen.rng.choice(tones), 0.3)
        pen.line([(0, width / 2), (length, width / 2)], tones[-1], 1.6, 0.6)


def bookcase(pen: Pen, x: float, foot: float, half: float, tall: float, wood: Tones, spines: Tones) -> None:
    pen.rect(x - half - 5, foot - tall, half * 2 + 10, tall, across(x - half, x + half * 2, wood))
    for y in steps(foot - tall + 8, foot - 32, 36):
        pen.rect(x - half, y, half * 2, 31, wood[0])
        left = x - half + 1
        while left < x + half - 9:
            wide, high, tone = pen.between(4, 8), pen.between(18, 28), pen.stray(pen.rng.choice(spines))
            if pen.rng.random() < 0.88:
                pen.rect(left, y + 31 - high, wide - 0.6, high, down(y - 6, y + 24, [wood[0], tone]), 1, 1)
                pen.rect(left, y + 25, wide - 0.6, 1.4, wood[-1], 0.5)
            left += wide
    masonry.cornice(pen, x, foot - tall - 3, half + 10, wood, 7)


def dripstone(pen: Pen, x: float, y: float, half: float, reach: float, tones: Tones) -> None:
    """A stalactite, or a stalagmite if `reach` is negative."""
    ts = steps(0, 1.01, 0.1)
    left, right = (
        [(x + side * half * ((1 - t) ** 1.6 * pen.between(0.85, 1.1) + 0.04), y + reach * t) for t in ts]
        for side in (-1, 1)
    )
    pen.blob(left + right[::-1], gradient((x - half * 0.5, 0), (x + half * 0.7, 0), tones))


def mist(pen: Pen, colour: Paint, top: float, bottom: float) -> None:
    pen.haze(100, 620, colour, top, bottom)


def finish(pen: Pen, shade: Paint) -> None:
    """Shadow in the roof and underfoot, and brush marks over all."""
    pen.wash(down(0, 190, [shade] * 2, [0.5, 0]))
    pen.wash(down(600, HEIGHT, [shade] * 2, [0, 0.35]))
    pen.brush(9, 3, -0.5, 0.012, 0.025)
