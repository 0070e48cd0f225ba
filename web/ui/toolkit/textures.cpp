#include "ui/toolkit/textures.hpp"

#include <string_view>

namespace hopfield::ui {

std::size_t fingerprint(std::span<const std::byte> bytes, std::size_t key) {
  return key * 31 + std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

ImTextureID Textures::get(std::size_t key, int width, int height, const std::function<void(std::span<Colour>)>& fill) {
  for (Entry& entry : entries_) {
    if (entry.key != key || entry.width != width || entry.height != height) continue;
    entry.used = true;
    return entry.texture;
  }
  std::vector<Colour> pixels(static_cast<std::size_t>(width) * height);
  fill(pixels);
  entries_.push_back({key, width, height, backend_.create(width, height, pixels), true});
  return entries_.back().texture;
}

void Textures::clear() {
  for (const Entry& entry : entries_) backend_.destroy(entry.texture);
  entries_.clear();
}

void Textures::sweep() {
  for (const Entry& entry : entries_) {
    if (!entry.used) backend_.destroy(entry.texture);
  }
  std::erase_if(entries_, [](const Entry& entry) { return !entry.used; });
  for (Entry& entry : entries_) entry.used = false;
}

}  // namespace hopfield::ui
