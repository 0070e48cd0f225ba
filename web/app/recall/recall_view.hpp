#pragma once

#include "app/recall/advice.hpp"
#include "app/recall/chosen_neuron.hpp"
#include "app/recall/drawing.hpp"
#include "app/recall/inspector.hpp"
#include "app/recall/landscape_lens.hpp"
#include "app/recall/pattern_maker.hpp"
#include "app/recall/recall_run.hpp"
#include "app/recall/starts.hpp"
#include "app/recall/trained_network.hpp"

namespace hopfield::app {

/// The Recall view's state beside the document.
class RecallView : public Activity {
 public:
  void follow(Workspace& workspace) override;
  bool work(Workspace& workspace) override;
  bool animate(Workspace& workspace, double seconds) override;

  /// Random numbers from the document's seed. Each call gives others, so that damage can be tried
  /// again, and the same calls after opening a document give the same ones.
  Random next_random(const Document& document);
  /// False from an edit until the next `follow`, when results may describe another document.
  [[nodiscard]] bool follows(const Workspace& workspace) const { return revision_ == workspace.revision(); }
  /// What the status region says.
  [[nodiscard]] std::string status(const Workspace& workspace) const;
  /// Null unless some memory is unstable, and other settings have been found that do better.
  /// After an edit the last advice stands until the new is known, so that the page does not jump.
  [[nodiscard]] const Advice* advice() const { return advice_ ? &*advice_ : nullptr; }
  /// Whether the advice was measured on this very document. Only then can it be taken.
  [[nodiscard]] bool advice_is_current(const Workspace& workspace) const;
  void take_advice(Workspace& workspace) const;

  /// The state that the lenses follow: the timeline's, or else the drawing.
  [[nodiscard]] const Pattern& shown_state(const Document& document) const {
    return run.timeline() != nullptr ? run.shown().state : *document.drawing;
  }

  /// Whether the grids and the lens fill the screen.
  [[nodiscard]] bool presenting() const { return presenting_; }
  void present(Workspace& workspace, bool presenting);
  /// Takes a key, named as in KeyboardEvent.key, that no control has used. Returns whether it meant something.
  bool press_key(Workspace& workspace, std::string_view key);

  TrainedNetwork trained;
  RecallRun run{trained};
  LandscapeLens landscape{trained, run};
  PatternMaker maker;
  Inspector inspector;
  Starts starts{trained};
  GeneratorOptions generator;
  Brush brush;
  ChosenNeuron chosen;

 private:
  bool seek_advice(const Document& document);

  std::optional<AdviceSearch> advice_search_;
  std::optional<Advice> advice_;
  std::uint64_t revision_ = 0;
  Shape shape_;
  std::uint32_t seed_ = 0;
  std::uint64_t draws_ = 0;
  bool presenting_ = false;
};

}  // namespace hopfield::app
