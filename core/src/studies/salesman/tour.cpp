#include <algorithm>
#include <array>

#include "hopfield/studies/salesman.hpp"
#include "studies/salesman/tour_network.hpp"

namespace hopfield {
namespace {

using Variant = TourOptions::Variant;

std::span<const Choice> variants(const TourOptions& options) {
  static constexpr auto published = std::to_array<Choice>({{"annealed", "Annealed"}, {"original", "1985 constants"}});
  static constexpr auto changed = std::to_array<Choice>({published[0], {"original", "Changed constants"}});
  return options.has_1985_constants() ? published : changed;
}

/// The annealed variant measures distances against the longest.
std::vector<double> distance_matrix(const Cities& cities, Variant variant) {
  const std::size_t n = cities.size() / 2;
  std::vector<double> distances(n * n);
  for (std::size_t i = 0; i < n * n; ++i) distances[i] = city_distance(cities, i / n, i % n);
  if (const double longest = std::ranges::max(distances); variant == Variant::annealed && longest > 0) {
    for (double& distance : distances) distance /= longest;
  }
  return distances;
}

TourEnergy energy_terms(const TourOptions& options, std::size_t cities, int step) {
  if (options.variant == Variant::annealed) {
    return {.lines = 500, .goal = 1, .distance = 200, .push = 200.0F * static_cast<float>(step) / TourRun::steps};
  }
  return {.lines = static_cast<float>(options.clash_penalty),
          .count = static_cast<float>(options.count_penalty),
          .target = static_cast<float>(static_cast<double>(cities) + options.surplus),
          .distance = static_cast<float>(options.distance_penalty),
          .self = static_cast<float>(2 * options.clash_penalty)};
}

}  // namespace

bool TourOptions::has_1985_constants() const {
  return *this == TourOptions{.variant = variant, .runs = runs, .seed = seed};
}

Settings settings_of(TourOptions& options) {
  const bool original = options.variant == Variant::original;
  return {
      {.name = "variant",
       .label = "Variant",
       .help = "Annealing pushes the neurons to 0 or 1 little by little. The 1985 network often ends on no tour.",
       .field = choice_field(options.variant),
       .choices = variants(options)},
      {.name = "clashPenalty",
       .label = "Clash penalty A, B",
       .help = "The cost of a city visited twice, or of two cities at once.",
       .field = &options.clash_penalty,
       .max = 2000,
       .step = 50,
       .applies = original,
       .reason = "is for the 1985 variant",
       .minor = true},
      {.name = "countPenalty",
       .label = "Count penalty C",
       .help = "The cost of the wrong number of active neurons.",
       .field = &options.count_penalty,
       .max = 1000,
       .step = 50,
       .applies = original,
       .reason = "is for the 1985 variant",
       .minor = true},
      {.name = "distancePenalty",
       .label = "Distance penalty D",
       .help = "The cost of the tour's length.",
       .field = &options.distance_penalty,
       .max = 2000,
       .step = 50,
       .applies = original,
       .reason = "is for the 1985 variant",
       .minor = true},
      {.name = "surplus",
       .label = "Surplus",
       .help = "The count penalty aims at this many more active neurons than cities.",
       .field = &options.surplus,
       .max = 30,
       .step = 1,
       .applies = original,
       .reason = "is for the 1985 variant",
       .minor = true},
      {.name = "runs",
       .label = "Starts",
       .help = "How many random starts each variant is given.",
       .field = &options.runs,
       .min = 1,
       .max = 10'000},
      seed_setting(options.seed),
  };
}

TourRun::TourRun(Cities cities, const TourOptions& options, int frame_interval, std::uint64_t repeat)
    : cities_(std::move(cities)), options_(options), frame_interval_(frame_interval), repeat_(repeat) {}

Routine TourRun::run() {
  if (const Result<> checked = check_cities(cities_); !checked) co_yield failure(checked.error());
  const std::size_t n = cities_.size() / 2;
  const float dt = options_.variant == Variant::annealed ? 2e-5F : 1e-5F;
  TourNetwork network(distance_matrix(cities_, options_.variant), n, Random(options_.seed, repeat_));
  for (int step = 0; step <= steps; ++step) {
    const TourEnergy terms = energy_terms(options_, n, step);
    if (step % frame_interval_ == 0) frames_.push_back({step, network.energy(terms), network.outputs()});
    if (step < steps) network.step(terms, dt);
    set_progress(static_cast<double>(step) / steps);
    co_yield Effort{n * n * 8};
  }
}

bool TourRun::visits(std::size_t city, std::size_t stop) const {
  return frames_.back().outputs[city * (cities_.size() / 2) + stop] > 0.5;
}

Result<Route> TourRun::route() const {
  const std::size_t n = cities_.size() / 2;
  std::vector<std::size_t> stops(n);
  std::vector<std::size_t> visitors(n);
  Route route{.order = std::vector<std::size_t>(n)};
  for (std::size_t i = 0; i < n * n; ++i) {
    if (!visits(i / n, i % n)) continue;
    ++stops[i / n];
    ++visitors[i % n];
    route.order[i % n] = i / n;
  }
  for (std::size_t i = 0; i < n; ++i) {
    if (stops[i] == 0) return failure("City ", i + 1, " is never visited.");
    if (stops[i] > 1) return failure("City ", i + 1, " is visited ", stops[i], " times.");
  }
  for (std::size_t i = 0; i < n; ++i) {
    if (visitors[i] != 1) return failure("Stop ", i + 1, " has ", counted(visitors[i], "city", "cities"), ".");
  }
  std::ranges::rotate(route.order, std::ranges::min_element(route.order));
  for (std::size_t i = 0; i < n; ++i) route.length += city_distance(cities_, route.order[i], route.order[(i + 1) % n]);
  return route;
}

const std::optional<Route>& TourRun::shortest() const {
  if (!shortest_) shortest_ = shortest_route(cities_);
  return shortest_;
}

Chart TourRun::energy_chart() const {
  Chart chart{
      .title = "Energy as the network settles", .x = {.label = "Step"}, .y = {.label = "Energy (lower is better)"}};
  Series& series = chart.series.emplace_back(Series{.name = "Energy"});
  for (const Frame& frame : frames_) {
    series.x.push_back(frame.step);
    series.y.push_back(frame.energy);
  }
  return chart;
}

TourTrials::TourTrials(Cities cities, const TourOptions& options, std::span<const Variant> tried)
    : cities_(std::move(cities)), options_(options) {
  for (const Variant variant : tried) scores_.push_back({.variant = variant});
}

Routine TourTrials::run() {
  if (const Result<> checked = check_cities(cities_); !checked) co_yield failure(checked.error());
  const std::optional<Route> shortest = shortest_route(cities_);
  for (int repeat = 0; repeat < options_.runs; ++repeat) {
    for (Score& score : scores_) {
      options_.variant = score.variant;
      TourRun attempt(cities_, options_, TourRun::steps, repeat);
      co_await attempt;
      ++score.runs;
      const Result<Route> route = attempt.route();
      if (!route) continue;
      ++score.valid;
      score.length.add(route->length);
      if (shortest && route->as_short_as(*shortest)) ++score.optimal;
    }
    set_progress((repeat + 1.0) / options_.runs);
  }
}

Table TourTrials::table() const {
  const bool solved = cities_.size() / 2 <= most_cities_solved;
  Table table{.header = {"Variant", "Starts", "Valid", "Shortest", "Mean length"}};
  for (const Score& score : scores_) {
    if (score.runs == 0) continue;
    table.rows.push_back({std::string(variants(options_)[static_cast<std::size_t>(score.variant)].label),
                          join(score.runs), format_percent(1.0 * score.valid / score.runs),
                          solved ? format_percent(1.0 * score.optimal / score.runs) : "unknown",
                          score.valid > 0 ? format_fixed(score.length.mean(), 3) : "none"});
  }
  return table;
}

}  // namespace hopfield
