import contextlib

import pytest

from tests.needs import require
from tests.web.browsers import Chromium
from tests.web.laptop import Laptop
from tests.web.phone import Phone
from wordshelf.benchmarks.devices.browser import chromium, program


@pytest.fixture
def start(library, qapp):
    """Starts the laptop, also for a second time on the same files."""
    with contextlib.ExitStack() as stack:
        yield lambda port=0: stack.enter_context(contextlib.closing(Laptop(library, port)))


@pytest.fixture
def laptop(start):
    return start()


@pytest.fixture
def phone(laptop):
    with contextlib.ExitStack() as stack:
        yield lambda at=laptop, **hello: stack.enter_context(contextlib.closing(Phone(at, **hello)))


@pytest.fixture(scope="module")
def browser():
    require(program(), "Chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def device(browser, laptop):
    """Opens a browser with nothing stored."""
    with contextlib.ExitStack() as stack:
        yield lambda *size, **more: stack.enter_context(
            contextlib.closing(Chromium(browser, *size, **more))
        )
