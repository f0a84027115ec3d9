"""`ANTEUP_RECORD=DIR pytest` writes every request that the tests' bots make to DIR/*.jsonl."""

import functools
import gc
import os
from unittest import mock

import pytest

from tests.recording import FOLDER, record


@pytest.fixture(scope="session", autouse=True)
def _record_simcord():
    if FOLDER not in os.environ:
        yield
        return
    from simcord.http import router

    def noting(dispatch, backend, method, path, **request):
        files = [(f.filename, f.fp.getbuffer().nbytes) for f in request.get("files") or ()]
        record(method, path, request.get("params"), request.get("json"), files)
        return dispatch(backend, method, path, **request)

    with mock.patch.object(router, "dispatch", functools.partial(noting, router.dispatch)):
        yield


def pytest_collection_finish():
    """Walking all the imported code in each full collection is a good part of the suite's time."""
    gc.freeze()
    gc.set_threshold(50_000)
