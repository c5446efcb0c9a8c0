"""Finds the table in a CSV file as a spreadsheet saves it, and gives its rows by column."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, TextIO

from domain.refusals import InvalidRequest
from services.importing.cells import quoted

_DELIMITERS = ",;\t|"
_MOST_ABOVE_HEADER = 50
_LONGEST_LINE = 100_000


class Cells(NamedTuple):
    """One row, without its padding. A column that the file lacks is empty."""

    external_id: str
    day: str
    guesses: str
    points: str
    name: str


class BadLine(NamedTuple):
    line: int
    problem: str


_REQUIRED: tuple[str, ...] = Cells._fields[:3]
_COLUMNS = {column.replace("_", ""): column for column in Cells._fields}


class Sheet:
    """A file that is read once, from its header on. A fault of the whole file is an `InvalidRequest`."""

    def __init__(self, file: TextIO) -> None:
        self.characters_read = 0
        self._line = 0
        self._lines = self._read_lines(file)
        self._delimiter, self._header = self._find_header()
        columns = [_column(title) for title in self._header]
        if twice := [column for column in Cells._fields if columns.count(column) > 1]:
            raise InvalidRequest(f"Line {self._line} has more than one {twice[0]} column. Keep one.")
        self._places = [columns.index(column) if column in columns else None for column in Cells._fields]
        self.other_columns = [title for title in self._header if title and not _column(title)]

    def rows(self) -> Iterator[tuple[int, Cells] | BadLine]:
        """Each with the line on which it begins. Empty rows and repeats of the header are passed over."""
        # Unless it is strict, a quote that is never closed swallows the rows below it.
        reader = csv.reader(self._lines, delimiter=self._delimiter, skipinitialspace=True, strict=True)
        while True:
            line = self._line + 1
            try:
                row = [cell.strip() for cell in next(reader)]
            except StopIteration:
                return
            except csv.Error:
                yield BadLine(
                    line, 'A quote is not closed where its cell ends. Inside a cell, write " as "".'
                )
                continue
            cells = Cells(*("" if at is None or at >= len(row) else row[at] for at in self._places))
            if any(row[len(self._header) :]):
                yield BadLine(
                    line, f"It has more cells than the header. Quote any cell that holds {self._delimiter!r}."
                )
            elif any(cells) and row != self._header:
                yield line, cells

    def _read_lines(self, file: TextIO) -> Iterator[str]:
        while text := file.readline(_LONGEST_LINE + 1):
            self._line += 1
            self.characters_read += len(text)
            if len(text) > _LONGEST_LINE:
                raise InvalidRequest(f"Line {self._line:,} is longer than {_LONGEST_LINE:,} characters.")
            yield text.removeprefix("\N{BYTE ORDER MARK}")

    def _find_header(self) -> tuple[str, list[str]]:
        """The first line that names the required columns, and the delimiter under which it does."""
        delimiters, nearest, missing = _DELIMITERS, "", _REQUIRED
        for text in islice(self._lines, _MOST_ABOVE_HEADER + 1):
            if declared := re.match(r'"?sep=([^"\r\n])', text, re.IGNORECASE):
                delimiters = declared[1] + _DELIMITERS
            for delimiter in delimiters:
                titles = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
                found = set(map(_column, titles))
                lacks = tuple(column for column in _REQUIRED if column not in found)
                if not lacks:
                    return delimiter, [title.strip() for title in titles]
                if len(lacks) < len(missing):
                    nearest, missing = f" Line {self._line}, {quoted(text.strip())},", lacks
        hint = f"{nearest} lacks {' and '.join(missing)}." if nearest else ""
        raise InvalidRequest(f"It has no header with the columns external_id, day and guesses.{hint}")


def _column(title: str) -> str | None:
    """The column that a title such as "External ID" names."""
    return _COLUMNS.get(re.sub(r"[\W_]", "", title.casefold()))
