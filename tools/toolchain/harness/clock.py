"""The Python version of clock.c, which Python imports as sitecustomize."""

from __future__ import annotations

import os
import random
import time
from typing import Any, Callable


class Clock:
    def __init__(self) -> None:
        self.chance = random.Random(0)
        self.nanoseconds = 0

    def start(self) -> None:
        try:
            with open("sharkfuzz-seed") as file:
                seed = int(file.read())
        except FileNotFoundError:
            return  # A warm server may start between two runs.
        self.chance.seed(seed)
        self.nanoseconds = seed * 10**9 + self.chance.randrange(10**9)
        random.seed(self.chance.getrandbits(64))

    def read_nanoseconds(self) -> int:
        self.nanoseconds += 10**6
        return self.nanoseconds

    def read_seconds(self) -> float:
        return self.read_nanoseconds() / 1e9

    def bytes(self, count: int) -> bytes:
        return self.chance.getrandbits(8 * count + 8).to_bytes(count + 1, "little")[1:]


def install(clock: Clock) -> None:
    real_seed: Callable[..., None] = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        real_seed(self, clock.chance.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", seed)
    setattr(random, "seed", getattr(random, "_inst").seed)
    setattr(random, "_urandom", clock.bytes)
    setattr(os, "urandom", clock.bytes)
    for name in "time", "perf_counter":
        setattr(time, name, clock.read_seconds)
        setattr(time, name + "_ns", clock.read_nanoseconds)
    clock.start()
    # A warm run is a fork, and has a seed of its own.
    os.register_at_fork(after_in_child=clock.start)


install(Clock())
