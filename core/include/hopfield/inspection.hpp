#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "hopfield/chart.hpp"
#include "hopfield/network.hpp"

// What can be seen inside a network, where it may take more than a frame to work out.
namespace hopfield {

/// Rows of the weight matrix, against a list of columns. Only where rule_info says has_weights.
class WeightTile : public Job {
 public:
  WeightTile(SharedNetwork network, std::vector<std::uint32_t> rows, std::vector<std::uint32_t> columns);
  /// The weights into one neuron from every cell of the grid.
  WeightTile(const SharedNetwork& network, std::size_t neuron);

  void advance() override;
  [[nodiscard]] bool done() const override { return weights_.size() == rows_.size() * columns_.size(); }
  [[nodiscard]] double progress() const override;
  /// Row by row, as far as they are known.
  [[nodiscard]] const std::vector<float>& weights() const { return weights_; }

 private:
  SharedNetwork network_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> columns_;
  std::vector<float> weights_;
};

/// Counts the weights between different neurons: all of them up to limits::matrix_neurons, and past
/// that a seeded sample. Only where rule_info says has_weights.
class WeightHistogram : public RoutineJob {
 public:
  explicit WeightHistogram(SharedNetwork network);

  [[nodiscard]] bool sampled() const;
  /// Once done. One series of bars; Hebb's weights get a bar for each value while they take few.
  [[nodiscard]] const Chart& chart() const {
    assert(done());
    return chart_;
  }

 private:
  Routine run() override;

  SharedNetwork network_;
  Chart chart_;
};

/// The overlaps between memories, as shares of N from -1 to 1.
class OverlapMatrix : public Job {
 public:
  /// Of each of `rows` with each of `columns`.
  OverlapMatrix(std::span<const SharedPattern> rows, std::span<const SharedPattern> columns);

  void advance() override;
  [[nodiscard]] bool done() const override { return shares_.size() == rows_.size() * columns_.size(); }
  [[nodiscard]] double progress() const override;
  /// Row by row, as far as they are known.
  [[nodiscard]] const std::vector<double>& shares() const { return shares_; }

 private:
  std::vector<SharedPattern> rows_;
  std::vector<SharedPattern> columns_;
  std::vector<double> shares_;
};

}  // namespace hopfield
