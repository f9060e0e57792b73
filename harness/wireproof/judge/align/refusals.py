"""Aligns the words of a refusal where the formats keep them in different places."""

from wireproof.formats.base.folding import as_object
from wireproof.judge.ledger import Ledger


def align(ledger: Ledger) -> None:
    if not any(stop.value == "refused" for stop in ledger.source.of("stop.state")):
        return
    said = ledger.open_source("refusal")
    for details in ledger.open_output("bookkeeping"):  # Messages' `stop_details`
        explanation = str(as_object(details.value).get("explanation"))
        for refusal in said if details.key == "stop_details" else ():
            if refusal.value.strip() in explanation:
                ledger.adapt("refusal-as-text", refusal, details)
    spoken = [fact.value.strip() for fact in ledger.source.of("text")]
    for label in [] if said else ledger.open_output("refusal"):
        if ledger.labels.is_label(label.value, "refusal") and not any(text in label.value for text in spoken):
            ledger.adapt("refusal-labelled", None, label)
