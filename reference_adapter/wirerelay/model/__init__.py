"""The one inner model. Every format is decoded into it and encoded from it."""
