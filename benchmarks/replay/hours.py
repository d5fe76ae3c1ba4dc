"""Times the replay tool, and takes its peak memory, on six minutes, an hour and ten hours of a head and two hands."""

import argparse
import json
import math
import os
import subprocess
import tempfile
import time
from pathlib import Path

RATE = 90
LOOP = 60 * RATE  # The motion repeats after this many keys.
LENGTHS = {"6min": 360, "1h": 3600, "10h": 36000}
OUTPUTS: dict[str, list[str]] = {
    "summary": [],
    "csv": ["--csv", "out.csv"],
    "svg": ["--svg", "out.svg"],
    "csv+svg": ["--csv", "out.csv", "--svg", "out.svg"],
}


def pose_text(key: int, side: int) -> str:
    """A walk about a room, with the digits of a headset's recording. `side` is -1 or 1 for a hand."""
    turn = 2 * math.pi * key / LOOP
    x, z = 2 * math.sin(3 * turn) + 0.3 * side, 2 * math.sin(2 * turn)
    y = 1.6 - 0.5 * abs(side) + 0.02 * math.sin(90 * turn)
    orientation = (0.2 * math.sin(9 * turn), math.sin(2 * turn), 0.1 * math.sin(5 * turn), math.cos(2 * turn))
    return f"{x:.4f},{y:.4f},{z:.4f}," + ",".join(f"{part:.5f}" for part in orientation)


def write_recording(path: Path, members: str, tracks: dict[str, int], seconds: int) -> None:
    with path.open("w") as file:
        file.write("{" + members)
        for name, side in tracks.items():
            poses = [pose_text(key, side) for key in range(LOOP)]
            file.write(f',\n"{name}": [[0,{poses[0]}]')
            file.writelines(f",\n[{key / RATE:.3f},{poses[key % LOOP]}]" for key in range(1, seconds * RATE + 1))
            file.write("]")
        file.write("}\n")


def measure(command: list[str], folder: Path) -> tuple[float, float, float]:
    """Seconds by the clock, seconds of the processor, and peak resident MB."""
    start = time.monotonic()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path, help="footwork-replay, from an optimised build")
    parser.add_argument("rows", type=Path, nargs="?", help="write the times here too, for footwork-bench --rows")
    options = parser.parse_args()

    rows = []
    print(f"{'benchmark':28}{'input MB':>10}{'wall s':>10}{'processor s':>13}{'peak MB':>10}")
    with tempfile.TemporaryDirectory() as name:
        head, hands = Path(name, "head.json"), Path(name, "hands.json")
        for length, seconds in LENGTHS.items():
            # Ten hours of all three in one file would be over the tool's limit.
            write_recording(head, '"rate": "recorded"', {"head": 0}, seconds)
            floor = '"boxes": [{"center": [0, -1, 0], "half_extents": [9, 1, 9]}]'
            write_recording(hands, floor, {"left_hand": -1, "right_hand": 1}, seconds)
            size = (head.stat().st_size + hands.stat().st_size) / 2**20
            for outputs, arguments in OUTPUTS.items():
                command = [str(options.tool.resolve()), hands.name, "--head", head.name, *arguments]
                wall, processor, peak = measure(command, Path(name))
                label = f"replay/hours/{length}/{outputs}"
                print(f"{label:28}{size:10.0f}{wall:10.2f}{processor:13.2f}{peak:10.0f}", flush=True)
                rows.append({"name": label, "ns": processor * 1e9, "peer": None, "peer_ns": None})
    if options.rows:
        options.rows.write_text(json.dumps(rows))


if __name__ == "__main__":
    main()
