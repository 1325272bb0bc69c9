"""Make every generated file again: python -m tests.tools.generate [NAME ...]"""

import subprocess
import sys

# Citations come first, since they change docstrings, from which the declarations are made.
GENERATORS = (
    *("citations", "declarations", "gettext_template"),
    *("refusal_page", "rulebooks", "board_picture", "conformance"),
)


def main(names):
    if unknown := set(names) - set(GENERATORS):
        sys.exit(f"There is no generator {min(unknown)}. They are: {', '.join(GENERATORS)}.")
    for name in names or GENERATORS:
        print(name, flush=True)
        # Each in a process of its own, so that it imports what those before it have written.
        program = f"from tests.tools.generators.{name} import write; write()"
        subprocess.run([sys.executable, "-c", program], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
