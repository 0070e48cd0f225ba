#include "views/kernels/successors.hpp"

#include <hwy/highway.h>

#include <bit>

namespace hopfield {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t lanes = 2;
constexpr hn::FixedTag<double, lanes> doubles;
constexpr double tie_width = 1e-9;

std::vector<double> fields_at(const Network& network, Word state, std::size_t stride) {
  std::vector<double> fields = network.fields(Pattern::from_planes(network.shape(), {state}));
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
    : stride_((network.shape().cells() + lanes - 1) / lanes * lanes),
      low_bits_(network.shape().cells() / 2),
      all_neurons_((1U << network.shape().cells()) - 1),
      keeps_ties_(network.options().tie == Tie::keep),
      low_(fields_at(network, 0, stride_)),
      high_(stride_) {
  extend(low_, network, 0, low_bits_);
  extend(high_, network, low_bits_, network.shape().cells());
}

void SplitFields::update(std::uint32_t first, std::span<std::uint32_t> successors) const {
  const hn::RebindToUnsigned<decltype(doubles)> words;
  const std::size_t stride = stride_;
  for (std::uint32_t state = first; std::uint32_t& successor : successors) {
    const double* low = &low_[(state & ((1U << low_bits_) - 1)) * stride];
    const double* high = &high_[(state >> low_bits_) * stride];
    // Two masks share a word: the neurons that are not negative, and above them those that are positive.
    auto bit = hn::Iota(words, 1);
    auto found = hn::Zero(words);
    for (std::size_t i = 0; i < stride; i += lanes) {
      const auto field = hn::LoadU(doubles, low + i) + hn::LoadU(doubles, high + i);
      found |= hn::IfThenElseZero(hn::RebindMask(words, field >= hn::Set(doubles, -tie_width)), bit);
      found |= hn::IfThenElseZero(hn::RebindMask(words, field > hn::Set(doubles, tie_width)), hn::ShiftLeft<32>(bit));
      bit = hn::ShiftLeft<lanes>(bit);
    }
    const std::uint64_t masks = hn::ReduceSum(words, found);
    const auto positive = static_cast<std::uint32_t>(masks >> 32U);
    successor = positive | (static_cast<std::uint32_t>(masks) & (keeps_ties_ ? state : all_neurons_));
    ++state;
  }
}

void update_neuron(std::span<const std::uint32_t> synchronous, std::size_t neuron, std::span<std::uint32_t> states) {
  const std::uint32_t bit = 1U << neuron;
  for (std::uint32_t& state : states) state ^= (state ^ synchronous[state]) & bit;
}

}  // namespace hopfield
