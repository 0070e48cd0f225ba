#pragma once

#include "app/recall/end_names.hpp"
#include "ui/ui.hpp"

// The pictures of the Starts lens.
namespace hopfield::ui {

/// One bar parted among the kinds of end, and its legend. `summary` is read out in its place.
void kinds_bar(Ui& ui, const Census& census, std::string_view summary);

/// How many tiles fit a room, and how large.
struct TileGrid {
  /// The largest tiles that show all `count` ends, or else as many small ones as fit.
  static TileGrid fitting(Rect room, Shape shape, std::size_t count, float text_height);

  [[nodiscard]] std::size_t capacity() const { return across * down; }
  [[nodiscard]] float height() const { return static_cast<float>(down) * (tile_height + gap) - gap; }
  [[nodiscard]] Rect place(Point top_left, std::size_t index) const;

  std::size_t across;
  std::size_t down;
  float tile_width;
  float tile_height;
};

struct EndTile {
  const Census::End& end;
  std::string name;
  std::string detail;
  double share;
  /// The largest share of any end, which fills its bar.
  double most;
  /// Under the energy. All tiles have room for it, or none.
  std::optional<std::string> last_line = {};
  /// Says that the present recall ends here, or is empty.
  std::string_view mark = {};
};
float tile_text_height(bool with_last_line);
/// True when pressed.
bool end_tile(Ui& ui, Rect rect, Shape shape, const EndTile& tile);

}  // namespace hopfield::ui
