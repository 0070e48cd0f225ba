#include "studies/compare/entrant_network.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

constexpr int longest_known_line = 14;
constexpr double undecided = 1e-6;

}  // namespace

int EntrantNetwork::line_count() const {
  return entrant_.arrangement == Arrangement::rows ? shape_.height : shape_.width;
}
int EntrantNetwork::line_length() const {
  return entrant_.arrangement == Arrangement::rows ? shape_.width : shape_.height;
}

std::size_t EntrantNetwork::cell_of(int line, int place) const {
  return entrant_.arrangement == Arrangement::rows ? shape_.index(place, line) : shape_.index(line, place);
}

void EntrantNetwork::read_line(const Pattern& picture, int line, Pattern& cells) const {
  const std::span<Word> words = cells.overwrite();
  const Word* ink = picture.ink().data();
  const std::size_t gap = cell_of(0, 1);
  const std::size_t length = cells.size();
  std::size_t cell = cell_of(line, 0);
  for (std::size_t first = 0; first < length; first += word_bits) {
    Word word = 0;
    for (std::size_t bit = 0; bit < std::min(word_bits, length - first); ++bit, cell += gap) {
      word |= ((ink[cell / word_bits] >> (cell % word_bits)) & 1U) << bit;
    }
    words[first / word_bits] = word;
  }
  if (picture.unknown().empty()) return;
  for (int place = 0; place < line_length(); ++place) cells.set(place, picture[cell_of(line, place)]);
}

Pattern EntrantNetwork::line_of(const Pattern& picture, int line) const {
  Pattern cells(Shape{line_length(), 1});
  read_line(picture, line, cells);
  return cells;
}

Routine EntrantNetwork::aim_at(std::size_t target) {
  target_ = target;
  const NetworkOptions& options = entrant_.contender.network;
  if (entrant_.arrangement == Arrangement::whole) {
    if (!network_) co_await train_into(network_, shape_, options, memories_);
    co_return;
  }
  const bool repeatable = rule_info(options.rule).real_valued || recall_.update == Update::synchronous ||
                          recall_.update == Update::sequential;
  const bool remembers = repeatable && line_length() <= longest_known_line;
  target_lines_.clear();
  for (int line = 0; line < line_count(); ++line) {
    target_lines_.push_back(line_of(*memories_[target], line));
    co_yield Effort{200 + 10 * target_lines_.back().size()};
  }
  if (network_ && entrant_.arrangement == Arrangement::rows) co_return;

  const auto sources = entrant_.arrangement == Arrangement::rows ? memories_ : memories_.subspan(target, 1);
  std::vector<SharedPattern> lines;
  for (const SharedPattern& memory : sources) {
    for (int line = 0; line < line_count(); ++line) {
      lines.push_back(share(line_of(*memory, line)));
      co_yield Effort{200 + 10 * lines.back()->size()};
    }
  }
  settling_.release();
  co_await train_into(network_, lines.front()->shape(), options, lines);
  known_lines_.assign(remembers ? std::size_t{1} << line_length() : 0, std::nullopt);
}

Routine EntrantNetwork::settle(const Pattern& cue, int steps, EntrantState& recalled, bool& settled) {
  recall_.max_sweeps = steps;
  co_await settling_.from(network_, cue, recall_);
  settled = settling_.stop() == Stop::fixed_point;
  recalled.state = settling_.state();
  // A cycle stops a recall early, and the steps left decide which of its two states is the last.
  if (settling_.stop() == Stop::cycle && (steps - settling_.sweeps()) % 2 != 0) {
    recall_.max_sweeps = 1;
    co_await settling_.from(network_, recalled.state, recall_);
    recalled.state = settling_.state();
  }
  const std::span<const double> values = settling_.values();
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::abs(values[i]) <= undecided) recalled.state.set(i, 0);
  }
  if (shape_.cells() <= limits::matrix_neurons) recalled.values.assign(values.begin(), values.end());
}

Routine EntrantNetwork::recall(const Pattern& cue, int steps, std::uint32_t seed, EntrantState& recalled,
                               bool& settled) {
  recall_.seed = seed;
  if (entrant_.arrangement == Arrangement::whole) {
    co_await settle(cue, steps, recalled, settled);
    co_return;
  }
  recalled.state = Pattern(shape_);
  settled = true;
  EntrantState part;
  for (int line = 0; line < line_count(); ++line) {
    const Pattern noisy = line_of(cue, line);
    bool part_settled = false;
    ++recall_.seed;
    co_await settle(noisy, steps, part, part_settled);
    settled = settled && part_settled;
    if (!part.values.empty()) recalled.values.resize(shape_.cells());
    for (int place = 0; place < line_length(); ++place) {
      recalled.state.set(cell_of(line, place), part.state[place]);
      if (!part.values.empty()) recalled.values[cell_of(line, place)] = part.values[place];
    }
  }
}

Routine EntrantNetwork::count_wrong(const Pattern& cue, int steps, std::uint32_t seed, std::size_t& wrong) {
  EntrantState recalled;
  bool settled = false;
  recall_.seed = seed;
  if (entrant_.arrangement == Arrangement::whole) {
    co_await settle(cue, steps, recalled, settled);
    wrong = distance(recalled.state, *memories_[target_]);
    co_return;
  }
  wrong = 0;
  Pattern noisy(Shape{line_length(), 1});
  for (int line = 0; line < line_count(); ++line) {
    read_line(cue, line, noisy);
    ++recall_.seed;
    if (known_lines_.empty()) {
      co_await settle(noisy, steps, recalled, settled);
      wrong += distance(recalled.state, target_lines_[line]);
      continue;
    }
    std::optional<ShortLine>& known = known_lines_[noisy.ink().front()];
    if (!known) {
      co_await settle(noisy, steps, recalled, settled);
      known.emplace(recalled.state.ink().front(), inverted(recalled.state).ink().front());
    }
    const Word target = target_lines_[line].ink().front();
    wrong += noisy.size() - std::popcount((known->ink & target) | (known->paper & ~target));
  }
}

}  // namespace hopfield
