"""Naming, cracking and decoding ciphers whose symbols may be several characters long."""
