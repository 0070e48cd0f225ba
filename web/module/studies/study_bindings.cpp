#include "module/dispatch.hpp"
#include "module/studies/arguments.hpp"

namespace hopfield::js {

std::span<const Call> study_calls() {
  static constexpr auto calls = std::to_array<Call>({{"transmit", transmit_call},
                                                     {"transmissionTrace", trace_call},
                                                     {"exactErrorRate", exact_error_rate_call},
                                                     {"errorCurves", error_curves_call},
                                                     {"exampleSignal", example_signal_call},
                                                     {"tour", tour_call},
                                                     {"tourTrials", tour_trials_call},
                                                     {"experiment", experiment_call},
                                                     {"compare", compare_call},
                                                     {"successRates", success_rates_call},
                                                     {"statePlane", plane_call},
                                                     {"attractors", attractors_call}});
  return calls;
}

}  // namespace hopfield::js
