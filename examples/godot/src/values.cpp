#include "values.hpp"

namespace footwork::addon {

template <class T>
std::span<T> Variant::pack(std::size_t count) {
  *this = {};
  construct(std::same_as<T, Vector3> ? Type::vectors : std::same_as<T, float> ? Type::reals : Type::integers);
  call("resize"_name, count);
  return {count > 0 ? static_cast<T*>(first_item()) : nullptr, count};
}

template std::span<Vector3> Variant::pack(std::size_t count);
template std::span<float> Variant::pack(std::size_t count);
template std::span<std::int32_t> Variant::pack(std::size_t count);

template <class T>
std::span<const T> Variant::unpack(Type wanted) const {
  const auto count = static_cast<std::size_t>(type() == wanted ? size() : 0);
  return {count > 0 ? static_cast<const T*>(first_item()) : nullptr, count};
}

Variant::Variant(std::span<const Vector3> items) { std::ranges::copy(items, pack<Vector3>(items.size()).begin()); }
std::span<const Vector3> Variant::vectors() const { return unpack<Vector3>(Type::vectors); }
std::span<const float> Variant::reals() const { return unpack<float>(Type::reals); }

void* Variant::object() const {
  void* pointer = nullptr;
  if (*this) {
    unwrap(type_of<Object>, static_cast<void*>(&pointer));
  }
  return pointer;
}

Array array(std::initializer_list<Variant> items) {
  Array made;
  for (const Variant& item : items) {
    made.call("append"_name, item);
  }
  return made;
}

Dictionary dictionary(std::initializer_list<std::pair<const char*, Variant>> entries) {
  Dictionary made;
  for (const auto& [key, value] : entries) {
    made.call("set"_name, key, value);
  }
  return made;
}

Object object_from(void* pointer) {
  Variant object;
  object.wrap(type_of<Object>, static_cast<void*>(&pointer));
  return Object(std::move(object));
}

Object create(const Name& class_name) { return Object(singleton("ClassDB"_name).call("instantiate"_name, class_name)); }

}  // namespace footwork::addon
