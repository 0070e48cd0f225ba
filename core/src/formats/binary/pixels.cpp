#include "formats/binary/pixels.hpp"

#include <algorithm>
#include <utility>

#include "hopfield/limits.hpp"

namespace hopfield {

Result<> PixelCollector::begin(std::size_t width, std::size_t height) {
  *this = {};
  width_ = width;
  height_ = height;
  const auto shrunk = [&](std::size_t length) { return (length + factor_ - 1) / factor_; };
  while (shrunk(width_) * shrunk(height_) > limits::cells) ++factor_;
  HOPFIELD_TRY(check_room(shrunk(width_) * (shrunk(height_) + sizeof(std::uint32_t))));
  sheet.kind = Sheet::Kind::picture;
  sheet.shrunk = factor_ > 1;
  sheet.columns = shrunk(width_);
  sheet.rows = shrunk(height_);
  sheet.levels.reserve(sheet.rows * sheet.columns);
  sums_.resize(sheet.columns);
  return {};
}

void PixelCollector::end_row() {
  x_ = 0;
  const std::size_t rows = y_++ % factor_ + 1;
  if (rows < factor_ && y_ < height_) return;
  if (factor_ == 1) {
    for (std::uint32_t& sum : sums_) sheet.levels.push_back(static_cast<std::uint8_t>(std::exchange(sum, 0)));
    return;
  }
  for (std::size_t column = 0; column < sums_.size(); ++column) {
    const std::size_t pixels = rows * std::min(factor_, width_ - column * factor_);
    sheet.levels.push_back(static_cast<std::uint8_t>((sums_[column] + pixels / 2) / pixels));
    sums_[column] = 0;
  }
}

}  // namespace hopfield
