#pragma once

#include "app/document/section.hpp"
#include "app/views/saved_data.hpp"
#include "app/views/task.hpp"
#include "hopfield/studies/salesman.hpp"

namespace hopfield::app {

/// The network settling once.
struct TourInputs {
  static constexpr bool automatic = false;

  Cities cities;
  TourOptions options;

  static TourInputs of(const Document& document);
  [[nodiscard]] std::unique_ptr<TourRun> job() const;
  static std::string verdict(const TourRun& run);
  static Playback playback(const TourRun& run);
  bool operator==(const TourInputs&) const = default;
};

/// Many starts of each variant.
struct TourTrialInputs {
  static constexpr bool automatic = false;

  Cities cities;
  TourOptions options;

  static TourTrialInputs of(const Document& document);
  [[nodiscard]] std::unique_ptr<TourTrials> job() const;
  static std::string verdict(const TourTrials& trials);
  bool operator==(const TourTrialInputs&) const = default;
};

struct TourView {
  static constexpr Choice tab{"tour", "Tour"};
  struct Tasks {
    Task<TourInputs> tour;
    Task<TourTrialInputs> trials;

    std::vector<ListedTask> list(const TourView& /*view*/) { return {{&tour}, {&trials}}; }
  };

  TourOptions options;
  /// From 0 to 1.
  Cities cities;

  [[nodiscard]] Cities shown_cities() const { return cities.empty() ? standard_cities() : cities; }
  std::vector<Section> sections() { return {{"tour", settings_of(options)}}; }
  std::vector<SavedData> data() { return {{"cities", SavedPoints{&cities, check_cities}}}; }
  bool operator==(const TourView&) const = default;
};

/// Each city with its place in the route, if there is one.
Table city_table(const Cities& cities, const Route* route);

}  // namespace hopfield::app
