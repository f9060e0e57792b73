"""`record --vcr` on cassettes that the official SDKs made through vcrpy."""

import gzip
import json
from dataclasses import replace

import anthropic
import openai
import pytest
import vcr
import yaml
from google import genai
from internals import Reply, default_reply, model

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
FUNCTION = {"name": "weather", "parameters": CITY}
ASK = {"role": "user", "content": "Weather?"}


def chat(url):
    client = openai.OpenAI(base_url=f"{url}/v1", api_key="k", max_retries=0)
    turns, options = [ASK], {"model": "m", "tools": [{"type": "function", "function": FUNCTION}]}
    for _ in range(2):
        turns.append(message := client.chat.completions.create(messages=turns, **options).choices[0].message)
        turns.append({"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "Rain"})
        text = client.chat.completions.create(messages=turns, **options).choices[0].message.content
        turns += [{"role": "assistant", "content": text}, ASK]
        options["tool_choice"] = "auto"
    return text


def responses(url, by_handle=False):
    client = openai.OpenAI(base_url=f"{url}/v1", api_key="k", max_retries=0)
    options = {"model": "m", "tools": [{"type": "function", "strict": False, **FUNCTION}]}
    first = client.responses.create(input=[ASK], **options)
    result = {"type": "function_call_output", "call_id": first.output[-1].call_id, "output": "Rain"}
    if by_handle:
        return client.responses.create(input=[result], previous_response_id=first.id, **options).output_text
    return client.responses.create(input=[ASK, *first.output, result], **options).output_text


def responses_by_handle(url):
    return responses(url, by_handle=True)


def messages_streamed(url):
    client = anthropic.Anthropic(base_url=url, api_key="k", max_retries=0)
    options = {"model": "m", "max_tokens": 99, "tools": [{"name": "weather", "input_schema": CITY}]}
    with client.messages.stream(messages=[ASK], **options) as stream:
        blocks = stream.get_final_message().content
    result = {"type": "tool_result", "tool_use_id": blocks[-1].id, "content": "Rain"}
    turns = [ASK, {"role": "assistant", "content": blocks}, {"role": "user", "content": [result]}]
    return client.messages.create(messages=turns, **options).content[0].text


def gemini(url):
    with genai.Client(vertexai=False, api_key="k", http_options={"base_url": url}) as client:
        session = client.chats.create(
            model="gemini-3.5-flash", config={"tools": [{"function_declarations": [FUNCTION]}]}
        )
        session.send_message("Weather?")
        return session.send_message(
            genai.types.Part.from_function_response(name="weather", response={"a": 1})
        ).text


def interactions(url):
    with genai.Client(vertexai=False, api_key="k", http_options={"base_url": url}) as client:
        options = {"model": "m", "tools": [{"type": "function", **FUNCTION}]}
        turns = [{"type": "user_input", "content": [{"type": "text", "text": "Weather?"}]}]
        steps = client.interactions.create(input=turns, **options).steps
        result = {"type": "function_result", "call_id": steps[-1].id, "name": "weather", "result": "Rain"}
        return client.interactions.create(input=[*turns, *steps, result], **options).steps[-1].content[0].text


@pytest.fixture
def play(lane, tmp_path):
    """Runs a client under vcrpy, which records the first time. It matches on each request's very bytes."""

    def run(client, name="test.yaml", body="raw_body"):
        options = {"serializer": name.rpartition(".")[2], "match_on": ["method", "uri", body]}
        with vcr.use_cassette(str(tmp_path / "own" / name), **options):
            return client(lane.url)

    return run


@pytest.fixture
def refresh(record, tmp_path):
    return lambda *arguments, **options: record(f"--vcr={tmp_path}/own", *arguments, **options)


@pytest.mark.parametrize("name", ["test.yaml", "test.json"])
@pytest.mark.parametrize(
    "client", [chat, responses, responses_by_handle, messages_streamed, gemini, interactions]
)
def test_a_tool_loop_replays_with_the_new_ids_signatures_and_words(
    play, refresh, lane, edited, monkeypatch, client, name
):
    monkeypatch.setattr(
        model, "_is_done", lambda request: request.of("tool.result", "text")[-1].role != "user"
    )
    assert play(client, name) == model.TEXT
    monkeypatch.setattr(model, "TEXT", "Nye ord på norsk.")
    monkeypatch.setattr(model, "example", lambda schema: {"city": "Tromsø"})
    lane.play(edited((model.SIGNATURE.encode(), b"bmV3IHNpZ25hdHVyZSEh")))
    assert refresh() == (0, "mock: 1 cassette written; no drift\n")
    assert not any(attempt.refused or model.SIGNATURE.encode() in attempt.body for attempt in lane.attempts)
    lane.play()
    assert (play(client, name), len(lane.attempts)) == ("Nye ord på norsk.", 0)


THOUGHT = {"type": "thinking", "thinking": "Hm.", "signature": "c2lnbmVk"}
PREFACE = {"type": "text", "text": "Let me look."}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([], [THOUGHT, PREFACE]),
        ([THOUGHT, PREFACE], []),
        ([THOUGHT], [THOUGHT | {"thinking": "Oh.", "signature": "bmV3"}]),
    ],
)
def test_blocks_that_come_and_go_beside_a_call_are_carried(play, refresh, lane, before, after):
    def client(url):
        messages = anthropic.Anthropic(base_url=url, api_key="k", max_retries=0).messages
        options = {"model": "m", "max_tokens": 99, "tools": [{"name": "weather", "input_schema": CITY}]}
        blocks = messages.create(messages=[ASK], **options).content
        result = {"type": "tool_result", "tool_use_id": blocks[-1].id, "content": "Rain"}
        messages.create(
            messages=[ASK, {"role": "assistant", "content": blocks}, {"role": "user", "content": [result]}],
            **options,
        )
        return [block.to_dict() for block in blocks[:-1]]

    def with_blocks(blocks):
        def script(attempt):
            reply = json.loads(default_reply(attempt).body)
            return Reply.json(reply | {"content": blocks + reply["content"]})

        return script

    lane.play(with_blocks(before))
    play(client)
    lane.play(with_blocks(after))
    assert refresh().status == 0
    assert play(client, body="body") == after


def test_only_bodies_change_and_other_calls_stay(play, refresh, lane, tmp_path):
    def client(url):
        openai.OpenAI(base_url=f"{url}/v1", api_key="k").models.list()
        return responses(url)

    def zipped(attempt):
        reply = default_reply(attempt)
        return replace(reply, pieces=[gzip.compress(reply.body)], headers={"Content-Encoding": "gzip"})

    def stored():
        return yaml.safe_load((tmp_path / "own/test.yaml").read_text())["interactions"]

    lane.play(zipped)
    play(client)
    before = stored()
    lane.play()
    assert refresh("--model=other").status == 0
    assert [(a.model, a.request["max_output_tokens"]) for a in lane.attempts] == [("other", 2048)] * 2
    after = stored()
    assert (after[0], after[1]["request"]) == (before[0], before[1]["request"])
    assert after[1]["response"]["headers"].keys() == before[1]["response"]["headers"].keys() - {
        "content-encoding"
    }
    assert play(client) == model.TEXT
    assert [path.name for path in tmp_path.iterdir()] == ["own"]


@pytest.mark.parametrize("client", [responses, responses_by_handle])
def test_a_file_is_kept_if_its_test_would_take_another_path(
    play, refresh, lane, on_disk, monkeypatch, client
):
    play(client)
    before = on_disk()
    monkeypatch.setattr(model, "_tool_to_call", lambda request: None)
    assert "the model now calls no tool, not weather" in refresh().text
    lane.play(Reply.json({"error": {"message": "No tools here"}}, 400))
    outcome = refresh()
    assert (outcome.status, on_disk()) == (2, before)
    assert "now refuses with 400: No tools here" in outcome.text


def test_a_reply_that_the_added_limit_cuts_is_not_kept(play, refresh, on_disk):
    play(
        lambda url: openai.OpenAI(base_url=f"{url}/v1", api_key="k").chat.completions.create(
            model="m", messages=[ASK]
        )
    )
    before = on_disk()
    assert "raise --max-output-tokens" in refresh("--max-output-tokens=5").text
    assert on_disk() == before


def test_drift_is_named_by_file_and_a_check_writes_nothing(play, refresh, lane, edited, on_disk, tmp_path):
    play(responses)
    play(gemini, "other.yaml")
    before = on_disk()
    lane.play(edited((b'"input_tokens"', b'"in"')))
    outcome = refresh("--check")
    assert (outcome.status, outcome.named("drifted"), on_disk()) == (1, [f"{tmp_path}/own/test.yaml"], before)
    assert refresh("--check", "--exclude=test").status == 0


def test_a_providers_key_is_spent_only_on_its_own_calls(play, refresh, lane, tmp_path, monkeypatch):
    play(responses)
    text = (tmp_path / "own/test.yaml").read_text()
    (tmp_path / "own/test.yaml").write_text(text.replace("127.0.0.1", "one.invalid"))
    (tmp_path / "own/other.yaml").write_text(text.replace("127.0.0.1", "two.invalid"))
    monkeypatch.setenv("OPENAI_API_KEY", "k")
    lane.play()
    assert "test.yaml: left as it is: holds no call to repeat" in refresh(server="openai").text
    assert "the cassettes call one.invalid, two.invalid" in refresh().text
    assert not lane.attempts


@pytest.mark.parametrize(
    "content", ["interactions: [", "interactions: [7]", "interactions: !!python/name:os.getcwd ''"]
)
def test_a_broken_file_is_named_before_any_call(play, refresh, lane, tmp_path, content):
    play(responses)
    (tmp_path / "own/z.yaml").write_text(content)
    lane.play()
    outcome = refresh()
    assert (outcome.status, "z.yaml" in outcome.text, len(lane.attempts)) == (2, True, 0)


def test_a_reply_that_a_later_prompt_quotes_is_carried(play, refresh, monkeypatch):
    def client(url):
        create = openai.OpenAI(base_url=f"{url}/v1", api_key="k").responses.create
        draft = create(model="m", input="Write").output_text
        return create(model="m", input=f"Improve this: {draft}").output_text

    play(client)
    monkeypatch.setattr(model, "TEXT", "Quite another draft than before.")
    assert refresh().status == 0
    assert play(client) == "Quite another draft than before."


def test_a_file_that_fetches_a_reply_by_its_id_is_named_and_left(play, refresh, lane):
    def client(url):
        responses = openai.OpenAI(base_url=f"{url}/v1", api_key="k").responses
        responses.retrieve(responses.create(model="m", input="Hi").id)

    play(client)
    lane.play()
    assert "test.yaml: left as it is: a call that cannot be repeated" in refresh().text
    assert not lane.attempts


@pytest.mark.parametrize("layout", ["parsed_body", "content"])
def test_other_layouts_of_a_body_are_kept(refresh, tmp_path, layout):
    request = {"method": "POST", "uri": "http://one.invalid/v1/chat/completions", "headers": {}}
    body, reply = {"model": "m", "messages": [ASK]}, {"choices": [{"message": {"content": "Old"}}]}
    entry = {
        "parsed_body": {
            "request": request | {"parsed_body": body},
            "response": {"status": {"code": 200}, "headers": {}, "parsed_body": reply},
        },
        "content": {
            "request": request | {"body": json.dumps(body)},
            "response": {"status_code": 200, "headers": {}, "content": json.dumps(reply)},
        },
    }[layout]
    path = tmp_path / "own/test.yaml"
    path.parent.mkdir()
    path.write_text(yaml.safe_dump({"interactions": [entry], "version": 1}))
    assert refresh().status == 0
    (new,) = yaml.safe_load(path.read_text())["interactions"]
    assert (new["request"], new["response"].keys()) == (entry["request"], entry["response"].keys())
    assert type(new["response"][layout]) is type(entry["response"][layout])
    assert model.TEXT in str(new["response"][layout])


def test_a_gzipped_file_of_parallel_lists_keeps_its_layout_and_its_bytes(
    play, refresh, tmp_path, monkeypatch
):
    play(responses)
    plain, packed = tmp_path / "own/test.yaml", tmp_path / "own/test.yaml.gz"
    entries = yaml.safe_load(plain.read_text())["interactions"]
    lists = {
        "requests": [entry["request"] | {"body": entry["request"]["body"].encode()} for entry in entries],
        "responses": [
            entry["response"] | {"body": {"string": entry["response"]["body"]["string"].encode()}}
            for entry in entries
        ],
    }
    plain.unlink()
    packed.write_bytes(gzip.compress(yaml.safe_dump(lists).encode()))
    monkeypatch.setattr(model, "TEXT", "Other words.")
    assert refresh("--case=test") == (0, "mock: 1 cassette written; no drift\n")
    new = yaml.safe_load(gzip.decompress(packed.read_bytes()))
    call_id = json.loads(new["responses"][0]["body"]["string"])["output"][-1]["call_id"]
    assert call_id.encode() in new["requests"][1]["body"]
    assert b"Other words." in new["responses"][1]["body"]["string"]


def test_a_go_vcr_file_is_left_as_it_is(refresh, lane, tmp_path, on_disk):
    body = json.dumps({"model": "m", "messages": [ASK]})
    request = {"method": "POST", "url": "http://one.invalid/v1/chat/completions", "body": body}
    response = {"code": 200, "status": "200 OK", "body": '{"choices": []}'}
    (tmp_path / "own").mkdir()
    (tmp_path / "own/go.yaml").write_text(
        yaml.safe_dump({"version": 2, "interactions": [{"request": request, "response": response}]})
    )
    before = on_disk()
    assert "go.yaml: left as it is" in refresh().text
    assert (on_disk(), len(lane.attempts)) == (before, 0)
