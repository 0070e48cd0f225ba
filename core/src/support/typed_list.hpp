#pragma once

#include <string_view>
#include <vector>

#include "hopfield/result.hpp"

// Lists as people type or paste them: set off by spaces, commas or semicolons, in brackets or not.
namespace hopfield {

/// Also reads fractions: "1/2".
Result<std::vector<double>> typed_numbers(std::string_view text);
/// Neurons counted from 1, as indices from 0. Also reads "3 -> 1 -> 2", "3-1-2", and the ranges "1-5", "1..5" and
/// "1:5".
Result<std::vector<double>> typed_neurons(std::string_view text);

}  // namespace hopfield
