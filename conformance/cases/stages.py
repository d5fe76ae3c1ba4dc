"""The stages that move a body and aim a teleport, each alone."""

from typing import Any

from api import Item

from . import AHEAD, DOOR, FLOOR, GRAVITY, NAN, RIGHT, UP, ZERO
from . import about, box, call, case, formula, noted, pose, relocation

RULES = {"radius": 0.25, "step_height": 0.25, "slope_cosine": 0.7069, "slope_tangent": 1.0006}
TALL = {"gap": 0.25, "height": 1.75}
# Each thing stands on the floor at its own x. Faces toward +Z are at z = -1.
LEVEL = [
    FLOOR,
    box([0, 2, -1.25], [2, 2, 0.25]),  # A wall.
    box([5, 0.1, -2], [1, 0.1, 1]),  # A step.
    box([10, 1.3, 0], [1, 0.1, 1]),  # A shelf.
    box([15, 0, -1], [1, 0.01, 2], about(RIGHT, 60)),  # A steep face.
    box([20, 0.6, -2], [1, 0.6, 1]),  # A ledge.
    *(box([25, 2, z], [2, 2, 0.25]) for z in (-0.4, 0.4)),  # A slit.
]
NO_ROOM = 6


def body(x: float, y: float, z: float, grounded: bool = True, size: Item = TALL) -> Item:
    return {"feet": [x, y, z], "size": size, "grounded": grounded}


def stage(name: str, **situations: tuple[tuple[Any, ...], Item]) -> Item:
    """Each situation has the arguments after the rules, and what it must give."""
    calls = []
    for note, (arguments, meant) in situations.items():
        keep = ["out", "out_found", "body", "touches.count"]
        calls.append(call(name, "$world", None, RULES, *arguments, note=note.replace("_", " "), meant=meant, keep=keep))
    return case(name, calls, 2e-4, world=("fw_world", {"boxes": LEVEL}))


def ends_at(x: float, y: float, z: float, **more: Any) -> Item:
    return {"body": {"feet": [x, y, z]} | more}


NOTHING = {"out_found": False}
STEEP = {"height": 0.1, "normal": [0, 0.5, 0.866]}
CROUCHED = {"gap": 0.25, "height": 1}

RULES_ALONE = [
    formula("body_rules_of"),
    formula("capsule_of", body(1, 2, 3), 0.25, a_sphere=(body(1, 2, 3, size={"gap": 0.1, "height": 0.6}), 0.25)),
    formula("capsule_by_rules", body(1, 2, 3), RULES),
    formula("level_with", [UP, [0, 2, 0], 0.25], [3, 1.5, 1], above=([UP, [0, 2, 0], 0.25], [3, 9, 1])),
    *(formula(name, RULES) for name in ("longest_stride", "foot_radius", "step_reach")),
    formula("walkable", UP, RULES, at_the_limit=([0.7071, 0.7071, 0], RULES), not_a_number=([0, NAN, 0], RULES)),
    formula("head_radius"),
    formula(
        "choose_movement",
        {},
        everything=([True, True, True, 2, True],),
        climbing_in_water=([False, True, True, 2],),
        dragging_in_the_air=([False, False, True, 1],),
        gliding_in_water=([False, False, False, 2, True],),
        gliding=({"gliding": True},),
    ),
    *(case(name, [call(name, movement) for movement in range(7)]) for name in ("allows_turning", "is_afloat")),
]

BODY = [
    stage(
        "ground_under_centre",
        a_step=((body(5, 0, -1.5), 0.25), {"out": {"height": 0.2}}),
        beside_a_step=((body(5, 0, -0.9), 0.25), {"out": {"height": 0}}),
        too_steep=((body(15, 0, -1.05), 0.25), {"out": {"normal": STEEP["normal"]}}),
        beyond_the_drop=((body(0, 1, 0), 0.25), NOTHING),
    ),
    stage(
        "ground_past",
        the_floor_beneath=((body(15, 0, -1.05), STEEP, 0.25), {"out": {"normal": UP}}),
        high_on_the_face=((body(15, 1, -1.6), STEEP, 0.25), NOTHING),
    ),
    stage(
        "ground_under_foot",
        on_an_edge=((body(5, 0.2, -0.9), 0.25), {"out": {"height": 0, "normal": UP}}),
        beyond_the_drop=((body(0, 1, 0), 0.25), NOTHING),
    ),
    stage(
        "ledge_below",
        the_head_is_over_it=(([20, 0.5, -0.7], [20, 1.9, -1.3]), {"out": 0.7}),
        the_head_is_too_low=(([20, -0.5, -0.7], [20, 1.1, -0.7]), NOTHING),
    ),
    stage(
        "push_out",
        clear=((body(0, 0, 0), 0.1), {"out": {"push": ZERO, "shoved": False}}),
        a_wall=((body(0, 0, -0.85), 0.1), {"out": {"push": [0, 0, 0.105], "shoved": True}}),
        a_ceiling=((body(10, 0, 0, size={"gap": 0.25, "height": 1.3}), 0.1), {"out": {"push": ZERO}}),
        no_way_out=((body(25, 0, 0.01), 0.1), {"out": {"crushed": True}}),
    ),
    stage(
        "fit_body",
        room_to_stand=((body(0, 0, 0, size=CROUCHED), TALL, True), {"out": {"body": {"size": TALL}}}),
        under_a_shelf=((body(10, 0, 0, size=CROUCHED), TALL, True), {"out": {"body": {"size": {"height": 1.2}}}}),
        in_a_wall=((body(0, 0, -0.85), TALL, True), {"out": {"shoved": True}}),
        in_a_wall_in_a_pause=((body(0, 0, -0.85), TALL, False), {"out": {"push": ZERO}}),
    ),
    stage(
        "put_down",
        clear=((body(0, 0, 0), 1.6), {"out": {"feet": ZERO}}),
        in_a_wall=((body(0, 0, -0.9), 1.6), {"out": {"feet": [0, 0, -0.745]}}),
    ),
    stage(
        "follow_and_walk",
        both=((body(0, 0, 0), [0.1, 0, 0], [0, 0, -0.2], True, True), {"out": {"motion": [0, 0, -0.2]}}),
        along_a_wall=((body(0, 0, -0.7), ZERO, [0.2, 0, -0.2], True, True), ends_at(0.2, 0, -0.745)),
        up_a_step=((body(5, 0, -0.7), ZERO, [0, 0, -0.5], True, True), {"out": {"rise": 0.2}}),
        walking_off_a_ledge=((body(20, 1.2, -1.1), ZERO, [0, 0, 0.6], True, True), {"body": {"grounded": False}}),
        following_to_a_ledge=((body(20, 1.2, -1.1), [0, 0, 0.6], ZERO, True, True), {"body": {"grounded": True}}),
        no_motion=((body(0, 0, 0), ZERO, ZERO, True, True), ends_at(0, 0, 0)),
    ),
    stage(
        "fly",
        free=((body(0, 1, 0, False), [0.1, -0.2, 0], [1, -2, 0], True), ends_at(0.1, 0.8, 0, grounded=False)),
        landing=((body(0, 0.12, 0, False), [0, -0.35, 0], [0, -2, 0], True), ends_at(0, 0, 0, grounded=True)),
        into_a_wall=((body(0, 1, -0.7, False), [0, 0.1, -0.2], [0, 1, -2], False), {"out": {"velocity": UP}}),
    ),
    case(
        "a stage in a room that is turned and scaled",
        [
            call(
                "push_out",
                "$world",
                relocation([0, 0, -0.7], about(UP, 90), 2),
                RULES,
                body(0, 0, 0),
                0.1,
                keep=["out"],
            )
        ],
        2e-4,
        world=("fw_world", {"boxes": LEVEL}),
    ),
]

AIM = [0, 0.28, -0.96]
LANDINGS: list[tuple[str, list[Any], Item]] = [
    ("clear", ZERO, {"refusal": 0, "feet": ZERO}),
    ("close to a wall", [0, 0, -0.9], {"refusal": 0, "feet": [0, 0, -0.745]}),
    ("under a shelf", [10, 0, 0], {"refusal": NO_ROOM}),
    ("in a slit", [25, 0, 0], {"refusal": NO_ROOM}),
    ("in the air", [0, 5, 5], {}),
]
ANCHORS = [{"spot": pose(ZERO), "radius": 2}, {"spot": pose(RIGHT), "radius": 2}]

TELEPORT = [
    case(
        "trace_arc",
        [
            call("trace_arc", {"boxes": [FLOOR]}, UP, AIM, GRAVITY, 1, 4, meant={"out": {"has_hit": True}}),
            noted("a giant", "trace_arc", {"boxes": [FLOOR]}, UP, AIM, GRAVITY, 2, 0),
            noted("no gravity", "trace_arc", {"boxes": [FLOOR]}, UP, AHEAD, ZERO, 1, 0, out={"has_hit": False}),
            noted("a portal", "trace_arc", "$world", UP, AIM, GRAVITY, 1, 0, out={"portals": 1}),
        ],
        2e-4,
        world=("fw_world", {"boxes": [FLOOR], "portals": [DOOR]}),
    ),
    case(
        "check_landing",
        [
            noted(note, "check_landing", "$world", relocation(spot), RULES, TALL, out=meant)
            for note, spot, meant in LANDINGS
        ],
        2e-4,
        world=("fw_world", {"boxes": LEVEL}),
    ),
    formula("pulling_anchor", ANCHORS, [0.7, 0, 0], out_of_reach=(ANCHORS, [9, 0, 0]), no_anchors=([], ZERO)),
]

CASES = RULES_ALONE + BODY + TELEPORT
