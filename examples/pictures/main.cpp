// Draws the pictures of four modules into the folder that the argument names.
#include <fmt/os.h>

#include "pictures/panel.hpp"

namespace footwork::pictures {
namespace {

void write(std::string_view folder, std::string_view name, const Picture& panels) {
  std::string text = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}'>\n"
      "<rect width='100%' height='100%' fill='#fff'/>\n",
      Panel::width * static_cast<double>(panels.size()), Panel::height);
  text +=
      "<style>text{font:12px sans-serif;fill:#22303c}.title{font:600 14px sans-serif}.end{text-anchor:end}"
      ".panel{fill:#f6f8fa;stroke:#d5dbe1}polyline{fill:none;stroke-width:2}.axis{stroke:#aab4be;stroke-width:1}"
      "polyline.box{fill:#aab4be}polyline.blue{stroke:#3b7dd8}polyline.orange{stroke:#e8590c}"
      "polyline.before{stroke:#8895a2;stroke-dasharray:4 3;stroke-width:1.5}.body{stroke:#3b7dd8;stroke-linecap:round}"
      "circle.blue,text.blue{fill:#3b7dd8}circle.orange,text.orange{fill:#e8590c}circle.before{fill:#aab4be}"
      "circle.body{fill:#3b7dd844;stroke:none}</style>\n";
  double left = 0;
  for (const Panel& panel : panels) {
    text += fmt::format("<g transform='translate({} 0)'>\n{}</g>\n", left, panel.text);
    left += Panel::width;
  }
  fmt::output_file(fmt::format("{}/{}.svg", folder, name)).print("{}</svg>\n", text);
}

}  // namespace
}  // namespace footwork::pictures

int main(int argc, char** argv) try {
  using namespace footwork::pictures;
  if (argc != 2) {
    std::fputs("Usage: pictures FOLDER\n", stderr);
    return 2;
  }
  write(argv[1], "core", core());
  write(argv[1], "collision", collision());
  write(argv[1], "tracking", tracking());
  write(argv[1], "comfort", comfort());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
