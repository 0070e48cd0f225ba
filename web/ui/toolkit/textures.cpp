#include "ui/toolkit/textures.hpp"

#include <cstring>

namespace hopfield::ui {

std::uint64_t fingerprint(std::span<const std::byte> bytes, std::uint64_t key) {
  const auto fold = [&key](std::uint64_t word) {
    key = (key ^ word) * 0x9E3779B97F4A7C15U + 1;
    key ^= key >> 29U;
  };
  std::size_t next = 0;
  for (std::uint64_t word = 0; next + sizeof word <= bytes.size(); next += sizeof word) {
    std::memcpy(&word, bytes.data() + next, sizeof word);
    fold(word);
  }
  for (; next < bytes.size(); ++next) fold(static_cast<std::uint64_t>(bytes[next]));
  return key;
}

void* Textures::get(std::uint64_t key, int width, int height, const std::function<void(std::span<Colour>)>& fill) {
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

void Textures::sweep() {
  for (const Entry& entry : entries_) {
    if (!entry.used) backend_.destroy(entry.texture);
  }
  std::erase_if(entries_, [](const Entry& entry) { return !entry.used; });
  for (Entry& entry : entries_) entry.used = false;
}

}  // namespace hopfield::ui
