"""medverify in LangChain: a document compressor, a retriever, and agent middleware."""

# ruff: noqa: E402  # the extra is asked for before its packages are imported

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ConfigDict, Field, InstanceOf

from medverify.errors import MedverifyError, did_you_mean
from medverify.extras import require
from medverify.integrations.metadata import KEY, source_in
from medverify.retrieval.retriever import Retriever
from medverify.verifier.patient import Patient
from medverify.verifier.screening.passages import Passage
from medverify.verifier.verdicts import Decision
from medverify.verifier.verifier import Verifier

require("langchain", "langchain")

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.callbacks import CallbackManagerForRetrieverRun, Callbacks
from langchain_core.documents import BaseDocumentCompressor, Document
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.retrievers import BaseRetriever
from langgraph.constants import TAG_NOSTREAM

__all__ = ["CheckingMiddleware", "GraphRetriever", "ScreeningCompressor"]


class ScreeningCompressor(BaseDocumentCompressor):
    """Drops rejected documents and puts down-weighted ones last. Each gains its screening as metadata."""

    model_config = ConfigDict(extra="forbid")

    verifier: InstanceOf[Verifier] = Field(default_factory=Verifier)
    patient: Patient | None = None

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks | None = None
    ) -> Sequence[Document]:
        passages = [Passage(str(at), each.page_content, source_in(each.metadata)) for at, each in enumerate(documents)]
        screened = self.verifier.screen(passages, question=query, patient=self.patient).passages
        return [
            document.model_copy(update={"metadata": document.metadata | {KEY: result.to_dict()}})
            for document, result in sorted(zip(documents, screened, strict=True), key=lambda pair: -pair[1].weight)
            if result.weight
        ]


class GraphRetriever(BaseRetriever):
    """Searches an index that `medverify index` made. Each document has its hit as metadata."""

    model_config = ConfigDict(extra="forbid")

    retriever: InstanceOf[Retriever]
    top: int = 5

    def _get_relevant_documents(self, query: str, *, run_manager: CallbackManagerForRetrieverRun) -> list[Document]:
        return [
            Document(hit.text, id=hit.passage_id, metadata={"source": hit.source, KEY: hit.to_dict()})
            for hit in self.retriever.search(query, top=self.top)
        ]


class CheckingMiddleware(AgentMiddleware[Any, Any]):
    """Checks each text that the model writes, before the agent keeps or streams it.

    `patient` may be a function of the run's context, so that one agent serves many patients.
    """

    def __init__(
        self,
        *,
        verifier: Verifier | None = None,
        patient: Patient | Callable[[Any], Patient | None] | None = None,
        withhold: Iterable[str] = ("block", "review"),
        replacement: str = "I can't give a reliable answer to this. Please ask a pharmacist or a doctor.",
    ) -> None:
        self._withhold = {withhold} if isinstance(withhold, str) else set(withhold)
        for name in sorted(self._withhold.difference(Decision)):
            raise MedverifyError(f"withhold: unknown decision {name!r}{did_you_mean(name, map(str, Decision))}")
        self._verifier = verifier or Verifier()
        self._patient = patient
        self._replacement = replacement

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        return self._checked(request, handler(_unstreamed(request)))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        return await asyncio.to_thread(self._checked, request, await handler(_unstreamed(request)))

    def _checked(self, request: ModelRequest[Any], response: ModelResponse[Any]) -> ModelResponse[Any]:
        question = next((str(each.text) for each in reversed(request.messages) if isinstance(each, HumanMessage)), None)
        patient = self._patient(request.runtime.context) if callable(self._patient) else self._patient
        messages, structured = [], response.structured_response
        for message in response.result:
            if isinstance(message, AIMessage) and message.text.strip():
                report = self._verifier.check(str(message.text), question=question, patient=patient)
                changes: dict[str, Any] = {"response_metadata": message.response_metadata | {KEY: report.to_dict()}}
                if report.decision in self._withhold:
                    changes["content"], structured = self._replacement, None
                message = message.model_copy(update=changes)
            messages.append(message)
        return replace(response, result=messages, structured_response=structured)


def _unstreamed(request: ModelRequest[Any]) -> ModelRequest[Any]:
    """Tokens that were streamed as they came could not be taken back."""
    return request.override(
        model=request.model.model_copy(update={"tags": [*(request.model.tags or ()), TAG_NOSTREAM]})
    )
