"""Cuts things that span several cells into pieces of one cell."""

from collections.abc import Callable

from art.sprites.easel import Easel, Sprites

BEYOND = 150
ENDS = {"left": (-50, BEYOND), "middle": (-BEYOND, BEYOND), "right": (-BEYOND, 50), "single": (-50, 50)}


def row_pieces(name: str, draw: Callable[[Easel, float, float], None], top: float, bottom: float) -> Sprites:
    """`draw` paints the whole thing between a left and a right end, with a pattern that repeats each tile."""
    pieces = {}
    for piece, (left, right) in ENDS.items():
        e = Easel((-75, -75, 75, 100))
        draw(e, left, right)
        pieces[f"{name}/{piece}"] = e.sprite(crop=(-50, top, 50, bottom))
    return pieces
