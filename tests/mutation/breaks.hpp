// What sites.py writes into its copy of the headers. Each break is off unless FOOTWORK_BREAK gives its number.
// They are operators, so that a site is rewritten without finding where its operands end.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <type_traits>

namespace breaks {

inline constexpr int most = 1 << 14;

/// Which break is on. With none, it prints the numbers of those that the program reached.
struct Switchboard {
  const char* text = std::getenv("FOOTWORK_BREAK");
  int chosen = text != nullptr ? std::atoi(text) : -1;
  bool reached[most]{};

  ~Switchboard() {
    for (int number = 0; text == nullptr && number < most; ++number) {
      if (reached[number]) {
        std::fprintf(stderr, "reached break %d\n", number);
      }
    }
  }
};

inline Switchboard switchboard;

[[gnu::always_inline]] constexpr bool is_on(int number) {
  if (std::is_constant_evaluated()) {
    return false;
  }
  switchboard.reached[number] = true;
  return number == switchboard.chosen;
}

template <class Value>
[[gnu::always_inline]] constexpr Value doubled(int number, Value value) {
  return is_on(number) ? static_cast<Value>(value + value) : value;
}

/// `Sign{n}->*a` negates one factor, and `Sign{n} = a + b` all that follows.
struct Sign {
  int number;

  template <class Value>
  [[gnu::always_inline]] constexpr Value operator->*(const Value& value) const {
    return is_on(number) ? static_cast<Value>(value - value - value) : value;  // Not every type has `-a`.
  }

  template <class Value>
  [[gnu::always_inline]] constexpr Value operator=(const Value& value) const {
    return *this->*value;
  }
};

/// `a <=> Comparison{n, compare} <=> b` is `compare(a, b)`, or its opposite.
template <class Compare>
struct Comparison {
  int number;
  Compare compare;
};

template <class Left, class Compare>
struct HalfComparison {
  const Left& left;
  Comparison<Compare> site;

  template <class Right>
  [[gnu::always_inline]] constexpr auto operator<=>(const Right& right) const {
    const auto result = site.compare(left, right);
    return is_on(site.number) ? !result : result;
  }
};

template <class Left, class Compare>
[[gnu::always_inline]] constexpr HalfComparison<Left, Compare> operator<=>(const Left& left, Comparison<Compare> site) {
  return {left, site};
}

}  // namespace breaks
