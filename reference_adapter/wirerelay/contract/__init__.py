"""An application states what it needs, and gets exactly that or a `Refusal`. The caller does the sending."""

from wirerelay.contract.assets import Assets
from wirerelay.contract.attempt import Attempt
from wirerelay.contract.audit import Audit
from wirerelay.contract.continuation import Handle
from wirerelay.contract.deployment import Deployment, Profile
from wirerelay.contract.outcome import FunctionCall, Outcome
from wirerelay.contract.preparing import Contract
from wirerelay.contract.refusal import Notice, Refusal
from wirerelay.contract.request import Request
from wirerelay.contract.snapshots import Keyring, Snapshot

__all__ = [
    "Assets",
    "Attempt",
    "Audit",
    "Contract",
    "Deployment",
    "FunctionCall",
    "Handle",
    "Keyring",
    "Notice",
    "Outcome",
    "Profile",
    "Refusal",
    "Request",
    "Snapshot",
]
