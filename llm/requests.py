"""What is sent to a model, less the parameters that depend on the provider."""

import json
from typing import Any

from pydantic import BaseModel

from llm.schemas import strict_schema
from llm.storable import storable
from prompts import BLOCK_RULE, Prompt, block

Request = dict[str, Any]


def first_request(prompt: Prompt, schema: type[BaseModel]) -> Request:
    strict = strict_schema(schema)
    # Some servers enforce the schema without ever showing it to the model.
    system = (
        f"{prompt.system}\n\n# Format\n\n{BLOCK_RULE}\n\n"
        "Reply with one JSON object and nothing else. Fill in its fields in the order of this "
        f"schema:\n{json.dumps(strict, ensure_ascii=False, separators=(',', ':'))}"
    )
    return {
        "messages": [_message("system", system), _message("user", prompt.user)],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": schema.__name__, "strict": True, "schema": strict},
        },
    }


def corrected_request(first: Request, reply: str, problem: str) -> Request:
    """The first request again, with the latest reply and what was wrong with it."""
    complaint = (
        f"Your reply could not be used.\n{block('problems', problem)}\n"
        "Send the whole JSON object again, with these problems put right."
    )
    more = [_message("assistant", reply or "(nothing usable)"), _message("user", complaint)]
    return first | {"messages": first["messages"] + more}


def _message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": storable(content)}
