#include "bridge/json.hpp"

#include <algorithm>
#include <cstring>

namespace hopfield {
namespace {

bool is_array_of(const Json& value, ArrayType type) {
  return value.is_binary() && value.get_binary().subtype() == static_cast<std::uint64_t>(type);
}

template <class T>
Json array_json(std::span<const T> items, ArrayType type) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(items.data());
  return Json::binary({first, first + items.size_bytes()}, static_cast<std::uint64_t>(type));
}

/// Copying and writing a Json recurse, so depth is bounded before a tree is built.
bool nests_too_deep(std::string_view text) {
  constexpr int deepest = 32;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth <= deepest; ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string && c == '\\') ++i;
    if (!in_string) depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
  }
  return depth > deepest;
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  if (nests_too_deep(text)) return failure("The JSON is nested too deeply.");
  Json value = Json::parse(text, nullptr, false);
  if (value.is_discarded()) return failure("The text is not valid JSON; it may be cut short.");
  return value;
}

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

const Json& member(const Json& object, std::string_view key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

std::string text_in(const Json& object, std::string_view key) {
  return read_string(member(object, key), key).value_or("");
}

bool flag_in(const Json& object, std::string_view key) { return member(object, key) == true; }

double number_in(const Json& object, std::string_view key) { return read_number(member(object, key), key).value_or(0); }

std::span<const std::uint8_t> bytes_in(const Json& object, std::string_view key) {
  return read_bytes(member(object, key), key).value_or(std::span<const std::uint8_t>());
}

Result<double> read_number(const Json& value, std::string_view what) {
  if (!value.is_number()) return failure(what, " must be a number.");
  return value.get<double>();
}

Result<std::string> read_string(const Json& value, std::string_view what) {
  if (!value.is_string()) return failure(what, " must be text.");
  return value.get<std::string>();
}

Result<std::vector<double>> read_numbers(const Json& value, std::string_view what) {
  std::vector<double> numbers;
  if (value.is_array() && std::ranges::all_of(value, &Json::is_number)) {
    for (const Json& item : value) numbers.push_back(item.get<double>());
  } else if (is_array_of(value, ArrayType::float64)) {
    numbers.resize(value.get_binary().size() / sizeof(double));
    std::copy_n(value.get_binary().data(), numbers.size() * sizeof(double),
                reinterpret_cast<std::uint8_t*>(numbers.data()));
  } else if (value.is_binary()) {
    const bool is_signed = is_array_of(value, ArrayType::int8);
    for (const std::uint8_t byte : value.get_binary())
      numbers.push_back(is_signed ? static_cast<std::int8_t>(byte) : byte);
  } else {
    return failure(what, " must be an array of numbers.");
  }
  if (!std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); })) {
    return failure(what, " must hold finite numbers only.");
  }
  return numbers;
}

Result<std::span<const std::uint8_t>> read_bytes(const Json& value, std::string_view what) {
  if (!is_array_of(value, ArrayType::uint8)) return failure(what, " must be a Uint8Array or an ArrayBuffer.");
  return std::span<const std::uint8_t>(value.get_binary());
}

Result<Shape> read_shape(const Json& object) {
  const auto width = read_number(member(object, "width"), "width");
  HOPFIELD_TRY(width);
  const auto height = read_number(member(object, "height"), "height");
  HOPFIELD_TRY(height);
  return Shape::checked(*width, *height);
}

Result<Pattern> read_cells(const Json& value, Shape shape) {
  if (is_array_of(value, ArrayType::int8)) {
    const auto& bytes = value.get_binary();
    return Pattern::from_cells(shape, {reinterpret_cast<const Cell*>(bytes.data()), bytes.size()});
  }
  const auto numbers = read_numbers(value, "cells");
  HOPFIELD_TRY(numbers);
  std::vector<Cell> cells;
  for (const double number : *numbers) {
    if (number != 1 && number != -1 && number != 0) {
      return failure("Cell ", cells.size(), " is ", number, "; cells are +1, -1 or 0.");
    }
    cells.push_back(static_cast<Cell>(number));
  }
  return Pattern::from_cells(shape, cells);
}

Result<> read_setting(const Setting& setting, const Json& value) {
  if (setting.is_list()) {
    auto numbers = read_numbers(value, setting.name);
    HOPFIELD_TRY(numbers);
    return setting.set_numbers(*std::move(numbers));
  }
  if (setting.is_choice() && value.is_string()) return setting.parse(value.get<std::string>());
  if (setting.is_choice() && value.is_number()) return setting.parse(format_exact(value.get<double>()));
  if (setting.is_switch() && value.is_boolean()) return setting.set(value.get<bool>() ? 1 : 0);
  if (!setting.is_switch() && value.is_number()) return setting.set(value.get<double>());
  return failure(setting.name, " must be ", setting.range(), ", not ", clipped(json_text(value), 60), ".");
}

Result<> read_settings(const Settings& settings, const Json& object, std::span<const std::string_view> others) {
  if (object.is_null()) return {};
  if (!object.is_object()) return failure("The options must be an object.");
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (const Setting* setting = find_setting(settings, item.key())) {
      HOPFIELD_TRY(read_setting(*setting, item.value()));
    } else if (std::ranges::find(others, item.key()) == others.end()) {
      return failure("There is no option ", in_quotes(item.key()), ".");
    }
  }
  return {};
}

Result<> check_applicable(const Settings& settings, const Json& object) {
  for (const Setting& setting : settings) {
    if (!setting.applies && !member(object, setting.name).is_null()) {
      return failure(setting.name, " does not apply with the other options given",
                     setting.reason.empty() ? "" : ": it ", setting.reason, ".");
    }
  }
  return {};
}

Json setting_json(const Setting& setting) {
  if (setting.is_list()) return setting.numbers();
  if (setting.is_choice()) return setting.text();
  if (setting.is_switch()) return setting.value() != 0;
  if (setting.is_whole()) return static_cast<std::int64_t>(setting.value());
  return setting.value();
}

Json bytes_json(std::span<const std::uint8_t> bytes) { return array_json(bytes, ArrayType::uint8); }
Json cells_json(const Pattern& pattern) { return array_json<Cell>(pattern.cells(), ArrayType::int8); }
Json numbers_json(std::span<const double> numbers) { return array_json(numbers, ArrayType::float64); }

Json chart_json(const Chart& chart) {
  Json curves = Json::array();
  for (const Series& series : chart.series) {
    curves.push_back({{"name", series.name},
                      {"x", numbers_json(series.x)},
                      {"y", numbers_json(series.y)},
                      {"error", numbers_json(series.error)}});
  }
  return {{"title", chart.title}, {"xLabel", chart.x.label}, {"yLabel", chart.y.label}, {"series", std::move(curves)}};
}

}  // namespace hopfield
