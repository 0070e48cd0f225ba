#include "hopfield/formats/csv.hpp"

#include "formats/fields.hpp"

namespace hopfield {
namespace {

void append_row(std::string& text, const std::vector<std::string>& row) {
  for (const std::string& field : row) {
    if (&field != &row.front()) text += ',';
    text += parse_number(field) ? field : text_field(field);
  }
  text += "\r\n";
}

}  // namespace

std::string write_csv(const Table& table) {
  std::string text;
  if (!table.header.empty()) append_row(text, table.header);
  for (const auto& row : table.rows) append_row(text, row);
  return is_ascii(text) ? text : join(byte_order_mark, text);
}

}  // namespace hopfield
