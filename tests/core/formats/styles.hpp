#pragma once

#include <string>
#include <vector>

#include "hopfield/pattern.hpp"
#include "hopfield/random.hpp"

// Writes patterns as people do, in a style that is drawn at random.
namespace hopfield {

struct Drawn {
  Shape shape;
  /// Strings of 0 and 1, row by row.
  std::vector<std::string> patterns;
};

std::string write_as_code(const Drawn& drawn, Random& random);
std::string write_as_sheet(const Drawn& drawn, Random& random);
std::string write_as_art(const Drawn& drawn, Random& random);

}  // namespace hopfield
