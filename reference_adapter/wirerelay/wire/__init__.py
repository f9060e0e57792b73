"""Bytes on the wire: JSON, typed payloads and event streams. Nothing here knows a format."""
