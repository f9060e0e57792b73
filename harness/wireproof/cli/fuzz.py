"""`wireproof fuzz`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from wireproof.cli import common
from wireproof.cli.common import say
from wireproof.drivers.choice import REFERENCE
from wireproof.errors import SetupError
from wireproof.runner.selection import parse_pairs


def fuzz(
    adapter: common.Adapter = REFERENCE,
    pair: common.Pairs = None,
    examples: Annotated[
        int, Option(min=1, help="How many requests, and how many replies, of each format.")
    ] = 100,
    seed: Annotated[int, Option(help="The same seed gives the same examples.")] = 0,
    out: Annotated[Path, Option(metavar="DIR", help="Where the failing cases go.")] = Path("wireproof-found"),
    timeout: common.Timeout = 10.0,
) -> None:
    """Check properties on generated payloads, and save each failure as a small case."""
    from wireproof.fuzzing.campaign import Campaign
    from wireproof.fuzzing.saving import TAG, save

    if out.exists() and not out.is_dir():
        raise SetupError(f"{out}: not a folder")
    campaign = Campaign(adapter, parse_pairs(pair or ()), examples=examples, seed=seed, timeout=timeout)
    found = []
    with common.progress_bar("Fuzzing") as progress:
        for failure in campaign.failures(progress):
            symptom, pairs = failure.symptom, " ".join(result.pair for result in failure.results)
            say(f"{symptom.verdict}  {symptom.rule}  {symptom.phase} {pairs}", "bold red")
            say(f"  {failure.message}\n  {save(failure, out)}\n")
            found.append(symptom)
    if not campaign.conversions:
        raise SetupError("the adapter offers none of these pairs")
    for client, provider, phase in sorted(campaign.stalled):
        say(f"Cut short after a hang or the end of the adapter's process: {client}:{provider} {phase}")
    say(
        f"Examples: {campaign.tried:,}  Results: {campaign.conversions:,}  Failures: {len(found):,}  Seed: {seed}"
    )
    if found:
        say(f"Replay: {shlex.join(['wireproof', 'run', adapter, f'--cases={out}', f'--tag={TAG}'])}")
    is_our_fault = any(symptom.verdict == "harness-error" for symptom in found)
    raise Exit(2 if is_our_fault else int(bool(found)))


COMMANDS = [fuzz]
