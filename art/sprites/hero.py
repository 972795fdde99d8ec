"""The poses of every animation, which both heroes share."""

import math

from art.sprites import companion, hero_clothes
from art.sprites.easel import Sprites, numbered
from art.sprites.hero_head import Eyes
from art.sprites.hero_rig import ANKLE, Costume, Foot, Pose, climbing, from_the_side, portrait, streamer

# One foot through a stride: contact, weight, push, lift, kick, fold, pass, drive, reach.
STRIDE: list[Foot] = [
    (23, 59, -0.35),
    (5, ANKLE, 0),
    (-15, 57, 0.55),
    (-31, 47, 1.3),
    (-37, 35, 1.9),
    (-29, 36, 1.9),
    (-14, 42, 1.5),
    (6, 45, 0.8),
    (24, 42, 0.1),
    (33, 46, -0.45),
]
HIP_HEIGHTS = [25, 28, 25, 20.5, 21]
TRUDGE: list[Foot] = [(-6, ANKLE, 0), (-19, ANKLE, 0), (-32, 58, 0.35), (-44, 53, 0.8), (-31, 51, 0.9), (-12, 55, 0.3)]
IDLE_EYES: list[Eyes] = ["open", "open", "open", "open", "open", "shut"]


def _idle(frame: int) -> Pose:
    phase = math.tau * frame / len(IDLE_EYES)
    breath, lag = math.sin(phase), math.sin(phase - 1)
    return Pose(
        hip=(-1, 23.2 + 0.8 * breath),
        lean=0.012 * breath,
        nod=-0.03 + 0.018 * lag,
        hands=((-4 - 0.6 * lag, 26), (10 + 0.6 * lag, 25)),
        flare=(-1 - lag, 0),
        wind=(-0.6 * lag, 0.8 * lag),
        eyes=IDLE_EYES[frame],
    )


def _run(frame: int) -> Pose:
    phase = math.tau * frame / len(STRIDE)
    swing, flap = math.cos(phase + 0.55), math.sin(2 * phase - 1.6)
    far = STRIDE[(frame + 5) % len(STRIDE)]
    return Pose(
        hip=(-3, HIP_HEIGHTS[frame % 5]),
        lean=0.24 + 0.025 * flap,
        nod=0.06 + 0.025 * flap,
        feet=(STRIDE[frame], (far[0] + 2, far[1], far[2])),
        hands=((1 - 22 * swing, 17 - 8 * swing**2 + 3 * swing), (3 + 19 * swing, 17 - 8 * swing**2 - 3 * swing)),
        flare=(-10, -7 + 3 * flap),
        wind=(-3, -1 + 2.4 * flap),
    )


def _push(frame: int) -> Pose:
    """The palms rest on the front of the collision box."""
    heave = math.sin(2 * math.tau * frame / len(TRUDGE))
    return Pose(
        hip=(-21, 28 + heave),
        lean=0.5,
        nod=0.12 + 0.02 * heave,
        feet=(TRUDGE[frame], TRUDGE[(frame + 3) % len(TRUDGE)]),
        hands=((36, 3 - heave), (24, -2 - heave)),
        flare=(1, 1 + heave),
        wind=(0, heave),
        eyes="keen",
        mouth="set",
    )


def _tumbling(turn: float, spread: float, eyes: Eyes) -> Pose:
    return Pose(
        hip=(0, 24),
        lean=-0.1,
        nod=-0.25 * spread,
        feet=((8 + 12 * spread, 57 - 4 * spread, 0.5), (16 + 16 * spread, 52 - 10 * spread, 0)),
        hands=((14 - 38 * spread, 20 - 16 * spread), (15 + 9 * spread, 22 - 30 * spread)),
        flare=(2, -6 * spread),
        wind=(3, -3),
        eyes=eyes,
        mouth="round",
        tumble=turn,
    )


# fmt: off
STILLS: dict[str, list[Pose]] = {
    "jump": [
        Pose((-1, 21), 0.08, -0.16, ((-15, 60, 1.1), (17, 42, 0.4)), ((-19, 18), (23, -12)), (-1, 3), (-1, 4),
             mouth="grin"),
        Pose((-1, 22), 0.1, -0.11, ((-19, 55, 1.3), (18, 43, 0.3)), ((-23, 11), (25, -7)), (-4, 0), (-2, 2),
             mouth="grin"),
    ],
    "apex": [
        Pose((-1, 23), 0.1, -0.02, ((-16, 47, 1.1), (19, 47, 0.2)), ((-26, 3), (26, 1)), (-8, -7), (-2, -2),
             mouth="grin"),
    ],
    "fall": [
        Pose((-1, 22), 0, 0.13, ((-10, 54, 0.7), (16, 57, 0.25)), ((-26, -9), (27, -7)), (-8, -13), (0, -5),
             mouth="round"),
        Pose((-1, 22), -0.02, 0.15, ((-8, 57, 0.6), (15, 54, 0.35)), ((-24, -14), (26, -11)), (-6, -17), (1, -7),
             mouth="round"),
    ],
    "land": [
        Pose((-6, 39), 0.34, 0.2, ((-12, ANKLE, 0), (11, ANKLE, 0)), ((-17, 17), (19, 15)), (-7, -5), (0, 4), "half"),
        Pose((-3, 30), 0.16, 0.07, ((-10, ANKLE, 0), (9, ANKLE, 0)), ((-10, 23), (14, 21)), (-3, 0), (0, 1)),
    ],
    "hurt": [
        Pose((3, 24), -0.28, -0.32, ((11, 58, 0.1), (29, 47, -0.5)), ((-23, 7), (25, -3)), (2, -4), (4, -2), "wince",
             "round"),
    ],
    "death": [
        _tumbling(-0.15, 1, "wide"), _tumbling(-0.55, 0.9, "wince"), _tumbling(-1, 0.3, "shut"),
        _tumbling(-1.4, 0, "shut"),
    ],
    "recall": [
        Pose((-19, 27), 0.45, 0.5, ((3, 48, 1), (13, 43, 0.8)), ((22, 19), (19, 16)), (0, -5), (4, -3), "shut",
             tuck=15, tumble=-0.35),
    ],
    "trance": [
        Pose((-1, 24), 0.03, 0.2, hands=((17, 7), (11, 9)), flare=(-4, -3), wind=(0, -5), eyes="shut", mouth="set"),
    ],
}
# fmt: on


def _dressed(name: str, costume: Costume) -> Sprites:
    poses = {
        "idle": [_idle(i) for i in range(len(IDLE_EYES))],
        "run": [_run(i) for i in range(len(STRIDE))],
        "push": [_push(i) for i in range(len(TRUDGE))],
        **STILLS,
    }
    made = {f"{name}/scarf": streamer(costume), f"{name}/face": portrait(costume)}
    made |= numbered(f"{name}/climb", [climbing(costume, math.tau * i / 6) for i in range(6)])
    for action, frames in poses.items():
        made |= numbered(f"{name}/{action}", [from_the_side(costume, pose) for pose in frames])
    return made


def sprites() -> Sprites:
    return _dressed("hero", hero_clothes.COSTUME) | _dressed("hero2", companion.COSTUME)
