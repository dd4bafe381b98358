"""Which words exist, how familiar each is, and which are anagrams of each other."""
