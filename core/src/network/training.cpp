#include <cassert>

#include "hopfield/limits.hpp"
#include "hopfield/network.hpp"
#include "network/rules/table.hpp"

namespace hopfield {
namespace {

Result<std::shared_ptr<Model>> untrained(Definition definition) {
  HOPFIELD_TRY(check_capacity(definition.shape, definition.options, definition.memories.size()));
  for (std::size_t k = 0; k < definition.memories.size(); ++k) {
    const Pattern& memory = *definition.memories[k];
    if (memory.shape() != definition.shape) return failure("Memory ", k + 1, " is not the size of the grid.");
    if (memory.unknown_count() > 0) return failure("Memory ", k + 1, " has unknown cells, which cannot be stored.");
  }
  const RuleRow& rule = rule_row(definition.options.rule);
  return rule.create(std::move(definition));
}

}  // namespace

Result<std::size_t> working_bytes(Shape shape, const NetworkOptions& options, std::size_t memories) {
  HOPFIELD_TRY(check_memory_count(shape, memories));
  const RuleRow& rule = rule_row(options.rule);
  const std::size_t columns = shape.cells() * ((memories + 7) / 8);
  const std::size_t recall = shape.cells() * (rule.info.real_valued ? 5 * sizeof(double) : 6) + 200 * memories;
  if (rule.bytes == nullptr) return columns + recall;
  const auto bytes = rule.bytes(static_cast<double>(shape.cells()), static_cast<double>(memories), options);
  HOPFIELD_TRY(bytes);
  if (*bytes <= limits::network_bytes) return static_cast<std::size_t>(*bytes) + columns + recall;
  return failure("The rule ", in_quotes(rule.info.label), " would need ", format_fixed(*bytes / (1U << 20U) + 0.5, 0),
                 " MB for ", counted(memories, "memory", "memories"), " on ", counted(shape.cells(), "neuron"),
                 ", past the limit of ", limits::network_bytes >> 20U,
                 " MB. Use fewer memories, a smaller grid or another rule.");
}

Result<> check_capacity(Shape shape, const NetworkOptions& options, std::size_t memories) {
  HOPFIELD_TRY(working_bytes(shape, options, memories));
  return {};
}

Result<std::unique_ptr<Training>> Training::start(Shape shape, const NetworkOptions& options,
                                                  std::vector<SharedPattern> memories) {
  auto model = untrained({.shape = shape, .options = options, .memories = std::move(memories)});
  HOPFIELD_TRY(model);
  return std::make_unique<Training>(*std::move(model));
}

Training::Training(std::shared_ptr<Model> model) : model_(std::move(model)), learning_(model_->learn()) {}

void Training::advance() {
  if (!model_->has_columns()) return model_->fill_columns();
  learning_.advance();
}

double Training::progress() const { return done() ? 1 : model_->training_progress(); }

SharedNetwork Training::network() const {
  assert(done());
  return model_;
}

Result<SharedNetwork> train(Shape shape, const NetworkOptions& options, std::vector<SharedPattern> memories) {
  auto model = untrained({.shape = shape, .options = options, .memories = std::move(memories)});
  HOPFIELD_TRY(model);
  Training training(*std::move(model));
  training.finish();
  return training.network();
}

}  // namespace hopfield
