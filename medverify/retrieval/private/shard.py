"""A shard as its host has it, without the key: a folder, and four kinds of request (docs/privacy.md)."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from medverify.errors import MedverifyError
from medverify.files import StrPath, naming_errors, read_text, refuse_newer
from medverify.retrieval.private import sharing
from medverify.retrieval.private.head import MAX_BITS, MIN_BITS
from medverify.validation import validated

MANIFEST, HEADER, CODES, RECORDS = "shard.json", "header.bin", "codes.bin", "records.bin"
CANDIDATES = 100  # from each shard

Request = Literal["header", "nearest", "products", "subsets"]
ShardId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


class Shape(BaseModel):
    count: int = Field(gt=0)
    bits: int = Field(ge=MIN_BITS, le=MAX_BITS, multiple_of=8)
    record_bytes: int = Field(gt=0, multiple_of=8)

    @property
    def candidates(self) -> int:
        return min(CANDIDATES, self.count)

    @property
    def subset_rows(self) -> int:
        return -(-self.candidates // 8)


class Manifest(Shape):
    format_version: Literal[1] = 1
    id: ShardId
    token_sha256: str = Field(pattern=r"^[0-9a-f]{64}$")


def is_shard(path: StrPath) -> bool:
    with naming_errors(path):
        return (Path(path) / MANIFEST).is_file()


def altered(name: object, what: str) -> MedverifyError:
    return MedverifyError(f"{name}: {what} altered or damaged; restore the shard from a copy, or index anew")


class Shard:
    def __init__(self, path: StrPath) -> None:
        folder = Path(path)
        self.manifest = shape = _read_manifest(folder)
        with naming_errors(path):
            for name in (name for name in (HEADER, CODES, RECORDS) if not (folder / name).is_file()):
                raise MedverifyError(f"{path}: {name} is missing")
            for name, width in ((CODES, shape.bits // 8), (RECORDS, shape.record_bytes)):
                if (folder / name).stat().st_size != shape.count * width:
                    raise altered(path, f"{name} was")
            self._header, codes = (folder / HEADER).read_bytes(), (folder / CODES).read_bytes()
            self._records = np.asarray(np.memmap(folder / RECORDS, np.uint8, "r")).reshape(shape.count, -1)
        self._codes = np.frombuffer(codes, np.uint8).reshape(shape.count, -1)
        self._digest = hashlib.sha256(codes).digest()
        self.request_bytes: dict[Request, int] = {
            "header": 0,
            "nearest": shape.bits // 8,
            "products": shape.bits * 2,
            "subsets": shape.subset_rows * shape.count,
        }

    def answer(self, request: Request, body: bytes) -> bytes:
        if len(body) != self.request_bytes[request]:
            raise MedverifyError(f"this request should have {self.request_bytes[request]:,} bytes")
        if request == "header":
            return self._header
        if request == "products":
            return sharing.products(self._codes, np.frombuffer(body, "<u2")).tobytes()
        if request == "subsets":
            subsets = np.frombuffer(body, np.uint8).reshape(-1, self.manifest.count)
            return sharing.subset_sums(self._records, subsets)[: self.manifest.candidates].tobytes()
        return self._nearest(np.frombuffer(body, np.uint8))

    def _nearest(self, code: sharing.Bytes) -> bytes:
        """The digest of the codes that were searched, the positions of the nearest, and their records."""
        import faiss

        positions = faiss.knn_hamming(code[None], self._codes, self.manifest.candidates)[1][0]
        return b"".join((self._digest, positions.astype("<u4").tobytes(), self._records[positions].tobytes()))


def _read_manifest(folder: Path) -> Manifest:
    if not is_shard(folder):
        raise MedverifyError(f"{folder}: not a private index; make one with `medverify index --private`")
    try:
        fields = json.loads(read_text(folder / MANIFEST, limit=10_000))
    except (ValueError, RecursionError):
        raise altered(folder, f"{MANIFEST} was") from None
    refuse_newer(folder, fields, version=1)
    return validated(Manifest, fields, where=str(folder / MANIFEST))
