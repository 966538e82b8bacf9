"""How many cases of a corpus become C++ that `verify` accepts, why the rest fail, and how long `port` takes.

A corpus is a JSON Lines file whose cases have `project`, `name`, `source`, `construct`, `call` and
`other_call`. A case's script is its source followed by `CONSTRUCT.eval()(CALL)`. It is ported if the command
exits with 0, and `verify` then accepts the same header with the other call. A case whose `name` is dotted is
a library's model, which is ported with `--inference`.

A corpus may also be a folder of inference scripts. Each has a function `run`, and takes 0 or 1 as its
argument, for one set of inputs or another.
"""

import argparse
import hashlib
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from torchxref.libtorch.installation import installed_libtorch
from torchxref.run.cpp.compiler import find_compiler

WHOLE, THROWING = "ported, with no gap", "ported, with a gap in code that never ran"
CASE_FILE, MOST_SECONDS = "case.json", 900
PLAIN = """\
#include <torch/torch.h>
int main() { std::cout << torch::nn::Linear(2, 2)(torch::rand({1, 2})); }
"""


def torchxref(folder, command, *words):
    line = [sys.executable, "-m", "torchxref", command, "--json", *words]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, cwd=folder, text=True, **pipes) as process:
        try:
            report, said = process.communicate(timeout=MOST_SECONDS)
        except subprocess.TimeoutExpired:
            process.terminate()
            report, said = "", f"stopped after {MOST_SECONDS} s"
    (folder / f"{command}.json").write_text(report, encoding="utf-8")
    return process.returncode, json.loads(report or "{}"), said.strip().rpartition("\n")[2]


def cause(report, last_words):
    if unported := report.get("specialised", {}).get("unported"):
        return f"a class is not ported: {next(iter(unported.values()))}"
    if gaps := [gap for gap in report.get("gaps", []) if not gap["throws"]]:
        return f"gap: {gaps[0]['reason']}"
    if findings := report.get("findings"):
        return f"{report['status']}: {findings[0]['message'].splitlines()[0]}"
    return f"{report.get('status', 'unusable')}: {report.get('reason') or last_words}"


def is_script(case):
    return "construct" not in case


def name_of(case):
    return case["name"] if is_script(case) or "." in case["name"] else case["construct"].partition("(")[0]


def script_of(case, call="call"):
    return case["source"] + ("" if is_script(case) else f"\n{case['construct']}.eval()({case[call]})\n")


def flags_of(case, variant):
    return ["--inference", "--", str(variant)] if is_script(case) else ["--inference"] * ("." in case["name"])


def outcome(case, command, folder):
    """Also gives the command's seconds."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "out").mkdir(parents=True)
    (folder / CASE_FILE).write_text(json.dumps(case), encoding="utf-8")
    for call in ("call", "other_call"):
        (folder / f"{call}.py").write_text(script_of(case, call), encoding="utf-8")
    name, start = name_of(case), time.perf_counter()
    header = f"out/{name.rpartition('.')[2]}.hpp"
    if command == "port":
        status, report, words = torchxref(folder, "port", "call.py", name, "--out", "out", *flags_of(case, 0))
    else:
        (folder / "source.py").write_text(case["source"], encoding="utf-8")
        status, report, words = torchxref(folder, "translate", "source.py")
        text = "".join(f"{line['text']}\n" for line in report.get("lines", []))
        (folder / header).write_text(text, encoding="utf-8")
    seconds = time.perf_counter() - start
    if status:
        return cause(report, words), seconds
    status, verdict, words = torchxref(folder, "verify", "other_call.py", name, header, *flags_of(case, 1))
    return f"verify: {cause(verdict, words)}" if status else THROWING if report["gaps"] else WHOLE, seconds


def plain_compile_seconds():
    """Compiles and links one unit that includes torch/torch.h, without optimising."""
    libtorch, start = installed_libtorch(), time.perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "plain.cpp").write_text(PLAIN, encoding="utf-8")
        command = [*find_compiler().command, *libtorch.compile_flags, "plain.cpp", *libtorch.link_flags]
        subprocess.run(command, cwd=scratch, check=True)
    return time.perf_counter() - start


def read_cases(corpus):
    """Each has a `label` of its own."""
    if corpus.is_dir():
        return [
            {"label": path.stem, "name": "run", "source": path.read_text(encoding="utf-8")}
            for path in sorted(corpus.glob("*.py"))
        ]
    cases = [json.loads(line) for line in corpus.read_text(encoding="utf-8").splitlines()]
    return [case | {"label": f"{at}-{name_of(case).rpartition('.')[2]}"} for at, case in enumerate(cases)]


def is_held_out(case):
    return int(hashlib.sha256(case["source"].encode()).hexdigest(), 16) % 3 == 0


def chosen_cases(arguments):
    cases = [case for case in read_cases(arguments.corpus) if re.search(arguments.only, case["label"])]
    if arguments.part != "all":
        cases = [case for case in cases if is_held_out(case) == (arguments.part == "held-out")]
    random.Random(0).shuffle(cases)
    return cases[: arguments.sample]


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--part", choices=("all", "held-out", "rest"), default="all", help="by a hash of the source"
    )
    parser.add_argument("--only", metavar="REGEX", default="", help="the cases whose label matches")
    parser.add_argument("--sample", type=int, metavar="N", help="a random sample, the same in every run")
    parser.add_argument("--command", choices=("port", "translate"), default="port")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keeps the folders, for port_speed.py")
    parser.add_argument("--jobs", type=int, default=2)
    return parser.parse_args()


def main():
    arguments = parse_arguments()
    cases, counts, times = chosen_cases(arguments), Counter(), []

    def run(case):
        with tempfile.TemporaryDirectory() as scratch:
            return outcome(case, arguments.command, (arguments.keep or Path(scratch)) / case["label"])

    with ThreadPoolExecutor(arguments.jobs) as pool:
        for case, (found, seconds) in zip(cases, pool.map(run, cases), strict=True):
            print(f"{case['label']} ({seconds:.0f} s): {found}", file=sys.stderr, flush=True)
            counts[re.sub(r"\d[\d.e+-]*", "N", found)[:100]] += 1
            times += [seconds] * (found in (WHOLE, THROWING))
    print(f"{arguments.command}: {len(times)} of {len(cases)} ({len(times) / len(cases):.0%})")
    for found, count in counts.most_common():
        print(f"{count:5} {found}")
    if len(times) > 9:
        plain = plain_compile_seconds()
        median, longest = statistics.median(times) / plain, max(times) / plain
        print(f"in plain compiles of {plain:.1f} s: the median takes {median:.2f}, the longest {longest:.2f}")


if __name__ == "__main__":
    main()
