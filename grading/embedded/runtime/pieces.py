"""A model's tokenizer.json, rewritten for `sentencepiece`.

The `tokenizers` library holds each of these vocabularies in 250 MB, and `sentencepiece` in 50.
"""

import base64
import json

from sentencepiece import sentencepiece_model_pb2

ModelProto = sentencepiece_model_pb2.ModelProto  # type: ignore[attr-defined]
Kind = ModelProto.SentencePiece


def as_sentencepiece(tokenizer_json: bytes) -> bytes:
    tokenizer, model = json.loads(tokenizer_json), ModelProto()
    steps = tokenizer["normalizer"].get("normalizers", [tokenizer["normalizer"]])
    [characters] = [step["precompiled_charsmap"] for step in steps if step["type"] == "Precompiled"]
    model.normalizer_spec.precompiled_charsmap = base64.b64decode(characters)
    start, _, end = tokenizer["post_processor"]["single"]
    model.trainer_spec.bos_piece = start["SpecialToken"]["id"]
    model.trainer_spec.eos_piece = end["SpecialToken"]["id"]
    # Text that spells a marker, such as "[SEP]", stays text.
    kinds = {token["id"]: Kind.CONTROL for token in tokenizer["added_tokens"]}
    kinds[tokenizer["model"]["unk_id"]] = Kind.UNKNOWN
    for number, (piece, score) in enumerate(tokenizer["model"]["vocab"]):
        model.pieces.add(piece=piece, score=score, type=kinds.get(number, Kind.NORMAL))
    return bytes(model.SerializeToString())
