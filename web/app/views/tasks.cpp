#include "app/views/tasks.hpp"

#include "app/views/subjects.hpp"

namespace hopfield::app {
namespace {

constexpr int plane_map_side = 160;
constexpr int tour_frame_interval = 10;

void add(TaskInputs& inputs, const Settings& settings, std::string_view ignored = {}) {
  for (const Setting& setting : settings) {
    if (setting.name != ignored) inputs.numbers.push_back(setting.value());
  }
}

void add(TaskInputs& inputs, std::span<const Memory> memories) {
  for (const Memory& memory : memories) inputs.objects.push_back(memory.pattern);
}

const NetworkOptions& attractor_network(const Document& document) {
  return lists_own_attractors(document) ? document.network : document.views.state_space.example_network;
}

Shape attractor_shape(const Document& document) {
  return lists_own_attractors(document) ? document.shape : attractor_memories(document).front().pattern->shape();
}

std::unique_ptr<RoutineJob> comparison_job(const Document& document) {
  const CompareOptions& options = document.views.compare.options;
  const CompareSubject subject = compare_subject(document);
  Pattern cue;
  if (subject.drawing) {
    cue = *subject.drawing;
  } else if (!subject.memories.empty()) {
    cue = noisy_cue(*subject.memories[subject.target].pattern, options);
  }
  return std::make_unique<Comparison>(patterns_of(subject.memories), subject.target, std::move(cue), options);
}

}  // namespace

bool is_shown(Task task, const Document& document) {
  using enum View;
  constexpr std::array<View, task_count> homes{compare,   compare,     state_space, state_space, resonance,
                                               resonance, experiments, tour,        tour};
  if (document.view != homes[static_cast<std::size_t>(task)]) return false;
  return document.view != state_space ||
         (task == Task::plane) == (document.views.state_space.mode == StateSpaceSetup::Mode::plane);
}

bool is_automatic(Task task) {
  return task == Task::comparison || task == Task::plane || task == Task::attractors || task == Task::transmission;
}

TaskInputs inputs_of(Task task, const Document& document) {
  // Rows bind to changeable options.
  ViewSetups views = document.views;
  TaskInputs inputs;
  switch (task) {
    case Task::comparison: {
      const CompareSubject subject = compare_subject(document);
      add(inputs, settings_of(views.compare), "trials");
      add(inputs, subject.memories);
      inputs.objects.push_back(subject.drawing);
      break;
    }
    case Task::success_rates:
      add(inputs, settings_of(views.compare.options));
      add(inputs, compare_subject(document).memories);
      break;
    case Task::plane:
      for (const bool target : views.state_space.plane.targets) inputs.numbers.push_back(target ? 1 : 0);
      break;
    case Task::attractors: {
      NetworkOptions network = attractor_network(document);
      inputs.numbers = {1.0 * attractor_shape(document).width, 1.0 * attractor_shape(document).height};
      add(inputs, settings_of(network));
      add(inputs, settings_of(views.state_space.attractors));
      add(inputs, attractor_memories(document));
      inputs.objects.push_back(network.weights);
      break;
    }
    case Task::transmission:
      inputs.numbers.push_back(views.resonance.traced_row);
      add(inputs, settings_of(views.resonance.channel));
      inputs.objects.push_back(signal_of(views));
      break;
    case Task::error_curves: {
      // The curves stay while the setting that they sweep is dragged.
      constexpr std::array swept{"sigma", "pulseLength", "neurons"};
      add(inputs, settings_of(views.resonance.channel),
          swept[static_cast<std::size_t>(views.resonance.curves.against)]);
      add(inputs, settings_of(views.resonance.curves));
      inputs.objects.push_back(signal_of(views));
      break;
    }
    case Task::experiment:
      add(inputs, settings_of(views.experiments));
      add(inputs, settings_of(views.experiments.options()));
      if (views.experiments.options().source == ExperimentOptions::Source::memories) add(inputs, document.memories);
      break;
    case Task::tour:
      inputs.numbers = cities_of(views);
      add(inputs, settings_of(views.tour), "runs");
      break;
    case Task::tour_trials:
      inputs.numbers = cities_of(views);
      add(inputs, settings_of(views.tour), "variant");
      break;
  }
  return inputs;
}

std::unique_ptr<RoutineJob> job_for(Task task, const Document& document) {
  const ViewSetups& views = document.views;
  const ResonanceSetup& resonance = views.resonance;
  switch (task) {
    case Task::comparison:
      return comparison_job(document);
    case Task::success_rates:
      return std::make_unique<SuccessRates>(patterns_of(compare_subject(document).memories), views.compare.options);
    case Task::plane:
      return std::make_unique<BasinMap>(views.state_space.plane, plane_map_side);
    case Task::attractors:
      return std::make_unique<AttractorSearch>(attractor_shape(document), attractor_network(document),
                                               patterns_of(attractor_memories(document)), views.state_space.attractors);
    case Task::transmission:
      return std::make_unique<Transmission>(signal_of(views), resonance.channel,
                                            row_excerpt(signal_of(views)->shape(), resonance.traced_row));
    case Task::error_curves:
      return error_curves(signal_of(views), resonance.channel, resonance.curves);
    case Task::experiment:
      return start_experiment(views.experiments.options(), document.memory_patterns());
    case Task::tour:
      return std::make_unique<TourRun>(cities_of(views), views.tour, tour_frame_interval);
    case Task::tour_trials:
      return std::make_unique<TourTrials>(cities_of(views), views.tour,
                                          std::array{TourOptions::Variant::annealed, TourOptions::Variant::original});
  }
  std::unreachable();
}

}  // namespace hopfield::app
