"""An article's headings outside the host's tree, and what they say of its species."""

from collections.abc import Collection, Sequence

import numpy as np

from finemesh.training.examples import Reals
from finemesh.training.transfer.concepts import Concept

HUMANS, ANIMALS = "D006801", "D000818"
# A transgenic mouse is often made to carry a human protein, and a knockout to lack its own.
SPECIES_HEADINGS = {
    "humans": [HUMANS],
    "animals": [ANIMALS],
    "mice": ["D051379"],
    "transgenic": ["D008822", "D030801", "D004195"],
    "knockout": ["D018345"],
}


class Headings:
    """The article and column of each heading that is not hidden."""

    def __init__(self, descriptor_uis: Sequence[Sequence[str]], hidden: Collection[str]) -> None:
        shown = [{ui for ui in uis if ui not in hidden} for uis in descriptor_uis]
        known = self._known = {ui: column for column, ui in enumerate(sorted(set().union(*shown)))}
        self._size = len(shown)
        self.articles = np.repeat(np.arange(len(shown)), list(map(len, shown)))
        self.columns = np.array([known[ui] for uis in shown for ui in uis], dtype=int)

    def has_any(self, uis: Collection[str]) -> Reals:
        is_wanted = np.isin(self.columns, [self._known[ui] for ui in uis if ui in self._known])
        return (np.bincount(self.articles[is_wanted], minlength=self._size) > 0).astype(np.float32)


def species_features(headings: Headings, concept: Concept, guess: Reals) -> dict[str, Reals]:
    """They are constant for a concept that belongs to no species, which any article fits."""
    is_specific, is_human = bool(concept.species_uis), HUMANS in concept.species_uis[:1]
    ones = np.ones(len(guess))
    carried = {
        name: headings.has_any(uis) if is_specific else 0 * ones
        for name, uis in SPECIES_HEADINGS.items()
    }
    fits = headings.has_any(concept.species_uis) if is_specific else ones
    return carried | {
        "is_specific": is_specific * ones,
        "is_human": is_human * ones,
        "fits": fits,
        "alone": is_specific * fits * (1 - carried["animals" if is_human else "humans"]),
        "fitting_rate": (fits @ guess + 1) / (guess.sum() + 1) * ones,
    }
