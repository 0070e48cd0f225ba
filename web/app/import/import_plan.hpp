#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/document/document.hpp"
#include "hopfield/formats/conversion.hpp"

namespace hopfield::app {

enum class Destination : std::uint8_t { memories, only_memories, cues, weights, signal };

/// What the user has chosen in the preview. What is absent is worked out.
struct ImportChoices {
  Destination destination = Destination::memories;
  ImportOptions options = {};
  /// The size of each pattern in a table.
  std::optional<Shape> size = {};
  /// The grid that the patterns are fitted to, and that the document then takes.
  std::optional<Shape> grid = {};
};

/// What "Add" would do.
struct ImportPlan {
  struct Part {
    const Sheet* sheet;
    Layout layout;
  };

  /// Why nothing can be added yet, or empty.
  std::string obstacle;
  /// Sizes to offer for the first table; empty if all are pictures.
  std::vector<Shape> sizes;
  std::vector<Part> parts;
  std::size_t count = 0;
  /// The first pattern's shape as it was read, and the shape that all are given.
  Shape own;
  Shape grid;
};

ImportPlan plan_import(std::span<const Sheet> sheets, const ImportChoices& choices, const Document& document);
std::vector<Destination> destinations_for(std::span<const Sheet> sheets, const Document& document);
/// The first square table, or null.
const Sheet* weights_in(std::span<const Sheet> sheets);

}  // namespace hopfield::app
