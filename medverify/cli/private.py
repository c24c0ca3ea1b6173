"""`medverify keygen` and `host`, and what `index` and `search` do for a private index."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from medverify.cli.app import app, console, one_line, print_json, printable
from medverify.errors import MedverifyError
from medverify.extras import require

if TYPE_CHECKING:
    from medverify.retrieval.documents import Document
    from medverify.retrieval.private.retriever import Found
    from medverify.retrieval.rows import SearchRow
    from medverify.verifier.verifier import Verifier

MIN_EPSILON, MAX_EPSILON = 0.1, 50


@app.command()
def keygen(path: Annotated[Path, typer.Argument(metavar="FILE", help="The key file to write.")]) -> None:
    """Make a key for private indexes. Whoever has it can read them; without it nobody can."""
    from medverify.retrieval.private.keys import VARIABLE, write_key

    write_key(path)
    print(printable(f"{path}: a new key; name it in {VARIABLE}, keep a copy, and give it to no host"))


@app.command()
def host(
    path: Annotated[Path, typer.Argument(metavar="INDEX", help="A folder that `medverify index --private` made.")],
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port to listen on.")] = 8100,
    address: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Any but loopback needs TLS.")
    ] = "127.0.0.1",
    tls_cert: Annotated[Path | None, typer.Option(metavar="F", help="This host's certificate, in PEM.")] = None,
    tls_key: Annotated[Path | None, typer.Option(metavar="F", help="The certificate's key.")] = None,
) -> None:
    """Serve a private index as one shard, without its key."""
    require("private", "cryptography", "faiss", "httpx", "starlette", "uvicorn")
    from medverify.retrieval.private.hosting import listen
    from medverify.retrieval.private.shard import Shard

    if (tls_cert is None) != (tls_key is None):
        raise MedverifyError("--tls-cert and --tls-key go together")
    shard = Shard(path)
    server, listener = listen(shard, address, port, (tls_cert, tls_key) if tls_cert and tls_key else None)
    print(printable(f"shard {shard.manifest.id}: listening on {address}, port {port}"), flush=True)
    server.run([listener])


def index_privately(
    read: Callable[[], list["Document"]],
    out: Path,
    model: str | None,
    chunk_size: int | None,
    bits: int | None,
    epsilon: float | None,
    progress: Callable[[list[Any]], Iterable[Any]],
) -> None:
    """All that can be refused is refused before the corpus is `read`."""
    from medverify.files import refuse_other_folder
    from medverify.retrieval.chunking import DEFAULT_CHUNK_SIZE
    from medverify.retrieval.dense import DEFAULT_MODEL
    from medverify.retrieval.private.head import DEFAULT_BITS, check_bits
    from medverify.retrieval.private.keys import read_key
    from medverify.retrieval.private.shard import MANIFEST

    require("private", "cryptography", "opacus", "sentence_transformers", "torch")
    key, bits = read_key(), DEFAULT_BITS if bits is None else bits
    check_bits(bits)
    if epsilon is not None and not MIN_EPSILON <= epsilon <= MAX_EPSILON:
        raise MedverifyError(f"--epsilon should be from {MIN_EPSILON} to {MAX_EPSILON}")
    refuse_other_folder(out, marker=MANIFEST, what="a private index")
    documents = read()
    from medverify import Verifier
    from medverify.retrieval.private.building import build

    built = build(
        documents, out, key, Verifier(), model=model or DEFAULT_MODEL, bits=bits, epsilon=epsilon,
        chunk_size=DEFAULT_CHUNK_SIZE if chunk_size is None else chunk_size, progress=progress,
    )  # fmt: skip
    print(printable(f"{out}: shard {built.shard_id}; passages: {built.passages:,}; bits: {bits}"))
    if built.spent:
        print("The hash head was trained with epsilon {:.3g} and delta {:.3g} for each document.".format(*built.spent))


def is_private(path: Path) -> bool:
    from medverify.retrieval.private.shard import is_shard

    return (path.suffix.lower() == ".toml" and not path.is_dir()) or is_shard(path)


def search_privately(
    path: Path,
    verifier: "Verifier",
    query: str | None,
    batch: Path | None,
    *,
    top: int,
    facts: bool,
    as_json: bool,
    summary: Callable[[dict[str, Any]], str],
) -> None:
    from medverify.cli.batch import run_batch
    from medverify.cli.hits_view import hits_view
    from medverify.retrieval.private.retriever import PrivateRetriever
    from medverify.retrieval.rows import SearchRow

    with PrivateRetriever.load(path, verifier=verifier) as retriever:

        def search(text: str) -> "Found":
            found = retriever.search(text, top=top)
            notes = [f"the shard {name} was not searched: {cause}" for name, cause in found.missing_shards.items()]
            notes += (f"the query holds {flag}" for flag in found.query_flags)
            notes += (f"{name} was rejected by screening" for name in found.rejected if not as_json)
            for note in notes:
                console(stderr=True).print(one_line(note), soft_wrap=True)
            return found

        def search_row(row: "SearchRow") -> dict[str, Any]:
            return search(row.text).to_dict() | ({"facts": retriever.facts(row.text)} if facts else {})

        if batch:
            run_batch(batch, SearchRow, search_row, summary=None if as_json else summary)
        elif as_json:
            print_json(search_row(SearchRow.model_construct(text=query)))
        else:
            console().print(hits_view(search(query or "").hits, retriever.facts(query or "") * facts))
