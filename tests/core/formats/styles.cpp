#include "styles.hpp"

#include <array>
#include <functional>

namespace hopfield {
namespace {

using Pair = std::array<std::string, 2>;
using Rows = std::vector<std::vector<std::string>>;

template <class T = const char*>
T pick(Random& random, std::initializer_list<T> choices) {
  return choices.begin()[random.below(choices.size())];
}

bool one_in(Random& random, std::uint32_t count) { return random.below(count) == 0; }

std::string joined(std::size_t count, std::string_view between, const std::function<std::string(std::size_t)>& part) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += join(i == 0 ? "" : between, part(i));
  return text;
}

std::string row_text(const Drawn& drawn, std::size_t pattern, std::size_t row, const Pair& tones,
                     std::string_view between) {
  return joined(drawn.shape.width, between, [&](std::size_t column) {
    return tones[drawn.patterns[pattern][row * drawn.shape.width + column] - '0'];
  });
}

std::vector<std::string> labels_for(const Drawn& drawn, Random& random) {
  const auto all = pick<std::vector<std::string>>(random, {{"A", "B", "C", "D", "E", "F"},
                                                           {"Plus", "Sum", "#3", "Mean", "Total", "é"},
                                                           {"T", "X", "O", "H", "L", "x"},
                                                           {"1", "0", "7", "4", "10", "2"}});
  return {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(drawn.patterns.size())};
}

Rows a_row_each(const Drawn& drawn, const Pair& tones, Random& random) {
  const auto labels = labels_for(drawn, random);
  const auto labelling = random.below(4);
  const bool header = one_in(random, 2);
  Rows rows;
  const auto add = [&](const std::string& label, const std::function<std::string(std::size_t)>& cell) {
    auto& row = rows.emplace_back();
    for (std::size_t i = 0; i < drawn.shape.cells(); ++i) row.push_back(cell(i));
    if (labelling > 1) row.insert(row.begin(), label);
    if (labelling == 1) row.push_back(label);
  };
  if (header) add("label", [](std::size_t i) { return join("p", i); });
  for (std::size_t p = 0; p < labels.size(); ++p)
    add(labelling == 1 ? join(p) : labels[p], [&](std::size_t i) { return tones[drawn.patterns[p][i] - '0']; });
  if (labelling > 1 && labels.size() > 2 && tones[1] == "1" && one_in(random, 2)) {
    add("Total", [&](std::size_t i) {
      double sum = 0;
      for (const std::string& pattern : drawn.patterns) sum += parse_number(tones[pattern[i] - '0']).value_or(0);
      return join(sum);
    });
  }
  return rows;
}

Rows a_column_each(const Drawn& drawn, const Pair& tones) {
  Rows rows(drawn.shape.cells());
  for (const std::string& pattern : drawn.patterns) {
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back(tones[pattern[i] - '0']);
  }
  return rows;
}

Rows as_grids(const Drawn& drawn, const Pair& tones, Random& random) {
  const std::size_t width = drawn.shape.width;
  // Without gaps, as many grids side by side as each is high would be a pattern a row.
  const bool abreast = one_in(random, 2);
  const bool gaps =
      one_in(random, 2) || (abreast && drawn.patterns.size() == static_cast<std::size_t>(drawn.shape.height));
  const bool numbered = !abreast && one_in(random, 3);
  const bool titled = !abreast && one_in(random, 3);
  Rows rows;
  for (std::size_t p = 0; p < drawn.patterns.size(); ++p) {
    if (!abreast && p > 0 && gaps) rows.emplace_back();
    if (titled) rows.push_back({join("Shape_", p)});
    if (numbered && (p == 0 || gaps || titled)) {
      rows.push_back({""});
      for (std::size_t column = 1; column <= width; ++column) rows.back().push_back(join(column));
    }
    for (int y = 0; y < drawn.shape.height; ++y) {
      auto& row = abreast && p > 0 ? rows[y] : rows.emplace_back();
      if (numbered || (abreast && p > 0 && gaps)) row.push_back(numbered ? join(y + 1) : "");
      for (std::size_t x = 0; x < width; ++x) row.push_back(tones[drawn.patterns[p][y * width + x] - '0']);
    }
  }
  return rows;
}

}  // namespace

std::string write_as_code(const Drawn& drawn, Random& random) {
  const Pair brackets = pick<Pair>(random, {{"[", "]"}, {"(", ")"}, {"{", "}"}});
  const Pair wrapper = pick<Pair>(random, {{"", ""}, {"", ""}, {"np.array(", ", dtype=int)"}, {"new int[] ", ""}});
  const Pair tones = pick<Pair>(random, {{"0", "1"},
                                         {"-1", "1"},
                                         {"-1.", "+1."},
                                         {"False", "True"},
                                         {"−1", "1"},
                                         {"np.int64(-1)", "np.int64(1)"},
                                         {"0.0f", "1.0f"},
                                         {"'.'", "'#'"}});
  const Pair symbols = pick<Pair>(random, {{".", "#"}, {" ", "*"}, {"0", "1"}, {"_", "X"}});
  const std::string comma = pick(random, {", ", ",", " "});
  const std::string comment = pick(random, {"", "", " # row [1, 0]", " // it's 1", " /* (1, 1) */", " % 1 0 1"});
  const std::string line_end = pick<std::string>(random, {" ", comment + "\n  ", " ...\n", " \\\n"});
  const auto form = random.below(5);
  const auto listed = [&](const std::string& inside) { return join(brackets[0], inside, brackets[1]); };
  const auto literal = [&](std::size_t p) {
    const auto row = [&](std::size_t y) {
      if (form >= 3) return join('"', row_text(drawn, p, y, symbols, ""), '"');
      return form == 1 ? listed(row_text(drawn, p, y, tones, comma)) : row_text(drawn, p, y, tones, comma);
    };
    const std::string rows = joined(drawn.shape.height,
                                    join(form == 2   ? ";"
                                         : form == 4 ? " +"
                                                     : comma,
                                         line_end),
                                    row);
    return form == 4 ? rows : join(wrapper[0], listed(rows), wrapper[1]);
  };
  const std::size_t count = drawn.patterns.size();
  std::string text = pick(random, {"", "", "import numpy as np\nsize = (5, 5)\n", "/* Patterns */\n#define N 25\n"});
  const auto gathering = form == 4 ? random.below(2) : random.below(4);
  if (gathering == 0) {
    const Pair target = pick<Pair>(random, {{"x", " = "}, {"int x", "[N] = "}, {"x[", "] = "}, {"let x", " := "}});
    const std::string end = pick(random, {"", ";"});
    text += joined(count, "\n", [&](std::size_t p) { return join(target[0], p, target[1], literal(p), end, comment); });
  } else if (gathering == 1) {
    text += join("{", joined(count, ",\n", [&](std::size_t p) { return join("\"n", p, "\": ", literal(p)); }), "}");
  } else if (gathering == 2) {
    text += join("all = ", listed(joined(count, join(",", comment, "\n"), literal)));
  } else {
    text += joined(count, "\n\n", literal);
  }
  return text + pick(random, {"", "\n", "\nfor i in range(0, 10):\n    print(x[i], max(0, 1))\n"});
}

std::string write_as_sheet(const Drawn& drawn, Random& random) {
  const std::string separator = pick(random, {",", ";", "\t", ", ", " "});
  Pair tones = pick<Pair>(random, {{"0", "1"},
                                   {"-1", "1"},
                                   {"", "1"},
                                   {"", "x"},
                                   {".", "#"},
                                   {"FALSE", "TRUE"},
                                   {"\"-1,00\"", "\"1,00\""},
                                   {"0", "255"},
                                   {"0.000e+00", "1.000e+00"}});
  if (separator == " " && tones[0].empty()) tones[0] = "0";
  const auto form = random.below(5);
  Rows rows = form < 2   ? a_row_each(drawn, tones, random)
              : form < 4 ? as_grids(drawn, tones, random)
                         : a_column_each(drawn, tones);
  if (one_in(random, 4)) rows.insert(rows.begin(), {"Patterns for lab 3"});
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.size());
  std::string text;
  for (auto& row : rows) {
    row.resize(width);
    text += joined(width, separator, [&](std::size_t i) { return row[i]; }) + "\n";
  }
  return text;
}

std::string write_as_art(const Drawn& drawn, Random& random) {
  const Pair symbols = pick<Pair>(random, {{".", "#"}, {" ", "#"}, {" ", "*"}, {"0", "1"}, {"O", "X"}, {"░", "█"}});
  const auto labels = labels_for(drawn, random);
  const bool labelled = one_in(random, 2);
  const bool trimmed = one_in(random, 2);
  const std::string between = !labelled || one_in(random, 2) ? "\n\n" : "\n";
  return joined(drawn.patterns.size(), between, [&](std::size_t p) {
    return join(labelled ? labels[p] + "\n" : "", joined(drawn.shape.height, "\n", [&](std::size_t y) {
                  const std::string row = row_text(drawn, p, y, symbols, "");
                  return trimmed ? row.substr(0, row.find_last_not_of(' ') + 1) : row;
                }));
  });
}

}  // namespace hopfield
