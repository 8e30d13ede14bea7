"""Writes config.schema.json from the config's models. Run it after changing them."""

import json
from pathlib import Path

from pacman.content.config.models import ConfigFile

SCHEMA_PATH = Path(__file__).resolve().parent.parent / "config.schema.json"


def schema_text() -> str:
    schema = ConfigFile.model_json_schema()
    schema["title"] = "Glowhedge config"
    # Only a config in memory may go without a map.
    each_has_one = {"properties": {"levels": {"items": {"required": ["map"]}}}}
    schema["anyOf"] = [{"required": ["map"]}, each_has_one]
    for section in schema, *schema["$defs"].values():
        section["additionalProperties"] = False  # So that an editor marks a misspelt key.
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | schema, indent=2) + "\n"


if __name__ == "__main__":
    SCHEMA_PATH.write_text(schema_text(), encoding="utf-8", newline="\n")
