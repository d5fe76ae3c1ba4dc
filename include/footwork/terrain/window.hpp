// The square of blocks around the player: which to keep, which to drop, and which to fill next.
#pragma once

#include <limits>
#include <utility>

#include "footwork/core/vector.hpp"
#include "footwork/terrain/block_job.hpp"
#include "footwork/terrain/floating_origin.hpp"

namespace footwork {

/// A block keeps its slot for as long as it is in the window, so meshes and bodies can be stored by slot too.
struct BlockSlot {
  GridIndex block;
  bool ready = false;     ///< All its heights are there. Otherwise it is to be filled.
  bool dropped = false;   ///< The last `follow` took a ready block out of it: remove that block's mesh and body.
  bool outdated = false;  ///< The job that is out is for a block that has left.
  int rows_filled = 0;
  std::uint64_t ticket = 0;  ///< Of the job that is out, or 0.
};

/// How many slots and heights a window needs, however far it travels. 0 if `validate` refuses the settings.
[[nodiscard]] constexpr std::size_t slot_count(const TerrainSettings& settings) noexcept {
  return validate(settings) ? 0 : static_cast<std::size_t>(settings.window) * static_cast<std::size_t>(settings.window);
}

/// The heights that a `BlockWindow` needs room for.
[[nodiscard]] constexpr std::size_t height_count(const TerrainSettings& settings) noexcept {
  return slot_count(settings) * sample_count(rimmed_patch({}, settings.samples));
}

/// It holds block indices and no world space, so an origin shift does not touch it. Use it from one thread.
class BlockWindow {
 public:
  /// Both buffers must outlive the window and its jobs. If they are short or the settings are bad, the window has no
  /// slots and `error` says why.
  BlockWindow(const TerrainSettings& settings, std::span<BlockSlot> slots, std::span<float> heights) noexcept
      : settings_(settings), heights_(heights), error_(validate(settings)) {
    error_ = error_ ? error_ : detail::check_size("slots", slots.size(), slot_count(settings));
    error_ = error_ ? error_ : detail::check_size("heights", heights.size(), height_count(settings));
    slots_ = slots.first(error_ ? 0 : slot_count(settings));
    for (BlockSlot& slot : slots_) {
      slot = {};
    }
  }

  /// The setting or buffer that it was refused for, if any.
  [[nodiscard]] const std::optional<SettingError>& error() const noexcept { return error_; }
  /// A block keeps its slot for as long as it is in the window.
  [[nodiscard]] std::span<const BlockSlot> slots() const noexcept { return slots_; }
  /// The block in the middle of the window.
  [[nodiscard]] GridIndex centre() const noexcept { return centre_; }

  /// Keeps the window round a world-space `position`, and returns how many slots were given another block.
  /// Blocks that lie along `velocity` are filled sooner. A position that is not finite moves nothing.
  template <std::floating_point T>
  std::size_t follow(const FloatingOrigin& origin, Vec3<T> position, Vec3<T> velocity = Vec3<T>(0)) noexcept {
    for (BlockSlot& slot : slots_) {
      slot.dropped = false;
    }
    const auto blocks = detail::in_blocks(FloatingOrigin{block_size(settings_)}, position);
    if (!blocks || error_) {
      return 0;
    }
    const Vec2<double> whole(std::floor(blocks->x), std::floor(blocks->y));
    const GridIndex under = origin.block + GridIndex{std::llround(whole.x), std::llround(whole.y)};
    const auto from = [&](GridIndex block) {
      return Vec2<double>((under - block).x, (under - block).z) + (*blocks - whole);
    };
    const auto stays = [&](double along) { return placed_ && std::abs(along - 0.5) <= 0.5 + settings_.margin; };
    const GridIndex centre{stays(from(centre_).x) ? centre_.x : under.x, stays(from(centre_).y) ? centre_.z : under.z};
    const Vec3<double> level(velocity.x, 0, velocity.z);
    heading_ = is_finite(level) ? direction_or(level, Vec3<double>(0)) : Vec3<double>(0);
    focus_ = from(centre);
    return placed_ && centre == centre_ ? 0 : move_to(centre);
  }

  /// Up to `rows` rows of the most urgent block that has no job out. A block has `terrain.samples + 2` rows.
  /// Hand every job back, to `finish` or to `cancel`: its slot gets no other until then.
  [[nodiscard]] std::optional<BlockJob> next_job(int rows = (std::numeric_limits<int>::max)()) noexcept {
    BlockSlot* next = nullptr;
    double soonest = 0;
    for (BlockSlot& slot : slots_.first(placed_ && rows > 0 ? slots_.size() : 0)) {
      if (!slot.ready && slot.ticket == 0 && (next == nullptr || remoteness(slot.block) < soonest)) {
        next = &slot;
        soonest = remoteness(slot.block);
      }
    }
    if (next == nullptr) {
      return std::nullopt;
    }
    next->ticket = ++tickets_;
    const auto index = static_cast<std::size_t>(next - slots_.data());
    const auto done = static_cast<std::size_t>(next->rows_filled);
    const Patch whole = rimmed_patch(next->block, settings_.samples);
    const Patch part{detail::sample_in(whole, 0, done), whole.columns,
                     lesser(whole.rows - done, static_cast<std::size_t>(rows))};
    return BlockJob{index, next->block, part, memory_of(index).subspan(done * part.columns, sample_count(part)),
                    tickets_};
  }

  /// Takes back a job that has been run, and returns whether that made its slot ready.
  /// A job whose block has left the window, or that was handed back before, counts for nothing.
  bool finish(const BlockJob& job) noexcept {
    BlockSlot* const slot = take_back(job);
    if (slot == nullptr) {
      return false;
    }
    slot->rows_filled += static_cast<int>(job.patch.rows);
    slot->ready = slot->rows_filled == settings_.samples + 2;
    return slot->ready;
  }

  /// Takes back a job that will not be run. Its rows are handed out again.
  void cancel(const BlockJob& job) noexcept { take_back(job); }

  /// The block's heights, if it is in the window and ready. They stay as they are until it is dropped.
  [[nodiscard]] std::optional<BlockHeights> heights(GridIndex block) const noexcept {
    const std::size_t index = placed_ ? slot_for(block) : 0;
    if (!placed_ || !slots_[index].ready || slots_[index].block != block) {
      return std::nullopt;
    }
    return BlockHeights{memory_of(index), settings_.samples};
  }

 private:
  /// The slots are a torus that the window slides over. Counting from the centre's slot holds where indices wrap too.
  [[nodiscard]] std::size_t slot_for(GridIndex block) const noexcept {
    const GridIndex place = block - centre_ + centre_slot_;
    return static_cast<std::size_t>(detail::floor_remainder(place.z, settings_.window) * settings_.window +
                                    detail::floor_remainder(place.x, settings_.window));
  }

  [[nodiscard]] std::span<float> memory_of(std::size_t slot) const noexcept {
    const std::size_t count = sample_count(rimmed_patch({}, settings_.samples));
    return heights_.subspan(slot * count, count);
  }

  /// In blocks from the player to the block's nearest point: halved straight ahead, half as much again behind.
  [[nodiscard]] double remoteness(GridIndex block) const noexcept {
    const Vec2<double> corner = Vec2<double>((block - centre_).x, (block - centre_).z) - focus_;
    const Vec3<double> way(clamped(0.0, corner.x, corner.x + 1), 0, clamped(0.0, corner.y, corner.y + 1));
    return glm::length(way) - glm::dot(way, heading_) / 2;
  }

  std::size_t move_to(GridIndex centre) noexcept {
    const auto middle = static_cast<std::int64_t>(slot_for(centre));
    centre_slot_ = {middle % settings_.window, middle / settings_.window};
    centre_ = centre;
    std::size_t changed = 0;
    const int reach = settings_.window / 2;
    for (int z = -reach; z <= reach; ++z) {
      for (int x = -reach; x <= reach; ++x) {
        const GridIndex block = centre + GridIndex{x, z};
        BlockSlot& slot = slots_[slot_for(block)];
        if (!placed_ || slot.block != block) {
          slot = {.block = block, .dropped = slot.ready, .outdated = slot.ticket != 0, .ticket = slot.ticket};
          ++changed;
        }
      }
    }
    placed_ = true;
    return changed;
  }

  /// Frees the job's slot, and returns it if it still wants the job's rows.
  BlockSlot* take_back(const BlockJob& job) noexcept {
    if (job.slot >= slots_.size() || job.ticket == 0 || slots_[job.slot].ticket != job.ticket) {
      return nullptr;
    }
    BlockSlot& slot = slots_[job.slot];
    slot.ticket = 0;
    return std::exchange(slot.outdated, false) ? nullptr : &slot;
  }

  TerrainSettings settings_;
  std::span<BlockSlot> slots_;
  std::span<float> heights_;
  std::optional<SettingError> error_;
  GridIndex centre_;
  GridIndex centre_slot_;    ///< Its column and row among the slots.
  Vec2<double> focus_{0};    ///< The player, in blocks from the centre's corner.
  Vec3<double> heading_{0};  ///< Level, and of unit length or zero.
  std::uint64_t tickets_ = 0;
  bool placed_ = false;
};

/// Fills up to `rows` rows on this thread, most urgent first, and calls `on_ready(slot)` for each block that it
/// completes. Returns the window's error, or the first that `source` gave.
template <HeightSource S, std::invocable<std::size_t> OnReady>
std::optional<SettingError> fill_window(BlockWindow& window, const S& source, int rows, const OnReady& on_ready) {
  std::optional<SettingError> first = window.error();
  while (const auto job = window.next_job(rows)) {
    const auto error = run_job(*job, source);
    first = first ? first : error;
    rows -= static_cast<int>(job->patch.rows);
    if (window.finish(*job)) {
      on_ready(job->slot);
    }
  }
  return first;
}

}  // namespace footwork
