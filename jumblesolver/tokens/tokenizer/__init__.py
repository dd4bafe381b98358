"""Parse ciphers whose symbols are several characters long."""
