"""How long `wireproof run` takes on the reference, start-up included. Exit 1 past the target."""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

TARGET_SECONDS = 25
ROUNDS = 3


def one_run() -> float:
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [sys.executable, "-m", "wireproof", "run", "--jobs", "2", "--out", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start


if __name__ == "__main__":
    least = min(one_run() for _ in range(ROUNDS))
    print(f"The whole suite: {least:.1f} s, best of {ROUNDS}, with 2 workers on {os.cpu_count()} cores")
    sys.exit(least >= TARGET_SECONDS)
