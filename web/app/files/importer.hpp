#pragma once

#include "app/activity.hpp"

namespace hopfield::app {

/// Files that have been read, waiting for the user to add them.
class Importer : public Activity {
 public:
  void follow(Workspace& /*workspace*/) override {}
};

}  // namespace hopfield::app
