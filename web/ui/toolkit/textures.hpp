#pragma once

#include <imgui.h>

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "ui/toolkit/palette.hpp"

namespace hopfield::ui {

/// Folds bytes into a key that tells one picture's contents from another's.
std::size_t fingerprint(std::span<const std::byte> bytes, std::size_t key = 0);

/// Pictures on the renderer, kept from one frame to the next while they are in use.
class Textures {
 public:
  struct Backend {
    std::function<ImTextureID(int width, int height, std::span<const Colour> pixels)> create;
    std::function<void(ImTextureID)> destroy;
  };

  explicit Textures(Backend backend) : backend_(std::move(backend)) {}

  /// The texture for `key`. Only if there is none yet does `fill` write its pixels, row by row.
  ImTextureID get(std::size_t key, int width, int height, const std::function<void(std::span<Colour>)>& fill);
  /// After a frame: destroys those it did not use.
  void sweep();
  void clear();

 private:
  struct Entry {
    std::size_t key;
    int width;
    int height;
    ImTextureID texture;
    bool used;
  };

  Backend backend_;
  std::vector<Entry> entries_;
};

}  // namespace hopfield::ui
