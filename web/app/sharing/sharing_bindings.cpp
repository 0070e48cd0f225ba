// The calls of web/platform/sharing.
#include <array>

#include "app/bindings.hpp"

namespace hopfield::app {
namespace {

/// A document's text travels as bytes, so that only read_document parses it.
std::string_view document_of(const Json& args) {
  const auto bytes = bytes_in(args, "bytes");
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Result<Json> open_link(App& app, const Json& args) {
  app.sharing.draft.locate(text_in(args, "address"), text_in(args, "entropy"));
  const auto key =
      app.sharing.open_link(app.workspace, text_in(args, "fragment"), document_of(args), text_in(args, "parameters"));
  return key ? Json(*key) : Json();
}

Result<Json> resume(App& app, const Json& args) {
  return Json(app.sharing.resume(app.workspace, document_of(args), flag_in(args, "reloaded")));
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
  const auto text = app.sharing.snapshot_part(number_in(args, "index"));
  HOPFIELD_TRY(text);
  return bytes_json({reinterpret_cast<const std::uint8_t*>(text->data()), text->size()});
}

Result<Json> set_storage(App& app, const Json& args) {
  Storage storage{.unsaved = flag_in(args, "unsaved"), .forked = flag_in(args, "forked"), .earlier = {}};
  for (const Json& work : member(args, "earlier")) {
    storage.earlier.push_back({.id = text_in(work, "id"),
                               .summary = text_in(work, "summary"),
                               .time = text_in(work, "time"),
                               .of_this_lesson = flag_in(work, "ofThisLesson")});
  }
  app.sharing.storage = std::move(storage);
  return Json();
}

Result<Json> restore_share_choices(App& app, const Json& args) {
  app.sharing.draft.restore_choices(app.workspace, text_in(args, "title"), text_in(args, "parameters"));
  return Json();
}

Result<Json> copied(App& app, const Json& args) {
  app.sharing.copied = text_in(args, "text");
  app.workspace.announce("Copied to the clipboard.");
  return Json();
}

Result<Json> report_failure(App& app, const Json& args) {
  app.workspace.report(text_in(args, "message"));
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

std::span<const PageCall> sharing_bindings() { return calls; }

}  // namespace hopfield::app
