#include "app/views/subjects.hpp"

#include <algorithm>

#include "hopfield/resize.hpp"

namespace hopfield::app {

CompareSubject compare_subject(const Document& document) {
  static const std::vector<Memory> digits = example_digits();
  const CompareSetup& setup = document.views.compare;
  const bool own = setup.source == CompareSetup::Source::memories;
  CompareSubject subject{own ? document.memories : digits};
  if (subject.memories.empty()) return subject;
  if (own && setup.cue == CompareSetup::Cue::drawing) {
    subject.drawing = document.drawing;
    const auto likeness = [&](const Memory& memory) { return overlap(*memory.pattern, *document.drawing); };
    subject.target = std::ranges::max_element(subject.memories, {}, likeness) - subject.memories.begin();
  } else {
    subject.target = std::min<std::size_t>(setup.memory, subject.memories.size()) - 1;
  }
  return subject;
}

bool has_small_network(const Document& document) {
  return document.shape.cells() <= most_listed_neurons &&
         (!document.memories.empty() || !rule_info(document.network.rule).learns);
}

bool lists_own_attractors(const Document& document) {
  return document.views.state_space.own_memories && has_small_network(document);
}

std::span<const Memory> attractor_memories(const Document& document) {
  static const std::vector<Memory> example = example_small_memories();
  return lists_own_attractors(document) ? document.memories : example;
}

std::vector<double> starts_of(const ViewSetups& views) {
  return views.starts.empty() ? random_starts(views.state_space.plane) : views.starts;
}

Cities cities_of(const ViewSetups& views) { return views.cities.empty() ? standard_cities() : views.cities; }

SharedPattern signal_of(const ViewSetups& views) {
  static const SharedPattern example = share(example_signal());
  return views.signal ? views.signal : example;
}

Pattern as_signal(const Pattern& drawing) {
  const Shape shape = drawing.shape();
  const Pattern known = Pattern::from_planes(shape, {drawing.ink().begin(), drawing.ink().end()});
  const int zoom = 64 / std::max(shape.width, shape.height);
  return zoom > 1 ? resized(known, {shape.width * zoom, shape.height * zoom}) : known;
}

std::vector<SharedPattern> patterns_of(std::span<const Memory> memories) {
  std::vector<SharedPattern> patterns(memories.size());
  std::ranges::transform(memories, patterns.begin(), &Memory::pattern);
  return patterns;
}

}  // namespace hopfield::app
