"""Props one at a time, and the hands and the player without each other."""

from typing import Any

from api import Item

from . import BAD_ARGUMENT, DOOR, DT, FLOOR, GRAVITY, HERE, JUMP, NAN, RIGHT, STILL, THERE, UP, ZERO
from . import about, box, call, case, formula, noted, pose, present, relocation
from .formulas import SPIN, V, W
from .scenarios import FORWARD, HEAD, PLAYER, feet, holding, scenario, ticks

HELD, FLYING, DRIVEN = 1, 2, 2
PARTS = [[[0, 0, -0.3], [0, 0, 0.3], 0.03], [[0.1, 0, -0.3], [0.1, 0, -0.3], 0.08]]
MATTER = {"mass": 1, "inertia": 0.002, "bounce": 0.3, "friction": 0.7, "mode": [0.5, False, 3]}
HAMMER = {"pose": HERE, "scale": 2, "part_count": 2, "parts": PARTS, "centre_of_mass": [0, 0, -0.2]} | MATTER
WALL = box([0, 1.5, -1.25], [5, 1.5, 0.25])
HOLDER = {"origin": relocation(ZERO), "head": [0, 1.6, 0], "anchor": [0, 1.5, 0]}
MOTION = [f"{name}.{field}" for name in ("out", "prop") for field in ("pose", "velocity", "scale", "phase", "leaving")]


def ball(position: list[Any], phase: int, velocity: list[Any] = ZERO, **more: Any) -> Item:
    shape = {"scale": 1, "part_count": 1, "parts": [[ZERO, ZERO, 0.1]]}
    return {"pose": pose(position), "phase": phase, "velocity": {"linear": velocity}} | shape | MATTER | more


def hold_at(position: list[Any]) -> Item:
    return {"target": pose(position), "reached": pose(position)}


def hold(note: str, to: list[Any], dt: float = DT, simulation: int = 0, **meant: Any) -> Item:
    start = [0, 1, -0.8]
    arguments = hold_at(start), ball(start, HELD, simulation=simulation), pose(to), ZERO, HOLDER, "$world", dt
    return call("hold_prop", *arguments, note=note, meant=meant, keep=["hold", "out", "prop.pose", "prop.velocity"])


def flight(
    note: str, start: Item, dt: float = 0.1, name: str = "fly_prop", gravity: Any = GRAVITY, **meant: Any
) -> Item:
    return call(name, start, gravity, "$world", dt, note=note, meant=meant, keep=["out", *MOTION])


ONE_PROP = [
    formula("velocity_of_both", SPIN, W, [0, 0, -0.4], hands_together=(SPIN, W, ZERO)),
    formula("placement", THERE, 2),
    case(
        "prop_of",
        [
            call("prop_of", HERE, PARTS, keep=["out_found", "out.pose", "out.part_count", "out.centre_of_mass"]),
            call("prop_of", HERE, PARTS[:1] * 9, note="too many parts", keep=["out_found"]),
        ],
    ),
    formula(
        "is_usable_prop",
        HAMMER,
        no_scale=(HAMMER | {"scale": 0},),
        not_a_number=(HAMMER | {"centre_of_mass": [NAN, 0, 0]},),
        negative_radius=(HAMMER | {"parts": [[ZERO, ZERO, -1]]},),
    ),
    formula("distance_to_prop", HAMMER, V, inside=(HAMMER, HERE["position"])),
    formula("mode_of", MATTER, held=(MATTER | {"phase": HELD},), driven=({"phase": HELD, "simulation": DRIVEN},)),
    formula("pivot_at", HAMMER, THERE),
    formula("pose_about", HAMMER, V, about(RIGHT, 40)),
    *(formula(name, HAMMER, a_ball=(ball(ZERO, 0),), no_parts=({"scale": 1},)) for name in ("swing_radius", "hull_of")),
    case(
        "a prop that jumps",
        [
            call("rebase_prop", HAMMER | {"velocity": SPIN}, JUMP, keep=MOTION),
            call("prop_after", {"count": 1, "last": 1, "through": JUMP, "added_velocity": UP}, HAMMER, keep=MOTION),
            call("prop_after", {"through": JUMP}, HAMMER, note="no crossing", keep=MOTION),
            call("carry_hold", hold_at(V), ball(V, HELD), JUMP, keep=["hold", *MOTION]),
        ],
    ),
    case(
        "hold_prop",
        [
            hold("free", [0.1, 1, -0.7], out={"blocked": False}),
            hold("pressed to a wall", [0.02, 1, -0.95], out={"blocked": True, "separation": 0.05}),
            hold("driven", [0.001, 1, -0.8], simulation=DRIVEN, prop={"velocity": {"linear": [0.08, 0, 0]}}),
            hold("pause", [0.1, 1, -0.7], dt=0),
        ],
        2e-3,
        world=("fw_world", {"boxes": [FLOOR, WALL]}),
    ),
    case(
        "fly_prop",
        [
            flight("free", ball(UP, FLYING, [1, 2, 0]), prop={"pose": {"position": [0.1, 1.175, 0]}}),
            flight("a bounce", ball([0, 0.2, 0], FLYING, [0, -3, 0])),
            flight("it comes to rest", ball([0, 0.101, 0], FLYING), 0.25, prop={"phase": 0}),
            flight("held", ball(UP, HELD, RIGHT), prop={"pose": pose(UP)}),
            flight("not a number", ball(UP, FLYING), gravity=[NAN, 0, 0], out=False),
            flight(
                "a portal", ball([0, 1, -1.8], FLYING, [0, 0, -3]), name="fly_prop_through_portals", prop={"leaving": 1}
            ),
        ],
        2e-3,
        world=("fw_world", {"boxes": [FLOOR], "portals": [DOOR]}),
    ),
]

GRASP = [0.2, 1.2, -0.4]


def hands(count: int, right: Item, holder: Item = HOLDER, **more: Any) -> Item:
    keep = ["out.ignored_holder", *(f"out.hands.{name}" for name in ("has_held", "drawn", "strain.blocked", "missed"))]
    return call("step_hands", "$rig", "$props", {}, right, holder, "$world", DT, repeat=count, keep=keep, **more)


def player(name: str, count: int, meant: Item, dt: float = DT, **given: Any) -> Item:
    prefix = "out" if name == "step_player" else "out.player"
    keep = [f"{prefix}.{field}" for field in PLAYER] + ["out.crossing"]
    given |= present(head=HEAD) | {"gravity": GRAVITY}
    return call(name, "$rig", given, "$world", dt, repeat=count, keep=keep, meant={"out": meant})


TICK = {
    "origin": JUMP,
    "body": HERE,
    "capsule": PARTS[0],
    "velocity": V,
    "touches": {"count": 1, "items": [[V, UP, 1]]},
}
TICK |= present(landing_speed=2, relocation=relocation(W))
REBASED = ["origin", "body", "capsule", "velocity", "landing_speed", "relocation", "touches.items.1"]
CROSSED = {"count": 1, "through": relocation(V, about(UP, 90)), "added_velocity": W}
FAR_AHEAD = {"player": present(head=HEAD) | {"gravity": GRAVITY, "move": FORWARD}}

APART = [
    scenario(
        "the hands without the player",
        [WALL],
        call("set_prop", "$props", 0, ball(GRASP, 0, **present(collider=9))),
        noted("within reach", "nearest_prop", "$props", [0.2, 1.35, -0.4], 0.1, out_found=True),
        noted("out of reach", "nearest_prop", "$props", UP, 0.1, out_found=False),
        noted("an empty hand", "held_collider", "$rig", "$props", 1, out_found=False),
        hands(2, holding(GRASP)),
        call("held_collider", "$rig", "$props", 1, meant={"out": 9}),
        call("held_collider", "$rig", "$props", 2, status=BAD_ARGUMENT),
        call("target_of", "$rig", 1, ball(GRASP, HELD), THERE),
        hands(2, holding([0.2, 1.2, -0.95]), meant={"out": {"hands": [{}, {"strain": {"blocked": True}}]}}),
        hands(1, holding(GRASP), HOLDER | {"head": [NAN, 0, 0]}, meant={"out": {"ignored_holder": True}}),
        call("carry_hands", "$rig", "$props", relocation([3, 0, 2])),
        call("rebase_hands", "$rig", relocation([1, 0, 0])),
        call("rebase_props", "$props", relocation([1, 0, 0])),
        call("get_prop", "$props", 0, keep=MOTION, meant={"out": {"pose": pose([4.2, 1.2, 1.1])}}),
        hands(2, holding(GRASP), HOLDER | {"origin": relocation([4, 0, 2]), "anchor": [4, 1.5, 2]}),
        props=1,
    ),
    scenario(
        "one hand's path",
        [],
        noted("never tracked", "hand_velocity", "$rig", 0, out={"linear": ZERO}),
        *(call("track_hand", "$rig", 0, holding([2 * DT * i, 1, 0]), UP, DT) for i in range(4)),
        call("hand_velocity", "$rig", 0, meant={"out": {"linear": [2, 0, 0]}}),
        call("change_room", "$rig", pose(V, about(UP, 90))),
        noted("a recentre is no motion", "hand_velocity", "$rig", 0, out={"linear": [0, 0, 2]}),
        call("change_room", "$rig", pose([NAN, 0, 0]), status=BAD_ARGUMENT),
        call("track_hand", "$rig", 0, holding(UP) | present(velocity=SPIN), UP, DT),
        noted("the runtime's own", "hand_velocity", "$rig", 0, out=SPIN),
    ),
    scenario(
        "the player without the hands",
        {"boxes": [FLOOR], "portals": [DOOR]},
        player("step_player", 80, {"has_ground": True}, move=FORWARD),
        *(call(name, "$rig") for name in ("head_of", "body_of", "body_in_room", "standing_height", "viewpoint_of")),
        player("step_through_portals", 1, {"crossing": {"count": 1}}, 0.2, move=FORWARD),
        call("viewpoint_of", "$rig", meant={"out": {"leaving": 1}}),
        noted("no rotation", "place_player", "$rig", pose(V, [0, 0, 0, 0]), out_found=False),
        call("place_player", "$rig", pose([5, 0, 5], STILL)),
        call("carry_player", "$rig", relocation([-10, 0, 0], about(UP, 90))),
        player("step_player", 2, feet(-5, 0, -5)),
        call("rebase_player", "$rig", relocation(RIGHT)),
        call("rebase_rig_state", "$rig", JUMP),
        *(
            call(name, "$rig", relocation([NAN, 0, 0]), status=BAD_ARGUMENT)
            for name in ("rebase_rig_state", "rebase_player", "carry_player", "rebase_hands")
        ),
        call("body_of", "$rig"),
    ),
    case(
        "a tick's result in new coordinates",
        [
            call("rebase_player_result", TICK, JUMP, keep=[f"out.{name}" for name in REBASED]),
            call(
                "rebase_rig_result",
                {"player": TICK, "hands": [present(pose=HERE) | {"strain": [0.1]}], "crossing": CROSSED},
                JUMP,
                keep=["out.player.body", "out.crossing", "out.hands.pose", "out.hands.strain.separation"],
            ),
        ],
        1e-4,
    ),
    scenario(
        "a floating origin with no terrain",
        [],
        ticks(118, move=FORWARD),
        *(
            call(
                "rig_step_near_zero",
                *("$rig", "$props", FAR_AHEAD, "$world", portals, "$origin", 0.1),
                keep=["origin", "portals.a.pose", "out.player.body", "out.has_shift", "out.shift"],
                meant={"out": {"has_shift": shifts}},
            )
            for shifts, portals in ((False, []), (True, [DOOR]))
        ),
        origin=("fw_floating_origin", {"block_size": 4}),
    ),
]

CASES = ONE_PROP + APART
