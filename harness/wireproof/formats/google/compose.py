"""What generated cases of both of Google's formats share."""

from wireproof.formats.base.composing import Prompt

MODELS = {"older-model": "gemini-2.5-flash", "newer-model": "gemini-3.5-flash"}
LACKS = "late-system one-call parallel strict-tools cached cache-write cut-call refusal stop-sequence two-thoughts"
LEVELS = {"none": "minimal", "low": "low", "high": "high"}
MODES = {"auto": "auto", "none": "none", "required": "any", "named": "any", "subset": "validated"}


def mode(prompt: Prompt) -> str | None:
    if prompt.choice:
        return MODES[prompt.choice]
    return "validated" if any(tool.strict for tool in prompt.tools) else None
