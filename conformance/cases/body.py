"""Each function of footwork_body.h, and the sweep of a held object, at a usual input and at its degenerate ones."""

from typing import Any

from api import Item

from . import AHEAD, FLOOR, HERE, NAN, RIGHT, THERE, UP, ZERO
from . import about, box, case, formula, noted, pose, relocation

WALL = box([0, 2, -1.25], [2, 2, 0.25], climbable=True)  # Its face is at z = -1.
LIFT = box([5, 2, -1.25], [1, 2, 0.25], climbable=True, velocity=UP)
WORLD = ("fw_world", {"boxes": [FLOOR, WALL, LIFT]})
STICK = [[[0, 0, -0.3], [0, 0, 0.3], 0.03]]
BALL = [[ZERO, ZERO, 0.1]]
ORIGIN = relocation([4, 0, -2], about(UP, 70), 1.5)


def body(x: float) -> list[Any]:
    return [[x, 0.5, -0.5], [x, 1.5, -0.5], 0.25]


def climbing(note: str, left: Any, right: Any, closed: list[bool], pull: Any, dt: float = 0.05) -> Item:
    meant = {"out_found": pull is not None, "out": {"displacement": pull or ZERO}}
    return noted(note, "climb", "$state", left, right, *closed, "$world", 1, dt, **meant)


def grabbing(note: str, left: Any, right: Any, **out: float) -> Item:
    return noted(note, "grab_world", "$state", ORIGIN, left, right, out_found=bool(out), out=out)


def sweeping(note: str, parts: list[Any], to: Item, **out: Any) -> Item:
    return noted(note, "sweep_held", "$world", parts, ZERO, 1, pose(UP), to, out=out)


CASES = [
    formula("body_size_of", 1.75, 0.25, 0.25, crawling=(0.6, 0.25, 0.25), head_on_the_floor=(0, 0.25, 0.25)),
    case(
        "head_clearance",
        [
            noted(note, "head_clearance", "$world", body(0), [0, 1.6, z], 0.15, out=clearance)
            for note, z, clearance in (("near", -0.9, 0.1), ("clear", -0.5, 0.15), ("in", -1.1, 0), ("beyond", -2, 0))
        ],
        2e-4,
        world=WORLD,
    ),
    formula(
        "lead_out",
        *([1, 0, -1], [0, 0, -0.4], RIGHT, 0.5),
        no_fade=([1, 0, -1], [0, 0, -0.4], RIGHT, 0),
        further_into_the_dark=([1, 0, -1], [0, 0, -0.4], RIGHT, 1),
        out_of_the_dark=([1, 0, 1], [0, 0, -0.4], RIGHT, 1),
        no_lean=([-1, 0, 1], ZERO, RIGHT, 1),
        no_lean_and_no_way_in=([-1, 0, 1], ZERO, ZERO, 1),
    ),
    formula("ride_between", RIGHT, HERE, THERE, at_rest=(RIGHT, HERE, HERE), on_the_axis=(UP, pose(ZERO), HERE)),
    case(
        "ride_until_blocked",
        [
            noted("a wall", "ride_until_blocked", "$world", body(0), [0.2, 0, -0.5], out=[0.2, 0, -0.25]),
            noted("a wall that moves", "ride_until_blocked", "$world", body(5), AHEAD, out=AHEAD),
            noted("no ride", "ride_until_blocked", "$world", body(0), ZERO, out=ZERO),
        ],
        2e-4,
        world=WORLD,
    ),
    case(
        "find_hold",
        [
            noted("a wall", "find_hold", "$world", [0, 1, -0.95], 0.1, out={"collider": 1}),
            noted("out of reach", "find_hold", "$world", [0, 1, -0.8], 0.1, out_found=False),
            noted("not climbable", "find_hold", "$world", [0, 0.05, 0], 0.1, out_found=False),
        ],
        world=WORLD,
    ),
    case(
        "climb",
        [
            climbing("closes on nothing", UP, None, [True, False], None),
            climbing("arrives closed", [0, 2, -0.95], None, [True, False], None),
            climbing("takes hold", None, [0, 2, -0.95], [False, True], ZERO),
            climbing("pulls", None, [0, 1.9, -0.95], [False, True], [0, 0.1, 0]),
            climbing("faster than an arm", None, [0, 1.3, -0.95], [False, True], [0, 0.5, 0]),
            climbing("tracking is lost", None, None, [False, True], ZERO),
            climbing("tracking returns", None, [0, 1.5, -0.95], [False, True], ZERO),
            climbing("pause", None, [0, 1.4, -0.95], [False, True], ZERO, dt=0),
            climbing("the other hand leads", [5, 2, -0.95], [0, 1.4, -0.95], [True, True], ZERO),
            climbing("a hold that moves", [5, 1.9, -0.95], None, [True, False], [0, 0.1, 0]),
            climbing("too far from its hold", [5, 1, -0.95], None, [True, False], None),
        ],
        state="fw_climb_state",
        world=WORLD,
    ),
    case(
        "grab_world",
        [
            grabbing("no hands", None, None),
            grabbing("one hand", [-0.2, 1, 0], None, turn=0, growth=1),
            grabbing("it drags", [-0.2, 1, 0.3], None, turn=0, growth=1),
            grabbing("two hands", [-0.2, 1, 0], [0.2, 1, 0], turn=0, growth=1),
            grabbing("they turn and part", [-0.3, 1, -0.4], [0.3, 1, 0.4], turn=0.927, growth=0.4),
            grabbing("one above the other", [0, 1, 0], [0, 1.4, 0], turn=0, growth=1),
            grabbing("hands together", UP, UP, turn=0, growth=1),
            grabbing("they let go", None, None),
        ],
        state="fw_world_grab_state",
    ),
    formula(
        "grab_world",
        *({"span": [3, 0, 0], "holding": [True, True]}, relocation(ZERO), ZERO, [0.1, 0, 0]),
        smallest=({"span": [0.1, 0, 0], "holding": [True, True]}, relocation(ZERO), ZERO, [2, 0, 0]),
    )
    | {"name": "grab_world, at the limits of scale"},
    formula(
        "origin_after",
        *({"room_to_world": ORIGIN}, {"middle": [3, 1, -2]}, [[0.1, 1, -0.3], 0.5, 0.8]),
        already_there=({"room_to_world": relocation(ZERO)}, {"middle": UP}, [UP, 0, 1]),
    ),
    formula("nearest_core", STICK, [0.1, 0, 0.2], on_the_axis=(STICK, ZERO), no_parts=([], UP)),
    case(
        "sweep_held",
        [
            sweeping("free space", STICK, HERE, blocked=False),
            sweeping("slides", BALL, pose([0.5, 1, -1.2]), blocked=True, pose=pose([0.5, 1, -0.9])),
            sweeping("right through a wall", STICK, pose([0, 1, -9]), blocked=True, pose=pose([0, 1, -0.67])),
            sweeping("no parts", [], pose([0, 1, -9]), blocked=False),
            sweeping("not a number", BALL, pose([NAN, 1, 0]), blocked=True, pose=pose(UP)),
        ],
        2e-4,
        world=WORLD,
    ),
]
