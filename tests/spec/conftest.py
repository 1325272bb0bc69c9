"""A failing property shows its position as a picture, with Python that rebuilds it."""

from tests.harness.plugin import pytest_pyfunc_call

__all__ = ["pytest_pyfunc_call"]
