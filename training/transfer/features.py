"""The features of a pair. None belongs to one concept, and none reads a hidden heading."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from finemesh.training.examples import Flags, Integers, Reals
from finemesh.training.transfer.concepts import Concept, Rival
from finemesh.training.transfer.headings import host_shares
from finemesh.training.transfer.likeness import Likeness
from finemesh.training.transfer.mentions import Mentions
from finemesh.training.transfer.other_headings import Headings, species_features
from finemesh.training.transfer.prevalence import prevalence_features
from finemesh.training.transfer.rivals import RivalMentions
from finemesh.training.transfer.texts import Texts

FUNCTIONS = ("co", "ne", "se", "nl", "sl", "nnp", "snp", "nt", "st")
# Outside the host, only co, nnp and snp vote.
VOTES_OF_VALID_PAIRS = [f"votes.{name}" for name in ("ne", "se", "nl", "sl", "nt", "st")]
# The groups that need no pool, and so serve text-first cases too.
TEXT_GROUPS = ("votes", "mentions", "cues", "coverage", "rivals")
POOL_GROUPS = ("pool", "likeness", "rival_likeness", "names", "prevalence")
GROUPS = (*TEXT_GROUPS, *POOL_GROUPS, "heading_likeness", "species", "headings")


class Setting(Enum):
    """What a pool is made of. The last two are only for learning."""

    HOST = "the host's valid articles"
    CANDIDATES = "the articles that come close to a term, under any heading or none"
    THINNED = "the host's, with nearly all on the concept taken out"
    RANDOM = "articles drawn from the whole database"


@dataclass(frozen=True)
class Pairs:
    """A concept's articles within a pool."""

    concept: Concept
    pmids: Integers
    vote_patterns: Integers


@dataclass(frozen=True)
class Pool:
    """Articles in order of PMID, and the concepts that are to be found among them."""

    setting: Setting
    pmids: Integers
    host_uis: Sequence[str]
    """Whose concepts are the rivals."""
    pairs: Sequence[Pairs]
    validity: Reals | None = None
    """For candidates: 1 under the host, 0 under other headings, and NaN with none."""
    hidden_uis: Collection[str] = ()
    """The headings that would give away the gold of one of the concepts."""

    def only(self, pmids: Integers) -> "Pool":
        """The part of the pool that is among these articles."""
        is_kept, pairs = np.isin(self.pmids, pmids), []
        for each in self.pairs:
            if (rows := np.isin(each.pmids, pmids)).any():
                pairs.append(Pairs(each.concept, each.pmids[rows], each.vote_patterns[rows]))
        validity = None if self.validity is None else self.validity[is_kept]
        return replace(self, pmids=self.pmids[is_kept], pairs=pairs, validity=validity)


@dataclass(frozen=True)
class Features:
    """A row for each article. A column's name is its group, a dot, and its own name."""

    concept: Concept
    setting: Setting
    pmids: Integers
    names: Sequence[str]
    matrix: Reals

    def take(self, rows: Flags | Integers) -> "Features":
        return replace(self, pmids=self.pmids[rows], matrix=self.matrix[rows])

    def columns(self, names: Sequence[str]) -> Reals:
        places = {name: place for place, name in enumerate(self.names)}
        return self.matrix[:, [places[name] for name in names]]

    @property
    def is_text_match(self) -> Flags:
        """The pairs that would be kept if the case were text-first."""
        return np.asarray(self.columns(["votes.co", "votes.snp"]).any(axis=1))

    @property
    def is_named(self) -> Flags:
        return self.is_text_match | self.columns(["mentions.count"]).any(axis=1)

    @property
    def is_named_in_title(self) -> Flags:
        """And of the right species, where that is known."""
        names = {"votes.co", "mentions.in_title", "species.fits"} & {*self.names}
        return np.asarray(self.columns(list(names)).all(axis=1))


def describe(
    pool: Pool,
    texts: Texts,
    descriptor_uis: Sequence[Sequence[str]],
    all_rivals: Sequence[Rival],
    masks: Mapping[str, int],
) -> Iterator[Features]:
    """The texts and headings are the pool's. `masks` gives each function's bit in a pattern."""
    rivals = RivalMentions(texts, all_rivals)
    has_only_matches = pool.setting is Setting.HOST and pool.pairs[0].concept.is_text_first
    likeness = None if has_only_matches else Likeness(len(texts), *texts.words())
    # Candidates must be judged without their own headings, which the newest lack.
    by_headings = None
    if likeness and pool.validity is None:
        headings = Headings(descriptor_uis, pool.hidden_uis)
        by_headings = Likeness(len(texts), headings.articles, headings.columns)
    for pairs in pool.pairs:
        rows = np.searchsorted(pool.pmids, pairs.pmids)
        patterns = np.zeros(len(pool.pmids), dtype=np.int64)
        patterns[rows] = pairs.vote_patterns
        votes = {name: np.sign(patterns & masks.get(name, 0)) * 1.0 for name in FUNCTIONS}
        mentions = Mentions(texts, pairs.concept, rivals)
        groups = {
            "votes": votes,
            "mentions": mentions.counts_and_places(),
            "cues": mentions.cues(),
            "coverage": mentions.coverage_by_mesh(),
            "rivals": rivals.features(pairs.concept, mentions.closeness),
        }
        if likeness:
            guess = np.maximum(mentions.strength(), 0.6 * votes["co"])
            rival_guess = rivals.sibling_strength(pairs.concept)
            groups["pool"] = mentions.coverage_by_pool() | _rates(guess, rival_guess, votes["co"])
            groups["likeness"] = likeness.features(guess)
            groups["rival_likeness"] = likeness.features(rival_guess)
            groups["names"] = _about_names(pairs.concept, len(all_rivals), len(texts))
            if by_headings:
                to_rivals = {f"rival_{k}": v for k, v in by_headings.features(rival_guess).items()}
                groups["heading_likeness"] = by_headings.features(guess) | to_rivals
                groups["species"] = species_features(headings, pairs.concept, guess)
            if pool.validity is not None:
                groups["headings"] = host_shares(pool.validity, guess, votes, likeness)
            groups["prevalence"] = prevalence_features(groups, guess, rival_guess)
        named = {f"{group}.{name}": v for group, some in groups.items() for name, v in some.items()}
        matrix = np.array(list(named.values()), np.float32).T
        yield Features(pairs.concept, pool.setting, pairs.pmids, list(named), matrix[rows])


def _about_names(concept: Concept, rivals: int, articles: int) -> dict[str, Reals]:
    """Authors say a short, rare name. A long and vague one is an indexer's, and goes unsaid."""
    wordings = [wording.split() for wording in concept.wordings] or [["?"]]
    rarest = [min(concept.word_spreads.get(word, 1) for word in words) for words in wordings]
    facts = {
        "wordings": np.log(len(wordings)),
        "fewest_words": min(map(len, wordings)),
        "rarest": np.log(min(rarest)),
        "vaguest": np.log(max(rarest)),
        "is_numbered": concept.is_numbered,
        "rivals": np.log1p(rivals),
    }
    return {name: np.full(articles, fact, dtype=float) for name, fact in facts.items()}


def _rates(guess: Reals, rival_guess: Reals, votes: Reals) -> dict[str, Reals]:
    """How often the concept and its siblings are said in the pool."""
    rates = {"guess_rate": guess.mean(), "rival_rate": rival_guess.mean(), "co_rate": votes.mean()}
    return {name: np.full(len(guess), np.log(rate + 0.003)) for name, rate in rates.items()}
