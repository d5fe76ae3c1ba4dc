// The vignette in each eye, and the fade near a wall.
#include "footwork/comfort/fade.hpp"
#include "footwork/comfort/vignette_shape.hpp"
#include "pictures/panel.hpp"

namespace footwork::pictures {
namespace {

Panel eye_picture(std::string_view side, std::string_view caption, const VignetteEye<double>& eye) {
  Panel panel(fmt::format("The vignette at 0.7, {} eye", side), caption, {-0.9, -1}, {1.1, 1});
  const VignetteRadii<double> radii = vignette_radii(0.7, open_radius(eye), VignetteSettings<double>{});
  // The gradient's circle of radius 1 is the ring's outer rim.
  const Point centre = panel.at(eye.centre);
  const Point rim = panel.at(eye.centre + eye.scale * radii.open) - centre;
  panel.text += fmt::format(
      "<radialGradient id='{}' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='1' "
      "gradientTransform='translate({:.1f} {:.1f}) scale({:.1f} {:.1f})'>\n",
      side, centre.x, centre.y, rim.x, rim.y);
  for (int percent = 0; percent <= 100; percent += 2) {
    const Point point = eye.centre + Point(eye.scale.x * radii.open * percent / 100, 0);
    panel.text +=
        fmt::format("<stop offset='{}%' stop-opacity='{:.2f}'/>", percent, vignette_opacity(radii, eye, point));
  }
  const Point corner = panel.at({-1, 1});
  panel.text += fmt::format("</radialGradient>\n<path fill='url(#{})' d='M{:.1f} {:.1f}h240v180h-240z'/>\n", side,
                            corner.x, corner.y);
  panel.line({{0, -1}, {0, 1}}, "before");
  panel.dot(eye.centre, "orange");
  return panel;
}

Panel fading() {
  Panel panel("The fade", "1 is black. By the head's distance from each.", {0, 0}, {1, 1});
  panel.axes({1, 1}, "1 m", "1");
  std::vector<Point> wall;
  std::vector<Point> body;
  for (int centimetres = 0; centimetres <= 100; ++centimetres) {
    const double metres = centimetres / 100.0;
    wall.emplace_back(metres, clearance_fade(metres, 0.15));
    body.emplace_back(metres, lean_fade(metres, {}));
  }
  panel.line(wall, "orange");
  panel.line(body, "blue");
  panel.label({0.13, 0.7}, "a wall", "orange");
  panel.label({0.68, 0.7}, "the body", "blue");
  return panel;
}

}  // namespace

Picture comfort() {
  const VignetteEye<double> left = vignette_eye(-0.94, 0.7, 0.65, -0.73).value_or(VignetteEye<double>{});
  const VignetteEye<double> right = vignette_eye(-0.7, 0.94, 0.65, -0.73).value_or(VignetteEye<double>{});
  return {eye_picture("left", "It is centred on straight ahead (dot),", left),
          eye_picture("right", "and not on the picture's middle (dashed).", right), fading()};
}

}  // namespace footwork::pictures
