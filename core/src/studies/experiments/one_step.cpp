#include <algorithm>
#include <numeric>

#include "hopfield/studies/theory.hpp"
#include "studies/experiments/one_step_trials.hpp"
#include "studies/experiments/pattern_sweep.hpp"

namespace hopfield {
namespace {

/// The trials are shared among this many passes.
constexpr int passes = 20;

class OneStepSweep : public PatternSweep {
 public:
  explicit OneStepSweep(const ExperimentInput& input)
      : PatternSweep(input, Along::memories, {.label = "Memories", .min = 0},
                     {.label = "Error probability", .min = 0}) {}

 private:
  [[nodiscard]] bool has_theory(const Contender& contender) const {
    return options.source == ExperimentOptions::Source::random && is_plain_hebb(contender);
  }

  Routine measure() override {
    const bool all_have_theory = std::ranges::all_of(lineup, [this](const Contender& c) { return has_theory(c); });
    add_contender_curves(all_have_theory ? Series::Style::points : Series::Style::line_and_points);
    co_await add_theories();
    // The user's memories hold no chance, so one round is all there is to learn.
    const int round_count = uses_own() ? 1 : passes;
    expect_rounds(round_count);
    for (int round = 0; round < round_count; ++round) {
      const int trials = (options.trials + round) / passes;
      for (std::size_t point = 0; point < positions.size(); ++point) {
        co_await sample_hebb(point, trials);
        for (std::size_t curve = 0; curve < lineup.size(); ++curve) {
          if (!has_theory(lineup[curve])) co_await sample_networks(curve, point, trials);
        }
      }
    }
  }

  Routine add_theories() {
    for (std::size_t curve = 0; curve < lineup.size(); ++curve) {
      if (!has_theory(lineup[curve])) continue;
      const NetworkOptions& rule = lineup[curve].network;
      Series exact{.name = lineup[curve].name + ", exact", .x = positions, .group = static_cast<int>(curve)};
      Series large{.name = "Large-N theory", .x = positions, .style = Series::Style::dashed, .group = exact.group};
      for (const double memories : positions) {
        exact.y.push_back(one_step_error(options.neurons, static_cast<int>(memories), rule.diagonal, rule.tie));
        large.y.push_back(gaussian_one_step_error(options.neurons, static_cast<int>(memories)));
        co_yield Effort{100'000};
      }
      add_theory(std::move(exact));
      if (!rule.diagonal) add_theory(std::move(large));
    }
  }

  /// Independent trials, of which each serves the curves with and without a diagonal.
  Routine sample_hebb(std::size_t point, int trials) {
    if (std::ranges::none_of(lineup, [this](const Contender& c) { return has_theory(c); })) co_return;
    const auto memories = static_cast<int>(positions[point]);
    const int effort = 2 * memories * (options.neurons / 64 + 1);
    const int batch = 100'000 / effort + 1;
    OneStepErrors errors;
    for (int left = trials; left > 0; left -= batch) {
      run_one_step_trials(options.neurons, memories, options.lineup.network.tie, std::min(left, batch), random, errors);
      co_yield Effort{static_cast<std::size_t>(effort) * batch};
    }
    for (std::size_t curve = 0; curve < lineup.size(); ++curve) {
      if (!has_theory(lineup[curve])) continue;
      record(curve, point, lineup[curve].network.diagonal ? errors.with_diagonal : errors.without_diagonal, trials);
    }
  }

  /// Tests every stored bit of whole networks, until there have been enough.
  Routine sample_networks(std::size_t curve, std::size_t point, int trials) {
    double errors = 0;
    double bits = 0;
    do {
      co_await draw(static_cast<std::size_t>(positions[point]));
      co_await train(curve, patterns.size());
      StabilityCheck check(network);
      co_await check;
      errors = std::accumulate(check.unstable_cells().begin(), check.unstable_cells().end(), errors);
      bits += positions[point] * static_cast<double>(shape.cells());
    } while (!uses_own() && bits < trials);
    record(curve, point, errors, bits);
  }
};

}  // namespace

std::unique_ptr<Sweep> start_one_step(const ExperimentInput& input) { return std::make_unique<OneStepSweep>(input); }

}  // namespace hopfield
