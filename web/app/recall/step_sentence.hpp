#pragma once

#include <string>

#include "hopfield/neuron.hpp"

// Sentences that do a neuron's sum.
namespace hopfield::app {

class RecallView;
struct Document;

/// What the step that the timeline shows did, and why: "Neuron 14: the inputs add up to +3, so it turns on. The
/// energy falls by 6." Cheap enough for every frame. Empty without a timeline, and while a large grid is summed.
std::string step_sentence(RecallView& view, const Document& document);

/// The same for any update of one neuron. `sum` is from before it.
std::string update_sentence(const NeuronSum& sum, Cell after, const NetworkOptions& options, double temperature);
std::string energy_sentence(double before, double after, const NetworkOptions& options);
/// What an update would do now: "Neuron 14 is off. The inputs add up to +3, so an update would turn it on."
std::string outlook_sentence(const NeuronSum& sum, const NetworkOptions& options, double temperature);

/// "on", "off" or "undecided".
std::string_view state_word(Cell cell);
/// "+3", "-0.25", "0".
std::string signed_number(double value, int digits = 4);
/// "98.2%". Only exactly 0 and 1 are written as 0% and 100%.
std::string percentage(double share);

}  // namespace hopfield::app
