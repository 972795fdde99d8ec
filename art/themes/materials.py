"""Ground that is not stone: each fills a square that wraps both ways."""

import math

from art.paint import Paint, Point, gradient, mix, ramp
from art.themes import masonry
from art.themes.masonry import Rock
from art.themes.pen import Pen, Tones, across, down, polar, steps


def _root(pen: Pen, x: float, y: float, heading: float, girth: float, bark: Tones) -> None:
    """It wanders, thins and forks."""
    path, forks, bend = [], [], pen.between(-0.1, 0.1)
    while girth > 0.8:
        path.append((x, y, girth))
        bend = bend * 0.8 + pen.between(-0.11, 0.11)
        heading, girth = heading + bend, girth * 0.975 - 0.04
        x, y = polar(x, y, 4, heading)
        if pen.rng.random() < 0.07:
            forks.append((x, y, heading + pen.rng.choice([-0.8, 0.8]), girth * 0.5))
    for fork in forks:
        _root(pen, *fork, bark)
    for tone, share, shift, grow in [(0.0, 1.0, -0.08, 1.6), (0.45, 0.9, 0.0, 0), (0.8, 0.34, 0.2, 0)]:
        for (ax, ay, width), (bx, by, _) in zip(path, path[1:], strict=False):
            dx = shift * width
            pen.line([(ax + dx, ay - dx), (bx + dx, by - dx)], ramp(bark, tone), width * share + grow)


def earth(pen: Pen, rock: Rock, pebbles: Rock, bark: Tones) -> None:
    """Beds of soil with pebbles and fine roots."""
    side = pen.box[2]
    pen.rect(0, 0, side, side, rock.tones[0])
    for _ in range(2600):
        x, y = pen.between(0, side), pen.between(0, side)
        turn = x / side * math.tau
        bed = math.sin((y + 9 * math.sin(turn) + 4 * math.sin(turn * 3)) / side * math.tau * 4)
        tone = pen.stray(ramp(rock.tones, 0.45 + 0.3 * bed + pen.between(-0.2, 0.2)), 0.015)
        pen.dab(x, y, pen.between(5, 14), pen.between(1.5, 3.6), tone, 0.6, -0.18 * math.cos(turn))
    for _ in range(260):
        x, y, size = pen.between(0, side), pen.between(0, side), pen.between(0.7, 1.8)
        pen.dab(x, y, size * 1.4, size, pen.rng.choice([rock.mortar, rock.light]), 0.3)
    for _ in range(26):
        x, y, size = pen.between(0, side), pen.between(0, side), pen.between(3, 9)
        corners = [polar(0, 0, size * pen.between(0.8, 1.2), turn) for turn in steps(0, math.tau, 1.05)]
        masonry.stone(pen, [(x + dx * 1.4, y + dy) for dx, dy in corners], pebbles)
    for i in range(7):
        _root(pen, i * side * 0.41 % side, i * side / 7, pen.between(0.7, 2.4), pen.between(3, 6), bark)


def tangle(pen: Pen, rock: Rock, bark: Tones) -> None:
    """Great roots that have grown through a wall."""
    side = pen.box[2]
    masonry.rubble(pen, rock, 70, 1.4)
    pen.haze(0, side, rock.mortar, 0.35, 0.35)
    for i in range(13):
        x, phase, girth = i * side * 0.385 % side, pen.between(0, 7), pen.between(7, 17)
        sway, slant, shade = pen.between(12, 30), (0, 1, 0, -1)[i % 4], 0.55 + 0.45 * i / 12
        path = []
        for y in steps(0, side + 1, 4):
            turn = y / side * math.tau
            px = x + slant * (y - side / 2) + sway * math.sin(turn + phase) + 7 * math.sin(turn * 3 + phase * 2)
            path.append((px, y, girth * (1 + 0.25 * math.sin(turn * 2 + phase))))
        for px, y, _ in pen.rng.sample(path, 2):
            _root(pen, px % side, y, pen.between(0.2, 2.9), girth * 0.4, bark)
        for tone, share, shift, grow in [
            (0.0, 1.0, -0.06, 2.4),
            (0.3, 1, 0, 0),
            (0.55, 0.66, 0.12, 0),
            (0.85, 0.2, 0.26, 0),
        ]:
            for (ax, ay, width), (bx, by, _) in zip(path, path[1:], strict=False):
                dx = shift * width - ax // side * side
                pen.line([(ax + dx, ay), (bx + dx, by)], ramp(bark, tone * shade), width * share + grow)
        for start in range(0, len(path) - 6, 3):
            off = pen.between(-0.4, 0.4) * girth - path[start][0] // side * side
            pen.line([(px + off, y) for px, y, _ in path[start : start + 6]], bark[0], 0.7, 0.35)


def ice(pen: Pen, rock: Rock) -> None:
    """Old blue ice: long facets, cracks that catch the light, and trapped bubbles."""
    side = pen.box[2]
    pen.rect(0, 0, side, side, rock.tones[1])
    for _ in range(230):
        x, y, lean = pen.between(0, side), pen.between(0, side), pen.rng.choice([-1.1, -1.0, -2.0])
        long, wide, tone = pen.between(24, 64), pen.between(7, 20), pen.rng.random()
        facet = [polar(x, y, long, lean), polar(x, y, wide, lean + 1.2), polar(x, y, -long * 0.7, lean)]
        facet.append(polar(x, y, -wide, lean + 1.9))
        shades = [ramp(rock.tones, tone + 0.3), ramp(rock.tones, tone - 0.3)]
        pen.poly(facet, gradient(facet[0], facet[2], shades, [0.85, 0.1]))
        pen.line(facet[:2], rock.light, 0.8, 0.3 * tone)
    for _ in range(12):
        x, y, heading = pen.between(0, side), pen.between(0, side), pen.between(0, math.pi)
        crack = [(x, y)]
        for _ in range(6):
            crack.append(polar(*crack[-1], pen.between(7, 18), heading + pen.between(-0.6, 0.6)))
        pen.line([(px - 0.6, py + 1.2) for px, py in crack], rock.mortar, 1.5, 0.4)
        pen.line(crack, rock.light, 0.9, 0.55)
    for _ in range(14):
        x, y = pen.between(0, side), pen.between(0, side)
        for i in range(5):
            pen.disc(x + pen.between(-3, 3), y - i * 5, 1.9 - i * 0.3, rock.light, 0.3)


def plates(pen: Pen, rock: Rock, rust: Paint) -> None:
    """Riveted sheets of iron, streaked with rust."""
    side = pen.box[2]
    pen.rect(0, 0, side, side, rock.mortar)
    for row, y in enumerate(steps(0, side, side / 6)):
        for start, wide in masonry.divide(pen, side, 3 + row % 2, 0.2):
            x, tall = (start + row * 47) % side, side / 6
            masonry.block(pen, x + 0.6, y + 0.6, wide - 1.2, tall - 1.2, rock, skew=0.2)
            if pen.rng.random() < 0.25:
                for slat in steps(y + 15, y + tall - 13, 6):
                    pen.rect(x + wide / 2 - 18, slat + 1, 36, 3, rock.light, 0.2, 1.5)
                    pen.rect(x + wide / 2 - 18, slat, 36, 3, rock.mortar, 0.9, 1.5)
            for px in steps(x + 6, x + wide - 4, (wide - 12) / round(wide / 13)):
                for py in (y + 6, y + tall - 6):
                    if pen.rng.random() < 0.3:
                        drip = pen.between(10, 30)
                        pen.rect(px - 2, py, 4, drip, down(py, py + drip, [rust] * 2, [0.5, 0]), 1, 2)
                    masonry.rivet(pen, px, py, [rock.mortar, mix(rock.tones[-1], rock.light, 0.3)], 1.9)


def pilings(pen: Pen, rock: Rock, weed: Tones) -> None:
    """Upright timbers, tied by beams."""
    side = pen.box[2]
    pen.rect(0, 0, side, side, rock.mortar)
    for x, wide in masonry.divide(pen, side, 14, 0.18):
        shift = pen.between(0, side)
        for start, tall in masonry.divide(pen, side, 2, 0.2):
            y, tone = (start + shift) % side, ramp(rock.tones, pen.rng.random())
            tones = [mix(tone, rock.mortar, 0.5), tone, mix(tone, rock.light, 0.16), tone]
            pen.rect(x + 0.7, y + 0.7, wide - 1.4, tall - 1.4, across(x, x + wide, tones), 1, 3)
            for _ in range(26):
                place = (x + pen.between(3, wide - 3), y + pen.between(20, tall - 20))
                pen.dab(*place, 0.5, pen.between(7, 19), pen.rng.choice([rock.mortar, rock.light]), 0.2)
            pen.hoop(x + wide / 2, y + tall * pen.between(0.2, 0.8), 2.2, 4.4, tones[0], 1.2)
    for y in (side * 0.2, side * 0.7):
        pen.rect(0, y + 12, side, 14, down(y + 12, y + 26, [rock.mortar] * 2, [0.7, 0]))
        for x, wide in masonry.divide(pen, side, 3, 0.2):
            masonry.block(pen, x + y, y, wide, 15, Rock(rock.tones, rock.mortar, rock.light, 0.04), 0.06)
            for dx in (8, wide / 2, wide - 8):
                masonry.rivet(pen, x + y + dx, y + 7.5, [rock.mortar, mix(rock.mortar, rock.light, 0.5)], 2.4)
    masonry.crust(pen, 12, weed)


def glyph(pen: Pen, x: float, y: float, size: float, ink: Paint, alpha: float) -> None:
    """One of an old script's signs."""
    signs: list[list[list[Point]]] = [
        [[(-1, 0), (-0.5, -0.4), (0, 0.3), (0.5, -0.4), (1, 0)], [(-1, 0.7), (1, 0.7)]],
        [[(-0.6, -1), (0.6, -1), (-0.6, 1), (0.6, 1), (-0.6, -1)]],
        [[(0, 1), (0, -1)], [(-0.6, -0.8), (0, -0.1), (0.6, -0.8)], [(-0.6, 0), (0, 0.6), (0.6, 0)]],
        [[(-1, 0), (0, -0.55), (1, 0), (0, 0.5), (-1, 0)], [(0, -0.1), (0, 0.1)]],
        [[(-0.8, 1), (-0.8, 0.3), (0, 0.3), (0, -0.4), (0.8, -0.4), (0.8, -1)]],
        [[(-0.9, 0.3), (0.3, 0.3), (0.5, -0.8), (1, -0.6)], [(-0.2, 0.3), (-0.2, 1), (0.3, 1)]],
    ]
    for stroke in pen.rng.choice(signs):
        pen.line([(x + dx * size, y + dy * size) for dx, dy in stroke], ink, size * 0.2, alpha)


def frieze(pen: Pen, rock: Rock, glaze: Rock) -> None:
    """Dressed blocks carved with signs, and a course of glazed tiles."""
    side = pen.box[2]
    for x, y, tall in masonry.courses(pen, rock, 8, 4, 0.08):
        for dx in (-22, 0, 22) if pen.rng.random() < 0.45 else ():
            glyph(pen, x + dx, y, tall * 0.2, rock.mortar, 0.5)
    for x in steps(0, side, 16):
        masonry.block(pen, x, side * 0.375 - 7, 16, 14, glaze if pen.rng.random() < 0.85 else rock, skew=0.4)


def basalt(pen: Pen, rock: Rock) -> None:
    """Upright columns of rock, each with a lit face and a shaded one."""
    side = pen.box[2]
    pen.rect(0, 0, side, side, rock.mortar)
    for x, wide in masonry.divide(pen, side, 11, 0.22):
        shift, ridge, base = pen.between(0, side), wide * pen.between(0.35, 0.6), pen.rng.random()
        for start, tall in masonry.divide(pen, side, pen.rng.choice([3, 4]), 0.3):
            y, tone = (start + shift) % side, ramp(rock.tones, base + pen.between(-0.2, 0.2))
            for edge, light in [(0.8, -0.3), (wide - 0.8, 0.14)]:
                face = [(x + edge, y + 1), (x + ridge, y + 6), (x + ridge, y + tall + 4), (x + edge, y + tall - 1)]
                colour = mix(tone, rock.light if light > 0 else rock.mortar, abs(light))
                pen.poly(face, down(y, y + tall, [colour, mix(colour, rock.mortar, 0.35)]))
                pen.line(face[:2], mix(colour, rock.light, 0.35), 1.3)
            for _ in range(22):
                place = (x + pen.between(4, wide - 4), y + pen.between(14, tall - 6))
                pen.dab(*place, pen.between(0.8, 2.2), pen.between(3, 9), pen.stray(tone, 0.05), 0.35)
