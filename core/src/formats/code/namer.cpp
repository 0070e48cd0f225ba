#include "formats/code/namer.hpp"

#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"
#include "hopfield/text.hpp"

namespace hopfield {
namespace {

using Kind = Lexeme::Kind;

}  // namespace

void Namer::follow(const Lexeme& piece, const Lexeme& last) {
  if (piece.kind == Kind::word && !piece.attached && subscripts_ == 0) {
    declared_ = last.kind == Kind::word || last.kind == Kind::close || last.kind == Kind::other ||
                (declared_ && last.kind == Kind::comma);
    target_ = piece.text;
  } else if (piece.kind == Kind::open && ((piece.attached && piece.text != "{") || subscripts_ > 0)) {
    ++subscripts_;
  } else if (piece.kind == Kind::close && subscripts_ > 0) {
    --subscripts_;
    if (last.kind == Kind::string) key_ = last.text;
  } else if (piece.kind == Kind::close) {
    label_ = {};
  } else if (piece.kind == Kind::colon && (subscripts_ == 0 || last.kind == Kind::string)) {
    name_ = key_ = last.is_text() ? last.text : "";
  } else if (piece.kind == Kind::equals) {
    name_ = subscripts_ > 0 ? last.text : !key_.empty() ? key_ : assigned(piece);
  } else if (piece.kind == Kind::string && last.kind == Kind::open) {
    name_ = piece.text;
  } else if (piece.kind == Kind::string && (last.kind == Kind::colon || last.kind == Kind::equals)) {
    if (is_one_of(name_, "name label letter title id")) label_ = piece.text;
  } else if (piece.kind == Kind::semicolon || piece.kind == Kind::line_end) {
    // A statement goes on where its value is still to come.
    if (last.is_text() || last.kind == Kind::close || piece.kind == Kind::semicolon) name_ = {};
    key_ = target_ = {};
    subscripts_ = 0;
  }
  if (piece.kind == Kind::comma && (last.kind == Kind::number || last.kind == Kind::word) && subscripts_ == 0)
    name_ = key_ = {};
}

std::string Namer::take() {
  const std::string_view name = label_.empty() ? name_ : label_;
  name_ = key_ = label_ = {};
  return std::string(clipped(name, limits::name_bytes - 16));
}

std::string_view Namer::assigned(const Lexeme& equals) const {
  if (target_.empty()) return {};
  const std::string_view whole = spanning(target_, equals.text.substr(0, 0)).substr(0, limits::name_bytes);
  // A declaration's brackets hold its size.
  return trimmed(declared_ ? whole.substr(0, whole.find('[')) : whole);
}

}  // namespace hopfield
