"""JSON in its shortest form, and a hash of that."""

import json


def compact_json(value: object, *, sort_keys: bool = False) -> bytes:
    return json.dumps(value, separators=(",", ":"), sort_keys=sort_keys).encode("ascii")


def digest(value: object, *, sort_keys: bool = False) -> str:
    from hashlib import sha256  # It loads OpenSSL, which the first frame does not need.

    return sha256(compact_json(value, sort_keys=sort_keys)).hexdigest()
