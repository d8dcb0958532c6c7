"""JSON Schemas of a case's files, for editors.

Run `python -m bot.content.caseschema` after changing the models, to renew cases/schema/.
"""

import json

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from bot.content.casefiles import CluesFile, CoverFile, SolutionFile
from bot.engine.casebook.case import Detective, Suspect
from bot.paths import shipped

_FILES: dict[str, type[BaseModel]] = {
    "case": CoverFile,
    "suspect": Suspect,
    "detective": Detective,
    "clues": CluesFile,
    "solution": SolutionFile,
}


class _AsTyped(GenerateJsonSchema):
    """An editor takes `1934` for a number and `yes` for text, and Alibi accepts both."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no"]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return {"enum": schema["expected"]}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schemas() -> dict[str, str]:
    """The text of each schema, by the kind of file that it describes."""
    texts = {}
    for name, model in _FILES.items():
        schema = model.model_json_schema(schema_generator=_AsTyped)
        texts[name] = json.dumps({"$schema": _AsTyped.schema_dialect} | schema, indent=2) + "\n"
    return texts


if __name__ == "__main__":
    for kind, text in schemas().items():
        (shipped("cases") / "schema" / f"{kind}.json").write_text(text, encoding="utf-8")
