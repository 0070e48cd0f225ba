#include "app/diagram/diagram_fixture.hpp"
#include "app/diagram/network_edits.hpp"
#include "app/diagram/scene.hpp"

namespace hopfield::app {
namespace {

class Diagram : public DiagramTest {
 protected:
  void start_example() {
    open_small_example(workspace);
    settle();
  }

  NetworkScene scene() {
    settle();
    return {view, document()};
  }
};

TEST_F(Diagram, TheSmallExampleHoldsItsLettersAndUndoRestoresTheWork) {
  const Document work = document();
  start_example();
  EXPECT_EQ(view.trained.unstable_count(), 0U);
  EXPECT_SAYS(recognize(), "Recalled T");
  EXPECT_SAYS(sentence_at(1), "so it turns on. The energy falls by");
  workspace.undo();
  EXPECT_EQ(document(), work);
}

TEST_F(Diagram, CustomWeightsKeepEveryFieldAndEnergy) {
  for (const NetworkOptions& options : conventions()) {
    start_random(options);
    if (!has_editable_weights(document())) continue;
    SCOPED_TRACE(rule_info(options.rule).name);
    const Document learned = document();
    const SharedNetwork before = view.trained.network();
    // Setting a weight to what it is also writes out weights that were drawn or cut.
    set_weight(view, workspace, 1, 0, scene().whole->weight(1, 0));
    settle();
    ASSERT_EQ(document().network.rule, Rule::custom);
    Random random(3);
    for (int trial = 0; trial < 20; ++trial) {
      Pattern state = random_pattern(document().shape, random);
      state.set(random.below(12), 0);
      EXPECT_NEAR(network().energy(state), before->energy(state), 1e-9);
      for (std::size_t i = 0; i < 12; ++i) EXPECT_NEAR(network().field(state, i), before->field(state, i), 1e-9);
    }
    workspace.undo();
    EXPECT_EQ(document(), learned);
  }
}

TEST_F(Diagram, AWeightIsSetBothWaysUntilThatIsSwitchedOff) {
  start_example();
  make_weights_custom(view, workspace);
  settle();
  const int losses = workspace.generation();
  set_weight(view, workspace, 0, 1, 7);
  EXPECT_EQ(scene().whole->weight(1, 0), 7);
  edit([](Document& next) { next.network.symmetric = false; });
  settle();
  set_weight(view, workspace, 0, 1, -2);
  settle();
  set_bias(view, workspace, 4, 1.5);
  const WholeNetwork& whole = *scene().whole;
  EXPECT_EQ(whole.weight(0, 1), -2);
  EXPECT_EQ(whole.weight(1, 0), 7);
  EXPECT_EQ(whole.biases[4], 1.5);
  EXPECT_FALSE(whole.symmetric);
  // Or each typed number would push an older copy out of "Earlier work".
  EXPECT_EQ(workspace.generation(), losses);
}

TEST_F(Diagram, FlipAndUpdateActOnTheStateShown) {
  start_example();
  recognize();
  flip_neuron(view, workspace, 0);
  // That is the drawing again, and it must be shown in place of the result.
  EXPECT_EQ(scene().state[0], -1);
  const std::string timeline_says = (recognize(), sentence_at(1));
  seek(0);
  view.chosen.choose(0);
  update_neuron(view, workspace);
  EXPECT_EQ(settle(), timeline_says);
  EXPECT_EQ(*document().drawing, *document().memories[0].pattern);
}

TEST_F(Diagram, LocksAreKept) {
  start_example();
  const Document given = document();
  workspace.presentation.locked.set(std::to_underlying(Control::settings)).set(std::to_underlying(Control::tools));
  flip_neuron(view, workspace, 0);
  update_neuron(view, workspace);
  make_weights_custom(view, workspace);
  set_bias(view, workspace, 0, 1);
  EXPECT_EQ(document(), given);
  EXPECT_FALSE(offers_small_example(workspace.presentation));
}

TEST_F(Diagram, TheLedgerAddsUpToTheField) {
  for (const NetworkOptions& options : conventions()) {
    start_random(options, {.input = 0.5});
    if (!rule_info(options.rule).has_weights) continue;
    for (const std::size_t lines : {4, 6, 20}) {
      view.chosen.choose(lines % 12);
      const auto terms = scene().terms(lines);
      double total = 0;
      for (const auto& term : terms) total += term.amount;
      EXPECT_LE(terms.size(), lines);
      EXPECT_NEAR(total, network().field(*document().drawing, lines % 12) + scene().sum->cue, 1e-9);
    }
  }
}

TEST_F(Diagram, TheChosenNeuronFollowsPointerAndStepUnlessPinned) {
  using enum ChosenNeuron::Place;
  start_example();
  recognize();
  view.chosen.point(drawing, 6);
  EXPECT_EQ(scene().neuron, 6U);
  seek(3);
  view.chosen.point(drawing, 6);
  EXPECT_EQ(scene().neuron, 2U);
  view.chosen.pinned = true;
  seek(4);
  view.chosen.point(diagram, 8);
  EXPECT_EQ(scene().neuron, 2U);
}

TEST_F(Diagram, OnePressStepsClassicByNeuron) {
  start_classic("HT");
  recognize();
  ASSERT_TRUE(offers_single_steps(workspace));
  step_by_neuron(view, workspace);
  settle();
  EXPECT_SAYS(step_sentence(view, document()), "Neuron 1: ");
  EXPECT_FALSE(offers_single_steps(workspace));
}

TEST_F(Diagram, TheLoudestVotersAreListedInStoredOrder) {
  store_glyphs(workspace, "ABCDEF");
  set_drawing(workspace, letter('E'));
  const NetworkScene shown = scene();
  const auto voters = shown.loudest_voters(2);
  ASSERT_EQ(voters.size(), 2U);
  EXPECT_EQ(document().memories[voters[0]].name, "E");
  EXPECT_EQ(document().memories[voters[1]].name, "F");
  EXPECT_EQ(shown.table(4).rows.size(), document().memories.size());
}

}  // namespace
}  // namespace hopfield::app
