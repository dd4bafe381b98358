"""How words are pronounced, and which sound alike."""
