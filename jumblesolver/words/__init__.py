"""What we know of English: word lists, anagrams, phrases and pronunciations."""
