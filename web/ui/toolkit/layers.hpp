#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <array>

#include "ui/toolkit/fonts.hpp"

namespace hopfield::ui {

/// The ImGui draw lists of one pass, in device pixels. The page uses ImGui's drawing and fonts
/// without its context: the mirror does the work of its windows, input and navigation, whose code
/// would add 40 KB to the download.
class Layers {
 public:
  Layers() { shared_.SetCircleTessellationMaxError(0.2F); }
  Layers(const Layers&) = delete;
  Layers(Layers&&) = delete;
  Layers& operator=(const Layers&) = delete;
  Layers& operator=(Layers&&) = delete;
  ~Layers() = default;

  /// Empties the lists, for a canvas of that size.
  void begin(const Fonts& fonts, int width, int height) {
    width_ = width;
    height_ = height;
    shared_.TexUvWhitePixel = fonts.atlas().TexUvWhitePixel;
    shared_.ClipRectFullscreen = {0, 0, static_cast<float>(width), static_cast<float>(height)};
    shared_.InitialFlags =
        ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill | ImDrawListFlags_AllowVtxOffset;
    for (ImDrawList& list : lists_) {
      list._ResetForNewFrame();
      list.PushTextureID(fonts.atlas().TexID);
      list.PushClipRectFullScreen();
    }
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] ImDrawList* back() { return &lists_.front(); }
  [[nodiscard]] ImDrawList* front() { return &lists_.back(); }
  /// In the order in which to render them.
  [[nodiscard]] const std::array<ImDrawList, 2>& lists() const { return lists_; }

 private:
  ImDrawListSharedData shared_;
  std::array<ImDrawList, 2> lists_{ImDrawList(&shared_), ImDrawList(&shared_)};
  int width_ = 0;
  int height_ = 0;
};

}  // namespace hopfield::ui
