"""What each wire format allows and what its payloads say. Imports nothing else of the harness."""
