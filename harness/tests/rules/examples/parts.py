"""What the examples of several formats are made of."""

STRING = {"type": "string"}
PDF = "data:application/pdf;base64,JVBERi0x"
PNG = "data:image/png;base64,iVBORw0K"
NEW_VERSION = {"api_version": "2026-10-21"}


def closed(**properties):
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}
