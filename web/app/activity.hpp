#pragma once

#include "app/document/workspace.hpp"

namespace hopfield::app {

/// A part of the page that keeps state beside the document and may have jobs to run.
class Activity {
 public:
  Activity() = default;
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  /// Drops every job and result that the document no longer supports. Runs before each slice of
  /// work and each frame, so it must be quick when the revision is unchanged.
  virtual void follow(Workspace& workspace) = 0;
  /// Does one slice of work, and returns false if there was none to do.
  virtual bool work(Workspace& /*workspace*/) { return false; }
  /// Moves animations on by `seconds` (infinite under reduced motion), and returns whether one still runs.
  virtual bool animate(Workspace& /*workspace*/, double /*seconds*/) { return false; }
};

}  // namespace hopfield::app
