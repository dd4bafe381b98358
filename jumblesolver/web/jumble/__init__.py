"""The Jumble's pages and JSON routes."""
