"""The sky at any hour, and the light that it throws on the land."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from art.paint import Paint, Point, mix, ramp
from art.themes import land
from art.themes.pen import Painter, Pen, Tones, polar, steps


@dataclass(frozen=True)
class Hour:
    sky: Painter | None
    """Without one, it is the theme's own."""
    land: str
    """Multiplies the layers and the clouds."""
    air: str
    haze: float
    """How far the middle layer is washed towards `air`. The farthest is washed more, and the nearest less."""
    ground: str = "#ffffff"
    """Multiplies the terrain and the scenery."""
    clouds: str | None = None
    """What the clouds are washed towards, if that is not `air`."""


@dataclass(frozen=True)
class Sky:
    tones: Tones
    """From the top down to the horizon."""
    at: Point
    light: Paint
    orb: Literal["sun", "moon", "crescent", "none"] = "sun"
    radius: float = 42
    stars: int = 0
    streaks: Tones = ()
    rays: Point | None = None
    extras: Sequence[Painter] = ()
    horizon: float = 470

    def __call__(self, pen: Pen) -> None:
        reach = {"sun": 520, "none": 520, "moon": 380, "crescent": 200}[self.orb]
        glare = self.light if self.orb in ("sun", "none") else mix(self.light, self.tones[2], 0.55)
        land.heavens(pen, self.tones, self.horizon, self.at, glare, reach)
        land.stars(pen, self.stars, min(380, 90 + self.stars))
        if self.rays:
            land.rays(pen, self.at, self.rays, self.light, 0.3)
        for extra in self.extras:
            extra(pen)
        if self.orb == "sun":
            land.sun(pen, *self.at, self.radius, mix(self.light, "#ffffff", 0.6), self.light)
        elif self.orb == "moon":
            moon(pen, self.at, self.radius, self.light)
        elif self.orb == "crescent":
            crescent(pen, self.at, self.radius, self.light)
        for i in range(5 if self.streaks else 0):
            x, y = (self.at[0] + 90 + i * 290) % 1280, pen.between(self.horizon - 230, self.horizon - 110)
            land.streaks(pen, x, y, pen.between(220, 380), self.streaks, 0.2)


def moon(pen: Pen, at: Point, radius: float, colour: Paint) -> None:
    sea = mix(colour, "#80607c", 0.3)
    land.sun(pen, *at, radius, colour, mix(colour, "#8090a0", 0.35))
    with pen.plane():
        pen.disc(*at, radius, colour)
        with pen.atop():
            for dx, dy, size in [(-0.4, -0.3, 0.4), (0.1, -0.45, 0.26), (-0.5, 0.2, 0.3), (0.35, -0.1, 0.26)]:
                for _ in range(26):
                    out, turn = size * radius * pen.rng.random() ** 0.5, pen.between(0, 7)
                    spot = polar(at[0] + dx * radius, at[1] + dy * radius, out, turn)
                    pen.disc(*spot, radius * pen.between(0.04, 0.12), sea, 0.16)
        pen.rim(-radius * 0.15, radius * 0.1, sea, 0.6, radius * 0.1)
        pen.brush(7, 2.5, -0.5, 0.012)


def crescent(pen: Pen, at: Point, radius: float, colour: Paint) -> None:
    with pen.plane():
        pen.disc(*at, radius, colour)
        with pen.erasing():
            pen.disc(at[0] - radius * 0.42, at[1] - radius * 0.29, radius * 0.92, "#000000")
    pen.glow(at[0] + 4, at[1] + 4, radius * 3.8, colour, 0.2)


def milky_way(pen: Pen) -> None:
    def place(spread: float) -> Point:
        x = pen.between(-40, 1320)
        return (x, 400 - x * 0.3 - 60 * math.sin(x / 420) + pen.rng.gauss(0, spread))

    for tones, spread, count in [(["#5848a8", "#3c78b8"], 52, 700), (["#c890d0", "#c8d8ff"], 22, 420)]:
        for _ in range(count):
            pen.dab(*place(spread), pen.between(18, 50), pen.between(4, 11), ramp(tones, pen.rng.random()), 0.06, -0.3)
    for _ in range(900):
        pen.disc(*place(40), pen.between(0.5, 1.1), "#ffffff", pen.between(0.2, 0.8))


def meteors(pen: Pen) -> None:
    for x in steps(130, 1280, 190):
        head, length = (x + pen.between(-50, 50), pen.between(90, 290)), pen.between(60, 170)
        for share in steps(0.1, 1.01, 0.1):
            tail = polar(*head, length * share, -0.6)
            pen.limb(head, polar(*head, length * share / 2, -0.6), tail, (2.6, 0.3), "#dcf0ff", 0.13)


def rainbow(pen: Pen) -> None:
    bands = ["#a078e0", "#58a8f0", "#88e0a0", "#fff088", "#ffa860", "#f87080"]
    with pen.plane(0.42):
        for t in steps(0, 1, 0.025):
            arc = [polar(760, 640, 500 + t * 64, turn) for turn in steps(math.pi, math.tau, 0.03)]
            pen.line(arc, ramp(bands, t), 2.4, math.sin(t * math.pi) ** 0.7)
        pen.fade((1000, 0), (240, 0))


def overcast(pen: Pen, tones: Tones) -> None:
    """Heavy cloud across the top of the sky, lit from below."""
    for level, shade in [(170, 0.6), (100, 0.3), (30, 0.0)]:
        for x in steps(-40, 1340, 9):
            y = level + 34 * math.sin(x / 170 + level) + pen.between(-40, 16) - x * 0.05
            rx, ry = pen.between(40, 90), pen.between(10, 22)
            pen.dab(x + 4, y + 6, rx, ry, ramp(tones, shade + 0.4), 0.16, -0.08)
            pen.dab(x, y, rx, ry, ramp(tones, shade + pen.between(-0.08, 0.08)), 0.4, -0.08)
    pen.brush(30, 5, -0.08, 0.014)
