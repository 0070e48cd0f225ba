#include "hopfield/network.hpp"
#include "network/dynamics.hpp"

namespace hopfield {
namespace {

/// A softmax memory can keep its signs for many steps while it slides into a blend.
constexpr std::int64_t settling_steps = 50;

}  // namespace

Routine StabilityCheck::run() {
  const Model& model = Model::of(*network_);
  const std::int64_t steps = model.real_valued() ? settling_steps : 1;
  const Effort slice = model.slice_effort();
  const RecallOptions all_at_once = {.update = Update::synchronous};
  Dynamics dynamics(model);
  for (const SharedPattern& memory : model.memories()) {
    dynamics.start(*memory, {}, all_at_once);
    while (dynamics.step() < steps && !dynamics.settled()) {
      dynamics.advance_to(steps);
      co_yield slice;
    }
    unstable_cells_.push_back(distance(dynamics.state().cells, *memory));
    set_progress(static_cast<double>(unstable_cells_.size()) / static_cast<double>(model.memories().size()));
  }
}

}  // namespace hopfield
