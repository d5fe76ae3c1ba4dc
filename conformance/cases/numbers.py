"""The small functions of numbers, vectors, rotations and poses, and `rebase` for the state of a single formula."""

from . import AHEAD, DT, HERE, INFINITY, JUMP, NAN, RIGHT, STILL, THERE, TILTED, UP, ZERO
from . import SHORT_BUFFER, about, call, case, formula, noted, pose, relocation
from .formulas import FILTER, GAINS, ORIGIN, RUNNING_PID, SPIN, UNITY, UNREAL, V, W, WEBXR

LONG = pose(V, [0, 0.6, 0, 1.6])
NO_ROTATION = pose(V, [0, 0, 0, 0])

NUMBERS = [
    formula("lesser", 2, -1, equal=(1, 1), not_a_number=(1, NAN)),
    formula("greater", -1, 2, equal=(1, 1), not_a_number=(1, NAN)),
    formula("clamped", 0.5, 0, 1, below=(-1, 0, 1), infinite=(INFINITY, 0, 1), limits_crossed=(0.5, 1, 0)),
    *(
        formula(name, 1.5, 1, 3, below=(0, 1, 3), above=(4, 1, 3), on_a_step=(1, 1, 1), past_a_step=(1.1, 1, 1))
        for name in ("ramp", "smooth_ramp")
    ),
    formula("is_finite", 1e30, not_a_number=(NAN,), infinite=(INFINITY,)),
    *(
        formula(f"is_finite_{name}", [1] * size, not_a_number=([1] * (size - 1) + [NAN],), infinite=([INFINITY],))
        for name, size in (("vec2", 2), ("vec3", 3), ("quat", 4))
    ),
    formula("is_finite_velocity", SPIN, not_a_number=([V, [0, NAN, 0]],)),
    formula("in_range", 0.5, 0, 1, at_an_end=(0.1, 0.1, 0.1), above=(2, 0, 1), not_a_number=(NAN, 0, 1)),
]

VECTORS = [
    formula("add_compensated", [V, [0.25, 0, 0]], W, no_step=([V, ZERO], ZERO)),
    *(formula(name) for name in ("local_right", "local_up", "local_forward", "no_rotation")),
    *(formula(name, V, zero=(ZERO,)) for name in ("length_squared", "upward")),
    formula("horizontal", V, vertical=(UP,)),
    formula("raised", V, 2),
    formula("vertical", -2),
    formula("right_of", [1.2, 0, -1.6], zero=(ZERO,)),
    formula("flatten", V, [0.6, 0.8, 0], along_up=(UP, UP)),
    formula("direction_or", V, UP, zero=(ZERO, UP), too_short=([1e-20, 0, 0], UP), not_a_number=([NAN, 0, 0], UP)),
    formula("limit_length", V, 1, shorter=(V, 9), zero=(ZERO, 0), no_length_allowed=(V, 0)),
    formula("perpendicular", [0.6, 0, 0.8], along_x=(RIGHT,), along_y=(UP,)),
]

ROTATIONS = [
    formula("vector_part", TILTED),
    formula("inverse_rotation", TILTED, none=(STILL,)),
    case("axes_of", [call("axes_of", TILTED, 2, 3), call("axes_of", TILTED, 2, 2, status=SHORT_BUFFER)]),
    formula(
        "blend_rotations", STILL, TILTED, 0.3, equal=(TILTED, TILTED, 0.5), the_short_way=(STILL, about(UP, 350), 0.5)
    ),
    formula("map_point_by_pose", THERE, V),
    formula("unmap_point_by_pose", THERE, V),
    formula("compose_poses", THERE, HERE),
    formula("inverse_pose", THERE),
    formula("matrix_of_pose", THERE),
    formula("usable_pose", LONG, zero_quaternion=(NO_ROTATION,), not_a_number=(pose([NAN, 0, 0]),)),
    formula("tracked", LONG, lost=(None,), zero_quaternion=(NO_ROTATION,), out_of_range=(pose([10001, 0, 0]),)),
    formula("unmap_vector", JUMP, V),
    formula("unmap_direction", JUMP, AHEAD),
    formula("relocation_taking", V, W, TILTED, 2, about_a_pivot=(V, V, TILTED, 1)),
    formula(
        "usable_relocation",
        relocation(V, [0, 0.6, 0, 1.6], 2),
        no_scale=(relocation(V, STILL, 0),),
        mirrored=(relocation(V, STILL, -1),),
        not_a_number=(relocation([NAN, 0, 0]),),
    ),
    formula("head_yaw_in", TILTED, about(AHEAD, 30), 0, upside_down=(STILL, about(AHEAD, 180), 0.4)),
    formula("hand_yaw_in", TILTED, about(AHEAD, 30), 0, rolled_over=(about(UP, 20), about(AHEAD, 180), 0.4)),
    formula("handedness", WEBXR, unity=(UNITY,), unreal=(UNREAL,)),
]

SWING = [pose([0.1 * i * i * DT, 1, -2 * i * DT], about(UP, 2 * i)) for i in range(6)]

TIME = [
    formula("share_closed", 10, DT, pause=(10, 0), no_response=(0, DT), very_long=(1000, 100)),
    formula("arrive", 0, 1, 0.01, 10, DT, arriving=(0.999, 1, 0.01, 10, 0.1), from_above=(2, 1, 0.01, 10, 0.1)),
    formula(
        "step_pid_with_rate",
        *(RUNNING_PID, 0.4, -2, GAINS, 0.1),
        pause=(RUNNING_PID, 0.4, -2, GAINS, 0),
        not_a_number=(RUNNING_PID, 0.4, NAN, GAINS, 0.1),
    ),
    formula("at_arm", SPIN, W, along_the_axis=(SPIN, SPIN["angular"])),
    case(
        "pose window",
        [
            call("pose_window_init", "$window"),
            noted("no poses", "window_velocity", "$window", 0.1, out={"linear": ZERO}),
            *(call("record_pose", "$window", each, 0.1, DT) for each in SWING),
            call("window_velocity", "$window", 0.1, meant={"out": {"linear": [1, 0, -2]}}),
            call("record_pose", "$window", None, 0.1, DT, note="a lost frame"),
            call("rebase_window", "$window", JUMP),
            call("window_velocity", "$window", 0.1),
            call("record_pose", "$window", HERE, 0.1, 0),
            noted("after a pause", "window_velocity", "$window", 0.1, out={"linear": ZERO}),
        ],
        2e-4,
        window="fw_pose_window",
    ),
]

STATES = {
    "velocity": SPIN,
    "origin": ORIGIN | {"remainder": [0.001, 0, 0]},
    "ground_support": {"pid": RUNNING_PID, "lead": 0.3, "long_tick": 0.02},
    "pose_filter": FILTER | {"velocity": SPIN},
    "anchor": {"surface": [7, 0], "pose": HERE},
    "climb": {"grasp": V, "holding": [True, False], "grasped": True},
    "world_grab": {"middle": V, "span": W, "holding": [True, True]},
    "triangle": [V, W, UP],
    "mouth": {"pose": HERE, "scale": 1.5, "velocity": V, "spin": W},
    "hold": {"target": HERE, "reached": THERE, "holder_velocity": V, "has_left_at": True, "left_at": HERE},
}
REBASES = [formula("rebase_" + name, state, JUMP, no_jump=(state, relocation(ZERO))) for name, state in STATES.items()]

CASES = NUMBERS + VECTORS + ROTATIONS + TIME + REBASES
