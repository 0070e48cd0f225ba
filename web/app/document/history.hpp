#pragma once

#include <cstddef>
#include <list>

#include "app/document/document.hpp"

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

  static void move_step(std::list<Step>& from, std::list<Step>& to, Document& current);

  std::list<Step> past_;
  std::list<Step> undone_;
  /// Of both lists.
  std::size_t bytes_ = 0;
};

}  // namespace hopfield::app
