"""The default judge: small models on the CPU, and heads fitted on labelled answers."""
