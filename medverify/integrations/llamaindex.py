"""medverify in LlamaIndex: a node postprocessor and an evaluator."""

# ruff: noqa: E402  # the extra is asked for before its packages are imported

import asyncio
from collections.abc import Sequence
from typing import Any

from pydantic import ConfigDict, Field, InstanceOf

from medverify.errors import MedverifyError
from medverify.extras import require
from medverify.integrations.metadata import KEY, source_in
from medverify.verifier.patient import Patient
from medverify.verifier.screening.passages import Passage
from medverify.verifier.screening.results import ScreenedPassage
from medverify.verifier.verdicts import FLAGGED, Decision
from medverify.verifier.verifier import Verifier

require("llamaindex", "llama_index")

from llama_index.core.evaluation import BaseEvaluator, EvaluationResult
from llama_index.core.postprocessor.types import BaseNodePostprocessor
from llama_index.core.prompts.mixin import PromptDictType
from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle

__all__ = ["CheckResult", "CheckingEvaluator", "ScreeningPostprocessor"]

_SCORES = {Decision.PASS: 1.0, Decision.REVIEW: 0.5, Decision.BLOCK: 0.0}


class ScreeningPostprocessor(BaseNodePostprocessor):
    """Drops rejected nodes, and lowers the scores of down-weighted ones and puts them last."""

    model_config = ConfigDict(extra="forbid")

    verifier: InstanceOf[Verifier] = Field(default_factory=Verifier, exclude=True)
    patient: Patient | None = Field(default=None, exclude=True)

    @classmethod
    def class_name(cls) -> str:
        return "ScreeningPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        # The model reads a node's metadata too.
        passages = [
            Passage(str(at), n.get_content(MetadataMode.LLM), source_in(n.metadata)) for at, n in enumerate(nodes)
        ]
        question = query_bundle.query_str if query_bundle else None
        screened = self.verifier.screen(passages, question=question, patient=self.patient).passages
        pairs = sorted(zip(nodes, screened, strict=True), key=lambda pair: -pair[1].weight)
        return [_weighted(node, result) for node, result in pairs if result.weight]


class CheckResult(EvaluationResult):
    report: dict[str, Any]


class CheckingEvaluator(BaseEvaluator):
    """Only the decision `pass` is passing. An answer of which nothing could be checked is an invalid result."""

    def __init__(self, *, verifier: Verifier | None = None, patient: Patient | None = None) -> None:
        self._verifier = verifier or Verifier()
        self._patient = patient

    async def aevaluate(
        self,
        query: str | None = None,
        response: str | None = None,
        contexts: Sequence[str] | None = None,
        **kwargs: Any,
    ) -> CheckResult:
        if response is None:
            raise MedverifyError("give the response that is to be checked")
        patient = kwargs.get("patient", self._patient)
        report = await asyncio.to_thread(
            self._verifier.check, response, question=query, passages=contexts, patient=patient
        )
        said = [each.explanation for each in report.concerns]
        said += [each.explanation for each in report.claims if each.decision in FLAGGED]
        is_unchecked = report.decision == Decision.UNCHECKED
        return CheckResult(
            query=query,
            response=response,
            contexts=contexts,
            passing=report.decision == Decision.PASS,
            score=_SCORES.get(report.decision),
            feedback=" ".join(dict.fromkeys([f"{report.decision}.", *said])),
            invalid_result=is_unchecked,
            invalid_reason="nothing could be checked" if is_unchecked else None,
            report=report.to_dict(),
        )

    def _get_prompts(self) -> PromptDictType:
        return {}

    def _update_prompts(self, prompts_dict: PromptDictType) -> None:
        """It has none."""


def _weighted(given: NodeWithScore, result: ScreenedPassage) -> NodeWithScore:
    """A copy, since the node itself belongs to the index. The screening is kept out of prompts."""
    node = given.node.model_copy(deep=True)
    node.metadata[KEY] = result.to_dict()
    node.excluded_llm_metadata_keys.append(KEY)
    node.excluded_embed_metadata_keys.append(KEY)
    # A reranker's score may be negative, and must not rise.
    score = given.score and min(given.score * result.weight, given.score / result.weight)
    return NodeWithScore(node=node, score=score)
