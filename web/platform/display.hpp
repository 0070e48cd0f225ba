#pragma once

#include <imgui.h>

#include <span>

#include "hopfield/formats/writing.hpp"
#include "ui/toolkit/palette.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace hopfield::platform {

/// SDL's window and renderer on the page's canvas, as the back end of ImGui's context. Sizes are in device pixels.
class Display {
 public:
  /// Takes WebGL if it is wanted and to be had, and otherwise SDL's software renderer.
  explicit Display(bool wants_webgl);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display();

  [[nodiscard]] bool works() const { return renderer_ != nullptr; }
  [[nodiscard]] bool accelerated() const { return accelerated_; }

  /// After ImGui's font atlas was rebuilt.
  static void upload_fonts();
  [[nodiscard]] ImTextureID create_texture(int width, int height, std::span<const ui::Colour> pixels) const;
  static void destroy_texture(ImTextureID texture);

  void present(ImDrawData& frame, ui::Colour background);
  /// Renders off screen.
  [[nodiscard]] Image capture(ImDrawData& frame) const;

 private:
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  bool accelerated_ = false;
  Shape size_{.width = 1, .height = 1};
};

}  // namespace hopfield::platform
