"""Hebb's rule with an external field, and with a cut, in float32: synchronous, with ties to +1."""

import numpy as np

ONE = np.float32(1)


def settle(fields, cue):
    state = cue.astype(np.float32)
    for _ in range(200):
        after = np.copysign(ONE, fields(state))
        if (after == state).all():
            break
        state = after
    return state


def driven(memories, cue, bias, held):
    x, bias = np.array(memories, np.float32), bias.astype(np.float32)

    def work():
        external = len(cue) * (bias + np.float32(held) * cue)
        return settle(lambda s: x.dot(s).dot(x) - len(x) * s + external, cue)

    return work


def cut(memories, cue, share):
    """It cuts each pair by chance, which is less work than cutting an exact share."""

    def work():
        x = np.array(memories, np.float32)
        kept = np.triu(np.random.default_rng(1).random((len(cue), len(cue)), np.float32) >= share, 1)
        weights = x.T @ x
        weights *= kept | kept.T
        return settle(weights.dot, cue)

    return work
