#pragma once

#include "app/activity.hpp"

namespace hopfield::app {

/// The jobs and results of the five other views.
class ViewRuns : public Activity {
 public:
  void follow(Workspace& /*workspace*/) override {}
};

}  // namespace hopfield::app
