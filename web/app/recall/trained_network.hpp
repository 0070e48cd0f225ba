#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/activity.hpp"
#include "hopfield/network.hpp"

namespace hopfield::app {

/// Keeps a network trained on the document's memories, and finds which of them are stable.
class TrainedNetwork : public Activity {
 public:
  void follow(Workspace& workspace) override;
  /// Trains. Checking the memories is `check_stability`, so that a recall can come between.
  bool work(Workspace& workspace) override;
  bool check_stability();

  /// Null while training, and after a refusal or a cancel.
  [[nodiscard]] const SharedNetwork& network() const { return network_; }
  /// Null unless training is under way.
  [[nodiscard]] const Job* training() const { return training_.get(); }
  /// Why the rule cannot hold these memories, or empty.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }
  /// How many of a memory's cells one update would change, once known.
  [[nodiscard]] std::optional<std::size_t> unstable_cells(std::size_t memory) const;
  /// How many memories are unstable, once all are checked.
  [[nodiscard]] std::optional<std::size_t> unstable_count() const;

  /// Changes whenever the network that is wanted does, and on a cancel.
  [[nodiscard]] std::uint64_t generation() const { return generation_; }

  void cancel();
  /// Starts again after a cancel.
  void resume();

 private:
  struct Inputs {
    Shape shape;
    NetworkOptions options;
    std::vector<SharedPattern> memories;

    bool operator==(const Inputs&) const = default;
  };

  std::optional<std::uint64_t> revision_;
  std::uint64_t generation_ = 0;
  std::optional<Inputs> inputs_;
  std::unique_ptr<Training> training_;
  SharedNetwork network_;
  std::optional<StabilityCheck> stability_;
  std::string refusal_;
};

}  // namespace hopfield::app
