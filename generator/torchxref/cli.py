"""The `torchxref` command. Exit status: 0 all holds, 1 a claim is false, 2 unusable input or environment."""

import argparse
import contextlib
import importlib
import importlib.util
import io
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

from torchxref.commands.output import print_problems
from torchxref.commands.verify_flags import add_script_arguments, add_verify_arguments, split_script_arguments
from torchxref.problems import BadInput, Unusable
from torchxref.stopping import Terminated
from torchxref.system import require_linux

_NEED_LINUX = {"check", "new"}
_NEED_TORCH = {"check", "coverage", "new"}
_NEED_OWN_TORCH, _PORT_EXTRA = {"verify", "port"}, ("torch", "numpy", "filelock", "merge3", "safetensors")


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"`{text}` is not a port; give a number from 1 to 65535")
    return int(text)


def _namespace(text: str) -> str:
    if text and not all(part.isascii() and part.isidentifier() for part in text.split("::")):
        raise argparse.ArgumentTypeError(f"`{text}` is not the name of a C++ namespace")
    return text


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="torchxref", description="PyTorch to LibTorch, checked by running both."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    build = commands.add_parser("build", help="write the site")
    build.add_argument("--out", type=Path, metavar="DIR", help="where to write it (default: site/)")

    serve = commands.add_parser("serve", help="serve the site on loopback, and reload on a saved entry")
    serve.add_argument("--port", type=_port, default=8000)

    lint = commands.add_parser("lint", help="check format, references and evidence; runs no code")
    check = commands.add_parser(
        "check", help="run entries in both languages; runs their code, and is no sandbox"
    )
    for command in (lint, check):
        command.add_argument(
            "paths", nargs="*", type=Path, metavar="PATH", help="files or folders (default: all)"
        )
    lint.add_argument(
        "--since", metavar="REV", help="the git revision that translations are compared with (default: HEAD)"
    )
    lint.add_argument(
        "--mend-evidence", action="store_true", help="first merge both sides of git conflicts in evidence/"
    )
    mode = check.add_mutually_exclusive_group()
    mode.add_argument("--record", action="store_true", help="write what was observed to evidence/")
    mode.add_argument("--python-only", action="store_true", help="hold only the Python against `expect`")
    mode.add_argument("--mutants", action="store_true", help="report slips in the Python that go unnoticed")
    other = check.add_mutually_exclusive_group()
    other.add_argument("--release", metavar="X.Y", help="run the C++ on this LibTorch release, or on `all`")
    other.add_argument("--libtorch", type=Path, metavar="DIR", help="run the C++ on an unpacked LibTorch")
    check.add_argument(
        "--missing", action="store_true", help="with --release and --record, run only what evidence/ lacks"
    )
    mode.add_argument(
        "--as-copied",
        action="store_true",
        help="run the code as the built pages show it, against their results",
    )
    check.add_argument(
        "--calls",
        nargs="*",
        metavar="NAME",
        help="check the generated calls of these names or patterns (default: all), in place of entries",
    )
    check.add_argument(
        "--watch", action="store_true", help="stay warm, and recheck each entry as it is saved"
    )
    check.add_argument(
        "--clear-cache", action="store_true", help="delete builds and releases; then check any PATH"
    )

    new = commands.add_parser("new", help="draft an entry for a PyTorch name")
    new.add_argument("name", metavar="NAME", help="a full dotted name, such as torch.cumsum")
    new.add_argument("--topic", help="the folder under entries/ (default: by namespace)")

    translate = commands.add_parser("translate", help="print C++ for PyTorch source; runs none of it")
    what = translate.add_mutually_exclusive_group(required=True)
    what.add_argument("file", nargs="?", metavar="FILE", help="a Python file, or - for standard input")
    what.add_argument("--record", action="store_true", help="write the translator's tables to evidence/api/")
    translate.add_argument(
        "--release",
        metavar="X.Y",
        help="write for this LibTorch release; `--record --release all` reads them all",
    )
    translate.add_argument("--ir", action="store_true", help="print the typed tree in place of the C++")
    translate.add_argument("--json", action="store_true", help="print the lines, calls, gaps and assumptions")

    coverage = commands.add_parser("coverage", help="count the PyTorch names with and without an entry")
    task = coverage.add_mutually_exclusive_group()
    task.add_argument(
        "--missing", nargs="?", const="", metavar="PREFIX", help="print only the missing names, one a line"
    )
    task.add_argument("--record", action="store_true", help="write the names in scope to evidence/api/")

    verify = commands.add_parser(
        "verify",
        help="prove your C++ port against your Python; runs both, and is no sandbox",
        epilog="Words after `--` are the script's arguments.",
    )
    add_verify_arguments(verify)

    port = commands.add_parser(
        "port",
        help="translate a module or function into a C++ project, and prove it; runs your script",
        epilog="Words after `--` are the script's arguments.",
    )
    add_script_arguments(port)
    port.add_argument("--out", type=Path, required=True, metavar="DIR", help="the project's folder")
    for writer in (translate, port):
        writer.add_argument(
            "--namespace", type=_namespace, default="", metavar="NS", help="put the C++ into this namespace"
        )
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words, script_arguments = split_script_arguments(sys.argv[1:] if argv is None else argv)
    arguments = _parser().parse_args(words, argparse.Namespace(script_arguments=script_arguments))
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader left early, as `head` does.
        _close_output()
        return 141
    except Terminated as stop:
        return stop.exit_status
    except KeyboardInterrupt:
        return 130
    except (Unusable, OSError) as error:
        return _fail(str(error))
    except BaseException as error:
        # Left to Python, this would exit with 1, which says that a claim is false.
        summary = f"stopped by an unexpected {type(error).__name__}, which is no verdict on any entry"
        return _fail(f"{summary}; please report it, with the traceback above", traceback.format_exc())
    return status


def _run(arguments: argparse.Namespace) -> int:
    if arguments.command in _NEED_LINUX:
        require_linux(f"`{arguments.command}`")
    if arguments.command in _NEED_TORCH and not all(map(importlib.util.find_spec, ("torch", "filelock"))):
        raise Unusable(f"`{arguments.command}` needs torch; in a checkout, run: pip install -e '.[check]'")
    if arguments.command in _NEED_OWN_TORCH and not all(map(importlib.util.find_spec, _PORT_EXTRA)):
        raise Unusable(
            f"`{arguments.command}` needs {', '.join(_PORT_EXTRA)}; in a checkout, run: pip install '.[port]'"
        )
    try:
        status: int = importlib.import_module(f"torchxref.commands.{arguments.command}").run(arguments)
    except BadInput as error:
        print_problems(error.problems)
        return 2
    return status


def _fail(message: str, details: str = "") -> int:
    try:
        sys.stdout.flush()
    except OSError:
        _close_output()
    with contextlib.suppress(OSError):
        print(f"{details}torchxref: {message}", file=sys.stderr)
    return 2


def _close_output() -> None:
    """Spares a second error, and another exit status, when Python flushes the stream at exit."""
    with contextlib.suppress(OSError):
        sys.stdout.close()
