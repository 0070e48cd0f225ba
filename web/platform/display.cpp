#include "platform/display.hpp"

#include <SDL.h>

#include <algorithm>

namespace hopfield::platform {
namespace {

void render(SDL_Renderer* renderer, const ui::Layers& layers) {
  constexpr int stride = sizeof(ImDrawVert);
  for (const ImDrawList& list : layers.lists()) {
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const ImVec4 edges = command.ClipRect;
      const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y), static_cast<int>(edges.z - edges.x),
                          static_cast<int>(edges.w - edges.y)};
      if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) continue;
      // SDL checks every vertex that it is given, so it is given none past this command's last.
      const std::span indices(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
      const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
      SDL_RenderSetClipRect(renderer, &clip);
      SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.TextureId), &first.pos.x, stride,
                            reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                            std::ranges::max(indices) + 1, indices.data(), static_cast<int>(indices.size()),
                            sizeof(ImDrawIdx));
    }
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

SDL_Texture* texture_of(SDL_Renderer* renderer, Uint32 format, int width, int height,
                        std::span<const ui::Colour> pixels) {
  SDL_Texture* texture = SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_UpdateTexture(texture, nullptr, pixels.data(), width * static_cast<int>(sizeof(ui::Colour)));
  return texture;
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
}

Display::~Display() {
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void Display::upload_fonts(ImFontAtlas& atlas) {
  std::vector<ui::Colour> pixels(static_cast<std::size_t>(atlas.TexWidth) * atlas.TexHeight);
  for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = IM_COL32(255, 255, 255, atlas.TexPixelsAlpha8[i]);
  if (fonts_ != nullptr) SDL_DestroyTexture(fonts_);
  fonts_ = texture_of(renderer_, SDL_PIXELFORMAT_ABGR8888, atlas.TexWidth, atlas.TexHeight, pixels);
  SDL_SetTextureBlendMode(fonts_, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(fonts_, accelerated_ ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  atlas.SetTexID(fonts_);
}

void* Display::create_texture(int width, int height, std::span<const ui::Colour> pixels) const {
  return texture_of(renderer_, SDL_PIXELFORMAT_XBGR8888, width, height, pixels);
}

void Display::destroy_texture(void* texture) { SDL_DestroyTexture(static_cast<SDL_Texture*>(texture)); }

void Display::present(const ui::Layers& layers, ui::Colour background) {
  if (const Shape size{layers.width(), layers.height()}; size != size_) {
    size_ = size;
    SDL_SetWindowSize(window_, size_.width, size_.height);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  }
  SDL_SetRenderDrawColor(renderer_, background & 0xFFU, (background >> 8U) & 0xFFU, (background >> 16U) & 0xFFU, 0xFF);
  SDL_RenderClear(renderer_);
  render(renderer_, layers);
  SDL_RenderPresent(renderer_);
}

std::string Display::capture(const ui::Layers& layers) const {
  const Shape size{layers.width(), layers.height()};
  const int pitch = size.width * static_cast<int>(sizeof(ui::Colour));
  std::string pixels(static_cast<std::size_t>(pitch) * size.height, '\0');
  SDL_Texture* target =
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_TARGET, size.width, size.height);
  SDL_SetRenderTarget(renderer_, target);
  render(renderer_, layers);
  SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_ABGR8888, pixels.data(), pitch);
  SDL_SetRenderTarget(renderer_, nullptr);
  SDL_DestroyTexture(target);
  return pixels;
}

}  // namespace hopfield::platform
