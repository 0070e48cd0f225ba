#include "app/document/queens.hpp"

#include <cstdlib>

namespace hopfield::app {
namespace {

constexpr int squares = 64;
constexpr std::size_t queens_wanted = 8;
/// An attack must cost more than a queen earns, but only a little, or the queens could not move past each other.
constexpr double queen_reward = 4;
constexpr double attack_cost = 5;

bool attacks(int square, int other) {
  const int across = std::abs(square % chessboard.width - other % chessboard.width);
  const int down = std::abs(square / chessboard.width - other / chessboard.width);
  return square != other && (across == 0 || down == 0 || across == down);
}

std::size_t attacking_pairs(const Pattern& board) {
  std::size_t pairs = 0;
  for (int square = 0; square < squares; ++square) {
    for (int other = 0; other < square; ++other)
      pairs += board[square] > 0 && board[other] > 0 && attacks(square, other) ? 1 : 0;
  }
  return pairs;
}

}  // namespace

void set_up_queens(Document& document) {
  std::vector<double> weights(std::size_t{squares} * squares);
  for (int k = 0; k < squares * squares; ++k) weights[k] = attacks(k / squares, k % squares) ? -attack_cost : 0;
  document.network.rule = Rule::custom;
  document.network.units = Units::binary;
  document.network.weights = std::make_shared<const std::vector<double>>(std::move(weights));
  document.network.bias = std::make_shared<const std::vector<double>>(squares, queen_reward);
  document.recall.temperature = 2.5;
  document.recall.anneal = true;
  document.recall.max_sweeps = 200;
}

bool shows_queens(const Document& document) {
  return document.preset == Preset::queens && document.shape == chessboard && document.network.rule == Rule::custom;
}

std::string queens_sentence(const Pattern& board) {
  const std::size_t pairs = attacking_pairs(board);
  const std::size_t queens = board.ink_count();
  return join(
      queens == queens_wanted && pairs == 0 ? "Solved: " : "Not solved: ", queens < queens_wanted ? "only " : "",
      counted(queens, "queen"), ", ", pairs == 0 ? "none" : "with " + counted(pairs, "pair"), " attacking.");
}

std::string board_name(const Pattern& board) {
  if (attacking_pairs(board) > 0) return "With attacks";
  return board.ink_count() == queens_wanted ? "Solution" : counted(board.ink_count(), "queen");
}

}  // namespace hopfield::app
