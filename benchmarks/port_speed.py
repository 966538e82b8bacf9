"""Times ports at -O2 against Python. It takes the folder that `port_rate.py --keep` filled.

A module's call is held against eager Python and against torch.jit.trace. A script's `run` is held against
Python's, with each of its images enlarged to a camera's size if it takes that; the time that Python spends in
the exported model is then taken off both sides. Each side runs in a process of its own, on one thread and
without gradients, and gives the median CPU time of its calls.
"""

import argparse
import contextlib
import io
import json
import multiprocessing
import os
import re
import runpy
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from port_rate import CASE_FILE, is_script, name_of

from torchxref.libtorch.installation import installed_libtorch
from torchxref.port.self_test import build_program
from torchxref.port.sources import readers_sources
from torchxref.run.cpp.compiler import find_compiler
from torchxref.run.cpp.toolchain import Toolchain
from torchxref.run.limits import Limits
from torchxref.verify.options import Options

LEAST_CALLS, LEAST_SECONDS, IMAGE_WIDTH = 7, 0.4, 1280
FINISH = "xref::replay::finish(attempt);"
MEASURE = f"""\
template <class Call>
void measure(const Call& call) {{
  torch::set_num_threads(1);
  torch::NoGradGuard no_grad;
  std::vector<double> times;
  for (double total = 0; times.size() < {LEAST_CALLS} || total < {LEAST_SECONDS}; total += times.back()) {{
    timespec start, end;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &start);
    call();
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &end);
    times.push_back(end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) * 1e-9);
  }}
  std::sort(times.begin(), times.end());
  std::cerr << "\\nseconds " << times[(times.size() - 1) / 2] << std::endl;
}}
"""


def timed_program(folder, case, work):
    """The project's own program, which measures each call after making it."""
    harness = folder / "out/parity/harness.hpp"
    text = harness.read_text(encoding="utf-8")
    harness.write_text(MEASURE + text.replace(FINISH, f"{FINISH} measure(attempt);"), encoding="utf-8")
    header = folder / "out" / f"{name_of(case).rpartition('.')[2]}.hpp"
    subject = SimpleNamespace(name=name_of(case), is_module=not is_script(case))
    sources = readers_sources([header], header.parent, subject, Options())
    return build_program(
        header.parent, sources, Toolchain(find_compiler(), installed_libtorch(), Limits(), "-O2"), work
    )


def cpp_seconds(program, folder):
    done = subprocess.run([program, folder / "out", "--files", folder], capture_output=True, text=True)
    found = re.search(r"^seconds (.*)", done.stderr, re.M)
    return float(found[1]) if found else None


def median_seconds(call):
    times, total = [], 0
    while len(times) < LEAST_CALLS or total < LEAST_SECONDS:
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
        total += times[-1]
    return statistics.median_low(times)


def module_seconds(case, folder):
    """Of eager Python, and of the trace if there is one."""
    import torch

    names = {"__name__": "__main__"}
    exec(case["source"], names)
    model = eval(case["construct"], names).eval()
    args, kwargs = eval(f"(lambda *args, **kwargs: (args, kwargs))({case['call']})", names)
    given = [*args, *kwargs.values()]

    def of_tensors(*tensors):
        waiting = iter(tensors)
        values = [next(waiting) if torch.is_tensor(value) else value for value in given]
        result = model(*values[: len(args)], **dict(zip(kwargs, values[len(args) :], strict=True)))
        result = list(result.values()) if isinstance(result, dict) else result
        return tuple(filter(torch.is_tensor, torch.utils._pytree.tree_leaves(result)))

    with torch.no_grad():
        eager, tensors = median_seconds(lambda: model(*args, **kwargs)), tuple(filter(torch.is_tensor, given))
        try:
            model.requires_grad_(False)
            trace = torch.jit.trace(of_tensors, tensors, check_trace=False)
        except Exception:  # Not every model can be traced.
            return eager, None
        return eager, median_seconds(lambda: trace(*tensors))


def script_seconds(case, folder):
    """Of `run`, and of the part of that in which the exported model loads and runs."""
    import torch

    calls, inside = [], []

    def note(frame, event, _):
        if event == "call" and frame.f_code.co_name == "run" and frame.f_code.co_filename == "call.py":
            calls.append((frame.f_globals["run"], dict(frame.f_locals), dict(frame.f_globals)))

    def counted(function):
        def count(*args, **kwargs):
            start, result = time.process_time(), function(*args, **kwargs)
            inside[-1] += time.process_time() - start
            return result

        return count

    def call():
        inside.append(0)
        run(**arguments)

    os.chdir(folder)
    sys.argv = ["call.py", "0"]
    sys.setprofile(note)
    runpy.run_path("call.py", run_name="__main__")
    sys.setprofile(None)
    run, arguments, names = calls[0]
    run.__globals__.update(names)
    with torch.no_grad():
        enlarge_images(folder, lambda: run(**arguments))
        torch._C.import_ir_module = counted(torch._C.import_ir_module)
        torch._C.ScriptMethod.__call__ = counted(torch._C.ScriptMethod.__call__)
        return median_seconds(call), statistics.median_low(inside)


def enlarge_images(folder, run):
    import cv2

    small = {path: path.read_bytes() for path in folder.iterdir() if path.suffix in (".png", ".jpg")}
    for path in small:
        image = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
        size = IMAGE_WIDTH, image.shape[0] * IMAGE_WIDTH // image.shape[1]
        cv2.imwrite(str(path), cv2.resize(image, size, interpolation=cv2.INTER_CUBIC))
    try:
        run()
    except Exception:  # Its model takes one size only.
        print("  at the script's own sizes", file=sys.stderr)
        for path, content in small.items():
            path.write_bytes(content)


def quietly(function, case, folder):
    with contextlib.redirect_stdout(io.StringIO()):
        return function(case, folder)


def ratios_of(kept):
    """Empty if the case was not ported."""
    if json.loads((kept / "port.json").read_text(encoding="utf-8") or "{}").get("status") != "agrees":
        return {}
    case = json.loads((kept / CASE_FILE).read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as work, multiprocessing.get_context("fork").Pool(1) as process:
        folder = shutil.copytree(kept, Path(work, "case"))
        program = timed_program(folder, case, Path(work))
        python, other = process.apply(
            quietly, [script_seconds if is_script(case) else module_seconds, case, folder]
        )
        cpp = cpp_seconds(program, folder)
    if cpp is None:
        raise SystemExit(f"the program of {kept.name} gave no time")
    print(f"{kept.name}: {cpp * 1e3:.4g} ms against {python * 1e3:.4g} ms, {cpp / python:.2f}", flush=True)
    if is_script(case):
        return {"Python": cpp / python, "Python, without the model": max(cpp - other, 0) / (python - other)}
    return {"eager Python": cpp / python} | ({"the trace": cpp / other} if other else {})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kept", type=Path)
    parser.add_argument("--only", metavar="REGEX", default="", help="the cases whose label matches")
    parser.add_argument("--preload", default="", metavar="A,B", help="modules to import once for all cases")
    arguments = parser.parse_args()
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
    for name in filter(None, ["torch", *arguments.preload.split(",")]):
        __import__(name)
    folders = sorted(path.parent for path in arguments.kept.glob(f"*/{CASE_FILE}"))
    found = {path.name: ratios_of(path) for path in folders if re.search(arguments.only, path.name)}
    for baseline in dict.fromkeys(name for ratios in found.values() for name in ratios):
        ranked = sorted((ratios[baseline], label) for label, ratios in found.items() if baseline in ratios)
        worst = ", ".join(f"{label} {ratio:.2f}" for ratio, label in ranked[:-4:-1])
        median = statistics.median(ratio for ratio, _ in ranked)
        print(f"against {baseline}, {len(ranked)} cases: median {median:.2f}; the worst are {worst}")


if __name__ == "__main__":
    main()
