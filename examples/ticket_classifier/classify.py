"""Classifies a support ticket. Only the deployment file says which provider and format are used.

python examples/ticket_classifier/classify.py examples/ticket_classifier/deployments/messages.toml
"""

import argparse
import sys
from pathlib import Path

from wirerelay.contract import Assets, Attempt, Contract, Deployment, Refusal

HERE = Path(__file__).parent
REQUEST = {
    "operation_id": "ticket-7-group-1",
    "prompt_version": "router-1.3.0",
    "model_profile": "fast-classifier",
    "required_capabilities": ["structured_final"],
    "messages": [{"role": "user", "content": "My invoice is wrong."}],
    "output_schema_id": "ticket-label-1.1.0",
}


def send(attempt: Attempt) -> bytes:
    """Stands in for your HTTP client. These replies are authored: no model wrote them."""
    print(f"POST {attempt.path} (offline, with an authored reply)")
    return (HERE / "replies" / f"{attempt.audit.format}.json").read_bytes()


def main() -> int:
    parser = argparse.ArgumentParser(description="Classify a support ticket, offline.")
    parser.add_argument("deployment", type=Path, help="a file of the deployments folder")
    arguments = parser.parse_args()
    try:
        contract = Contract(Deployment.load(arguments.deployment), Assets.load(HERE / "assets"))
        attempt = contract.prepare(REQUEST)
        outcome = attempt.outcome(send(attempt))
        print(f"label: {outcome.result()['label']}")
    except Refusal as refusal:
        print(f"refused: {refusal}")
        return 1
    audit = outcome.audit
    print(f"{audit.reported_model}: {audit.input_tokens} tokens in, {audit.output_tokens} out")
    return 0


if __name__ == "__main__":
    sys.exit(main())
