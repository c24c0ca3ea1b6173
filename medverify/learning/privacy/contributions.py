"""What the two releases add noise to. In each, one patient adds a vector no longer than `UNIT`.

A patient's vector follows from that patient's records and from what is already public, and from nothing else.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from medverify.learning.privacy.budget import MAX_ENTRIES, UNIT
from medverify.learning.records.database import Database, register_groups
from medverify.learning.visits import Matrix, Vector, Visits, indicator

PRESENT = 4  # what a condition or an item counts in a visit, against 1 for the margin


def group_weights(database: Database, groups: Sequence[Sequence[int]]) -> dict[int, int]:
    """By its position, the weight that patients give each group of terms. A group that nobody has is left out.

    This is the weighted Gaussian of Gopi et al. 2020 (Differentially Private Set Union, arXiv:2002.09745).
    """
    register_groups(database, "entries", "entry", groups)
    weights = database.sql(f"""
        SELECT entry, sum(weight)::BIGINT FROM (
            SELECT entry, floor({UNIT} / sqrt(count(*) OVER (PARTITION BY patient)))::BIGINT AS weight FROM (
                SELECT patient, entry FROM (
                    SELECT patient, entry, random() AS lot
                    FROM (SELECT DISTINCT patient, entry FROM events JOIN entries USING (term) WHERE dropped IS NULL)
                ) QUALIFY row_number() OVER (PARTITION BY patient ORDER BY lot) <= {MAX_ENTRIES}
            )
        ) GROUP BY entry
    """)
    return dict(weights.fetchall())


def weighted_table(visits: Visits, conditions: int) -> Vector:
    """Visits by condition and item, with a last row and a last column for all visits."""
    size = len(visits.patient)
    rows, columns = _with_margin(visits.causes[:, :conditions]), _with_margin(visits.items)
    marks = rows.tocoo()
    # An episode is one row of one patient's own table.
    keys = visits.patient[marks.row].astype(np.int64) * (conditions + 1) + marks.col
    episodes, episode = np.unique(keys, return_inverse=True)
    own_rows = sparse.csr_array((marks.data, (episode, marks.row)), shape=(len(episodes), size)) @ columns
    patient, row = np.divmod(episodes, conditions + 1)
    squares = np.zeros(visits.patient.max() + 1, np.int64)
    np.add.at(squares, patient, own_rows.multiply(own_rows).sum(axis=1))
    weights = (UNIT / np.sqrt(squares)).astype(np.int64)
    weights -= weights * weights * squares > UNIT * UNIT  # the square root may have been rounded down
    adding = indicator(row, np.arange(len(episodes)), (conditions + 1, len(episodes))).multiply(weights[patient])
    table: Vector = (adding @ own_rows).toarray()
    return table


def _with_margin(present: Matrix) -> Matrix:
    margin = sparse.csr_array(np.ones((present.shape[0], 1), np.int64))
    return sparse.csr_array(sparse.hstack([present.astype(np.int64) * PRESENT, margin], format="csr"))
