#pragma once

#include "app/recall/recall_view.hpp"

// What people do by hand in the network diagram. Each is one undo step, and does nothing where it cannot be done.
namespace hopfield::app {

/// Gives a small network the slice or two that training it takes, so that it is there again straight after an edit.
void hurry_training(RecallView& view, Workspace& workspace);

/// These two act on the state shown, which then becomes the drawing. Only on a small network.
void flip_neuron(RecallView& view, Workspace& workspace, std::size_t neuron);
/// Of the chosen neuron, under a two-valued rule. The status does the sum.
void update_neuron(RecallView& view, Workspace& workspace);

/// Whether the document's network can be written out as custom weights and edited.
bool has_editable_weights(const Document& document);
/// Replaces the rule with its own weights and biases, which leaves every field and energy as it was.
void make_weights_custom(RecallView& view, Workspace& workspace);
/// Both do that first. While the weights are symmetrised, the opposite direction is set too.
void set_weight(RecallView& view, Workspace& workspace, std::size_t into, std::size_t from, double weight);
void set_bias(RecallView& view, Workspace& workspace, std::size_t neuron, double bias);

/// Whether the lesson lets `open_small_example` replace the work.
bool offers_small_example(const Presentation& presentation);
/// Nine neurons that hold three letters in whole-number weights, with a damaged letter drawn.
void open_small_example(Workspace& workspace);

/// Whether the neurons are updated all at once, and the lesson lets that be changed.
bool offers_single_steps(const Workspace& workspace);
/// Changes the order to row by row, and recalls up to the first neuron's update.
void step_by_neuron(RecallView& view, Workspace& workspace);

}  // namespace hopfield::app
