"""A table as a page shows it, and the text that an edited one is written back as."""

import re
from typing import NamedTuple


class TableView(NamedTuple):
    """A table as it was read, for a page to show and edit."""

    rows: list[list[str]]  # Any header comes first.
    has_header: bool
    columns: list[int]  # Those that are used, in the order of their roles.

    def as_fields(self) -> dict[str, str]:
        """A text and a layout that are read back as this table."""

        def quoted(cell: str) -> str:
            needs_quotes = re.search(r'["\t]|^\s|\s$', cell)
            return '"' + cell.replace('"', '""') + '"' if needs_quotes else cell

        return {
            "table": "\n".join("\t".join(map(quoted, row)) for row in self.rows),
            "delimiter": "tab",
            "header": "yes" if self.has_header else "no",
            "columns": ", ".join(str(column + 1) for column in self.columns),
            "across": "no",
        }
