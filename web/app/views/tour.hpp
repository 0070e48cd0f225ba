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
  [[nodiscard]] std::string verdict(const TourTrials& trials) const;
  bool operator==(const TourTrialInputs&) const = default;
};

/// Changes how many cities there are, moving none. Those that it took away are the first to come back.
class CityStock {
 public:
  Cities resized(const Cities& cities, std::size_t count, std::uint32_t seed);

 private:
  Cities all_;
};

struct TourView {
  static constexpr Choice tab{"tour", "Travelling salesman"};
  static constexpr std::string_view line_under_more = "A network that settles on a short tour";
  struct Tasks {
    Task<TourInputs> tour;
    Task<TourTrialInputs> trials;
    CityStock stock;

    std::vector<ListedTask> list(const TourView& /*view*/) { return {{&tour}, {&trials}}; }
  };

  TourOptions options;
  /// From 0 to 1.
  Cities cities;
  /// Whether the standard ten stand in while `cities` is empty.
  bool standard = true;

  [[nodiscard]] Cities shown_cities() const { return cities.empty() && standard ? standard_cities() : cities; }
  void place_cities(Cities placed);
  Settings settings();
  std::vector<Section> sections() { return {{"tour", settings()}}; }
  std::vector<SavedData> data() { return {{"cities", SavedPoints{&cities, check_placed_cities}}}; }
  bool operator==(const TourView&) const = default;
};

/// Each city, with the stops at which the network holds it at the end of `run`, if there is one.
Table city_table(const Cities& cities, const TourRun* run);

}  // namespace hopfield::app
