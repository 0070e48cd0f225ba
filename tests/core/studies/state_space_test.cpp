#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "hopfield/generators.hpp"
#include "hopfield/recall.hpp"
#include "hopfield/studies/attractors.hpp"
#include "hopfield/studies/two_neurons.hpp"

namespace hopfield {
namespace {

using enum Equilibrium::Kind;
using Order = AttractorOptions::Order;

std::size_t count(const TwoNeuronOptions& options, Equilibrium::Kind kind) {
  const TwoNeuronNetwork network = *TwoNeuronNetwork::design(options);
  return std::ranges::count(network.equilibria(), kind, &Equilibrium::kind);
}

TEST(TwoNeurons, TheWorkedPath) {
  const std::vector<StatePoint> path = TwoNeuronNetwork::design({})->path({0.5, 0.2});
  ASSERT_EQ(path.size(), 14U);
  EXPECT_NEAR(path[1].x, 0.252371, 1e-6);
  EXPECT_NEAR(path[1].y, -0.096180, 1e-6);
  EXPECT_NEAR(path[10].x, 0.672253, 1e-6);
  EXPECT_EQ(path[13], (StatePoint{1, -1}));
}

TEST(TwoNeurons, DiagonalStartsEndOnTheSaddle) {
  const TwoNeuronNetwork network = *TwoNeuronNetwork::design({});
  for (const double c : {-1.0, -0.3, 0.0, 0.02, 0.9}) {
    const Equilibrium& end = network.equilibria()[network.destination({c, c})];
    EXPECT_EQ(end.kind, saddle);
    EXPECT_EQ(end.point, StatePoint{});
  }
}

TEST(TwoNeurons, NineStartsInTenReachACornerInTwentySteps) {
  const TwoNeuronNetwork network = *TwoNeuronNetwork::design({});
  Random random(1);
  double by_20 = 0;
  double by_50 = 0;
  for (int i = 0; i < 10'000; ++i) {
    const std::size_t steps = network.path({2 * random.uniform() - 1, 2 * random.uniform() - 1}).size() - 1;
    by_20 += steps <= 20 ? 1e-4 : 0;
    by_50 += steps <= 50 ? 1e-4 : 0;
  }
  EXPECT_NEAR(by_20, 0.9, 0.015);
  EXPECT_NEAR(by_50, 0.999, 0.015);
}

TEST(TwoNeurons, EveryPathDescendsToAListedFixedPoint) {
  for (unsigned chosen = 1; chosen < 16; ++chosen) {
    const TwoNeuronOptions options{
        .targets = {(chosen & 1U) != 0, (chosen & 2U) != 0, (chosen & 4U) != 0, (chosen & 8U) != 0}};
    EXPECT_EQ(count(options, target), std::popcount(chosen));
    const TwoNeuronNetwork network = *TwoNeuronNetwork::design(options);
    const std::vector<double> starts = random_starts(options);
    for (std::size_t i = 0; i < starts.size(); i += 2) {
      const std::vector<StatePoint> path = network.path({starts[i], starts[i + 1]});
      for (std::size_t step = 1; step < path.size(); ++step)
        EXPECT_LE(network.energy(path[step]), network.energy(path[step - 1]) + 1e-12);
      const StatePoint end = network.equilibria()[network.destination(path.front())].point;
      EXPECT_NEAR(std::hypot(end.x - path.back().x, end.y - path.back().y), 0, 1e-6);
    }
  }
}

TEST(TwoNeurons, ThreeTargetsMakeTheFourthCornerSpurious) {
  const TwoNeuronOptions options{.targets = {true, true, true, false}};
  EXPECT_EQ(count(options, spurious), 1U);
  EXPECT_EQ(count(options, saddle), 4U);
  EXPECT_EQ(count(options, source), 1U);
}

TEST(TwoNeurons, TheMapSplitsTheSquareInTwo) {
  BasinMap map({}, 200);
  map.finish();
  ASSERT_EQ(map.network().equilibria().size(), 3U);
  EXPECT_NEAR(map.basin_share(0), 0.5, 0.003);
  EXPECT_EQ(map.basin_share(1), 0);
  ASSERT_GT(map.contours().size(), 100U);
  for (const auto& [from, to] : map.contours())
    EXPECT_NEAR(map.network().energy(from), map.network().energy(to), 0.001);
}

TEST(TwoNeurons, BadInputIsRefused) {
  EXPECT_EQ(TwoNeuronNetwork::design({.targets = {}}).error(), "Choose at least one target corner.");
  EXPECT_FALSE(check_starts(std::vector{0.0, 1.5}));
  EXPECT_FALSE(check_starts(std::vector{0.0}));
  EXPECT_FALSE(check_starts(std::vector<double>(202)));
}

std::vector<SharedPattern> example_patterns() {
  std::vector<SharedPattern> patterns;
  for (const Memory& memory : example_small_memories()) patterns.push_back(memory.pattern);
  return patterns;
}

TEST(Attractors, TheExampleHas14FixedPointsAnd6WithoutTheDiagonal) {
  EXPECT_EQ(example_patterns()[0]->cells(), (std::vector<Cell>{-1, -1, 1, -1, 1, -1, -1, 1}));
  for (const Order order : {Order::synchronous, Order::sequential}) {
    for (const bool diagonal : {true, false}) {
      NetworkOptions network = example_small_network();
      network.diagonal = diagonal;
      AttractorSearch search({8, 1}, network, example_patterns(), {order});
      search.finish();
      EXPECT_EQ(search.fixed_points(), diagonal ? 14U : 6U);
    }
  }
}

/// Each attractor's lowest state and its basin, by one recall from every state.
std::map<Word, std::uint32_t> basins_by_recall(const SharedNetwork& network, Update update) {
  std::map<Word, std::uint32_t> basins;
  for (Word start = 0; start < (Word{1} << network->shape().cells()); ++start) {
    std::vector<Word> path{start};
    while (std::ranges::count(path, path.back()) == 1) {
      path.push_back(
          recall(network, Pattern::from_planes(network->shape(), {path.back()}), {.update = update, .max_sweeps = 1})
              .state.ink()[0]);
    }
    ++basins[*std::min_element(std::ranges::find(path, path.back()), path.end())];
  }
  return basins;
}

TEST(Attractors, BasinsMatchRecallFromEveryState) {
  Random random(3);
  for (const Shape shape : {Shape{1, 1}, Shape{7, 1}, Shape{4, 2}}) {
    const std::vector memories{share(random_pattern(shape, random)), share(random_pattern(shape, random))};
    for (const NetworkOptions& options :
         std::vector<NetworkOptions>{{},
                                     {.rule = Rule::hebb},
                                     {.rule = Rule::hebb, .tie = Tie::plus},
                                     {.rule = Rule::hebb, .units = Units::binary, .threshold = 0.1},
                                     {.rule = Rule::centred},
                                     {.rule = Rule::projection},
                                     {.rule = Rule::storkey},
                                     {.rule = Rule::polynomial, .degree = 3},
                                     {.rule = Rule::custom, .symmetric = false}}) {
      for (const auto& [order, update] :
           {std::pair{Order::synchronous, Update::synchronous}, {Order::sequential, Update::sequential}}) {
        AttractorSearch search(shape, options, memories, {order});
        search.finish();
        std::map<Word, std::uint32_t> found;
        for (const auto& attractor : search.attractors()) found[attractor.first] = attractor.basin;
        EXPECT_EQ(found, basins_by_recall(*train(shape, options, memories), update)) << rule_info(options.rule).name;
      }
    }
  }
}

TEST(Attractors, TwentyNeuronsAreListedInOrder) {
  Random random(1);
  std::vector<SharedPattern> memories(4);
  for (auto& memory : memories) memory = share(random_pattern({5, 4}, random));
  AttractorSearch search({5, 4}, {.rule = Rule::hebb}, memories, {});
  search.finish();
  std::size_t states = 0;
  for (std::size_t i = 0; const auto& attractor : search.attractors()) {
    states += attractor.basin;
    EXPECT_EQ(attractor.period, i < search.fixed_points() ? 1U : 2U);
    if (i > 0 && i != search.fixed_points()) {
      EXPECT_LE(attractor.basin, search.attractors()[i - 1].basin);
    }
    ++i;
  }
  EXPECT_EQ(states, 1U << 20U);
}

TEST(Attractors, RefusalsNameTheirCause) {
  const auto refusal = [](Shape shape, const NetworkOptions& network) {
    AttractorSearch search(shape, network, {share(Pattern(shape))}, {});
    search.finish();
    return search.status().error();
  };
  EXPECT_EQ(refusal({7, 3}, {}), "Attractors are listed for up to 20 neurons, not 21.");
  EXPECT_TRUE(refusal({4, 1}, {.rule = Rule::newhop}).contains("real-valued"));
  EXPECT_TRUE(refusal({4, 1}, {.tie = Tie::zero}).contains("tie"));
}

}  // namespace
}  // namespace hopfield
