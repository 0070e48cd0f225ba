#include "studies/resonance/matrix_product.hpp"

#include <Eigen/Core>

namespace hopfield {

void multiply(std::span<const double> rows, std::span<const double> square, std::size_t side, std::span<double> out) {
  using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  const auto width = static_cast<Eigen::Index>(side);
  const auto height = static_cast<Eigen::Index>(rows.size() / side);
  // These matrices are small, and the lazy product leaves Eigen's blocked one out of the page.
  Eigen::Map<Matrix>(out.data(), height, width).noalias() =
      Eigen::Map<const Matrix>(rows.data(), height, width)
          .lazyProduct(Eigen::Map<const Matrix>(square.data(), width, width));
}

}  // namespace hopfield
