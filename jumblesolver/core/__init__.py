"""What every tool needs: limits, refusals, text, files, request fields and shared data."""
