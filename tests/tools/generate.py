"""Make every generated file again: python -m tests.tools.generate [NAME ...]"""

import subprocess
import sys

# Citations come first, since they change docstrings, from which the declarations are made.
GENERATORS = "citations surface declarations gettext_template refusal_page rulebooks conformance"


def main(names):
    if unknown := set(names) - set(GENERATORS.split()):
        sys.exit(f"There is no generator {min(unknown)}. They are: {GENERATORS}.")
    for name in names or GENERATORS.split():
        print(name, flush=True)
        # Each in a process of its own, so that it imports what those before it have written.
        program = f"from tests.tools.generators.{name} import write; write()"
        subprocess.run([sys.executable, "-c", program], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
