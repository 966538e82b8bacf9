"""A fault of the machine or the cache is mended or reported, and is never a verdict."""

import fcntl
import os
import shutil

import pytest
from checker_cases import entry_text

from torchxref.cache import IN_USE_LOCK, build_limit_bytes, prune_builds
from torchxref.check.checker import Checker
from torchxref.entry.loader import load_entry
from torchxref.libtorch.installation import reference_libtorch
from torchxref.problems import Unusable
from torchxref.run.cpp.compiler import Finished
from torchxref.run.cpp.toolchain import Toolchain
from torchxref.run.limits import Limits


def verdict(checker, tmp_path, number):
    path = tmp_path / "number.yaml"
    path.write_text(entry_text(f"python: out = {number}\ncpp: auto out = {number};"))
    return checker.check([load_entry(path)])[0].spellings[0].record.verdict


@pytest.mark.parametrize(("number", "harm"), [(7001, lambda unit: os.truncate(unit, 100)), (7002, os.remove)])
def test_a_harmed_unit_is_built_again(checker, tmp_path, number, harm):
    units = checker.toolchain.folder / "units"
    before = set(units.glob("*"))
    assert verdict(checker, tmp_path, number) == "verified"
    [unit] = set(units.glob("*")) - before
    harm(unit)
    assert verdict(checker, tmp_path, number) == "verified"


def test_a_lost_precompiled_header_is_made_again(compiler, cache, tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHXREF_CACHE", str(tmp_path))
    folder = Toolchain(compiler, reference_libtorch(), Limits()).folder
    shutil.copytree(
        cache / "builds" / folder.name, folder, symlinks=True, ignore=shutil.ignore_patterns("units")
    )
    [precompiled] = [
        path for path in folder.iterdir() if path.suffix in (".pcm", ".gch") and "helpers" not in path.name
    ]
    precompiled.unlink()
    with Checker() as checker:
        assert verdict(checker, tmp_path, 7003) == "verified"
    assert precompiled.exists()


@pytest.mark.parametrize(
    "output", ["error: unable to open output file: No space left on device", "Killed", ""]
)
def test_a_compiler_that_fails_by_itself_gives_no_verdict(checker, tmp_path, monkeypatch, output):
    monkeypatch.setattr(checker.toolchain, "compile", lambda *_: Finished(False, output))
    monkeypatch.setattr(checker.toolchain, "mend", lambda: False)
    monkeypatch.setattr(Checker, "__exit__", lambda *_: None)  # the other tests still need its workers
    number = 7100 + len(output)
    with pytest.raises(Unusable, match="not over the code"):
        verdict(checker, tmp_path, number)
    monkeypatch.undo()
    assert verdict(checker, tmp_path, number) == "verified"


def test_pruning_takes_the_oldest_and_spares_what_is_in_use(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHXREF_CACHE", str(tmp_path))
    for age, name in enumerate(("new", "old", "busy")):
        folder = tmp_path / "builds" / name
        folder.mkdir(parents=True)
        (folder / "report.hpp.pcm").write_bytes(bytes(1000))
        (folder / IN_USE_LOCK).touch()
        os.utime(folder / IN_USE_LOCK, (1000 - age, 1000 - age))
    with (tmp_path / "builds/busy" / IN_USE_LOCK).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        prune_builds(3000)
        assert len(list(tmp_path.glob("builds/*"))) == 3
        prune_builds(2000)
    assert sorted(path.name for path in tmp_path.glob("builds/*")) == ["busy", "new"]


def test_a_size_that_is_no_number_is_named(monkeypatch):
    monkeypatch.setenv("TORCHXREF_CACHE_GB", "lots")
    with pytest.raises(Unusable, match="TORCHXREF_CACHE_GB is `lots`"):
        build_limit_bytes()
