// Finds the literals in source code, and the names that the code gives them.
#include <algorithm>
#include <utility>

#include "formats/code/literal.hpp"
#include "formats/code/namer.hpp"
#include "formats/code/siblings.hpp"
#include "formats/text/dialect.hpp"
#include "formats/text/tokens.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

using Kind = Lexeme::Kind;

/// Such as (5, 5).
bool is_setting(const Sheet& sheet) { return sheet.levels.size() < 4 && sheet.tone.steps > 1 && !sheet.tone.ternary; }

class ScriptParser final : public Parser {
 public:
  ScriptParser(std::string_view text, char newline, bool with_weights)
      : size_(text.size()), lexer_(text, newline), with_weights_(with_weights) {}

  Result<bool> advance(std::vector<Sheet>& sheets) override {
    if (literal_) {
      HOPFIELD_TRY(read_literal(sheets));
      return false;
    }
    const std::size_t end = lexer_.position() + 16384;
    for (int left = 256; left > 0 && !literal_ && lexer_.position() < end; --left) {
      const Lexer before = lexer_;
      const Lexeme piece = lexer_.next();
      if (piece.kind == Kind::end) return finish(sheets);
      if (!starts_literal(piece, before)) HOPFIELD_TRY(pass(piece, sheets));
    }
    return false;
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>((literal_ ? literal_->lexer() : lexer_).position()) / static_cast<double>(size_ + 1);
  }

 private:
  bool starts_literal(const Lexeme& piece, const Lexer& before) {
    if (lexer_.position() <= unread_until_) return false;
    const bool assigned = last_.kind == Kind::equals || last_.kind == Kind::colon;
    if (piece.kind != Kind::open && (piece.kind != Kind::string || !(assigned || is_drawn(piece.text)))) return false;
    const bool call = piece.kind == Kind::open && piece.attached && piece.text != "{";
    const Kind inside = lexer_.peek().kind;
    const bool holds_lists = inside == Kind::open || inside == Kind::word || inside == Kind::close;
    const auto outlook = call && holds_lists ? std::nullopt : foresee(before);
    if (!outlook) return false;
    // Code is full of short lists that are sizes, indices and settings.
    const bool argument = last_.kind == Kind::open || last_.kind == Kind::word || last_.kind == Kind::other;
    const bool in_code = met_call_ && (argument || last_.kind == Kind::comma);
    least_values_ = call && last_.text != "c" ? 6 : (in_code && !wrapped_) || last_.kind == Kind::word ? 4 : 1;
    literal_.emplace(before, *outlook, !call && !in_code, with_weights_);
    opening_ = piece;
    return true;
  }

  Result<> read_literal(std::vector<Sheet>& sheets) {
    const auto finished = literal_->advance(sheets);
    HOPFIELD_TRY(finished);
    if (!*finished) return {};
    const Lexer after = literal_->lexer();
    literal_.reset();
    Sheet& sheet = sheets.back();
    const bool call = least_values_ == 6;
    if (sheet.levels.size() < least_values_ || (is_setting(sheet) && met_code())) {
      sheets.pop_back();
      if (last_.text == ".reshape" || before_last_.text == ".reshape") reshape(sheets);
      // What it held is code, and may be part of a name, as in x[0].
      unread_until_ = after.position();
      ++passed_words_;
      if (!call) namer_.take();
      return pass(opening_, sheets);
    }
    if (sheets.size() > limits::memories)
      return failure("It holds more lists than the limit of ", format_count(limits::memories), " memories.");
    if (sheet.tone.fault.empty() && (negated_ || is_multiplied(after)))
      sheet.tone.fault = join("Line ", sheet.line, " computes with its list. Print the result, and paste that.");
    negated_ = false;
    const std::string name = namer_.take();
    if (sheet.variable.empty())
      sheet.variable = name.empty() && opening_.attached && last_.kind == Kind::word ? clipped(last_.text, 64) : name;
    lexer_ = after;
    last_ = {.kind = Kind::close};
    loose_values_ = 0;
    return {};
  }

  /// Whether the list that `after` stands behind is negated or repeated. Turning 0 and 1 into signs changes no cell.
  [[nodiscard]] bool is_multiplied(Lexer after) const {
    if (wrapped_ && after.peek().kind == Kind::close) after.next();
    if (after.next().text != "*") return false;
    const Lexeme factor = after.next();
    if (factor.text == "-" || factor.value < 0) return true;
    return factor.value > 1 && !wrapped_ && !after.next().text.starts_with('-');
  }

  /// Gives the last literal the size in its .reshape(height, width).
  void reshape(std::vector<Sheet>& sheets) const {
    Lexer ahead = lexer_;
    const double height = ahead.next().value;
    ahead.next();
    const auto shape = Shape::checked(ahead.next().value, height);
    if (sheets.empty() || !shape || shape->width == 1 || shape->height == 1) return;
    Sheet& sheet = sheets.back();
    if (sheet.rows == 1 && sheet.columns == shape->cells()) sheet.declared_shape = *shape;
  }

  Result<> pass(const Lexeme& piece, std::vector<Sheet>& sheets) {
    if (piece.kind == Kind::number && lexer_.position() > unread_until_ && ++loose_values_ == 8)
      return failure("Line ", piece.line,
                     " has values that belong to no list. Look for a missing bracket or a typing error.");
    const bool separates = piece.kind == Kind::comma || piece.kind == Kind::semicolon || piece.kind == Kind::line_end;
    if (piece.kind != Kind::number && !separates) loose_values_ = 0;
    if (piece.kind == Kind::open && piece.text == "{") record_start_ = sheets.size();
    if (piece.kind == Kind::open && piece.attached) {
      met_call_ = true;
      wrapped_ = last_.text.ends_with("array") || last_.text.ends_with("matrix") || last_.text.ends_with("tensor");
    }
    if (piece.kind == Kind::line_end && last_.kind != Kind::open && last_.kind != Kind::comma)
      met_call_ = wrapped_ = false;
    if (last_.kind == Kind::equals || piece.kind == Kind::line_end || piece.kind == Kind::semicolon)
      negated_ = piece.text == "-" || (piece.value < 0 && lexer_.peek().text == "*");
    if (piece.is_text()) ++passed_words_;
    if (piece.kind == Kind::equals || piece.kind == Kind::colon) ++named_words_;
    namer_.follow(piece, last_);
    // A record's name may come after its pattern.
    if (namer_.has_label() && sheets.size() == record_start_ + 1) sheets.back().variable = namer_.take();
    if (piece.kind == Kind::close && piece.text == "}") record_start_ = limits::memories + 1;
    if (piece.kind == Kind::line_end && last_.kind == Kind::open) return {};
    before_last_ = std::exchange(last_, piece);
    return {};
  }

  [[nodiscard]] bool met_code() const { return passed_words_ > named_words_; }

  Result<bool> finish(std::vector<Sheet>& sheets) {
    if (met_code()) std::erase_if(sheets, is_setting);
    if (sheets.empty()) return failure("There are no lists of values in its code.");
    join_vectors(sheets);
    declare_matrices(sheets);
    if (met_code()) skipped.add("code");
    if (lexer_.met_comment()) skipped.add("comments");
    return true;
  }

  std::size_t size_;
  Lexer lexer_;
  bool with_weights_;
  Lexeme last_{.kind = Kind::line_end};
  Lexeme before_last_;
  Namer namer_;
  std::size_t record_start_ = limits::memories + 1;
  /// Whether this statement calls a function, and whether the last such only makes an array.
  bool met_call_ = false;
  bool wrapped_ = false;
  /// Whether its value starts with a minus.
  bool negated_ = false;
  std::size_t loose_values_ = 0;
  std::size_t passed_words_ = 0;
  std::size_t named_words_ = 0;

  std::optional<LiteralParser> literal_;
  Lexeme opening_;
  std::size_t least_values_ = 1;
  /// The end of the last list that proved to be code.
  std::size_t unread_until_ = 0;
};

}  // namespace

std::unique_ptr<Parser> script_parser(std::string_view text, const Dialect& dialect, bool with_weights) {
  return std::make_unique<ScriptParser>(text, dialect.newline, with_weights);
}

}  // namespace hopfield
