"""Naming, cracking and decoding ciphers whose symbols may be several characters long.

`solver` is the method. `choosing` settles how a text is to be read. `notation` respells it as its
alphabet has it, and `groups` keeps the user's separators. `cutting` decodes each line: the
segmenter finds and counts its parses, and `ranking` orders them by A*.
"""
