"""Single gates, batches, and the parts of a view through a portal."""

from . import BAD_ARGUMENT, DOOR, HERE, JUMP, NAN, RIGHT, SHORT_BUFFER, THERE, UP
from . import about, call, case, formula, noted, portal, pose, relocation
from .formulas import V, W
from .scenery import CAMERA, LENS

ELLIPSE, ONE_WAY, TO_TARGET = 1, 1, 2
GATE = {"id": 1, "entry": DOOR["a"], "exit": DOOR["b"], "half_size": [1, 1.2]}
GATE |= {"through": relocation([18, 0, 0], about(UP, -90))}
OVAL = GATE | {"shape": ELLIPSE}
MOVING = GATE | {"entry": DOOR["a"] | {"velocity": [0, 0, 2], "spin": UP}, "exit": DOOR["b"] | {"velocity": UP}}
LEVEL = [DOOR, portal(pose([0, 1.2, -4]), THERE, 2)]
BEFORE, BEHIND, FAR_BEHIND = [0.3, 1, -1], [0.2, 1, -2.5], [0.2, 1, -5]
SCREEN, NO_CLIP = [[-1, -1], [1, 1]], [0, 0, 0, 1]
TURNED_AWAY = relocation([0, 1.6, 0], about(UP, 180))

NAMES = [
    *(formula(name, 3, the_first=(0,)) for name in ("gate_into_a", "gate_into_b")),
    formula("gate_back", 3, from_b=(4,), no_gate=(0,)),
    formula("portal_index", 3, from_b=(4,)),
    formula("surface_after", [7, 0], 1, it_was_beyond=([7, 1], 1), it_was_beyond_another=([7, 3], 1)),
]

GATES = [
    formula("front_of", DOOR["b"]),
    formula("frame_of", LEVEL[1]["b"]),
    formula("velocity_at_mouth", MOVING["entry"], V),
    formula(
        "gate_of",
        *(DOOR, 1, 0),
        from_b=(LEVEL[1], 2, 0),
        to_a_target=(DOOR | {"kind": TO_TARGET}, 1, 0),
        the_wrong_way=(DOOR | {"kind": ONE_WAY}, 2, 0),
        back_while_leaving=(DOOR | {"kind": ONE_WAY}, 2, 1),
        inactive=(DOOR | {"active": False}, 1, 0),
    ),
    formula("gate_among", LEVEL, 3, 0, no_gate=(LEVEL, 0, 0), beyond_the_list=(LEVEL, 5, 0)),
    formula("nearest_gate", LEVEL, [0, 1, -3.5], no_portals=([], UP)),
    case(
        "gates_near",
        [
            call("gates_near", [DOOR], BEFORE, 1.5, 0, 0, 2, meant={"out_written": 1}),
            noted("far from all", "gates_near", [DOOR], [0, 0, 99], 1, 0, 0, 2, out_written=0),
            call("gates_near", [DOOR], BEFORE, 1.5, 0, 0, 1, status=SHORT_BUFFER),
        ],
    ),
    formula(
        "first_gate",
        *(LEVEL, BEFORE, FAR_BEHIND, 0, 0, 0),
        but_for_one=(LEVEL, BEFORE, FAR_BEHIND, 0, 0, 1),
        from_behind=(LEVEL, FAR_BEHIND, BEFORE, 0, 0, 0),
    ),
    formula("reversed", GATE),
    formula("in_entry", GATE | {"entry": LEVEL[1]["b"]}, V),
    formula("over_opening", GATE, [0.9, 1, 5], beside_it=(GATE, [1.1, 0, 0]), an_ellipse=(OVAL, [0.9, 1, 5])),
    formula("distance_to_gate", GATE, BEFORE, past_a_corner=(GATE, [3, 4, -3]), in_it=(GATE, [0, 1, -2])),
    case(
        "outline_corner",
        [
            *(call("outline_corner", GATE, index, 4) for index in range(5)),
            noted("an ellipse", "outline_corner", OVAL, 1, 6),
            call("outline_corner", OVAL, 1, 0, status=BAD_ARGUMENT),
        ],
    ),
    formula(
        "crossing_fraction",
        *(GATE, BEFORE, BEHIND, 0),
        from_behind=(GATE, BEHIND, BEFORE, 0),
        ending_on_its_plane=(GATE, BEFORE, [0, 1, -2], 0),
        starting_on_its_plane=(GATE, [0, 1, -2], BEHIND, 0),
        the_mouth_moves=(MOVING, [0, 1, -2.1], [0, 1, -2.1], 0.1),
        not_a_number=(GATE, [NAN, 1, -1], BEHIND, 0),
    ),
    formula("velocity_through", GATE, BEFORE, V, the_mouths_move=(MOVING, BEFORE, V)),
    formula("spin_through", GATE, W, the_mouths_move=(MOVING, W)),
]

# More than a register holds, and some left over.
XS, YS, ZS = ([round(scale * (i - 9), 2) for i in range(19)] for scale in (0.15, -0.1, 0.3))
HIGH = [1] * 19

BATCHES = [
    case(
        "cross_all",
        [
            call("cross_all", GATE, XS, HIGH, ZS, XS, HIGH, [-2.2] * 19, 19, 0, meant={"out": 13}),
            noted("not a number", "cross_all", GATE, [NAN], [1], [0], [0], [1], [-3], 1, 0, out=0),
            noted("no moves", "cross_all", GATE, [], [], [], [], [], [], 0, 0, out=0),
            call("cross_all", GATE, [0], [1], [0], [0], [1], [-3], 2, 0, status=BAD_ARGUMENT),
        ],
    ),
    *(
        case(
            name,
            [
                call(name, JUMP, *arrays),
                noted("none", name, JUMP, *([] for _ in arrays)),
                call(name, JUMP, [1], *([] for _ in arrays[1:]), status=BAD_ARGUMENT),
            ],
        )
        for name, arrays in (
            *((f"map_{kind}", [XS, YS, ZS]) for kind in ("points", "vectors", "directions")),
            ("map_orientations", [list(each) for each in zip(*(about(W, 20 * i) for i in range(19)))]),
        )
    ),
]

ROOT_VIEW = {"camera": CAMERA, "scissor": SCREEN, "clip_plane": NO_CLIP, "opacity": 1}

VIEWS = [
    formula("camera_at", HERE, JUMP),
    formula(
        "camera_on_its_side",
        *([DOOR], BEFORE, relocation(BEHIND), 0),
        on_the_heads_side=([DOOR], BEFORE, CAMERA, 0),
    ),
    formula("clip_plane_of", DOOR["b"]),
    formula("clip_plane_seen_by", DOOR["b"], JUMP),
    formula("is_usable_lens", LENS, zero=({},), not_a_number=({"projection": {"m": [NAN]}},)),
    formula("near_reach", LENS, no_lens=({},), tolerance=1e-4),
    formula("share_of_screen", [[-0.5, -1], [0.25, 0.5]], all_of_it=(SCREEN,)),
    formula(
        "scissor_of",
        *(GATE, CAMERA, LENS, SCREEN, NO_CLIP),
        within_a_part=(GATE, CAMERA, LENS, [[0, 0], [1, 1]], NO_CLIP),
        clipped=(GATE, CAMERA, LENS, SCREEN, [*RIGHT, 0]),
        the_eye_is_in_it=(GATE, relocation([0, 1.2, -1.99]), LENS, SCREEN, NO_CLIP),
        behind_the_eye=(GATE, TURNED_AWAY, LENS, SCREEN, NO_CLIP),
        tolerance=1e-4,
    ),
    formula(
        "view_through",
        *(GATE, ROOT_VIEW, LENS),
        out_of_sight=(GATE, ROOT_VIEW | {"camera": TURNED_AWAY}, LENS),
        tolerance=1e-4,
    ),
    formula("surface_push", GATE, CAMERA, LENS, close=(GATE, relocation([0, 1, -1.95]), LENS), tolerance=1e-4),
    formula("surface_vertices", 0, 48, an_ellipse=(ELLIPSE, 48)),
    formula("surface_bounds", GATE, 0.2, no_push=(GATE, 0), not_a_number=(GATE, NAN)),
]

CASES = NAMES + GATES + BATCHES + VIEWS
