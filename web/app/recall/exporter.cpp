#include "app/recall/exporter.hpp"

namespace hopfield::app {

void Exporter::start(Workspace& workspace, std::string name, Result<Writing> writing) {
  if (!workspace.succeeded(writing)) return;
  writing_.emplace(std::move(*writing));
  name_ = std::move(name);
  text_.clear();
  parts_sent_ = 0;
  revision_ = workspace.revision();
}

void Exporter::follow(Workspace& workspace) {
  if (revision_ != workspace.revision()) text_.clear();
}

bool Exporter::work(Workspace& workspace) {
  if (!writing_) return false;
  writing_->advance();
  const bool last = writing_->done();
  if (!last && writing_->waiting_bytes() < most_text_bytes) return true;
  std::string part = writing_->take();
  if (last && parts_sent_ == 0) text_ = part;
  if (parts_sent_++ == 0) workspace.request({.kind = "beginParts"});
  workspace.request({.kind = last ? "lastPart" : "part", .name = name_, .body = std::move(part)});
  if (last) writing_.reset();
  return true;
}

void export_picture(Workspace& workspace, std::string name, std::span<const SharedPattern> patterns) {
  auto image = patterns_image(patterns);
  if (!workspace.succeeded(image)) return;
  workspace.request({.kind = "png", .name = std::move(name), .body = std::move(image->rgba), .width = image->width});
}

}  // namespace hopfield::app
