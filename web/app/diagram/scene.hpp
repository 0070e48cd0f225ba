#pragma once

#include <string>
#include <vector>

#include "app/recall/recall_view.hpp"

namespace hopfield::app {

/// What the network diagram shows at one moment. It refers to the view and the document, and lasts until they change.
struct NetworkScene {
  enum class Kind : std::uint8_t {
    /// Every neuron and connection of a small network.
    whole,
    /// The cells, and the chosen neuron's strongest connections.
    strongest,
    /// The cells, and the memories' votes on the chosen neuron.
    votes
  };

  /// One line of the chosen neuron's sum.
  struct Term {
    std::string name;
    /// "+2 × -1", for a connection.
    std::string working;
    double amount;
  };

  /// The view must follow the document.
  NetworkScene(RecallView& view, const Document& shown);

  [[nodiscard]] bool small() const { return state.size() <= small_network; }
  /// What a neuron sends along its connections.
  [[nodiscard]] double sent_by(std::size_t source) const;
  /// The terms that add up to the field, in at most so many lines: weak connections share one. Empty until known.
  [[nodiscard]] std::vector<Term> terms(std::size_t lines) const;
  /// The memories that count most, in their stored order. Empty until known.
  [[nodiscard]] std::vector<std::size_t> loudest_voters(std::size_t most) const;
  [[nodiscard]] std::string share_of_vote(std::size_t memory) const;
  /// What the picture shows of the connections, where that is not all of them.
  [[nodiscard]] std::string selection() const;
  /// What an update of the chosen neuron would do. Empty until known.
  [[nodiscard]] std::string outlook() const;
  /// For those who cannot see the picture.
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] Table table(int digits) const;

  const Document& document;
  /// Null unless there is a result.
  const Moment* moment;
  const Pattern& state;
  std::span<const double> values;
  /// What the recall holds as its input, if it does.
  const Pattern& cue;
  double temperature;
  std::size_t neuron;
  Kind kind;
  // Null while they are worked out, and where the kind has no use for them.
  const Network* network;
  const NeuronSum* sum;
  const StrongestConnections* connections = nullptr;
  const WholeNetwork* whole = nullptr;
};

}  // namespace hopfield::app
