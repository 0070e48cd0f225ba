#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "bridge/json.hpp"
#include "hopfield/studies/lineup.hpp"

namespace hopfield::js {

/// Reads the settings that `rows` lists, and refuses those that do not apply and keys that are neither settings nor
/// `others`.
Result<> read_options(const std::function<Settings()>& rows, const Json& options,
                      std::initializer_list<std::string_view> others = {});
/// Chooses the rules that `options.rules` names, if it is there.
Result<> read_rules(Lineup& lineup, const Json& options);
/// An array of cells, of any length, as one row.
Result<Pattern> read_row(const Json& cells);
/// `options.memories`, if it is there. Each is one row unless `options` has a width and height.
Result<std::vector<SharedPattern>> read_memories(const Json& options);
/// [x, y] pairs, end to end.
Result<std::vector<double>> read_points(const Json& points, std::string_view what);
/// Runs the job to its end.
Result<> complete(RoutineJob& job);

}  // namespace hopfield::js
