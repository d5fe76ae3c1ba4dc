// How long the compiler of this build takes over a file that uses the library.
#include <fmt/core.h>

#include <cstdlib>

#include "harness/bench.hpp"

namespace footwork::bench {
namespace {

Body compiles(const char* sample, const char* library, const char* mode) {
  const std::string command = fmt::format(R"("{}" "@{}/{}.flags" {} "{}/{}.cpp" -o "{}/sample.o")", COMPILER, FLAGS,
                                          library, mode, SAMPLES, sample, FLAGS);
  return [command](benchmark::State& state) {
    for (auto _ : state) {
      if (std::system(command.c_str()) != 0) {
        state.SkipWithError(("this failed: " + command).c_str());
        break;
      }
    }
  };
}

const bool compiles_added = [] {
  for (const char* sample : {"player", "player-and-boxes", "library"}) {
    for (const auto& [suffix, mode] :
         {std::pair("", "-fsyntax-only"), std::pair("/debug", "-c -O0"), std::pair("/release", "-c -O2")}) {
      const std::string name = fmt::format("compile/{}{}", sample, suffix);
      add(name, compiles(sample, "footwork", mode), "", Clock::wall);
#ifdef WITH_JOLT
      add(name, compiles("jolt", "jolt", mode), "jolt", Clock::wall);
#endif
    }
  }
  return true;
}();

}  // namespace
}  // namespace footwork::bench
