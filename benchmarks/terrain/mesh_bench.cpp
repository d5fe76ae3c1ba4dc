// Meshing. The peer `glm` is the plain loop: central differences and `glm::normalize`, or six indices for each cell.
#include "footwork/terrain/mesh.hpp"
#include "footwork/terrain/noise.hpp"
#include "harness/bench.hpp"

namespace footwork::bench {
namespace {

void mesh_by_library(const BlockHeights& block, const MeshBuffers& mesh, int stride) {
  benchmark::DoNotOptimize(write_vertices(block, 1, mesh, stride));
}

/// At a stride over 1 it writes fewer vertices than the library, and leaves cracks between blocks.
void mesh_plainly(const BlockHeights& block, const MeshBuffers& mesh, int stride) {
  std::size_t i = 0;
  for (int z = 0; z < block.samples; z += stride) {
    const float* const before = block.row(z - 1);
    const float* const row = block.row(z);
    const float* const after = block.row(z + 1);
    for (int x = 0; x < block.samples; x += stride, ++i) {
      mesh.positions[i] = glm::vec3(x, row[x], z);
      mesh.normals[i] = glm::normalize(glm::vec3(row[x - 1] - row[x + 1], 2, before[x] - after[x]));
    }
  }
}

Body meshing(MeshGrid grid, void (*write)(const BlockHeights&, const MeshBuffers&, int)) {
  return [=](benchmark::State& state) {
    const Patch patch = rimmed_patch({}, grid.samples);
    std::vector<float> heights(sample_count(patch));
    benchmark::DoNotOptimize(Noise().fill(patch, heights));
    std::vector<Vec3<float>> positions(vertex_count(grid));
    std::vector<Vec3<float>> normals(vertex_count(grid));
    for (auto _ : state) {
      write({heights, grid.samples}, {positions, normals}, grid.stride);
      benchmark::ClobberMemory();
    }
  };
}

void index_by_library(int samples, std::span<std::uint32_t> indices) {
  benchmark::DoNotOptimize(write_indices({samples}, indices));
}

void index_plainly(int samples, std::span<std::uint32_t> indices) {
  const auto side = static_cast<std::uint32_t>(samples);
  std::uint32_t* next = indices.data();
  for (std::uint32_t z = 0; z + 1 < side; ++z) {
    for (std::uint32_t x = 0, i = z * side; x + 1 < side; ++x, ++i) {
      for (const std::uint32_t corner : {i, i + side, i + side + 1, i, i + side + 1, i + 1}) {
        *next++ = corner;
      }
    }
  }
}

Body indexing(int samples, void (*write)(int, std::span<std::uint32_t>)) {
  return [=](benchmark::State& state) {
    std::vector<std::uint32_t> indices(index_count({samples}));
    for (auto _ : state) {
      write(samples, indices);
      benchmark::ClobberMemory();
    }
  };
}

const bool meshes_added = [] {
  for (const MeshGrid grid :
       {MeshGrid{9}, {17}, {33}, {64}, {65, 2}, {101}, {101, 5}, {129}, {257, 4}, {513}, {1025}}) {
    const std::string name = "terrain/mesh/" + std::to_string(grid.samples) +
                             (grid.stride > 1 ? "/stride" + std::to_string(grid.stride) : "");
    add(name, meshing(grid, mesh_by_library));
    add(name, meshing(grid, mesh_plainly), "glm");
  }
  return add("terrain/mesh/129/indices", indexing(129, index_by_library)) &&
         add("terrain/mesh/129/indices", indexing(129, index_plainly), "glm");
}();

}  // namespace
}  // namespace footwork::bench
