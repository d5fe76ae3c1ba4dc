@tool
class_name FootworkPlayer
extends CharacterBody3D
## A room-scale player. Use [code]player.tscn[/code], which has everything wired.
##
## The node is at the feet. Set its transform to put the player somewhere else, and never call
## [method CharacterBody3D.move_and_slide] on it. It meets what is in its [member collision_mask].

# The rig names the signals to emit.
@warning_ignore_start("unused_signal")

## The view has jumped, by a snap turn, a teleport, a portal or a calibration.
signal relocated(by: Transform3D)
## The feet have met the ground, at [param speed] m/s.
signal landed(speed: float)
## A calibration fails without a tracked head, or with [code]height/enabled[/code] off.
signal calibrated(succeeded: bool)
## The view has started to fade because the head is where the body cannot follow, or it is clear again.
signal head_blocked(blocked: bool)
signal grabbed(hand: Hand, body: FootworkGrabbable)
## [param body] is null if it has left the tree.
signal released(hand: Hand, body: FootworkGrabbable)
## A [FootworkTerrain] has moved the world's zero. Add [param by] to any position that you keep.
signal origin_shifted(by: Vector3)
## The capsule has followed the head's height. [param centre] is relative to this node.
signal resized(radius: float, height: float, centre: Vector3)
## A world grab or a portal has changed the player's size.
signal rescaled(world_scale: float)

enum Hand { LEFT, RIGHT }
enum Medium { GROUND, AIR, WATER }

const GROUP: StringName = &"footwork_players"
## Nodes in it have [code]join(player)[/code], which is called once for each player.
const PARTS_GROUP: StringName = &"footwork_parts"

## In the air the stick flies, and in water it swims.
@export var medium: Medium = Medium.GROUND:
	set(value):
		medium = value
		rig.set_medium(value)
## Rigid bodies up to this mass are pushed aside. Heavier ones block the player.
@export_range(0, 1000, 0.1, "suffix:kg") var pushable_mass: float = 20.0:
	set(value):
		pushable_mass = value
		rig.set_pushable_mass(value)
## Where redirected walking steers to: the middle of the real room, relative to the origin.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var room_centre: Vector3:
	set(value):
		room_centre = value
		rig.set_room_centre(value)
## Whether the headset's own recentring also calibrates the height.
@export var calibrate_on_recentre: bool = true

@export_group("Nodes")
@export var collision_shape: CollisionShape3D
@export var origin: XROrigin3D
@export var camera: XRCamera3D
@export var left_hand: XRController3D
@export var right_hand: XRController3D
@export var controls: FootworkControls
@export var comfort: FootworkComfort

var rig: FootworkRig = FootworkRig.new()
## The portals that are felt. Each [FootworkPortal] adds and removes itself.
var portals: Array[FootworkPortal] = []

var _inspector: FootworkInspector = FootworkInspector.new(rig)
var _placed: Transform3D
var _had_portals: bool = false


func _enter_tree() -> void:
	if is_in_group(GROUP):  # It has run before, perhaps in another level.
		portals.clear()
		rig.forget_trackers()
		get_tree().call_group(PARTS_GROUP, &"join", self)


func _ready() -> void:
	var faults: PackedStringArray = _get_configuration_warnings()
	set_process(not faults and not Engine.is_editor_hint())
	set_physics_process(is_processing())
	if Engine.is_editor_hint():
		var recheck: Timer = Timer.new()  # The faults may be in any node above or below.
		recheck.autostart = true
		recheck.timeout.connect(update_configuration_warnings)
		add_child(recheck, false, INTERNAL_MODE_BACK)
		return
	if faults:
		push_error("%s cannot move. %s" % [name, " ".join(faults)])
		return
	top_level = true
	rig.set_body(get_rid())
	resized.connect(_resize)
	rescaled.connect(origin.set_world_scale)
	grabbed.connect(_tell_body.bind(true))
	released.connect(_tell_body.bind(false))
	relocated.connect(_jump.unbind(1))
	origin_shifted.connect(_jump.unbind(1))
	XRServer.tracker_added.connect(_forget_trackers.unbind(2))
	XRServer.tracker_updated.connect(_forget_trackers.unbind(2))
	XRServer.tracker_removed.connect(_forget_trackers.unbind(2))
	XRServer.reference_frame_changed.connect(recentre)
	var openxr: XRInterface = XRServer.find_interface("OpenXR")
	if openxr:
		openxr.connect(&"pose_recentered", recentre)
	rig.restart(Transform3D().scaled(Vector3.ONE * origin.world_scale))
	place(global_transform)
	add_to_group(GROUP)
	get_tree().call_group(PARTS_GROUP, &"join", self)


func _physics_process(delta: float) -> void:
	tick(0.0 if get_tree().paused else delta)


func _process(_delta: float) -> void:
	var view: Dictionary = rig.view(Engine.get_physics_interpolation_fraction())
	var fade: float = view["fade"]
	var vignette: float = view["vignette"]
	origin.transform = view["origin"]
	comfort.draw(rig, fade, vignette)


## One step of [param delta] seconds. The node calls it in each physics frame.
func tick(delta: float) -> void:
	if transform != _placed:
		place(transform)
	if portals or _had_portals:
		_had_portals = not portals.is_empty()
		rig.set_portals(FootworkPortal.entries(portals))
	controls.read_sticks()
	var events: Variant = rig.tick(delta, controls.move, controls.turn, get_gravity())
	_follow_rig()
	if events:
		for event: Array in events:
			callv(&"emit_signal", event)


## Puts the feet at [param spot], facing along its -Z. Returns false, and changes nothing, if it is not finite.
func place(spot: Transform3D) -> bool:
	return _relocate(rig.place(spot))


## Moves, turns and scales the player and what they hold, and keeps their motion.
func carry(by: Transform3D) -> bool:
	return _relocate(rig.carry(by))


## Adds a velocity in m/s. An upward part leaves the ground.
func give_impulse(added: Vector3) -> bool:
	return rig.give_impulse(added)


## Brings the eyes to [code]height/target[/code] in the next tick, which emits [signal calibrated].
func calibrate() -> void:
	rig.set_button("calibrate", true)


## Tells the player that the room's centre has moved, so that they stay where they are in the world.
func recentre() -> void:
	rig.set_button("recentred", true)
	rig.set_button("calibrate", calibrate_on_recentre)


func controller(hand: Hand) -> XRController3D:
	return left_hand if hand == Hand.LEFT else right_hand


func _relocate(jump: Variant) -> bool:
	_follow_rig()
	if jump != null:
		relocated.emit(jump)
	return jump != null


func _follow_rig() -> void:
	_placed = rig.get_body()
	transform = _placed
	origin.transform = rig.get_origin()
	velocity = rig.get_velocity()


## A kinematic body would cover the jump at speed, and strike whatever is near.
func _jump() -> void:
	PhysicsServer3D.body_set_mode(get_rid(), PhysicsServer3D.BODY_MODE_STATIC)
	force_update_transform()
	PhysicsServer3D.body_set_mode(get_rid(), PhysicsServer3D.BODY_MODE_KINEMATIC)


func _forget_trackers() -> void:
	rig.forget_trackers()


func _tell_body(hand: Hand, body: FootworkGrabbable, holds: bool) -> void:
	if body:
		body.on_grip(self, hand, holds)


func _resize(radius: float, height: float, centre: Vector3) -> void:
	var capsule: CapsuleShape3D = collision_shape.shape
	capsule.radius = radius
	capsule.height = height
	collision_shape.position = centre


func _get_configuration_warnings() -> PackedStringArray:
	var faults: PackedStringArray = []
	if not (collision_shape and collision_shape.get_parent() == self and collision_shape.shape is CapsuleShape3D):
		faults.append("Collision Shape must be a child of the player, with a CapsuleShape3D.")
	if not (origin and origin.get_parent() == self):
		faults.append("Origin must be an XROrigin3D that is a child of the player.")
	if not (camera and camera.get_parent() == origin):
		faults.append("Camera must be an XRCamera3D that is a child of the origin.")
	if not (left_hand and left_hand.get_parent() == origin and left_hand.tracker == &"left_hand"):
		faults.append("Left Hand must be a child of the origin, with the tracker left_hand.")
	if not (right_hand and right_hand.get_parent() == origin and right_hand.tracker == &"right_hand"):
		faults.append("Right Hand must be a child of the origin, with the tracker right_hand.")
	if not (controls and controls.get_parent() == self):
		faults.append("Controls must be a FootworkControls that is a child of the player.")
	if not (comfort and comfort.get_parent() == camera):
		faults.append("Comfort must be a FootworkComfort that is a child of the camera.")
	for node: Node3D in [self, origin, camera]:
		if node and node.is_inside_tree() and not node.global_basis.get_scale().is_equal_approx(Vector3.ONE):
			faults.append("%s is scaled, or a node above it is. Set the origin's World Scale instead." % node.name)
			break
	return faults


func _get_property_list() -> Array[Dictionary]:
	return _inspector.properties


func _get(property: StringName) -> Variant:
	return _inspector.read(property)


func _set(property: StringName, value: Variant) -> bool:
	return _inspector.write(property, value)


func _property_can_revert(property: StringName) -> bool:
	return property in _inspector.defaults


func _property_get_revert(property: StringName) -> Variant:
	return _inspector.defaults.get(property)
