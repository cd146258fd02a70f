"""Logistic regression on a few answers, starting from the model's log-odds."""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import expit

from finemesh.training.examples import Flags, Reals

# A feature that goes with the errors by this many standard errors gets this spread, in log-odds.
CLEAR_EVIDENCE, WIDE_SPREAD = 3.3, 1.5
TOLERANCE = 0.01


def fit(features: Any, offsets: Reals, is_about: Flags) -> Reals:
    """Weights under a standard normal prior, which is widened where the answers insist.

    Without that, a rule of the user's such as "no mice" would take hundreds of answers to learn.
    """
    weights = _most_probable(features, offsets, is_about)
    is_clear = _evidence(features, is_about - expit(offsets + features @ weights)) > CLEAR_EVIDENCE
    if not is_clear.any():
        return weights
    squares, counts = features.power(2).sum(axis=0), (features != 0).sum(axis=0)
    scales = np.ones(len(weights))
    scales[is_clear] = WIDE_SPREAD * np.sqrt(counts[is_clear] / squares[is_clear])
    return scales * _most_probable(features @ sparse.diags(scales), offsets, is_about)


def _most_probable(features: Any, offsets: Reals, is_about: Flags) -> Reals:
    from scipy.optimize import minimize

    by_feature, curvatures = features.T, np.empty(len(offsets))

    def loss(weights: Reals) -> tuple[float, Reals]:
        odds = offsets + features @ weights
        curvatures[:] = expit(odds) * expit(-odds)
        value = np.sum(np.logaddexp(0, odds) - is_about * odds) + weights @ weights / 2
        return value, by_feature @ (expit(odds) - is_about) + weights

    def hessian_times(_: Reals, step: Reals) -> Reals:
        """At the point last tried, which is near enough to steer by."""
        return np.asarray(by_feature @ (curvatures * (features @ step)) + step)

    start = np.zeros(features.shape[1])
    found = minimize(loss, start, method="trust-ncg", jac=True, hessp=hessian_times, tol=TOLERANCE)
    return np.asarray(found.x)


def _evidence(features: Any, errors: Reals) -> Reals:
    """The size of each feature's covariance with the errors, in robust standard errors."""
    errors, means = errors - errors.mean(), features.mean(axis=0)
    squares = errors**2
    variances = (
        features.power(2).T @ squares
        - 2 * means * (features.T @ squares)
        + means**2 * squares.sum()
    )
    return np.asarray(np.abs(features.T @ errors) / np.sqrt(np.maximum(variances, 1e-12)))
