#include "platform/display.hpp"

#include <SDL.h>
#include <backends/imgui_impl_sdlrenderer2.h>
#include <emscripten/html5.h>

namespace hopfield::platform {
namespace {

constexpr int pixel_bytes = sizeof(ui::Colour);

Shape size_of(const ImDrawData& frame) {
  return {static_cast<int>(frame.DisplaySize.x), static_cast<int>(frame.DisplaySize.y)};
}

}  // namespace

Display::Display(bool wants_webgl) {
  // Video only: a sandbox may forbid the gamepad API, and that would fail the whole call.
  SDL_Init(SDL_INIT_VIDEO);
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(nullptr, 0, 0, size_.width, size_.height, 0);
  if (wants_webgl) renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_ACCELERATED);
  accelerated_ = renderer_ != nullptr;
  if (!accelerated_) renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_SOFTWARE);
  // SDL's listeners cancel Tab, the wheel and touches for the whole window (SDL issue 10292), and the mirror
  // takes all input. This comes last because making a renderer may make the window, and them, again.
  emscripten_html5_remove_all_event_listeners();
  if (works()) ImGui_ImplSDLRenderer2_Init(renderer_);
}

Display::~Display() {
  if (works()) ImGui_ImplSDLRenderer2_Shutdown();
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void Display::upload_fonts() {
  ImGui_ImplSDLRenderer2_DestroyFontsTexture();
  ImGui_ImplSDLRenderer2_CreateFontsTexture();
}

ImTextureID Display::create_texture(int width, int height, std::span<const ui::Colour> pixels) const {
  SDL_Texture* texture =
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_XBGR8888, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_UpdateTexture(texture, nullptr, pixels.data(), width * pixel_bytes);
  return texture;
}

void Display::destroy_texture(ImTextureID texture) { SDL_DestroyTexture(static_cast<SDL_Texture*>(texture)); }

void Display::present(ImDrawData& frame, ui::Colour background) {
  if (size_of(frame) != size_) {
    size_ = size_of(frame);
    SDL_SetWindowSize(window_, size_.width, size_.height);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  }
  SDL_SetRenderDrawColor(renderer_, background & 0xFFU, (background >> 8U) & 0xFFU, (background >> 16U) & 0xFFU, 0xFF);
  SDL_RenderClear(renderer_);
  ImGui_ImplSDLRenderer2_RenderDrawData(&frame);
  SDL_RenderPresent(renderer_);
}

Image Display::capture(ImDrawData& frame) const {
  const Shape size = size_of(frame);
  Image image{size.width, size.height, std::string(size.cells() * pixel_bytes, '\0')};
  SDL_Texture* target =
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_TARGET, size.width, size.height);
  SDL_SetRenderTarget(renderer_, target);
  ImGui_ImplSDLRenderer2_RenderDrawData(&frame);
  SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_ABGR8888, image.rgba.data(), size.width * pixel_bytes);
  SDL_SetRenderTarget(renderer_, nullptr);
  SDL_DestroyTexture(target);
  return image;
}

}  // namespace hopfield::platform
