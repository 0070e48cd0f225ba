#pragma once

#include "app/activity.hpp"

namespace hopfield::app {

/// The lesson that was opened, and the state of saving and sharing.
class Sharing : public Activity {
 public:
  void follow(Workspace& /*workspace*/) override {}
};

}  // namespace hopfield::app
