"""Runs real clients through a gateway, with the stand-in as provider. docs/clients.md describes it."""
