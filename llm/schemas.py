"""A pydantic model as the plain JSON schema that every provider's strict mode accepts."""

from functools import cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

# Providers reject or ignore these, so the model is told of them in words and pydantic checks them.
_BOUNDS = (
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum",
    "minLength", "maxLength", "minItems", "maxItems", "pattern", "format",
)  # fmt: skip


@cache
def strict_schema(model: type[BaseModel]) -> Schema:
    """Every field required and in order, nothing extra, and no `$ref`. Do not change the result."""
    root = model.model_json_schema()
    return _strict(root, root.get("$defs", {}))


def _strict(node: Schema, definitions: Schema) -> Schema:
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]] | node
    if "prefixItems" in node or (node.get("type") == "object" and "properties" not in node):
        raise TypeError("A strict schema cannot hold a dict or a fixed-length tuple; use a model.")
    strict = {key: node[key] for key in ("type", "enum") if key in node}
    if description := _description(node):
        strict["description"] = description
    if "const" in node:
        strict["enum"] = [node["const"]]
    if choices := node.get("anyOf") or node.get("oneOf"):
        strict["anyOf"] = [_strict(choice, definitions) for choice in choices]
    if "items" in node:
        strict["items"] = _strict(node["items"], definitions)
    if "properties" in node:
        fields = {name: _strict(field, definitions) for name, field in node["properties"].items()}
        strict |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    return strict


def _description(node: Schema) -> str:
    bounds = [f"({key}: {node[key]})" for key in _BOUNDS if key in node]
    return " ".join([node.get("description", ""), *bounds]).strip()
