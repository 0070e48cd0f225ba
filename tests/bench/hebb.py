"""Hebb's rule without its matrix, in float32: synchronous, with ties to +1."""

import numpy as np

ONE = np.float32(1)


def settle(patterns, cue):
    count = np.float32(len(patterns))
    state = cue.astype(np.float32)
    for _ in range(200):
        field = patterns.dot(state).dot(patterns)
        field -= count * state
        after = np.copysign(ONE, field, out=field)  # a difference of equals is +0, so a tie gives +1
        if (after == state).all():
            break
        state = after
    return state


def recall(memories, cue):
    patterns = np.array(memories, np.float32)
    return lambda: settle(patterns, cue)


def store_and_recall(memories, cue):
    return lambda: settle(np.array(memories, np.float32), cue)
