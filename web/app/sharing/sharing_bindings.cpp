// The calls of web/platform/sharing.
#include <array>

#include "app/page_calls.hpp"

namespace hopfield::app {
namespace {

std::string text_of(const Json& args, std::string_view key) { return read_string(member(args, key), key).value_or(""); }

bool flag_of(const Json& args, std::string_view key) {
  const Json& value = member(args, key);
  return value.is_boolean() && value.get<bool>();
}

/// A document's text travels as bytes, so that only read_document parses it.
std::string_view document_of(const Json& args) {
  const auto bytes = read_bytes(member(args, "bytes"), "bytes").value_or(std::span<const std::uint8_t>());
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Result<Json> open_link(App& app, const Json& args) {
  app.sharing.draft.locate(text_of(args, "address"), text_of(args, "entropy"));
  const auto key =
      app.sharing.open_link(app.workspace, text_of(args, "fragment"), document_of(args), text_of(args, "parameters"));
  return key ? Json(*key) : Json();
}

Result<Json> resume(App& app, const Json& args) {
  return Json(app.sharing.resume(app.workspace, document_of(args), flag_of(args, "reloaded")));
}

Result<Json> open_document(App& app, const Json& args) {
  HOPFIELD_TRY(app.sharing.open_document(app.workspace, document_of(args)));
  return Json();
}

Result<Json> set_state(App& app, const Json& args) {
  HOPFIELD_TRY(app.sharing.set_state(app.workspace, document_of(args)));
  return Json();
}

Result<Json> link(App& app, const Json& /*args*/) {
  const auto address = app.sharing.draft.link(app.workspace, app.workspace.presentation);
  HOPFIELD_TRY(address);
  return Json(*address);
}

Result<Json> has_news(App& app, const Json& /*args*/) { return Json(app.sharing.has_news(app.workspace)); }

Result<Json> snapshot(App& app, const Json& /*args*/) {
  const Snapshot taken = app.sharing.take_snapshot(app.workspace);
  Json answer;
  answer["generation"] = taken.generation;
  answer["pristine"] = taken.pristine;
  answer["summary"] = taken.summary;
  for (const auto& earlier : taken.parts) answer["parts"].push_back(earlier ? static_cast<int>(*earlier) : -1);
  return answer;
}

Result<Json> snapshot_part(App& app, const Json& args) {
  const auto text = app.sharing.snapshot_part(read_number(member(args, "index"), "index").value_or(-1));
  HOPFIELD_TRY(text);
  return bytes_json({reinterpret_cast<const std::uint8_t*>(text->data()), text->size()});
}

Result<Json> set_storage(App& app, const Json& args) {
  Storage storage{.unsaved = flag_of(args, "unsaved"), .forked = flag_of(args, "forked"), .earlier = {}};
  for (const Json& work : member(args, "earlier")) {
    storage.earlier.push_back({.id = text_of(work, "id"),
                               .summary = text_of(work, "summary"),
                               .time = text_of(work, "time"),
                               .of_this_lesson = flag_of(work, "ofThisLesson")});
  }
  app.sharing.storage = std::move(storage);
  return Json();
}

Result<Json> restore_share_choices(App& app, const Json& args) {
  app.sharing.draft.restore_choices(app.workspace, text_of(args, "title"), text_of(args, "parameters"));
  return Json();
}

Result<Json> copied(App& app, const Json& args) {
  app.sharing.copied = text_of(args, "text");
  app.workspace.announce("Copied to the clipboard.");
  return Json();
}

Result<Json> report_failure(App& app, const Json& args) {
  app.workspace.report(text_of(args, "message"));
  return Json();
}

constexpr auto calls = std::to_array<PageCall>({{"openLink", open_link},
                                                {"resume", resume},
                                                {"openDocument", open_document},
                                                {"setState", set_state},
                                                {"link", link},
                                                {"hasNews", has_news},
                                                {"snapshot", snapshot},
                                                {"snapshotPart", snapshot_part},
                                                {"setStorage", set_storage},
                                                {"restoreShareChoices", restore_share_choices},
                                                {"copied", copied},
                                                {"reportFailure", report_failure}});

}  // namespace

std::span<const PageCall> sharing_page_calls() { return calls; }

}  // namespace hopfield::app
