// Builds the index that makes a BoxWorld of many boxes fast.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>

#include "footwork/collision/box.hpp"

namespace footwork {

/// The nodes that `build_box_index` needs for this many boxes.
[[nodiscard]] constexpr std::size_t box_index_size(std::size_t boxes) noexcept {
  return boxes == 0 ? 0 : 2 * boxes - 1;
}

namespace detail {

/// `branch` has room for a whole tree and starts with its leaves. It recurses log2(leaves) deep.
template <std::floating_point T>
void grow_branch(std::span<BoxNode<T>> branch) noexcept {
  const std::size_t count = (branch.size() + 1) / 2;
  if (count == 1) {
    return;
  }
  const auto leaves = branch.first(count);
  const auto twice_centre = [](const BoxNode<T>& leaf) { return leaf.bounds.low + leaf.bounds.high; };
  Bounds<T> centres{twice_centre(leaves[0]), twice_centre(leaves[0])};
  for (const BoxNode<T>& leaf : leaves) {
    centres = joined(centres, Bounds<T>{twice_centre(leaf), twice_centre(leaf)});
  }
  const Vec3<T> spread = centres.high - centres.low;
  const int wider = spread.x >= spread.z ? 0 : 2;
  const int axis = spread[wider] >= spread.y ? wider : 1;
  const auto middle = leaves.begin() + static_cast<std::ptrdiff_t>(count / 2);
  std::nth_element(leaves.begin(), middle, leaves.end(),
                   [&](const auto& a, const auto& b) { return twice_centre(a)[axis] < twice_centre(b)[axis]; });

  const auto left = branch.subspan(1, box_index_size(count / 2));
  const auto right = branch.subspan(1 + left.size());
  std::copy_backward(middle, leaves.end(), right.begin() + (leaves.end() - middle));
  std::copy_backward(leaves.begin(), middle, middle + 1);
  grow_branch(left);
  grow_branch(right);
  branch[0] = {joined(left[0].bounds, right[0].bounds), static_cast<unsigned>(branch.size()), 0};
}

}  // namespace detail

/// Indexes `boxes` in `memory`, and returns the part used. Boxes that move belong after these in the world's list.
/// With fewer than `box_index_size` nodes it indexes as many boxes as fit; the world still finds the rest.
template <std::floating_point T>
[[nodiscard]] std::span<const BoxNode<T>> build_box_index(std::span<const Box<T>> boxes,
                                                          std::span<BoxNode<T>> memory) noexcept {
  const std::size_t count = lesser(boxes.size(), (memory.size() + 1) / 2);
  for (std::size_t i = 0; i < count; ++i) {
    // One NaN in the bounds would hide every box of its branch. Bounds that are inside out meet nothing.
    constexpr T lowest = std::numeric_limits<T>::lowest();
    const Bounds<T> bounds = bounds_of(boxes[i]);
    const bool finite = is_finite(bounds.low + bounds.high);
    memory[i] = {finite ? bounds : Bounds<T>{Vec3<T>(-lowest), Vec3<T>(lowest)}, 1, static_cast<unsigned>(i)};
  }
  const auto tree = memory.first(box_index_size(count));
  if (count > 0) {
    detail::grow_branch(tree);
  }
  return tree;
}

}  // namespace footwork
