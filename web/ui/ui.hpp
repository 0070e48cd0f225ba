#pragma once

// Everything that a panel draws with.
#include "ui/toolkit/ui.hpp"
#include "ui/widgets/axes.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/figure.hpp"
#include "ui/widgets/grid.hpp"
#include "ui/widgets/heat_map.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/table.hpp"
#include "ui/widgets/text.hpp"
