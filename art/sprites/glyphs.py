"""White symbols for the game to tint: link marks, clock marks and the interface's icons."""

from typing import NamedTuple

from art.atlas import Sprite
from art.sprites.easel import Easel, Sprites
from art.sprites.palette import WHITE


class Glyph(NamedTuple):
    """SVG paths within 40 units of the origin."""

    solid: str = ""
    lines: str = ""
    holes: str = ""


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}A{r} {r} 0 0 1 {x + r} {y}A{r} {r} 0 0 1 {x - r} {y}Z"


def _figure(x: float) -> str:
    return _circle(x, -19, 12) + f"M{x - 17} 32Q{x - 16} -3 {x} -3Q{x + 16} -3 {x + 17} 32Z"


LINE_WIDTH = 8
MARKS = [
    Glyph(lines=_circle(0, 0, 28), solid=_circle(0, 0, 11)),
    Glyph("M0 -33L33 26L-33 26Z"),
    Glyph("M-27 -27L27 -27L27 27L-27 27Z", holes="M-11 -11L11 -11L11 11L-11 11Z"),
    Glyph("M14 -31A33 33 0 1 0 30 17A28 28 0 0 1 14 -31Z"),
    Glyph("M-9 -31L9 -31L9 -9L31 -9L31 9L9 9L9 31L-9 31L-9 9L-31 9L-31 -9L-9 -9Z"),
    Glyph("M0 -34L10 -12L34 -9L16 7L21 31L0 19L-21 31L-16 7L-34 -9L-10 -12Z"),
    Glyph("M0 -35C8 -18 23 -6 23 10A23 23 0 0 1 -23 10C-23 -6 -8 -18 0 -35Z"),
    Glyph("M12 -35L-23 6L-4 6L-12 35L23 -7L4 -7Z"),
]
CLOCKS = {
    "spark": Glyph("M0 -38Q4 -4 38 0Q4 4 0 38Q-4 4 -38 0Q-4 -4 0 -38Z"),
    "place": Glyph("M-38 0L-16 -19L-16 -5L16 -5L16 -19L38 0L16 19L16 5L-16 5L-16 19Z"),
    "reversed": Glyph(
        "M-19 -30L19 -30Q19 -10 3 0Q19 10 19 30L-19 30Q-19 10 -3 0Q-19 -10 -19 -30Z",
        "M-23 -32L23 -32M-23 32L23 32",
        "M0 8Q12 15 13 26L-13 26Q-12 15 0 8Z",
    ),
}
SNOWFLAKE = (
    "M0 -35L0 35M-30 -17.5L30 17.5M-30 17.5L30 -17.5M-9 -30L0 -21L9 -30M-9 30L0 21L9 30"
    "M21.5 -23L18 -10.5L30.5 -7M21.5 23L18 10.5L30.5 7M-21.5 -23L-18 -10.5L-30.5 -7M-21.5 23L-18 10.5L-30.5 7"
)
ICONS = {
    "rewind": Glyph("M-4 -23L-4 23L-36 0ZM31 -23L31 23L-1 0Z"),
    "freeze": Glyph(lines=SNOWFLAKE),
    "recall": Glyph("M-36 -32L-34 -6L-10 -14Z", "M-23 -19A30 30 0 1 1 -27 13M1 -14L1 2L13 9"),
    "possess": Glyph(_circle(0, 0, 12), "M-36 0Q0 -44 36 0Q0 44 -36 0Z", _circle(4, -4, 4)),
    "ring": Glyph("M0 -16L-13 -28L-7 -36L7 -36L13 -28Z", _circle(0, 10, 23)),
    "echo": Glyph(_figure(19) + _figure(-19), holes="".join(f"M-42 {y}h41v4.5h-41Z" for y in range(-26, 30, 10))),
    "pair": Glyph(
        _circle(-21, -22, 10)
        + "M-30 -3L-12 -3L-11 17L-31 17Z"
        + _circle(20, -19, 8.5)
        + "M2 -23L2 -24L11 -26Q11 -33 20 -33Q29 -33 29 -26L38 -24L38 -23Z"
        + "M15 -3L25 -3L36 18L5 18Z",
        "M-27 18L-27 32M-15 18L-15 32M14.5 18L14.5 32M26.5 18L26.5 32M-13 -1L-1 7L15 -1",
    ),
    "jump": Glyph("M0 -35L24 -8L8 -8L8 17L-8 17L-8 -8L-24 -8Z", "M-22 32L22 32"),
    "death": Glyph(
        "M-17 32L-17 19C-44 6 -32 -33 0 -33C32 -33 44 6 17 19L17 32Z",
        holes=_circle(-13, -2, 9) + _circle(13, -2, 9) + "M0 7L5 17L-5 17ZM-8 24h4v12h-4ZM4 24h4v12h-4Z",
    ),
    "pickup": Glyph("M0 -35L22 -9L0 35L-22 -9Z", holes="M0 -24L12 -9L0 -4Z"),
    "lock": Glyph(
        "M-25 -4L25 -4L25 32L-25 32Z",
        "M-15 -4L-15 -17A15 15 0 0 1 15 -17L15 -4",
        _circle(0, 10, 6) + "M-3 12L3 12L3 25L-3 25Z",
    ),
    "tick": Glyph("M-31 4L-24 -3L-10 11L26 -27L32 -21L-9 28Z"),
    "play": Glyph("M-19 -29L30 0L-19 29Z"),
    "pause": Glyph("M-22 -27h14v54h-14ZM8 -27h14v54h-14Z"),
    "chevron": Glyph(lines="M-12 -26L14 0L-12 26"),
    "refusal": Glyph(lines=_circle(0, 0, 31) + "M-21 -21L21 21"),
    "medal": Glyph(
        _circle(0, 12, 23) + "M-26 -36L-9 -36L0 -19L9 -36L26 -36L12 -12L-12 -12Z",
        holes="M0 -3L4.5 7L15 8L7 15L9.5 26L0 20L-9.5 26L-7 15L-15 8L-4.5 7Z",
    ),
    "stopwatch": Glyph("M-9 -38h18v5h-18Z", _circle(0, 7, 27) + "M0 -32L0 -22M0 7L11 -6M22 -17L27 -22"),
    "eye": Glyph("M-37 0Q0 -46 37 0Q0 46 -37 0Z", holes=_circle(0, 0, 16) + "M7 0A7 7 0 0 0 -7 0A7 7 0 0 0 7 0Z"),
    "pin": Glyph("M0 36C-8 18 -23 4 -23 -12A23 23 0 0 1 23 -12C23 4 8 18 0 36Z", holes=_circle(0, -12, 9)),
    "skull": Glyph(
        "M-12 20L-12 10C-34 0 -25 -33 0 -33C25 -33 34 0 12 10L12 20Z",
        "M-33 13L-24 18M33 13L24 18M-31 34L-20 28M31 34L20 28",
        "M-19 -16L-4 -9Q-6 0 -13 0Q-21 -3 -19 -16ZM19 -16L4 -9Q6 0 13 0Q21 -3 19 -16ZM0 1L4 9L-4 9Z"
        "M-6 14h3v10h-3ZM3 14h3v10h-3Z",
    ),
}


def _draw(glyph: Glyph, outline: float) -> Sprite:
    e = Easel((-50, -50, 50, 50))
    e.path(glyph.solid).flat(WHITE)
    e.path(glyph.solid).line(WHITE, 4)
    e.path(glyph.lines).line(WHITE, LINE_WIDTH * (0.7 if glyph.lines == SNOWFLAKE else 1))
    e.path(glyph.holes).erase()
    return e.sprite(outline)


def sprites() -> Sprites:
    """Marks stand in the world, and keep a dark outline under any tint. Icons have none."""
    return {
        **{f"mark/{i}": _draw(glyph, 6) for i, glyph in enumerate(MARKS)},
        **{f"clock/{name}": _draw(glyph, 4) for name, glyph in CLOCKS.items()},
        **{f"icon/{name}": _draw(glyph, 0) for name, glyph in ICONS.items()},
        # It lies over a badge of its own colour, so it needs the outline.
        "icon/not": _draw(Glyph(lines="M-30 30L30 -30"), 5),
    }
