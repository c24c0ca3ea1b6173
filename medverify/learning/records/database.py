"""DuckDB over users' files, with errors that name the cause and quote no record."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import duckdb
import numpy as np

from medverify.errors import MedverifyError
from medverify.files import open_text
from medverify.tables import MAX_TITLE_ROWS, SEPARATORS, column_key

Database = duckdb.DuckDBPyConnection

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".parquet")
_MEMORY_LIMIT = "1500MB"  # beyond it DuckDB spills to the scratch folder
_MAX_LINE = 2_000_000
_LINE_END = re.compile(rb"[\r\n]")
_CAUSES = {
    "no space left|disk quota|file too large|out of memory": "out of memory or disk space; see --scratch of `learn`",
    "unicode|utf-8": "not UTF-8 text; save it as UTF-8",
    "expected number of columns": "the row has more or fewer cells than the heading; quote a cell with the separator",
    "unterminated quote": "a quote is not closed or is out of place, or the file mixes CRLF and LF line ends",
    "parser state machine": "not valid CSV; if it mixes CRLF and LF line ends, save it with one kind",
    "malformed json": "not valid JSON",
    "maximum_object_size|maximum line size": "a record is too large",
    "gzip": "the gzip file is damaged",
    "parquet|magic bytes": "not a Parquet file, or a damaged one",
}


def connect(scratch: Path) -> Database:
    settings: dict[str, str | bool | int | float | list[str]] = {
        "memory_limit": _MEMORY_LIMIT,
        "temp_directory": str(scratch / "spill"),
        "preserve_insertion_order": False,
        "autoinstall_known_extensions": False,
    }
    database = duckdb.connect(config=settings)
    database.execute("SET enable_progress_bar = false")
    return database


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    """DuckDB's own messages quote the faulty row, which is patient data."""
    try:
        yield
    except duckdb.Error as error:
        text = str(error)
        cause = next((words for sign, words in _CAUSES.items() if re.search(sign, text, re.IGNORECASE)), None)
        file = re.search(r'^\s*file = (.+)$|in file "([^"]+)"', text, re.MULTILINE)
        line = re.search(r"on Line: (\d+)|in line (\d+)", text)
        place = (file[1] or file[2] if file else str(path)) + (f": line {line[1] or line[2]}" if line else "")
        raise MedverifyError(f"{place}: {cause or f'cannot be read ({type(error).__name__})'}") from None


def register_groups(database: Database, name: str, column: str, groups: Sequence[Sequence[int]]) -> None:
    """Make the table `name`, which has each `term` of the groups, and its group's position as `column`."""
    terms = np.array([term for group in groups for term in group], dtype=np.uint64)
    positions = np.repeat(np.arange(len(groups), dtype=np.int32), [len(group) for group in groups])
    database.register(name, {"term": terms, column: positions})


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def file_literal(path: Path) -> str:
    """DuckDB reads a path as a glob."""
    return literal(re.sub(r"[*?\[]", r"[\g<0>]", str(path.resolve())))


def year_in(column: str) -> str:
    """Only the year is used, so the order of day and month does not matter."""
    return rf"try_cast(regexp_extract({column}, '\d{{4}}') AS INT)"


def suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def add_view(
    database: Database,
    name: str,
    files: Sequence[Path],
    required: Sequence[str],
    optional: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> set[str]:
    """Show `files` as one view of trimmed text, with NULL for what is empty or absent. Returns the columns found."""
    selects, found = [], set()
    for file in files:
        keys, source = _parquet(database, file) if suffix(file) == ".parquet" else _csv(file, required, aliases or {})
        places = _places(keys, aliases or {})
        if missing := [column for column in required if column not in places]:
            raise MedverifyError(f"{file}: no column {missing[0]!r}; one row must name the columns")
        if twice := next((c for c in (*required, *optional) if c in places and keys.count(keys[places[c]]) > 1), None):
            raise MedverifyError(f"{file}: the column {twice!r} is there twice")
        found |= set(places)
        cells = {
            column: f"nullif(trim(c{places[column]}::VARCHAR), '')" if column in places else "NULL::VARCHAR"
            for column in (*required, *optional)
        }
        selects.append(f"{_select(cells)} FROM {source}")
    nothing = f"{_select(dict.fromkeys((*required, *optional), 'NULL::VARCHAR'))} WHERE false"
    database.execute(f"CREATE VIEW {name} AS {' UNION ALL '.join(selects) or nothing}")
    return found


def _select(cells: Mapping[str, str]) -> str:
    return "SELECT " + ", ".join(f'{cell} AS "{column}"' for column, cell in cells.items())


def _places(keys: list[str], aliases: Mapping[str, str]) -> dict[str, int]:
    """Each column's position. Of several headings for one column, the first in `aliases` wins."""
    named = {column: keys.index(key) for key, column in reversed(list(aliases.items())) if key in keys}
    return {key: place for place, key in enumerate(keys) if key not in aliases} | named


def _parquet(database: Database, file: Path) -> tuple[list[str], str]:
    source = f"read_parquet({file_literal(file)}, hive_partitioning = false)"
    with naming_failures(file):
        keys = [column_key(heading) for heading in database.sql(f"FROM {source}").columns]
    return keys, f"{source} t({', '.join(f'c{place}' for place in range(len(keys)))})"


def _csv(file: Path, required: Sequence[str], aliases: Mapping[str, str]) -> tuple[list[str], str]:
    _refuse_long_lines(file)
    with open_text(file) as text:
        top = list(islice(iter(lambda: text.readline(100_000), ""), MAX_TITLE_ROWS))
    readings = [
        ([column_key(cell) for cell in next(csv.reader([line], delimiter=separator), [])], number, separator)
        for number, line in enumerate(top or [""], start=1)
        for separator in SEPARATORS
    ]
    keys, number, separator = max(readings, key=lambda reading: len(_places(reading[0], aliases).keys() & required))
    columns = ", ".join(f"c{place}: 'VARCHAR'" for place in range(len(keys)))
    compression = "gzip" if file.suffix.lower() == ".gz" else "none"
    return keys, (
        f"read_csv({file_literal(file)}, auto_detect = false, header = false, skip = {number}, columns = {{{columns}}},"
        f" delim = {literal(separator)}, quote = '\"', escape = '\"', compression = '{compression}',"
        f" max_line_size = {_MAX_LINE}, hive_partitioning = false)"
    )


def _refuse_long_lines(file: Path) -> None:
    """DuckDB has this limit too, but drops without a word a last line that runs past the end of its buffer."""
    length = 0  # of the line that the blocks so far end in
    with open_text(file) as text:
        while block := text.buffer.read(_MAX_LINE):
            end = _LINE_END.search(block)
            length += end.start() if end else len(block)
            if length > _MAX_LINE:
                raise MedverifyError(f"{file}: a record is too large; the limit is {_MAX_LINE:,} bytes")
            if end:
                length = len(block) - 1 - max(block.rfind(b"\n"), block.rfind(b"\r"))
