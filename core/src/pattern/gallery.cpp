#include "hopfield/gallery.hpp"

#include <algorithm>
#include <array>
#include <assets.hpp>
#include <cmath>

#include "hopfield/resize.hpp"
#include "pattern/canvas.hpp"

// The formats are described at the top of each file in assets/.
namespace hopfield {
namespace {

constexpr auto faces = std::to_array<std::string_view>({"Happy", "Cool", "Sleepy", "Surprised", "Wink"});
constexpr auto scenes =
    std::to_array<std::string_view>({"Lighthouse", "Mountains", "City", "Sailing", "Cat", "Saturn", "Balloon"});

/// The rest of the paragraph of `asset` that starts with `heading`.
std::string_view paragraph(std::string_view asset, std::string_view heading) {
  const std::string opening = join("\n\n", heading);
  const std::string_view rest = asset.substr(asset.find(opening) + opening.size());
  return rest.substr(0, rest.find("\n\n"));
}

double number(std::string_view word) { return parse_number(word).value_or(0); }

/// Where a part is drawn, and whether its ink and paper change places.
struct Placement {
  Point origin;
  double scale = 1;
  bool negative = false;

  [[nodiscard]] Point place(std::string_view word) const {
    const std::size_t comma = word.find(',');
    return {.x = origin.x + scale * number(word.substr(0, comma)),
            .y = origin.y + std::abs(scale) * number(word.substr(comma + 1))};
  }

  [[nodiscard]] Tone tone(std::string_view word) const {
    const auto ends = split(word, '>');
    const auto shade = [&](std::string_view end) { return negative ? 10 - number(end) : number(end); };
    return {.top = shade(ends.front()), .bottom = shade(ends.back())};
  }

  [[nodiscard]] std::vector<Point> path(std::span<const std::string_view> words) const {
    constexpr int curve_steps = 12;
    std::vector<Point> points;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!words[i].starts_with('~')) {
        points.push_back(place(words[i]));
        continue;
      }
      const Point from = points.back();
      const Point pull = place(words[i].substr(1));
      const Point to = place(words[i + 1]);
      for (int step = 1; step < curve_steps; ++step) {
        const double t = static_cast<double>(step) / curve_steps;
        const double u = 1 - t;
        points.push_back({.x = u * u * from.x + 2 * u * t * pull.x + t * t * to.x,
                          .y = u * u * from.y + 2 * u * t * pull.y + t * t * to.y});
      }
    }
    return points;
  }
};

void draw(Canvas& canvas, std::string_view figures, const Placement& at) {
  for (const std::string_view line : split(figures, '\n')) {
    const auto words = split(line, ' ');
    const auto points_from = [&](std::size_t first) { return at.path(std::span(words).subspan(first)); };
    const auto length = [&](std::string_view word) { return number(word) * std::abs(at.scale); };
    if (words[0] == "fill") {
      canvas.fill_polygon(points_from(2), at.tone(words[1]));
    } else if (words[0] == "line") {
      canvas.draw_line(points_from(3), length(words[2]), at.tone(words[1]));
    } else if (words[0] == "oval") {
      const auto radii = split(words[2], 'x');
      for (const Point centre : points_from(3))
        canvas.fill_oval(centre, {.x = length(radii.front()), .y = length(radii.back())}, at.tone(words[1]));
    } else if (words[0] == "use" || words[0] == "cut") {
      const std::string_view part = paragraph(assets::pictures, join(words[1], "\n"));
      const bool negative = at.negative != (words[0] == "cut");
      for (const Point origin : points_from(3))
        draw(canvas, part, {.origin = origin, .scale = at.scale * number(words[2]), .negative = negative});
    }
  }
}

/// Rows of # and dots, in the middle of a grid.
Pattern drawn_in_text(std::string_view text, Shape shape) {
  const auto rows = split(text, '\n');
  const int side = static_cast<int>(rows.front().size());
  const int margin = (shape.width - side) / 2;
  Pattern pattern(shape);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (rows[row][column] == '#') pattern.set(shape.index(column + margin, row + margin), 1);
    }
  }
  return pattern;
}

}  // namespace

std::vector<Memory> icons() {
  std::vector<Memory> drawn;
  for (const char* name : {"House", "Star", "Moon", "Note", "Hourglass"})
    drawn.push_back(
        {name, share(drawn_in_text(paragraph(assets::icons, join(name, "\n")), {.width = 16, .height = 16}))});
  return drawn;
}

std::optional<Pattern> glyph(char name, Shape shape) {
  if (glyph_names.find(name) == std::string_view::npos) return std::nullopt;
  const Pattern pattern = drawn_in_text(paragraph(assets::glyphs, join(name, "\n")), {});
  return resized(pattern, shape);
}

std::span<const std::string_view> face_names() { return faces; }
std::span<const std::string_view> scene_names() { return scenes; }

std::optional<Pattern> picture(std::string_view name, Shape shape) {
  if (std::ranges::count(faces, name) + std::ranges::count(scenes, name) == 0) return std::nullopt;
  const std::string_view figures = paragraph(assets::pictures, join(name, " "));
  Canvas canvas(shape, number(figures.substr(0, figures.find('\n'))));
  draw(canvas, figures, {});
  return canvas.pattern();
}

}  // namespace hopfield
