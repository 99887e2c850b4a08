"""The soak tests are short in CI. WORDSHELF_SOAK=1 runs their long form."""

import os


def soak(short, long):
    return long if os.environ.get("WORDSHELF_SOAK") else short
