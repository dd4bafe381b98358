"""The newspaper Jumble: scrambles, circles and the final answer."""
