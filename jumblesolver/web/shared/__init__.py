"""What every tool's page and JSON route is built from."""
