"""Trees, leaves, grass and things that hang."""

import math
from collections.abc import Sequence

from art.paint import Paint, Point, lerp, mix, ramp
from art.themes.pen import Pen, Tones, across, bezier, polar, steps

Lobe = tuple[float, float, float]
"""The centre and radius of a mass of leaves."""
UP = -math.pi / 2


def clump(pen: Pen, lobe: Lobe, tones: Tones, leaf: float, light: float = 0.5) -> None:
    x, y, radius = lobe
    pen.dab(x, y, radius * 0.85, radius * 0.66, ramp(tones, light - 0.25))
    leaves = []
    for _ in range(int(10 * (radius / leaf) ** 2) + 6):
        turn, out = pen.between(0, math.tau), math.sqrt(pen.rng.random())
        dx, dy = polar(0, 0, out, turn)
        leaves.append((light + dx * 0.16 - dy * 0.3 + pen.between(-0.08, 0.08), dx, dy))
    for tone, dx, dy in sorted(leaves):
        angle = math.atan2(dy + 0.6, dx) + pen.between(-0.7, 0.7)
        place = polar(x + dx * radius, y + dy * radius * 0.76, -leaf / 2, angle)
        pen.leaf(*place, leaf * pen.between(0.8, 1.3), angle, pen.stray(ramp(tones, tone), 0.02))


def foliage(pen: Pen, lobe: Lobe, tones: Tones, leaf: float, light: float = 0.5) -> None:
    """A mass of leaves made of smaller clumps."""
    x, y, radius = lobe
    clump(pen, (x, y, radius * 0.85), tones, leaf, light - 0.2)
    spots = [polar(0, 0, pen.between(0.5, 0.72), i * 0.9 + pen.between(0, 0.5)) for i in range(7)] + [(0.1, -0.1)]
    for dx, dy in sorted(spots, key=lambda spot: -spot[1]):
        part = (x + dx * radius, y + dy * radius * 0.72, radius * pen.between(0.36, 0.5))
        clump(pen, part, tones, leaf, light + dx * 0.16 - dy * 0.26)


def trunk(pen: Pen, fork: Point, girth: float, tips: Sequence[Point], bark: Tones) -> None:
    """A rooted trunk that stands on the origin and forks towards each tip."""
    bend = (-fork[0] * 0.6 - girth * 0.3, fork[1] * 0.5)
    with pen.plane():
        pen.limb((0, 6), bend, fork, (girth * 1.15, girth * 0.72), bark[1])
        pen.disc(*fork, girth * 0.36, bark[1])
        for side in (-1.0, 1.0):
            start = bezier((0, 6), bend, fork, 0.4)
            pen.limb(start, (side * girth * 0.2, -3), (side * girth * 1.4, 3), (girth * 0.7, 3), bark[1])
        for tip in tips:
            # Wide boughs leave the trunk low down, and each has a crook in it.
            crotch = bezier((0, 6), bend, fork, 1 - abs(tip[0]) / 300 * pen.between(0.2, 1))
            knee = (lerp(crotch[0], tip[0], pen.between(0.3, 0.5)), lerp(crotch[1], tip[1], pen.between(0.45, 0.6)))
            rise = (lerp(crotch[0], knee[0], 0.25) + pen.between(-5, 5), lerp(crotch[1], knee[1], 0.7))
            elbow = (lerp(knee[0], tip[0], 0.8), lerp(knee[1], tip[1], 0.3))
            pen.limb(crotch, rise, knee, (girth * 0.55, girth * 0.34), bark[1])
            pen.disc(*knee, girth * 0.17, bark[1])
            pen.limb(knee, elbow, tip, (girth * 0.34, 1.2), bark[1])
            for t in (0.1, 0.45, 0.7):
                twig = bezier(knee, elbow, tip, t)
                end = polar(*twig, pen.between(22, 42), UP + pen.between(-1.2, 1.2))
                pen.limb(twig, (end[0], twig[1] - 6), end, (girth * 0.15, 0.5), bark[1])
        with pen.atop():
            for _ in range(int(girth * 3)):
                t, side = pen.between(0, 0.95), pen.between(-0.5, 0.5)
                grain = [bezier((0, 6), bend, fork, t + i * 0.08) for i in range(3)]
                pen.curve([(x + side * girth, y) for x, y in grain], ramp(bark, 0.4 + side + pen.between(-0.3, 0.3)), 1)
        pen.rim(-girth * 0.25, 2, bark[0], 0.7, 2)
        pen.rim(2, -1, bark[2], 0.85)


def tree(pen: Pen, fork: Point, girth: float, lobes: Sequence[Lobe], bark: Tones, tones: Tones) -> None:
    for x, y, radius in lobes:
        clump(pen, (x * 0.85, y + radius * 0.3, radius * 0.85), tones, 9, 0.08)
    trunk(pen, fork, girth, [(x, y) for x, y, _ in lobes], bark)
    for x, y, radius in lobes:
        foliage(pen, (x, y - radius * 0.15, radius), tones, 8, 0.5 + x / 700 + (fork[1] - 70 - y) / 500)


def far_tree(pen: Pen, x: float, y: float, size: float, tones: Tones) -> None:
    pen.limb((x, y + 4), (x - size * 0.05, y - size * 0.3), (x, y - size * 0.6), (size * 0.1, size * 0.04), tones[0])
    for dx, dy, radius in [(0.02, 0.76, 0.27), (-0.25, 0.52, 0.24), (0.26, 0.55, 0.24), (0, 0.52, 0.2)]:
        lobe = (x + (dx + pen.between(-0.05, 0.05)) * size, y - (dy + pen.between(-0.05, 0.05)) * size, radius * size)
        clump(pen, lobe, tones, 3 + size * 0.04, 0.5 + dx * 0.5 + (dy - 0.55) * 0.6)


def poplar(pen: Pen, x: float, y: float, size: float, tones: Tones, leaf: float) -> None:
    pen.limb((x, y + 4), (x, y - size * 0.2), (x, y - size * 0.6), (size * 0.05, 1), tones[0])
    for t in steps(0, 1, 0.035):
        half, side = size * 0.115 * math.sin(math.pi * (0.1 + t * 0.88) ** 0.7), pen.between(-0.5, 0.5)
        lobe = (x + side * half, y - size * (0.2 + 0.78 * t), half * 0.8 + 1)
        clump(pen, lobe, tones, leaf, 0.3 + side * 0.5 + t * 0.4)


def shrub(pen: Pen, tones: Tones, berry: Paint) -> None:
    for lobe in [(-22, -12, 19), (2, -22, 25), (25, -10, 17)]:
        foliage(pen, lobe, tones, 6.5)
    for _ in range(16):
        fruit(pen, pen.between(-30, 32), pen.between(-30, -6), 1.9, berry)


def fruit(pen: Pen, x: float, y: float, radius: float, colour: Paint) -> None:
    pen.disc(x, y, radius, mix(colour, "#301828", 0.35))
    pen.disc(x + radius * 0.15, y - radius * 0.15, radius * 0.8, colour)
    pen.disc(x + radius * 0.35, y - radius * 0.4, radius * 0.25, "#fff3d6", 0.8)


def pine(pen: Pen, x: float, y: float, size: float, needles: Tones, snow: Tones = (), spread: float = 0.27) -> None:
    pen.limb((x, y + 4), (x, y), (x, y - size * 0.9), (size * 0.06, 1), needles[0])
    tiers = int(3 + size / 50)
    for tier in range(tiers):
        t = tier / tiers
        top, half = y - size * lerp(0.42, 1, tier / (tiers - 1)), size * spread * (1 - t * 0.95)
        droop, lean = size * lerp(0.34, 0.14, t), pen.between(-0.1, 0.1)
        hem = [(x + s * half, top + droop * (1 - 0.2 * s * s + lean * s)) for s in steps(-1, 1.01, 0.25)]
        pen.poly([(x, top), *hem], across(x - half, x + half * 1.5, needles))
        for _ in range(int(half * 1.5)):
            side = pen.between(-1, 1)
            root = (x + side * half * 0.8, top + droop * (0.84 - 0.16 * side * side + lean * side))
            tone = ramp(needles, 0.4 + side * 0.3 + pen.between(-0.3, 0.3))
            pen.leaf(*root, droop * pen.between(0.2, 0.36), -UP - side * 1.1, tone, 0.16)
        if snow:
            lobes = [(px, lerp(top, py, 0.92 - i % 2 * pen.between(0.1, 0.3))) for i, (px, py) in enumerate(hem)]
            lobes = [(lerp(x, px, 0.9), py) for px, py in lobes]
            pen.blob([(x, top - 1), (x, top - 1), *lobes], across(x - half * 0.8, x + half * 0.6, snow))


def frond(pen: Pen, root: Point, angle: float, length: float, tones: Tones, leaf: float) -> None:
    """An arching stem with leaflets: a fern, or a palm's leaf."""
    control, (tip_x, tip_y) = polar(*root, length * 0.7, angle), polar(*root, length, angle)
    tip = (tip_x, tip_y + length * 0.5 * abs(math.cos(angle)))
    light = pen.between(0.2, 0.6) + math.cos(angle) * 0.15
    pen.limb(root, control, tip, (leaf * 0.14, 0.4), ramp(tones, light))
    for t in steps(0.15, 1, leaf * 0.3 / length):
        (x, y), ahead = bezier(root, control, tip, t), bezier(root, control, tip, t + 0.02)
        heading = math.atan2(ahead[1] - y, ahead[0] - x)
        for side in (-1, 1):
            turn = heading + side * pen.between(0.8, 1.1)
            tone = ramp(tones, light + t * 0.2 - math.sin(turn) * 0.2)
            pen.leaf(x, y, leaf * math.sin(0.5 + t * 2.3), turn, tone, 0.13)


def fern(pen: Pen, size: float, tones: Tones) -> None:
    for lean in (-1.1, 1.1, -0.7, 0.7, -0.3, 0.25):
        frond(pen, (0, 2), UP + lean, size * pen.between(0.8, 1.05), tones, 2 + size * 0.16)


def grass(pen: Pen, x: float, y: float, tall: float, tones: Tones, count: int = 9, width: float = 1.8) -> None:
    for i in range(count):
        lean, height = pen.between(-0.55, 0.65), tall * pen.between(0.5, 1)
        root = x + lean * tall * 0.3
        tip = (root + lean * height, y - height)
        pen.limb((root, y + 2), (root, y - height * 0.6), tip, (width, 0.2), ramp(tones, (i + 1) / count))


def flowers(pen: Pen, stems: Tones, petal: Paint, heart: Paint = "#f9d25f") -> None:
    grass(pen, 0, 0, 10, stems, 5)
    for x, y in [(-5.0, -11.0), (1, -17), (6.5, -9)]:
        y += pen.between(-2, 2)
        pen.curve([(x * 0.3, 2), (x * 0.6, y * 0.5), (x, y)], stems[1], 0.9)
        for i in range(5):
            pen.disc(*polar(x, y, 1.9, i * math.tau / 5), 1.5, pen.stray(petal))
        pen.disc(x, y, 1.1, heart)


def toadstools(pen: Pen, cap: Paint, stalk: Paint) -> None:
    for x, tall, half in [(-3, 10, 5.5), (5, 6, 3.8)]:
        pen.limb((x, 2), (x - 1, -tall / 2), (x, -tall), (half * 0.6, half * 0.4), stalk)
        left, right = (x - half, 1 - tall), (x + half, 1 - tall)
        pen.blob(
            [left, left, (x - half / 2, -tall - half * 0.6), (x + half / 2, -tall - half * 0.6), right, right], cap
        )
        for dx, dy in [(-0.4, 0.15), (0.1, 0.45), (0.5, 0.1)]:
            pen.disc(x + dx * half, -tall - dy * half, half * 0.13, stalk)


def reeds(pen: Pen, x: float, y: float, tall: float, tones: Tones, head: Paint) -> None:
    grass(pen, x, y, tall * 0.8, tones, 9, 1.2 + tall / 45)
    for _ in range(3):
        lean, height = pen.between(-0.22, 0.25), tall * pen.between(0.75, 1.05)
        tip = (x + lean * height, y - height)
        pen.limb((x + lean * 20, y + 2), (x + lean * 20, y - height / 2), tip, (0.8 + tall / 70, 0.7), tones[1])
        pen.dab(tip[0] - lean * 5, tip[1] + tall * 0.08, 0.8 + tall / 50, tall * 0.075, head, 1, lean * 1.6)


def vine(pen: Pen, x: float, y: float, length: float, tones: Tones, leaf: float = 6, bloom: Tones = ()) -> None:
    phase = pen.between(0, math.tau)
    stem = [(x + 2 * math.sin(drop / 9 + phase), y + drop) for drop in steps(0, length, leaf * 0.5)]
    pen.curve(stem, tones[0], leaf * 0.16)
    for i, point in enumerate(stem):
        t = i / len(stem)
        tone = ramp(bloom if bloom and t > 0.4 else tones, pen.between(0.25, 0.9))
        for _ in range(5 if bloom and t > 0.4 else 0):
            petal = (point[0] + pen.between(-1, 1) * leaf * (1.1 - t), point[1] + pen.between(0, 4))
            pen.disc(*petal, leaf * 0.24, ramp(bloom, pen.rng.random()))
        pen.leaf(*point, leaf * (1.15 - 0.5 * t), -UP + (-1) ** i * pen.between(0.5, 1.2), tone)


def bough(pen: Pen, bark: Tones, leaves: Tones) -> None:
    """Reaches in from the top left corner."""
    pen.limb((-10, 34), (110, 56), (262, 12), (17, 2), bark[1])
    for lobe in [(10, 6, 62), (96, 6, 50), (176, 2, 42), (244, 0, 30), (0, 64, 44)]:
        foliage(pen, lobe, leaves, 15, 0.5)
    for start, control, end in [
        ((30, 40), (60, 84), (120, 92)),
        ((120, 40), (160, 66), (214, 62)),
        ((0, 60), (16, 110), (52, 124)),
        ((200, 24), (250, 40), (292, 30)),
    ]:
        pen.limb(start, control, end, (4, 1), bark[1])
        for i in range(12):
            tone = ramp(leaves, pen.between(0.3, 0.9))
            pen.leaf(
                *bezier(start, control, end, 0.3 + i * 0.063),
                pen.between(16, 24),
                0.6 + (-1) ** i * pen.between(0.5, 1),
                tone,
                0.3,
            )


def thicket(pen: Pen, tones: Tones, tall: float = 90) -> None:
    for x in steps(-80, 81, 16):
        grass(pen, x, 4, tall * (1 - abs(x) / 130) * pen.between(0.75, 1.1), tones, 7, 5)


def roots(pen: Pen, length: float, tones: Tones) -> None:
    for i in range(4):
        x, reach = pen.between(-5, 5), length * (0.4 + 0.2 * i)
        tip = (x + pen.between(-6, 6), reach)
        pen.limb((x, -2), (x + pen.between(-10, 10), reach / 2), tip, (2.6, 0.3), ramp(tones, i / 4))
