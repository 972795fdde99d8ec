"""Panels, buttons and ornaments for the menus."""

import math

from PIL import Image

from art.atlas import Sprite
from art.sprites.easel import CELL, Easel, Sprites, polar
from art.sprites.effects import brush_stroke
from art.sprites.hero_head import head
from art.sprites.palette import BRASS, CHALK, GOLD, LINEN, SCARF, SLATE, TEAL, WHITE

WINDOW_ICON = 64


def _panel() -> Sprite:
    """Ornament stays in the corners, and the middle is calm, because the rest is stretched."""
    e = Easel((-100, -100, 100, 100))
    e.box(-97, -97, 97, 97, 14).form(SLATE, 5, lift=-0.12, falloff=0.06, grain=0.55, rim=0.1)
    e.box(-89, -89, 89, 89, 8).line(BRASS.base, 1.6, 0.85)
    for quarter in range(4):
        with e.at(angle=quarter * math.pi / 2), e.at(-89, -89):
            e.path("M6 35L6 20Q6 14 12 15Q17 17 14 21M35 6L20 6Q14 6 15 12Q17 17 21 14").line(BRASS.base, 1.3, 0.75)
            with e.at(3, 3, math.pi / 4):
                e.star(4, 9, 3.4).form(GOLD, rim=0, edge=0.2)
    return e.sprite(2, (-100, -100, 100, 100))


def _key_cap() -> Sprite:
    e = Easel()
    e.box(-46, -42, 46, 47, 17).form(LINEN, 8, lift=-0.3, grain=0.3, rim=0)
    e.box(-46, -47, 46, 34, 17).form(LINEN, 5, lift=0.12, grain=0.2, falloff=0.06, rim=0, edge=0.2)
    return e.sprite(3, CELL)


def _pad_button() -> Sprite:
    e = Easel()
    e.oval(0, 2, 44).form(CHALK, 8, lift=-0.45, grain=0.3, rim=0)
    e.oval(0, -3, 43, 42).form(CHALK, 7, lift=0.08, grain=0.3, rim=0, edge=0.2)
    return e.sprite(3)


def _divider() -> Sprite:
    e = Easel((-225, -25, 225, 25))
    for side in (-1, 1):
        with e.at(scale=(side, 1)):
            e.tube((62, 0), (130, 0), (215, 0), [1.9, 1.3, 0.3]).flat(WHITE)
            for flip in (-1, 1):
                with e.at(scale=(1, flip)):
                    e.path("M66 0C48 0 42 14 30 13C20 12 21 3 28 3Q33 4 31 8").line(WHITE, 2.2)
                    e.path("M64 0Q70 11 86 9Q78 1 64 0Z").flat(WHITE)
    e.star(4, 18, 6).flat(WHITE)
    return e.sprite(0)


def _medallion() -> Sprite:
    """A pocket watch with a blank face."""
    e = Easel((-100, -125, 100, 100))
    e.oval(0, -94, 15, 12).form(BRASS, width=5.5)
    e.box(-9, -88, 9, -70, 4).form(GOLD)
    e.oval(0, 0, 75).form(GOLD, 11, lift=-0.06, falloff=0.2)
    for i in range(40):
        e.oval(*polar(67.5, math.tau * i / 40), 1.6).flat(GOLD.deep, 0.5)
    e.oval(0, 0, 60).form(SLATE, 3, lift=0.05, falloff=-0.2, rim=0)
    e.oval(0, 0, 60).line(GOLD.light, 1.5, 0.7)
    for hour in range(12):
        e.polygon([polar(r, math.tau * hour / 12) for r in (55, 51 if hour % 3 else 47)], False).line(BRASS.base, 2.2)
    return e.sprite()


def window_icon(side: int = WINDOW_ICON) -> Image.Image:
    e = Easel(CELL, pixels_per_tile=side)
    e.oval(0, 0, 47).form(GOLD, 5)
    e.oval(0, 0, 41.5).form(TEAL, 3, lift=0.1, falloff=0.3, rim=0)
    with e.at(1, -1, scale=(1.08, 1.08)):
        e.tube((-10, 25), (-26, 27), (-41, 19), [5, 7, 3]).form(SCARF)
        e.tube((-12, 23), (2, 29), (16, 25), [6.5, 7.5, 6]).form(SCARF, lift=0.05)
        head(e, "open", "smile", (0, 0))
    return e.sprite().image


def sprites() -> Sprites:
    return {
        "ui/panel": _panel(),
        "ui/key": _key_cap(),
        "ui/button": _pad_button(),
        "ui/highlight": brush_stroke(200, 22),
        "ui/divider": _divider(),
        "ui/medallion": _medallion(),
    }
