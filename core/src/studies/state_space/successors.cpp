#include "studies/state_space/successors.hpp"

#include <bit>

#include "network/response.hpp"
#include "network/simd/vectors.hpp"

namespace hopfield {
namespace {

using namespace simd;

constexpr std::size_t lanes = 2;

/// The fields, shifted so that a neuron turns to ink just where its own is positive, ties included.
std::vector<double> fields_at(const Network& network, Word state, std::size_t stride) {
  const Pattern cells = Pattern::from_planes(network.shape(), {state});
  std::vector<double> fields = network.fields(cells);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    fields[i] += after_tie(cells[i], network.options().tie) * tie_tolerance;
  }
  fields.resize(stride);
  return fields;
}

/// `table` starts as one row. Each neuron from `first` to `end` doubles it, by turning to ink.
void extend(std::vector<double>& table, const Network& network, std::size_t first, std::size_t end) {
  const std::size_t stride = table.size();
  const std::vector<double> blank = fields_at(network, 0, stride);
  for (std::size_t neuron = first; neuron < end; ++neuron) {
    const std::vector<double> inked = fields_at(network, Word{1} << neuron, stride);
    for (std::size_t i = 0, size = table.size(); i < size; ++i)
      table.push_back(table[i] + (inked[i % stride] - blank[i % stride]));
  }
}

}  // namespace

SplitFields::SplitFields(const Network& network)
    : stride_((network.shape().cells() + 2 * lanes - 1) / (2 * lanes) * (2 * lanes)),
      low_bits_(network.shape().cells() / 2),
      low_(fields_at(network, 0, stride_)),
      high_(stride_) {
  extend(low_, network, 0, low_bits_);
  extend(high_, network, low_bits_, network.shape().cells());
  for (double& field : high_) field = -field;
}

void SplitFields::update(std::uint32_t first, std::span<std::uint32_t> successors) const {
  const std::size_t stride = stride_;
  const std::size_t low_bits = low_bits_;
  const double* lows = low_.data();
  const double* highs = high_.data();
  for (std::size_t done = 0; done < successors.size(); ++done) {
    const std::size_t state = first + done;
    const double* low = lows + (state & ((1U << low_bits) - 1)) * stride;
    const double* high = highs + (state >> low_bits) * stride;
    auto found = hn::Zero(u64);
    // From the last neuron down. A true comparison is -1, so subtracting it sets the lowest bit.
    for (std::size_t i = stride; i > 0; i -= 2 * lanes) {
      const auto positive = [&](std::size_t at) {
        return hn::BitCast(u64, hn::VecFromMask(f64, hn::LoadU(f64, low + at) > hn::LoadU(f64, high + at)));
      };
      found = hn::ShiftLeft<lanes>(hn::ShiftLeft<lanes>(found) - positive(i - lanes)) - positive(i - 2 * lanes);
    }
    successors[done] = static_cast<std::uint32_t>(hn::GetLane(found) | (hn::ExtractLane(found, 1) << 1U));
  }
}

void update_neuron(std::span<const std::uint32_t> synchronous, std::size_t neuron, std::span<std::uint32_t> states) {
  const std::uint32_t bit = 1U << neuron;
  for (std::uint32_t& state : states) state ^= (state ^ synchronous[state]) & bit;
}

}  // namespace hopfield
