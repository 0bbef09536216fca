"""`validate` beside check-jsonschema, which checks the schema alone."""

import tempfile
from pathlib import Path

from harness import CONTENT, measure, print_table, program, tenfold_deck
from ruamel.yaml import __with_libyaml__

if __name__ == "__main__":
    assert __with_libyaml__, "The peer must have its C parser: install ruamel.yaml.clib."
    with tempfile.TemporaryDirectory() as scratch:
        validate = [program("memorioso"), "validate", "--deck"]
        peer = [program("check-jsonschema"), "--schemafile", CONTENT.parent / "schemas/list.json"]
        costs = measure(
            {
                "validate, 448 cards": [*validate, CONTENT],
                "check-jsonschema, 448 cards": [*peer, *sorted(CONTENT.glob("lists/*/*.yaml"))],
                "validate, 4,480 cards": [*validate, tenfold_deck(Path(scratch) / "deck")],
            }
        )
    print_table(costs)
    ours, theirs, large = (cost.seconds for cost in costs.values())
    print(f"validate takes {ours / theirs:.2f} of check-jsonschema's time,", end=" ")
    print(f"and {large / ours:.1f} times as long on ten times the cards.")
