// What the fuzz targets share: dice that read the fuzzer's bytes, and a way to fail.
#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "soak/dice.hpp"

namespace footwork::test {

class FuzzedDice final : public Dice {
 public:
  FuzzedDice(const std::uint8_t* data, std::size_t size) : bytes_(data, size) {}

  /// In steps of a power of two, so that exact ties are common.
  double share() override { return bytes_.ConsumeIntegral<std::uint16_t>() / 65536.0; }

  [[nodiscard]] bool has_more() { return bytes_.remaining_bytes() > 0; }

 private:
  FuzzedDataProvider bytes_;
};

inline void require(bool holds, const char* law) {
  if (!holds) {
    std::fprintf(stderr, "This does not hold: %s\n", law);
    std::abort();
  }
}

}  // namespace footwork::test
