#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "hopfield/job.hpp"
#include "hopfield/network.hpp"
#include "hopfield/pattern.hpp"

namespace hopfield {

/// Writes a long text in pieces, so that the whole of it need never be held.
class Writing : public Job {
 public:
  /// Appends piece number `index` to `text`.
  using Piece = std::function<void(std::size_t index, std::string& text)>;

  Writing(std::size_t pieces, Piece piece) : pieces_(pieces), piece_(std::move(piece)) {}

  void advance() override;
  [[nodiscard]] bool done() const override { return next_ == pieces_; }
  [[nodiscard]] double progress() const override { return static_cast<double>(next_) / static_cast<double>(pieces_); }
  [[nodiscard]] std::size_t waiting_bytes() const { return text_.size(); }
  /// The text written since the last call.
  std::string take() { return std::exchange(text_, {}); }

 private:
  std::size_t pieces_;
  Piece piece_;
  std::size_t next_ = 0;
  std::string text_;
};

/// CSV with a named row for each pattern, under a header that gives their size. Refuses none at
/// all, and more than would open again.
Result<Writing> patterns_csv(std::vector<Memory> patterns);
/// CSV of the weights, exact and with no header. Row i holds those into neuron i.
Result<Writing> weights_csv(const SharedNetwork& network);

enum class Notation : std::uint8_t { list, bits, art };
/// A state to paste into an answer: [[1, -1], [-1, 1]], 1001, or rows of # and full stops.
std::string state_text(const Pattern& state, Notation notation);

struct Image {
  int width = 0;
  int height = 0;
  std::string rgba = {};
};

/// Patterns of one shape in black and white, with unknown cells grey. Small ones are enlarged, and
/// several stand in rows with grey between them.
Result<Image> patterns_image(std::span<const SharedPattern> patterns);

}  // namespace hopfield
