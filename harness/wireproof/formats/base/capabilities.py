"""What a format can express, as plain data. Each format's `capabilities.py` holds one of these.

Only what a witness shows is listed: a case variant that lints clean and reads back, or a type of the SDK. What
is not listed is impossible or unknown, and to leave it out with a diagnostic is never `avoidable`.
"""

from dataclasses import dataclass
from typing import Literal

from wireproof.core.facts import Stop


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The kinds of fact, and the stop states, that every format has.
REQUEST_KINDS = names("""
    instruction text media tool.call tool.result tool.result.value tool.definition tool.description tool.schema
    tool.choice hosted.search setting.max_tokens output.json output.schema reasoning.effort
""")
REPLY_KINDS = names("""
    text tool.call stop.state usage.input usage.output usage.reasoning usage.cache_read error.status
    error.message error.retry_after
""")
OFFICE_MEDIA = names("""
    application/msword application/vnd.openxmlformats-officedocument.wordprocessingml.document
    application/vnd.ms-excel application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
""")
STOP_STATES: frozenset[Stop] = frozenset({"completed", "tools", "truncated"})


@dataclass(frozen=True, kw_only=True)
class Capabilities:
    issuer: str  # formats of one issuer share file ids, signatures and the rules of strict schemas
    signed_by: str | None = None  # another issuer, whose signatures it shares and nothing else
    request_kinds: frozenset[str]
    reply_kinds: frozenset[str]
    stop_states: frozenset[Stop]
    # Kinds of a request that only its own provider is known to take, and then under conditions.
    provider_kinds: frozenset[str] = frozenset()

    # The conversation
    inline_media: frozenset[str]  # media types of a user's inline data
    provider_media: frozenset[str] = frozenset()  # further ones that its own provider lists, or has taken
    linked_media: tuple[str, ...] = ()  # modalities that may be given by URL
    links_for_some_models: bool = False  # and the others refuse a URL
    states_modality: bool = False  # by the type of a part, where it has no media type
    states_media_type: bool = False  # beside all inline data
    takes_instructions_anywhere: bool = False
    takes_instructions_alone: bool = False
    final_assistant_turn: Literal["history", "prefill", "refused"] = "prefill"
    refuses_space_after_prefill: bool = False
    strips_billing_line: bool = False
    names_documents: bool = False  # and the model is shown the name
    documents_need_text: bool = False  # in the same message

    # Tools and schemas
    arguments_are_text: bool = False
    numbers_are_doubles: bool = False  # in arguments, as in protobuf's `Struct`
    refuses_repeated_call_ids: bool = False
    calls_need_tools: bool = False  # a history with calls needs a tool on offer, and no choice forbids calls
    # Tools that the provider defines and the client runs, each with the arguments that its calls must have.
    client_tools: tuple[tuple[str, str], ...] = ()
    # All arguments of such tools, as `name:type`. One with `?` need not be offered.
    tool_arguments: tuple[tuple[str, str], ...] = ()
    client_run_types: tuple[str, ...] = ()  # the `type` of each such tool for which a function can stand
    fetches_pages: bool = False
    validates_forced_calls: bool = False
    runs_code: bool = True
    takes_past_code: bool = False  # Python that another provider ran, in an earlier turn
    choice_binds_hosted_tools: bool = False  # `none`, or a list of allowed tools, rules those out too
    choice_spares_hosted_tools: bool = False  # it is known to be about functions alone
    refuses_unsigned_reasoning: bool = False
    mixes_hosted_tools: bool = False  # with functions and with JSON output
    searches_in_json_mode: bool = True
    searches_at_minimal_effort: bool = True  # and runs code
    parameter_name: str | None = None  # a pattern for the names at a schema's root
    schema_keywords: frozenset[str] | None = None  # None: any JSON Schema, outside strict mode
    reads_property_ordering: bool = False
    output_schema_is_strict: bool = False
    json_mode: Literal["plain", "if_mentioned"] | None = "plain"
    takes_prefill_with_json: bool = True
    takes_forced_call_with_json: bool = True
    takes_unicode_properties: bool = True  # `\p{L}` in a `pattern`

    # Settings
    requires_output_limit: bool = False
    least_output_limit: int = 1
    highest_temperature: int = 2
    highest_penalty: float = 2
    most_candidates: int = 128
    most_top_logprobs: int = 20
    service_tiers: tuple[str, ...] = ("standard", "flex", "priority")
    provider_tiers: tuple[str, ...] = ()  # further ones, that only its issuer has
    default_service_tier: str | None = None
    stores_by_default: bool = False
    caches_for_some_models: bool = False  # and the others refuse a marker
    labels_need_store: bool = False

    # Reasoning
    efforts: tuple[str, ...] = ()  # that an unknown model is taken to have
    may_reason_unasked: bool = True
    reasoning_restricts_request: bool = False  # its sampling, forced calls, prefill and output limit
    takes_reasoning_content: bool = False  # in the history, where the model does
    shows_reasoning_unasked: bool = True  # a converter may, to this format's client
    hides_reasoning: bool = False  # its provider does, unless it is asked
    has_signatures: bool = True  # where it has none of its own, its fields only ever carry another's
    signs_parts: bool = False  # a signature goes with a call or a text, and names no subject
    plain_signature_field: str | None = None  # another format's field, documented to hold the bare signature

    # Replies
    names_model_in_reply: bool = True
    orders_reply_parts: bool = True
    replies_with_audio: bool = False
    reply_media: frozenset[str] = frozenset()  # media types of a reply's inline data, audio aside
    cites_passages: bool = False  # a document's own words and page, with no index into the request
    lists_pages_found: bool = False  # by a search, unasked, and its clients read them there
    cites_whole_blocks: bool = False
    cites_documents_at_a_point: bool = False
    cites_documents_by_name: bool = False
    reports_stop_sequence: bool = False
    streams_lifetimes_first: bool = False  # of cache writes, for which its last counts have no field
    streams_usage_unasked: bool = True
    recent_usage_share: str = "usage.cache_write"  # the share of a count whose field is new
    error_type_is_free_text: bool = False
    matches_error_codes: bool = False  # its SDK lists those of a failed reply, and its clients compare them
    idle_events: str | None = None  # a pattern for the events that only repeat others, or mark progress

    @property
    def signer(self) -> str:
        return self.signed_by or self.issuer
