// Godot's values in C++.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <glm/mat3x3.hpp>
#include <span>
#include <string>
#include <utility>

#include "footwork/core/matrix.hpp"

namespace footwork::addon {

/// The numbers are those of `Variant.Type` in scripts.
// clang-format off
enum class Type : unsigned char {
  nil, boolean, integer, real, string, vector2 = 5, vector3 = 9, plane = 14, transform = 18, projection = 19, name = 21,
  rid = 23, object, dictionary = 27, array, integers = 30, reals = 32, vectors = 36
};
// clang-format on

using Vector2 = Vec2<float>;
using Vector3 = Vec3<float>;
using Projection = Mat4<float>;
enum class Rid : std::uint64_t {};

struct Transform {
  glm::mat3 rows{1};  ///< Godot keeps a basis by rows, so `v * rows` maps a vector.
  Vector3 origin{0};
};

struct Plane {
  Vector3 normal{0};
  float distance = 0;
};

/// A StringName. It lasts as long as the program.
struct Name {
  explicit Name(const char* text);
  void* handle = nullptr;
};

template <std::size_t Size>
struct Literal {
  constexpr Literal(const char (&from)[Size]) { std::copy_n(from, Size, text.begin()); }  // NOLINT(*-c-arrays)
  std::array<char, Size> text{};
};

template <Literal Text>
const Name& operator""_name() {
  static const Name name(Text.text.data());
  return name;
}

class Variant;
template <Type Kind>
struct Typed;
using Array = Typed<Type::array>;
using Dictionary = Typed<Type::dictionary>;
using Object = Typed<Type::object>;
using PackedVector3Array = Typed<Type::vectors>;

/// What Godot calls a C++ type. `nil` stands for any.
template <class T>
inline constexpr Type type_of = std::floating_point<T> ? Type::real
                                : std::integral<T>     ? Type::integer
                                                       : Type::nil;
// clang-format off
template <Type Kind> inline constexpr Type type_of<Typed<Kind>> = Kind;
template <> inline constexpr Type type_of<bool> = Type::boolean;
template <> inline constexpr Type type_of<std::string> = Type::string;
template <> inline constexpr Type type_of<Name> = Type::name;
template <> inline constexpr Type type_of<Vector2> = Type::vector2;
template <> inline constexpr Type type_of<Vector3> = Type::vector3;
template <> inline constexpr Type type_of<Transform> = Type::transform;
template <> inline constexpr Type type_of<Projection> = Type::projection;
template <> inline constexpr Type type_of<Plane> = Type::plane;
template <> inline constexpr Type type_of<Rid> = Type::rid;
// clang-format on

/// A type whose bytes are the same on both sides, once numbers are widened to 64 bits.
template <class T>
concept Plain = std::is_trivially_copyable_v<T> && type_of<T> != Type::nil;
template <class T>
using Wide =
    std::conditional_t<std::floating_point<T>, double, std::conditional_t<type_of<T> == type_of<int>, std::int64_t, T>>;

class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other);
  Variant(Variant&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
  Variant& operator=(Variant other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Variant();

  template <Plain T>
  Variant(const T& value) {
    auto wide = static_cast<Wide<T>>(value);
    wrap(type_of<T>, &wide);
  }
  Variant(const char* text);
  Variant(const std::string& text) : Variant(text.c_str()) {}
  Variant(std::span<const Vector3> items);

  /// Becomes a packed array of `count` items, and gives them to be filled in before it is copied.
  template <class T>
  [[nodiscard]] std::span<T> pack(std::size_t count);

  [[nodiscard]] Type type() const;
  /// False for null, zero, and whatever is empty or freed.
  explicit operator bool() const;

  /// A value of another type gives the default, but an integer serves as a real.
  template <class T>
  [[nodiscard]] T as() const {
    if constexpr (std::same_as<T, std::string>) {
      return text();
    } else if constexpr (Plain<T>) {
      Wide<T> wide{};
      if constexpr (std::floating_point<T>) {
        wide = type() == type_of<int> ? static_cast<double>(as<std::int64_t>()) : 0;
      }
      unwrap(type_of<T>, &wide);
      return static_cast<T>(wide);
    } else {
      return T(*this);
    }
  }
  /// Views of a packed array, for as long as this lasts. They are empty for any other type.
  [[nodiscard]] std::span<const Vector3> vectors() const;
  [[nodiscard]] std::span<const float> reals() const;
  /// The engine's object, or null.
  [[nodiscard]] void* object() const;

  [[nodiscard]] Variant operator[](const Name& key) const;
  [[nodiscard]] Variant operator[](int index) const;
  [[nodiscard]] int size() const { return call("size"_name).as<int>(); }

  template <std::convertible_to<Variant>... Arguments>
  Variant call(const Name& method, const Arguments&... arguments) const {  // NOLINT(*-nodiscard): setters give null.
    return call_with(method, {address(arguments)...});
  }

 protected:
  void construct(Type type);

 private:
  friend Object object_from(void* pointer);
  static const Variant* address(const Variant& value) { return &value; }  // NOLINT(*-from-parameter)
  [[nodiscard]] Variant call_with(const Name& method, std::initializer_list<const Variant*> arguments) const;
  [[nodiscard]] std::string text() const;
  void wrap(Type type, void* value);
  void unwrap(Type type, void* value) const;
  /// Of a packed array that is not empty. Copies share it.
  [[nodiscard]] void* first_item() const;
  template <class T>
  [[nodiscard]] std::span<const T> unpack(Type type) const;

  std::array<std::uint64_t, 3> bytes_{};  ///< All zero is null.
};

/// A Variant whose type scripts are told of.
template <Type Kind>
struct Typed : Variant {
  Typed() { construct(Kind); }
  explicit Typed(Variant value) : Variant(std::move(value)) {}
};

[[nodiscard]] Array array(std::initializer_list<Variant> items);
[[nodiscard]] Dictionary dictionary(std::initializer_list<std::pair<const char*, Variant>> entries);
[[nodiscard]] Object object_from(void* pointer);
[[nodiscard]] Object object_with_id(std::uint64_t id);
[[nodiscard]] Object singleton(const Name& name);
[[nodiscard]] Object create(const Name& class_name);

}  // namespace footwork::addon
