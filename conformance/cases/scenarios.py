"""Whole runs of the rig. Each call holds one input for some ticks, and records how the last of them ends."""

from typing import Any

from api import Item

from . import DOOR, DT, FLOOR, GRAVITY, JUMP, NAN, RIGHT, UP, ZERO
from . import about, box, call, case, pose, present, relocation

HEAD = pose([0, 1.6, 0])
WALL = box([0, 1.5, -2.25], [5, 1.5, 0.25])
STAIRS = [box([0, 0.075 + 0.15 * i, -6 - 0.3 * i], [1, 0.075, 5]) for i in range(4)]
FORWARD = [0, 1]
PLAYER = ["origin", "body", "velocity", "fade", "vignette", "movement", "has_ground", "ground", "has_relocation"]
HAND = ["has_held", "held", "drawn", "strain.blocked"]


def ticks(count: int, head: Item | None = HEAD, hand: Item | None = None, **more: Any) -> Item:
    """Keywords are the player's input, but for `dt`, the `note`, what is `meant` of the player, and `also` to keep."""
    keep = [f"out.player.{name}" for name in PLAYER + more.pop("also", [])]
    keep += [f"out.hands.{name}" for name in HAND if hand]
    extra = {"repeat": count, "keep": keep, "meant": {"out": {"player": more.pop("meant", {})}}}
    extra |= {"note": more.pop("note")} if "note" in more else {}
    dt = more.pop("dt", DT)
    given = {"player": (present(head=head) if head else {}) | {"gravity": GRAVITY} | more}
    return call("rig_step", "$rig", "$props", given | ({"hands": [{}, hand]} if hand else {}), "$world", dt, **extra)


def feet(x: float, y: float, z: float) -> Item:
    return {"body": {"position": [x, y, z]}}


def holding(position: list[Any], grip: bool = True) -> Item:
    return present(pose=pose(position)) | {"grip": grip}


def prop(**more: Any) -> Item:
    return call("get_prop", "$props", 0, keep=["out.pose", "out.velocity", "out.phase", "out.scale"], **more)


def scenario(name: str, world: list[Item] | Item, *calls: Item, props: int = 0, **more: Any) -> Item:
    level = world if isinstance(world, dict) else {"boxes": [FLOOR, *world]}
    more |= {"rig": "fw_rig", "props": ("fw_prop_slot", props), "world": ("fw_world", level)}
    return case(name, [call("rig_init", None, "$rig"), *calls], 2e-3, **more)


BALL = [call("ball_prop", [0.2, 1.2, -0.4], 0.05, "$ball", keep=[]), call("set_prop", "$props", 0, "$ball")]
CRATE = {"pose": pose([0.2, 1.3, -0.2]), "scale": 1, "part_count": 1, "parts": [{"radius": 0.1}]} | present(collider=1)
AIM = present(hand=pose([0.2, 1.3, -0.2], about(RIGHT, 10))) | {"gravity": GRAVITY}
TARGET = present(teleport={"spot": pose([3, 0, -4], about(UP, 90)), "growth": 1})

CASES = [
    case("defaults", [call("rig_input_init"), call("ball_prop", UP, 0.1, keep=["out.pose", "out.mass", "out.bounce"])]),
    scenario(
        "walk into a wall and slide along it",
        [WALL],
        ticks(40, move=FORWARD),
        call("rig_view", "$rig", 0.5, HEAD),
        ticks(80, move=FORWARD, also=["touches.count"], meant={"velocity": ZERO}),
        ticks(40, move=[0.6, 0.8]),
        ticks(160),
    ),
    scenario(
        "real steps move the body and not the origin",
        [WALL],
        ticks(1),
        ticks(1, pose([0.3, 1.6, -1], about(UP, 40)), meant=feet(0.3, 0, -1) | {"origin": relocation(ZERO)}),
        ticks(10, pose([0.3, 1.6, -2.1]), note="the head is in the wall", meant={"fade": 1}),
        ticks(10, pose([0.3, 1.6, -1]), meant={"fade": 0}),
        call("rig_view", "$rig", 1, pose([0.3, 1.6, -2.1]), note="the head has outrun the tick"),
    ),
    scenario("stairs", STAIRS, ticks(70, move=FORWARD), ticks(70, move=FORWARD), ticks(80, also=["capsule"])),
    scenario("a slope", [box([0, 0, -4], [2, 0.2, 4], about(RIGHT, 20))], ticks(200, move=FORWARD), ticks(80)),
    scenario(
        "a snap turn is about the head",
        [],
        ticks(1, pose([1, 1.6, 0.5])),
        ticks(1, pose([1, 1.6, 0.5]), turn=1, also=["relocation"], meant=feet(1, 0, 0.5) | {"has_relocation": True}),
    ),
    scenario(
        "walk in a smooth turn",
        [],
        ticks(80, move=FORWARD, turn=-0.7, also=["turn_rate", "comfort"]),
        settings={"turn.mode": 1},
    ),
    scenario(
        "jump, and be thrown",
        [],
        ticks(2),
        ticks(1, jump=True),
        ticks(24, meant=feet(0, 0.5, 0)),
        ticks(60, meant={"has_ground": True}),
        call("rig_give_impulse", "$rig", [1, 4, 0]),
        ticks(20, meant={"has_ground": False}),
    ),
    scenario(
        "bad input changes nothing",
        [],
        ticks(4),
        ticks(1, None, also=["ignored"], note="tracking is lost", meant=feet(0, 0, 0)),
        ticks(1, pose([NAN, 1.6, 0]), move=[NAN, 1], turn=NAN, also=["ignored"], meant=feet(0, 0, 0)),
        ticks(5, move=FORWARD, dt=-1, also=["ignored"], meant=feet(0, 0, 0)),
        ticks(1, pose([0.2, 1.6, 0]), move=FORWARD, dt=0, note="following goes on in a pause", meant=feet(0.2, 0, 0)),
    ),
    scenario(
        "calibrate and recentre",
        [],
        ticks(1, pose([1, 1.1, 0]), calibrate=True, also=["calibration"]),
        ticks(1, pose([0, 1.1, 0]), recentred=True, **present(new_room_in_old=pose(RIGHT)), meant=feet(1, 0, 0)),
    ),
    scenario(
        "place, carry and rebase",
        [],
        ticks(1),
        call("rig_place", "$rig", "$props", pose([5, 0, 5], about(UP, 60))),
        ticks(20, move=FORWARD),
        call("rig_carry", "$rig", "$props", relocation([-10, 0, 0], about(UP, 90))),
        ticks(20, move=FORWARD),
        call("rig_rebase", "$rig", "$props", JUMP),
        call("rig_view", "$rig", 1),
    ),
    scenario(
        "teleport",
        [box([0, 1.5, 3], [5, 1.5, 0.25])],
        ticks(1),
        call("aim_teleport", "$rig", AIM, [], "$world", 3, meant={"out": {"has_target": True}}),
        call("aim_teleport", "$rig", AIM, [{"spot": pose([1, 0, -5]), "radius": 3}], "$world", 0, note="an anchor"),
        call("aim_teleport", "$rig", AIM | present(hand=pose(UP, about(UP, 180))), [], "$world", 0, note="a wall"),
        call("aim_teleport", "$rig", {}, [], "$world", 0, note="no hand"),
        ticks(1, **TARGET, also=["teleported"], meant=feet(3, 0, -4)),
    ),
    scenario(
        "aim through a portal",
        {"boxes": [FLOOR], "portals": [DOOR]},
        ticks(1),
        call("aim_teleport", "$rig", AIM, [], "$world", 0, meant={"out": {"target": {"through_portal": True}}}),
    ),
    scenario(
        "aim past what the hand holds",
        [box([0.2, 1.3, -0.2], [0.1, 0.1, 0.1])],
        call("set_prop", "$props", 0, CRATE),
        ticks(2, hand=holding([0.2, 1.3, -0.2])),
        call("rig_aim_teleport", "$rig", "$props", AIM, [], "$world", 3, meant={"out": {"has_target": True}}),
        props=1,
    ),
    scenario(
        "a teleport keeps how the head has turned since the aim",
        [],
        ticks(1, pose([0, 1.6, 0], about(UP, 30))),
        ticks(
            1,
            pose([0, 1.6, 0], about(UP, 30)),
            **present(teleport=TARGET["teleport"] | present(facing=[0, 0, -1])),
            meant={"body": pose([3, 0, -4], about(UP, 120))},
        ),
    ),
    scenario(
        "climb",
        [box([0, 2, -0.75], [1, 2, 0.25], climbable=True)],
        ticks(2, **present(right_hand=pose([0.2, 1.8, -0.48]))),
        ticks(2, **present(right_hand=pose([0.2, 1.8, -0.48])), climb=[False, True]),
        *(
            ticks(4, **present(right_hand=pose([0.2, y, -0.48])), climb=[False, True], meant=feet(0, 1.8 - y, 0))
            for y in (1.75, 1.7)
        ),
    ),
    scenario("fly", [], ticks(1), ticks(80, pose([0, 1.6, 0], about(RIGHT, 30)), move=FORWARD, medium=1)),
    scenario(
        "drag the world",
        [],
        ticks(2, **present(left_hand=pose([-0.2, 1.2, -0.4])), drag=[True, False]),
        ticks(2, **present(left_hand=pose([-0.2, 1.2, -0.35])), drag=[True, False], meant=feet(0, 0, -0.05)),
    ),
    scenario("sprint and crouch", [], ticks(80, move=FORWARD, sprint=True), ticks(80, crouch=True, also=["capsule"])),
    scenario(
        "hold a ball, press it to a wall and throw it",
        [box([0, 1.5, -1], [5, 1.5, 0.25])],
        *BALL,
        ticks(2, hand=holding([0.2, 1.2, -0.4], False)),
        ticks(2, hand=holding([0.2, 1.2, -0.4])),
        ticks(4, hand=holding([0.25, 1.2, -0.8])),
        prop(meant={"out": {"phase": 1, "pose": {"position": [0.25, 1.2, -0.7]}}}),
        ticks(20, hand=holding([0.2, 1.2, -0.4])),
        call(
            "rig_view_held", "$rig", "$props", 1, relocation(ZERO), pose([0.21, 1.2, -0.4]), meant={"out_found": True}
        ),
        ticks(1, hand=holding([0.2, 1.2, -0.4], False) | present(velocity={"linear": [2, 2, 0]})),
        ticks(20, hand=holding([0.2, 1.2, -0.4], False)),
        prop(meant={"out": {"phase": 2}}),
        props=1,
        ball="fw_prop",
    ),
    scenario(
        "carry a ball through a portal",
        {"boxes": [FLOOR], "portals": [DOOR]},
        *BALL,
        ticks(2, hand=holding([0.2, 1.2, -0.4])),
        ticks(84, hand=holding([0.2, 1.2, -0.4]), move=FORWARD),
        call("rig_camera", "$rig", [DOOR], relocation([0, 0, -1.9]), pose([0, 1.6, -0.2]), note="the eye is through"),
        ticks(6, hand=holding([0.2, 1.2, -0.4]), move=FORWARD, meant=feet(20.05, 0, 0)),
        call("rig_leaving", "$rig", meant={"out": 1}),
        ticks(60, hand=holding([0.2, 1.2, -0.4]), move=FORWARD),
        prop(meant={"out": {"phase": 1}}),
        props=1,
        ball="fw_prop",
    ),
    scenario(
        "walk over terrain and shift the origin",
        {"terrain": "$terrain"},
        call("terrain_init", "$terrain"),
        call("rig_place", "$rig", "$props", pose([0.3, 1, 0])),
        ticks(80, meant={"has_ground": True}),
        call("terrain_keep_near_zero", "$terrain", "$rig", "$props", keep=["out_found"]),
        ticks(320, move=FORWARD),
        call("terrain_keep_near_zero", "$terrain", "$rig", "$props", meant={"out_found": True}),
        ticks(40, move=FORWARD, meant={"has_ground": True}),
        settings={"terrain.samples": 9, "terrain.amplitude": 1},
        terrain="fw_terrain",
    ),
]
