"""`medverify index`, `search` and `quarantine`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from medverify.cli.app import (
    DEFAULT_READER,
    AsJson,
    Layers,
    NoCore,
    PolicyFile,
    app,
    console,
    counted,
    group,
    print_json,
    printable,
    tracked,
)
from medverify.cli.check import load_verifier
from medverify.cli.private import index_privately, is_private, search_privately
from medverify.errors import MedverifyError

if TYPE_CHECKING:
    from medverify.retrieval.documents import Document
    from medverify.retrieval.retriever import Retriever
    from medverify.retrieval.rows import SearchRow

Index = Annotated[Path, typer.Argument(metavar="INDEX", help="A folder that `medverify index` made.")]
PassageId = Annotated[str, typer.Argument(metavar="PASSAGE", help="Its id, as `quarantine list` shows it.")]
Reader = Annotated[str | None, typer.Option(metavar="NAME", help="What screens passages: rules, student or neural.")]

quarantine_commands = group("quarantine", "List the passages that an index holds back, and release them.")


def load_retriever(
    path: Path, layers: list[str] | None, no_core: bool = False, policy: Path | None = None, reader: str | None = None
) -> "Retriever":
    """What the options leave unsaid stays as it was when the index was made."""
    from medverify import Retriever, Verifier
    from medverify.retrieval.retriever import graph_of
    from medverify.retrieval.storage import read_manifest

    manifest = read_manifest(path)
    given = load_verifier(layers, no_core, policy) if layers or no_core or policy else None
    verifier = Verifier(
        graph=given.graph if given and (layers or no_core) else graph_of(path, manifest),
        policy=given.policy if given and policy else manifest.policy,
        reader=reader or manifest.reader,
    )
    retriever = Retriever.load(path, verifier=verifier, reader=verifier.reader)
    if layers or no_core:
        retriever.note_layers(layers or ())
    return retriever


@app.command()
def index(
    out: Annotated[Path, typer.Option(metavar="INDEX", help="The folder to write.")],
    corpus: Annotated[
        Path | None, typer.Argument(help="JSON Lines of {id, title?, text, source?}, or a folder of .md and .txt.")
    ] = None,
    update: Annotated[bool, typer.Option("--update", help="Add to INDEX, replacing documents of the same id.")] = False,
    delete: Annotated[list[str] | None, typer.Option(metavar="ID", help="With --update: a document to remove.")] = None,
    dense: Annotated[bool, typer.Option("--dense", help="Add embeddings; needs the dense extra.")] = False,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The embedding model: a hub name or a folder.")
    ] = None,
    chunk_size: Annotated[int | None, typer.Option(metavar="N", help="The most characters in a passage.")] = None,
    private: Annotated[bool, typer.Option("--private", help="Encrypt it, with the key in MEDVERIFY_KEY_FILE.")] = False,
    bits: Annotated[int | None, typer.Option(metavar="N", help="With --private: the code length, 64 to 512.")] = None,
    epsilon: Annotated[
        float | None, typer.Option(metavar="E", help="With --private: train the hash head with differential privacy.")
    ] = None,
    layers: Layers = None,
    no_core: NoCore = False,
    policy: PolicyFile = None,
    reader: Reader = None,
) -> None:
    """Chunk, screen and index documents. Rejected passages go to quarantine."""
    from medverify import Retriever
    from medverify.files import refuse_other_folder
    from medverify.retrieval.chunking import DEFAULT_CHUNK_SIZE
    from medverify.retrieval.retriever import INDEX_READER
    from medverify.retrieval.storage import MANIFEST

    if update and (dense or model or chunk_size is not None):
        raise MedverifyError("--dense, --model and --chunk-size are fixed when an index is made; leave out --update")
    if not update and (delete or corpus is None):
        raise MedverifyError("--delete needs --update" if delete else "give a CORPUS, or --update")
    progress = partial(tracked, doing="Reading passages")
    if private:
        if update:
            raise MedverifyError("a private index is written once; index anew, or add a shard")
        if layers or no_core or policy or reader:
            raise MedverifyError(
                "a private index is screened when it is searched; give search the graph, policy and reader"
            )
        index_privately(lambda: _documents(corpus), out, model, chunk_size, bits, epsilon, progress)
        return
    if bits is not None or epsilon is not None:
        raise MedverifyError("--bits and --epsilon need --private")
    refuse_other_folder(out, marker=MANIFEST, what="an index")
    documents = _documents(corpus)
    if update:
        retriever = load_retriever(out, layers, no_core, policy, reader)
    else:
        size = DEFAULT_CHUNK_SIZE if chunk_size is None else chunk_size
        verifier = load_verifier(layers, no_core, policy, reader=reader or INDEX_READER)
        retriever = Retriever(verifier=verifier, dense=model or dense, chunk_size=size)
        retriever.note_layers(layers or ())
        if (out / MANIFEST).exists():
            retriever.inherit_releases(out)
    retriever.delete(*delete or ())
    retriever.add(documents, replace=update, progress=progress)
    retriever.save(out)
    held = sum(each.release is None for each in retriever.quarantine())
    note = f"; `medverify quarantine list {out}` shows why" if held else ""
    print(printable(f"{out}: {counted(len(retriever), 'document')}, {counted(held, 'passage')} in quarantine{note}"))


@app.command()
def search(
    path: Index,
    query: Annotated[str | None, typer.Argument(help="What to look for.")] = None,
    batch: Annotated[Path | None, typer.Option(metavar="F", help="JSON Lines: {id, text}.")] = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many passages to give.")] = 5,
    facts: Annotated[bool, typer.Option("--facts", help="Also give the graph's facts, as text for a prompt.")] = False,
    layers: Layers = None,
    no_core: NoCore = False,
    policy: PolicyFile = None,
    reader: Reader = None,
    as_json: AsJson = False,
) -> None:
    """Find the passages that best answer a query, and show why each was found."""
    from medverify.cli.batch import run_batch
    from medverify.cli.hits_view import hits_view
    from medverify.retrieval.rows import SearchRow

    if (query is None) == (batch is None):
        raise MedverifyError("give either QUERY or --batch F")
    if is_private(path):
        verifier = load_verifier(layers, no_core, policy, reader=reader or DEFAULT_READER)
        search_privately(path, verifier, query, batch, top=top, facts=facts, as_json=as_json, summary=_summary)
        return
    retriever = load_retriever(path, layers, no_core, policy, reader)
    _warn_if_rescreened(path, retriever)

    def search_row(row: "SearchRow") -> dict[str, Any]:
        return row.searched_in(retriever, top=top, facts=facts)

    if batch:
        run_batch(batch, SearchRow, search_row, summary=None if as_json else _summary)
    elif as_json:
        print_json(search_row(SearchRow.model_construct(text=query)))
    else:
        console().print(hits_view(retriever.search(query or "", top=top), retriever.facts(query or "") * facts))


@quarantine_commands.command("list")
def list_quarantine(path: Index, layers: Layers = None, as_json: AsJson = False) -> None:
    """Show each rejected passage, with the reasons, and whether it has been released."""
    from medverify.cli.hits_view import quarantine_view

    retriever = load_retriever(path, layers)
    _warn_if_rescreened(path, retriever)
    if as_json:
        for each in retriever.quarantine():
            print_json(each.to_dict())
    else:
        console().print(quarantine_view(retriever.quarantine()))


@quarantine_commands.command()
def release(
    path: Index,
    passage: PassageId,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why it may be served; kept with the index.")],
    layers: Layers = None,
) -> None:
    """Serve a rejected passage, until its text or the grounds for rejecting it change."""
    retriever = load_retriever(path, layers)
    retriever.release(passage, reason=reason)
    retriever.save(path)
    print(printable(f"{passage}: released"))


@quarantine_commands.command()
def revoke(path: Index, passage: PassageId, layers: Layers = None) -> None:
    """Put a released passage back in quarantine."""
    retriever = load_retriever(path, layers)
    retriever.revoke(passage)
    retriever.save(path)
    print(printable(f"{passage}: back in quarantine"))


def _documents(corpus: Path | None) -> list["Document"]:
    from medverify.retrieval.documents import read_corpus

    documents = list(read_corpus(corpus)) if corpus else []
    if corpus and not documents:
        raise MedverifyError(f"{corpus}: no documents; give JSON Lines, or a folder of .md and .txt files")
    return documents


def _warn_if_rescreened(path: Path, retriever: "Retriever") -> None:
    if retriever.was_rescreened:
        message = (
            f"{path} was made with another graph, policy, reader or medverify, so it was screened again; "
            f"`medverify index --update --out {path}` with the same options stores the result"
        )
        console(stderr=True).print(printable(message), soft_wrap=True)


def _summary(result: dict[str, Any]) -> str:
    return ", ".join(hit["passage_id"] for hit in result["hits"]) or "no hits"
