#pragma once

#include "app/recall/fixture.hpp"
#include "app/recall/step_sentence.hpp"
#include "hopfield/generators.hpp"

namespace hopfield::app {

class DiagramTest : public RecallTest {
 protected:
  /// Three random memories on a 4x3 grid, and a cue with two unknown cells.
  void start_random(const NetworkOptions& network, const RecallOptions& recall = {}, std::uint64_t seed = 1) {
    Random random(seed);
    Document next = preset_document(Preset::classic);
    next.shape = {4, 3};
    for (int k = 0; k < 3; ++k) next.memories.push_back({join(k), share(random_pattern(next.shape, random))});
    Pattern cue = random_pattern(next.shape, random);
    cue.set(2, 0);
    cue.set(7, 0);
    next.drawing = share(cue);
    next.network = network;
    next.recall = recall;
    workspace.open(next);
    settle();
  }

  void seek(std::int64_t step) {
    view.run.playback().seek(step);
    settle();
  }

  std::string sentence_at(std::int64_t step) {
    seek(step);
    return step_sentence(view, document());
  }

  [[nodiscard]] const Network& network() const { return *view.trained.network(); }

  RecallView& view = app.recall;
};

/// Every rule, and each convention at least once.
inline std::vector<NetworkOptions> conventions() {
  std::vector<NetworkOptions> all;
  for (const Rule rule : all_rules()) {
    all.push_back({.rule = rule});
    all.push_back({.rule = rule, .tie = Tie::plus, .diagonal = true, .scale = Scale::one, .beta = 0.2, .degree = 3});
    all.push_back({.rule = rule,
                   .tie = Tie::zero,
                   .half_energy = false,
                   .units = Units::binary,
                   .threshold = 0.25,
                   .degree = 2,
                   .rectified = false,
                   .symmetric = false});
  }
  // Whole numbers on 0/1 neurons often tie.
  for (const Tie tie : {Tie::keep, Tie::plus, Tie::zero})
    all.push_back({.rule = Rule::hebb, .tie = tie, .scale = Scale::one, .units = Units::binary, .threshold = 1});
  const auto bias =
      std::make_shared<const std::vector<double>>(std::vector<double>{1, -1, 0.5, 0, 0, 2, -0.25, 0, 0, 0, 0, 3});
  for (const Rule rule : {Rule::hebb, Rule::centred, Rule::perceptron, Rule::custom})
    all.push_back({.rule = rule, .cut = 0.3, .bias = bias});
  return all;
}

}  // namespace hopfield::app
