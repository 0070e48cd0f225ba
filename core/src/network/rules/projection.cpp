// The projector onto the memories' span, less its diagonal d: h = X^T G^-1 X u - d u.
#include <algorithm>

#include "network/rules/conventions.hpp"
#include "network/rules/span.hpp"

namespace hopfield {
namespace {

class Projection final : public Model {
 public:
  explicit Projection(Definition definition)
      : Model(std::move(definition)), conventions(options()), span(*this, Span::Of::memories) {
    // Rounding errors grow with the overlaps.
    set_tie_width(std::max(tie_tolerance, 1e-13 * static_cast<double>(neurons())));
  }

  [[nodiscard]] std::unique_ptr<Fields> follow(const State& state) const override;

  void weights_into(std::size_t neuron, std::span<const std::uint32_t> sources, double* weights) const override {
    span.row(neuron, sources, weights);
    for (std::size_t j = 0; j < sources.size(); ++j) {
      if (sources[j] == neuron && !conventions.diagonal) weights[j] = 0;
    }
  }

  Conventions conventions;
  Span span;
  std::vector<int> sums;
  /// The projector's diagonal; empty where it is kept.
  std::vector<double> removed;
  double least_removed = 0;
  double most_removed = 0;

 private:
  bool learn() override {
    if (!factorised_) {
      factorised_ = span.factorise();
      return false;
    }
    if (!conventions.diagonal && !find_diagonal()) return false;
    sums = cell_sums(*this);
    set_costs({.field = memories().size(), .change = span.rank() * span.rank() + 8 * memories().size() + 200});
    return true;
  }

  /// One slice of d_i, the sum of squares of an orthonormal basis at i. Returns whether it is complete.
  bool find_diagonal() {
    constexpr std::size_t neurons_at_once = 4096;
    removed.resize(neurons());
    for (std::size_t work = 0; vectors_done_ < span.rank();) {
      if (work > slice_work) return false;
      if (neurons_done_ == 0) {
        span.basis_vector(vectors_done_, factors_, values_);
        work += vectors_done_ * vectors_done_;
      }
      const Range range = {.first = neurons_done_, .last = std::min(neurons_done_ + neurons_at_once, neurons())};
      values_.resize(range.size());
      columns().combine(range, factors_.data(), memories().size(), values_.data());
      kernels::add_products(values_, values_.data(), 1, &removed[range.first]);
      work += (range.size() + 200) * (memories().size() / 4 + 2);
      neurons_done_ = range.last % neurons();
      if (neurons_done_ == 0) ++vectors_done_;
    }
    const auto [least, most] = std::ranges::minmax(removed);
    least_removed = least;
    most_removed = most;
    return true;
  }

  [[nodiscard]] double learned_share() const override {
    return 0.2 * span.progress() + 0.8 * static_cast<double>(vectors_done_) / static_cast<double>(span.rank() + 1);
  }

  bool factorised_ = false;
  std::size_t vectors_done_ = 0;
  std::size_t neurons_done_ = 0;
  std::vector<double> factors_;
  std::vector<double> values_;
};

class ProjectionFields final : public Fields {
 public:
  ProjectionFields(const Projection& rule, const State& state)
      : Fields(rule, state), rule_(rule), units_(rule.conventions) {}

 private:
  /// x^k . u
  [[nodiscard]] double drive(std::size_t k) const {
    return units_.gain * overlaps()[k] + units_.offset * rule_.sums[k];
  }

  void refresh() override {
    factors_.resize(overlaps().size());
    for (std::size_t k = 0; k < factors_.size(); ++k) factors_[k] = drive(k);
    rule_.span.project(factors_, scratch_);
  }

  [[nodiscard]] double field(std::size_t neuron) const override {
    const double own = rule_.removed.empty() ? 0 : rule_.removed[neuron] * units_.activity(state().cells[neuron]);
    return columns().dot(neuron, factors_.data()) - own - units_.threshold;
  }

  bool draw_outline(Outline& outline) const override {
    const double typical = (rule_.least_removed + rule_.most_removed) / 2;
    outline.factors = factors_;
    outline.self = -typical * units_.gain;
    outline.constant = -typical * units_.offset - units_.threshold;
    outline.slack = rule_.most_removed - typical + 2 * rule_.tie_width();
    return true;
  }

  [[nodiscard]] double total_energy() const override {
    // A projector's diagonal adds up to its rank.
    const auto trace = static_cast<double>(rule_.span.rank());
    double quadratic = rule_.removed.empty() ? 0 : -units_.weighted_squares(state().cells, rule_.removed, trace);
    for (std::size_t k = 0; k < overlaps().size(); ++k) quadratic += factors_[k] * drive(k);
    return units_.energy(state().cells, quadratic);
  }

  const Projection& rule_;
  const Conventions& units_;
  std::vector<double> factors_;
  std::vector<double> scratch_;
};

std::unique_ptr<Fields> Projection::follow(const State& state) const {
  return std::make_unique<ProjectionFields>(*this, state);
}

}  // namespace

std::shared_ptr<Model> create_projection(Definition definition) {
  return std::make_shared<Projection>(std::move(definition));
}

}  // namespace hopfield
