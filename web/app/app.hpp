#pragma once

#include "app/files/importer.hpp"
#include "app/sharing/sharing.hpp"
#include "app/views/view_runs.hpp"
#include "app/workspace.hpp"

namespace hopfield::app {

/// Everything the page knows, with no screen, browser or clock.
struct App {
  Workspace workspace;
  ViewRuns views;
  Importer importer;
  Sharing sharing;
};

}  // namespace hopfield::app
