#include "hopfield/network.hpp"
#include "network/dynamics.hpp"

namespace hopfield {
namespace {

/// A softmax memory can keep its signs for many steps while it slides into a blend.
constexpr std::int64_t settling_steps = 50;
constexpr RecallOptions all_at_once = {.update = Update::synchronous};

}  // namespace

StabilityCheck::StabilityCheck(SharedNetwork network) : network_(std::move(network)) {}
StabilityCheck::StabilityCheck(StabilityCheck&&) noexcept = default;
StabilityCheck& StabilityCheck::operator=(StabilityCheck&&) noexcept = default;
StabilityCheck::~StabilityCheck() = default;

void StabilityCheck::advance() {
  if (done()) return;
  const Model& model = Model::of(*network_);
  const auto memory = [this]() -> const Pattern& { return *network_->memories()[unstable_cells_.size()]; };
  if (!dynamics_) {
    dynamics_ = std::make_unique<Dynamics>(model);
    dynamics_->start(memory(), {}, all_at_once);
  }
  const std::int64_t steps = model.real_valued() ? settling_steps : 1;
  for (std::size_t left = model.slices_at_once(); left > 0; --left) {
    dynamics_->advance_to(steps);
    if (dynamics_->step() < steps && !dynamics_->settled()) continue;
    unstable_cells_.push_back(distance(dynamics_->state().cells, memory()));
    if (done()) return dynamics_.reset();
    dynamics_->start(memory(), {}, all_at_once);
  }
}

bool StabilityCheck::done() const { return unstable_cells_.size() == network_->memories().size(); }

double StabilityCheck::progress() const {
  return done() ? 1 : static_cast<double>(unstable_cells_.size()) / static_cast<double>(network_->memories().size());
}

}  // namespace hopfield
