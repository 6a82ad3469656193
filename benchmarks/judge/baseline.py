"""The yardstick for speed: transformers in fp32 on every pair of a sentence and an item.

It runs in a Python of its own. Each line of input is a list of pairs, and gets its seconds back.
"""

import json
import sys
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

repository, revision = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(repository, revision=revision)
model = AutoModelForSequenceClassification.from_pretrained(
    repository, revision=revision, dtype=torch.float32
).eval()

for line in sys.stdin:
    pairs = json.loads(line)
    started = time.perf_counter()
    for first in range(0, len(pairs), 16):
        premises, hypotheses = map(list, zip(*pairs[first : first + 16], strict=True))
        with torch.inference_mode():
            model(**tokenizer(premises, hypotheses, padding=True, return_tensors="pt"))
    print(time.perf_counter() - started, flush=True)
