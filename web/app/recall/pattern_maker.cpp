#include "app/recall/pattern_maker.hpp"

#include <array>

#include "app/recall/names.hpp"
#include "hopfield/generators.hpp"
#include "hopfield/limits.hpp"
#include "hopfield/resize.hpp"

namespace hopfield::app {
namespace {

using Kind = GeneratorOptions::Kind;

constexpr auto kinds = std::to_array<Choice>(
    {{"random", "Random"}, {"biased", "Biased"}, {"sparse", "Sparse"}, {"checkerboard", "Checkerboard"}});

Pattern generated(Shape shape, const GeneratorOptions& options, Random& random) {
  if (options.kind == Kind::random) return random_pattern(shape, random);
  if (options.kind == Kind::biased) return biased_pattern(shape, options.bias, random);
  return options.kind == Kind::sparse ? sparse_pattern(shape, options.activity, random) : checkerboard(shape);
}

/// The memories, then the cues, then the drawing.
SharedPattern& pattern_at(Document& document, std::size_t index) {
  if (index < document.memories.size()) return document.memories[index].pattern;
  index -= document.memories.size();
  return index < document.cues.size() ? document.cues[index].pattern : document.drawing;
}

}  // namespace

Settings settings_of(GeneratorOptions& options) {
  return {
      {.name = "kind",
       .label = "Kind of pattern",
       .help = "Random patterns have each cell inked by a fair coin.",
       .field = choice_field(options.kind),
       .choices = kinds},
      {.name = "count",
       .label = "How many",
       .help = "Each becomes a memory.",
       .field = &options.count,
       .min = 1,
       .max = limits::memories,
       .applies = options.kind != Kind::checkerboard,
       .reason = "is for other kinds of pattern",
       .minor = true},
      {.name = "bias",
       .label = "Chance of ink",
       .help = "For each cell on its own.",
       .field = &options.bias,
       .step = 0.01,
       .applies = options.kind == Kind::biased,
       .reason = "is for other kinds of pattern",
       .minor = true},
      {.name = "activity",
       .label = "Activity",
       .help = "Exactly this share of the cells is inked.",
       .field = &options.activity,
       .step = 0.01,
       .applies = options.kind == Kind::sparse,
       .reason = "is for other kinds of pattern",
       .minor = true},
  };
}

void PatternMaker::generate(Workspace& workspace, const GeneratorOptions& options, Random random) {
  const Document& document = workspace.document();
  const std::size_t count = options.kind == Kind::checkerboard ? 1 : options.count;
  if (!workspace.succeeded(check_memory_count(document.shape, document.memories.size() + count))) return;
  const std::string_view stem = kinds[static_cast<std::size_t>(options.kind)].label;
  const auto make = [options, random, stem, count](Document& next, std::size_t index) mutable {
    const std::string name =
        options.kind == Kind::checkerboard ? std::string(stem) : join(stem, " ", next.memories.size() + 1);
    next.memories.push_back({.name = name, .pattern = share(generated(next.shape, options, random))});
    if (index + 1 == count) make_names_distinct(next.memories, next.memories.size() - count);
  };
  task_ = Task{workspace.revision(), document, count, make, join("Memorized ", counted(count, "new pattern"), ".")};
}

void PatternMaker::resize(Workspace& workspace, double width, double height) {
  Document next = workspace.document();
  const auto shape = Shape::checked(width, height);
  const std::size_t count = next.memories.size() + next.cues.size();
  if (!workspace.succeeded(shape) || *shape == next.shape || !workspace.succeeded(check_memory_count(*shape, count)))
    return;
  const std::string dropped = regrid(next, *shape);
  const auto make = [](Document& document, std::size_t index) {
    SharedPattern& pattern = pattern_at(document, index);
    pattern = share(resized(*pattern, document.shape));
  };
  task_ = Task{workspace.revision(), std::move(next), count + 1, make,
               join("Resized to ", width, "×", height, dropped.empty() ? "" : ", without ", dropped,
                    ". Undo restores every cell.")};
}

void PatternMaker::follow(Workspace& workspace) {
  if (task_ && task_->revision != workspace.revision()) cancel();
}

bool PatternMaker::work(Workspace& workspace) {
  if (!task_) return false;
  task_->make(task_->next, task_->made++);
  if (task_->made == task_->count) {
    if (workspace.edit(std::move(task_->next))) workspace.announce(std::move(task_->sentence));
    task_.reset();
  }
  return true;
}

std::optional<double> PatternMaker::progress() const {
  if (!task_) return std::nullopt;
  return static_cast<double>(task_->made) / static_cast<double>(task_->count);
}

}  // namespace hopfield::app
