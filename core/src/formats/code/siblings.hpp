#pragma once

#include <vector>

#include "hopfield/formats/sheet.hpp"

// What a script's literals say of each other.
namespace hopfield {

/// Vectors of one length become one table, which shares their tones and may be cut as a whole.
void join_vectors(std::vector<Sheet>& sheets);
/// Matrices of one size are a pattern each, where one alone might hold a pattern a row.
void declare_matrices(std::vector<Sheet>& sheets);

}  // namespace hopfield
