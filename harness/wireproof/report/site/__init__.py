"""The static site: `pages` renders it, and `folder` puts it on disk."""
