// What the module asks of JavaScript: callbacks, which it cannot make function pointers for, and trigonometry.
#include "footwork.h"

#define HOST(name) __attribute__((import_module("host"), import_name(#name)))

HOST(sweep) uint32_t host_sweep(void* context, const fw_query* query, fw_hit* out);
HOST(raycast) uint32_t host_raycast(void* context, const fw_query* query, fw_hit* out);
HOST(contacts) uint32_t host_contacts(void* context, const fw_query* query, fw_contact* out, uint32_t out_count);
HOST(surface) uint32_t host_surface(void* context, const fw_surface_id* id, fw_surface* out);
HOST(may_land)
uint32_t host_may_land(void* context, const fw_vec3* point, const fw_vec3* normal, const fw_surface_id* surface);
HOST(height) uint32_t host_height(void* context, const fw_grid_index* sample, float* out);

/// The world's own address is its callbacks' context.
FW_API void fw_connect(fw_world* world) {
  world->context = world;
  world->sweep = host_sweep;
  world->raycast = host_raycast;
  world->contacts = host_contacts;
  world->surface = host_surface;
}

FW_API void fw_connect_rule(fw_world* world) {
  world->context = world;
  world->may_land = host_may_land;
}

FW_API void fw_connect_heights(fw_height_source* source, fw_terrain* terrain) {
  source->context = terrain;
  source->height = host_height;
}

// JavaScript has these already, and they are 3 kB of the C library.
HOST(sin) double host_sin(double angle);
HOST(cos) double host_cos(double angle);
HOST(tan) double host_tan(double angle);
double sin(double angle) { return host_sin(angle); }
double cos(double angle) { return host_cos(angle); }
float sinf(float angle) { return (float)host_sin(angle); }
float cosf(float angle) { return (float)host_cos(angle); }
float tanf(float angle) { return (float)host_tan(angle); }
