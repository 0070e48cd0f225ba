"""A census under Hebb's rule, with every start in one float32 matrix: synchronous, with ties to +1."""

import numpy as np

ONE = np.float32(1)


def census(memories, starts):
    patterns = np.array(memories, np.float32)
    count, size = patterns.shape
    rng = np.random.default_rng(1)

    def work():
        if starts == "all":
            bits = np.arange(1 << size)[:, None] >> np.arange(size) & 1
        else:
            bits = rng.integers(0, 2, (starts, size), np.int8)
        state = (2 * bits - 1).astype(np.float32)
        before, ends = np.zeros_like(state), []
        while len(state):
            field = state.dot(patterns.T).dot(patterns)
            field -= np.float32(count) * state
            after = np.copysign(ONE, field, out=field)
            stopped = (after == state).all(1) | (after == before).all(1)
            # A cycle has the same key from either of its states.
            a, b = after[stopped] > 0, state[stopped] > 0
            ends.append(np.hstack([np.packbits(a & b, 1), np.packbits(a | b, 1)]))
            before, state = state[~stopped], after[~stopped]
        keys = np.vstack(ends)
        _, counts = np.unique(keys.view(f"V{keys.shape[1]}"), return_counts=True)
        return [counts.max() / len(keys)]

    return work
