#include <algorithm>
#include <cmath>

#include "formats/parser.hpp"
#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t judged_bytes = 262144;

bool is_npz(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") && slice(bytes, 30, unsigned_number(slice(bytes, 26, 2), false)).ends_with(".npy");
}

bool is_idx(std::string_view bytes) {
  return bytes.size() >= 8 && bytes.starts_with("\0\0"sv) && "\x08\x09\x0B\x0C\x0D\x0E"sv.contains(bytes[2]) &&
         bytes[3] >= 1 && bytes[3] <= 4;
}

double number_at(std::string_view bytes, std::size_t at, std::size_t count, bool big_endian) {
  return static_cast<double>(unsigned_number(slice(bytes, at, count), big_endian));
}

Result<> check_jpeg(std::string_view bytes) {
  for (std::size_t at = 2; slice(bytes, at, 1) == "\xFF";
       at += 2 + static_cast<std::size_t>(number_at(bytes, at + 2, 2, true))) {
    const double marker = number_at(bytes, at + 1, 1, true);
    const bool starts_frame = marker >= 0xC0 && marker <= 0xC3;
    if (starts_frame) return check_picture_size(number_at(bytes, at + 7, 2, true), number_at(bytes, at + 5, 2, true));
  }
  return {};
}

Result<> check_bitmap(std::string_view bytes) {
  const bool os2 = number_at(bytes, 14, 4, false) == 12;
  const double height = number_at(bytes, os2 ? 20 : 22, os2 ? 2 : 4, false);
  // A negative height stores the rows from the top.
  return check_picture_size(number_at(bytes, 18, os2 ? 2 : 4, false), std::min(height, 0x1p32 - height));
}

/// Nothing if it is no picture. The common formats' sizes are checked here, before any decoding.
std::optional<Result<>> check_picture(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG"))
    return check_picture_size(number_at(bytes, 16, 4, true), number_at(bytes, 20, 4, true));
  if (bytes.starts_with("GIF8"))
    return check_picture_size(number_at(bytes, 6, 2, false), number_at(bytes, 8, 2, false));
  if (bytes.starts_with("\xFF\xD8\xFF")) return check_jpeg(bytes);
  if (bytes.starts_with("BM") && slice(bytes, 15, 3) == "\0\0\0"sv) return check_bitmap(bytes);
  const bool icon = bytes.starts_with("\0\0\1\0"sv);
  const bool jpeg_xl = bytes.starts_with("\xFF\x0A") || slice(bytes, 4, 4) == "JXL ";
  if (icon || jpeg_xl || slice(bytes, 8, 4) == "WEBP" || slice(bytes, 4, 4) == "ftyp") return Result<>{};
  return std::nullopt;
}

Result<> check_text(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4")) return failure("It is a zip archive. Unzip it, or save the sheet as CSV.");
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) return failure("It is an Office file. Save the sheet as CSV.");
  if (bytes.starts_with("%PDF")) return failure("It is a PDF. Copy the patterns out of it and paste them.");
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return failure("It is UTF-16 text. Save it as UTF-8.");
  if (trimmed(bytes.substr(0, 256)).starts_with('<'))
    return failure("It is a web page, SVG or other markup. Save a picture as PNG, and a table as CSV.");
  if (bytes.substr(0, 4096).contains('\0'))
    return failure("It is not a picture, a table of text, or a PBM, PGM, .npy, .npz, idx or level-5 .mat file.");
  return {};
}

bool is_workbook(std::string_view bytes) { return bytes.starts_with("PK\3\4") && bytes.contains("xl/"); }

/// Other JSON may hold patterns. Sorting a document's keys can move its format past the start that is judged.
bool is_document(std::string_view bytes) {
  const std::string_view text = trimmed(bytes.substr(0, 256), " \t\r\n\xEF\xBB\xBF");
  return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"') &&
         (bytes.contains("\"hopfield-playground\"") || (bytes.size() == judged_bytes && bytes.contains("\"cues\"")));
}

bool is_netpbm(std::string_view bytes) {
  if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6') return false;
  // A table may well begin with a pattern named P1, but its values are not sizes.
  const std::string_view rest = trimmed(bytes.substr(2, 64));
  const bool values = rest.starts_with('-') || rest.starts_with('0') || rest.starts_with('=') || rest.starts_with('P');
  return " \t\r\n#"sv.contains(bytes[2]) && !values;
}

}  // namespace

Result<> check_picture_size(double width, double height) {
  if (width * height <= limits::picture_pixels) return {};
  return failure("A picture of ", width, "x", height, " pixels is past the limit of 120 megapixels.");
}

Result<FileKind> identify_file(Bytes start, double size) {
  const std::string_view bytes = as_text(start).substr(0, judged_bytes);
  if (const std::size_t most = is_document(bytes) ? limits::document_bytes : limits::file_bytes;
      size > static_cast<double>(most)) {
    return failure("At ", std::ceil(size / 0x1p20), " MB it is past the limit of ", most >> 20U, " MB.");
  }
  if (bytes.empty()) return failure("It is empty.");
  if (bytes.starts_with("\x1F\x8B")) return FileKind::gzip;
  if (const auto picture = check_picture(bytes)) {
    HOPFIELD_TRY(*picture);
    return FileKind::picture;
  }
  if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) return FileKind::tiff;
  if (is_npz(bytes)) return FileKind::numpy_archive;
  if (is_idx(bytes)) return FileKind::idx;
  if (is_workbook(bytes)) return FileKind::workbook;
  if (bytes.starts_with("\x93NUMPY")) return FileKind::numpy;
  if (bytes.starts_with("MATLAB ") && bytes.substr(0, 32).contains("MAT-file")) return FileKind::matlab;
  if (is_netpbm(bytes)) return FileKind::netpbm;
  HOPFIELD_TRY(check_text(bytes));
  return is_document(bytes) ? FileKind::document : FileKind::text;
}

}  // namespace hopfield
