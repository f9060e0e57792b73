"""Decides how a request continues an earlier turn: by the provider's handle, or from a snapshot."""

from datetime import datetime, timedelta
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from wirerelay.contract.deployment import DataPolicy, Profile
from wirerelay.contract.refusal import Notice, Refusal, lacking, typed
from wirerelay.contract.snapshots import Ending, PendingCall, Snapshot, Totals
from wirerelay.contract.support import Support
from wirerelay.model.names import Format, Json


class Handle(Struct, frozen=True):
    """Names a turn at its provider. It holds nothing of what was said."""

    provider: str
    format: Format
    model: str
    id: str
    stored: bool
    created_at: Annotated[datetime, Meta(tz=True)]
    pending: list[PendingCall] = []
    totals: Totals = Totals()
    lossy: bool = False

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def parse(cls, handle: object) -> "Handle":
        return typed(handle, cls, "invalid_request", "the handle")


class Past(Struct, frozen=True):
    """What comes before a request's messages."""

    mode: str = "none"  # or `stateful`, or `stateless`
    previous_id: str | None = None
    items: list[Json] | None = []  # None where only the provider has them
    endings: list[Ending] = []
    pending: list[PendingCall] = []
    totals: Totals = Totals()
    lossy: bool = False
    notices: list[Notice] = []

    @property
    def is_paused(self) -> bool:
        return self.mode == "stateless" and bool(self.endings) and self.endings[-1].state == "paused"


def storage_obstacle(support: Support, policy: DataPolicy) -> Refusal | None:
    if why := support.why_not("stateful_continuation"):
        return lacking("stateful_continuation", why)
    if not policy.provider_storage:
        return Refusal("storage_forbidden", "the deployment's data policy does not set `provider_storage`")
    return None


def resume(
    handle: Handle | None,
    snapshot: Snapshot | None,
    profile: Profile,
    no_storage: Refusal | None,
    now: datetime,
) -> Past:
    """A handle that cannot be used gives way to its snapshot, and to nothing else."""
    earlier = handle or snapshot
    if earlier is None:
        return Past()
    _check_identity(handle, snapshot, profile)
    notices = []
    if earlier.model != profile.model:
        notices.append(Notice("model_changed", "$.model_profile", f"the last turn went to {earlier.model}"))
    obstacle = (no_storage or _handle_obstacle(handle, profile, now)) if handle else None
    if obstacle and snapshot is None:
        raise obstacle
    if obstacle:
        notices.append(Notice("rebuilt_from_snapshot", "$", str(obstacle)))
    previous_id = handle.id if handle and not obstacle else None
    trusted = snapshot or earlier
    return Past(
        "stateful" if previous_id else "stateless",
        previous_id,
        snapshot.items if snapshot else None,
        snapshot.endings if snapshot else [],
        trusted.pending,
        trusted.totals,
        trusted.lossy,
        notices,
    )


def _check_identity(handle: Handle | None, snapshot: Snapshot | None, profile: Profile) -> None:
    for earlier in (handle, snapshot):
        if earlier and (earlier.provider, earlier.format) != (profile.provider, profile.format):
            raise Refusal(
                "continuation_mismatch",
                f"the conversation belongs to {earlier.provider} ({earlier.format}), "
                f"and the profile is {profile.provider} ({profile.format}). To move it, send "
                "`contract.transcript(snapshot)` before the new messages, with no snapshot or handle",
            )
    if handle and snapshot and [ending.response_id for ending in snapshot.endings[-1:]] != [handle.id]:
        raise Refusal("continuation_mismatch", "the snapshot does not end with the handle's turn")


def _handle_obstacle(handle: Handle, profile: Profile, now: datetime) -> Refusal | None:
    if not handle.stored:
        return Refusal(
            "handle_not_stored", f"the provider did not store {handle.id}; set `store` to have it kept"
        )
    days = profile.retention_days or profile.codec.native.retention_days
    if now - handle.created_at >= timedelta(days=days):
        return Refusal("handle_expired", f"{handle.id} is older than the retention of {days:g} days")
    return None
