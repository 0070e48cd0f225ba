#pragma once

#include <optional>
#include <string>

#include "app/document/document.hpp"
#include "hopfield/network.hpp"

namespace hopfield::app {

/// How many memories are unstable, and why.
std::string instability_sentence(const Document& document, std::size_t unstable);

/// Settings that were measured to hold the memories.
struct Advice {
  NetworkOptions network;
  RecallOptions recall;
  /// For the button that takes it.
  std::string label;
  /// All that it changes, and what was measured.
  std::string evidence;
};

/// Tries other settings, the nearest to the present ones first, until one keeps every memory stable
/// and brings them back from noise.
class AdviceSearch : public RoutineJob {
 public:
  AdviceSearch(SharedNetwork network, const RecallOptions& recall) : present_(std::move(network)), recall_(recall) {}

  [[nodiscard]] bool is_for(const SharedNetwork& network, const RecallOptions& recall) const {
    return network == present_ && recall == recall_;
  }
  /// Absent until done, and if nothing passed.
  [[nodiscard]] const std::optional<Advice>& advice() const { return advice_; }

 private:
  Routine run() override;
  Routine try_rule(Rule rule);
  Routine try_recalls(SharedNetwork network, RecallOptions options);

  SharedNetwork present_;
  RecallOptions recall_;
  std::optional<Advice> advice_;
};

}  // namespace hopfield::app
