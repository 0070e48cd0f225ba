#pragma once

#include "app/import/import_plan.hpp"

// Which grid an import starts on and offers, and what that does to the work that is there.
namespace hopfield::app {

/// Nothing is stored but a preset's own memories, which give way to a file of another size.
bool holds_only_example(const Document& document);
/// These fill in the plan's grids and what it keeps, and refuse a grid that would cost work unasked.
Result<> choose_pattern_grid(ImportPlan& plan, const ImportChoices& choices, const Document& document);
Result<> choose_weights_grid(ImportPlan& plan, const ImportChoices& choices, const Document& document);

}  // namespace hopfield::app
