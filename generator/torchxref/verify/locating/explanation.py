"""Turns a call that differs into findings at their place, and notes on what may have caused them."""

import linecache
from dataclasses import replace

from torchxref.verify.bench import Bench
from torchxref.verify.finding import PythonLine, Verdict
from torchxref.verify.judging.samplers import why_draws_may_differ
from torchxref.verify.locating.lines import first_missing
from torchxref.verify.locating.locate import Suspect, locate
from torchxref.verify.recording import (
    DEPLOYED,
    SIZE_VARIATIONS,
    Argument,
    Plan,
    Recording,
    Trial,
    described_leaves,
)

_MOVED_BY_DRAWS = ("output", "state", "writes")
_HAVE_A_LINE = ("output", "throws")
_MOST_NAMES = 5


class Explanation:
    def __init__(self, bench: Bench, verdict: Verdict, plan: Plan | None) -> None:
        self._bench, self._verdict, self._plan = bench, verdict, plan
        self._original, self._recording = bench.original, bench.original.recording

    def add(self, whole: Suspect) -> None:
        trial, verdict, step = whole.trial, self._verdict, whole.trial.steps[whole.step]
        inner = whole if step.path else locate(self._bench, whole)
        variation = shown_variation(self._recording, trial, whole.step)
        for suspect in [inner] if inner is whole else [inner, whole]:
            method = suspect.trial.steps[suspect.step].method
            verdict.findings += [
                replace(finding, submodule=suspect.path, method=method, variation=variation, call=step.source)
                for finding in suspect.findings
            ]
        self._note_settings(whole)
        is_explained = self._note_unregistered(inner)
        if not is_explained and self._may_be_the_draws(whole, inner):
            verdict.notes.append(
                "It draws random numbers; the C++ must draw the same shapes in the same order."
            )
            if why := why_draws_may_differ(verdict.libtorch):
                verdict.notes.append(f"{why}, so a right port may differ here.")
        if not is_explained and trial.compares != "dtypes" and inner.findings[0].kind in _HAVE_A_LINE:
            self._add_line(inner)
        if not self._original.repeats_itself(trial):
            verdict.notes.append(
                "The Python itself gives another result when it is called again in the same way."
            )
        elif whole.judgement.doubtful and not trial.variation:
            verdict.notes.append(
                "Python's own result moves as far when the last digit of its inputs changes, so only C++ "
                "that computes in the same order can agree on this call."
            )
        if step.gradients and (trial.variation != "eval mode" or whole.findings[0].kind == "gradient"):
            verdict.notes.append("If the port is for inference alone, pass --inference.")
        self._note_variation(trial)

    def add_notes_on_structure(self, trial: Trial) -> None:
        if not trial.variation:
            self._note_replaced(trial, 0)
        messages = " ".join(finding.message for finding in self._verdict.findings)
        if "only Python has" in messages and "only the C++ has" in messages:
            self._verdict.notes.append("Register each under Python's name, or pass --pair PYTHON=CPP.")
        self._note_variation(trial)

    def _add_line(self, suspect: Suspect) -> None:
        if missing := first_missing(self._bench, suspect):
            is_text = not missing.file.endswith(".ipynb")
            code = linecache.getline(missing.file, missing.line).strip() if is_text else ""
            self._verdict.python_line = PythonLine(missing.file, missing.line, missing.operation, code)

    def _note_variation(self, trial: Trial) -> None:
        notes, classes = self._verdict.notes, self._recording.instance_of(trial).submodules.values()
        if trial.variation in SIZE_VARIATIONS or trial.constructed:
            notes.append("If the port is for the script's sizes alone, pass --fixed-sizes.")
        if trial.compares == "dtypes":
            notes.append(
                "After to(), a tensor is left behind if it is not registered, or is made without its input's "
                "options; on a GPU it would stay on the CPU. If the port is for one dtype on the CPU, pass "
                "--fixed-dtype."
            )
        if trial.variation == DEPLOYED and "TransformerEncoder" in classes:
            notes.append(
                "Python's TransformerEncoder then takes a fast path, which gives zeros at padded positions."
            )

    def _note_settings(self, whole: Suspect) -> None:
        unset = [name for name in whole.judgement.unset if not name.rpartition(".")[2].startswith("_")]
        replaced = self._note_replaced(whole.trial, whole.step)
        if unset := [name for name in unset if not name.startswith(tuple(f"{path}." for path in replaced))]:
            actor = (
                "The script, or a method that the C++ lacks,"
                if self._verdict.missing_methods
                else "The script"
            )
            self._verdict.notes.append(
                f"{actor} set {', '.join(unset[:_MOST_NAMES])} before this call, and the C++ has no public "
                "member of that name to set."
            )

    def _note_replaced(self, trial: Trial, last_step: int) -> list[str]:
        replaced = {
            path: layer for step in trial.steps[: last_step + 1] for path, layer in step.replaced.items()
        }
        self._verdict.notes += [
            f"The script replaced `{path}` with {layer}. The C++ keeps its class there, and gets only the "
            "new weights and options."
            for path, layer in list(replaced.items())[:_MOST_NAMES]
        ]
        return list(replaced)

    def _note_unregistered(self, suspect: Suspect) -> bool:
        """A layer that still drops values in eval mode, as `eval()` does not reach it."""
        if suspect.trial.steps[suspect.step].drew_random or not suspect.judgement.drew_random:
            return False
        instance = self._recording.instance_of(suspect.trial)
        counterpart, prefix = self._bench.counterpart(suspect.trial), f"{suspect.path}.".lstrip(".")
        droppers = (
            path for path, name in instance.submodules.items() if "drop" in name.lower() or name == "RReLU"
        )
        absent = [
            path
            for path in dict.fromkeys(map(counterpart.unregistered_around, droppers))
            if path and path.startswith(prefix)
        ]
        # Those inside a child that agrees are not at fault.
        nearest = [path for path in absent if path.count(".") == min(other.count(".") for other in absent)]
        self._verdict.notes += [
            f"`{path}` is not registered in the C++, so eval() does not reach it."
            for path in nearest[:_MOST_NAMES]
        ] or ["The C++ draws random numbers in this call, and the Python does not."]
        return bool(nearest)

    def _may_be_the_draws(self, whole: Suspect, inner: Suspect) -> bool:
        """Not if the port also differs where nothing is drawn, as a module with dropout does in eval mode."""
        assert self._plan
        if not inner.trial.steps[inner.step].drew_random or inner.findings[0].kind not in _MOVED_BY_DRAWS:
            return False
        for trial in self._original.value_variations(self._plan):
            is_untried = not whole.trial.variation or trial.number > whole.trial.number
            if (
                is_untried
                and trial.instance == whole.trial.instance
                and not any(s.drew_random for s in trial.steps)
            ):
                return not any(judged and judged.findings for judged in self._bench.judgements(trial))
        return True


def shown_variation(recording: Recording, trial: Trial, step: int) -> str:
    """Its name, with the arguments or the sizes that it chose."""
    if trial.constructed:
        before = _numbers(recording.instances[trial.instance].arguments or [], "scalar")
        chosen = {
            p: n for p, n in _numbers(trial.constructed.arguments or [], "scalar").items() if n != before[p]
        }
        return f"{trial.variation} ({', '.join(f'{place}={number[0]}' for place, number in chosen.items())})"
    if trial.variation in SIZE_VARIATIONS:
        shapes = list(_numbers(trial.steps[step].arguments, "tensor").items())[:_MOST_NAMES]
        return f"{trial.variation} ({', '.join(f'{place} {shape}' for place, shape in shapes)})"
    return trial.variation


def _numbers(arguments: list[Argument], kind: str) -> dict[str, list[int]]:
    leaves = (
        pair for argument in arguments for pair in described_leaves(argument.name, argument.value).items()
    )
    key = "shape" if kind == "tensor" else "numbers"
    return {place: leaf[key] for place, leaf in leaves if leaf["type"] == kind}
