"""One anagram search, on the Jumble's engine: for letters, a pattern, or each row of a column."""
