"""The medals of time trials. Each has its own rim and number of stars, as well as its metal."""

import math

from art.atlas import Sprite
from art.sprites.easel import Easel, Sprites, polar
from art.sprites.palette import COAT, GINGER, GOLD, LEAF, SCARF, SILVER, Material

CENTRE = (0, 11)


def _medal(metal: Material, ribbon: Material, stars: int) -> Sprite:
    e = Easel((-50, -55, 50, 55), pixels_per_tile=150)
    for side in (-1, 1):
        e.polygon([(side * 33, -49), (side * 9, -49), (side * -10, -16), (side * 14, -16)]).form(ribbon, 3)
    with e.at(*CENTRE):
        if stars == 3:
            e.star(16, 39, 32)
        elif stars == 2:
            e.polygon([polar(38, (i + 0.5) * math.tau / 8) for i in range(8)])
        else:
            e.oval(0, 0, 35)
        e.form(metal, 5, lift=0.06)
        e.oval(0, 0, 27).form(metal, 2, lift=-0.3, rim=0, edge=1)
        for i in range(stars):
            with e.at(*polar(0 if stars == 1 else 13, math.tau * i / stars + (0 if stars == 2 else -math.pi / 2))):
                size = 19 if stars == 1 else 12
                e.star(5, size, size * 0.45).form(metal, 2, lift=0.4, rim=0, edge=0.2, shadow=0.7)
    return e.sprite(1.6)


def sprites() -> Sprites:
    medals = {"bronze": (GINGER, LEAF, 1), "silver": (SILVER, COAT, 2), "gold": (GOLD, SCARF, 3)}
    return {f"ui/medal/{name}": _medal(*look) for name, look in medals.items()}
