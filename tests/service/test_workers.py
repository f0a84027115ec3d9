import os
import signal
import time
from functools import partial

import pytest

from data.content import load_content
from services.workers import JobFailedError, WorkerLostError, WorkerPool


@pytest.fixture
def pool():
    pool = WorkerPool(1, niceness=0, time_limit=60)
    yield pool
    pool.close()


def test_a_failure_says_where_but_not_what_and_the_worker_goes_on(pool):
    pid = pool.submit(os.getpid).result()
    with pytest.raises(JobFailedError, match="ValueError") as failure:
        pool.submit(partial(int, "A♠")).result()
    assert "A♠" not in str(failure.value)
    assert pool.submit(os.getpid).result() == pid != os.getpid()


@pytest.mark.parametrize("job", [partial(os._exit, 1), partial(time.sleep, 600)])
def test_a_worker_that_dies_or_hangs_is_replaced(pool, job):
    pid = pool.submit(os.getpid).result()
    pool.time_limit = 0.05
    with pytest.raises(WorkerLostError):
        pool.submit(job).result()
    pool.time_limit = 60
    assert pool.submit(os.getpid).result() != pid


def test_a_frozen_worker_cannot_hold_a_job_that_is_too_big_for_its_pipe(pool):
    os.kill(pool.submit(os.getpid).result(), signal.SIGSTOP)
    pool.time_limit = 0.05
    with pytest.raises(WorkerLostError):
        pool.submit(partial(len, bytes(10**7))).result()


def test_a_signal_to_the_bots_process_group_does_not_reach_a_worker(pool):
    assert pool.submit(os.getpgrp).result() != os.getpgrp()


def test_a_worker_decodes_a_content_once(pool):
    content = load_content()
    assert pool.submit(partial(id, content)).result() == pool.submit(partial(id, content)).result()
    assert pool.submit(partial(getattr, content, "spaces")).result() == content.spaces
