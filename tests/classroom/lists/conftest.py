import pytest

from wordshelf.classroom.lists.draft import Draft


@pytest.fixture(scope="session")
def read(library):
    """What an import understands of text or bytes."""

    def understood(content):
        data = content.encode() if isinstance(content, str) else content
        return Draft.of_bytes(data, library).understood

    return understood
