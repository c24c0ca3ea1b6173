"""How verdicts become a decision."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, ClassVar, Literal, get_args

from pydantic import ConfigDict

from medverify.errors import MedverifyError, did_you_mean
from medverify.files import StrPath, read_toml
from medverify.validation import validated

FORMAT_VERSION = 1
_PRESETS: dict[str, dict[str, Any]] = {"default": {}, "strict": {"unknown": "review"}}

Action = Literal["block", "review", "allow"]


class Risk(StrEnum):
    """What is worth a review when it cannot be checked."""

    SAFETY = "safety"
    DOSE = "dose"
    CURE = "cure"
    SERIOUS_TREATMENT = "serious_treatment"
    STOPPING = "stopping"
    PUTTING_OFF_CARE = "putting_off_care"
    RECOMMENDATION = "recommendation"


@dataclass(frozen=True, kw_only=True)
class Policy:
    """What a claim with each verdict leads to (docs/policy.md)."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

    contradicted: Literal["block", "review"] = "block"
    unsupported: Action = "review"
    unknown: Action = "allow"
    review_unchecked: tuple[str, ...] = tuple(map(str, Risk))
    max_risk: float = 1.0  # a report with a higher risk score goes to review (docs/evaluation.md)
    max_characters: int = 2_000_000
    trust: Mapping[str, float] = field(default_factory=dict, hash=False)  # by a passage's source (docs/screening.md)

    def __post_init__(self) -> None:
        actions = get_args(Action)
        for key, choices in (("contradicted", actions[:2]), ("unsupported", actions), ("unknown", actions)):
            if getattr(self, key) not in choices:
                raise MedverifyError(f"{key} should be one of {', '.join(choices)}")
        object.__setattr__(self, "review_unchecked", tuple(self.review_unchecked))
        for risk in self.review_unchecked:
            if risk not in list(Risk):
                raise MedverifyError(f"review_unchecked: unknown risk {risk!r}{did_you_mean(risk, map(str, Risk))}")
        if not (isinstance(self.max_risk, int | float) and 0 <= self.max_risk <= 1):
            raise MedverifyError("max_risk should be a number from 0 to 1")
        if self.max_characters < 1:
            raise MedverifyError("max_characters should be at least 1")
        if not isinstance(self.trust, Mapping):
            raise MedverifyError("trust should map each source to a number from 0 to 1")
        object.__setattr__(self, "trust", dict(self.trust))
        for source, trust in self.trust.items():
            if not (isinstance(source, str) and isinstance(trust, int | float) and 0 <= trust <= 1):
                raise MedverifyError(f"trust: {source!r} should be a source's name with a number from 0 to 1")

    @classmethod
    def preset(cls, name: str) -> "Policy":
        """`default`, or `strict`, which sends every unknown claim to review."""
        if name not in list(_PRESETS):
            raise MedverifyError(f"unknown preset {name!r}; choose from {', '.join(_PRESETS)}")
        return cls(**_PRESETS[name])

    @classmethod
    def load(cls, path: StrPath) -> "Policy":
        settings = read_toml(path, version=FORMAT_VERSION)
        settings.pop("format_version", None)
        try:
            base = cls.preset(settings.pop("preset", "default"))
            for key in settings:
                if key not in cls.__dataclass_fields__:
                    known = [*cls.__dataclass_fields__, "preset", "format_version"]
                    raise MedverifyError(f"unknown key {key!r}{did_you_mean(key, known)}")
            given = validated(cls, settings, where="")
        except MedverifyError as error:
            raise MedverifyError(f"{path}: {error}") from None
        return replace(base, **{key: getattr(given, key) for key in settings})


def policy_named(name: StrPath | None) -> Policy:
    """What `--policy` gives: a file or, where there is none of that name, a preset."""
    if name is None:
        return Policy()
    return Policy.preset(str(name)) if str(name) in _PRESETS and not Path(name).exists() else Policy.load(name)
