"""Scoring the answers that the search finds, and turning scores into chances."""
