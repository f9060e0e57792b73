"""Usage, as both of Google's formats count it."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.usage import Usage, count, merge_raw


def counts_so_far(known: Usage | None, later: Json, total_field: str) -> Json:
    """Counts whose total has not fallen are the whole account. Any others amend the ones before."""
    if known is None or known.raw is None or count(later, total_field) >= known.total:
        return later
    return merge_raw(known.raw, later)


def thought_count(usage: Usage, at: Path, job: Job) -> int:
    """Google adds it to the rest of the output, and some hosts count more reasoning than output."""
    if usage.reasoning > usage.output:
        job.report("usage_omitted", at, "the count of reasoning is cut to that of the whole output")
    return min(usage.reasoning, usage.output)
