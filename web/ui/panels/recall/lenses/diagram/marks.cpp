#include <algorithm>
#include <array>
#include <cmath>

#include "app/recall/step_sentence.hpp"
#include "ui/panels/recall/lenses/diagram/pictures.hpp"

namespace hopfield::ui {

Point between(Point from, Point to, float part) {
  return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

Colour faded(Colour colour, float opacity) { return blend(colour & 0xFFFFFFU, colour, opacity); }
Colour sign_colour(const Ui& ui, double value) { return value < 0 ? ui.colours.negative : ui.colours.positive; }
Colour soft_ink(const Ui& ui) { return blend(ui.colours.paper, ui.colours.ink, 0.75F); }

void draw_signed(Ui& ui, std::span<const Point> points, double value, float thickness, float opacity) {
  const Colour colour = faded(sign_colour(ui, value), opacity);
  if (value >= 0) return ui.paint.polyline(points, colour, thickness);
  if (points.size() > 2) return ui.paint.dashed(points, colour, thickness);
  // Whole dashes from end to end, and few enough that hundreds of lines stay cheap.
  const float length = std::hypot(points[1].x - points[0].x, points[1].y - points[0].y);
  const int dashes = std::clamp(static_cast<int>(std::lround(length / (8 + 1.5F * thickness))), 2, 22);
  const auto at = [&](float dash) { return between(points[0], points[1], dash / (static_cast<float>(dashes) - 0.4F)); };
  for (int dash = 0; dash < dashes; ++dash)
    ui.paint.line(at(static_cast<float>(dash)), at(static_cast<float>(dash) + 0.6F), colour, thickness);
}

std::string typeset(std::string_view numbers) {
  std::string text;
  for (const char letter : numbers) text += letter == '-' ? std::string_view("−") : std::string_view(&letter, 1);
  return text;
}

void draw_ledger(Ui& ui, Rect room, const app::NetworkScene& scene) {
  constexpr float line = 21;
  if (scene.sum == nullptr || scene.connections == nullptr) return;
  const auto terms = scene.terms(static_cast<std::size_t>(std::clamp(room.h / line - 3.5F, 4.0F, 12.0F)));
  Rect row{room.x, std::round(room.centre().y - line * (static_cast<float>(terms.size()) + 3.5F) / 2), room.w, line};
  // The tiny weights of a huge grid leave no room for the working.
  float amount_width = 46;
  float others_width = 0;
  for (const auto& term : terms) {
    if (term.working.empty()) continue;
    amount_width = std::max(amount_width, ui.fonts.width(typeset(app::signed_number(term.amount)), Font::small) + 12);
    others_width = std::max(others_width, ui.fonts.width(typeset(join(term.name, "  ", term.working)), Font::small));
  }
  const bool has_working = others_width + amount_width <= row.w;
  const auto write = [&](std::string_view name, std::string_view working, std::string_view amount, Font font,
                         Colour amount_colour) {
    caption(ui, row, name, font, font == Font::small ? soft_ink(ui) : ui.colours.ink);
    if (has_working)
      caption(ui, {row.x, row.y, row.w - amount_width, line}, typeset(working), font, soft_ink(ui), Align::right);
    caption(ui, row, typeset(amount), font, amount_colour, Align::right);
    row.y += line;
  };
  const auto rule = [&] {
    ui.paint.fill({row.x, row.y + 2, row.w, 1}, faded(ui.colours.ink, 0.25F));
    row.y += 5;
  };
  write(join("Into neuron ", scene.neuron + 1), "", "", Font::strong, 0);
  write("From", "weight × state", "input", Font::small, soft_ink(ui));
  rule();
  for (const auto& term : terms)
    write(term.name, term.working, app::signed_number(term.amount), Font::small, ui.colours.ink);
  rule();
  write("Field", "", app::signed_number(scene.sum->field), Font::strong, ui.colours.ink);
}

void draw_key(Ui& ui, Rect row, const app::NetworkScene& scene) {
  using Kind = app::NetworkScene::Kind;
  enum class Mark : std::uint8_t { solid, dashed, on, off, none };
  const bool votes = scene.kind == Kind::votes;
  const bool one_way = scene.whole != nullptr && !scene.whole->symmetric;
  const std::array<std::pair<Mark, std::string_view>, 5> entries{
      {{Mark::solid, votes ? "pulls it on" : "positive"},
       {Mark::dashed, votes ? "pulls it off" : "negative"},
       {Mark::on, scene.kind == Kind::whole ? "on" : ""},
       {Mark::off, scene.kind == Kind::whole ? "off" : ""},
       {Mark::none, one_way ? "arrows show the direction" : "thicker is stronger"}}};
  float x = row.x;
  const float y = row.centre().y;
  for (const auto& [mark, text] : entries) {
    const float lead = mark == Mark::none ? 0 : mark <= Mark::dashed ? 28 : 15;
    const float width = ui.fonts.width(text, Font::small) + 1;
    if (text.empty() || x + lead + width > row.right()) continue;
    if (mark <= Mark::dashed)
      draw_signed(ui, std::array{Point{x, y}, Point{x + 22, y}}, mark == Mark::solid ? 1 : -1, 2.5F);
    if (mark == Mark::on) ui.paint.disc({x + 5, y}, 5.5F, ui.colours.ink);
    if (mark == Mark::off) ui.paint.ring({x + 5, y}, 5.5F, ui.colours.ink, 1.25F);
    caption(ui, {x + lead, row.y, width, row.h}, text, Font::small, soft_ink(ui));
    x += lead + width + 14;
  }
}

}  // namespace hopfield::ui
