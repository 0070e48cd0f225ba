// The exponential dense memory. Memory k votes with w_k = exp(-beta (max m - m_k)). With A the votes
// for ink at neuron i and B those for paper, h_i = (A - B e^(2 beta s_i)) / (A + B e^(2 beta s_i)).
#include <algorithm>
#include <array>
#include <cmath>

#include "network/model.hpp"

namespace hopfield {
namespace {

/// Votes below e^-60 of the leader's are dropped: ten thousand of them would not move a double.
constexpr double faintest_exponent = 60;

class Exponential final : public Model {
 public:
  explicit Exponential(Definition definition) : Model(std::move(definition)), beta(options().beta) {
    const double ratio = std::exp(-beta);
    votes.resize(
        static_cast<std::size_t>(std::min(2.0 * static_cast<double>(neurons()), 2 + faintest_exponent / beta)) + 2);
    double vote = 1;
    // Products, unlike the library's exp at each gap, are quick to make.
    for (std::size_t gap = 0; gap + 1 < votes.size(); ++gap, vote *= ratio) votes[gap] = vote;
    paper_factors = {ratio * ratio, 1, 1 / (ratio * ratio)};
    safe_lead = 2 + std::log(static_cast<double>(memories().size())) / beta;
    set_costs({.field = memories().size(), .change = 6 * memories().size(), .leads = true});
  }

  [[nodiscard]] std::unique_ptr<Fields> follow(const State& state) const override;

  double beta;
  /// By the gap to the largest overlap. The last is 0, and stands for all wider gaps.
  std::vector<double> votes;
  /// e^(2 beta s), for s from -1.
  std::array<double, 3> paper_factors{};
  /// A memory further ahead than this outvotes all the others at every neuron.
  double safe_lead;
};

class ExponentialFields final : public Fields {
 public:
  ExponentialFields(const Exponential& rule, const State& state)
      : Fields(rule, state), rule_(rule), votes_(rule.columns().padded()) {}

 private:
  void refresh() override {
    const std::span<const int> overlaps = this->overlaps();
    if (overlaps.empty()) return;
    first_ = std::ranges::max_element(overlaps) - overlaps.begin();
    const int largest = overlaps[first_];
    const std::size_t widest = rule_.votes.size() - 1;
    std::size_t close = 0;
    total_ = 0;
    for (std::size_t k = 0; k < overlaps.size(); ++k) {
      const int gap = largest - overlaps[k];
      close += gap <= rule_.safe_lead ? 1 : 0;
      total_ += votes_[k] = rule_.votes[std::min<std::size_t>(gap, widest)];
    }
    leads_ = close == 1;
  }

  [[nodiscard]] double field(std::size_t neuron) const override {
    const auto [ink, paper] = columns().split(neuron, votes_.data());
    const double against = paper * rule_.paper_factors[state().cells[neuron] + 1];
    return ink + against > 0 ? (ink - against) / (ink + against) : 0;
  }

  [[nodiscard]] std::vector<double> count_votes(std::size_t neuron) const override {
    std::vector<double> gains = votes_;
    for (std::size_t k = 0; k < overlaps().size(); ++k) {
      if (columns().sign(neuron, k) < 0) gains[k] *= rule_.paper_factors[state().cells[neuron] + 1];
    }
    return cast_votes(neuron, std::move(gains));
  }

  /// Copying the leader at a neuron never narrows its lead.
  [[nodiscard]] const Pattern* find_leader() const override {
    return leads_ ? rule_.memories()[first_].get() : nullptr;
  }

  /// h_i has the sign of A - B - (A + B) tanh(beta) s_i.
  bool make_estimate(FieldEstimate& estimate) const override {
    estimate.factors = votes_;
    estimate.self = -total_ * (1 - rule_.paper_factors[0]) / (1 + rule_.paper_factors[0]);
    estimate.constant = 0;
    estimate.slack = 4 * tie_tolerance * total_;
    return true;
  }

  [[nodiscard]] double total_energy() const override {
    return overlaps().empty() ? 0 : -overlaps()[first_] - std::log(total_) / rule_.beta;
  }

  const Exponential& rule_;
  std::vector<double> votes_;
  double total_ = 0;
  std::size_t first_ = 0;
  bool leads_ = false;
};

std::unique_ptr<Fields> Exponential::follow(const State& state) const {
  return std::make_unique<ExponentialFields>(*this, state);
}

}  // namespace

std::shared_ptr<Model> create_exponential(Definition definition) {
  return std::make_shared<Exponential>(std::move(definition));
}

}  // namespace hopfield
