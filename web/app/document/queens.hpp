#pragma once

#include <string>

#include "app/document/document.hpp"

// Eight queens as a network: a neuron for each square, which is on where a queen stands.
namespace hopfield::app {

inline constexpr Shape chessboard = {.width = 8, .height = 8};

/// Sets the weights, the biases and the annealing. The solutions are the states of least energy.
void set_up_queens(Document& document);
/// Whether the document's grid is meant as that board.
bool shows_queens(const Document& document);
/// "Solved: 8 queens, none attacking."
std::string queens_sentence(const Pattern& board);
/// "Solution", "7 queens".
std::string board_name(const Pattern& board);

}  // namespace hopfield::app
