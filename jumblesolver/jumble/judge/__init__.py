"""Weighing hypotheses. Every weight is here, beside the measurement that it multiplies."""
