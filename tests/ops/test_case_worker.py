from functools import partial

import pytest

from bot.content.houses import load_houses
from bot.engine.daily.generation.generator import practice_case
from bot.runtime.case_worker import in_a_process


async def test_a_process_makes_the_same_case():
    job = partial(practice_case, "seed", "CODE", 0, load_houses())
    assert await in_a_process(job) == job()


async def test_a_failure_in_the_process_names_its_cause():
    with pytest.raises(RuntimeError, match="invalid literal"):
        await in_a_process(partial(int, "not a case"))
