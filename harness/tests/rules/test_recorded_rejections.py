"""Each kind of recorded rejection is caught by the rule for it, or has a reason why no rule can."""

import re
from urllib.parse import urlsplit

import pytest
from internals import FORMATS

import wireproof

# A kind is named by its first exchange.
CAUGHT = {
    "schema": "9fe9a82297b9 d6359ced89d2 5dd700669b74 01e33e3559b6 677572e17f8b 347a8d2ed272 39507743b691 "
    "d0fcd7e95987 bc290f2a0189 ee89c7f0a4bd",
    "schema.unknown-field": "4853b24c1fa2 3789ad0c0aef db05b51039a5",
    "model-name": "ef1507213935 c0ec82549011",
    "result-unmatched": "833d4630f738",
    "image-role": "df59b8d6a953",
    "schema-without-properties": "b5583d5e2ffa",
    "strict-open-object": "4dff84a5b156 1b32364386c5 6fb082e6f294",
    "strict-optional-property": "6aaa6fe8c36f aa867a4842f5 e4cedac25f28",
    "file-source": "7029da504e6a",
    "file-data-url": "bb53a8a37bda",
    "file-type": "53aed19193ad 8c24f9f745d6",
    "file-url": "c97e4142151f",
    "file-uri": "966b7a6f121b",
    "temperature-range": "d61f2d2613bd 7a937481a1e2 4af22a91dad9",
    "max-output-tokens-range": "3b1dc0d0cc06",
    "reasoning-unpaired": "fd4541ad3a2c",
    "item-id-prefix": "c53cd5576f8e",
    "tool-search-arguments": "f794aedb304c",
    "json-word": "cae79b31fc3d",
    "server-call-replayed": "b470cee79306",
    "empty-message": "104cd8990752",
    "thinking-last": "5447d8d3d2e1",
    "budget-above-limit": "c22617d996db",
    "thinking-with-forced-tool": "d2713b94d6b8",
    "schema-root": "8070caa1f495 65c35e746701",
    "schema-closed": "4f336a3f8ce2",
    "strict-boolean-schema": "ca0b6e4a5ec4",
    "strict-recursion": "5ab4839c585f",
    "strict-tool-count": "b686f7f5c324",
    "strict-parameter-count": "c31d9c948670 99e42ccad255",
    "strict-too-complex": "360ef634a222",
    "tool-name-repeated": "8f905b32628c",
    "signature-encoding": "010d2f74a3a4",
    "no-contents": "5ed2e0c84484",
    "streamed-logprobs": "f827987dc802",
    "media-type-parameter": "bcdf9172057a",
    "media-not-pdf": "f578f2a46159",
    "model-tools-while-reasoning": "87301ca704e7",
    "model-audio-input": "4296fd40a83a",
    "model-pdf-input": "a95c719ab4f1",
    "model-image-input": "174409ceceeb",
    "model-json-mode": "3c9e6d86eebe 1485f4650220 682f1a8f0889",
    "model-json-schema": "283794a5d7b3 f77ce63b7884 568315fa60e8",
    "model-stop-sequences": "28449d7682ae",
    "model-logprobs model-sampling-while-reasoning": "3674788de64d 7085f8c9bcbe 322921903ed7",
    "model-temperature model-sampling-while-reasoning": "342b9b0be186",
    "model-top-p": "69889103bb31 80adfac76558",
    "model-needs-audio": "ffd444cb3783",
    "model-web-search": "aa80ce26cf19",
    "model-system-messages": "aca3e592bd62",
    "model-tools": "b3adb5395732 b2d10de1b4ec",
    "model-needs-research-tool": "11c48df59de1",
    "model-chat-only": "c34d38561cf8",
    "model-effort": "c83f90c95394 212903621219 47b0689e307e 6fbca371abc3",
    "model-reasoning-context": "138c5f322bb9",
    "model-reasoning-mode": "6fecc9501a29",
    "model-prefill": "3a542ddf28f2 09e7ac546b07",
    "model-mid-conversation-system": "4d468b12c796",
    "model-citations": "d6b52c3b12e0",
    "model-tools-with-json": "0a91777c4182",
    "model-several-candidates": "96ec8f53c9b6",
    "model-penalties": "f0dbd60d1276",
    "model-reasons": "29b8b90d4283",
    "model-background": "be7e667585a4",
}
UNDECIDABLE = {
    "a stored file or a URL": "ada570d6c288 75977179b69e 9b7aa3689c86 f9da87bd6f49 4bca2de1fe88 2f1e54c4e3bc",
    "the provider's state or secrets": "70ffa80f1581 101a62c1e879 87f070d6157b 5ca78a6d2062 d855af74649d",
    "what the model wrote": "e2c50c292dd9",
    "a beta header": "eb3bc4123764 2067c11fd63e",
    "the date: it is accepted or documented now": "459e0638be2f 74e0decbf34f 5d841c4064ee e68dd019066e",
}
RULES = {kind: names.split() for names, kinds in CAUGHT.items() for kind in kinds.split()}


@pytest.fixture(scope="module")
def kinds(traffic, traffic_dir):
    """The exchanges of each kind of rejection by the five formats' own providers."""
    exchanges = {exchange["id"]: exchange for format in FORMATS for exchange in traffic(format)}
    lines = (traffic_dir / "rejections.md").read_text(encoding="utf-8").splitlines()
    listed = [re.findall(r"`([0-9a-f]{12})`", line) for line in lines]
    return {ids[0]: [exchanges[id] for id in ids] for ids in listed if ids and ids[0] in exchanges}


def broken(exchange):
    in_url = re.search(r"/models/(.+):(\w+)", urlsplit(exchange["url"]).path)
    context = {"model": in_url[1], "stream": in_url[2] == "streamGenerateContent"} if in_url else {}
    findings = wireproof.lint(exchange["request"], format=exchange["format"], phase="request", **context)
    return {finding.rule.partition(".")[2] for finding in findings if finding.level == "must"}


@pytest.mark.parametrize("kind", RULES)
def test_every_exchange_of_a_kind_breaks_its_rule(kinds, kind):
    assert [exchange["id"] for exchange in kinds[kind] if broken(exchange).isdisjoint(RULES[kind])] == []


def test_every_kind_of_400_has_a_rule_or_a_reason(kinds):
    refused = {kind for kind, exchanges in kinds.items() if any(each["status"] == 400 for each in exchanges)}
    assert refused - set(RULES) == set(" ".join(UNDECIDABLE.values()).split())
