"""The formulas of space, time, the room, moving, comfort and hands, at a usual input and at its degenerate ones."""

from . import AHEAD, DT, GRAVITY, HERE, INFINITY, JUMP, NAN, RIGHT, STILL, THERE, TILTED, UP, ZERO
from . import BAD_ARGUMENT, about, call, case, formula, pose, present, relocation

V, W = [1.5, -0.25, 2], [-0.5, 0.75, 1]
MATRIX = {"m": [2, 0, 0, 0, 0, 1.2, 1.6, 0, 0, -1.6, 1.2, 0, 3, 4, 5, 1]}
ORIGIN = {"room_to_world": relocation([4, 0, -2], about(UP, 70), 1.5)}
SPIN = {"linear": V, "angular": [0, 3, 1]}
L_ROOM = [[0, 0, 0], [3, 0, 0], [3, 0, 1], [1, 0, 1], [1, 0, 4], [0, 0, 4]]
GAINS = {"proportional": 4, "integral": 2, "derivative": 0.5, "integral_limit": 1}
RUNNING_PID = {"integral": 0.2, "last_error": 0.5, "started": True}
BODY = {"pose": HERE, "mass": 2, "inertia": 0.01}
FILTER = {"pose": HERE, "raw": HERE, "started": True}


def over_floor(distance: float | str, normal: list[float] = [0, 1, 0]) -> dict[str, object]:
    return present(floor={"distance": distance, "normal": normal}) | {"gravity": GRAVITY, "up": UP}


def turning(name: str, mode: int) -> dict[str, object]:
    sticks = [(1, 0.1), (1, 0.2), (1, 0.25), (1, 0.1), (0.3, 0.1), (0, 0.1), (-0.8, 0.1), (NAN, 0.1), (1, 0)]
    calls = [call("step_turn", "$state", stick, dt) for stick, dt in sticks]
    return case(f"step_turn, {name}", calls, settings={"turn.mode": mode}, state="fw_turn_state")


SPACE = [
    formula("map_point", JUMP, V),
    formula("map_vector", JUMP, V),
    formula("unmap_point", JUMP, V),
    formula("map_pose", JUMP, HERE),
    formula("compose", JUMP, ORIGIN["room_to_world"]),
    formula("inverse", JUMP),
    formula("relocation_between", HERE, THERE, 0.5, no_move=(HERE, HERE, 1)),
    formula("matrix_of", JUMP),
    formula("blend", HERE, THERE, 0.3, equal=(HERE, HERE, 0.5), the_short_way=(HERE, pose(V, about(UP, 350)), 0.5)),
    formula("rotation_from_vector", W, zero=(ZERO,), tiny=([1e-4, 0, 0],)),
    formula("rotation_vector", TILTED, none=(STILL,), the_short_way=(about(UP, 300),)),
    formula("rotation_between", UP, [0.6, 0, 0.8], AHEAD, equal=(UP, UP, AHEAD), opposite=(UP, [0, -1, 0], AHEAD)),
    formula("map_direction", JUMP, AHEAD),
    formula("relocation_of", MATRIX, mirrored=({"m": [-2, *MATRIX["m"][1:]]},), zero=({},)),
    formula("rotation_about", [0.6, 0, 0.8], 1),
    formula("twist_angle", TILTED),
    formula("wrap_angle", 4, negative=(-10,), within=(1,)),
    formula("direction_yaw", V, ahead=(AHEAD,), right=(RIGHT,)),
    formula("yaw_direction", 2.5),
    formula("yaw_rotation", -0.7),
    formula(
        "head_yaw",
        TILTED,
        0,
        straight_down=([-0.683012702, 0.183012702, 0.183012702, 0.683012702], 0),
        past_straight_up=([0.791240115, 0.148452506, -0.212012150, 0.554032293], 0),
        upside_down=([0, 0, 1, 0], 0.4),
    ),
    formula(
        "head_facing",
        *(TILTED, AHEAD),
        straight_down=([-0.683012702, 0.183012702, 0.183012702, 0.683012702], AHEAD),
        upside_down=([0, 0, 1, 0], [0.6, 0, -0.8]),
    ),
    formula("facing_rotation", [0.6, 0, -0.8], ahead=(AHEAD,), behind=([0, 0, 1],)),
    formula(
        "hand_yaw",
        TILTED,
        0,
        rolled_over=(about(AHEAD, 170), 1),
        straight_up=([0.683012702, 0.183012702, -0.183012702, 0.683012702], 0),
    ),
]

UNITY, UNREAL, WEBXR = 3, 4, 1
CONVERTED = {"point": V, "direction": W, "angular_velocity": V, "rotation": TILTED, "pose": THERE, "relocation": JUMP}
ENGINES = [
    *(
        formula(f"{name}_{way}", UNREAL, value, unity=(UNITY, value))
        for name, value in (CONVERTED | {"matrix": MATRIX}).items()
        for way in ("to", "from")
    ),
    formula("stick_from", WEBXR, [0.3, 0.6], unity=(UNITY, [0.3, 0.6])),
    case(
        "convert_winding",
        [
            call("convert_winding", UNITY, [0, 1, 2, 2, 1, 3], meant={"indices": [0, 2, 1, 2, 3, 1]}),
            call("convert_winding", WEBXR, [0, 1, 2], note="the same winding", meant={"indices": [0, 1, 2]}),
            call("convert_winding", UNITY, [], note="no triangles"),
            call("convert_winding", UNITY, [0, 1, 2, 3], note="not whole triangles", status=BAD_ARGUMENT),
        ],
    ),
]

TIME = [
    formula("usable_step", DT, negative=(-1,), not_a_number=(NAN,), infinite=(INFINITY,), a_stall=(3,)),
    formula("approach", 1, 3, 10, DT, pause=(1, 3, 10, 0), very_long=(1, 3, 1000, 100)),
    formula("glide_toward", V, W, 10, 0.1, pause=(V, W, 10, 0), no_response=(V, W, 0, 0.1)),
    formula("glide_turning", V, AHEAD, UP, 2, 10, 0.1, no_turn=(V, AHEAD, UP, 0, 10, 0.1)),
    formula("settle", [0.2, -1], 0.05, 12, 0.1, pause=([0.2, -1], 0.05, 12, 0)),
    formula(
        "step_pid",
        *(RUNNING_PID, 0.4, GAINS, 0.1),
        first_sample=({}, 0.4, GAINS, 0.1),
        wound_up=(RUNNING_PID, 30, GAINS, 0.1),
        not_a_number=(RUNNING_PID, NAN, GAINS, 0.1),
    ),
    formula("velocity_between", HERE, THERE, 0.5, at_rest=(HERE, HERE, 0.5)),
]

ROOM = [
    formula("shifted", ORIGIN, V),
    formula("turned_about", ORIGIN, V, about(UP, 30), 1, scaled=(ORIGIN, V, STILL, 2)),
    formula("follow_motion", V, W, UP, on_a_wall=(V, W, RIGHT)),
    formula("origin_in_body", ORIGIN, HERE),
    formula("room_in_body", JUMP, HERE),
    formula("room_change", THERE),
    formula("room_change_by_head", V, 0.5, W, -1, no_change=(V, 0.5, V, 0.5)),
    formula("up_of", {"room_to_world": JUMP}),
    formula("recentred", ORIGIN, pose([1, 0, 0.5], about(UP, 40))),
    formula("calibrate", 0.1, pose([0, 1.2, 0]), no_tracking=(0.1, None), not_a_number=(0.1, pose([0, NAN, 0]))),
    formula("play_area_of", L_ROOM, reversed=(L_ROOM[::-1],), two_points=(L_ROOM[:2],), a_line=([ZERO, RIGHT, ZERO],)),
    formula("distance_to_boundary", L_ROOM, [0.3, 1, 2], outside=(L_ROOM, [2, 1, 3]), no_boundary=([], V)),
]

MOVING = [
    formula("shape_stick", [0.3, 0.6], 0.15, dead=([0.1, 0], 0.15), corner=([1, 1], 0.15), not_a_number=([NAN, 1], 0)),
    formula("shape_axis", -0.6, 0.15, dead=(0.1, 0.15), beyond_full=(2, 0.15), infinite=(INFINITY, 0.15)),
    formula(
        "steering_direction",
        *(1, RIGHT, HERE, THERE),
        the_right_hand=(2, RIGHT, HERE, THERE),
        the_head=(0, RIGHT, HERE, THERE),
        no_tracking=(1, RIGHT, None, THERE),
        not_a_number=(1, RIGHT, pose([NAN, 0, 0]), None),
    ),
    formula("steering_hand", 2, HERE, THERE, the_head=(0, HERE, THERE), no_tracking=(1, None, THERE)),
    formula("walk_velocity", [0.3, 0.6], [0.6, 0, -0.8]),
    *(turning(name, mode) for mode, name in enumerate(["snap", "smooth", "flick", "accumulate"])),
    formula("turn_rate", 0.6, dead=(0.1,), not_a_number=(NAN,)),
    formula(
        "flick_turn", {}, 1, still_pushed=({"side": 1}, 1), the_other_way=({"side": 1}, -1), let_go=({"side": 1}, 0)
    ),
    formula(
        "snap_turn",
        *({}, -1, 0.1),
        waiting=({"side": 1, "held": 0.2}, 1, 0.1),
        repeating=({"side": 1, "held": 0.5}, 1, 0.1),
        after_a_stall=({"side": 1, "held": 2.1}, 1, 0.1),
    ),
    formula("accumulate_turn", {}, 1, 0.1, a_snap=([0, -0.5], 1, 0.1), centred=([0, -0.5], 0, 0.1)),
    formula("jump_speed", 0.5, 9.81, no_gravity=(0.5, 0)),
    formula("fall", V, GRAVITY, 55, 0.2, reaching_the_cap=([1, -54, 0], GRAVITY, 55, 0.2), no_gravity=(V, ZERO, 55, 1)),
    formula(
        "slide",
        *([1, -1, 0.5], [[UP, 0]]),
        no_planes=(V, []),
        a_crease=([1, -1, 0.5], [[UP, 0], [[-0.8, 0, 0.6], -0.1]]),
        a_corner=([-1, -1, 1], [[UP, 0], [RIGHT, 0], [AHEAD, 0.1]]),
        the_same_plane_twice=([1, -1, 0], [[UP, 0], [UP, 0]]),
        no_room=(V, [[UP, 0.1], [[0, -1, 0], 0.1]]),
    ),
    formula(
        "step_ground_support",
        *({}, over_floor(0.9), DT),
        no_floor=({}, {"gravity": GRAVITY, "up": UP}, DT),
        too_steep=({}, over_floor(0.9, [0.8, 0.6, 0]), DT),
        pause=({}, over_floor(0.9), 0),
        not_a_number=({}, over_floor(NAN), DT),
    ),
    formula("flying_velocity", [0.3, 0.6], [0, 0.6, -0.8], AHEAD, 4),
    formula(
        "upright_turn",
        *([0.6, 0.8, 0], AHEAD, GRAVITY, 0.1),
        upright=(UP, AHEAD, GRAVITY, 0.1),
        upside_down=([0, -1, 0], AHEAD, GRAVITY, 0.1),
        no_gravity=(RIGHT, AHEAD, ZERO, 0.1),
    ),
    formula("gliding_velocity", [0.6, 0, -0.8]),
    formula("drag_toward", V, W, 1, 4, 0.1, pause=(V, W, 1, 4, 0)),
    formula("ease_crouch", 0.1, 0.5, DT, arriving=(0.499, 0.5, 0.2)),
    formula("chosen_facing", [1, 0], AHEAD, [0.6, 0, 0.8], at_rest=([0.1, 0], AHEAD, RIGHT)),
    formula("is_tracking_jump", V, 4, DT, a_real_step=([0.01, 0, 0], 4, DT)),
    formula("pose_interval", 0.1, faster_than_poses_come=(0.001,)),
    formula("beyond_slack", -0.5, 0.1, within=(0.05, 0.1)),
    case(
        "steer_to_centre",
        [call("steer_to_centre", step, turned, 0, [2, 0, 1]) for step, turned in (([0, 0, -0.1], 0.05), (ZERO, 0))],
        settings={"redirect.enabled": 1},
    ),
]

HEAD = pose([0, 1.6, 0])
SWINGS = [[pose([x, 1, z * x]) for x in (-0.2, 0.2)] for z in (0, 0.4, 0.8, 0.4, 0, -0.4)]
BOBS = [pose([0, 1.6 + y, 0]) for y in (0, 0.025, 0, -0.025) * 4]

GESTURES = [
    case(
        "arm_swing",
        [call("arm_swing", "$state", HEAD, *hands, True, 0.07, keep=["out"]) for hands in SWINGS],
        tolerance=1e-4,
        settings={"arm_swing.enabled": 1},
        state="fw_arm_swing_state",
    ),
    case(
        "walk_in_place",
        [call("walk_in_place_init", "$state", keep=[])]
        + [call("walk_in_place", "$state", head, 0.13, keep=["out"]) for head in BOBS],
        tolerance=1e-4,
        settings={"walk_in_place.enabled": 1},
        state="fw_walk_in_place_state",
    ),
    case(
        "redirect",
        [
            call("redirect", "$state", head, [2, 0, 1], 0.1, keep=["out"])
            for head in (HEAD, pose([0, 1.6, -0.1], about(UP, 8)), THERE, None)
        ],
        settings={"redirect.enabled": 1},
        state="fw_redirect_state",
    ),
]

COMFORT = [
    formula("lean_fade", 0.6, clear=(0.2,), black=(3,)),
    formula("clearance_fade", 0.08, 0.12, clear=(0.12, 0.12), in_a_wall=(-0.1, 0.12)),
    formula("vignette_target", 1, 0.2, turning=(0, -1), unnoticed=(0.04, 0), not_a_number=(NAN, NAN)),
    formula("vignette_target_of", [1, 0, 0.2], a_sudden_stop=([0, 12, 0],), at_rest=({},)),
    formula("peaks", [1, 5, 0.2], [2, 3, 0.2]),
    formula("ease_vignette", 0.2, 1, DT, opening=(0.8, 0, DT), arriving=(0.001, 0, 0.1), not_a_number=(0.5, NAN, DT)),
    case(
        "measure_comfort",
        [call("measure_comfort", "$state", velocity, -0.5, dt) for velocity, dt in ((V, 0.1), (ZERO, 0.1), (V, 0))],
        state="fw_meter_state",
    ),
]

HANDS = [
    formula(
        "aim_with_both",
        *([STILL, AHEAD, [0, 0, -0.4]], pose(ZERO), [0.1, 0.05, -0.4]),
        first_hold=({"swing": STILL}, HERE, V),
        hands_together=([STILL, AHEAD, [0, 0, -0.06]], pose(ZERO), ZERO),
    ),
    formula("hand_on", THERE, HERE, 2),
    formula("hindered_throw", SPIN, [W, UP], faster_than_the_hand=([W, UP], SPIN)),
    formula("grip_on", THERE, HERE, 2),
    formula("grip_target", THERE, HERE, 2),
    formula("ease_grip", HERE, THERE, 20, DT, pause=(HERE, THERE, 20, 0)),
    formula(
        "filter_pose",
        *(FILTER, pose([0.31, 1.5, -0.2], about(UP, 32)), DT),
        first_pose=({}, THERE, DT),
        not_a_number=(FILTER, pose([NAN, 0, 0]), DT),
        tolerance=1e-4,
    ),
    formula(
        "throw_velocity",
        *(SPIN, [0, 0, -0.1], JUMP, W),
        too_fast=([[100, 0, 0], ZERO], ZERO, JUMP, ZERO),
        not_a_number=([[NAN, 0, 0], ZERO], ZERO, JUMP, W),
    ),
    formula(
        "drive_held",
        *(BODY, {"before": HERE, "now": pose([0.31, 1.5, -0.2], about(UP, 32)), "scale": 1}, DT),
        beyond_its_strength=(BODY, {"before": THERE, "now": THERE, "scale": 1}, DT),
        pause=(BODY | {"velocity": SPIN}, {"before": HERE, "now": THERE, "scale": 1}, 0),
        tolerance=1e-4,
    ),
]

CASES = SPACE + ENGINES + TIME + ROOM + MOVING + GESTURES + COMFORT + HANDS
