"""Fitting the embedded judge's weights to the training part of the labelled answers."""
