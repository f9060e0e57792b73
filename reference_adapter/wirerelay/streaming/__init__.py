"""Streams. A format's reader tells a sequencer what arrives, and the sequencer drives another's writer."""
