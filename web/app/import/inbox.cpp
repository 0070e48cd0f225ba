#include "app/import/inbox.hpp"

#include "hopfield/limits.hpp"

namespace hopfield::app {

Result<> Inbox::begin_file(std::string name, std::size_t size) {
  if (sheets.size() >= limits::memories)
    return failure("It is past the limit of ", format_count(limits::memories), " memories.");
  HOPFIELD_TRY(check_room(size));
  reading_.reset();
  name_ = std::move(name);
  size_ = size;
  bytes_.clear();
  bytes_.reserve(size);
  return {};
}

void Inbox::add_bytes(Bytes bytes) {
  if (reading_) return;
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  if (bytes_.size() >= size_) reading_.emplace(bytes_, name_, true);
}

void Inbox::refuse(std::string_view name, std::string_view cause) {
  if (refused_++ == 0) first_refusal_ = cannot_read(name, cause);
}

bool Inbox::work(Workspace& workspace) {
  if (!reading_) return false;
  if (!reading_->done()) {
    reading_->advance();
    return true;
  }
  if (auto& read = reading_->result()) {
    for (Sheet& sheet : *read) sheets.push_back(std::move(sheet));
  } else {
    refuse(name_, read.error());
  }
  reading_.reset();
  bytes_ = std::vector<std::uint8_t>();
  workspace.request({.kind = "fileRead"});
  return true;
}

std::string Inbox::refusals() const {
  if (refused_ < 2) return first_refusal_;
  return join(first_refusal_, " ", counted(refused_ - 1, "other file"), " could not be read either.");
}

}  // namespace hopfield::app
