import pytest

from wirerelay.contract import Assets, Contract, Deployment, Keyring

MODELS = {
    "chat": "gpt-4.1",
    "responses": "gpt-5",
    "messages": "claude-opus-4-8",
    "gemini": "gemini-3.5-flash",
    "interactions": "gemini-3.5-flash",
}
LABEL = {"type": "object", "properties": {"label": {"type": "string"}}, "required": ["label"]}
FIND = {"name": "find", "parameters": {"type": "object", "properties": {"number": {"type": "string"}}}}


@pytest.fixture
def prepare():
    """`prepare("chat", stream=True)`: further keywords are the request's, and `profile` changes the profile."""

    def prepare(
        format, *, profile=None, schema=LABEL, handle=None, snapshot=None, key=bytes(range(32)), **request
    ):
        fields = {"provider": "host", "format": format, "model": MODELS[format], "max_output_tokens": 4000}
        deployment = Deployment.parse(
            {"profiles": {"role": fields | (profile or {})}, "data_policy": {"provider_storage": True}}
        )
        toolsets = {"find": {"functions": [FIND]}, "strict": {"functions": [FIND | {"strict": True}]}}
        assets = Assets(prompts={"p": "Route it."}, schemas={"s": schema}, toolsets=toolsets)
        usual = {"operation_id": "op", "prompt_version": "p", "model_profile": "role"}
        usual["messages"] = [{"role": "user", "content": "My invoice is wrong."}]
        contract = Contract(deployment, assets, keyring=key and Keyring(key))
        return contract.prepare(usual | request, handle=handle, snapshot=snapshot)

    return prepare
