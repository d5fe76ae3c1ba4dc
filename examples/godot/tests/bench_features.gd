extends "res://tests/bench.gd"
## Times what the GDScript peer lacks, at a small and a large size, and adds the results to bench.json.

const HAND: Vector3 = Vector3(0.2, 1.1, -0.3)
const FORMULA_CALLS: int = 2000


func _run_all() -> void:
	var rows: Array = _rows_so_far()
	for sizes: Vector2i in [Vector2i(1, 0), Vector2i(100, 0), Vector2i(0, 1), Vector2i(0, 16)]:
		var title: String = "props/%d" % sizes.x if sizes.x else "portals/%d" % sizes.y
		rows.append(_row(title, await _tick_among(sizes.x, sizes.y)))
	for block: Vector2 in [Vector2(9, 0.11), Vector2(37, 0.7), Vector2(101, 0.05), Vector2(257, 0.02)]:
		rows.append(_row("terrain/%d" % block.x, _block(int(block.x), block.y)))
	var head: Transform3D = Transform3D(Basis(Vector3(0.6, 0.8, 0), 1), Stage.EYES)
	rows.append(_row("formula/glide", _best(FORMULA_CALLS, func() -> void:
		for _call: int in FORMULA_CALLS:
			FootworkMaths.glide(Vector3.ONE, HAND, 10, 0.01))))
	rows.append(_row("formula/head_yaw", _best(FORMULA_CALLS, func() -> void:
		for _call: int in FORMULA_CALLS:
			FootworkMaths.head_yaw(head, 0))))
	_finish(rows)


func _row(title: String, ns: float) -> Dictionary:
	print("%-28s %7.0f ns" % ["godot/" + title, ns])
	return {"name": "godot/" + title, "ns": ns, "peer": null, "peer_ns": null}


## In ns for each of the things that [param work] does.
func _best(things: int, work: Callable) -> float:
	var best: float = INF
	for _round: int in ROUNDS * 2:
		var start: int = Time.get_ticks_usec()
		work.call()
		best = minf(best, (Time.get_ticks_usec() - start) * 1000.0 / things)
	return best


## A standing player who holds the first prop. The other props, and the pairs of portals, stand round about.
func _tick_among(props: int, portals: int) -> float:
	_stage = Stage.new()
	root.add_child(_stage)
	_build("standing")
	await _stage.start()
	for i: int in props:
		var place: Vector3 = Vector3(0, 0.05, -3 - 0.3 * i) if i else HAND
		_stage.add_shape(FootworkGrabbable.new(), _stage.box_shape(Vector3.ONE * 0.1), Transform3D(Basis(), place))
	for i: int in portals:
		var mouths: Array[FootworkPortal] = [FootworkPortal.new(), FootworkPortal.new()]
		for end: int in 2:
			mouths[end].exit = mouths[1 - end]
			mouths[end].position = Vector3(4 * end - 2, 1, -3 - 2 * i)
			_stage.add_child(mouths[end])
	_stage.hands[Stage.RIGHT].set_input(&"grip_click", props > 0)
	await _stage.run(0.1)
	var held: Array[Node] = _stage.get_children().filter(func(each: Node) -> bool: return each is FootworkGrabbable)
	if props and not held[0].call(&"is_held"):
		push_error("The first prop is not held.")
	var ticks: float = INF
	var feeding: float = INF
	for stretch: int in STRETCHES * ROUNDS:
		ticks = minf(ticks, _time(_stage.player.tick, Vector2.ZERO, stretch))
		feeding = minf(feeding, _time(func(_delta: float) -> void: pass, Vector2.ZERO, stretch))
	await _clear()
	return ticks - feeding


## Heights, a mesh's arrays and a height map.
func _block(samples: int, frequency: float) -> float:
	var ground: FootworkGround = FootworkGround.new()
	ground.set_setting("terrain.samples", samples)
	ground.set_setting("terrain.frequency", frequency)
	var slots: int = ground.rebuild()
	var place: PackedVector3Array = [Vector3.ZERO]
	return _best(slots, func() -> void:
		place[0] += Vector3.RIGHT * samples * slots
		if ground.follow(place[0], Vector3.ZERO, slots * (samples + 2)).size() != slots:
			push_error("The window of blocks is not full."))
