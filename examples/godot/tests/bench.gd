extends SceneTree
## Times FootworkPlayer.tick beside GDScriptPlayer.tick on the same routes, and adds the results to bench.json.

const FILE: String = "res://bench.json"
const NAME: String = "godot/tick"
## Out for half of the ticks and back for the rest.
const STICKS: Dictionary[String, Vector2] = {
	"standing": Vector2.ZERO, "floor": Vector2(0, 1), "wall": Vector2(0.5, 0.86), "mesh": Vector2(0, 1),
	"large": Vector2(0, 1)}
const DELTA: float = 1.0 / 90
## The route is timed in stretches, and each counts at its best, so that other programs add little.
const STRETCHES: int = 18
const TICKS: int = 30
const ROUNDS: int = 12

var _stage: Stage


func _initialize() -> void:
	_run_all.call_deferred()


func _run_all() -> void:
	var rows: Array = _rows_so_far().filter(func(row: Dictionary) -> bool: return row["name"] != NAME)
	var engine: String = "jolt" if "Jolt" in ProjectSettings.get_setting("physics/3d/physics_engine") else "godot"
	for route: String in STICKS:
		rows.append(await _compare("%s/%s/%s" % [NAME, engine, route], route))
	var mean: Dictionary = {"name": NAME, "ns": 0.0, "peer": "gdscript", "peer_ns": 0.0}
	for row: Dictionary in rows:
		mean["ns"] += row["ns"] / rows.size()
		mean["peer_ns"] += row["peer_ns"] / rows.size()
	_finish([mean] + rows)


func _rows_so_far() -> Array:
	return JSON.parse_string(FileAccess.get_file_as_string(FILE)) if FileAccess.file_exists(FILE) else []


func _finish(rows: Array) -> void:
	FileAccess.open(FILE, FileAccess.WRITE).store_string(JSON.stringify(rows, " "))
	quit()


func _compare(title: String, route: String) -> Dictionary:
	_stage = Stage.new()
	root.add_child(_stage)
	_build(route)
	await _stage.start()
	var ours: FootworkPlayer = _stage.player
	var peer: GDScriptPlayer = GDScriptPlayer.new()
	ours.collision_layer = 0
	peer.collision_layer = 0
	_stage.add_child(peer)
	await _stage.run(0.1)

	# Feeding the trackers takes time too, and is taken off both.
	var ticks: Array[Callable] = [func(_delta: float) -> void: pass, ours.tick, peer.tick]
	var best: Array[PackedFloat64Array] = [[], [], []]
	for times: PackedFloat64Array in best:
		times.resize(STRETCHES)
		times.fill(INF)
	for _round: int in ROUNDS:
		ours.rig.restart(Transform3D())
		peer.place(Transform3D())
		for stretch: int in STRETCHES:
			for who: int in ticks.size():
				best[who][stretch] = minf(best[who][stretch], _time(ticks[who], STICKS[route], stretch))
			if ours.position.distance_to(peer.position) > 0.3:
				push_error("On %s the peer is at %s and the player at %s." % [title, peer.position, ours.position])
				quit(1)
	var feeding: float = _mean(best[0])
	var row: Dictionary = {
		"name": title, "ns": _mean(best[1]) - feeding, "peer": "gdscript", "peer_ns": _mean(best[2]) - feeding}
	print("%-28s %7.0f ns, gdscript %7.0f ns: %.1fx" % [title, row["ns"], row["peer_ns"], row["peer_ns"] / row["ns"]])
	await _clear()
	return row


func _clear() -> void:
	_stage.queue_free()
	await process_frame
	await process_frame


## In ns for each tick.
func _time(tick: Callable, stick: Vector2, stretch: int) -> float:
	_stage.hands[Stage.LEFT].set_input(&"primary", stick if 2 * stretch < STRETCHES else stick * Vector2(1, -1))
	var start: int = Time.get_ticks_usec()
	for i: int in TICKS:
		var t: float = (stretch * TICKS + i) * DELTA
		var sway: Vector3 = Vector3(0.08 * sin(2.1 * t), 0.02 * sin(9 * t), 0.06 * sin(3.3 * t))
		_stage.put_head(Stage.EYES + sway, Basis(Vector3.UP, 0.1 * sin(2.7 * t)))
		tick.call(DELTA)
	return (Time.get_ticks_usec() - start) * 1000.0 / TICKS


func _mean(times: PackedFloat64Array) -> float:
	var sum: float = 0.0
	for time: float in times:
		sum += time
	return sum / times.size()


func _build(route: String) -> void:
	var random: RandomNumberGenerator = RandomNumberGenerator.new()
	random.seed = 1
	for i: int in 5000 if route == "large" else 200:
		var corner: Vector3 = Vector3(random.randf_range(4, 15) * (1 if i % 2 else -1), -1, random.randf_range(-20, 10))
		corner *= Vector3(1 + 0.001 * i, 1, 1 + 0.001 * i) if route == "large" else Vector3.ONE
		_stage.add_block(corner, corner + Vector3(0.6, 4, 0.6))
	_stage.put_hand(Stage.LEFT, Vector3(-0.2, 1.1, -0.3))
	_stage.put_hand(Stage.RIGHT, Vector3(0.2, 1.1, -0.3))
	if route == "wall":
		_stage.add_block(Vector3(0.3, 0, -20), Vector3(0.5, 3, 20))
	if route != "mesh":
		_stage.add_floor()
		return
	var plane: PlaneMesh = PlaneMesh.new()
	plane.size = Vector2(32, 32)
	plane.subdivide_width = 63
	plane.subdivide_depth = 63
	var faces: PackedVector3Array = plane.get_faces()
	for i: int in faces.size():
		faces[i].y = 0.15 * sin(0.9 * faces[i].x) + 0.2 * sin(1.1 * faces[i].z)
	var rolling: ConcavePolygonShape3D = ConcavePolygonShape3D.new()
	rolling.set_faces(faces)
	_stage.add_shape(StaticBody3D.new(), rolling, Transform3D())
