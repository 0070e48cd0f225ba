// What Octave's `save` writes by default: lines such as "# name: x" and "# rows: 5" above each variable's values.
#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "formats/binary/array.hpp"
#include "formats/text/dialect.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

class OctaveParser final : public Parser {
 public:
  OctaveParser(std::string_view text, bool with_weights)
      : text_(text), tokens_(text, ' ', '\n'), with_weights_(with_weights) {}

  Result<bool> advance(std::vector<Sheet>& sheets) override {
    if (variable_) {
      const auto finished = variable_->advance(sheets);
      if (!finished) return failure(array_.name, ": ", finished.error());
      if (*finished) variable_.reset();
    } else if (missing_ > 0) {
      HOPFIELD_TRY(read_values());
    } else if (tokens_.position() < text_.size()) {
      for (int left = 256; left > 0 && missing_ == 0 && tokens_.position() < text_.size(); --left)
        HOPFIELD_TRY(read_line());
    } else {
      end_variable();
      if (sheets.empty()) return failure("It holds no full, real matrix of numbers. Save the patterns as one.");
      return true;
    }
    return false;
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(tokens_.position()) / static_cast<double>(text_.size() + 1);
  }

 private:
  std::string_view take_line() {
    const std::string_view line = line_at(text_, tokens_.position(), '\n');
    tokens_.move_to(std::min(tokens_.position() + line.size() + 1, text_.size()));
    ++line_;
    return trimmed(line.substr(0, 256));
  }

  void end_variable() {
    if (std::exchange(unread_, false)) skipped.add(variable_title(array_.name));
  }

  Result<> read_line() {
    const std::string_view line = take_line();
    if (!line.starts_with("# ") || !line.contains(':')) {
      const bool left_over = just_read_ && !line.empty() && !line.starts_with('#');
      return left_over ? failure("Line ", line_ - 1, " has more values than ", array_.name, " has room for.")
                       : Result<>{};
    }
    const std::string_view key = line.substr(2, line.find(':') - 2);
    const std::string_view value = trimmed(line.substr(line.find(':') + 1));
    if (key == "name") {
      begin_variable(value);
    } else if (key == "type") {
      numeric_ = value.ends_with("matrix") && !value.contains("complex") && !value.contains("sparse") &&
                 !value.contains("diagonal") && !value.contains("permutation") && !value.contains("null");
      if (value.ends_with("cell")) cell_name_ = array_.name;
      if (value.ends_with("cell") || value.ends_with("struct")) unread_ = false;
    } else if (numeric_ && (key == "rows" || key == "columns")) {
      array_.dimensions.push_back(plain_number(value).value_or(0));
      if (key == "columns") return begin_values();
    } else if (numeric_ && key == "ndims") {
      for (const std::string_view length : split(take_line(), ' '))
        array_.dimensions.push_back(plain_number(length).value_or(0));
      array_.column_major = true;
      return begin_values();
    }
    return {};
  }

  void begin_variable(std::string_view name) {
    end_variable();
    const bool in_cell = name == "<cell-element>";
    cell_ = in_cell ? cell_ + 1 : 0;
    array_ = {};
    array_.name = in_cell ? join(cell_name_.substr(0, 100), "{", cell_, "}") : std::string(clipped(name, 63));
    array_.stacked_last = true;
    array_.big_endian = std::endian::native == std::endian::big;
    unread_ = true;
    just_read_ = numeric_ = false;
  }

  Result<> begin_values() {
    numeric_ = false;
    const double count = array_.values();
    const auto is_length = [](double length) { return length >= 1 && length == std::floor(length); };
    if (count <= 1 || !std::ranges::all_of(array_.dimensions, is_length)) return {};
    if (2 * count > static_cast<double>(text_.size() - tokens_.position() + 1))
      return failure("It is cut short: ", array_.name, " should hold ", count, " values.");
    if (++variables_ > limits::memories)
      return failure("It holds more variables than the limit of ", format_count(limits::memories), " memories.");
    missing_ = static_cast<std::size_t>(count);
    if (missing_ > limits::file_bytes / sizeof(double)) return failure("It unpacks to more than the limit of 64 MB.");
    values_ = std::vector<double>();
    HOPFIELD_TRY(check_room(missing_ * sizeof(double)));
    values_.reserve(missing_);
    return {};
  }

  Result<> read_values() {
    for (const std::size_t end = tokens_.position() + 16384; missing_ > 0 && tokens_.position() < end;) {
      const Token token = tokens_.next();
      line_ += token.kind == Token::Kind::line_end ? 1 : 0;
      if (token.kind == Token::Kind::line_end) continue;
      if (token.kind == Token::Kind::end || token.text == "#")
        return failure("It is cut short on line ", line_, ": ", array_.name, " lacks ", counted(missing_, "value"),
                       ".");
      const auto value = plain_number(token.text);
      if (!value && !is_missing_value(token.text) && token.text != "NA")
        return failure("Line ", line_, " has ", in_quotes(token.text), " where a number should be.");
      values_.push_back(value.value_or(HUGE_VAL));
      --missing_;
    }
    if (missing_ > 0) return {};
    array_.data = {reinterpret_cast<const char*>(values_.data()), values_.size() * sizeof(double)};
    just_read_ = true;
    auto parser = array_parser(array_, with_weights_);
    unread_ = !parser;
    if (parser) variable_ = std::move(*parser);
    return {};
  }

  std::string_view text_;
  Tokeniser tokens_;
  bool with_weights_;
  std::size_t line_ = 1;
  std::size_t variables_ = 0;
  std::string cell_name_;
  std::size_t cell_ = 0;

  Array array_;
  bool numeric_ = false;
  bool unread_ = false;
  bool just_read_ = false;
  std::vector<double> values_;
  std::size_t missing_ = 0;
  std::unique_ptr<Parser> variable_;
};

}  // namespace

std::unique_ptr<Parser> octave_parser(std::string_view text, bool with_weights) {
  const std::string_view start = text.substr(0, 512);
  if (!start.starts_with("# ") || !start.contains("# name: ") || !start.contains("\n# type: ")) return nullptr;
  return std::make_unique<OctaveParser>(text, with_weights);
}

}  // namespace hopfield
