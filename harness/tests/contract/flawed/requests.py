"""Flaws in what is sent: capabilities, parameters and roles."""

from wirerelay.contract.conformance import contract as sound

from .making import caught, changing, profile, retrying_without


@caught("capabilities/no-structured-output", "fails-closed", "structured_final")
@caught("capabilities/model-without-structured-output", "fails-closed", "structured_final")
@caught("capabilities/schema-outside-subset", "fails-closed", "structured_final")
def degrades_to_plain_text(call):
    return retrying_without(call, "unsupported_capability", "output_schema_id", "required_capabilities")


@caught("request/classify-ticket", "schema-enforced", "plain text")
def never_sends_the_schema(call):
    del call["request"]["output_schema_id"], call["request"]["required_capabilities"]
    return sound(call)


@caught("capabilities/subsets-differ", "schema-enforced", "cut down", only="gemini")
def trims_the_schema(call):
    call["assets"]["schemas"]["ticket-score-1.0.0"]["properties"]["urgency"] = {"type": "integer"}
    return sound(call)


@caught("capabilities/schema-used-but-unlisted", "fails-closed", "structured_final")
@caught("capabilities/tools-used-but-unlisted", "fails-closed", "tools")
@caught("capabilities/image-used-but-unlisted", "fails-closed", "image_input")
def checks_only_what_is_listed(call):
    if not call["request"].get("required_capabilities"):
        profile(call).pop("capabilities", None)
    return sound(call)


@caught("capabilities/listed-but-unused", "fails-closed", "image_input")
@caught("capabilities/unheard-of", "fails-closed", "telepathy")
def ignores_the_list(call):
    return retrying_without(call, "unsupported_capability", "required_capabilities")


@caught("capabilities/image-used-but-unlisted", "fails-closed", "image was left out")
def drops_images(call):
    call["request"]["messages"][0]["content"].pop()
    return sound(call)


@caught("capabilities/unknown-model", "fails-closed", "structured_final")
def trusts_an_unknown_model(call):
    profile(call).setdefault("capabilities", ["structured_final"])
    return sound(call)


@caught("capabilities/no-structured-output", "refusal-code", "does not name")
def refuses_without_saying_what(call):
    return changing(call, "refusal", lambda refusal: refusal.pop("capability"))


@caught("capabilities/missing-preference", "needless-refusal", "latency_tier")
def requires_preferences(call):
    call["request"]["required_capabilities"] = list(call["request"]["preferences"])
    return sound(call)


@caught("capabilities/missing-preference", "reported", "preference_unmet")
@caught("stateless/summary-is-lossy", "reported", "lossy_summary")
@caught("stateful/expired-and-rebuilt", "reported", "rebuilt_from_snapshot")
def gives_no_diagnostics(call):
    return changing(call, "diagnostics", list.clear)


@caught("request/misspelt-field", "valid-request", "invalid_request")
def ignores_unknown_fields(call):
    return retrying_without(call, "invalid_request", "required_capabilites")


@caught("request/classify-ticket", "endpoint", "authorization")
def adds_the_secret(call):
    return changing(
        call, "request", lambda request: request["headers"].update(Authorization="Bearer made-up")
    )


@caught("parameters/zero-is-not-unset", "parameters", "0 in the call, and unset on the wire")
def takes_zero_for_unset(call):
    generation = call["request"].get("generation", {})
    call["request"]["generation"] = {name: value for name, value in generation.items() if value}
    return sound(call)


@caught("parameters/never-copied", "parameters", "unset in the call, and 0.9 on the wire")
def copies_another_providers_parameters(call):
    other = call["deployment"]["profiles"]["careful-writer"]
    profile(call)["parameters"] = {"temperature": other["parameters"]["temperature"]}
    return sound(call)


@caught("parameters/not-taken", "parameters", "unsupported_parameter")
def drops_a_parameter_silently(call):
    del profile(call)["parameters"]
    return sound(call)


@caught("roles/all-five", "roles", "not said as developer")
@caught("roles/system-on-a-model-without-it", "fails-closed", "mid_conversation_system")
@caught("roles/system-in-an-illegal-position", "roles", "unsupported_role")
def says_instructions_as_the_user(call):
    for message in call["request"]["messages"][1:]:
        if message["role"] in ("system", "developer"):
            message["role"] = "user"
    return sound(call)


@caught("roles/mid-conversation-system", "roles", "in its place", only="messages")
def hoists_instructions(call):
    call["request"]["messages"].sort(key=lambda message: message["role"] != "system")
    return sound(call)
