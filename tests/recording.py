"""Keeps the tests' requests, so that they can be checked against Discord's OpenAPI file."""

import json
import os
from pathlib import Path

FOLDER = "ANTEUP_RECORD"


def record(method, path, query, body, files):
    """One line: [method, path, query, JSON body or null, [[file name, bytes], ...]]."""
    if folder := os.environ.get(FOLDER):
        Path(folder).mkdir(parents=True, exist_ok=True)
        with Path(folder, f"{os.getpid()}.jsonl").open("a") as file:
            print(json.dumps([method, path, query or {}, body, files]), file=file)
