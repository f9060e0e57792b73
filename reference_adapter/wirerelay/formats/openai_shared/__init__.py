"""What Chat Completions and Responses have in common."""
