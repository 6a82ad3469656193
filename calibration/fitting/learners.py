"""Turning rows and labels into a `Head`."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neural_network import MLPClassifier

from grading.embedded.heads import Head
from grading.embedded.runtime.models import Array

NETWORKS = 3
HIDDEN_UNITS = 32


def linear(
    rows: Array, labels: Array, weights: Array, freedom: float = 0.05, emphasis: Array | float = 1
) -> Head:
    """Logistic regression. `emphasis` gives some columns more of the `freedom` than others."""
    scaled, mean, spread = _standardised(rows)
    scaled *= emphasis
    spread /= emphasis
    model = _fit(LogisticRegression(C=freedom, max_iter=200), scaled, labels, weights)
    return Head((_unscaled(_layer(model.coef_.T, model.intercept_), mean, spread),))


def probe(rows: Array, labels: Array, weights: Array) -> Head:
    """A linear head on the NLI model's states, which outnumber the examples."""
    return linear(rows, labels, weights, freedom=3 / rows.shape[1])


def regression(rows: Array, values: Array, weights: Array) -> Head:
    scaled, mean, spread = _standardised(rows)
    model = _fit(Ridge(), scaled, values, weights)
    return Head((_unscaled(_layer(model.coef_[:, None], [model.intercept_]), mean, spread),))


def network(rows: Array, labels: Array, weights: Array) -> Head:
    """The mean of a linear model and a few small networks, laid side by side as one network."""
    scaled, mean, spread = _standardised(rows)
    straight = linear(rows, labels, weights).layers[0]
    # x is relu(x) - relu(-x), so two hidden units carry the linear model.
    hidden, output, bias = [straight, -straight], [np.array([[1.0], [-1.0]])], 0.0
    for seed in range(NETWORKS):
        model = MLPClassifier(
            (HIDDEN_UNITS,), alpha=0.3, learning_rate_init=0.002, max_iter=20, random_state=seed
        )
        _fit(model, scaled, labels, weights)
        hidden.append(_unscaled(_layer(model.coefs_[0], model.intercepts_[0]), mean, spread))
        output.append(model.coefs_[1])
        bias += model.intercepts_[1][0]
    last = _layer(np.concatenate(output), [bias]) / (NETWORKS + 1)
    return Head((np.concatenate(hidden, axis=1), last))


def shifted(head: Head, by: float) -> Head:
    last = head.layers[-1].copy()
    last[-1] += by
    return Head((*head.layers[:-1], last))


def _fit(model, rows: Array, labels: Array, weights: Array):  # type: ignore[no-untyped-def]
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return model.fit(rows, labels, sample_weight=weights)


def _standardised(rows: Array) -> tuple[Array, Array, Array]:
    rows = rows.astype(np.float32)
    mean, spread = rows.mean(axis=0), rows.std(axis=0)
    spread[spread < 1e-4] = 1
    return (rows - mean) / spread, mean, spread


def _layer(matrix: Array, bias: Array | list[float]) -> Array:
    return np.vstack([matrix, bias]).astype(np.float32)


def _unscaled(layer: Array, mean: Array, spread: Array) -> Array:
    """The layer that does for raw rows what this one does for standardised ones."""
    matrix = layer[:-1] / spread[:, None]
    return _layer(matrix, layer[-1] - mean @ matrix)
