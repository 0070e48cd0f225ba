#include "app/views/setups.hpp"

namespace hopfield::app {

std::vector<Section> sections_of(ViewSetups& /*setups*/) { return {}; }
Result<> check(const ViewSetups& /*setups*/) { return {}; }

}  // namespace hopfield::app
