"""Tries the default run on each injected bug report: `nox -s reported`."""

import argparse
import asyncio
import importlib
import sys
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

from internals import Detail, PythonDriver, Selection

from .injecting import Injected, Reported
from .inputs import played


@cache
def tasks():
    return list(Selection().tasks())


def fires_on_its_own_input(injection, pair):
    adapter = Injected(injection)
    with suppress(Reported, adapter.refusal):
        played(adapter, *pair, injection.phase, injection.request, injection.reply)
    return adapter.fired > 0


async def outcome(injection, pair):
    """A catch is a fault that the control lacks, in an exchange where the injection fired."""
    if not fires_on_its_own_input(injection, pair):
        return "missed", "it does not fire on the report's own input"
    adapter = Injected(injection)
    driver, control = PythonDriver(adapter), PythonDriver(Injected(injection, active=False))
    chosen = [task.only([item]) for task in tasks() for item in task.exchanges if item[:2] == pair]
    for task in sorted(chosen, key=lambda task: task.exchanges[0][2] != injection.phase):
        fired = adapter.fired
        result = (await task.play(0, driver, Detail(), {})).result
        if adapter.mistakes:
            raise adapter.mistakes[0]
        if adapter.fired > fired and result.fails:
            anyway = {f.fingerprint for f in (await task.play(0, control, Detail(), {})).result.faults}
            if rules := sorted({f.rule for f in result.faults if f.fingerprint not in anyway}):
                return "caught", f"{result.case}: {', '.join(rules[:4])}"
    return "missed", f"it fired {adapter.fired} times"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="rounds or reports, such as round_1; all by default")
    names, missed = set(parser.parse_args().names), 0
    for file in sorted(Path(__file__).parent.glob("round_*.toml")):
        reports = tomllib.loads(file.read_text(encoding="utf-8"))
        chosen = [name for name in reports if not names or names & {name, file.stem}]
        caught = 0
        for name in chosen:
            injection = getattr(importlib.import_module(f".{file.stem}", __package__), name)
            verdict, why = asyncio.run(
                outcome(injection, (reports[name]["client"], reports[name]["upstream"]))
            )
            caught += verdict == "caught"
            excuse = reports[name].get("passes")
            missed += verdict == "missed" and not excuse
            print(f"{verdict}  {name}  {excuse or why}", flush=True)
        if chosen:
            print(f"{file.stem}: {caught} of {len(chosen)} caught\n")
    sys.exit(missed > 0)


main()
