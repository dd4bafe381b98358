"""Reading files, tables and lists as people save or paste them, and writing cells.

A tool says what kinds of column it wants. `grids` splits the text in each way that it could be
split, and `reader` lists the tables with such columns in those grids. The evidence rules some out.
If the rest give one result it is taken, and otherwise the user is asked.
"""
