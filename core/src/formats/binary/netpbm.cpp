// Netpbm's PBM, PGM and PPM, plain and raw. Large pictures are shrunk as they are read.
#include <algorithm>

#include "formats/parser.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

class NetpbmParser final : public Parser {
 public:
  explicit NetpbmParser(std::string_view bytes)
      : bytes_(bytes),
        raw_(bytes[1] >= '4'),
        bitmap_(bytes[1] == '1' || bytes[1] == '4'),
        colour_(bytes[1] == '3' || bytes[1] == '6') {}

  Result<> read_header() {
    const std::uint32_t width = number();
    const std::uint32_t height = number();
    white_ = bitmap_ ? 1 : number();
    if (failed_ || width == 0 || height == 0 || white_ == 0 || white_ > 65535) return failure("Its header is damaged.");
    HOPFIELD_TRY(check_picture_size(width, height));
    width_ = width;
    height_ = height;
    // Raw samples follow one blank, or the two of a Windows line end where the size allows for it.
    const std::uint64_t row_bytes =
        bitmap_ ? (width_ + 7) / 8 : std::uint64_t{width_} * (colour_ ? 3 : 1) * (white_ > 255 ? 2 : 1);
    const std::uint64_t needed = raw_ ? row_bytes * height_ : std::uint64_t{width_} * height_;
    if (raw_) at_ += slice(bytes_, at_, 2) == "\r\n" && bytes_.size() - at_ == needed + 2 ? 2 : 1;
    if (at_ + needed > bytes_.size()) return cut_short();

    const auto shrunk = [&](std::size_t length) { return (length + factor_ - 1) / factor_; };
    while (shrunk(width_) * shrunk(height_) > limits::cells) ++factor_;
    HOPFIELD_TRY(check_room(shrunk(width_) * (shrunk(height_) + sizeof(std::uint32_t))));
    sheet_.kind = Sheet::Kind::picture;
    sheet_.shrunk = factor_ > 1;
    sheet_.columns = shrunk(width_);
    sheet_.rows = shrunk(height_);
    sheet_.levels.reserve(sheet_.rows * sheet_.columns);
    sums_.resize(sheet_.columns);
    return {};
  }

  Result<bool> advance(std::vector<Sheet>& sheets) override {
    for (int left = 65536; left > 0 && y_ < height_ && !failed_; --left) {
      sums_[x_ / factor_] += darkness();
      if (++x_ == width_) end_row();
    }
    if (failed_)
      return at_ >= bytes_.size() ? cut_short()
                                  : failure("Row ", y_ + 1, " holds something that is not a pixel's value.");
    if (y_ < height_) return false;
    sheets.push_back(std::move(sheet_));
    return true;
  }

  [[nodiscard]] double progress() const override { return static_cast<double>(y_) / static_cast<double>(height_); }

 private:
  [[nodiscard]] std::unexpected<std::string> cut_short() const {
    return failure("It is cut short: its header promises ", width_, "x", height_, " pixels.");
  }

  void skip_blanks() {
    for (bool comment = false; at_ < bytes_.size(); ++at_) {
      const char character = bytes_[at_];
      comment = character == '#' || (comment && character != '\n' && character != '\r');
      if (!comment && character != ' ' && (character < '\t' || character > '\r')) return;
    }
  }

  std::uint32_t number(std::size_t most_digits = 10) {
    skip_blanks();
    const std::size_t start = at_;
    std::uint64_t value = 0;
    for (; at_ < bytes_.size() && at_ - start < most_digits && bytes_[at_] >= '0' && bytes_[at_] <= '9'; ++at_)
      value = value * 10 + (bytes_[at_] - '0');
    failed_ |= at_ == start;
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(value, UINT32_MAX));
  }

  unsigned byte() { return static_cast<std::uint8_t>(bytes_[at_++]); }

  /// From 0 to 255.
  unsigned sample() {
    unsigned value = raw_ ? byte() : number(bitmap_ ? 1 : 10);
    if (raw_ && white_ > 255) value = value << 8U | byte();
    failed_ |= value > white_;
    return white_ == 255 ? value : (value * 510 + white_) / (2 * white_);
  }

  unsigned darkness() {
    if (bitmap_ && raw_) return (static_cast<std::uint8_t>(bytes_[at_ + x_ / 8]) >> (7 - x_ % 8) & 1U) * 255;
    const unsigned first = sample();
    if (!colour_) return bitmap_ ? first : 255 - first;
    const unsigned green = sample();
    return 255 - luma(first, green, sample());
  }

  void end_row() {
    if (bitmap_ && raw_) at_ += (width_ + 7) / 8;
    x_ = 0;
    const std::size_t rows = y_++ % factor_ + 1;
    if (rows < factor_ && y_ < height_) return;
    for (std::size_t column = 0; column < sums_.size(); ++column) {
      const std::size_t pixels = rows * std::min(factor_, width_ - column * factor_);
      sheet_.levels.push_back(static_cast<std::uint8_t>((sums_[column] + pixels / 2) / pixels));
      sums_[column] = 0;
    }
  }

  std::string_view bytes_;
  bool raw_;
  bool bitmap_;
  bool colour_;
  std::size_t at_ = 2;
  bool failed_ = false;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  unsigned white_ = 1;
  /// The side of the square of pixels that makes one cell.
  std::size_t factor_ = 1;
  std::size_t x_ = 0;
  std::size_t y_ = 0;
  std::vector<std::uint32_t> sums_;
  Sheet sheet_;
};

}  // namespace

StartedParser netpbm_parser(std::string_view bytes) {
  auto parser = std::make_unique<NetpbmParser>(bytes);
  HOPFIELD_TRY(parser->read_header());
  return parser;
}

}  // namespace hopfield
