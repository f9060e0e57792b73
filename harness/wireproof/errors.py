"""The one error that users see."""


class SetupError(Exception):
    """Something that the user gave cannot be used. The message names the cause, and no verdict follows."""
