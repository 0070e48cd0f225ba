#pragma once

#include <cstdint>
#include <string>

#include "hopfield/pattern.hpp"
#include "ui/toolkit/layers.hpp"
#include "ui/toolkit/textures.hpp"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace hopfield::platform {

/// SDL's window and renderer on the page's canvas. Sizes are in device pixels.
class Display {
 public:
  /// Takes WebGL if it is wanted and to be had, and otherwise SDL's software renderer.
  explicit Display(bool wants_webgl);
  Display(const Display&) = delete;
  Display(Display&&) = delete;
  Display& operator=(const Display&) = delete;
  Display& operator=(Display&&) = delete;
  ~Display();

  [[nodiscard]] bool works() const { return renderer_ != nullptr; }
  [[nodiscard]] bool accelerated() const { return accelerated_; }

  /// After ImGui's font atlas was rebuilt.
  void upload_fonts(ImFontAtlas& atlas);
  [[nodiscard]] void* create_texture(int width, int height, std::span<const ui::Colour> pixels) const;
  static void destroy_texture(void* texture);

  void present(const ui::Layers& layers, ui::Colour background);
  /// Renders off screen, and returns RGBA bytes.
  [[nodiscard]] std::string capture(const ui::Layers& layers) const;

 private:
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* fonts_ = nullptr;
  bool accelerated_ = false;
  Shape size_{.width = 1, .height = 1};
};

}  // namespace hopfield::platform
