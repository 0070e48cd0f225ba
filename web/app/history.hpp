#pragma once

#include <cstddef>
#include <vector>

#include "app/document.hpp"

namespace hopfield::app {

/// Earlier and undone documents. They share their patterns, so a step costs only what it changed.
class History {
 public:
  /// Past this the oldest steps are dropped. The newest always stays, whatever it weighs.
  static constexpr std::size_t byte_limit = std::size_t{32} << 20;

  void record(Document before, const Document& after);
  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
  void undo(Document& current);
  void redo(Document& current);

 private:
  struct Step {
    Document document;
    std::size_t bytes;
  };

  static void move_step(std::vector<Step>& from, std::vector<Step>& to, Document& current);

  std::vector<Step> past_;
  std::vector<Step> undone_;
};

}  // namespace hopfield::app
