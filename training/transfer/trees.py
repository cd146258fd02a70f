"""Boosted trees, as plain arrays: a saved model then needs neither pickle nor scikit-learn."""

from typing import Any

import numpy as np
from scipy.special import expit

from finemesh.training.examples import Flags, Reals
from finemesh.training.transfer.network import Arrays

DEPTH = 5


def fit(matrix: Reals, targets: Flags, weights: Reals) -> Arrays:
    from sklearn.ensemble import HistGradientBoostingClassifier

    model = HistGradientBoostingClassifier(
        max_iter=200,
        learning_rate=0.06,
        max_depth=DEPTH,
        max_leaf_nodes=16,
        min_samples_leaf=60,
        max_features=0.2,
        # With weights, finding the bins takes longer than growing the trees.
        max_bins=40,
        l2_regularization=5,
        early_stopping=False,
        random_state=0,
    )
    return arrays_of(model.fit(matrix, targets, sample_weight=weights))


def arrays_of(model: Any) -> Arrays:
    """All nodes in one row. A leaf is its own child, so every path may take `DEPTH` steps."""
    # scikit-learn has no public way to these trees.
    trees = [predictor.nodes for [predictor] in model._predictors]
    nodes, sizes = np.concatenate(trees), [len(tree) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    children = np.stack([nodes["left"], nodes["right"]], axis=1) + np.repeat(roots, sizes)[:, None]
    leaves = np.flatnonzero(nodes["is_leaf"])
    children[leaves] = leaves[:, None]
    return {
        "roots": roots.astype(np.int32),
        "children": children.astype(np.int32).ravel(),
        "split_features": nodes["feature_idx"].astype(np.int16),
        "thresholds": nodes["num_threshold"],
        "leaf_values": nodes["value"].astype(np.float32),
        "baseline": model._baseline_prediction.ravel(),
    }


def probabilities(arrays: Arrays, matrix: Reals) -> Reals:
    nodes, cells = arrays["roots"][None], matrix.ravel()
    firsts = np.arange(len(matrix))[:, None] * matrix.shape[1]
    for _ in range(DEPTH):
        values = cells.take(firsts + arrays["split_features"].take(nodes))
        nodes = arrays["children"].take(2 * nodes + (values > arrays["thresholds"].take(nodes)))
    return np.asarray(expit(arrays["baseline"] + arrays["leaf_values"].take(nodes).sum(axis=1)))
