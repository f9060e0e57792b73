"""Answers a question with a tool. The model's first call has invalid arguments, and it is told so.

python examples/tool_loop/answer.py
"""

from pathlib import Path

from wirerelay.contract import Assets, Attempt, Contract, Deployment, FunctionCall, Keyring

HERE = Path(__file__).parent
MOST_TURNS = 5
REQUEST = {
    "operation_id": "question-12",
    "prompt_version": "billing-1.0.0",
    "model_profile": "assistant",
    "toolset_id": "invoices-1.0.0",
}


def find_invoice(number: str) -> str:
    return f"{number}: 40 EUR, paid on 2 March."


TOOLS = {"find_invoice": find_invoice}


def send(attempt: Attempt, turn: int) -> bytes:
    """Stands in for your HTTP client. These replies are authored: no model wrote them."""
    print(f"POST {attempt.path} (offline, with an authored reply)")
    return (HERE / "replies" / f"{turn}.json").read_bytes()


def run(call: FunctionCall) -> dict[str, object]:
    """Every call gets a result. One that breaks its schema is not run: the model reads why, and tries again."""
    content = "; ".join(call.errors) if call.arguments is None else TOOLS[call.name](**call.arguments)
    print(f"  {call.name}: {content}")
    return {"role": "tool", "tool_call_id": call.id, "content": content, "is_error": call.arguments is None}


def main() -> None:
    keyring = Keyring(Keyring.new_key())  # a real application keeps its key
    contract = Contract(
        Deployment.load(HERE / "deployment.toml"), Assets.load(HERE / "assets"), keyring=keyring
    )
    messages: list[dict[str, object]] = [{"role": "user", "content": "Is invoice 204 paid?"}]
    snapshot = None
    for turn in range(1, MOST_TURNS + 1):
        attempt = contract.prepare(REQUEST | {"messages": messages}, snapshot=snapshot)
        outcome = attempt.outcome(send(attempt, turn))
        if outcome.state != "awaiting_tools":
            break
        messages, snapshot = [run(call) for call in outcome.calls], outcome.snapshot()
    print(outcome.result())  # refuses unless the reply is completed


if __name__ == "__main__":
    main()
