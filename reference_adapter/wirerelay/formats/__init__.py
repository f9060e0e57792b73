"""One folder for each format, behind its `Codec`. `registry` lists them, and no format imports another."""
