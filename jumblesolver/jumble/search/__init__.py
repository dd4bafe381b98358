"""Finding hypotheses: plain answers, puns and inventions."""
