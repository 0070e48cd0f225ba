// MATLAB's level-5 MAT-file: a header, then tagged elements, each of which may be compressed.
#include <algorithm>
#include <optional>

#include "formats/binary/array.hpp"
#include "formats/binary/inflater.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

constexpr std::size_t header_bytes = 128;
constexpr std::size_t tag_bytes = 8;
constexpr unsigned matrix_type = 14;
constexpr unsigned compressed_type = 15;
constexpr unsigned cell_class = 1;
constexpr unsigned sparse_class = 5;
constexpr unsigned last_numeric_class = 15;
constexpr unsigned object_class = 17;
constexpr unsigned complex_flag = 0x800;

auto damaged() { return failure("The MATLAB file is cut short or damaged."); }

struct Element {
  std::uint64_t type = 0;
  std::string_view data;
};

/// Takes the first element off `bytes`.
Result<Element> take_element(std::string_view& bytes, bool big_endian) {
  if (bytes.size() < tag_bytes) return damaged();
  const std::uint64_t type = unsigned_number(bytes.substr(0, 4), big_endian);
  // Up to four bytes of data share the tag's eight.
  const bool small = type >> 16U != 0;
  const std::uint64_t size = small ? type >> 16U : unsigned_number(bytes.substr(4, 4), big_endian);
  if (size > (small ? 4 : bytes.size() - tag_bytes)) return damaged();
  const Element element{.type = type & 0xFFFFU, .data = bytes.substr(small ? 4 : tag_bytes, size)};
  bytes = slice(bytes, tag_bytes + (small ? 0 : type == compressed_type ? size : (size + 7) / 8 * 8));
  return element;
}

Result<> read_storage(std::uint64_t type, Array& array) {
  // By MATLAB's type number: signed, unsigned or real, and the bytes.
  constexpr std::string_view storage = "  i1u1i2u2i4u4f4  f8    i8u8";
  const std::string_view code = slice(storage, 2 * type, 2);
  if (code.empty() || code[0] == ' ') return damaged();
  array.set_type(code);
  return {};
}

class MatlabParser final : public Parser {
 public:
  MatlabParser(std::string_view bytes, bool with_weights)
      : size_(bytes.size()),
        file_(bytes.substr(header_bytes)),
        big_endian_(bytes[126] == 'M'),
        with_weights_(with_weights) {}

  Result<bool> advance(std::vector<Sheet>& sheets) override {
    if (variable_) {
      const auto finished = variable_->advance(sheets);
      if (!finished) return failure(name_, ": ", finished.error());
      if (*finished) variable_.reset();
    } else if (inflater_) {
      HOPFIELD_TRY(inflate_more());
    } else if (!cells_.empty()) {
      HOPFIELD_TRY(take_matrix(cells_, true));
    } else if (file_.size() >= tag_bytes) {
      HOPFIELD_TRY(take_matrix(file_, false));
    } else {
      if (!file_.empty()) return damaged();
      if (sheets.empty()) return failure("It holds no full, real matrix of numbers. Save the patterns as one.");
      return true;
    }
    return false;
  }

  [[nodiscard]] double progress() const override {
    const double left =
        static_cast<double>(file_.size()) + static_cast<double>(element_size_) * (variable_ ? 1 - variable_->progress()
                                                                                  : inflater_ ? 1
                                                                                              : 0);
    return std::max(1 - left / static_cast<double>(size_), 0.0);
  }

 private:
  Result<> take_matrix(std::string_view& bytes, bool in_cell) {
    if (++elements_ > 3 * limits::memories)
      return failure("It holds more variables than the limit of ", format_count(limits::memories), " memories.");
    const auto element = take_element(bytes, big_endian_);
    HOPFIELD_TRY(element);
    if (&bytes == &file_) {
      element_size_ = element->data.size();
      if (element->type == compressed_type) return start_inflating(element->data);
    }
    return element->type == matrix_type && !element->data.empty() ? read_matrix(element->data, in_cell) : Result<>{};
  }

  /// The element's own tag says how large it will be.
  Result<> start_inflating(std::string_view packed) {
    inflated_ = std::string();
    inflated_.shrink_to_fit();
    if (!inflater_.emplace(packed, Inflater::Wrapper::zlib).fill(inflated_, tag_bytes)) return damaged();
    const std::uint64_t size = tag_bytes + unsigned_number(slice(inflated_, 4, 4), big_endian_);
    unpacked_ += size;
    if (unpacked_ > limits::file_bytes) return failure("It unpacks to more than the limit of 64 MB.");
    inflated_size_ = size;
    HOPFIELD_TRY(check_room(inflated_size_));
    inflated_.reserve(inflated_size_);
    return {};
  }

  Result<> inflate_more() {
    if (!inflater_->fill(inflated_, inflated_size_)) return damaged();
    if (inflated_.size() < inflated_size_) return {};
    inflater_.reset();
    std::string_view bytes = inflated_;
    return take_matrix(bytes, false);
  }

  Result<> skip_variable() {
    // MATLAB's own bookkeeping has no name.
    if (!name_.empty()) skipped.add(variable_title(name_));
    return {};
  }

  /// Starts on a numeric matrix or a cell array of them, and passes over scalars, text and the rest.
  Result<> read_matrix(std::string_view bytes, bool in_cell) {
    const auto flags = take_element(bytes, big_endian_);
    HOPFIELD_TRY(flags);
    const std::uint64_t properties = unsigned_number(flags->data.substr(0, 4), big_endian_);
    const unsigned kind = properties & 0xFFU;
    const bool numeric = kind > sparse_class && kind <= last_numeric_class && (properties & complex_flag) == 0;
    // An object has no dimensions in front of its name.
    const auto dimensions = kind == object_class ? Element{} : take_element(bytes, big_endian_);
    const auto name = take_element(bytes, big_endian_);
    if (!dimensions || !name || dimensions->data.size() > 256) return damaged();
    name_ = in_cell ? join(cell_name_, "{", ++cell_, "}") : std::string(clipped(name->data, 63));
    if (!numeric && (kind != cell_class || in_cell)) return skip_variable();
    if (!numeric) {
      cells_ = bytes;
      cell_name_ = name_;
      cell_ = 0;
      return {};
    }
    Array array;
    array.name = name_;
    array.big_endian = big_endian_;
    array.column_major = array.stacked_last = true;
    for (std::size_t at = 0; at < dimensions->data.size(); at += 4)
      array.dimensions.push_back(static_cast<double>(unsigned_number(dimensions->data.substr(at, 4), big_endian_)));
    const auto lengths = std::ranges::count_if(array.dimensions, [](double length) { return length > 1; });
    if (array.values() <= 1 || lengths > 3 || name_.empty()) return skip_variable();
    const auto numbers = take_element(bytes, big_endian_);
    HOPFIELD_TRY(numbers);
    HOPFIELD_TRY(read_storage(numbers->type, array));
    array.data = numbers->data;
    auto parser = array_parser(array, with_weights_);
    if (!parser) return failure(name_, ": ", parser.error());
    variable_ = std::move(*parser);
    return {};
  }

  std::size_t size_;
  /// What is left of the file, and of the cell array being read.
  std::string_view file_;
  std::string_view cells_;
  bool big_endian_;
  bool with_weights_;
  std::size_t elements_ = 0;
  std::size_t element_size_ = 0;

  std::optional<Inflater> inflater_;
  std::string inflated_;
  std::size_t inflated_size_ = 0;
  std::uint64_t unpacked_ = 0;

  std::unique_ptr<Parser> variable_;
  std::string name_;
  std::string cell_name_;
  std::size_t cell_ = 0;
};

}  // namespace

StartedParser matlab_parser(std::string_view bytes, bool with_weights) {
  if (bytes.starts_with("MATLAB 7.3"))
    return failure("MATLAB 7.3 files are not read. Save it again with the option -v7.");
  const std::string_view order = slice(bytes, 126, 2);
  if (order != "IM" && order != "MI") return damaged();
  return std::make_unique<MatlabParser>(bytes, with_weights);
}

}  // namespace hopfield
