// Storkey's rule in low-rank form. Storing x multiplies the old weights by 1 + 2/N and pairs x with
// (x/2 - W x) / N. The common factor is kept apart, as the scale.
#include "network/rules/paired.hpp"

namespace hopfield {
namespace {

/// The terms that cancel to give the weights grow like e^(2P/N), which by now costs half a double's
/// digits. The rule has long stopped holding anything.
constexpr double most_memories_per_neuron = 10;

class Storkey final : public PairedModel {
 public:
  using PairedModel::PairedModel;

 private:
  std::optional<std::size_t> learn_from(std::size_t k, std::span<const double> cells,
                                        std::span<double> fields) override {
    const auto size = static_cast<double>(neurons());
    scale *= 1 + 2 / size;
    simd::add_scaled(cells, -0.5, fields.data());
    simd::rescale(fields, -1 / (size * scale), 0);
    add_to_partner(k, cells, fields);
    stored_ = k + 1;
    return stored_ < memories().size() ? std::optional(stored_) : std::nullopt;
  }

  [[nodiscard]] double learned_share() const override {
    const double share = static_cast<double>(stored_) / static_cast<double>(memories().size() + 1);
    return share * share;
  }

  std::size_t stored_ = 0;
};

}  // namespace

Result<double> storkey_bytes(double neurons, double memories, const NetworkOptions& /*options*/) {
  if (memories <= most_memories_per_neuron * neurons) return PairedModel::bytes(neurons, memories);
  return failure("Storkey's rule holds at most ", most_memories_per_neuron * neurons, " memories on this grid, not ",
                 memories, ": past that its weights cannot be computed accurately.");
}

std::shared_ptr<Model> create_storkey(Definition definition) {
  return std::make_shared<Storkey>(std::move(definition));
}

}  // namespace hopfield
