"""The kills of the lesson's benchmark. A module with a browser cannot run them: Playwright
holds its thread's event loop."""

import asyncio

import pytest

from tests.soak.length import soak
from wordshelf.benchmarks import lesson


@pytest.mark.parametrize("batch", range(soak(1, 10)))
def test_thirty_pupils_lose_nothing_to_a_kill_and_return(tmp_path, batch):
    figures = asyncio.run(asyncio.wait_for(lesson.kills(tmp_path, soak(2, 10), batch), 600))
    assert [figure.met for figure in figures] == [True, True], figures
