"""Concepts as bags of wordings. A wording is a term's required words; see `required_words`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Concept:
    """A row of `private.transfer_concepts`."""

    use_case_id: str
    kind: str
    host_ui: str | None
    descriptor_ui: str | None
    concept_ui: str | None
    is_text_first: bool
    training_fingerprint: str
    wordings: Sequence[str]
    word_spreads: Mapping[str, int]
    is_numbered: bool
    host_uis: Sequence[str]
    record_ui: str | None = None
    species_uis: Sequence[str] = ()
    """For one species' protein, that species' heading and then its descendants."""


@dataclass(frozen=True)
class Rival:
    """The host, or a concept under it. A use case from MeSH is among its host's rivals."""

    concept_ui: str
    is_host: bool
    wordings: Sequence[str]

    @cached_property
    def needs(self) -> list[set[str]]:
        """The words of each wording."""
        return [set(wording.split(" ")) for wording in self.wordings]

    @cached_property
    def words(self) -> set[str]:
        return set().union(*self.needs)
