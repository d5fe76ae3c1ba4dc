#include "replay/scenario/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>
#include <vector>

#include "replay/scenario/input_error.hpp"

namespace footwork::replay {
namespace {

using nlohmann::json;

/// Takes the parser's events. The parser's own callback could hold the limits too, but in quadratic time.
class DocumentBuilder {
 public:
  DocumentBuilder(json& root, const std::string& file, std::span<const Field::Member> lists)
      : root_(root), file_(file), lists_(lists) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(json::number_integer_t value) { return add(value); }
  bool number_unsigned(json::number_unsigned_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  bool binary(json::binary_t& value) { return add(std::move(value)); }
  bool start_object(std::size_t /*size*/) { return open(json::object()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool start_array(std::size_t /*size*/) {
    constexpr std::size_t longest_key = 8;
    const auto list =
        levels_.size() == 1 ? std::ranges::find(lists_, levels_[0].key, &Field::Member::name) : lists_.end();
    open(json::array());
    levels_.back().list = list == lists_.end() ? nullptr : &*list;
    levels_.back().value->get_ref<json::array_t&>().reserve(longest_key);
    return true;
  }

  bool key(std::string& name) {
    Level& level = levels_.back();
    level.key = std::move(name);
    if (level.value->contains(level.key)) {
      fail("expected each key once, found this one twice", levels_.size());
    }
    return true;
  }

  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const json::exception& error) {
    constexpr std::size_t longest = 300;  // The parser quotes all that it has read since the last value.
    const std::string_view what = error.what();
    fail(fmt::format("expected JSON in UTF-8: {}", what.substr(what.find("] ") + 2, longest)), levels_.size());
  }

 private:
  struct Level {
    json* value;
    std::string key{};                    ///< In an object, the member being read.
    std::size_t index = 0;                ///< In a list, the element being read.
    const Field::Member* list = nullptr;  ///< Takes the elements, if they are not kept.
  };

  json& place(json value) {
    if (levels_.empty()) {
      return root_ = std::move(value);
    }
    json& parent = *levels_.back().value;
    return parent.is_array() ? parent.emplace_back(std::move(value)) : parent[levels_.back().key] = std::move(value);
  }

  bool add(json value) {
    place(std::move(value));
    return end_value();
  }

  bool open(json value) {
    if (levels_.size() == deepest_nesting) {
      fail(fmt::format("expected nesting at most {} deep", deepest_nesting), 1);
    }
    levels_.push_back({&place(std::move(value))});
    return true;
  }

  bool close() {
    levels_.pop_back();
    return end_value();
  }

  bool end_value() {
    if (levels_.empty()) {
      return true;
    }
    Level& level = levels_.back();
    if (level.list != nullptr) {
      const Field root(root_, file_);
      const Field list(*level.value, root, level.list->name, 0);
      level.list->read(Field(level.value->front(), list, "", level.index));
      level.value->clear();
    }
    ++level.index;
    return true;
  }

  /// Names the place by its outermost `depth` levels.
  [[noreturn]] void fail(std::string_view message, std::size_t depth) const {
    std::string path;
    for (std::size_t i = 0; i < depth; ++i) {
      const Level& level = levels_[i];
      if (level.value->is_array()) {
        path += fmt::format("[{}]", level.index);
      } else if (!level.key.empty()) {
        path += (path.empty() ? "" : ".") + level.key;
      }
    }
    throw InputError(file_, path, message);
  }

  json& root_;
  const std::string& file_;
  std::span<const Field::Member> lists_;
  std::vector<Level> levels_;
};

}  // namespace

json parse_document(std::streambuf& bytes, const std::string& file, std::span<const Field::Member> lists) {
  json root;
  DocumentBuilder builder(root, file, lists);
  std::istream text(&bytes);
  json::sax_parse(text, &builder, json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return root;
}

}  // namespace footwork::replay
