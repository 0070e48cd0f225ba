"""The views' experiments, batched across trials. Each takes the module's options and gives a few numbers to check."""

import math

import numpy as np

F = np.float32


def baseline(work):
    return lambda **options: lambda: work(np.random.default_rng(1), **options)


def signs(rng, *shape):
    count = math.prod(shape)
    bits = np.unpackbits(rng.integers(0, 256, (count + 7) // 8, np.uint8), count=count)
    return (bits.view(np.int8) * 2 - 1).astype(F).reshape(shape)


def flip(rng, states, count):
    """Exactly `count` cells of each row."""
    if count == 0:
        return states.copy()
    keys = rng.random(states.shape, F)
    return np.where(keys <= np.partition(keys, count - 1, axis=-1)[..., count - 1 : count], -states, states)


def hollow(w):
    np.einsum("...ii->...i", w)[:] = 0
    return w


def settle_in_turn(rng, w, states):
    """Shuffled sweeps of a batch of networks (R, N, N) and cues (R, B, N). One order serves them all."""
    s = np.ascontiguousarray(states.transpose(0, 2, 1))
    live = np.arange(len(w))
    for _ in range(100):
        weights, now = w[live], s[live]
        for i in rng.permutation(s.shape[1]):
            now[:, i] = np.sign((weights[:, i : i + 1] @ now)[:, 0] + F(1e-4) * now[:, i])
        moved = (now != s[live]).any(axis=(1, 2))
        s[live] = now
        live = live[moved]
        if not len(live):
            break
    return s.transpose(0, 2, 1)


def settle_at_once(w, states):
    before = states
    for _ in range(200):
        after = np.sign(states @ w + F(1e-4) * states)
        if np.array_equal(after, before):
            break
        before, states = states, after
    return states


def recall_share(rng, w, targets, cues, update, tolerance):
    ends = settle_at_once(w, cues) if update == "synchronous" else settle_in_turn(rng, w, cues)
    return (ends != targets).sum(axis=-1) <= round(tolerance * cues.shape[-1])


def weights_at(rule, x, loads):
    """One matrix for each load and each set of patterns in x."""
    if rule == "storkey":
        n, w = x.shape[-1], np.zeros((len(x), x.shape[-1], x.shape[-1]), F)
        for p in range(1, max(loads) + 1):
            new = x[:, p - 1, :, None]
            half = (new / 2 - w @ new) / n
            w = hollow(w * F(1 + 2 / n) + np.concatenate([new, half], 2) @ np.concatenate([half, new], 2).mT)
            if p in loads:
                yield w
        return
    for p in loads:
        first = x[:, :p]
        yield first.mT @ (first if rule == "hebb" else np.linalg.inv(first @ first.mT) @ first)


@baseline
def load(rng, rules, neurons, at, repeats, cues, flips, tolerance, update, **_):
    x = signs(rng, repeats, max(at), neurons)
    w = hollow(np.concatenate(list(weights_at(rules[0], x, at))))
    targets = np.concatenate([x[:, rng.integers(0, p, cues)] for p in at])
    noisy = flip(rng, targets, round(flips * neurons))
    if update == "synchronous":
        # Light loads settle long before heavy ones, so each load runs alone.
        parts = zip(*(np.split(a, len(at)) for a in (w, targets, noisy)))
        return [recall_share(rng, *part, update, tolerance).mean() for part in parts]
    return recall_share(rng, w, targets, noisy, update, tolerance).reshape(len(at), -1).mean(axis=1)


@baseline
def noise(rng, neurons, stored, at, repeats, cues, update, **_):
    x = signs(rng, repeats, stored, neurons)
    targets = x[:, np.arange(cues) % stored]
    noisy = np.concatenate([flip(rng, targets, round(share * neurons)) for share in at], axis=1)
    recalled = recall_share(rng, hollow(x.transpose(0, 2, 1) @ x), np.tile(targets, (1, len(at), 1)), noisy, update, 0)
    return recalled.reshape(repeats, len(at), cues).mean(axis=(0, 2))


@baseline
def one_step(rng, neurons, at, trials, **_):
    """Fresh packed patterns for every trial; the first curve of the two that it gives."""
    words, rates = (neurons + 63) // 64, []
    for p in at:
        errors = np.zeros(2)
        for left in range(trials, 0, -1000):
            x = rng.bit_generator.random_raw((words, p, min(left, 1000)))
            x[0] >>= np.uint64(words * 64 - neurons)
            bits = (x[0] & np.uint64(1)).astype(np.int16) * 2 - 1
            x ^= x[:, :1].copy()
            field = (bits * (neurons - 2 * np.bitwise_count(x).sum(axis=0, dtype=np.int16))).sum(axis=0)
            errors += [((h >= 0) != (bits[0] > 0)).sum() for h in (field - p * bits[0], field)]
        rates.append(errors[0] / trials)
    return rates


@baseline
def temperature(rng, neurons, stored, at, repeats, sweeps, warmUp, **_):
    """All repeats and temperatures in step, on one sequence of neurons."""
    x = signs(rng, neurons, stored, repeats * len(at))
    s = x[:, 0].copy()
    m = np.einsum("ikr,ir->kr", x, s)
    scale = np.repeat(F(at), repeats) * neurons
    total = 0
    for sweep in range(-warmUp, sweeps):
        bars = np.arctanh(rng.random(s.shape, F) * F(1.9999998) - F(0.9999999)) * scale
        for i, bar in zip(rng.integers(0, neurons, neurons), bars):
            new = np.copysign(F(1), np.einsum("kr,kr->r", x[i], m) - stored * s[i] - bar)
            m += x[i] * (new - s[i])
            s[i] = new
        total = total + m[0] * (sweep >= 0)
    return (total / sweeps / neurons).reshape(len(at), repeats).mean(axis=1)


@baseline
def stable_count(rng, neurons, to, repeats, **_):
    counts = np.zeros((2, to))
    for x in signs(rng, repeats, to, neurons):
        # Half a unit of field settles ties in favour of +1.
        w, lean = np.zeros((neurons, neurons), F), x / 2
        for p in range(1, to + 1):
            w += x[p - 1, :, None] * x[p - 1]
            margins = x[:p] @ w
            margins *= x[:p]
            margins += lean[:p]
            least = margins.min(axis=1)
            counts[:, p - 1] += np.count_nonzero(least > p), np.count_nonzero(least > 0)
    return counts[0] / repeats


@baseline
def sparse(rng, neurons, activity, stored, at, repeats, **_):
    curves, thresholds = [], np.array(at) - 1e-9
    for active in (round(neurons * activity * part) for part in (1, 0.5, 0.1)):
        x = np.zeros((repeats, stored, neurons))
        np.put_along_axis(x, np.argpartition(rng.random(x.shape, F), active)[..., :active], 1, axis=-1)
        y, far = x - active / neurons, np.where(x > 0, 0, 1e4)
        w, held = np.zeros((repeats, neurons, neurons)), np.zeros((repeats, len(at)))
        alive = np.ones(held.shape, bool)
        for p in range(1, stored + 1):
            w += y[:, p - 1, :, None] * y[:, p - 1, None]
            h = x[:, :p] @ w + far[:, :p]
            alive &= (h.min(axis=(1, 2))[:, None] > thresholds) & (h.max(axis=(1, 2))[:, None] - 1e4 < thresholds)
            if not alive.any():
                break
            held += alive
        curves.append(held.mean(axis=0))
    return curves[0]


@baseline
def capacity(rng, at, cues, stored, repeats, degree=2, **_):
    """Hebb's rule, or the unrectified polynomial of degree 3, by the same doubling and halving."""

    def holds(x):
        tested = min(len(x), cues)
        s = x[np.arange(tested) * len(x) // tested]
        m = s @ x.T
        h = m @ x - len(x) * s if degree == 2 else (m * m + F(4 / 3)) @ x - 2 * s * m.sum(axis=1, keepdims=True)
        return ((h >= 0) != (s > 0)).any(axis=1).sum() <= tested // 10

    def search(neurons):
        x, held, lost = signs(rng, 1, neurons), 0, 0
        while lost > held + 1 if lost else held < stored:
            count = (held + lost) // 2 if lost else min(max(2 * held, 1), stored)
            if count > len(x):
                x = np.concatenate([x, signs(rng, count - len(x), neurons)])
            held, lost = (count, lost) if holds(x[:count]) else (held, count)
        return held

    return [np.mean([search(neurons) for _ in range(repeats)]) for neurons in at]


def send(rng, paper, sigma, amplitude):
    """One run for each sigma and amplitude, in step. Returns their error rates."""
    state, wrong = np.ones((3, len(sigma)), F), 0
    w = hollow(np.full((3, 3), 2 / 3 / 0.03, F))
    for pulse in paper:
        drives = rng.standard_normal((11, *state.shape), F)
        drives *= sigma / F(0.03)
        drives += pulse * amplitude / F(0.03)
        for drive in drives:
            drive += w @ state
            state = np.tanh(drive, out=drive)
        wrong = wrong + ((drives.sum(axis=(0, 1)) > 16.5) != (pulse > 0))
    return wrong / len(paper)


@baseline
def error_curves(rng, cells, repeats, at):
    sigma, amplitude, _ = (a.ravel().astype(F) for a in np.meshgrid(at, [0.7, 0.5, 1], range(repeats)))
    return send(rng, -F(cells), sigma, amplitude).reshape(3, len(at), repeats)[0].mean(axis=1)


@baseline
def tours(rng, cities, runs, **_):
    """The annealed variant, as (position, city, run). Returns the valid share."""
    n, cities = len(cities), F(cities)
    d = np.linalg.norm(cities[:, None] - cities, axis=-1)
    d = 200 * d / d.max()
    u = F(-0.01 * math.log(n - 1)) + rng.uniform(-0.002, 0.002, (n, n, runs)).astype(F)
    around = (np.roll(np.eye(n), 1, 0) + np.roll(np.eye(n), -1, 0)).astype(F)
    for k in range(2000):
        v = np.tanh(u * F(50))
        v += 1
        v *= F(0.5)
        g = (around @ (d @ v).reshape(n, -1)).reshape(u.shape)
        g += 500 * v.sum(axis=0) + F(k / 20 - 1000)
        g += 500 * v.sum(axis=1, keepdims=True)
        v *= F(k / 10)
        g -= v
        g += u
        g *= F(2e-5)
        u -= g
    return [(((u > 0).sum(axis=0) == 1) & ((u > 0).sum(axis=1) == 1)).all(axis=0).mean()]


@baseline
def attractors(_rng, memories, **_):
    """Hebb, synchronous, keeping ties. Returns the fixed points and the largest basin among them."""
    x = F(memories)
    n = x.shape[1]
    w = hollow(x.T @ x) + np.eye(n, dtype=F) / 2
    states = np.arange(1 << n, dtype=np.int32)
    low = 1 << min(n, 12)

    def unpack(codes):
        return ((codes[:, None] >> np.arange(n)) & 1).astype(F) * 2

    base, powers = (unpack(states[:low]) - 1) @ w, F(2) ** np.arange(n, dtype=F)
    step = np.concatenate([(base > -high).astype(F) @ powers for high in unpack(states[::low]) @ w]).astype(np.int32)
    ends = step[step]
    while not np.array_equal(further := ends[ends], ends):
        ends = further
    basins = np.bincount(np.minimum(ends, step[ends]), minlength=len(states))[step == states]
    return [len(basins), basins.max()]


def newhop(x):
    _, values, basis = np.linalg.svd((x[:-1] - x[-1]).astype(float), full_matrices=False)
    inside = basis[values > 1e-6].T @ basis[values > 1e-6]
    outside = np.eye(x.shape[1]) - inside
    return F(math.exp(0.15) * inside + math.exp(-1.5) * outside), F(1.1 * (1 - math.exp(-1.5)) * outside @ x[-1])


@baseline
def success_rates(rng, memories, width, height, trials, **_):
    """Hebb and newhop in the three arrangements; the share recalled exactly."""
    pictures = F(memories).reshape(-1, height, width)
    cues = np.where(rng.random((len(pictures), trials, height, width), F) < 0.2, -pictures[:, None], pictures[:, None])
    views = [
        lambda a: a.reshape(-1, height * width),
        lambda a: a.reshape(-1, width),
        lambda a: a.swapaxes(-1, -2).reshape(-1, height),
    ]
    shares = []
    for lines in views:
        for real in (False, True):
            for picture, noisy in zip(pictures, cues):
                x, s = lines(picture if lines is views[2] else pictures), lines(noisy)
                w, b = newhop(x) if real else (hollow(x.T @ x), 0)
                for _ in range(10):
                    s = np.clip(s @ w + b, -1, 1) if real else np.sign(s @ w)
                shares.append((s.reshape(trials, -1) * lines(picture).ravel() > 1e-6).all(axis=1).mean())
    return shares


@baseline
def plane(_rng, side, **_):
    """The share of the square that ends at (-1, 1)."""
    w, _ = newhop(F([[1, -1], [-1, 1]]))
    centres = (2 * np.arange(side) + 1) / side - 1
    s = np.stack([a.ravel() for a in np.meshgrid(centres + 0.001 / side, -centres)])
    moving = np.arange(side * side)
    while len(moving):
        now = s[:, moving]
        for _ in range(10):
            before, now = now, np.clip(w @ now, -1, 1)
        s[:, moving] = now
        moving = moving[np.abs(now - before).max(axis=0) >= 1e-9]
    return [(s[0] < 0).mean()]
