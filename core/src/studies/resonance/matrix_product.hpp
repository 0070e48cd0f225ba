#pragma once

#include <span>

namespace hopfield {

/// out = rows x square, where `square` has `side` rows and columns. All three are row by row.
void multiply(std::span<const double> rows, std::span<const double> square, std::size_t side, std::span<double> out);

}  // namespace hopfield
