"""What Responses is known to express."""

from wireproof.formats.base.capabilities import (
    OFFICE_MEDIA,
    REPLY_KINDS,
    REQUEST_KINDS,
    STOP_STATES,
    Capabilities,
    names,
)

CAPABILITIES = Capabilities(
    issuer="openai",
    request_kinds=REQUEST_KINDS
    | names("""
        refusal media.detail tool.strict tool.grammar tool.allowed tool.parallel output.strict reasoning.mode
        hosted.search.allowed_domains hosted.search.offline
        setting.temperature setting.top_p setting.logprobs setting.top_logprobs
        setting.stream state.store cache.key metadata.user
    """),
    reply_kinds=REPLY_KINDS
    | names("""
        refusal reasoning.text citation logprobs search.query search.failure usage.total usage.cache_write
        error.overflow
    """),
    stop_states=STOP_STATES | {"refused", "failed"},
    provider_kinds=names("""
        hosted.option hosted.search.location media.name metadata.labels output.description reasoning.display
        setting.verbosity
    """),
    reply_media=names("image/png image/jpeg image/webp"),
    names_documents=True,
    inline_media=names("image/png image/jpeg image/gif image/webp application/pdf"),
    provider_media=OFFICE_MEDIA,  # 54d631e1f2e6; developers.openai.com/api/docs/guides/file-inputs
    linked_media=("image", "document"),
    takes_instructions_anywhere=True,
    takes_instructions_alone=True,
    final_assistant_turn="history",
    arguments_are_text=True,
    client_tools=(
        ("shell", "commands"),
        ("local_shell", "command"),
        ("apply_patch", "type path diff"),
        ("tool_search", "query"),
    ),
    # As the SDK types the `action` or `operation` of each call.
    tool_arguments=(
        ("shell", "commands:string[] timeout_ms?:integer max_output_length?:integer"),
        ("local_shell", "command:string[] timeout_ms?:integer working_directory?:string"),
        ("apply_patch", "type:create_file|update_file|delete_file path:string diff:string"),
    ),
    client_run_types=("shell", "local_shell", "apply_patch", "tool_search"),
    provider_tiers=("scale",),
    takes_unicode_properties=False,
    json_mode="if_mentioned",
    efforts=("low", "medium", "high"),
    hides_reasoning=True,
    error_type_is_free_text=True,
    matches_error_codes=True,
    mixes_hosted_tools=True,
    choice_binds_hosted_tools=True,
    searches_in_json_mode=False,
    searches_at_minimal_effort=False,
    least_output_limit=16,
    stores_by_default=True,
    cites_documents_at_a_point=True,
    idle_events=r"keepalive|response\.(queued|in_progress|\w+_part\.added|(?!output_item)\w+\.done"
    r"|\w+_call\.(in_progress|searching|generating|interpreting|completed)|code_interpreter_call_code\.delta)",
)
