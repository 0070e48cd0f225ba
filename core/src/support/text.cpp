#include "hopfield/text.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace hopfield {
namespace {

std::string printed(const char* format, int precision, double value) {
  std::array<char, 400> buffer{};
  // Adding zero turns -0 into 0.
  static_cast<void>(std::snprintf(buffer.data(), buffer.size(), format, precision, value + 0.0));
  return buffer.data();
}

}  // namespace

std::string format_number(double value, int digits) {
  // Whole numbers, such as unscaled energies, are answers to exercises: never round them.
  const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
  if (whole || (std::abs(value) >= std::pow(10.0, digits) && std::abs(value) < 1e15)) return format_fixed(value, 0);
  return printed("%.*g", digits, value);
}

std::string format_fixed(double value, int decimals) { return printed("%.*f", decimals, value); }

std::string format_exact(double value) {
  std::string text = format_number(value, 15);
  for (int digits = 16; digits <= 17 && parse_number(text) != value; ++digits) text = printed("%.*g", digits, value);
  return text;
}

std::string format_count(std::uint64_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return join("1 ", one);
  return many.empty() ? join(format_count(count), " ", one, "s") : join(format_count(count), " ", many);
}

std::optional<double> parse_number(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string_view clipped(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) --bytes;
  return text.substr(0, bytes);
}

std::string in_quotes(std::string_view text) {
  const std::string_view start = clipped(text, 60);
  return join("\"", start, start.size() < text.size() ? "…" : "", "\"");
}

void detail::append(std::string& out, double part) { out += format_number(part); }

}  // namespace hopfield
