#include "app/diagram/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/recall/step_sentence.hpp"

namespace hopfield::app {
namespace {

using Kind = NetworkScene::Kind;

Kind kind_of(const Document& document) {
  if (!rule_info(document.network.rule).has_weights) return Kind::votes;
  return document.shape.cells() <= small_network ? Kind::whole : Kind::strongest;
}

std::string_view pull_word(double vote) { return vote > 0 ? "on" : vote < 0 ? "off" : "neither way"; }

Table whole_table(const NetworkScene& scene, int digits) {
  Table table{.header = {"Neuron", "State", "Field", "Bias"}};
  const WholeNetwork& whole = *scene.whole;
  const std::vector<double> fields = scene.network->fields(scene.state, scene.values);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    table.header.push_back(join("From ", i + 1));
    auto& row = table.rows.emplace_back(1, join(i + 1));
    const double field = fields[i] + input_field(scene.document.recall, scene.document.network, scene.cue[i]);
    for (const double number : {scene.sent_by(i), without_residue(field), whole.biases[i]})
      row.push_back(format_number(number, digits));
    for (std::size_t j = 0; j < fields.size(); ++j) row.push_back(format_number(whole.weight(i, j), digits));
  }
  return table;
}

Table connections_table(const NetworkScene& scene, int digits) {
  Table table{.header = {"From neuron", "Into neuron", "Weight", "State", "Input"}};
  for (const auto [from, weight] : scene.connections->connections()) {
    auto& row = table.rows.emplace_back();
    for (const double number :
         {from + 1.0, scene.neuron + 1.0, weight, scene.sent_by(from), weight * scene.sent_by(from)})
      row.push_back(format_number(number, digits));
  }
  return table;
}

Table votes_table(const NetworkScene& scene, int digits) {
  Table table{.header = {"Memory", join("Vote on neuron ", scene.neuron + 1), "Pulls it"}};
  for (std::size_t k = 0; k < scene.sum->votes.size(); ++k) {
    const double vote = scene.sum->votes[k];
    auto& row = table.rows.emplace_back(1, scene.document.memories[k].name);
    row.push_back(format_number(vote, digits));
    row.emplace_back(pull_word(vote));
  }
  return table;
}

std::string whole_summary(const WholeNetwork& whole) {
  std::size_t positive = 0;
  std::size_t negative = 0;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    for (std::size_t j = 0; j < (whole.symmetric ? i + 1 : whole.size()); ++j) {
      if (whole.weight(i, j) != 0) ++(whole.weight(i, j) > 0 ? positive : negative);
    }
  }
  return join("They have ", positive, " positive and ", negative, " negative connections",
              whole.symmetric ? ", the same both ways. " : ", counting each direction. ");
}

}  // namespace

NetworkScene::NetworkScene(RecallView& view, const Document& shown)
    : document(shown),
      moment(view.run.timeline() != nullptr ? &view.run.shown() : nullptr),
      state(moment != nullptr ? moment->state : *shown.drawing),
      values(moment != nullptr ? moment->values : std::span<const double>()),
      cue(moment != nullptr && moment != view.run.as_drawn() ? view.run.cue().cue : *shown.drawing),
      temperature(&cue != shown.drawing.get() ? moment->temperature : Schedule(shown.recall, shown.network).first),
      neuron(view.chosen.index()),
      kind(kind_of(shown)),
      network(view.trained.network().get()),
      sum(view.inspector.sum(state, values, neuron, input_field(shown.recall, shown.network, cue[neuron]))) {
  if (kind != Kind::votes) connections = view.inspector.connections(neuron);
  if (kind == Kind::whole) whole = view.inspector.whole();
}

double NetworkScene::sent_by(std::size_t source) const {
  return values.empty() ? activity_of(state[source], document.network) : values[source];
}

std::vector<NetworkScene::Term> NetworkScene::terms(std::size_t lines) const {
  std::vector<Term> terms;
  if (sum == nullptr || connections == nullptr) return terms;
  const auto add = [&](std::string_view name, double amount) { terms.push_back({std::string(name), "", amount}); };
  for (const double other : {sum->bias, sum->cue, sum->threshold}) lines -= other != 0 && lines > 1 ? 1 : 0;

  std::vector<Connection> listed = connections->connections();
  const bool complete = listed.size() <= lines && (small() || listed.size() < small_network);
  if (!complete) listed.resize(std::min(listed.size(), lines - 1));
  // Each is inserted in order, which for so few costs less code than a sort.
  std::vector<std::size_t> sources;
  double rest = sum->inputs;
  for (const auto [from, weight] : listed) {
    const auto place = std::ranges::lower_bound(sources, from) - sources.begin();
    sources.insert(sources.begin() + place, from);
    terms.insert(terms.begin() + place,
                 {join(from + 1), join(signed_number(weight, 3), " × ", signed_number(sent_by(from), 2)),
                  weight * sent_by(from)});
    rest -= weight * sent_by(from);
  }
  if (!complete) add("All others", without_residue(rest));
  if (sum->bias != 0) add("Bias", sum->bias);
  if (sum->cue != 0) add("Held cue", sum->cue);
  if (sum->threshold != 0) add("Threshold", -sum->threshold);
  return terms;
}

std::vector<std::size_t> NetworkScene::loudest_voters(std::size_t most) const {
  std::vector<std::size_t> voters;
  if (sum == nullptr) return voters;
  const auto loudness = [&](std::size_t k) { return std::abs(sum->votes[k]); };
  for (std::size_t k = 0; k < sum->votes.size(); ++k) {
    voters.push_back(k);
    if (voters.size() > most)
      voters.erase(std::ranges::min_element(voters.rbegin(), voters.rend(), {}, loudness).base() - 1);
  }
  return voters;
}

std::string NetworkScene::share_of_vote(std::size_t memory) const {
  // The others' votes can be too faint to show in the leader's.
  return percentage(std::min(std::abs(sum->votes[memory]), sum->votes.size() > 1 ? 1 - 1e-9 : 1));
}

std::string NetworkScene::selection() const {
  if (kind != Kind::strongest || connections == nullptr) return "";
  const std::size_t drawn = connections->connections().size();
  if (drawn < small_network) return join("It has ", counted(drawn, "connection"), ".");
  const std::size_t equals = connections->equals_left_out();
  return join("Its ", drawn, " strongest connections are drawn",
              equals > 0 ? join("; ", counted(equals, "other ties", "others tie"), " with the weakest of them.") : ".");
}

std::string NetworkScene::outlook() const {
  return sum == nullptr ? "" : outlook_sentence(*sum, document.network, temperature);
}

std::string NetworkScene::summary() const {
  std::string text = join(counted(state.size(), "neuron"), ", ", format_count(state.ink_count()), " on. ");
  if (whole != nullptr) text += whole_summary(*whole);
  for (const std::size_t k : loudest_voters(3)) {
    text += join(document.memories[k].name, " has ", share_of_vote(k), " of the vote, and pulls ",
                 pull_word(sum->votes[k]), ". ");
  }
  return join(text, outlook(), kind == Kind::strongest ? " " : "", selection());
}

Table NetworkScene::table(int digits) const {
  if (whole != nullptr) return whole_table(*this, digits);
  if (connections != nullptr) return connections_table(*this, digits);
  return sum != nullptr && kind == Kind::votes ? votes_table(*this, digits) : Table{.header = {"Neuron"}};
}

}  // namespace hopfield::app
