"""Times the numpy baselines for numpy.mjs. A baseline prepares, untimed, and returns the work to time."""

import base64
import importlib.util
import itertools
import json
import sys
from pathlib import Path
from time import perf_counter

import numpy as np
from threadpoolctl import threadpool_info

BATCH_SECONDS = 0.001
LEAST_BATCHES = 3
PATIENCE = 1


def decode(value):
    return np.frombuffer(base64.b64decode(value["base64"]), value["dtype"]).copy() if "base64" in value else value


def encode(value):
    if isinstance(value, np.generic):
        return value.item()
    dtype = value.dtype.name if value.dtype.name in ("int8", "uint8", "int32") else "float64"
    return {"dtype": dtype, "base64": base64.b64encode(value.astype(dtype).tobytes()).decode()}


def least_time(work, budget):
    begin, least, repeats = perf_counter(), float("inf"), 1
    for batches in itertools.count(1):
        start = perf_counter()
        for _ in range(repeats):
            answer = work()
        elapsed = perf_counter() - start
        least = min(least, elapsed / repeats)
        if perf_counter() - begin >= (max(budget, PATIENCE) if batches < LEAST_BATCHES else budget):
            return {"seconds": least, "answer": answer}
        if elapsed < BATCH_SECONDS:
            repeats *= 2


def answer(request):
    if not request:
        blas = next(pool for pool in threadpool_info() if pool["user_api"] == "blas")
        return f"numpy {np.__version__} on {blas['internal_api']} {blas['version']} ({blas.get('architecture')} kernel)"
    spec = importlib.util.spec_from_file_location("baselines", Path(__file__).parent.parent / f"{request['area']}.py")
    baselines = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(baselines)
    return least_time(getattr(baselines, request["name"])(**request["args"]), request["budget"])


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line, object_hook=decode)), default=encode), flush=True)
