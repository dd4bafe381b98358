"""What every tool needs: limits, errors, request fields, files, tables and shared data."""
