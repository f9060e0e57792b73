"""Usage in a stream."""

from wirerelay.canonical.names import Json
from wirerelay.canonical.usage import Usage, count, merge_raw


def counts_so_far(known: Usage | None, later: Json, total_field: str) -> Json:
    """Counts whose total has not fallen are the whole account. Any others amend the ones before."""
    if known is None or known.raw is None or count(later, total_field) >= known.total:
        return later
    return merge_raw(known.raw, later)
