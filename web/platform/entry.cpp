// Routes the page script's calls: those that drive the session here, the rest to the application.
#include <cmath>

#include "app/bindings.hpp"
#include "bridge/wire.hpp"
#include "platform/mirror_json.hpp"
#include "platform/session.hpp"

namespace hopfield {
namespace {

std::vector<std::uint8_t> font_file(const Json& args, std::string_view name) {
  const auto bytes = read_bytes(member(args, name), name).value_or(std::span<const std::uint8_t>());
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Result<Json> answer_call(std::string_view method, const Json& args) {
  // The first call, "start", brings the fonts.
  static platform::Session session(ui::Fonts(font_file(args, "regular"), font_file(args, "bold")));
  if (method == "start") return Json();
  if (method == "work") return session.work();
  if (method == "closeDisplay") {
    session.close_display();
    return Json();
  }
  if (method == "openDisplay") {
    const auto accelerated = session.open_display(args == Json(true));
    if (!accelerated) return failure("This browser gives the page no canvas to draw on.");
    return Json(*accelerated);
  }
  if (method != "event" && method != "frame" && method != "refresh" && method != "skipAhead")
    return answer_page_call(session.app(), method, args);

  session.observe(member(args, "viewport"));
  if (method == "event") return session.handle(platform::read_event(member(args, "event")));
  if (method == "refresh") return session.refresh();
  if (method == "skipAhead") return session.skip_ahead();
  // JSON has no infinity, so reduced motion comes as null.
  return session.frame(read_number(member(args, "seconds"), "seconds").value_or(INFINITY));
}

}  // namespace hopfield
