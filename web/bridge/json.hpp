#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hopfield/chart.hpp"
#include "hopfield/pattern.hpp"
#include "hopfield/setting.hpp"

// The wasm has no exceptions, so Json's own getters abort on a wrong type. Read input with these.
// `what` names the value in their messages.
namespace hopfield {

using Json = nlohmann::json;

/// JavaScript's typed arrays travel as binary values with one of these subtypes.
enum class ArrayType : std::uint8_t { uint8, int8, float64 };

/// Refuses malformed text, and nesting deeper than any document's.
Result<Json> parse_json(std::string_view text);
/// Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value);

/// Null where `object` is no object or lacks the key.
const Json& member(const Json& object, std::string_view key);
/// Members of the page's own messages, which need no errors: one that is absent or of another type is "", false, 0
/// or no bytes.
std::string text_in(const Json& object, std::string_view key);
bool flag_in(const Json& object, std::string_view key);
double number_in(const Json& object, std::string_view key);
std::span<const std::uint8_t> bytes_in(const Json& object, std::string_view key);

Result<double> read_number(const Json& value, std::string_view what);
Result<std::string> read_string(const Json& value, std::string_view what);
/// From an array or a typed array.
Result<std::vector<double>> read_numbers(const Json& value, std::string_view what);
/// From a Uint8Array.
Result<std::span<const std::uint8_t>> read_bytes(const Json& value, std::string_view what);
/// From an object's `width` and `height`.
Result<Shape> read_shape(const Json& object);
/// From an array or typed array of +1, -1 and 0.
Result<Pattern> read_cells(const Json& value, Shape shape);

/// Sets one setting from a boolean, a number, a choice's name or an array.
Result<> read_setting(const Setting& setting, const Json& value);
/// Sets every setting that `object` names, and refuses keys that are neither settings nor `others`.
/// A null `object` names none.
Result<> read_settings(const Settings& settings, const Json& object, std::span<const std::string_view> others = {});
/// Refuses a setting that `object` names although it does not apply. Pass rows made after reading.
Result<> check_applicable(const Settings& settings, const Json& object);
Json setting_json(const Setting& setting);

Json bytes_json(std::span<const std::uint8_t> bytes);  ///< a Uint8Array
Json cells_json(const Pattern& pattern);               ///< an Int8Array
Json numbers_json(std::span<const double> numbers);    ///< a Float64Array
Json chart_json(const Chart& chart);

}  // namespace hopfield
