#include "hopfield/network.hpp"

#include <cassert>

#include "network/model.hpp"

namespace hopfield {
namespace {

/// The fields of one state, read and ready.
class ReadFields {
 public:
  ReadFields(const Model& model, const Pattern& cells, std::span<const double> values) : fields_(model.follow(state_)) {
    assign_state(model, cells, values, state_);
    fields_->read();
  }
  Fields* operator->() const { return fields_.get(); }

 private:
  State state_{Pattern()};
  std::unique_ptr<Fields> fields_;
};

}  // namespace

Network::Network(Shape shape, NetworkOptions options, std::vector<SharedPattern> memories)
    : shape_(shape), options_(std::move(options)), memories_(std::move(memories)) {}

double Network::energy(const Pattern& state, std::span<const double> values) const {
  // Adding 0 turns the -0 of an empty sum into 0.
  return ReadFields(Model::of(*this), state, values)->energy() + 0.0;
}

double Network::field(const Pattern& state, std::size_t neuron, std::span<const double> values) const {
  assert(neuron < shape_.cells());
  return ReadFields(Model::of(*this), state, values)->at(neuron);
}

std::vector<double> Network::fields(const Pattern& state, std::span<const double> values) const {
  std::vector<double> all(state.size());
  ReadFields(Model::of(*this), state, values)->at({.first = 0, .last = all.size()}, all.data());
  return all;
}

std::vector<int> Network::overlaps(const Pattern& state) const {
  assert(state.shape() == shape_);
  std::vector<int> sums(memories_.size());
  simd::overlaps(Model::of(*this).rows(), state, sums.data());
  return sums;
}

std::vector<double> Network::weights(std::span<const std::uint32_t> rows,
                                     std::span<const std::uint32_t> columns) const {
  assert(Model::of(*this).has_weights_between(rows, columns));
  std::vector<double> tile(rows.size() * columns.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    Model::of(*this).weights_into(rows[row], columns, tile.data() + row * columns.size());
  }
  return tile;
}

}  // namespace hopfield
