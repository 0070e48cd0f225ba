#include "app/sharing/room.hpp"

#include <cstdlib>
#include <memory>

#include "hopfield/limits.hpp"

namespace hopfield::app {
namespace {

/// For the text and for what it decodes to. Asking is the only way to know, since the free heap may be in pieces,
/// and only malloc can be refused without ending the page.
bool has_room(std::size_t text_bytes) {
  // Volatile, or the compiler would drop allocations that are never used.
  void* (*const volatile allocate)(std::size_t) = std::malloc;
  using Trial = std::unique_ptr<void, decltype(&std::free)>;
  const Trial text(allocate(text_bytes), std::free);
  const Trial document(allocate(text_bytes / 5 * 4), std::free);
  return text && document;
}

}  // namespace

Result<> make_room(App& app, double text_bytes) {
  constexpr double always_fits = 16 << 20;
  if (text_bytes <= always_fits) return {};
  if (text_bytes > limits::document_bytes)
    return failure("A document may take at most ", limits::document_bytes >> 20U, " MB.");
  const auto size = static_cast<std::size_t>(text_bytes);
  if (has_room(size)) return {};
  app.workspace.forget_history();
  if (has_room(size)) return {};
  app.sharing.set_aside(app.workspace);
  app.follow();
  if (has_room(size)) return {};
  return failure("There is not enough memory for it. Reload the page and try again; your work is under Earlier work.");
}

}  // namespace hopfield::app
