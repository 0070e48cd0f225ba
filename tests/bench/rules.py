"""Every rule and update order in vectorised numpy, without a weight matrix where the rule allows it.

Each is float32 unless its tolerances need float64. Single updates are taken a chunk at a time: guess
that every neuron in the chunk follows the present fields, work out the fields that each would then
really meet, and keep the guesses up to the first wrong one.
"""

import numpy as np

F32 = np.float32


class Linear:
    """h = (s W_in^T) W_out - d s + b, which covers every rule with weights."""

    def __init__(self, inward, outward, removed, bias=0.0):
        self.inward, self.outward = inward, outward
        self.removed = np.broadcast_to(np.asarray(removed, inward.dtype), inward.shape[1])
        self.bias = np.broadcast_to(np.asarray(bias, inward.dtype), inward.shape[1])

    def fields(self, summary, state):
        return summary @ self.outward - self.removed * state + self.bias

    def some_fields(self, summaries, columns, neurons, cells):
        if self.outward is not self.inward:
            columns = self.outward.T[neurons]
        sums = columns @ summaries if summaries.ndim == 1 else np.einsum("ik,ik->i", columns, summaries)
        return sums - self.removed[neurons] * cells + self.bias[neurons]


class Dense:
    """A dense memory's fields have the sign of (votes X) - reluctance s."""

    def __init__(self, patterns, votes):
        self.inward, self.votes = patterns, votes

    def fields(self, summary, state):
        votes, reluctance = self.votes(summary)
        return votes @ self.inward - reluctance * state

    def some_fields(self, summaries, columns, _neurons, cells):
        votes, reluctance = self.votes(summaries)
        return (columns @ votes if votes.ndim == 1 else np.einsum("ik,ik->i", columns, votes)) - reluctance * cells


def hebb(x):
    return Linear(x, x, len(x))


def centred(x):
    mean = x.mean()
    x -= mean
    removed = np.einsum("ki,ki->i", x, x)
    return Linear(x, x, removed, mean * (x.shape[1] * (1 - mean * mean) - x.sum(axis=1) @ x + removed))


def orthonormal(x):
    return np.linalg.inv(np.linalg.cholesky((x @ x.T).astype(np.float64))).astype(x.dtype) @ x


def projection(x):
    basis = orthonormal(x)
    # Letters have exact ties, which float32 blurs; a little of the diagonal keeps those cells.
    return Linear(basis, basis, np.einsum("ki,ki->i", basis, basis) - F32(1e-4))


def paired(x, partners, removed, bias=0.0):
    return Linear(np.vstack([x, partners]), np.vstack([partners, x]), removed, bias)


def storkey(x):
    x = x.astype(np.float64)
    size = x.shape[1]
    gram, partners, removed, scale = x @ x.T, np.empty_like(x), np.zeros(size), 1.0
    for k, memory in enumerate(x):
        field = scale * ((partners[:k] @ memory) @ x[:k] + gram[k, :k] @ partners[:k] - removed * memory)
        scale *= 1 + 2 / size
        partners[k] = (memory / 2 - field) / (size * scale)
        removed += 2 * memory * partners[k]
    return paired(x, partners, removed)


def perceptron(x):
    x = x.astype(np.float64)
    size = x.shape[1]
    gram, partners, echoes = x @ x.T, np.zeros_like(x), np.zeros((len(x), len(x)))
    removed, bias = np.zeros(size), np.zeros(size)
    for _ in range(2000):
        corrected = False
        for k, memory in enumerate(x):
            weak = memory * (echoes[k] @ x + gram[k] @ partners + bias) - removed < 10 * size
            if weak.any():
                corrected = True
                push = memory * weak
                partners[k] += push
                echoes[:, k] += x @ push
                removed += 2 * weak
                bias += push
        if not corrected:
            break
    return paired(x, partners, removed, bias)


def exponential(x):
    def votes(overlaps):
        # The floor keeps clear of subnormal numbers, which are slow.
        weights = np.exp(np.maximum(overlaps - overlaps.max(axis=-1, keepdims=True), -60))
        return weights, weights.sum(axis=-1) * F32(np.tanh(1))

    return Dense(x, votes)


def polynomial(x):
    def votes(overlaps):
        shifted = np.add.outer([-2.0, 0.0, 2.0], overlaps)
        lower, middle, upper = np.maximum(shifted / shifted.max(), 0.02) ** 20
        return (upper - lower).astype(F32), (upper + lower - 2 * middle).sum(axis=-1).astype(F32)

    return Dense(x, votes)


def synchronous(rule, state):
    before = None
    for _ in range(200):
        after = np.where(rule.fields(rule.inward @ state, state) * state < 0, -state, state)
        if (after == state).all() or (before is not None and (after == before).all()):
            return after
        before, state = state, after
    return state


def sweep(rule, state, summary, order, levels=None):
    """Updates `state` and `summary` in place. `levels` are thermal noise, which the fields must exceed."""
    start, chunk = 0, 256
    while start < len(order):
        neurons = order[start : start + chunk]
        level = 0 if levels is None else levels[start : start + chunk]
        columns, cells = rule.inward.T[neurons], state[neurons]
        flips = (rule.some_fields(summary, columns, neurons, cells) - level) * cells < 0
        kept = len(neurons)
        if flips.any():
            summaries = np.cumsum(np.vstack([summary, columns[flips] * (-2 * cells[flips, None])]), axis=0)
            seen = np.cumsum(flips) - flips
            wrong = ((rule.some_fields(summaries[seen], columns, neurons, cells) - level) * cells < 0) != flips
            # A neuron that is drawn again after flipping no longer holds the cell that was read.
            flipped = neurons[flips]
            state[flipped[::-1]] = (2 + np.flatnonzero(flips))[::-1]
            marks = state[neurons]
            wrong |= (marks >= 2) & (marks - 2 < np.arange(kept))
            state[flipped] = cells[flips]
            wrong[0] = False
            kept = wrong.argmax() if wrong.any() else kept
            taken = np.count_nonzero(flips[:kept])
            state[flipped[:taken]] *= -1
            summary[:] = summaries[taken]
        start += kept
        chunk = min(max(2 * kept, 32), 4096)


def one_by_one(rule, state, update):
    random, size = np.random.default_rng(1), len(state)
    summary = rule.inward @ state
    for _ in range(100):
        if not (rule.fields(summary, state) * state < 0).any():
            break
        if update == "sequential":
            order = np.arange(size)
        else:
            order = random.permutation(size) if update == "shuffled" else random.integers(size, size=size)
        sweep(rule, state, summary, order)
    return state


def iterate(step, state, limit):
    for _ in range(limit):
        state, before = step(state), state
        if np.abs(state - before).max() < 1e-9:
            break
    return state


def newhop(x, state):
    anchor, basis = x[-1], orthonormal(x[:-1] - x[-1])
    growth, decay = np.exp(0.15), np.exp(-1.5)
    bias = 1.1 * (1 - decay) * (anchor - (basis @ anchor) @ basis)
    return iterate(lambda s: np.clip((growth - decay) * (basis @ s) @ basis + decay * s + bias, -1, 1), state, 2000)


def softmax(x, state):
    def step(s):
        overlaps = x @ s
        weights = np.exp(np.maximum(overlaps - overlaps.max(), -60))
        return weights / weights.sum() @ x

    return iterate(step, state, 10)


def train_and_recall(rule, memories, cue, update):
    def work():
        if rule in ("newhop", "softmax"):
            return np.sign(globals()[rule](np.array(memories, np.float64), cue.astype(np.float64)))
        trained = globals()[rule](np.array(memories, F32))
        state = cue.astype(trained.inward.dtype)
        return synchronous(trained, state) if update == "synchronous" else one_by_one(trained, state, update)

    return work


def heated(memories, cue, temperature, sweeps):
    """Random updates under Hebb. Returns the last overlap with the first memory."""

    def work():
        rule, state = hebb(np.array(memories, F32)), cue.astype(F32)
        random, size = np.random.default_rng(1), len(cue)
        summary = rule.inward @ state
        levels = random.logistic(scale=temperature * size / 2, size=sweeps * size)
        sweep(rule, state, summary, random.integers(size, size=sweeps * size), levels)
        return summary[0] / size

    return work


def custom(weights, cue, sweeps):
    matrix = weights.reshape(len(cue), -1)

    def work():
        state = cue.astype(np.float64)
        for _ in range(sweeps):
            state = np.copysign(1, matrix @ state)
        return state

    return work


def stable(rule, memories):
    def work():
        x = np.array(memories, F32)
        trained = globals()[rule](x.copy())
        summaries = x @ trained.inward.T
        if isinstance(trained, Linear):
            return (trained.fields(summaries, x) * x >= 0).all(axis=1)
        votes, reluctance = trained.votes(summaries)
        return ((votes @ x) * x >= reluctance[:, None]).all(axis=1)

    return work
