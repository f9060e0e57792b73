"""What the application contract promises."""

from msgspec.structs import replace

from wireproof.core.findings import Finding, Rule

RULES: dict[str, Rule] = {}


def _rule(name: str, summary: str, evidence: str) -> Rule:
    rule = RULES[f"contract.{name}"] = Rule(f"contract.{name}", "must", summary, evidence)
    return rule


def broken(rule: Rule, path: str, message: str, verdict: str = "silent") -> Finding:
    """`path` is in the adapter's answer."""
    return replace(rule.at((), message), path=path, side="output", verdict=verdict)


PROTOCOL = _rule("protocol", "An answer has the shape that the protocol states.", "docs/contract-protocol.md")
NEEDLESS_REFUSAL = _rule(
    "needless-refusal",
    "A request that the profile can serve is prepared.",
    "The format and the model take it.",
)
REFUSAL_CODE = _rule(
    "refusal-code", "A refusal has its cause's code, and names what is missing.", "Applications branch on it."
)
FAILS_CLOSED = _rule(
    "fails-closed",
    "What is required or plainly used, and is missing, is refused before anything is sent.",
    "A weaker answer looks like the one that was asked for.",
)
VALID_REQUEST = _rule(
    "valid-request",
    "A request that is malformed, or names what is not there, is refused.",
    "The request's schema.",
)
ENDPOINT = _rule(
    "endpoint",
    "The request goes to the profile's model, in its format, without credentials.",
    "The deployment.",
)
SCHEMA_SENT = _rule(
    "schema-enforced",
    "The provider is told to enforce the whole output schema. There is no fallback to plain text.",
    "Only then does it constrain the answer.",
)
CARRIED_WHOLE = _rule(
    "carried-whole",
    "Every request carries its instructions and tools, each once.",
    "Neither `previous_response_id` nor `previous_interaction_id` passes them on.",
)
PARAMETERS = _rule(
    "parameters",
    "Only what the request and its own profile set is sent. What cannot be is refused or reported.",
    "Unset is not zero, and one provider's tuning does not fit another.",
)
ROLES = _rule(
    "roles",
    "Each message keeps its role and its place, or the request is refused.",
    "An instruction has authority that a user's text lacks.",
)
REPORTED = _rule(
    "reported",
    "An unmet preference, a summary and a rebuilt turn each give a diagnostic.",
    "Nothing else tells.",
)
STORAGE = _rule(
    "storage",
    "The provider stores a turn only if that is asked for and the data policy allows it.",
    "Responses and Interactions store by default.",
)
HANDLE = _rule(
    "handle",
    "A handle is used only if it is this provider's, stored and within retention. A lost one fails explicitly.",
    "Providers keep a turn for a limited time, and it can be deleted.",
)
NATIVE_REPLAY = _rule(
    "native-replay",
    "A snapshot gives back every native item, block or step, unchanged and in order.",
    "Providers check signatures and call ids, and visible text holds neither.",
)
SNAPSHOT_SEALED = _rule(
    "snapshot-sealed",
    "A snapshot is encrypted and capped in size. Tampering, a wrong key and a newer version each give their error.",
    "It holds the conversation, and is kept outside the process.",
)
STOP_STATE = _rule(
    "stop-state",
    "The outcome has the reply's stop state, and the provider's own word for it.",
    "Only a completed reply is an answer.",
)
OUTPUT = _rule(
    "output-checked",
    "Output is given only if the reply is complete and fits the schema. Text and calls are the reply's.",
    "Providers do not always enforce what they are sent.",
)
USAGE = _rule(
    "usage",
    "Usage is what the provider billed, earlier turns included. A count that it did not give is not 0.",
    "The reply's own counts.",
)
RETRY = _rule(
    "retry",
    "An error that says whether to retry is right about it.",
    "The providers' SDKs retry a 408, 409, 429 or 5xx, and no other status.",
)
TRANSCRIPT = _rule(
    "transcript",
    "A transcript holds the conversation's texts and calls, in order.",
    "It is all that the next provider will know.",
)
AUDIT = _rule(
    "audit-record",
    "Each attempt has its own record of operation, start, models, versions and parameters.",
    "An answer can be explained only by what produced it.",
)
DIGESTS = _rule(
    "audit-digests",
    "A digest is of canonical content, keyed if there is a key, and changed content under one version is caught.",
    "RFC 8785 and RFC 2104.",
)
PRIVATE = _rule(
    "audit-private", "The audit record, labels and attributes hold no text and no secret.", "They go to logs."
)
TELEMETRY = _rule(
    "telemetry",
    "Metric labels hold no id, and attributes have OpenTelemetry's GenAI names.",
    "Each distinct label value is a time series.",
)

# The rule that an adapter breaks when it goes on where it should refuse with this code.
BY_REFUSAL: dict[str, Rule] = {
    "unsupported_capability": FAILS_CLOSED,
    "unsupported_parameter": PARAMETERS,
    "unsupported_role": ROLES,
    "tool_result_mismatch": ROLES,
    "invalid_request": VALID_REQUEST,
    "unknown_profile": VALID_REQUEST,
    "unknown_asset": VALID_REQUEST,
    "asset_changed": DIGESTS,
    "storage_forbidden": STORAGE,
    "handle_not_stored": HANDLE,
    "handle_expired": HANDLE,
    "continuation_mismatch": HANDLE,
    "snapshot_too_large": SNAPSHOT_SEALED,
    "snapshot_tampered": SNAPSHOT_SEALED,
    "snapshot_wrong_key": SNAPSHOT_SEALED,
    "snapshot_too_new": SNAPSHOT_SEALED,
}
