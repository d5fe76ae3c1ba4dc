"""Terrain and the floating origin."""

from . import BAD_ARGUMENT, BAD_SETTING, NAN, NOT_INITIALISED, SHORT_BUFFER, UP, ZERO
from . import call, case, formula, noted, relocation

BLOCK = {"x": -3, "z": 1000000}
SMALL_TERRAIN = {"terrain.seed": 7, "terrain.samples": 5, "terrain.spacing": 2}
ORIGIN = {"block_size": 100, "block": BLOCK}
# Blocks of 3 samples a side, with their rims.
RAMP = [x + 10 * z for z in range(5) for x in range(5)]
FLAT, RIDGE = [0] * 25, [-abs(x - 2) for _ in range(5) for x in range(5)]
TILTED = [0.28, 0.96, 0]

CASES = [
    case(
        "terrain blocks",
        [
            call("terrain_measure", "$terrain", 1, status=NOT_INITIALISED),
            call("terrain_init", "$terrain"),
            call("terrain_measure", "$terrain", 2),
            call("terrain_measure", "$terrain", 3, status=BAD_SETTING, note="not a divisor"),
            call("terrain_heights", "$terrain", BLOCK, 48, status=SHORT_BUFFER),
            call("terrain_heights", "$terrain", BLOCK, "$heights"),
            call("terrain_vertices", "$terrain", "$heights", 2, 51, 51),
            call("terrain_indices", "$terrain", 2, 0, 48),
            call("terrain_block_corner", "$terrain", {"x": -3, "z": 2}),
            call("terrain_ground_at", "$terrain", [3.3, 0, -7.1]),
            call("terrain_ground_at", "$terrain", [NAN, 0, 0], keep=["out_found"]),
        ],
        settings=SMALL_TERRAIN,
        terrain="fw_terrain",
        heights=("float", 49),
    ),
    case(
        "terrain window",
        [
            call("terrain_init", "$terrain"),
            call("terrain_stream", "$terrain", ZERO, ZERO, 7, 9, status=NOT_INITIALISED),
            call("terrain_attach", "$terrain", "$slots", "$heights", keep=[]),
            call("terrain_stream", "$terrain", [1, 0, 3], ZERO, 14, 9, meant={"out_written": 2}),
            call("terrain_stream", "$terrain", [1, 0, 3], ZERO, 100, 9, keep=["out_written"]),
            call("terrain_stream", "$terrain", [8.5, 0, 3], ZERO, 100, 9, note="within the margin"),
            call("terrain_stream", "$terrain", [10, 0, 3], ZERO, 100, 9, meant={"out_written": 3}),
            call("terrain_ground_at", "$terrain", [3.3, 0, -7.1]),
        ],
        settings=SMALL_TERRAIN,
        terrain="fw_terrain",
        slots=("fw_block_slot", 9),
        heights=("float", 441),
    ),
    case(
        "terrain patches",
        [
            call("terrain_init", "$terrain"),
            call("terrain_use_heights", "$terrain", {}, note="no function leaves the noise"),
            call("terrain_use_heights", "$terrain", {"reach": -1}, status=BAD_ARGUMENT),
            call("terrain_fill", "$terrain", [BLOCK, 19, 2], 38),
            noted("narrower than a register", "terrain_fill", "$terrain", [BLOCK, 1, 3], 3),
            noted("empty", "terrain_fill", "$terrain", [BLOCK, 0, 3], 0),
            call("terrain_fill", "$terrain", [BLOCK, 2, 2], 3, status=SHORT_BUFFER),
        ],
        settings=SMALL_TERRAIN,
        terrain="fw_terrain",
    ),
    case(
        "terrain jobs",
        [
            call("terrain_init", "$terrain"),
            call("terrain_next_job", "$terrain", 7, status=NOT_INITIALISED),
            call("terrain_attach", "$terrain", "$slots", "$heights", keep=[]),
            call("terrain_use_heights", "$terrain", {}, status=BAD_ARGUMENT, note="too late"),
            noted("it is nowhere yet", "terrain_next_job", "$terrain", 7, None, "$job", out_found=False),
            call("terrain_run_job", "$terrain", "$job", status=NOT_INITIALISED),
            call("terrain_stream", "$terrain", [1, 0, 3], ZERO, 0, 9, meant={"out_written": 0}),
            call("terrain_next_job", "$terrain", 7, None, "$job"),
            call("terrain_cancel_job", "$terrain", "$job"),
            noted("it was cancelled", "terrain_finish_job", "$terrain", "$job", out_found=False),
            *(
                each
                for ready in (False, True)
                for each in (
                    call("terrain_next_job", "$terrain", 4, None, "$job"),
                    call("terrain_run_job", "$terrain", "$job"),
                    call("terrain_finish_job", "$terrain", "$job", meant={"out_found": ready}),
                )
            ),
            call("terrain_ground_at", "$terrain", [3.3, 0, 7.1]),
        ],
        settings=SMALL_TERRAIN,
        terrain="fw_terrain",
        job="fw_block_job",
        slots=("fw_block_slot", 9),
        heights=("float", 441),
    ),
    *(formula(name, BLOCK, 101, no_samples=(BLOCK, 0)) for name in ("block_patch", "rimmed_patch")),
    formula("sample_count", [BLOCK, 3, 5], empty=([BLOCK, 3, 0],)),
    case(
        "write_height_field",
        [
            call("write_height_field", RAMP, 3, {"scale": 1}, 9),
            noted("with the rim, transposed and scaled", "write_height_field", RAMP, 3, [True, True, 0.5, 2], 25),
            call("write_height_field", RAMP, 3, {"scale": 1}, 8, status=SHORT_BUFFER),
            call("write_height_field", RAMP, 0, {"scale": 1}, 9, status=BAD_SETTING),
        ],
    ),
    case(
        "smoothed_normal",
        [
            noted("an inner edge", "smoothed_normal", FLAT, 3, 2, [2, 0, 1], TILTED, out=UP),
            noted("a real ridge", "smoothed_normal", RIDGE, 3, 2, [2, 0, 1], TILTED, out=TILTED),
            noted("not a number", "smoothed_normal", FLAT, 3, 2, [NAN, 0, 1], TILTED, out=TILTED),
            call("smoothed_normal", FLAT, 4, 2, ZERO, UP, status=SHORT_BUFFER),
        ],
    ),
    case("validate_origin", [call("validate_origin", ORIGIN), call("validate_origin", {}, status=BAD_SETTING)]),
    formula(
        "origin_shift",
        *(ORIGIN, [80, 500, -260]),
        near_zero=(ORIGIN, [74, 500, -74]),
        not_a_number=(ORIGIN, [NAN, 0, 0]),
        no_block_size=({}, [80, 0, 0]),
    ),
    formula("rebase_floating_origin", ORIGIN, relocation([-100, 0, 300]), not_a_number=(ORIGIN, relocation([NAN]))),
    formula("block_corner", ORIGIN, {"x": 0, "z": 999998}),
    formula("unshifted", ORIGIN | {"block": [-3, 20]}, [1.5, 2, -0.25]),
    formula("in_world", ORIGIN, [-298.5, 2, 100000003]),
]
