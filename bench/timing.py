"""The time and memory that a command takes."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

# The unit of `ru_maxrss` is the byte on macOS, and the kibibyte elsewhere.
MEMORY_UNITS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Job(NamedTuple):
    """A command. Its `output`, a file or a folder, is removed before each run."""

    command: list[str | Path]
    output: Path | None = None


class Cost(NamedTuple):
    """Time on the clock, and peak memory."""

    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(job: Job) -> Cost:
    """Runs a job once. A failure ends the benchmark, since its time would mean nothing."""
    if job.output and job.output.is_dir():
        shutil.rmtree(job.output)
    elif job.output:
        job.output.unlink(missing_ok=True)

    start = time.perf_counter()
    process = subprocess.Popen(job.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {job.command}")
    return Cost(seconds, usage.ru_maxrss / MEMORY_UNITS_PER_MEGABYTE)


def median(costs: list[Cost]) -> Cost:
    return Cost(
        seconds=statistics.median(cost.seconds for cost in costs),
        megabytes=statistics.median(cost.megabytes for cost in costs),
    )


def compare(title: str, measured: Job, against: Job, runs: int = 5) -> None:
    """Runs two jobs in turn, and prints a line of the table."""
    measured_costs = []
    against_costs = []
    for _ in range(runs):
        measured_costs.append(measure(measured))
        against_costs.append(measure(against))
    first = median(measured_costs)
    second = median(against_costs)
    print(f"| {title} | {first} | {second} | {first.seconds / second.seconds:.2f}× |", flush=True)
