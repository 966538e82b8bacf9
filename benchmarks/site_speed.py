"""Builds the site at today's size and at a multiple of it, or beside an earlier revision's build.

Times are CPU seconds of the one build process.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from torchxref.layout import Layout, find_layout
from torchxref.site.build import build_site
from torchxref.site.plugin import TorchxrefPlugin


def multiplied(layout: Layout, root: Path, times: int) -> None:
    for name in ("entries", "evidence", "examples", "site_src"):
        shutil.copytree(layout.root / name, root / name)
    shutil.copy(layout.mkdocs_config, root)
    for path in list((root / "entries").rglob("*.yaml")):
        for number in range(1, times):
            shutil.copy(path, path.with_stem(f"{path.stem}-copy{number}"))
            evidence = root / "evidence" / f"{path.stem}.json"
            if evidence.exists():
                shutil.copy(evidence, evidence.with_stem(f"{path.stem}-copy{number}"))


def build_once(root: Path) -> None:
    """The generator's step is all that the plugin does: loading, rendering, the index and API links."""
    spent = [0.0]

    def counted(hook: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any, **keywords: Any) -> Any:
            start = time.process_time()
            result = hook(*arguments, **keywords)
            spent[0] += time.process_time() - start
            return result

        return run

    for name in ("on_files", "on_page_content", "on_page_context"):
        setattr(TorchxrefPlugin, name, counted(getattr(TorchxrefPlugin, name)))
    start = time.process_time()
    build_site(Layout(root), root / "site")
    whole, size = time.process_time() - start, (root / "site/entries/argsort/index.html").stat().st_size
    count = len(list((root / "site/entries").iterdir()))
    print(f"{count} entries: {whole:.0f} s, generator {spent[0] / whole:.0%}, the argsort page {size} bytes")


def seconds_a_page(root: Path, out: Path) -> float:
    """With the code, entries and theme of the checkout at `root`."""
    command = [sys.executable, "-m", "torchxref", "build", "--out", str(out)]
    environment = os.environ | {"PYTHONPATH": str(root / "generator")}
    build = subprocess.Popen(command, cwd=root, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(build.pid, 0)
    if status:
        raise SystemExit(f"the build in {root} failed")
    seconds, pages = usage.ru_utime + usage.ru_stime, len(list(out.rglob("index.html")))
    print(f"{out.name}: {seconds:.1f} s for {pages} pages, {seconds / pages * 1000:.1f} ms a page")
    return seconds / pages


def compare_with(revision: str, work: Path) -> None:
    """Builds `work/earlier` and `work/today` at once, so that they meet the same load."""
    root, earlier = find_layout().root, work / "source"
    subprocess.run(["git", "archive", "--output", work / "source.tar", revision], cwd=root, check=True)
    shutil.unpack_archive(work / "source.tar", earlier)
    subprocess.run([sys.executable, "-m", "compileall", "-q", earlier / "generator"], check=True)
    with ThreadPoolExecutor() as pool:
        then, now = pool.map(seconds_a_page, (earlier, root), (work / "earlier", work / "today"))
    print(f"a page takes {now / then:.2f} of its time at {revision}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--against", metavar="REV", help="compare the time a page with this git revision's")
    parser.add_argument("--build", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.build:
        build_once(arguments.build)
        raise SystemExit
    if arguments.against:
        with tempfile.TemporaryDirectory() as folder:
            compare_with(arguments.against, Path(folder))
        raise SystemExit
    for factor in arguments.times:
        with tempfile.TemporaryDirectory() as folder:
            multiplied(find_layout(), Path(folder), factor)
            # A process of its own, so that no build starts with another's caches.
            subprocess.run([sys.executable, __file__, "--build", folder], check=True)
