"""Usage in a stream."""

from wirerelay.canonical.names import Json
from wirerelay.canonical.usage import Usage, merge_raw


def counts_so_far(known: Usage | None, later: Json) -> Json:
    """Google's own counts are merged before they are added up, since an event may leave one out."""
    if known is None or known.raw is None:
        return later
    if known.raw.keys() == later.keys() and all(later.values()):
        return later  # nearly every event repeats them all
    return merge_raw(known.raw, later)
