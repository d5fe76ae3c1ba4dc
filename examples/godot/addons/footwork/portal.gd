class_name FootworkPortal
extends Node3D
## One mouth of a portal. Its front is its +Z, and what enters it leaves by the front of [member exit].
##
## Two mouths that name each other lead both ways. Scale a mouth evenly to change the size of who goes through.

@export var exit: FootworkPortal
## At scale 1. Give both mouths the same size and shape.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size: Vector2 = Vector2(1, 2):
	set(value):
		size = value
		_reshape()
@export var ellipse: bool = false:
	set(value):
		ellipse = value
		_reshape()
@export var open: bool = true
## The side of each eye's picture.
@export_range(64, 4096, 1, "suffix:px") var resolution: int = 1024

## If you move the mouth, say how fast, in m/s and rad/s. What goes through keeps its motion relative to it.
var velocity: Vector3
var spin: Vector3

var _material: ShaderMaterial = FootworkMeshes.material_for(preload("portal.gdshader"))
var _surface: MeshInstance3D
var _viewports: Array[SubViewport] = []


## One mouth of each portal, for a rig. A pair that leads both ways is one portal.
static func entries(mouths: Array[FootworkPortal]) -> Array[FootworkPortal]:
	var all: Array[FootworkPortal] = []
	for mouth: FootworkPortal in mouths:
		if mouth._leads_on() and (mouth.exit.exit != mouth or mouth.get_instance_id() < mouth.exit.get_instance_id()):
			all.append(mouth)
	return all


func _enter_tree() -> void:
	add_to_group(FootworkPlayer.PARTS_GROUP)
	for player: FootworkPlayer in get_tree().get_nodes_in_group(FootworkPlayer.GROUP):
		join(player)


func _exit_tree() -> void:
	for player: FootworkPlayer in get_tree().get_nodes_in_group(FootworkPlayer.GROUP):
		player.portals.erase(self)


func _ready() -> void:
	process_priority = 1  # After the player has placed the camera.
	process_mode = PROCESS_MODE_ALWAYS
	_surface = FootworkMeshes.add_for_eyes(self, [], _material)
	_reshape()
	for picture: StringName in [&"left_picture", &"right_picture"]:
		var viewport: SubViewport = SubViewport.new()
		var camera: Camera3D = Camera3D.new()
		camera.cull_mask &= ~FootworkMeshes.EYES_ONLY
		camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
		viewport.add_child(camera)
		add_child(viewport)
		_viewports.append(viewport)
		_material.set_shader_parameter(picture, viewport.get_texture())


func _process(_delta: float) -> void:
	_surface.hide()
	var head: Camera3D = get_viewport().get_camera_3d()
	if not head or not _leads_on() or not is_visible_in_tree():
		return
	var transforms: Array[Transform3D] = FootworkEyes.transforms(head)
	var projections: Array[Projection] = FootworkEyes.projections(head)
	var eyes: PackedVector3Array = [Vector3.BACK, Vector3.BACK]
	var windows: PackedVector3Array = [Vector3.BACK, Vector3.BACK]
	var push: float = 0.0
	for eye: int in transforms.size():
		var view: Dictionary = FootworkPictures.portal_view(self, transforms[eye], projections[eye])
		if view:
			var needed: float = view["push"]
			push = maxf(push, needed)
			eyes[eye] = view["eye"]
			windows[eye] = view["window"]
			_render(_viewports[eye], view, head.far)
			_surface.show()
	_material.set_shader_parameter(&"eyes", eyes)
	_material.set_shader_parameter(&"windows", windows)
	_material.set_shader_parameter(&"push", push)


func join(player: FootworkPlayer) -> void:
	if self not in player.portals:
		player.portals.append(self)


func _leads_on() -> bool:
	return is_instance_valid(exit) and exit != self and exit.is_inside_tree()


func _reshape() -> void:
	if _surface:
		_surface.mesh = FootworkMeshes.triangles(FootworkPictures.portal_triangles(size, ellipse))


func _render(viewport: SubViewport, view: Dictionary, far: float) -> void:
	var camera: Camera3D = viewport.get_child(0)
	var side: float = view["size"]
	var offset: Vector2 = view["offset"]
	var near: float = view["near"]
	camera.transform = view["camera"]
	camera.force_update_transform()
	camera.set_frustum(side, offset, near, near + far)
	viewport.size = Vector2i(resolution, resolution)
	viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
