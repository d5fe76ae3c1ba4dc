// The long loops: crossing and relocation for many objects at once, and patches of heights.
#include "checks.hpp"

namespace footwork::c {
namespace {

[[nodiscard]] fw_status unless_equal(bool equal) {
  return equal ? FW_STATUS_OK : fail(FW_STATUS_BAD_ARGUMENT, "The arrays", "differ in length");
}

}  // namespace

std::optional<SettingError> Heights::fill(const Patch& patch, std::span<float> heights) const {
  return own_.height != nullptr ? fill_heights([this](GridIndex sample) { return ask(sample); }, patch, heights)
                                : noise_.fill(patch, heights);
}

fw_status own::cross_all(const fw_gate& gate, std::span<const fw_real> from_x, std::span<const fw_real> from_y,
                         std::span<const fw_real> from_z, std::span<const fw_real> to_x, std::span<const fw_real> to_y,
                         std::span<const fw_real> to_z, std::span<uint8_t> crossed, fw_real dt, uint32_t& out) {
  const auto count = footwork::cross_all(in(gate), {from_x, from_y, from_z}, {to_x, to_y, to_z}, crossed, dt);
  put(out, count.value_or(out));
  return unless_equal(count.has_value());
}

fw_status own::map_points(const fw_relocation& by, std::span<fw_real> x, std::span<fw_real> y, std::span<fw_real> z) {
  return unless_equal(footwork::map_points(in(by), {x, y, z}));
}

fw_status own::map_vectors(const fw_relocation& by, std::span<fw_real> x, std::span<fw_real> y, std::span<fw_real> z) {
  return unless_equal(footwork::map_vectors(in(by), {x, y, z}));
}

fw_status own::map_directions(const fw_relocation& by, std::span<fw_real> x, std::span<fw_real> y,
                              std::span<fw_real> z) {
  return unless_equal(footwork::map_directions(in(by), {x, y, z}));
}

fw_status own::map_orientations(const fw_relocation& by, std::span<fw_real> x, std::span<fw_real> y,
                                std::span<fw_real> z, std::span<fw_real> w) {
  return unless_equal(footwork::map_orientations(in(by), {x, y, z, w}));
}

}  // namespace footwork::c
