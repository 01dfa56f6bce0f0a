"""Projects share one cache, whose limit covers Doxygen's output too."""

import sys

import pytest

from sphinxcontrib.doxygen.storage.cache import Cache
from support import files_in

NAME = "a" * 32


def with_folder(root):
    cache = Cache(root, pytest.fail)
    (output := cache.scratch_folder() / "output").mkdir()
    (output / "index.xml").write_bytes(b"x" * 5000)
    return cache, cache.keep_folder(NAME, output)


def add_and_close(root, limit):
    other = Cache(root, pytest.fail)
    other.put("file", "key", "value")
    other.close(limit)


def test_a_folder_in_use_outlasts_the_pruning_of_another_build(tmp_path):
    cache, folder = with_folder(tmp_path)
    add_and_close(tmp_path, 1000)
    assert (folder / "index.xml").exists()
    cache.close(10_000)


@pytest.mark.skipif(sys.platform == "win32", reason="without locks, a folder stays for some hours")
def test_the_limit_covers_folders(tmp_path):
    cache, _ = with_folder(tmp_path)
    cache.close(10_000)
    add_and_close(tmp_path, 1000)
    assert sum(map(len, files_in(tmp_path).values())) < 1000


def test_without_a_writable_cache_a_folder_lasts_for_the_build(tmp_path):
    (tmp_path / "file").touch()
    cache, folder = with_folder(tmp_path / "file" / "cache")
    assert (folder / "index.xml").exists()
    cache.close(10_000)
    assert not folder.exists()
