"""From a request to an attempt, or to a refusal."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from datetime import UTC, datetime

import msgspec

from wirerelay.contract.assets import Assets, Toolset
from wirerelay.contract.attempt import Attempt
from wirerelay.contract.audit import begin_audit
from wirerelay.contract.continuation import Handle, resume, storage_obstacle
from wirerelay.contract.deployment import Deployment
from wirerelay.contract.encoding import encode
from wirerelay.contract.plan import Plan, check
from wirerelay.contract.refusal import Refusal
from wirerelay.contract.request import Request
from wirerelay.contract.snapshots import Keyring, Snapshot
from wirerelay.contract.support import Support
from wirerelay.contract.transcript import transcript
from wirerelay.model.names import Json
from wirerelay.profiles.catalogue import find_model

_LEAST_KEY_BYTES = 16


def _now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Contract:
    """It keeps no state between calls. `keyring` is for snapshots, and `digest_key` for the audit's digests."""

    deployment: Deployment
    assets: Assets
    _: KW_ONLY
    keyring: Keyring | None = None
    digest_key: bytes | None = field(default=None, repr=False)
    clock: Callable[[], datetime] = _now

    def __post_init__(self) -> None:
        key = self.digest_key
        if key is not None and (not isinstance(key, bytes) or len(key) < _LEAST_KEY_BYTES):
            raise Refusal("invalid_key", f"a digest key is {_LEAST_KEY_BYTES} or more random bytes")

    def prepare(
        self, request: object, *, handle: Handle | str | None = None, snapshot: str | bytes | None = None
    ) -> Attempt:
        """`request` is a `Request`, plain objects or JSON text. Raises `Refusal`.

        To continue, give the last outcome's `handle`, its `snapshot()` or both, and only the new messages.
        """
        now = self.clock().astimezone(UTC)
        plan = self._plan(
            Request.parse(request),
            None if handle is None else Handle.parse(handle),
            None if snapshot is None else self._open(snapshot),
            now,
        )
        check(plan)
        encoded = encode(plan)
        audit = begin_audit(plan, encoded, self.assets, self.digest_key, now)
        return Attempt(plan, encoded, audit, self._seal, self.clock)

    def transcript(self, snapshot: str | bytes) -> list[Json]:
        """The snapshot's conversation as a request's `messages`, to go on with any provider."""
        return transcript(self._open(snapshot))

    def _plan(
        self, request: Request, handle: Handle | None, snapshot: Snapshot | None, now: datetime
    ) -> Plan:
        assets, profile = self.assets, self.deployment.profile(request.model_profile)
        known = find_model(profile.model, format=profile.format)
        support = Support(profile.format, profile.model, known, profile.capabilities)
        no_storage = storage_obstacle(support, self.deployment.data_policy)
        if request.store and no_storage and not no_storage.capabilities:  # `check` names those together
            raise no_storage
        return Plan(
            request,
            profile,
            support,
            assets.get("prompts", request.prompt_version),
            assets.get("schemas", request.output_schema_id) if request.output_schema_id else None,
            msgspec.convert(
                assets.get("toolsets", request.toolset_id) if request.toolset_id else {}, Toolset
            ),
            resume(handle, snapshot, profile, no_storage, now),
        )

    def _open(self, sealed: str | bytes) -> Snapshot:
        return self._keys().open(sealed, max_bytes=self.deployment.data_policy.max_snapshot_bytes)

    def _seal(self, snapshot: Snapshot) -> str:
        return self._keys().seal(snapshot, max_bytes=self.deployment.data_policy.max_snapshot_bytes)

    def _keys(self) -> Keyring:
        if self.keyring is None:
            raise Refusal("invalid_key", "snapshots need a key: give the Contract a `keyring`")
        return self.keyring
