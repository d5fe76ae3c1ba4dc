// What one eye must draw to see through portals: which views, from where, and in what order.
#pragma once

#include <utility>

#include "footwork/core/setting.hpp"
#include "footwork/portal/crossing.hpp"
#include "footwork/portal/scissor.hpp"

namespace footwork {

/// How many views through portals an eye gets, and how large.
template <std::floating_point T>
struct PortalViewSettings {
  int depth = 3;
  int budget = 6;
  T fade_start = 40;
  T fade_distance = 10;
  T target_divisor = T(1.7);
  int smallest_target = 128;
  int largest_target = 1920;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.depth, Setting{"portal.depth", "", 0, 64, "How many portals deep an eye sees"});
    visit(self.budget, Setting{"portal.budget", "", 0, 1024,
                               "The most views through portals for one eye. Each draws the scene once more"});
    visit(self.fade_start, Setting{"portal.fade_start", "m", 0, 1e6, "How far away a portal's picture starts to fade"});
    visit(self.fade_distance, Setting{"portal.fade_distance", "m", 0, 1e6,
                                      "How much further until it is gone, and no longer costs a view"});
    visit(self.target_divisor, Setting{"portal.target_divisor", "", 0.25, 16,
                                       "The viewport's size over a render target's. Above 1 is faster and blurrier"});
    visit(self.smallest_target,
          Setting{"portal.smallest_target", "px", 1, 16384, "The least width and height of a render target"});
    visit(self.largest_target,
          Setting{"portal.largest_target", "px", 1, 16384, "The greatest width and height of a render target"});
  }
};

/// How much of a portal's picture shows from `distance` away: 1 nearby, easing to 0.
template <std::floating_point T>
[[nodiscard]] T portal_opacity(T distance, const PortalViewSettings<T>& settings = {}) noexcept {
  const T faded = smooth_ramp(distance, settings.fade_start, settings.fade_start + settings.fade_distance);
  return is_finite(faded) ? 1 - faded : T(0);
}

/// The size of the texture to draw a view into. Settings that are out of range give the defaults' answer.
template <std::floating_point T>
[[nodiscard]] PixelSize render_target_size(PixelSize viewport, const PortalViewSettings<T>& settings) noexcept {
  const PortalViewSettings<T> used = validate(settings) ? PortalViewSettings<T>{} : settings;
  const auto side = [&](int pixels) {
    return static_cast<int>(
        clamped(std::round(T(pixels) / used.target_divisor), T(used.smallest_target), T(used.largest_target)));
  };
  return {side(viewport.width), side(viewport.height)};
}

/// One drawing of the scene.
template <std::floating_point T>
struct PortalView {
  Relocation<T> camera;                 ///< `view_matrix` takes it.
  Mat4<T> projection{1};                ///< Through a portal it is oblique, with its near plane on the exit.
  ClipPlane<T> clip_plane{0, 0, 0, 1};  ///< The exit's, in the world, for an engine that cannot take `projection`.
  ScreenRect<T> scissor{};              ///< Nothing outside it will be seen.
  T opacity = 1;                        ///< See `portal_opacity`.
  GateId gate = no_gate;                ///< On whose entry it is shown. The eye's own view has none.
  int depth = 0;                        ///< How many portals it looks through.
  std::size_t parent = 0;               ///< The view in which that entry is seen. The eye's own view names itself.
};

/// The camera on the side of every portal where the eye really is. Between ticks, and with the head in an opening,
/// an eye can be through while the head is not. `head` is where the last tick left the head, in the world.
template <std::floating_point T>
[[nodiscard]] Relocation<T> camera_on_its_side(Portals<T> portals, Vec3<T> head, const Relocation<T>& camera,
                                               GateId leaving = no_gate) noexcept {
  const Crossing<T> crossing = cross_portals(portals, head, camera.translation, 0, leaving);
  return crossing.count > 0 ? crossing.through * camera : camera;
}

/// The view through `gate` from the view `parent`, if any of it is seen. For the first portal, `parent` is `{camera}`.
template <std::floating_point T>
[[nodiscard]] std::optional<PortalView<T>> view_through(const Gate<T>& gate, const PortalView<T>& parent,
                                                        const Lens<T>& lens,
                                                        const PortalViewSettings<T>& settings = {}) noexcept {
  const Relocation<T>& eye = parent.camera;
  const T opacity = portal_opacity(distance_to(gate, eye.translation) / eye.scale, settings);
  const ClipPlane<T> clip(unmap_direction(eye, Vec3<T>(parent.clip_plane)),
                          glm::dot(parent.clip_plane, ClipPlane<T>(eye.translation, 1)) / eye.scale);
  // Mouths in the plane of the last exit, such as that exit itself, are edge on to all that is seen through it.
  const ClipPlane<T> beyond = clip - ClipPlane<T>(0, 0, 0, parent.depth > 0 ? closest_clip<T> : T(0));
  const auto scissor = opacity > 0 ? scissor_of(gate, eye, lens, parent.scissor, beyond) : std::nullopt;
  if (!scissor) {
    return std::nullopt;
  }
  const Relocation<T> camera = gate.through * eye;
  const auto projection = oblique_projection(lens, clip_plane_of(gate.exit, camera));
  if (!projection) {
    return std::nullopt;
  }
  return PortalView<T>{camera, *projection, clip_plane_of(gate.exit), *scissor, opacity, gate.id, parent.depth + 1};
}

/// Why `plan_views` planned nothing. `no_room` is a buffer that is too short.
enum class ViewFault : unsigned char { none, no_room, bad_camera, bad_lens, bad_settings };

/// What to draw for one eye. It refers to the caller's buffer.
template <std::floating_point T>
struct ViewPlan {
  std::span<PortalView<T>> views;     ///< In drawing order: each before its parent, and the eye's own view last.
  ViewFault fault = ViewFault::none;  ///< With a fault there are no views.
};

/// Chooses the views that are largest on screen, at any depth, and writes them to `out`, smallest first.
/// `out` needs room for `settings.budget + 1`; with less, that is the budget. `camera` is from `camera_on_its_side`.
template <std::floating_point T>
[[nodiscard]] ViewPlan<T> plan_views(Portals<T> portals, const Relocation<T>& camera, const Lens<T>& lens,
                                     const PortalViewSettings<T>& settings,
                                     std::type_identity_t<std::span<PortalView<T>>> out,
                                     GateId leaving = no_gate) noexcept {
  const auto eye = usable(camera);
  if (out.empty() || !eye) {
    return {{}, eye ? ViewFault::no_room : ViewFault::bad_camera};
  }
  if (!is_usable(lens) || validate(settings)) {
    return {{}, is_usable(lens) ? ViewFault::bad_settings : ViewFault::bad_lens};
  }
  const std::size_t room = lesser(out.size(), static_cast<std::size_t>(settings.budget) + 1);
  out[0] = {*eye, lens.projection};
  std::size_t count = 1;
  // The list stays sorted by size. No view is larger than its parent, so those already looked through never move.
  for (std::size_t parent = 0; parent < count && parent + 1 < room; ++parent) {
    const PortalView<T>& from = out[parent];
    if (from.depth == settings.depth) {
      continue;
    }
    const T reach = (settings.fade_start + settings.fade_distance) * from.camera.scale;
    for_each_gate(portals, from.camera.translation, reach, 0, leaving, [&](const Gate<T>& gate) {
      auto view = gate.id == gate_back(from.gate) ? std::nullopt : view_through(gate, from, lens, settings);
      if (!view) {
        return;
      }
      view->parent = parent;
      for (std::size_t at = parent + 1; at < count; ++at) {
        if (share_of_screen(view->scissor) > share_of_screen(out[at].scissor)) {
          std::swap(*view, out[at]);
        }
      }
      if (count < room) {
        out[count++] = *view;
      }
    });
  }
  for (std::size_t i = 0; i < count / 2; ++i) {
    std::swap(out[i], out[count - 1 - i]);
  }
  for (PortalView<T>& view : out.first(count)) {
    view.parent = count - 1 - view.parent;
  }
  return {out.first(count)};
}

}  // namespace footwork
