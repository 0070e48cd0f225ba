#include "app/document/format/common.hpp"

#include <cmath>

#include "hopfield/limits.hpp"

namespace hopfield::app {

Result<> check_version(double version, std::string_view what) {
  if (version == format_version) return {};
  if (version < format_version) return failure("There is no ", what, " version ", version, ".");
  return failure("This ", what, " is from a newer version of Hopfield Playground (format ", version,
                 "; this page reads up to ", format_version, "), so it was left untouched.");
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
