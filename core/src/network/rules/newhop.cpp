// Li, Michel and Porod's saturating network, with the constants of MATLAB's newhop: tau = 10 and a
// time step of 0.15. With z the last memory and R the projector onto the differences from it,
// W = growth R + decay (I - R) and b = pull (I - R) z.
#include "network/rules/real_fields.hpp"
#include "network/rules/span.hpp"

namespace hopfield {
namespace {

constexpr double growth = 1.1618342427282831;  // e^0.15
constexpr double decay = 0.22313016014842982;  // e^-1.5
constexpr double pull = 1.1 * (1 - decay);

class Newhop final : public Model {
 public:
  explicit Newhop(Definition definition) : Model(std::move(definition)), span(*this, Span::Of::differences) {}

  [[nodiscard]] std::unique_ptr<Fields> follow(const State& state) const override;

  void weights_into(std::size_t neuron, std::span<const std::uint32_t> sources, double* weights) const override {
    span.row(neuron, sources, weights);
    const double own = memories().empty() ? 1 : decay;
    for (std::size_t j = 0; j < sources.size(); ++j)
      weights[j] = (growth - decay) * weights[j] + (sources[j] == neuron ? own : 0);
  }

  Span span;
  /// b, as factors on the memories.
  std::vector<double> bias;

 private:
  Routine learn() override {
    co_await span.factorise();
    set_costs({.field = memories().size() / 4, .change = span.rank() * span.rank() / neurons(), .summarises = true});
    if (memories().empty()) co_return;
    for (const int overlap : overlaps(*memories().back())) bias.push_back(-pull * overlap);
    std::vector<double> scratch;
    span.project(bias, scratch);
    bias[memories().size() - 1] += pull;
  }

  [[nodiscard]] double learned_share() const override { return span.progress(); }
};

class NewhopFields final : public RealFields {
 public:
  NewhopFields(const Newhop& rule, const State& state) : RealFields(rule, state, decay), rule_(rule) {}

 private:
  void refresh() override {
    factors = products;
    rule_.span.project(factors, scratch_);
    for (std::size_t k = 0; k < factors.size(); ++k) factors[k] = (growth - decay) * factors[k] + rule_.bias[k];
  }

  /// -s.W s / 2 - b.s + s.s / 2
  [[nodiscard]] double total_energy() const override {
    if (overlaps().empty()) return 0;
    return ((1 - decay) * squares() - simd::dot(products, factors.data()) - simd::dot(products, rule_.bias.data())) / 2;
  }

  const Newhop& rule_;
  std::vector<double> scratch_;
};

std::unique_ptr<Fields> Newhop::follow(const State& state) const {
  return std::make_unique<NewhopFields>(*this, state);
}

}  // namespace

std::shared_ptr<Model> create_newhop(Definition definition) { return std::make_shared<Newhop>(std::move(definition)); }

}  // namespace hopfield
