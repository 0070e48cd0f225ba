#include "network/kernels/algebra.hpp"

#include <Eigen/Core>
#include <cmath>

#include "network/kernels/simd.hpp"

namespace hopfield::kernels {
namespace {

using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::Map<Eigen::VectorXd>;
using ConstVector = Eigen::Map<const Eigen::VectorXd>;

Eigen::Index length(std::size_t size) { return static_cast<Eigen::Index>(size); }

Eigen::Map<const Matrix, 0, Eigen::OuterStride<>> mapped(Block block) {
  return {block.data, length(block.rows), length(block.columns), Eigen::OuterStride<>(length(block.stride))};
}

ConstVector mapped(const double* values, std::size_t size) { return {values, length(size)}; }

}  // namespace

void add_product(Block a, const double* x, double factor, double* y) {
  Vector(y, length(a.rows)).noalias() += factor * (mapped(a) * mapped(x, a.columns));
}

void add_transposed_product(Block a, const double* x, double factor, double* y) {
  Vector(y, length(a.columns)).noalias() += factor * (mapped(a).transpose() * mapped(x, a.rows));
}

void solve_lower(Block lower, double* x) {
  Vector solved(x, length(lower.rows));
  mapped(lower).triangularView<Eigen::Lower>().solveInPlace(solved);
}

void solve_lower_transposed(Block lower, double* x) {
  Vector solved(x, length(lower.rows));
  mapped(lower).transpose().triangularView<Eigen::Upper>().solveInPlace(solved);
}

double dot(std::span<const double> a, const double* b) { return mapped(a.data(), a.size()).dot(mapped(b, a.size())); }

void add_scaled(std::span<const double> x, double factor, double* y) {
  Vector(y, length(x.size())) += factor * mapped(x.data(), x.size());
}

void add_products(std::span<const double> a, const double* b, double factor, double* y) {
  Vector(y, length(a.size())) += factor * mapped(a.data(), a.size()).cwiseProduct(mapped(b, a.size()));
}

void rescale(std::span<double> x, double factor, double shift) {
  for (double& value : x) value = factor * value + shift;
}

double column_dot(Block a, const double* x) { return a.rows == 0 ? 0 : mapped(a).col(0).dot(mapped(x, a.rows)); }

bool mark_weak(std::span<const double> cells, double margin, double* fields) {
  std::uint64_t weak_ones = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const double cell = cells[i];
    const bool weak = cell * fields[i] < margin;
    fields[i] = weak ? cell : 0;
    weak_ones += weak ? 1 : 0;
  }
  return weak_ones > 0;
}

bool all_whole(std::span<const double> values) {
  for (const double value : values) {
    if (std::abs(value) != 1 && value != 0) return false;
  }
  return true;
}

void raise(std::span<const int> sums, int shift, double divisor, double floor, unsigned degree, double* powers) {
  const Doubles scale = hn::Set(f64, 1 / divisor);
  for (std::size_t k = 0; k < sums.size(); k += 4) {
    const Ints shifted = hn::Add(hn::LoadU(i32, &sums[k]), hn::Set(i32, shift));
    Doubles low = hn::Max(hn::Mul(hn::PromoteLowerTo(f64, shifted), scale), hn::Set(f64, floor));
    Doubles high = hn::Max(hn::Mul(hn::PromoteUpperTo(f64, shifted), scale), hn::Set(f64, floor));
    Doubles low_power = hn::Set(f64, 1);
    Doubles high_power = low_power;
    for (unsigned left = degree; left > 0; left /= 2, low = hn::Mul(low, low), high = hn::Mul(high, high)) {
      if (left % 2 == 0) continue;
      low_power = hn::Mul(low_power, low);
      high_power = hn::Mul(high_power, high);
    }
    hn::StoreU(low_power, f64, powers + k);
    hn::StoreU(high_power, f64, powers + k + 2);
  }
}

}  // namespace hopfield::kernels
