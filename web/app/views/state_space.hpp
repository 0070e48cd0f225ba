#pragma once

#include "app/document/section.hpp"
#include "app/views/saved_data.hpp"
#include "app/views/task.hpp"
#include "hopfield/studies/attractors.hpp"
#include "hopfield/studies/two_neurons.hpp"

namespace hopfield::app {

/// The basins of two real-valued neurons.
struct PlaneInputs {
  static constexpr bool automatic = true;

  decltype(TwoNeuronOptions::targets) targets;

  static PlaneInputs of(const Document& document);
  [[nodiscard]] std::unique_ptr<BasinMap> job() const;
  static std::string verdict(const BasinMap& map);
  bool operator==(const PlaneInputs&) const = default;
};

/// Every attractor of a small binary network.
struct AttractorInputs {
  static constexpr bool automatic = true;

  Shape shape;
  NetworkOptions network;
  std::vector<SharedPattern> memories;
  AttractorOptions options;
  bool is_example;

  static AttractorInputs of(const Document& document);
  [[nodiscard]] std::unique_ptr<AttractorSearch> job() const;
  [[nodiscard]] std::string verdict(const AttractorSearch& search) const;
  bool operator==(const AttractorInputs&) const = default;
};

struct StateSpaceView {
  static constexpr Choice tab{"state-space", "State space"};
  static constexpr std::string_view line_under_more = "Paths and attractors of tiny networks";
  struct Tasks {
    Task<PlaneInputs> plane;
    Task<AttractorInputs> attractors;

    std::vector<ListedTask> list(const StateSpaceView& view) {
      return {{&plane, view.mode == Mode::plane}, {&attractors, view.mode == Mode::attractors}};
    }
  };
  enum class Mode : std::uint8_t { plane, attractors };

  Mode mode = Mode::plane;
  TwoNeuronOptions plane;
  /// Lists the attractors of the user's own network where that is small enough.
  bool own_memories = true;
  /// The network that stores the example's memories.
  NetworkOptions example_network = example_small_network();
  /// The example's. The user's own network is updated as under Recall.
  AttractorOptions attractors;
  /// From -1 to 1.
  std::vector<double> starts;

  [[nodiscard]] std::vector<double> shown_starts() const { return starts.empty() ? random_starts(plane) : starts; }
  void place_starts(std::vector<double> placed);
  Settings settings();
  std::vector<Section> sections() { return {{"stateSpace", settings()}}; }
  std::vector<SavedData> data() { return {{"starts", SavedPoints{&starts, check_starts}}}; }
  bool operator==(const StateSpaceView&) const = default;
};

/// The rows of a network that change its attractors.
Settings attractor_settings(NetworkOptions& network);
/// Whether the attractor list could show the document's own network, and whether it does.
bool has_small_network(const Document& document);
bool lists_own_attractors(const Document& document);
std::span<const Memory> attractor_memories(const Document& document);

/// Why an example is listed; or for the user's network, the update order and what of Recall's settings is left out.
std::string attractor_note(const Document& document);

std::string point_text(StatePoint point);
Table equilibrium_table(const BasinMap& map);
Table path_table(const TwoNeuronNetwork& network, std::span<const double> starts);

/// Attractors `first` up to `end`: their states, what each is, its basin and its energy.
Table attractor_table(const AttractorSearch& search, std::size_t first, std::size_t end,
                      std::span<const Memory> memories);

}  // namespace hopfield::app
