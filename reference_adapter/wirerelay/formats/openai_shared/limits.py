"""What OpenAI takes in a request of either format."""

from hashlib import blake2b

from wirerelay.canonical.job import Job
from wirerelay.canonical.paths import Path

# The type of a URL or a file id may not be known.
IMAGE_TYPES = frozenset({None, "image/png", "image/jpeg", "image/gif", "image/webp"})
TIERS = {tier: tier for tier in ("auto", "default", "flex", "scale", "priority")} | {
    "standard": "default",
    "standard_only": "default",
}
LONGEST_ID = 64  # of a user or a cache
_MAX_METADATA, _LONGEST_KEY, _LONGEST_VALUE = 16, 64, 512


def hashed_id(value: str, at: Path, job: Job) -> str:
    """An id that fits, and tells users or caches apart as well as the one that is too long."""
    job.report("setting_adjusted", at, f"it is over {LONGEST_ID} characters, so it is hashed")
    return blake2b(value.encode(), digest_size=LONGEST_ID // 2).hexdigest()


def metadata_fits(metadata: dict[str, str]) -> bool:
    return len(metadata) <= _MAX_METADATA and all(
        len(key) <= _LONGEST_KEY and len(value) <= _LONGEST_VALUE for key, value in metadata.items()
    )
