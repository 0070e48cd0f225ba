#include <numeric>

#include "app/diagram/diagram_fixture.hpp"

namespace hopfield::app {
namespace {

using StepSentence = DiagramTest;

/// The number that follows `lead`, if the text has it.
std::optional<double> number_after(const std::string& text, std::string_view lead) {
  const std::size_t at = text.find(lead);
  if (at == std::string::npos) return std::nullopt;
  return std::strtod(text.c_str() + at + lead.size(), nullptr);
}

void expect_to_four_digits(double said, double real) { EXPECT_NEAR(said, real, 6e-4 * std::abs(real) + 1e-9); }

double weighted_inputs(const Network& network, const Pattern& state, std::uint32_t neuron) {
  const NetworkOptions& options = network.options();
  const bool binary = options.units == Units::binary && rule_info(options.rule).takes.has(RuleOption::units);
  double sum = 0;
  for (std::uint32_t j = 0; j < state.size(); ++j)
    sum += network.weights({&neuron, 1}, {&j, 1})[0] * (binary ? (state[j] + 1) / 2.0 : state[j]);
  return sum;
}

TEST_F(StepSentence, DoesTheSumOfAWorkedExample) {
  start_classic_row({"1110"}, "0110");
  edit([](Document& next) {
    next.network.scale = Scale::one;
    next.recall.update = Update::sequential;
  });
  EXPECT_EQ(step_sentence(view, document()), "");
  recognize();
  EXPECT_EQ(sentence_at(0), "Before the first update, the energy is 0.");
  EXPECT_EQ(sentence_at(1), "Neuron 1: the inputs add up to +3, so it turns on. The energy falls by 6.");
  EXPECT_EQ(sentence_at(4), "Neuron 4: the inputs add up to -3, so it stays off.");

  edit([](Document& next) { next.network.threshold = 3; });
  recognize();
  EXPECT_EQ(sentence_at(1),
            "Neuron 1: the inputs add up to +3, less a threshold of 3, which makes 0, a tie, so it turns on. "
            "The energy stays the same.");

  edit([](Document& next) {
    next.network.threshold = 0;
    next.recall.temperature = 3;
  });
  recognize();
  // (1 + tanh(1)) / 2
  EXPECT_SAYS(sentence_at(1), "add up to +3, so at temperature 3 its chance of being on is 88.1%. It ");
}

TEST_F(StepSentence, GivesTheTemperatureOfItsOwnSweep) {
  start_random({.rule = Rule::hebb}, {.temperature = 2, .max_sweeps = 20, .anneal = true});
  recognize();
  EXPECT_SAYS(sentence_at(12), "at temperature 2 ");
  EXPECT_SAYS(sentence_at(13), "at temperature 1.8 ");
  EXPECT_SAYS(sentence_at(10 * 12 + 1), ", so it ");
}

TEST_F(StepSentence, CountsTheChangesOfAWholeSweep) {
  start_classic_row({"11110000"}, "01111000");
  recognize();
  EXPECT_EQ(sentence_at(1), "All neurons update at once: 1 turns on and 1 turns off. The energy falls by 3.");
  EXPECT_EQ(sentence_at(2), "All neurons update at once, and none changes.");
  edit([](Document& next) { next.network.rule = Rule::softmax; });
  recognize();
  EXPECT_SAYS(sentence_at(1), "new values at once. By their signs, 1 turns on and 1 turns off. The energy falls by");
  EXPECT_SAYS(sentence_at(2), "new values at once, and no sign changes.");
}

TEST_F(StepSentence, AgreesWithTheTimelineUnderEveryConvention) {
  int changes = 0;
  int ties = 0;
  std::uint64_t seed = 0;
  for (const NetworkOptions& options : conventions()) {
    if (rule_info(options.rule).real_valued) continue;
    RecallOptions recall{.update = ++seed % 2 == 0 ? Update::shuffled : Update::random, .max_sweeps = 3};
    if (seed % 4 < 2) recall.input = 0.75;
    if (seed % 5 == 0) recall.order = {7, 2, 2, 11, 0, 5};
    start_random(options, recall, seed);
    recognize();
    // Backwards, so that no step can lean on the one shown before it.
    for (std::int64_t step = view.run.timeline()->steps(); step > 0; --step) {
      const std::string said = sentence_at(step);
      SCOPED_TRACE(join(rule_info(options.rule).name, ": ", said));
      const Moment now = view.run.shown();
      seek(step - 1);
      const Pattern before = view.run.shown().state;
      const std::size_t i = *now.neuron;
      const double held = input_field(recall, options, (*document().drawing)[i]);
      const double field = network().field(before, i) + held;
      const double inputs = *number_after(said, "add up to ");
      EXPECT_EQ(number_after(said, "Neuron "), i + 1);
      expect_to_four_digits(number_after(said, "which makes ").value_or(inputs), field);
      if (rule_info(options.rule).has_weights) {
        const double weighted = weighted_inputs(network(), before, i);
        expect_to_four_digits(inputs, weighted);
        expect_to_four_digits(number_after(said, "bias of ").value_or(0),
                              field - weighted - held + number_after(said, "threshold of ").value_or(0));
      }
      EXPECT_EQ(said.contains(join("plus ", signed_number(held), " from the cue")), held != 0);
      EXPECT_EQ(said.contains("a tie"), std::abs(field) <= 1e-9);
      EXPECT_EQ(said.contains("it stays"), now.state[i] == before[i]);
      EXPECT_SAYS(said, std::to_array({" off.", " undecided.", " on."})[now.state[i] + 1]);
      expect_to_four_digits(number_after(said, "rises by ").value_or(0) - number_after(said, "falls by ").value_or(0),
                            network().energy(now.state) - network().energy(before) -
                                (options.half_energy ? 1 : 2) * held *
                                    (activity_of(now.state[i], options) - activity_of(before[i], options)));
      EXPECT_EQ(response_to(*view.inspector.sum(before, {}, i, held), options), now.state[i]);
      changes += static_cast<int>(now.state[i] != before[i]);
      ties += static_cast<int>(said.contains("a tie"));
    }
  }
  EXPECT_GT(changes, 100);
  EXPECT_GT(ties, 3);
}

TEST_F(StepSentence, VotesAreEachMemorysGain) {
  for (const NetworkOptions& options : conventions()) {
    if (rule_info(options.rule).has_weights) continue;
    start_random(options);
    const Pattern& state = *document().drawing;
    const auto term = [&](double m) {
      if (options.rule != Rule::polynomial) return std::exp(options.beta * m);
      return std::pow(options.rectified ? std::max(m, 0.0) : m, options.degree);
    };
    for (std::size_t i = 0; i < state.size(); ++i) {
      std::vector<double> votes;
      double total = 0;
      for (const Memory& memory : document().memories) {
        const Cell cell = (*memory.pattern)[i];
        const int m = overlap(*memory.pattern, state);
        const int rest = m - cell * state[i];
        votes.push_back(cell * (options.rule == Rule::softmax ? term(m) : term(rest + 1) - term(rest - 1)));
        total += std::abs(votes.back());
      }
      const NeuronSum& sum = *view.inspector.sum(state, {}, i);
      ASSERT_EQ(sum.votes.size(), 3U);
      for (std::size_t k = 0; k < 3; ++k) EXPECT_NEAR(sum.votes[k], total > 0 ? votes[k] / total : 0, 1e-9);
      EXPECT_NEAR(std::accumulate(sum.votes.begin(), sum.votes.end(), 0.0), sum.field, 2e-9);
    }
  }
}

TEST_F(StepSentence, StrongestConnectionsAreTheLargestOfTheRow) {
  start_classic("HTEOX");
  settle();
  std::vector<std::uint32_t> all(100);
  std::iota(all.begin(), all.end(), 0U);
  for (const std::uint32_t neuron : all) {
    const std::vector<double> row = network().weights({&neuron, 1}, all);
    const StrongestConnections& found = *view.inspector.connections(neuron);
    ASSERT_EQ(found.connections().size(), small_network);
    std::vector<double> left = row;
    for (const Connection connection : found.connections())
      EXPECT_EQ(connection.weight, std::exchange(left[connection.from], 0));
    const double weakest = std::abs(found.connections().back().weight);
    EXPECT_TRUE(std::ranges::none_of(left, [&](double weight) { return std::abs(weight) > weakest; }));
    EXPECT_EQ(std::ranges::count_if(left, [&](double weight) { return std::abs(weight) == weakest; }),
              found.equals_left_out());
  }
  // Few cells agree with the middle one in both letters, and they must not be lost among the many that differ.
  start_classic("HT");
  settle();
  EXPECT_GT(view.inspector.connections(44)->connections()[0].weight, 0);
  EXPECT_LT(view.inspector.connections(44)->connections()[1].weight, 0);
}

TEST(UpdateFormulas, FollowTheConventions) {
  EXPECT_EQ(update_formulas({.rule = Rule::hebb}, {}).back(),
            "s_{i} ← 1 if h_{i} > 0,  -1 if h_{i} < 0,  s_{i} if h_{i} = 0");
  EXPECT_EQ(update_formulas({.rule = Rule::hebb, .tie = Tie::zero, .units = Units::binary}, {}).back(),
            "s_{i} ← 1 if h_{i} > 0,  0 if h_{i} < 0,  0.5 if h_{i} = 0");
  EXPECT_SAYS(update_formulas({.rule = Rule::hebb}, {.temperature = 1}).back(), "tanh");
  EXPECT_SAYS(update_formulas({.rule = Rule::hebb, .diagonal = true}, {.temperature = 1}).back(), "if h_{i} > 0");
}

TEST(Percentage, NeverRoundsToACertainty) {
  EXPECT_EQ(percentage(0.99999), "over 99.9%");
  EXPECT_EQ(percentage(1e-30), "under 0.1%");
  EXPECT_EQ(percentage(0.5), "50%");
}

}  // namespace
}  // namespace hopfield::app
