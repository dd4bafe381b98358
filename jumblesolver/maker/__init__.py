"""Making a Jumble backwards from its answer, and drawing it."""
