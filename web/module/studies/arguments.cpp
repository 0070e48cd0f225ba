#include "module/studies/arguments.hpp"

namespace hopfield::js {
namespace {

Result<Shape> row_shape(const Json& cells) {
  std::size_t count = cells.is_array() ? cells.size() : 0;
  if (cells.is_binary()) {
    const bool wide = cells.get_binary().subtype() == static_cast<std::uint8_t>(ArrayType::float64);
    count = cells.get_binary().size() / (wide ? sizeof(double) : 1);
  }
  if (count == 0) return failure("The cells must be an array of +1 and -1, with at least one in it.");
  return Shape::checked(static_cast<double>(count), 1);
}

}  // namespace

Result<> read_options(const std::function<Settings()>& rows, const Json& options,
                      std::initializer_list<std::string_view> others) {
  HOPFIELD_TRY(read_settings(rows(), options, others));
  return check_applicable(rows(), options);
}

Result<> read_rules(Lineup& lineup, const Json& options) {
  const Json& rules = member(options, "rules");
  if (rules.is_null()) return {};
  if (!rules.is_array()) return failure("rules must be an array of rules' names.");
  const std::vector<Rule> offered = learning_rules();
  std::vector<Choice> choices;
  choices.reserve(offered.size());
  for (const Rule rule : offered) choices.push_back({.name = rule_info(rule).name, .label = {}});
  std::uint8_t chosen = 0;
  lineup.rules = {};
  for (const Json& name : rules) {
    HOPFIELD_TRY(read_setting({.name = "rule", .label = {}, .help = {}, .field = &chosen, .choices = choices}, name));
    lineup.tries(offered[chosen]) = true;
  }
  return {};
}

Result<Pattern> read_row(const Json& cells) {
  const Result<Shape> shape = row_shape(cells);
  HOPFIELD_TRY(shape);
  return read_cells(cells, *shape);
}

Result<std::vector<SharedPattern>> read_memories(const Json& options) {
  const Json& listed = member(options, "memories");
  std::vector<SharedPattern> memories;
  if (listed.is_null()) return memories;
  if (!listed.is_array() || listed.empty())
    return failure("memories must be an array of patterns, with at least one in it.");
  const bool shaped = options.contains("width") || options.contains("height");
  const Result<Shape> shape = shaped ? read_shape(options) : row_shape(listed.front());
  HOPFIELD_TRY(shape);
  HOPFIELD_TRY(check_memory_count(*shape, listed.size()));
  for (const Json& cells : listed) {
    Result<Pattern> memory = read_cells(cells, *shape);
    HOPFIELD_TRY(memory);
    if (memory->unknown_count() > 0) return failure("A memory cannot have unknown cells.");
    memories.push_back(share(std::move(*memory)));
  }
  return memories;
}

Result<std::vector<double>> read_points(const Json& points, std::string_view what) {
  const auto refusal = failure(what, " must be an array of [x, y] pairs.");
  if (!points.is_array()) return refusal;
  std::vector<double> numbers;
  for (const Json& point : points) {
    const auto pair = read_numbers(point, what);
    if (!pair || pair->size() != 2) return refusal;
    numbers.insert(numbers.end(), pair->begin(), pair->end());
  }
  return numbers;
}

Result<> complete(RoutineJob& job) {
  job.finish();
  return job.status();
}

}  // namespace hopfield::js
