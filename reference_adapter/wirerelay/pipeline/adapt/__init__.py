"""What a conversion changes between decoding and encoding. It is the same for every pair."""
