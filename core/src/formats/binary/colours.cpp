// An array of height x width x 3 or 4 that holds one picture's colours rather than a stack of narrow patterns.
#include <algorithm>
#include <array>
#include <cmath>

#include "formats/binary/array.hpp"
#include "formats/binary/pixels.hpp"

namespace hopfield {
namespace {

using Colour = std::array<double, 4>;

class ColourParser final : public Parser {
 public:
  explicit ColourParser(const Array& array)
      : array_(array),
        height_(static_cast<std::size_t>(array.dimensions[0])),
        width_(static_cast<std::size_t>(array.dimensions[1])),
        channels_(static_cast<std::size_t>(array.dimensions[2])) {}

  /// Judges by pixels from all over the array, and finds the value of white.
  bool holds_picture() {
    constexpr std::size_t most_judged = 2048;
    const std::size_t pixels = width_ * height_;
    bool grey = true;
    bool shaded = false;
    double highest = 0;
    for (std::size_t i = 0; i < pixels; i += pixels / most_judged + 1) {
      const Colour colour = colour_at(i % width_, i / width_);
      grey &= colour[0] == colour[1] && colour[1] == colour[2];
      for (std::size_t channel = 0; channel < channels_; ++channel) {
        if (!(colour[channel] >= 0 && colour[channel] <= 65535)) return false;
        highest = std::max(highest, colour[channel]);
        shaded |= colour[channel] != 0 && colour[channel] != 1 && colour[channel] != 255;
      }
    }
    const bool real = array_.type == Array::Type::real;
    white_ = highest > 255 ? 65535 : highest > 1 ? 255 : 1;
    const bool usual_type = real || array_.item_bytes == 1;
    // Patterns three cells wide are seldom tall, seldom grey, and never all made of whole rows.
    if (width_ > 8) return grey || shaded || highest > 1;
    return usual_type && width_ > 2 && (highest > 1 ? grey || (shaded && highest > 127) : grey && real && pixels > 8);
  }

  Result<> begin() {
    HOPFIELD_TRY(check_picture_size(static_cast<double>(width_), static_cast<double>(height_)));
    return pixels_.begin(width_, height_);
  }

  Result<bool> advance(std::vector<Sheet>& sheets) override {
    for (int left = 8192; left > 0 && !pixels_.full(); --left) {
      const Colour colour = colour_at(pixels_.x(), pixels_.y());
      if (!std::isfinite(colour[0] + colour[1] + colour[2] + colour[3]))
        return failure("Row ", pixels_.y() + 1, " holds NaN or infinity.");
      const auto byte = [&](std::size_t channel) {
        return static_cast<unsigned>(std::lround(std::clamp(colour[channel] / white_, 0.0, 1.0) * 255));
      };
      pixels_.add(darkness(byte(0), byte(1), byte(2), channels_ == 4 ? byte(3) : 255));
    }
    if (!pixels_.full()) return false;
    pixels_.sheet.variable = array_.name;
    sheets.push_back(std::move(pixels_.sheet));
    return true;
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(pixels_.y()) / static_cast<double>(height_);
  }

 private:
  [[nodiscard]] Colour colour_at(std::size_t x, std::size_t y) const {
    Colour colour{};
    for (std::size_t channel = 0; channel < channels_; ++channel) {
      const std::size_t index =
          array_.column_major ? (channel * width_ + x) * height_ + y : (y * width_ + x) * channels_ + channel;
      colour[channel] = array_.value_at(index * array_.item_bytes);
    }
    return colour;
  }

  Array array_;
  std::size_t height_;
  std::size_t width_;
  std::size_t channels_;
  double white_ = 255;
  PixelCollector pixels_;
};

}  // namespace

StartedParser colour_parser(const Array& array) {
  const auto& lengths = array.dimensions;
  if (array.stacked_last || lengths.size() != 3 || (lengths[2] != 3 && lengths[2] != 4)) return nullptr;
  auto parser = std::make_unique<ColourParser>(array);
  if (!parser->holds_picture()) return nullptr;
  HOPFIELD_TRY(parser->begin());
  return parser;
}

}  // namespace hopfield
