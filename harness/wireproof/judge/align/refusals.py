"""Aligns the words of a refusal where the formats keep them in different places."""

from wireproof.formats.base.folding import as_object
from wireproof.judge.diff import Diff


def align(diff: Diff) -> None:
    if not any(stop.value == "refused" for stop in diff.source.of("stop.state")):
        return
    said = diff.open_source("refusal")
    for details in diff.open_output("bookkeeping"):  # Messages' `stop_details`
        explanation = str(as_object(details.value).get("explanation"))
        for refusal in said if details.key == "stop_details" else ():
            if refusal.value.strip() in explanation:
                diff.adapt("refusal-as-text", refusal, details)
    spoken = [fact.value.strip() for fact in diff.source.of("text")]
    for label in [] if said else diff.open_output("refusal"):
        if diff.labels.is_label(label.value, "refusal") and not any(text in label.value for text in spoken):
            diff.adapt("refusal-labelled", None, label)
