"""The embedded judge: what `evaluate` and `calibrate` do not measure."""
