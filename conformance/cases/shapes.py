"""Capsules, boxes, triangles and hulls, and the ways of asking a world."""

from typing import Any

from api import Item

from . import AHEAD, DOOR, FLOOR, JUMP, NAN, RIGHT, SHORT_BUFFER, THERE, UP, ZERO
from . import about, box, call, case, formula, noted, pose, relocation
from .formulas import UNREAL, V, W

SLANTED = [[0.2, 0.6, 0.1], [0.5, 1.4, 0.3], 0.25]
SHEET = [[-2, 0, 2], [2, 0, 2], [0, 0, -2]]
LINE = [[-1, 0, 0], ZERO, RIGHT]
CRATE = box([0, -1, 0], [1, 1, 1], about(UP, 30))
PYRAMID = [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1], ZERO]
DOWN = [0.1, -2, 0]
CUBE = [[-1, -1, -1], [1, 1, 1]]


def ball(x: Any, y: float, z: float) -> list[Any]:
    return [[x, y, z], [x, y, z], 0.25]


def contact(separation: float) -> Item:
    return {"normal": UP, "separation": separation}


def piece(name: str, *shape: Any) -> Item:
    """The three queries on a shape whose top is at zero."""
    touch, ray, sweep = (f"{query}_{name}" for query in ("contact_with", "ray_against", "sweep_against"))
    calls = [
        noted("near", touch, *shape, SLANTED, 1, out_found=True),
        noted("overlapping", touch, *shape, ball(0, 0.1, 0), 0, out={"separation": -0.15}),
        noted("beyond the margin", touch, *shape, SLANTED, 0.1, out_found=False),
        noted("a hit", ray, *shape, [0.2, 1, 0.05], DOWN, out_found=True),
        noted("too short", ray, *shape, [0.2, 3, 0], DOWN, out_found=False),
        noted("no motion", ray, *shape, UP, ZERO, out_found=False),
        noted("a hit", sweep, *shape, SLANTED, DOWN, out_found=True),
        noted("out of an overlap", sweep, *shape, ball(0, 0.1, 0), UP, out_found=False),
        noted("deeper into an overlap", sweep, *shape, ball(0, 0.1, 0), DOWN, out_found=True, out={"fraction": 0}),
        noted("not a number", sweep, *shape, SLANTED, [NAN, -2, 0], out_found=False),
    ]
    return case(f"a {name} as a piece", calls, 2e-4)


GEOMETRY = [
    formula("sphere", V, 0.5),
    formula("moved", SLANTED, V),
    formula("map_capsule", JUMP, SLANTED),
    formula("nearest_on_axis", SLANTED, UP, past_an_end=(SLANTED, [0, 9, 0]), a_sphere=(ball(0, 1, 0), V)),
    formula("pose_of", SLANTED, a_sphere=(ball(0, 1, 0),), upside_down=([UP, ZERO, 0.25],)),
    formula("similar_size", [ZERO, UP, 0.25], [ZERO, [1.04, 0, 0], 0.25], longer=([ZERO, UP, 0.25], ball(0, 0, 0))),
    formula("bounds_of_box", CRATE, no_size=(box(V, ZERO),)),
    formula("bounds_of_triangle", [V, W, UP]),
    formula("bounds_around", V, W, 0.5, a_point=(V, V, 0)),
    formula("joined", CUBE, [ZERO, [2, 0.5, 3]]),
    formula("overlap", CUBE, [ZERO, UP], touching=(CUBE, [RIGHT, [2, 0, 0]]), apart=(CUBE, [[0, 2, 0], [0, 3, 0]])),
    formula("face_normal", [V, W, UP], no_area=(LINE,)),
    formula(
        "contact_with_triangle",
        *(SHEET, SLANTED, 9),
        past_an_edge=(SHEET, ball(0.5, 0.1, 2.3), 9),
        past_a_corner=(SHEET, ball(0, 0.1, -2.3), 9),
        through_it=(SHEET, [[0, -0.2, 0], UP, 0.25], 9),
        no_area=(LINE, SLANTED, 9),
    ),
    formula(
        "sweep_against_triangle",
        *(SHEET, SLANTED, DOWN),
        from_behind=(SHEET, ball(0, -1, 0), [0, 2, 0]),
        along_it=(SHEET, ball(0, 0.25, 0), RIGHT),
        tolerance=2e-4,
    ),
    formula("ray_against_triangle", SHEET, UP, DOWN, in_its_plane=(SHEET, ZERO, RIGHT), no_area=(LINE, UP, [0, -2, 0])),
    piece("box", CRATE),
    piece("triangle", SHEET),
    piece("hull", PYRAMID, pose([0, -0.1, 0], about(UP, 20)), 0.1),
    case("a hull with no corners", [call("ray_against_hull", [], THERE, 0, UP, DOWN, status=SHORT_BUFFER)]),
    formula(
        "sweep_convex",
        *({"boxes": [CRATE]}, SLANTED, DOWN),
        a_miss=({"boxes": [CRATE]}, SLANTED, UP),
        an_empty_world=({}, SLANTED, DOWN),
        tolerance=2e-4,
    ),
]

WALL = box([0, 1.5, -2.25], [5, 1.5, 0.25])  # The door is in it, and leads toward +X from x = 20.
CART = box([22, 1, 0], [0.5, 1, 0.5], velocity=RIGHT, climbable=True)
EYE = {"position": [0, 1.2, -1.5], "reach": 1}
BEYOND = {"collider": 2, "passage": 1}

WORLDS = [
    formula(
        "keep_deepest",
        *([contact(0.1), {}], 1, contact(0.3)),
        full=([contact(0.3), contact(0.1)], 2, contact(0.2)),
        full_of_deeper_ones=([contact(0.1)], 1, contact(0.2)),
        no_room=([], 0, contact(0.2)),
    ),
    formula("velocity_at_surface", {"pose": THERE, "velocity": V, "spin": W}, UP),
    formula("combined_id", 1, [7, 3], the_first_part=(0, [7, 3])),
    formula("part_of", [15, 3], the_first_part=([14, 3],)),
    formula("id_in_part", [15, 3]),
    formula("box_index_size", 3, no_boxes=(0,)),
    case(
        "other ways to ask a world",
        [
            noted("the floor", "deepest_contact", "$world", SLANTED, 3, 0, out={"separation": 0.35}),
            noted("nothing near", "deepest_contact", "$world", SLANTED, 0.1, 0, out_found=False),
            call("raycast_converted", {"boxes": [box([60, 0, 0], [10, 50, 50])]}, UNREAL, ZERO, AHEAD, 0),
            call("raycast_seen_from", "$world", relocation(UP, about(UP, 20), 2), ZERO, [0, 0, -2], 0),
            noted("beside the door", "raycast_through_portals", "$world", EYE, [2, 1, -1], [0, 0, -4], 0),
            call("raycast_through_portals", "$world", EYE, UP, [0, 0, -4], 0, meant={"out": {"surface": BEYOND}}),
            call("sweep_through_portals", "$world", EYE, ball(0, 1, 0), [0, 0, -4], 0, meant={"out_found": True}),
            noted(
                "in the opening", "contacts_through_portals", "$world", EYE, ball(0, 1, -2), 0.1, 0, 1, out_written=0
            ),
            noted("at its rim", "contacts_through_portals", "$world", EYE, ball(0.8, 1, -2), 0.1, 0, 1, out_written=1),
            call("surface_of", "$world", EYE, BEYOND, meant={"out": {"velocity": AHEAD}}),
            noted("on this side", "surface_of", "$world", EYE, [2, 0], out={"velocity": RIGHT}),
            noted("it is gone", "surface_of", "$world", EYE, [3, 0], out_found=False),
            call("passage_to", "$world", EYE, BEYOND),
            noted("on this side", "passage_to", "$world", EYE, [2, 0], out=relocation(ZERO)),
        ],
        2e-4,
        world=("fw_world", {"boxes": [FLOOR, WALL, CART], "portals": [DOOR]}),
    ),
]

CASES = GEOMETRY + WORLDS
