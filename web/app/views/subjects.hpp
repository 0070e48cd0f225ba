#pragma once

#include <span>
#include <vector>

#include "app/document/document.hpp"

// What each view works on: the user's own data, or else the view's prepared example.
namespace hopfield::app {

struct CompareSubject {
  std::span<const Memory> memories;
  /// The memory that the cue stands for.
  std::size_t target = 0;
  /// Null where the cue is a noisy copy of the target.
  SharedPattern drawing = nullptr;
};
CompareSubject compare_subject(const Document& document);

/// Whether the attractor list could show the document's own network, and whether it does.
bool has_small_network(const Document& document);
bool lists_own_attractors(const Document& document);
std::span<const Memory> attractor_memories(const Document& document);

std::vector<double> starts_of(const ViewSetups& views);
Cities cities_of(const ViewSetups& views);
SharedPattern signal_of(const ViewSetups& views);
/// A drawing as a picture to send: unknown cells become paper, and a small one is enlarged.
Pattern as_signal(const Pattern& drawing);

std::vector<SharedPattern> patterns_of(std::span<const Memory> memories);

}  // namespace hopfield::app
