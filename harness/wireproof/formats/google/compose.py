"""What generated cases of both of Google's formats share."""

MODELS = {"older-model": "gemini-2.5-flash", "newer-model": "gemini-3.5-flash"}
LACKS = "late-system one-call parallel strict-tools cached cache-write cut-call refusal stop-sequence two-thoughts"
LEVELS = {"none": "minimal", "low": "low", "high": "high"}
MODES = {"auto": "auto", "none": "none", "required": "any", "named": "any", "subset": "validated"}
