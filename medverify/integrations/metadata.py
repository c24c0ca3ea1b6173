"""What the adapters read from a document's metadata, and where they write in it."""

from collections.abc import Mapping
from typing import Any

KEY = "medverify"


def source_in(metadata: Mapping[str, Any]) -> str | None:
    source = metadata.get("source")
    return None if source is None else str(source)
