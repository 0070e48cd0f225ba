#include "network/simd/squares.hpp"

#include <algorithm>

#include "network/simd/vectors.hpp"

namespace hopfield {

using namespace simd;

void SquareTables::prepare(std::span<const std::vector<double>> combinations) {
  const std::size_t group_count = combinations.front().size() / 8;
  groups_.clear();
  tables_.resize(group_count);
  for (std::size_t group = 0; group < group_count; ++group) {
    std::array<Entry, 8> steps = {};
    bool used = false;
    for (std::size_t v = 0; v < combinations.size(); ++v) {
      for (std::size_t bit = 0; bit < 8; ++bit) used |= (steps[bit].sums[v] = combinations[v][8 * group + bit]) != 0;
    }
    if (!used) continue;
    Table& table = tables_[groups_.size()];
    groups_.push_back(group);
    table[0] = {};
    for (std::size_t bit = 0, filled = 1; bit < 8; ++bit, filled *= 2) {
      for (std::size_t entry = 0; entry < filled; ++entry) {
        for (std::size_t v = 0; v < width; v += 2) {
          const Doubles sums = hn::Load(f64, &table[entry].sums[v]);
          const Doubles step = hn::Load(f64, &steps[bit].sums[v]);
          hn::Store(hn::Sub(sums, step), f64, &table[entry].sums[v]);
          hn::Store(hn::Add(sums, step), f64, &table[filled + entry].sums[v]);
        }
      }
    }
  }
}

void SquareTables::add_squares(const Columns& columns, Range neurons, double* __restrict sums) const {
  const std::span<const std::size_t> groups = groups_;
  const Table* tables = tables_.data();
  for (std::size_t i = neurons.first; i < neurons.last; ++i) {
    const std::uint8_t* column = columns[i].data();
    std::array<Doubles, width / 2> values;
    values.fill(hn::Zero(f64));
    for (std::size_t used = 0; used < groups.size(); ++used) {
      const double* entry = tables[used][column[groups[used]]].sums.data();
      for (std::size_t v = 0; v < values.size(); ++v) values[v] = hn::Add(values[v], hn::Load(f64, entry + 2 * v));
    }
    for (Doubles& value : values) value = hn::Mul(value, value);
    sums[i] += hn::ReduceSum(f64, hn::Add(hn::Add(values[0], values[1]), hn::Add(values[2], values[3])));
  }
}

}  // namespace hopfield
