"""Checks traffic against the platforms' published API descriptions, where those are at hand."""

import gzip
import json
import os
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

FOLDER = Path(os.environ.get("GINGERBREAD_SPECS", Path(__file__).parents[3] / "shared" / "specs"))


def needs(name):
    path = FOLDER / f"{name}.json.gz"
    return pytest.mark.skipif(not path.is_file(), reason=f"{path.name} is not at hand")


@cache
def _spec(name):
    return json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))


def telegram_faults(method, params):
    spec = _spec("telegram-bot-api")
    if method not in spec["methods"]:
        return [f"no method {method}"]
    return _object_faults(spec, spec["methods"][method], params)


def _object_faults(spec, shape, value):
    fields = {each["name"]: each for each in shape.get("fields", [])}
    faults = [f"{shape['name']} has no {name}" for name in value if name not in fields]
    for name, each in fields.items():
        if name in value and not any(_is(spec, kind, value[name]) for kind in each["types"]):
            faults.append(f"{shape['name']}.{name} is no {each['types']}")
        elif name not in value and each["required"]:
            faults.append(f"{shape['name']} lacks {name}")
    return faults


def _is(spec, kind, value):
    plain = {"String": str, "Integer": int, "Boolean": bool, "Float": float, "InputFile": bytes}
    if kind in plain:
        return isinstance(value, plain[kind])
    if kind.startswith("Array of "):
        return isinstance(value, list) and all(_is(spec, kind[9:], each) for each in value)
    shape = spec["types"][kind]
    if shape.get("subtypes"):
        return any(_is(spec, subtype, value) for subtype in shape["subtypes"])
    return isinstance(value, dict) and not _object_faults(spec, shape, value)


def discord_faults(schema, body):
    root = {"$ref": f"#/components/schemas/{schema}"}
    root["components"] = _spec("discord-openapi")["components"]
    body = json.loads(json.dumps(body))
    # discord.py sends these ids as numbers, which Discord takes and its description does not.
    for attachment in body.get("attachments") or []:
        attachment["id"] = str(attachment["id"])
    if users := (body.get("allowed_mentions") or {}).get("users"):
        body["allowed_mentions"]["users"] = [str(user) for user in users]
    return [error.message[:300] for error in Draft202012Validator(root).iter_errors(body)]
