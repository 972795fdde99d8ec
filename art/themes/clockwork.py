"""The parts of a great clock, seen close: wheels, hands, beams and the dial."""

import math

from art.paint import Paint, Point, gradient, lerp, mix, ramp
from art.themes import masonry
from art.themes.pen import Ink, Pen, Tones, down, polar, steps

HOUR_HAND = math.tau * (10 + 10 / 60) / 12
MINUTE_HAND = math.tau * 10 / 60
"""Clockwise from twelve. Every clock in the game has stopped at ten past ten."""


def _teeth(radius: float, count: int, depth: float, ratchet: bool) -> list[Point]:
    shape = [(1, 0.0), (0.6, 0.35), (0, 0.95), (0.5, 0.92)] if ratchet else [(1, 0.0), (0.3, 0.06), (0, 0.2)]
    shape += [] if ratchet else [(0, 0.36), (0.3, 0.5), (1, 0.56)]
    return [
        polar(0, 0, radius - depth * sunk, (tooth + along) * math.tau / count)
        for tooth in range(count)
        for sunk, along in shape
    ]


def wheel(
    pen: Pen, x: float, y: float, radius: float, tones: Tones, pitch: float, spokes: int = 5, ratchet: bool = False
) -> None:
    """A wheel with curved spokes and a tooth every `pitch`, so that wheels of one pitch mesh."""
    depth, phase = pitch * (1 if ratchet else 0.62), pen.between(0, math.tau)
    band = min(radius * 0.11 + 1, pitch * 1.1)
    inner, thick = radius - depth - band, 0.5 + radius * 0.022

    def cast(dx: float, dy: float, ink: Ink) -> None:
        with pen.at(x + dx, y + dy):
            teeth = _teeth(radius, round(math.tau * radius / pitch), depth, ratchet)
            pen.ctx.move_to(*teeth[0])
            for point in teeth:
                pen.ctx.line_to(*point)
            pen.ctx.close_path()
            pen.ctx.new_sub_path()
            pen.ctx.arc_negative(0, 0, inner, math.tau, 0)
            pen.ink(ink)
            for turn in steps(phase, phase + math.tau - 0.01, math.tau / spokes):
                widths = (radius * 0.13, radius * 0.06)
                pen.limb((0, 0), polar(0, 0, inner * 0.6, turn + 0.4), polar(0, 0, inner * 1.04, turn), widths, ink)
            pen.disc(0, 0, radius * 0.19, ink)

    cast(-thick, thick, tones[0])
    cast(thick * 0.35, -thick * 0.35, tones[-1])
    sheen = [ramp(tones, t) for t in (0.2, 0.42, 0.3, 0.55, 0.85, 0.55)]
    cast(0, 0, gradient((-radius * 0.8, radius * 0.8), (radius * 0.8, -radius * 0.8), sheen))
    pen.hoop(x, y, inner + band * 0.45, inner + band * 0.45, ramp(tones, 0.2), band * 0.09)
    pen.hoop(x, y, radius * 0.13, radius * 0.13, ramp(tones, 0.12), radius * 0.02)
    masonry.rivet(pen, x, y, [tones[0], ramp(tones, 0.9)], radius * 0.07)


def hand(pen: Pen, x: float, y: float, length: float, turn: float, ink: Ink, girth: float = 1) -> None:
    """A pierced hand with a drop for a counterweight. `turn` is clockwise from twelve."""
    with pen.at(x, y, length / 100, turn):
        pen.limb((0, 18), (0, -20), (0, -58), (4.4 * girth, 2.2 * girth), ink)
        pen.hoop(0, -63, 4.6 * girth, 6, ink, 2 * girth)
        pen.leaf(0, -68, 32, -math.pi / 2, ink, 0.13 * girth)
        pen.dab(0, -53, 3 * girth, 1.5, ink)
        pen.leaf(0, 25, 22, -math.pi / 2, ink, 0.25 * girth)
        pen.disc(0, 0, 5.5 * girth, ink)


def beam(pen: Pen, start: Point, end: Point, width: float, tones: Tones, bolts: Tones = ()) -> None:
    """Squared timber, lit along the side that is on the left hand going from `start` to `end`."""
    length, half = math.dist(start, end), width / 2
    with pen.at(*start, 1, math.atan2(end[1] - start[1], end[0] - start[0])):
        pen.rect(0, -half, length, width, down(-half, half, [ramp(tones, t) for t in (0.6, 0.42, 0.36, 0.1)]))
        for _ in range(int(length * width / 130)):
            reach = min(pen.between(10, 44), length / 2)
            along, side = pen.between(reach, length - reach), pen.between(-0.85, 0.85)
            pen.dab(along, side * half, reach, pen.between(0.3, 0.9), ramp(tones, pen.between(0, 0.8)), 0.45)
        pen.rect(0, -half, length, max(1, width * 0.08), tones[-1], 0.75)
        for along in (width * 0.7, length - width * 0.7) if bolts else ():
            masonry.rivet(pen, along, 0, bolts, width * 0.13)


def glass_dial(pen: Pen, radius: float, glass: Tones, iron: Paint) -> None:
    """The great dial about the origin, with the light behind it."""
    for out in steps(0, 1, 0.02):
        pen.disc(0, 0, radius * (1 - out), ramp(glass, out * 1.25))
    for inner, outer, count in [(0.3, 0.66, 12), (0.66, 0.92, 24), (0.92, 1, 60)]:
        for pane in range(count):
            turns = [(pane + 0.5 + i / 4) * math.tau / count for i in range(5)]
            edge = [polar(0, 0, radius * inner, t) for t in turns] + [
                polar(0, 0, radius * outer, t) for t in turns[::-1]
            ]
            pen.poly(edge, ramp(glass, pen.rng.random()), 0.2)
    _tracery(pen, radius, iron, mix(iron, glass[1], 0.45))


def _tracery(pen: Pen, radius: float, iron: Paint, lead: Paint) -> None:
    for hour in range(12):
        turn = (hour + 0.5) * math.tau / 12
        pen.line([polar(0, 0, radius * out, turn) for out in (0.3, 0.92)], lead, radius * 0.005)
        for side in (-1, 1):
            petal = [
                polar(0, 0, radius * out, turn + lean * side) for out, lean in [(0.44, 0), (0.56, 0.08), (0.66, 0.26)]
            ]
            pen.curve(petal, lead, radius * 0.005)
    pen.hoop(0, 0, radius * 0.3, radius * 0.3, lead, radius * 0.007)
    for minute in range(60):
        width = radius * (0.007 if minute % 5 else 0.022)
        pen.line([polar(0, 0, radius * out, minute * math.tau / 60) for out in (0.925, 0.99)], iron, width)
    for out, width in [(0.66, 0.014), (0.92, 0.012), (1, 0.03)]:
        pen.hoop(0, 0, radius * out, radius * out, iron, radius * width)
    masonry.numerals(pen, 0, 0, radius * 0.79, radius * 0.17, iron)


def rope(pen: Pen, start: Point, end: Point, width: float, tones: Tones) -> None:
    pen.line([start, end], tones[0], width)
    turn = math.atan2(end[1] - start[1], end[0] - start[0]) + 0.7
    for t in steps(0, 1, width * 1.1 / math.dist(start, end)):
        pen.dab(lerp(start[0], end[0], t), lerp(start[1], end[1], t), width * 0.62, width * 0.26, tones[-1], 1, turn)


def weight(pen: Pen, x: float, y: float, half: float, tones: Tones) -> None:
    """A driving weight that hangs from (x, y)."""
    metal = gradient((x - half, 0), (x + half, 0), [ramp(tones, t) for t in (0.05, 0.25, 0.5, 0.95, 0.45)])
    pen.hoop(x, y + half * 0.3, half * 0.3, half * 0.4, metal, half * 0.18)
    pen.rect(x - half, y + half * 0.7, half * 2, half * 5, metal, 1, half * 0.5)
    pen.poly([(x - half * 0.6, y + half * 5.6), (x + half * 0.6, y + half * 5.6), (x, y + half * 6.5)], metal)
    for drop in (1.4, 5):
        pen.line([(x - half, y + half * drop), (x + half, y + half * drop)], tones[0], half * 0.1, 0.6)
