#pragma once

#include <concepts>

namespace hopfield::ui {

/// Widgets to lay out: a reference to a lambda, valid for the call that it is passed to. The page has
/// over a hundred, and as std::function each would bring its own copying and destroying code.
class Content {
 public:
  template <std::invocable Lambda>
  Content(const Lambda& lambda)
      : lambda_(&lambda), call_([](const void* erased) { (*static_cast<const Lambda*>(erased))(); }) {}

  void operator()() const { call_(lambda_); }

 private:
  const void* lambda_;
  void (*call_)(const void*);
};

}  // namespace hopfield::ui
