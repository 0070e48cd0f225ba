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

Result<Json> transmit_call(const Json& args);
Result<Json> trace_call(const Json& args);
Result<Json> exact_error_rate_call(const Json& args);
Result<Json> error_curves_call(const Json& args);
Result<Json> example_signal_call(const Json& args);
Result<Json> tour_call(const Json& args);
Result<Json> tour_trials_call(const Json& args);
Result<Json> experiment_call(const Json& args);
Result<Json> compare_call(const Json& args);
Result<Json> success_rates_call(const Json& args);
Result<Json> plane_call(const Json& args);
Result<Json> attractors_call(const Json& args);

}  // namespace hopfield::js
