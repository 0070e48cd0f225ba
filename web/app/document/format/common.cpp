#include "app/document/format/common.hpp"

#include <cmath>

#include "hopfield/limits.hpp"

namespace hopfield::app {

Result<> check_version(double version, std::string_view what) {
  if (version >= 1 && version <= format_version && version == std::floor(version)) return {};
  if (version < format_version) return failure("There is no ", what, " version ", version, ".");
  return failure("This ", what, " is from a newer version of Hopfield Playground (format ", version,
                 "; this page reads up to ", format_version, "), so it was left untouched.");
}

void upgrade(Document& document, double version) {
  if (version != 1) return;
  // Only custom weights were cut, but a share could be left over from them under another rule.
  for (NetworkOptions* network : {&document.network, &std::get<StateSpaceView>(document.views).example_network}) {
    if (rule_info(network->rule).learns) network->cut = 0;
  }
}

Result<std::string> read_name(const Json& value) {
  if (!value.is_string()) return failure("name must be text of at most ", limits::name_bytes, " bytes.");
  return std::string(clipped(value.get_ref<const std::string&>(), limits::name_bytes));
}

Result<> check_all_known(const std::vector<Memory>& memories) {
  for (const Memory& memory : memories) {
    if (memory.pattern->unknown_count() > 0) {
      return failure("The memory ", in_quotes(memory.name), " has unknown cells.");
    }
  }
  return {};
}

Result<std::size_t> neurons_of_weights(std::size_t count) {
  const auto neurons = static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
  if (neurons == 0 || neurons > limits::matrix_neurons || neurons * neurons != count) {
    return failure("weights must be a square table for 1 to ", format_count(limits::matrix_neurons), " neurons.");
  }
  return neurons;
}

}  // namespace hopfield::app
