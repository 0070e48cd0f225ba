#pragma once

#include <memory>
#include <span>

#include "network/model.hpp"

namespace hopfield {

using CreateModel = std::shared_ptr<Model>(Definition definition);
/// What the rule allocates beyond the packed memories and their columns, or why it cannot hold that many.
using EstimateBytes = Result<double>(double neurons, double memories, const NetworkOptions& options);

struct RuleRow {
  RuleInfo info;
  CreateModel* create;
  /// Null where the packed memories are nearly all.
  EstimateBytes* bytes = nullptr;
};

const RuleRow& rule_row(Rule rule);
std::span<const Choice> rule_choices();

}  // namespace hopfield
