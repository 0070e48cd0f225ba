#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/document/document.hpp"
#include "hopfield/formats/conversion.hpp"

namespace hopfield::app {

/// `only_memories` and `only_cues` replace the stored ones.
enum class Destination : std::uint8_t { memories, only_memories, cues, only_cues, weights, signal };

constexpr bool is_for_cues(Destination to) { return to == Destination::cues || to == Destination::only_cues; }

/// What the user has chosen in the preview. What is absent is worked out.
struct ImportChoices {
  Destination destination = Destination::memories;
  ImportOptions options = {};
  /// The size of each pattern in a table.
  std::optional<Shape> size = {};
  /// The grid that the patterns are fitted to, and that the document then takes.
  std::optional<Shape> grid = {};
  /// For each sheet, whether to read patterns from it; or empty.
  std::vector<bool> taken = {};
  /// The sheet to take weights from.
  std::optional<std::size_t> weights = {};
};

/// What "Add" would do.
struct ImportPlan {
  struct Part {
    const Sheet* sheet;
    Layout layout;
  };

  /// Why nothing can be added yet, or empty.
  std::string obstacle;
  std::vector<bool> taken;
  /// The size of the first table's patterns, if known, and others to offer.
  std::optional<Shape> size;
  std::vector<Shape> sizes;
  bool arrangement_matters = false;
  std::vector<Part> parts;
  std::size_t count = 0;
  const Sheet* weights = nullptr;
  Skipped skipped;
  /// About something that was lost in reading, or empty.
  std::string warning;
  /// The first pattern's shape as it was read, the shape that all are given, and others to offer.
  Shape own;
  Shape grid;
  std::vector<Shape> grids;
  bool keeps_memories = true;
  bool keeps_cues = true;
  /// What is kept moves to the new grid cell for cell, not rescaled, since weights number the neurons.
  bool keeps_neurons = false;

  /// How many of the document's patterns stay.
  [[nodiscard]] std::size_t kept(const Document& document) const;
};

ImportPlan plan_import(std::span<const Sheet> sheets, const ImportChoices& choices, const Document& document);
std::vector<Destination> destinations_for(std::span<const Sheet> sheets, const Document& document);
/// Where the preview starts, if no lesson restricts it.
Destination usual_destination(std::span<const Sheet> sheets, const Document& document);

}  // namespace hopfield::app
