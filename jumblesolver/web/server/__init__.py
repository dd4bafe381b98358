"""Running the app: listening, uploads, cancellation, and who is let in."""
