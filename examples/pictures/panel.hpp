// One of the three panels of a picture, drawn in its own units with y upward.
#pragma once

#include <fmt/core.h>

#include <vector>

#include "replay/output/svg.hpp"

namespace footwork::pictures {

namespace svg = replay::svg;
using svg::Point;

class Panel {
 public:
  static constexpr double width = 300;
  static constexpr double height = 270;

  /// `low` and `high` are the corners of a plot of 240 by 180 pixels.
  Panel(std::string_view title, std::string_view caption, Point low, Point high)
      : text(svg::panel({{4, 4}, {width - 8, height - 8}}) + svg::label({14, 25}, title, "title") +
             svg::label({14, height - 13}, caption)),
        low_(low),
        scale_(Point(240, -180) / (high - low)) {}

  [[nodiscard]] Point at(Point point) const { return Point(42, 220) + (point - low_) * scale_; }
  [[nodiscard]] double pixels(double length) const { return length * scale_.x; }

  void line(std::vector<Point> points, std::string_view style) {
    for (Point& point : points) {
      point = at(point);
    }
    text += svg::line(points, style);
  }
  void dot(Point point, std::string_view style, double radius = 3.5) { text += svg::dot(at(point), radius, style); }
  void label(Point point, std::string_view words, std::string_view style = "") {
    text += svg::label(at(point), words, style);
  }

  /// Both axes, from zero, with the figure and unit at the end of each.
  void axes(Point end, std::string_view x_end, std::string_view y_end) {
    line({{0, end.y}, {0, 0}, {end.x, 0}}, "axis");
    text += svg::label(at({end.x, 0}) + Point(0, 15), x_end, "end") +
            svg::label(at({0, 0}) + Point(-4, 15), "0", "end") +
            svg::label(at({0, end.y}) + Point(-4, 8), y_end, "end");
  }

  std::string text;

 private:
  Point low_;
  Point scale_;
};

using Picture = std::vector<Panel>;

Picture core();
Picture collision();
Picture tracking();
Picture comfort();

}  // namespace footwork::pictures
