#include "ui/panels/recall/lenses/lenses.hpp"

namespace hopfield::ui {

void network_lens(Ui& /*ui*/, app::App& /*app*/, float /*height*/) {}

}  // namespace hopfield::ui
