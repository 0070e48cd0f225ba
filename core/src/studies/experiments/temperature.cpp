#include "hopfield/damage.hpp"
#include "hopfield/studies/theory.hpp"
#include "studies/experiments/heat_bath.hpp"
#include "studies/experiments/pattern_sweep.hpp"

namespace hopfield {
namespace {

class TemperatureSweep : public PatternSweep {
 public:
  explicit TemperatureSweep(const ExperimentInput& input)
      : PatternSweep(input, Along::numbers, {.label = "Temperature"}, {.label = "Mean overlap", .max = 1}) {}

 private:
  /// How many memories make up the start.
  [[nodiscard]] std::size_t parts() const { return options.start == ExperimentOptions::Start::mixture ? 3 : 1; }

  [[nodiscard]] Result<> check(std::size_t count) const {
    if (count < parts()) return failure("A mixture needs three memories.");
    if (shape.cells() > HeatBath::most_neurons || shape.cells() > HeatBath::most_cells / count) {
      return failure("This experiment takes at most ", format_count(HeatBath::most_neurons), " neurons, and ",
                     format_count(HeatBath::most_cells), " cells in all its memories.");
    }
    return {};
  }

  Routine measure() override {
    std::vector<std::size_t> loads(1, stored(options.memories));
    if (!uses_own() && options.more_memories > 0) loads.push_back(options.more_memories);
    for (const std::size_t count : loads) {
      if (const Result<> checked = check(count); !checked) co_yield failure(checked.error());
      add_curve(
          {.name = counted(count, "memory", "memories"), .x = positions, .style = Series::Style::line_and_points});
    }
    if (parts() == 1) {
      Series theory{.name = "q = tanh(q/T)", .x = positions, .style = Series::Style::dashed};
      for (const double temperature : positions) theory.y.push_back(mean_field_overlap(temperature));
      add_theory(std::move(theory));
    }
    for (int round = 0; round < options.repeats; ++round) {
      for (std::size_t curve = 0; curve < loads.size(); ++curve) {
        co_await draw(loads[curve]);
        co_await heat(curve);
      }
    }
  }

  Routine heat(std::size_t curve) {
    HeatBath bath(shape.cells(), patterns.size());
    for (std::size_t k = 0; k < patterns.size(); ++k) {
      bath.store(k, *patterns[k]);
      co_yield Effort{5 * shape.cells()};
    }
    const Pattern start = mixed(std::span(patterns).first(parts()));
    for (std::size_t point = 0; point < positions.size(); ++point) {
      bath.restart(start, patterns, positions[point]);
      double total = 0;
      for (int sweep = -options.warm_up; sweep < options.sweeps; ++sweep) {
        bath.sweep(options.lineup.recall.update, random);
        for (std::size_t k = 0; k < parts() && sweep >= 0; ++k) total += bath.overlap(k);
        co_yield Effort{shape.cells() * (10 + patterns.size() / 8)};
      }
      record(curve, point, total / options.sweeps / static_cast<double>(parts() * shape.cells()));
    }
  }
};

}  // namespace

std::unique_ptr<Sweep> start_temperature(const ExperimentInput& input) {
  return std::make_unique<TemperatureSweep>(input);
}

}  // namespace hopfield
