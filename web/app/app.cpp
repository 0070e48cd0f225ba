#include "app/app.hpp"

#include <algorithm>

namespace hopfield::app {

void App::follow() {
  for (Activity* activity : activities()) activity->follow(workspace);
}

bool App::work() {
  follow();
  return std::ranges::any_of(activities(), [this](Activity* activity) { return activity->work(workspace); });
}

bool App::animate(double seconds) {
  follow();
  bool running = false;
  for (Activity* activity : activities()) running = activity->animate(workspace, seconds) || running;
  return running;
}

}  // namespace hopfield::app
