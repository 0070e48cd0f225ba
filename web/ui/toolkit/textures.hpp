#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "ui/toolkit/palette.hpp"

namespace hopfield::ui {

/// Folds bytes into a key that tells one picture's contents from another's.
std::uint64_t fingerprint(std::span<const std::byte> bytes, std::uint64_t key = 0);

/// Pictures on the renderer, kept from one frame to the next while they are in use.
class Textures {
 public:
  struct Backend {
    std::function<void*(int width, int height, std::span<const Colour> pixels)> create;
    std::function<void(void*)> destroy;
  };

  explicit Textures(Backend backend) : backend_(std::move(backend)) {}

  /// The texture for `key`. Only if there is none yet does `fill` write its pixels, row by row.
  void* get(std::uint64_t key, int width, int height, const std::function<void(std::span<Colour>)>& fill);
  /// After a frame: destroys those it did not use. Two calls in a row destroy all.
  void sweep();

 private:
  struct Entry {
    std::uint64_t key;
    int width;
    int height;
    void* texture;
    bool used;
  };

  Backend backend_;
  std::vector<Entry> entries_;
};

}  // namespace hopfield::ui
