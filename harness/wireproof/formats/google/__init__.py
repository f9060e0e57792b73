"""What Google's two formats share."""
