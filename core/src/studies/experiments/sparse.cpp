#include <algorithm>

#include "hopfield/damage.hpp"
#include "hopfield/generators.hpp"
#include "studies/experiments/growing_fields.hpp"
#include "studies/experiments/pattern_sweep.hpp"

namespace hopfield {
namespace {

/// 0/1 patterns under the covariance rule. At each threshold it counts the patterns added before
/// any of them stops being a fixed point.
class SparseSweep : public PatternSweep {
 public:
  explicit SparseSweep(const ExperimentInput& input)
      : PatternSweep(input, Along::numbers, {.label = "Threshold"}, {.label = "Memories held", .min = 0}) {}

 private:
  /// Each is a whole number of cells, for generated patterns.
  [[nodiscard]] std::vector<double> activities() const {
    const auto cells = static_cast<double>(shape.cells());
    if (uses_own()) {
      double ink = 0;
      for (const SharedPattern& memory : own) ink += static_cast<double>(memory->ink_count());
      return {ink / (cells * static_cast<double>(own.size()))};
    }
    std::vector<double> shares;
    for (const double part : {1.0, 0.5, 0.1}) {
      const double share =
          static_cast<double>(std::clamp<std::size_t>(share_of(shape, part * options.ink), 1, shape.cells() - 1)) /
          cells;
      if (shares.empty() || share != shares.back()) shares.push_back(share);
    }
    return shares;
  }

  Routine measure() override {
    if (shape.cells() > GrowingFields::most_cells / stored(options.memories)) {
      co_yield failure("This experiment takes at most ", format_count(GrowingFields::most_cells),
                       " cells in all its memories.");
    }
    const std::vector<double> shares = activities();
    if (shares.front() == 0 || shares.front() == 1) co_yield failure("The memories need both ink and paper.");
    for (const double activity : shares) {
      for (const Contender& contender : lineup) {
        const bool marked = lineup.size() > 1 && contender.network.diagonal;
        add_curve({.name = join("Activity ", format_number(activity, 3), marked ? ", diagonal kept" : ""),
                   .x = positions,
                   .style = Series::Style::line_and_points});
      }
    }
    for (int round = 0; round < options.repeats; ++round) {
      random.shuffle(std::span(own));
      std::size_t curve = 0;
      for (const double activity : shares) {
        for (const Contender& contender : lineup) co_await fill(curve++, activity, contender.network);
      }
    }
  }

  Routine fill(std::size_t curve, double activity, const NetworkOptions& rule) {
    const std::size_t most = stored(options.memories);
    GrowingFields fields(shape.cells(), most, 0, activity);
    // The thresholds that have held every pattern so far are always one stretch, first to end.
    std::size_t first = 0;
    std::size_t end = positions.size();
    while (first < end && fields.size() < most) {
      const auto held = static_cast<double>(fields.size());
      fields.add(uses_own() ? own[fields.size()] : share(sparse_pattern(shape, activity, random)));
      for (std::size_t k = 0; k < fields.size() && first < end; ++k) {
        const auto margins = fields.margins(k, rule.diagonal, positions[first], positions[end - 1]);
        while (first < end && !margins.stable(positions[first], rule.tie)) record(curve, first++, held);
        while (first < end && !margins.stable(positions[end - 1], rule.tie)) record(curve, --end, held);
      }
      co_yield Effort{3 * fields.size() * shape.cells()};
    }
    while (first < end) record(curve, first++, static_cast<double>(most));
  }
};

}  // namespace

std::unique_ptr<Sweep> start_sparse(const ExperimentInput& input) { return std::make_unique<SparseSweep>(input); }

}  // namespace hopfield
