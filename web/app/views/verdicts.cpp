#include <algorithm>

#include "app/views/reports.hpp"
#include "app/views/subjects.hpp"

namespace hopfield::app {
namespace {

std::string comparison_verdict(const Comparison& comparison) {
  const auto exact = std::ranges::count_if(
      comparison.runs(), [&](const Comparison::Run& run) { return run.steps.back().state == comparison.original(); });
  return join("The cue has ", counted(distance(comparison.cue(), comparison.original()), "wrong cell"), ". ", exact,
              " of ", counted(comparison.runs().size(), "network"), exact == 1 ? " recalls" : " recall",
              " the original exactly.");
}

std::string success_verdict(const SuccessRates& rates, std::size_t memories) {
  double best = 0;
  double worst = 1;
  const std::span scores = rates.scores();
  for (std::size_t first = 0; first < scores.size(); first += memories) {
    Tally exact;
    for (const SuccessRates::Score& score : scores.subspan(first, memories)) exact.add(score.exact.mean());
    best = std::max(best, exact.mean());
    worst = std::min(worst, exact.mean());
  }
  if (scores.size() == memories) return join("The network recalls ", format_percent(best), " of noisy cues exactly.");
  return join("The best network recalls ", format_percent(best), " of noisy cues exactly, and the worst ",
              format_percent(worst), ".");
}

std::string plane_verdict(const TwoNeuronNetwork& network) {
  const auto count = [&](Equilibrium::Kind kind) {
    return std::ranges::count(network.equilibria(), kind, &Equilibrium::kind);
  };
  using enum Equilibrium::Kind;
  return join(counted(count(target), "target"), ", ", counted(count(spurious), "spurious state"), " and ",
              counted(count(saddle), "saddle"), ".");
}

std::string attractor_verdict(const AttractorSearch& search) {
  return join(counted(search.fixed_points(), "fixed point"), " and ",
              counted(search.attractors().size() - search.fixed_points(), "cycle"), " among ",
              format_count(std::uint64_t{1} << search.network().shape().cells()), " states.");
}

std::string transmission_verdict(const Transmission& sent, const Pattern& signal) {
  const bool blank = sent.received().ink_count() == 0 && signal.ink_count() > 0;
  return join(blank ? "Nothing got through. " : "", format_count(distance(signal, sent.received())), " of ",
              counted(signal.size(), "cell"), " wrong: a bit error rate of ", format_number(sent.error_rate(), 2), ".");
}

std::string error_curve_verdict(const Chart& chart, ErrorCurveOptions::Against against) {
  // The exact curves follow the simulated ones, and the first is for the channel as set.
  const Series& exact = chart.series[chart.series.size() / 2];
  const auto lowest = std::ranges::min_element(exact.y) - exact.y.begin();
  return join("The exact error rate is lowest, ", format_number(exact.y[lowest], 2), ", at ", exact.x[lowest],
              std::array{" noise.", " updates a pulse.", " neurons."}[static_cast<std::size_t>(against)]);
}

/// What is worth saying of one measured curve.
std::string curve_summary(const Series& series, Experiment kind) {
  const auto at = [&](std::size_t i) {
    return join(format_number(series.y[i], 3), " at ", format_number(series.x[i], 3));
  };
  if (series.y.size() == 1 || kind == Experiment::one_step) return at(series.y.size() - 1);
  if (kind == Experiment::stable_count || kind == Experiment::sparse) {
    return "peak of " + at(std::ranges::max_element(series.y) - series.y.begin());
  }
  const std::size_t fall = std::ranges::find_if(series.y, [](double y) { return y < 0.5; }) - series.y.begin();
  return fall < series.y.size() ? "first under 0.5 at " + format_number(series.x[fall], 3) : "never under 0.5";
}

std::string experiment_verdict(const Chart& chart, Experiment kind) {
  std::string sentence = "Finished.";
  for (const Series& series : chart.series) {
    if (!series.error.empty()) sentence += join(" ", series.name, ": ", curve_summary(series, kind), ".");
  }
  return sentence;
}

std::string tour_verdict(const TourRun& run) {
  const Result<Route> route = run.route();
  if (!route) return "Not a valid tour. " + route.error();
  const std::string found = "A valid tour of length " + format_fixed(route->length, 3);
  const std::optional<Route>& shortest = run.shortest();
  if (!shortest) return join(found, ". The optimum is found only up to ", most_cities_solved, " cities.");
  if (route->as_short_as(*shortest)) return found + ", the shortest possible.";
  return join(found, ", ", format_percent(route->length / shortest->length - 1), " longer than the shortest, ",
              format_fixed(shortest->length, 3), ".");
}

std::string trials_verdict(const TourTrials& trials) {
  const auto& scores = trials.scores();
  return join("Of ", counted(scores[0].runs, "start"), " each, ", scores[0].valid,
              " gave a valid tour when annealed, and ", scores[1].valid, " with the 1985 constants.");
}

}  // namespace

std::string verdict(Task task, const RoutineJob& job, const Document& document) {
  const ViewSetups& views = document.views;
  switch (task) {
    case Task::comparison:
      return comparison_verdict(static_cast<const Comparison&>(job));
    case Task::success_rates:
      return success_verdict(static_cast<const SuccessRates&>(job), compare_subject(document).memories.size());
    case Task::plane:
      return plane_verdict(static_cast<const BasinMap&>(job).network());
    case Task::attractors:
      return attractor_verdict(static_cast<const AttractorSearch&>(job));
    case Task::transmission:
      return transmission_verdict(static_cast<const Transmission&>(job), *signal_of(views));
    case Task::error_curves:
      return error_curve_verdict(static_cast<const Sweep&>(job).chart(), views.resonance.curves.against);
    case Task::experiment:
      return experiment_verdict(static_cast<const Sweep&>(job).chart(), views.experiments.shown);
    case Task::tour:
      return tour_verdict(static_cast<const TourRun&>(job));
    case Task::tour_trials:
      return trials_verdict(static_cast<const TourTrials&>(job));
  }
  std::unreachable();
}

}  // namespace hopfield::app
