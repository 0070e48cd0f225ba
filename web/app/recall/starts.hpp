#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/recall/trained_network.hpp"
#include "hopfield/studies/census.hpp"

namespace hopfield::app {

/// The census of the Starts lens. Once asked for, it is made again whenever the network or the settings change,
/// though only while the lens is in view.
class Starts : public Activity {
 public:
  explicit Starts(TrainedNetwork& trained) : trained_(trained) {}

  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;

  [[nodiscard]] StartSet::Kind kind() const { return kind_; }
  void choose(StartSet::Kind kind);
  /// How many starts the document gives, or why it gives none.
  [[nodiscard]] Result<std::size_t> planned(const Document& document) const;
  /// Asking again, with nothing changed, draws other starts.
  void start();
  /// Keeps what was counted so far, and leaves later changes untried.
  void cancel() { wanted_ = false; }

  /// Whether starts are being tried, or wait for the network's training.
  [[nodiscard]] bool busy() const;
  /// Null unless some starts have been tried on the document as it was at the last `follow`.
  [[nodiscard]] std::shared_ptr<const Census> census() const;
  /// The census's ranking. While that runs it is renewed only now and then, so that pictures do not flash.
  [[nodiscard]] std::span<const std::uint32_t> order() const;
  /// Why the census gave up, or empty.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  struct Inputs {
    SharedNetwork network;
    StartSet::Options starts;
    RecallOptions recall;

    bool operator==(const Inputs&) const = default;
  };

  [[nodiscard]] StartSet::Options options_for(const Document& document) const;
  void drop();

  TrainedNetwork& trained_;
  StartSet::Kind kind_ = StartSet::Kind::random;
  bool wanted_ = false;
  /// Added to the document's seed.
  std::uint32_t sample_ = 0;
  std::optional<std::uint64_t> revision_;
  Inputs inputs_;
  bool possible_ = false;
  std::shared_ptr<Census> census_;
  std::vector<std::uint32_t> order_;
  std::size_t ordered_at_ = 0;
  std::string error_;
};

}  // namespace hopfield::app
