"""Tables as people keep them in spreadsheets: reading CSV, TSV and xlsx, and writing cells that stay text."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from medverify.errors import MedverifyError
from medverify.files import StrPath, naming_errors, read_parts, replacing_file

MAX_TABLE_SIZE = 200_000_000  # characters of text, or bytes of an unpacked workbook
MAX_ROWS = 2_000_000
MAX_CELLS = 40_000_000
MAX_TITLE_ROWS = 50
SEPARATORS = ",;\t|"
# Where a cell may begin: a spreadsheet that is set to another separator cuts a line in other places.
_CELL_START = r"(?:^|(?<=[;\t\n]))"
_FORMULA = r"(?=(?:['\"]|[^\S\t\n])*[=+\-@＝＋－＠])"
_TO_ESCAPE, _ESCAPE = re.compile(_CELL_START + _FORMULA), re.compile(f"{_CELL_START}'{_FORMULA}")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

_Lines = Iterator[tuple[str, list[str]]]  # each row's place and cells


class Row(NamedTuple):
    place: str  # the file and line, to begin an error with
    cells: dict[str, str]  # by `column_key`; trimmed, and "" where empty


def column_key(heading: str) -> str:
    """A heading without its letter case, spacing and punctuation: "Subject ID" gives `subject_id`."""
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))


def read_table(path: StrPath, required: Sequence[str], *, aliases: Mapping[str, str] | None = None) -> list[Row]:
    """The rows under the first heading row that has all the `required` columns; in a workbook, of each such sheet.

    `aliases` maps other column keys to the caller's own. Empty rows and repeats of the heading row are left out.
    """

    def keys(cells: list[str]) -> list[str]:
        return [(aliases or {}).get(key, key) for key in map(column_key, cells)]

    suffix = Path(path).suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise MedverifyError(f"{path}: save it as .xlsx or as CSV")
    workbook = suffix in (".xlsx", ".xlsm")
    rows: list[Row] = []
    missing = list(required)
    for lines in _sheets(path) if workbook else _ways_to_split(path):
        for place, cells in _top(lines):
            columns = keys(cells)
            lacking = [column for column in required if column not in columns]
            missing = min(missing, lacking, key=len)
            if not lacking:
                rows += _body(lines, columns, cells, place)
                break
        if not missing and not workbook:
            break
    if missing:
        raise MedverifyError(f"{path}: no column {missing[0]!r}; one row must name the columns {', '.join(required)}")
    return rows


def safe_cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gains an apostrophe, which `read_table` takes off again."""
    return _TO_ESCAPE.sub("'", _CONTROL.sub(" ", value)) if isinstance(value, str) else value


def write_table(path: StrPath, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a workbook if the name ends in .xlsx, else CSV. Pass numbers as numbers, so that -1 stays one."""
    lines = ([safe_cell(value) for value in row] for part in ([columns], rows) for row in part)
    with replacing_file(path) as draft:
        if draft.suffix.lower() == ".xlsx":
            from openpyxl import Workbook

            book = Workbook()
            for line in lines:
                book.worksheets[0].append(line)
            book.save(draft)
        else:
            with draft.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(lines)


def _top(lines: _Lines) -> _Lines:
    with suppress(MedverifyError):  # under the wrong separator, sound quotes look out of place
        yield from islice(lines, MAX_TITLE_ROWS)


def _body(lines: _Lines, columns: list[str], headings: list[str], heading_place: str) -> Iterator[Row]:
    named = {column: at for at, column in enumerate(columns) if column}
    if twice := [column for column, count in Counter(columns).items() if column and count > 1]:
        raise MedverifyError(f"{heading_place}: the column {twice[0]!r} is there twice")
    rows = []
    for place, raw in lines:
        cells = [_unescaped(cell.strip()) for cell in raw]
        if any(cells[len(columns) :]):
            raise MedverifyError(f"{place}: more cells than columns; quote a cell that holds the separator")
        if any(cells) and raw != headings:
            rows.append((place, cells))
            _refuse_excess(place, len(rows), len(rows) * len(named))
    for place, cells in rows:
        yield Row(place, {column: cells[at] if at < len(cells) else "" for column, at in named.items()})


def _refuse_excess(place: StrPath, rows: int, cells: int) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise MedverifyError(f"{place}: more than the limit of {MAX_ROWS:,} rows and {MAX_CELLS:,} cells")


def _unescaped(cell: str) -> str:
    return _ESCAPE.sub("", cell) if "'" in cell else cell


def _ways_to_split(path: StrPath) -> Iterator[_Lines]:
    parts = read_parts(path, limit=MAX_TABLE_SIZE)
    _refuse_excess(path, sum(part.count("\n") or part.count("\r") for part in parts), 0)

    def split(separator: str) -> _Lines:
        lines = chain.from_iterable(io.StringIO(part, newline="") for part in parts)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        start = 1
        try:
            for cells in reader:
                yield f"{path}: line {start}", cells
                start = reader.line_num + 1
        except csv.Error as error:
            other = (
                f"a cell has over {csv.field_size_limit():,} characters" if "limit" in str(error) else "is misplaced"
            )
            raise MedverifyError(f"{path}: line {start}: a quote is not closed, or {other}") from None

    return map(split, SEPARATORS)


def _sheets(path: StrPath) -> list[_Lines]:
    sheets: dict[str, list[tuple[str, list[str]]]] = {}
    cells = 0
    with naming_errors(path), Path(path).open("rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # openpyxl warns of each style and extension that it does not read
        try:
            if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > MAX_TABLE_SIZE:
                raise MedverifyError(f"{path}: larger than the limit of {MAX_TABLE_SIZE:,} bytes when unpacked")
            for rows, (title, number, row) in enumerate(_visible_rows(file), start=1):
                cells += len(row)
                _refuse_excess(path, rows, cells)
                if any(value is not None for value in row):
                    sheets.setdefault(title, []).append((f"{path}: {title}, row {number}", list(map(_text, row))))
        except (MedverifyError, MemoryError):
            raise
        except Exception:  # zipfile and openpyxl raise whatever the damage runs into
            raise MedverifyError(f"{path}: not an xlsx workbook, or one that is damaged or has a password") from None
    return [iter(sheet) for sheet in sheets.values()]


def _visible_rows(file: BinaryIO) -> Iterator[tuple[str, int, Sequence[object]]]:
    from openpyxl import load_workbook

    for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # some programs store a wrong size
        for number, row in enumerate(sheet.values if sheet.sheet_state == "visible" else (), start=1):
            yield sheet.title, number, row


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat().removesuffix("T00:00:00")
    return "" if value is None else str(value)
