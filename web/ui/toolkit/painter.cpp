#include "ui/toolkit/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hopfield::ui {

ImVec2 Painter::exact(Point point) const {
  // The offset is rounded apart, so that nothing changes shape as the page scrolls.
  return {point.x * fonts_->ratio() - std::rint(shown_.x * fonts_->ratio()),
          point.y * fonts_->ratio() - std::rint(shown_.y * fonts_->ratio())};
}

ImVec2 Painter::snapped(Point point) const {
  const ImVec2 at = exact(point);
  return {std::floor(at.x + 0.5F), std::floor(at.y + 0.5F)};
}

void Painter::fill(Rect rect, Colour colour, float radius) const {
  if (!shows(rect)) return;
  const ImVec2 min = snapped({rect.x, rect.y});
  const ImVec2 max = snapped({rect.right(), rect.bottom()});
  const float corner = std::ceil(radius * fonts_->ratio());
  if (corner == 0 || max.y - min.y < 8 * corner) {
    return list_->AddRectFilled(min, {std::max(max.x, min.x + 1), std::max(max.y, min.y + 1)}, colour, corner);
  }
  // The software renderer fills a plain rectangle many times faster than the triangles of a rounded one.
  list_->AddRectFilled(min, {max.x, min.y + corner + 2}, colour, corner, ImDrawFlags_RoundCornersTop);
  list_->AddRectFilled({min.x, max.y - corner - 2}, max, colour, corner, ImDrawFlags_RoundCornersBottom);
  list_->AddRectFilled({min.x, min.y + corner}, {max.x, max.y - corner}, colour);
}

void Painter::outline(Rect rect, Colour colour, float radius, float thickness) const {
  if (!shows(rect)) return;
  const float width = std::max(1.0F, std::floor(thickness * fonts_->ratio()));
  const ImVec2 min = snapped({rect.x, rect.y});
  const ImVec2 max = snapped({rect.right(), rect.bottom()});
  list_->PathRect({min.x + width / 2, min.y + width / 2}, {max.x - width / 2, max.y - width / 2},
                  radius * fonts_->ratio());
  list_->PathStroke(colour, ImDrawFlags_Closed, width);
}

void Painter::line(Point from, Point to, Colour colour, float thickness) const {
  polyline(std::array{from, to}, colour, thickness);
}

void Painter::dashed(std::span<const Point> points, Colour colour, float thickness) const {
  constexpr float dash = 5;
  constexpr float period = 9;
  constexpr float longest = 5000;
  float phase = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point from = points[i - 1];
    const Point along{points[i].x - from.x, points[i].y - from.y};
    const float length = std::hypot(along.x, along.y);
    if (!(length > 0 && length < longest)) continue;
    const auto at = [&](float distance) {
      const float part = std::clamp(distance / length, 0.0F, 1.0F);
      return Point{from.x + along.x * part, from.y + along.y * part};
    };
    for (int count = 0; static_cast<float>(count) * period - phase < length; ++count) {
      const float start = static_cast<float>(count) * period - phase;
      if (start + dash > 0) line(at(start), at(start + dash), colour, thickness);
    }
    phase = std::fmod(phase + length, period);
  }
}

void Painter::trace(std::span<const Point> points) const {
  if (points.empty()) return;
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  if (!shows({0, top.y - 4, 0, bottom.y - top.y + 8})) return;
  for (const Point point : points) list_->PathLineToMergeDuplicate(exact(point));
}

void Painter::polyline(std::span<const Point> points, Colour colour, float thickness) const {
  // One stroke's vertices must fit ImGui's 16-bit indices, and its mitres grow spikes at sharp turns.
  constexpr std::size_t most_points = 4000;
  const auto turns_back = [&](std::size_t i) {
    const Point in{points[i].x - points[i - 1].x, points[i].y - points[i - 1].y};
    return in.x * (points[i + 1].x - points[i].x) + in.y * (points[i + 1].y - points[i].y) < 0;
  };
  for (std::size_t first = 0, last = 1; last < points.size(); ++last) {
    if (last + 1 < points.size() && last - first < most_points && !turns_back(last)) continue;
    trace(points.subspan(first, last + 1 - first));
    list_->PathStroke(colour, 0, thickness * fonts_->ratio());
    first = last;
  }
}

void Painter::polygon(std::span<const Point> points, Colour colour) const {
  trace(points);
  list_->PathFillConvex(colour);
}

void Painter::disc(Point centre, float radius, Colour colour) const {
  if (!shows({0, centre.y - radius, 0, 2 * radius})) return;
  list_->AddCircleFilled(exact(centre), radius * fonts_->ratio(), colour);
}

void Painter::ring(Point centre, float radius, Colour colour, float thickness) const {
  if (!shows({0, centre.y - radius, 0, 2 * radius})) return;
  list_->AddCircle(exact(centre), radius * fonts_->ratio(), colour, 0, thickness * fonts_->ratio());
}

void Painter::text(Point at, std::string_view text, Font font, Colour colour) const {
  if (text.empty() || !shows({at.x, at.y, 0, style_of(font).line})) return;
  const ImFont* face = (*fonts_)[font];

  list_->AddText(face, face->FontSize, snapped(at), colour, text.data(), text.data() + text.size());
}

void Painter::upright_text(Point centre, std::string_view text, Font font, Colour colour) const {
  const float length = fonts_->width(text, font);
  if (text.empty() || !shows({0, centre.y - length / 2, 0, length})) return;
  // Written at the canvas's origin, where nothing clips it, and then turned into place.
  const ImFont* face = (*fonts_)[font];
  const int first = list_->VtxBuffer.Size;
  list_->AddText(face, face->FontSize, {0, 0}, colour, text.data(), text.data() + text.size());
  const ImVec2 start = snapped({centre.x - face->FontSize / fonts_->ratio() / 2, centre.y + length / 2});
  for (int i = first; i < list_->VtxBuffer.Size; ++i) {
    ImVec2& position = list_->VtxBuffer[i].pos;
    position = {start.x + position.y, start.y - position.x};
  }
}

void Painter::image(Rect rect, ImTextureID texture) const {
  if (texture != nullptr) list_->AddImage(texture, snapped({rect.x, rect.y}), snapped({rect.right(), rect.bottom()}));
}

void Painter::clip(Rect rect) const {
  list_->PushClipRect(snapped({rect.x, rect.y}), snapped({rect.right(), rect.bottom()}), true);
}

void Painter::unclip() const { list_->PopClipRect(); }

}  // namespace hopfield::ui
