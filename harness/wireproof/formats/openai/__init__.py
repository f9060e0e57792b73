"""What OpenAI's two formats share."""
