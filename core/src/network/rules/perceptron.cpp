// A symmetric margin perceptron. Where a memory's field falls short of the margin (e_i = 1), the
// weights gain (e_i + e_j) x_i x_j, which is e x added to the memory's partner. Every sum is a whole
// number below 2^53, and so exact, until the scale is set at the end.
#include "hopfield/limits.hpp"
#include "network/rules/paired.hpp"

namespace hopfield {
namespace {

constexpr int most_epochs = 2000;

class Perceptron final : public PairedModel {
 public:
  explicit Perceptron(Definition definition) : PairedModel(std::move(definition)) { bias.resize(neurons()); }

  [[nodiscard]] std::string training_note() const override {
    if (memories().empty()) return {};
    if (!corrected_) return join("Training reached the margin in ", counted(epochs_, "epoch"), ".");
    return join("Training stopped after ", counted(epochs_, "epoch"), " without reaching the margin.");
  }

 private:
  std::optional<std::size_t> learn_from(std::size_t k, std::span<const double> cells,
                                        std::span<double> fields) override {
    const double margin = options().margin * static_cast<double>(neurons());
    if (k == 0) corrected_ = false;
    if (simd::mark_weak(cells, margin, fields.data())) {
      add_to_partner(k, cells, fields);
      simd::add_scaled(fields, 1, bias.data());
      corrected_ = true;
    }
    if (k + 1 < memories().size()) return k + 1;
    if (++epochs_ < most_epochs && corrected_) return 0;
    scale = 1 / margin;
    return std::nullopt;
  }

  [[nodiscard]] double learned_share() const override { return static_cast<double>(epochs_) / most_epochs; }

  int epochs_ = 0;
  bool corrected_ = false;
};

}  // namespace

Result<double> perceptron_bytes(double neurons, double memories, const NetworkOptions& /*options*/) {
  if (neurons <= limits::matrix_neurons) return PairedModel::bytes(neurons, memories);
  return failure("The perceptron is limited to ", format_count(limits::matrix_neurons), " neurons; this grid has ",
                 format_count(static_cast<std::uint64_t>(neurons)), ".");
}

std::shared_ptr<Model> create_perceptron(Definition definition) {
  return std::make_shared<Perceptron>(std::move(definition));
}

}  // namespace hopfield
