"""The pages and JSON routes of Wordle and IPA Wordle."""
