#include "platform/mirror_json.hpp"

namespace hopfield::platform {
namespace {

std::string css_colour(ui::Colour colour) {
  if (colour == 0) return "transparent";
  return join("rgb(", colour & 0xFFU, " ", (colour >> 8U) & 0xFFU, " ", (colour >> 16U) & 0xFFU, ")");
}

Json lettering_json(const ui::Lettering& lettering) {
  const ui::FontStyle style = style_of(lettering.font);
  Json out;
  out["font"] = join(style.bold ? 600 : 400, " ", double{style.size}, "px/", double{style.line}, "px");
  out["colour"] = css_colour(lettering.colour);
  out["wraps"] = lettering.wraps;
  out["centred"] = lettering.centred;
  return out;
}

std::optional<ui::Point> read_point(const Json& point) {
  if (point.is_null()) return std::nullopt;
  return ui::Point{number_in(point, "x"), number_in(point, "y")};
}

}  // namespace

Json nodes_json(const std::vector<ui::Node>& nodes) {
  Json list = Json::array();
  for (const ui::Node& node : nodes) {
    Json& out = list.emplace_back();
    out["role"] = static_cast<int>(node.role);
    out["id"] = node.id;
    out["label"] = node.label;
    for (const float edge : {node.rect.x, node.rect.y, node.rect.w, node.rect.h}) out["rect"].push_back(edge);
    if (!node.value.empty()) out["value"] = node.value;
    if (!node.help.empty()) out["help"] = node.help;
    if (!node.enabled) out["disabled"] = true;
    if (node.on) out["on"] = *node.on;
    if (node.expanded) out["expanded"] = *node.expanded;
    if (node.max != node.min) {
      for (const double bound : {node.min, node.max, node.step}) out["range"].push_back(bound);
    }
    for (const std::string& item : node.items) out["items"].push_back(item);
    if (node.lettering) out["lettering"] = lettering_json(*node.lettering);
    if (node.decorative) out["decorative"] = true;
  }
  return list;
}

Json palette_json(const ui::Palette& colours) {
  Json out;
  out["page"] = css_colour(colours.page);
  out["card"] = css_colour(colours.card);
  out["rule"] = css_colour(colours.rule);
  out["text"] = css_colour(colours.text);
  out["accent"] = css_colour(colours.accent);
  out["scheme"] = &colours == &ui::palette(true) ? "dark" : "light";
  return out;
}

Json request_json(const app::HostRequest& request) {
  Json out;
  out["kind"] = request.kind;
  out["name"] = request.name;
  out["body"] = bytes_json({reinterpret_cast<const std::uint8_t*>(request.body.data()), request.body.size()});
  out["width"] = request.width;
  return out;
}

float number_in(const Json& object, std::string_view key) {
  return static_cast<float>(read_number(member(object, key), key).value_or(0));
}

ui::Event read_event(const Json& event) {
  ui::Event read{.id = text_in(event, "id"),
                 .kind = static_cast<ui::Event::Kind>(number_in(event, "kind")),
                 .value = text_in(event, "value"),
                 .alternate = flag_in(event, "alternate")};
  for (const Json& point : member(event, "path")) read.path.push_back(read_point(point).value_or(ui::Point{}));
  return read;
}

ui::Viewport read_viewport(const Json& viewport) {
  return {.width = number_in(viewport, "width"),
          .height = number_in(viewport, "height"),
          .scroll = number_in(viewport, "scroll"),
          .dark = flag_in(viewport, "dark"),
          .touch = flag_in(viewport, "touch"),
          .focus = text_in(viewport, "focus"),
          .pointer = read_point(member(viewport, "pointer"))};
}

}  // namespace hopfield::platform
