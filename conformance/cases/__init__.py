"""The inputs of the vectors, and the words that they are written in."""

import math
from typing import Any

from api import Item
from play import FUNCTIONS

NAN, INFINITY = "NaN", "Infinity"
ZERO, RIGHT, UP, AHEAD, GRAVITY = [0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, -1], [0, -9.81, 0]
STILL = [0, 0, 0, 1]
DT = 0.0125
SHORT_BUFFER, BAD_SETTING, BAD_ARGUMENT, NOT_INITIALISED = 2, 3, 4, 5


def about(axis: list[Any], degrees: float) -> list[float]:
    half = math.radians(degrees) / 2
    return [part / math.hypot(*axis) * math.sin(half) for part in axis] + [math.cos(half)]


def pose(position: list[Any], orientation: list[Any] = STILL) -> Item:
    return {"position": position, "orientation": orientation}


def relocation(translation: list[Any], rotation: list[Any] = STILL, scale: float = 1) -> Item:
    return {"rotation": rotation, "translation": translation, "scale": scale}


def present(**fields: Any) -> Item:
    """Optional fields, with their flags."""
    return {key: part for name, value in fields.items() for key, part in (("has_" + name, True), (name, value))}


def box(center: list[Any], half_extents: list[Any], orientation: list[Any] = STILL, **more: Any) -> Item:
    return {"center": center, "half_extents": half_extents, "orientation": orientation} | more


def portal(a: Item, b: Item, growth: float = 1) -> Item:
    return {"a": {"pose": a, "scale": 1}, "b": {"pose": b, "scale": growth}, "half_size": [1, 1.2], "active": True}


def call(name: str, *arguments: Any, **more: Any) -> Item:
    """Arguments are in the function's order, without counts and settings. Outputs may be left off the end.

    Beside the vectors' own keys, `keep` lists the dotted paths to record, and `meant` is what the call must give, to
    2%, for its case to be worth its name.
    """
    parameters = [each for each in FUNCTIONS["fw_" + name]["parameters"] if each["role"] != "count"]
    settings = {each["name"]: "$settings" for each in parameters if each["type"] == "fw_settings"}
    names = [each["name"] for each in parameters if each["name"] not in settings]
    given = {key: value for key, value in zip(names, arguments) if value is not None}
    return {"call": "fw_" + name, "with": given | settings} | more


def noted(note: str, name: str, *arguments: Any, **meant: Any) -> Item:
    return call(name, *arguments, note=note, meant=meant)


def case(name: str, calls: list[Item], tolerance: float = 1e-5, settings: Item | None = None, **memory: Any) -> Item:
    """Each keyword is named memory: a type, or a type and its value or count."""
    entries = {}
    for key, entry in memory.items():
        kind, *rest = [entry] if isinstance(entry, str) else entry
        entries[key] = {"type": kind} | {"count" if isinstance(part, int) else "value": part for part in rest}
    if any("$settings" in each["with"].values() for each in calls):
        entries["settings"] = {"type": "fw_settings"}
        changes = [call("settings_set", key, value) for key, value in (settings or {}).items()]
        calls = [call("settings_init", 1), *changes, *calls]
    return {"name": name, "tolerance": tolerance} | ({"memory": entries} if entries else {}) | {"calls": calls}


def formula(name: str, *usual: Any, tolerance: float = 1e-5, **special: tuple[Any, ...]) -> Item:
    """One function's case: its usual arguments, then each degenerate set under its name."""
    noted = [call(name, *arguments, note=note.replace("_", " ")) for note, arguments in special.items()]
    return case(name, [call(name, *usual), *noted], tolerance)


TILTED = about([1, 2, -0.5], 50)
HERE, THERE = pose([0.3, 1.5, -0.2], about(UP, 30)), pose([-1, 1.1, 2], TILTED)
JUMP = relocation([4, -1, 2.5], TILTED, 2)
FLOOR = box([0, -0.5, 0], [50, 0.5, 50])
DOOR = portal(pose([0, 1.2, -2]), pose([20, 1.2, 0], about(UP, 90)))
