#include "app/recall/starts.hpp"

namespace hopfield::app {

StartSet::Options Starts::options_for(const Document& document) const {
  return {.kind = kind_,
          .cues = kind_ == StartSet::Kind::cues ? patterns_of(document.cues) : std::vector<SharedPattern>()};
}

Result<std::size_t> Starts::planned(const Document& document) const {
  if (!trained_.refusal().empty()) return failure(trained_.refusal());
  if (document.memories.empty() && rule_info(document.network.rule).learns)
    return failure("Nothing is stored yet, so starts have nowhere to go.");
  return StartSet::count(document.shape, document.memories.size(), options_for(document));
}

void Starts::follow(Workspace& workspace) {
  if (revision_ == workspace.revision() && inputs_.network == trained_.network()) return;
  revision_ = workspace.revision();
  const Document& document = workspace.document();
  possible_ = planned(document).has_value();
  Inputs inputs{.network = trained_.network(), .starts = options_for(document), .recall = document.recall};
  // Moving a start would credit the network with what the alignment did. A cue is a drawing, and is treated as one.
  inputs.recall.align &= kind_ == StartSet::Kind::cues;
  if (inputs == inputs_) return;
  if (inputs.recall.seed != inputs_.recall.seed) sample_ = 0;
  inputs_ = std::move(inputs);
  drop();
}

void Starts::drop() {
  census_.reset();
  order_.clear();
  ordered_at_ = 0;
  error_.clear();
}

void Starts::choose(StartSet::Kind kind) {
  kind_ = kind;
  sample_ = 0;
  revision_.reset();
  drop();
}

void Starts::start() {
  if (census_ && census_->done() && kind_ != StartSet::Kind::cues) ++sample_;
  wanted_ = true;
  trained_.resume();
  drop();
}

bool Starts::busy() const {
  if (!wanted_ || !possible_ || !error_.empty()) return false;
  return census_ ? !census_->done() : trained_.network() || trained_.training() != nullptr;
}

bool Starts::work(Workspace& workspace) {
  if (!busy() || !inputs_.network || !is_in_view(Lens::starts, workspace.document(), workspace.presentation))
    return false;
  if (!census_) {
    const std::uint32_t seed = inputs_.recall.seed + sample_;
    census_ = std::make_shared<Census>(inputs_.network, *StartSet::make(*inputs_.network, inputs_.starts, seed),
                                       inputs_.recall);
  }
  census_->advance();
  if (census_->done() && !census_->status()) {
    error_ = census_->status().error();
    census_.reset();
  } else if (census_->trials().size() > 4 * ordered_at_) {
    ordered_at_ = census_->trials().size();
    order_ = census_->ranking();
  }
  return true;
}

std::shared_ptr<const Census> Starts::census() const {
  return census_ && !census_->trials().empty() ? census_ : nullptr;
}

std::span<const std::uint32_t> Starts::order() const { return census_ && !busy() ? census_->ranking() : order_; }

}  // namespace hopfield::app
