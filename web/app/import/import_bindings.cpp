// The browser's side of opening files is platform/files/opening.ts.
#include <array>

#include "app/bindings.hpp"

namespace hopfield::app {
namespace {

/// Answers whether the lesson lets files be opened.
Result<Json> begin_files(App& app, const Json& /*args*/) {
  const bool allowed = app.workspace.presentation.allows(Control::open);
  if (allowed) app.importer.begin(app.workspace);
  return allowed;
}

/// Answers what to do with a file, given its first bytes: "picture", "document" or "bytes".
Result<Json> begin_file(Inbox& inbox, const Json& args) {
  const auto kind = identify_file(bytes_in(args, "bytes"), number_in(args, "size"));
  HOPFIELD_TRY(kind);
  if (*kind == FileKind::picture) return "picture";
  if (*kind == FileKind::document) return "document";
  HOPFIELD_TRY(inbox.begin_file(text_in(args, "name"), static_cast<std::size_t>(number_in(args, "size"))));
  return "bytes";
}

Result<Json> add_bytes(Inbox& inbox, const Json& args) {
  inbox.add_bytes(bytes_in(args, "bytes"));
  return Json();
}

Result<Json> check_picture(Inbox& /*inbox*/, const Json& args) {
  HOPFIELD_TRY(check_picture_size(number_in(args, "width"), number_in(args, "height")));
  return Json();
}

Result<Json> add_picture(Inbox& inbox, const Json& args) {
  const auto shape = read_shape(args);
  HOPFIELD_TRY(shape);
  auto sheet = picture_sheet(bytes_in(args, "bytes"), *shape);
  HOPFIELD_TRY(sheet);
  sheet->file_name = text_in(args, "name");
  sheet->shrunk = flag_in(args, "shrunk");
  inbox.add_sheet(std::move(*sheet));
  return Json();
}

Result<Json> refuse_file(Inbox& inbox, const Json& args) {
  inbox.refuse(text_in(args, "name"), text_in(args, "cause"));
  return Json();
}

Result<Json> end_files(Inbox& inbox, const Json& /*args*/) {
  inbox.expecting = false;
  return Json();
}

/// A call that does nothing once its batch has been cancelled.
template <Result<Json> (*Answer)(Inbox&, const Json&)>
Result<Json> for_inbox(App& app, const Json& args) {
  Inbox* inbox = app.importer.inbox();
  return inbox == nullptr || !inbox->expecting ? Json() : Answer(*inbox, args);
}

constexpr auto calls = std::to_array<PageCall>({{"beginFiles", begin_files},
                                                {"beginFile", for_inbox<begin_file>},
                                                {"addBytes", for_inbox<add_bytes>},
                                                {"checkPicture", for_inbox<check_picture>},
                                                {"addPicture", for_inbox<add_picture>},
                                                {"refuseFile", for_inbox<refuse_file>},
                                                {"endFiles", for_inbox<end_files>}});

}  // namespace

std::span<const PageCall> import_bindings() { return calls; }

}  // namespace hopfield::app
