// Going through portals: mouths, single gates, whole moves, and batches.
#ifndef FOOTWORK_GATES_H
#define FOOTWORK_GATES_H

#include "footwork_rig.h"

#ifdef __cplusplus
extern "C" {
#endif

/// One way through a portal, checked and ready for use.
typedef struct fw_gate {
  uint16_t id;
  fw_mouth entry;
  fw_mouth exit;  ///< Left by its front.
  fw_vec2 half_size;
  fw_mouth_shape shape;
  fw_relocation through;  ///< From behind the entry to in front of the exit.
} fw_gate;

FW_API fw_status fw_cross_portals(const fw_portal* portals, uint32_t portals_count, const fw_vec3* from,
                                  const fw_vec3* to, fw_real dt, uint16_t leaving, fw_crossing* out);
FW_API fw_status fw_velocity_after(const fw_crossing* crossing, const fw_vec3* velocity, fw_vec3* out);
FW_API fw_status fw_spin_after(const fw_crossing* crossing, const fw_vec3* spin, fw_vec3* out);
FW_API fw_status fw_mouth_after(const fw_mouth* mouth, fw_real seconds, fw_mouth* out);
/// Which side a point is on: its distance from the mouth's plane, positive in front.
FW_API fw_status fw_distance_in_front(const fw_mouth* mouth, const fw_vec3* point, fw_real* out);
/// Why a portal leads nowhere, if it does.
FW_API fw_status fw_fault_of(const fw_portal* portal, fw_portal_fault* out);
FW_API fw_status fw_rebase_portal(const fw_portal* portal, const fw_relocation* by, fw_portal* out);  // C++: rebase
FW_API fw_status fw_rebase_mouth(const fw_mouth* mouth, const fw_relocation* by, fw_mouth* out);      // C++: rebase
FW_API fw_status fw_front_of(const fw_mouth* mouth, fw_vec3* out);
FW_API fw_status fw_frame_of(const fw_mouth* mouth, fw_relocation* out);
FW_API fw_status fw_velocity_at_mouth(const fw_mouth* mouth, const fw_vec3* point, fw_vec3* out);  // C++: velocity_at

// Gates. Leaving is a gate that the asker has come through and is not yet clear of, or 0.

FW_API fw_status fw_gate_into_a(uint16_t portal, uint16_t* out);
FW_API fw_status fw_gate_into_b(uint16_t portal, uint16_t* out);
FW_API fw_status fw_gate_back(uint16_t gate, uint16_t* out);
/// The place in the list of a gate's portal. Gate 0 has none.
FW_API fw_status fw_portal_index(uint16_t gate, uint32_t* out);
FW_API fw_status fw_gate_of(const fw_portal* portal, uint16_t id, uint16_t leaving, bool* out_found, fw_gate* out);
FW_API fw_status fw_gate_among(const fw_portal* portals, uint32_t portals_count, uint16_t id, uint16_t leaving,
                               bool* out_found, fw_gate* out);
FW_API fw_status fw_nearest_gate(const fw_portal* portals, uint32_t portals_count, const fw_vec3* point,
                                 bool* out_found, fw_gate* out);
/// Writes every gate that comes within reach of a point in dt seconds, and maybe others. There are two to a portal.
FW_API fw_status fw_gates_near(const fw_portal* portals, uint32_t portals_count, const fw_vec3* point, fw_real reach,
                               fw_real dt, uint16_t leaving, uint32_t* gates, uint32_t gates_count,
                               uint32_t* out_written);  // C++: for_each_gate
FW_API fw_status fw_first_gate(const fw_portal* portals, uint32_t portals_count, const fw_vec3* from, const fw_vec3* to,
                               fw_real dt, uint16_t leaving, uint16_t except, bool* out_found, fw_gate* out);
FW_API fw_status fw_reversed(const fw_gate* gate, fw_gate* out);
FW_API fw_status fw_in_entry(const fw_gate* gate, const fw_vec3* point, fw_vec3* out);
FW_API fw_status fw_over_opening(const fw_gate* gate, const fw_vec3* local, bool* out);
FW_API fw_status fw_distance_to_gate(const fw_gate* gate, const fw_vec3* point, fw_real* out);  // C++: distance_to
/// An ellipse is drawn with so many corners. A rectangle has 4.
FW_API fw_status fw_outline_corner(const fw_gate* gate, uint32_t index, uint32_t corners, fw_vec3* out);
FW_API fw_status fw_crossing_fraction(const fw_gate* gate, const fw_vec3* from, const fw_vec3* to, fw_real dt,
                                      bool* out_found, fw_real* out);
FW_API fw_status fw_velocity_through(const fw_gate* gate, const fw_vec3* point, const fw_vec3* velocity, fw_vec3* out);
FW_API fw_status fw_spin_through(const fw_gate* gate, const fw_vec3* spin, fw_vec3* out);
/// The name of the same surface for an asker who has since gone through a gate.
FW_API fw_status fw_surface_after(const fw_surface_id* id, uint16_t gate, fw_surface_id* out);

// Batches, with an array for each coordinate. All the arrays of a call have one length.

/// Writes 1 for each move that enters the gate and 0 for the rest, and gives how many did.
FW_API fw_status fw_cross_all(const fw_gate* gate, const fw_real* from_x, uint32_t from_x_count, const fw_real* from_y,
                              uint32_t from_y_count, const fw_real* from_z, uint32_t from_z_count, const fw_real* to_x,
                              uint32_t to_x_count, const fw_real* to_y, uint32_t to_y_count, const fw_real* to_z,
                              uint32_t to_z_count, uint8_t* crossed, uint32_t crossed_count, fw_real dt, uint32_t* out);
FW_API fw_status fw_map_points(const fw_relocation* by, fw_real* x, uint32_t x_count, fw_real* y, uint32_t y_count,
                               fw_real* z, uint32_t z_count);
FW_API fw_status fw_map_vectors(const fw_relocation* by, fw_real* x, uint32_t x_count, fw_real* y, uint32_t y_count,
                                fw_real* z, uint32_t z_count);
FW_API fw_status fw_map_directions(const fw_relocation* by, fw_real* x, uint32_t x_count, fw_real* y, uint32_t y_count,
                                   fw_real* z, uint32_t z_count);
FW_API fw_status fw_map_orientations(const fw_relocation* by, fw_real* x, uint32_t x_count, fw_real* y,
                                     uint32_t y_count, fw_real* z, uint32_t z_count, fw_real* w, uint32_t w_count);

#ifdef __cplusplus
}
#endif

#endif
