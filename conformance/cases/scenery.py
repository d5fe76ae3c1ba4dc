"""Settings, the box world, portals, the vignette, the focus plane and the follow camera."""

from . import AHEAD, DOOR, DT, FLOOR, HERE, JUMP, NAN, THERE, UP, ZERO
from . import (
    BAD_ARGUMENT,
    BAD_SETTING,
    SHORT_BUFFER,
    about,
    box,
    call,
    case,
    formula,
    portal,
    pose,
    present,
    relocation,
)

BOXES = [FLOOR, box([0, 1, -3], [1, 1, 0.25], about(UP, 20)), box([3, 1, 0], [0.5, 1, 0.5])]
CAPSULE = {"a": [0, 0.5, 0], "b": [0, 1.4, 0], "radius": 0.2}
PROJECTION = {"m": [0.9, 0, 0, 0, 0, 0.85, 0, 0, 0.2, -0.1, -1.002, -1, 0, 0, -0.2002, 0]}
LENS = {"projection": PROJECTION}
CAMERA = relocation([0.2, 1.6, 0])
CORRIDOR = portal(pose([0, 1.2, -2]), pose([0, 1.2, 2], about(UP, 180)))
EYE = {"centre": [-0.2, 0.1], "scale": [0.9, 0.85]}
SEEN = present(head=HERE) | {"origin": JUMP, "dt": 0.1}
PLANE = {"position": [0, 1, -2], "normal": [0.6, 0, 0.8], "velocity": UP}
TRACKING = {"distance": 2} | present(target={"id": 7, "position": [0, 1, -1]})

CASES = [
    case(
        "settings",
        [
            call("settings_get", "walk.speed"),
            call("settings_set", "walk.speed", 3.5),
            call("settings_set", "walk.speed", -1, status=BAD_SETTING),
            call("settings_set", "walk.speed", NAN, status=BAD_SETTING),
            call("settings_set", "walk.sped", 1, status=BAD_SETTING),
            call("settings_set", "turn.mode", 0.5, status=BAD_SETTING),
            call("settings_set", "terrain.window", 4, status=BAD_SETTING, note="it must be odd"),
            call("settings_get", "walk.speed", meant={"out": 3.5}),
            call("describe_setting", 1, keep=["out.low", "out.high", "out.initial", "out.kind"]),
            call("settings_init", 0, note="the gentle preset"),
            call("settings_get", "walk.speed"),
        ],
    ),
    case(
        "box world",
        [
            call("index_boxes", BOXES, 4, status=SHORT_BUFFER),
            call("index_boxes", BOXES, "$nodes"),
            call("world_sweep", "$world", CAPSULE, [0.2, 0, -4], 0, meant={"out_found": True}),
            call("world_sweep", "$world", CAPSULE, ZERO, 0, note="no motion", keep=["out_found"]),
            call("world_raycast", "$world", [0, 1, 0], [4, 0.5, 0.2], 4, meant={"out_found": True}),
            call("world_raycast", "$world", [0, 1, 0], UP, 4, note="a miss", keep=["out_found"]),
            call("world_contacts", "$world", CAPSULE, 0.4, 0, 1, meant={"out_written": 1}),
            call(
                "world_contacts",
                "$world",
                CAPSULE | {"radius": 3},
                0,
                0,
                1,
                note="the deepest is kept",
                keep=["contacts.separation", "contacts.surface"],
            ),
        ],
        tolerance=2e-4,
        nodes=("fw_box_node", 5),
        world=("fw_world", {"boxes": BOXES, "nodes": "$nodes"}),
    ),
    formula("box_after", FLOOR | {"velocity": [1, 0.5, 0], "spin": UP}, 2),
    formula(
        "is_inside",
        *(box(UP, [2, 1, 0.1], about(UP, 90)), [0, 1, 1.5]),
        outside=(box(UP, [2, 1, 0.1], about(UP, 90)), [1.5, 1, 0]),
        on_its_face=(FLOOR, ZERO),
        not_a_number=(FLOOR, [NAN, -0.5, 0]),
    ),
    formula("rebase_box", BOXES[1] | {"velocity": UP, "spin": UP}, JUMP),
    formula(
        "cross_portals",
        *([DOOR], [0.3, 1, -1], [0.2, 1, -3], 0, 0),
        from_behind=([DOOR], [0, 1, -3], [0, 1, -1], 0, 0),
        beside_it=([DOOR], [2, 1, -1], [2, 1, -3], 0, 0),
        three_times_in_one_move=([CORRIDOR], [0, 1, 0], [0, 1, -11], 0, 0),
        growing=([portal(DOOR["a"]["pose"], THERE, 2)], [0, 1, -1], [0, 1, -3], 0, 0),
        not_a_number=([DOOR], [NAN, 1, -1], [0, 1, -3], 0, 0),
    ),
    formula("velocity_after", {"count": 1, "through": JUMP, "added_velocity": UP}, AHEAD),
    formula("spin_after", {"count": 1, "through": JUMP, "added_spin": UP}, AHEAD),
    formula("mouth_after", DOOR["b"] | {"velocity": AHEAD, "spin": UP}, 0.5),
    formula("distance_in_front", DOOR["a"], UP, behind=(DOOR["b"], UP), on_its_plane=(DOOR["a"], [5, 0, -2])),
    formula(
        "fault_of",
        DOOR,
        inactive=(DOOR | {"active": False},),
        not_a_number=(DOOR | {"half_size": [NAN, 1]},),
        no_size=(DOOR | {"half_size": [0, 1]},),
    ),
    formula("render_target_size", [2064, 2208], tiny=([10, 0],), huge=([9000, 9000],)),
    formula("pixels_of", [[-0.51, -1], [0.26, 0.77]], [1000, 800]),
    formula("rebase_portal", DOOR, JUMP),
    formula("twin_of", [DOOR], pose([0, 1, -1.9]), 0.3, 0, clear_of_it=([DOOR], HERE, 0.3, 0)),
    formula("view_matrix", JUMP),
    formula(
        "oblique_projection",
        LENS,
        [0.6, 0, -0.8, -2],
        through_the_eye=(LENS, [0, 0, -1, 0]),
        no_lens=({}, [0, 0, -1, -2]),
    ),
    formula("portal_opacity", 43, near=(1,), gone=(60,), not_a_number=(NAN,)),
    case(
        "plan_views",
        [
            call("plan_views", [DOOR], CAMERA, LENS, 0, 2, meant={"out_written": 2}),
            call("plan_views", [CORRIDOR], CAMERA, LENS, 0, 4, keep=["views.camera", "views.parent", "out_written"]),
            call("plan_views", [DOOR], CAMERA, LENS, 0, 0, status=SHORT_BUFFER),
            call("plan_views", [DOOR], CAMERA, {}, 0, 2, status=BAD_ARGUMENT),
        ],
        tolerance=1e-4,
    ),
    case(
        "portal_surface",
        [
            call("portal_surface", [DOOR], 1, 0, CAMERA, LENS, 0, 36, keep=["vertices.6", "out_written"]),
            call("portal_surface", [DOOR], 1, 0, relocation([0, 1, -1.95]), LENS, 1, 36, note="the eye is in it"),
            call("portal_surface", [DOOR], 1, 0, CAMERA, LENS, 0, 35, status=SHORT_BUFFER),
            call("portal_surface", [DOOR], 3, 0, CAMERA, LENS, 0, 36, status=BAD_ARGUMENT),
        ],
    ),
    formula("vignette_eye_of", PROJECTION, AHEAD, canted=(PROJECTION, [0.28, 0, -0.96]), no_perspective=({}, AHEAD)),
    formula(
        "vignette_eye_of_angles",
        *(-0.9, 0.7, 0.8, -0.95, AHEAD),
        no_width=(0.5, 0.5, 0.8, -0.95, AHEAD),
        a_quarter_turn=(-1.6, 0.7, 0.8, -0.95, AHEAD),
    ),
    *(formula(f"ring_{part}_count", 32) for part in ("vertex", "index")),
    formula("ease_focus", 2, 1, 0.1, farther=(2, 3, 0.1), pause=(2, 1, 0)),
    formula("map_focus_plane", JUMP, PLANE),
    formula("focus_corners", PLANE, 0.5, UP, 4, facing_up=(PLANE | {"normal": UP}, 0.5, UP, 4)),
    formula("open_radius", EYE, 32),
    formula("vignette_radii_of", 0.6, 2, open=(0, 2), narrowest=(1, 2), not_a_number=(NAN, 2)),
    formula("vignette_opacity", [0.5, 0.9, 2], EYE, [0.3, 0.4]),
    case("ring_mesh", [call("ring_mesh", 3, 0, 6, 18), call("ring_mesh", 3, 0, 6, 17, status=SHORT_BUFFER)]),
    formula(
        "step_focus",
        *(TRACKING, SEEN | present(target={"id": 7, "position": [3, 1, 0]})),
        first_frame=({}, SEEN),
        by_gaze=(TRACKING, SEEN | present(gaze_hit=[0, 0, -9])),
        no_head=(TRACKING, {"origin": JUMP, "dt": DT}),
    ),
    case(
        "follow camera",
        [
            call("follow", "$camera", pose([0.1, 0, -0.3], about(UP, 10)), 0.1),
            call("follow", "$camera", pose([NAN, 0, 0]), 0.1, status=BAD_SETTING),
            call("camera_pose", "$camera", {}),
            call("camera_pose", "$camera", {"boxes": [box([0, 2, 3], [5, 5, 0.5])]}, note="a wall is in the way"),
            call("free_camera_pose", "$camera"),
            call("carry_camera", "$camera", JUMP),
            call("rebase_camera", "$camera", JUMP),
        ],
        tolerance=2e-4,
        camera=("fw_follow_camera", {"target": pose(ZERO), "scale": 1}),
    ),
]
