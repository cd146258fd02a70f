import numpy as np

from finemesh.training.transfer import likeness
from finemesh.training.transfer.concepts import Concept, Rival
from finemesh.training.transfer.features import Pairs, Pool, Setting, describe
from finemesh.training.transfer.texts import Texts


def feature(name, texts, wordings, *, rivals=(), is_numbered=False, validity=None):
    concept = Concept("c", "masked", "H", "D", "M", False, "", wordings, {}, is_numbered, ["H"])
    pmids = np.arange(len(texts))
    pool = Pool(Setting.HOST, pmids, ["H"], [Pairs(concept, pmids, 0 * pmids + 1)], validity)
    parsed = Texts.parse(texts, {"presenilin"})
    [features] = describe(pool, parsed, [[]] * len(texts), rivals, {"co": 1})
    assert np.isfinite(features.matrix).all()
    return features.columns([name])[:, 0].tolist()


def test_words_must_share_a_sentence():
    texts = ["'late':1A 'onset':1A,3", "'late':2 'onset':3", ""]
    assert feature("coverage.exact_sentence", texts, ["late onset"]) == [1, 0.5, 0]
    assert feature("coverage.exact_article", texts, ["late onset"]) == [1, 1, 0]
    assert feature("mentions.in_title", texts, ["late onset"]) == [1, 0, 0]


def test_type_10_is_no_part_of_type_1():
    texts = ["'ataxi':1A 'type':1A 'type_10':1A", "'ataxi':1A 'type':1A 'type_1':1A"]
    wordings = ["ataxi type type_1", "ataxi menzel type"]
    assert feature("coverage.exact_article", texts, wordings, is_numbered=True) == [0, 1]


def test_variants_and_compounds_are_related_but_other_concepts_are_not():
    texts = ["'presenilit':2", "'nonpresenil':2", "'presenilin':2"]
    assert feature("coverage.related_article", texts, ["presenil"]) == [1, 1, 0]


def test_only_a_cue_in_the_mentioning_sentence_counts():
    texts = ["'#denial':2 'late':2", "'#denial':3 'late':2", "'#list':2 'late':2"]
    assert np.sign(feature("cues.denied", texts, ["late"])).tolist() == [1, 0, 0]
    assert np.sign(feature("cues.listed", texts, ["late"])).tolist() == [0, 0, 1]
    assert np.sign(feature("cues.plainly", texts, ["late"])).tolist() == [0, 1, 0]


def test_an_article_does_not_see_its_own_heading():
    def shares(*validity):
        return feature("headings.named", ["'late':2"] * 3, ["late"], validity=np.array(validity))

    assert shares(1, 1, np.nan)[0] == shares(0, 1, np.nan)[0]
    assert shares(1, 1, np.nan)[2] > shares(0, 1, np.nan)[2]


def test_a_concept_is_not_its_own_rival():
    rivals = [Rival("M", False, ["late"]), Rival("N", False, ["earli"]), Rival("H", True, ["host"])]
    texts = ["'late':1A", "'earli':1A", "'host':1A"]
    assert feature("rivals.in_title", texts, ["late"], rivals=rivals) == [0, 1, 0]


def test_neighbours_are_the_same_in_any_number_of_steps(monkeypatch):
    texts = ["'a1':2 'late':1A", "'b1':2 'b2':2", "'a1':2", "'b1':2 'b2':2", "'alone':2"]
    at_once = feature("likeness.nearest", texts, ["late"])
    assert at_once[2] > at_once[0] > at_once[4] == 0
    monkeypatch.setattr(likeness, "COSINES_AT_ONCE", 2 * len(texts))
    assert feature("likeness.nearest", texts, ["late"]) == at_once


def test_a_lone_empty_article_and_a_concept_without_words():
    assert feature("likeness.nearest", [""], []) == [0]
