#pragma once

#include <memory>
#include <span>

#include "network/model.hpp"

namespace hopfield {

/// The options that only some rules have.
struct Takes {
  static constexpr unsigned beta = 1U << 0U;
  /// With `rectified`.
  static constexpr unsigned degree = 1U << 1U;
  static constexpr unsigned margin = 1U << 2U;
  static constexpr unsigned diagonal = 1U << 3U;
  static constexpr unsigned scale = 1U << 4U;
  static constexpr unsigned half_energy = 1U << 5U;
  /// With `threshold`.
  static constexpr unsigned units = 1U << 6U;
};

using CreateModel = std::shared_ptr<Model>(Definition definition);
/// What the rule allocates beyond the packed memories and their columns, or why it cannot hold that many.
using EstimateBytes = Result<double>(double neurons, double memories, const NetworkOptions& options);

struct RuleRow {
  RuleInfo info;
  unsigned options;
  CreateModel* create;
  /// Null where the packed memories are nearly all.
  EstimateBytes* bytes = nullptr;

  [[nodiscard]] bool takes(unsigned option) const { return (options & option) != 0; }
};

const RuleRow& rule_row(Rule rule);
std::span<const Choice> rule_choices();

// Each is defined in its rule's file.
CreateModel create_exponential, create_hebb, create_centred, create_storkey, create_projection, create_perceptron,
    create_newhop, create_polynomial, create_softmax, create_custom;
EstimateBytes storkey_bytes, span_bytes, perceptron_bytes, custom_bytes;

}  // namespace hopfield
