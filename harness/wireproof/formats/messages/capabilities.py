"""What Messages is known to express."""

from wireproof.formats.base.capabilities import REPLY_KINDS, REQUEST_KINDS, STOP_STATES, Capabilities, names
from wireproof.formats.messages.rules.tools import PARAMETER_NAME

_EDITING = (
    "path:string file_text:string old_str:string new_str:string insert_line:integer view_range:integer[]"
)
_EDITS = "view|create|str_replace|insert"

CAPABILITIES = Capabilities(
    issuer="anthropic",
    request_kinds=REQUEST_KINDS
    | names("""
        tool.result.error tool.strict tool.parallel output.strict reasoning.mode reasoning.budget
        hosted.search.allowed_domains setting.temperature setting.top_p setting.top_k setting.stop
        setting.stream metadata.user
    """),
    reply_kinds=REPLY_KINDS
    | names("""
        refusal reasoning.text search.query search.failure usage.cache_write usage.cache_lifetime error.overflow
    """),
    stop_states=STOP_STATES | {"refused", "paused"},
    provider_kinds=names("cache.marker hosted.search.location media.name reasoning.display"),
    names_documents=True,
    inline_media=names("image/png image/jpeg image/gif image/webp application/pdf"),
    linked_media=("image", "document"),
    states_modality=True,
    refuses_space_after_prefill=True,
    strips_billing_line=True,
    refuses_repeated_call_ids=True,
    refuses_unsigned_reasoning=True,
    # The SDK types the memory tool's commands. The Vercel AI SDK types the others, as Anthropic documents them.
    tool_arguments=(
        ("bash", "command:string restart?:boolean"),
        ("text_editor", f"command:{_EDITS} {_EDITING} insert_text?:string"),
        (
            "memory",
            f"command:{_EDITS}|delete|rename {_EDITING} insert_text:string old_path:string new_path:string",
        ),
    ),
    client_run_types=("bash_20241022", "bash_20250124", "text_editor_20250728", "memory_20250818"),
    fetches_pages=True,
    mixes_hosted_tools=True,
    choice_binds_hosted_tools=True,
    parameter_name=PARAMETER_NAME.pattern,
    output_schema_is_strict=True,
    json_mode=None,
    takes_prefill_with_json=False,
    requires_output_limit=True,
    highest_temperature=1,
    service_tiers=("standard",),
    may_reason_unasked=False,
    reasoning_restricts_request=True,
    lists_pages_found=True,
    cites_whole_blocks=True,
    reports_stop_sequence=True,
    streams_lifetimes_first=True,
    recent_usage_share="usage.reasoning",
    idle_events="ping|content_block_stop",
)
