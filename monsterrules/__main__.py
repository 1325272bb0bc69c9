"""``python -m monsterrules``."""

from monsterrules.cli import main

if __name__ == "__main__":
    main()
