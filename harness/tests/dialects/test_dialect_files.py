"""A user's own dialect: what each kind of line does, and how a mistake is named."""

import re
from pathlib import Path

import pytest
from internals import SetupError

from wireproof import compare, lint, load_dialect

HEAD = '[chat]\ndefault_model = "m"\n'
USER = {"role": "user", "content": "Hi"}


@pytest.fixture
def own(tmp_path):
    def write(lines, head=HEAD):
        (tmp_path / "Acme.toml").write_text(head + lines, encoding="utf-8-sig", newline="\r\n")
        return load_dialect(tmp_path / "Acme.toml")

    return write


def line(table, text):
    return f'[[chat.{table}]]\nevidence = "seen"\n{text}\n'


def faults(dialect, **fields):
    found = lint({"model": "m", "messages": [USER]} | fields, format="chat", phase="request", dialect=dialect)
    return [(finding.rule, finding.path) for finding in found if finding.level == "must"]


def test_an_accepted_field_is_valid_only_in_its_shape(own):
    host = own(line("accepts", 'fields = ["boost"]\nschema.type = "integer"'))
    assert faults(host, boost=1) == []
    assert faults(host, boost="1") == faults(None, boost=1) == [("chat.schema.unknown-field", "$.boost")]


def test_a_rule_holds_only_for_its_models_and_its_part_of_the_conversation(own):
    rule = 'name = "named"\nsummary = "s"\nfields = ["messages[]"]\nschema.required = ["name"]\nmodels = ["m*"]\n'
    host = own(line("rules", rule + 'since.properties.role.const = "assistant"'))
    messages = [USER, {"role": "assistant", "content": "Yes"}, USER, USER | {"name": "a"}]
    assert faults(host, messages=messages) == [("dialect.acme.named", "$.messages[2]")]
    assert faults(host, messages=messages, model="other") == []


def test_a_formats_rule_can_be_waived_or_enforced(own):
    host = own(
        line("waives", 'rules = ["chat.*-range"]') + line("enforces", 'rules = ["chat.empty-content"]')
    )
    request = {"temperature": 3, "messages": [USER | {"content": []}]}
    assert [rule for rule, _ in faults(host, **request)] == ["chat.empty-content"]
    assert [rule for rule, _ in faults(None, **request)] == ["chat.temperature-range"]


def test_what_the_host_ignores_is_lost_and_may_be_declared_only_if_it_has_no_place(own):
    body = {"model": "m", "messages": [USER], "seed": 1}
    ignores = line("ignores", 'fields = ["seed"]')

    def verdict(host, *diagnostics):
        route = {"source": "chat", "target": "chat", "phase": "request"}
        return compare(body, body, **route, dialect=host, diagnostics=diagnostics).verdict

    assert verdict(None) == "faithful"
    assert verdict(own(ignores)) == "silent"
    assert verdict(own(ignores), {"path": "$.seed"}) == "avoidable"
    assert (
        verdict(own(ignores + line("capabilities", 'cannot = ["setting.seed"]')), {"path": "$.seed"})
        == "declared"
    )


def test_facts_are_found_where_the_host_keeps_them_and_a_streams_pieces_are_joined(own):
    host = own(
        line("facts", 'field = "choices[].message.musing"\nkind = "reasoning.text"')
        + line("facts", 'field = "choices[].finish_reason"\nkind = "stop.state"\nvalues.full = "truncated"')
    )

    def stream(field, reason):
        deltas = [
            ({"role": "assistant", field: "Let "}, None),
            ({field: "me"}, None),
            ({"content": "Hi"}, reason),
        ]
        head = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
        return [
            *(head | {"choices": [{"index": 0, "delta": d, "finish_reason": r}]} for d, r in deltas),
            "[DONE]",
        ]

    def differences(dialect, output):
        found = compare(
            stream("musing", "full"), output, source="chat", target="chat", phase="stream", dialect=dialect
        ).findings
        return {finding.rule for finding in found if finding.rule.endswith(("reasoning.text", "stop.state"))}

    assert differences(host, stream("reasoning", "length")) == set()
    assert "invented.reasoning.text" in differences(None, stream("reasoning", "length"))
    assert "changed.stop.state" in differences(host, stream("reasoning", "stop"))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('[[chat.accepts]]\nfields = ["a"]', r"chat.accepts\[0\]: .*`evidence`"),
        (line("accept", 'fields = ["a"]'), "unknown field `accept`"),
        (line("accepts", 'fields = ["a..b"]'), "is no field"),
        (line("accepts", 'fields = ["a"]\nschema.type = "strng"'), "not a JSON Schema"),
        (line("accepts", 'fields = ["a"]\nschema.patern = "x"'), "did you mean 'pattern'"),
        (line("accepts", 'fields = ["a"]\nschema.const = 2026-01-01'), "no date"),
        (line("waives", 'rules = ["chat.json-wrd"]'), "did you mean 'chat.json-word'"),
        (line("capabilities", 'cannot = ["setting.sed"]'), "did you mean 'setting.seed'"),
        (line("capabilities", 'set.runs_code = "yes"'), "runs_code: Expected `bool`"),
        (line("models", 'names = ["*"]\ntraits.tool = false'), "did you mean 'tools'"),
        (line("facts", 'field = "a"\nkind = "stop.state"'), "give `values`"),
        (line("habits", 'variations = ["no-don"]'), "did you mean 'no-done'"),
        ('[chat.errors]\nevidence = "seen"\nbody.text = "x"', "where the message goes"),
        ('[respones]\ndefault_model = "m"', "did you mean 'responses'"),
        ("=", "not TOML"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(own, lines, message):
    with pytest.raises(SetupError, match=f"Acme.toml: .*{message}"):
        own(lines)


def test_an_unknown_dialect_or_one_of_another_format_is_refused():
    with pytest.raises(SetupError, match=r"use one of .*deepseek"):
        load_dialect("deepsek")
    with pytest.raises(ValueError, match="one of chat, not of messages"):
        lint({}, format="messages", phase="request", dialect="deepseek")


def test_the_manuals_file_works(own):
    (example,) = re.findall(
        r"```toml\n(.*?)```", (Path(__file__).parents[3] / "docs/dialects.md").read_text(), re.DOTALL
    )
    result = {"role": "tool", "tool_call_id": "x" * 13, "content": "Rain"}
    assert ("dialect.acme.call-id", "$.messages[0].tool_call_id") in faults(
        own(example, head=""), messages=[result]
    )


@pytest.mark.parametrize("file", ["acme.toml", Path("acme.toml")])
def test_a_file_in_place_of_a_dialect_is_told_how_to_load(file):
    with pytest.raises(ValueError, match=r"load_dialect\('acme.toml'\)"):
        lint({}, format="chat", phase="request", dialect=file)


def test_a_name_is_read_as_on_the_command_line():
    request = {"model": "deepseek-chat", "messages": [USER], "n": 2}
    findings = lint(request, format="chat", phase="request", dialect="DeepSeek")
    assert [finding.rule for finding in findings] == ["dialect.deepseek.one-choice"]
