"""Takes a built port through the trials in order, up to the first difference, and fills in the verdict."""

import functools
from collections.abc import Iterator
from dataclasses import replace

from torchxref.problems import Unusable
from torchxref.progress import Progress
from torchxref.reference import release_number
from torchxref.verify.bench import Bench
from torchxref.verify.finding import Finding, Verdict
from torchxref.verify.judging.blank import why_blank
from torchxref.verify.judging.initial_values import filled_otherwise, unfilled_in_cpp
from torchxref.verify.judging.judge import Judgement
from torchxref.verify.judging.samplers import why_draws_may_differ
from torchxref.verify.locating.epsilons import wrong_epsilon
from torchxref.verify.locating.explanation import Explanation, shown_variation
from torchxref.verify.locating.locate import Suspect
from torchxref.verify.planning import Planner
from torchxref.verify.recording import SMALL_VALUES, Plan, Skipped, Trial

_FIRST_WITH_RANDOM_STATE = 108
_NUDGES = (1.001, 0.998)
_OWN_CALLS = "the script's own call"


class Examination:
    def __init__(self, bench: Bench, verdict: Verdict, progress: Progress) -> None:
        self._bench, self._verdict, self._progress = bench, verdict, progress
        self._original, self._recording = bench.original, bench.original.recording
        self._is_anything_proven = False
        self._blank: dict[str, dict[str, None]] = {}
        """The labels of the trials that prove nothing, by what Python does in them."""
        self._failed: set[str] = set()
        """The variations of which a trial ran and left doubt."""

    def run(self) -> None:
        verdict, planner = self._verdict, Planner(self._bench)
        self._progress.expect("compiled", 1)
        self._bench.build()
        self._progress.advance("compiled")
        for trial in self._recording.trials:
            if not self._has_same_structure(trial):
                return
            planner.probe(trial)
        plans = planner.plans()
        verdict.methods, verdict.missing_methods = plans[-1].methods, planner.missing()
        for plan, trial in self._trials(plans):
            if trial.constructed and not self._has_same_structure(trial):
                if verdict.findings:
                    break
            elif suspect := self._first_wrong_step(trial, plan, is_counted=plan is plans[-1]):
                self._progress.expect("located", 1)
                Explanation(self._bench, verdict, plan).add(suspect)
                break
        self._compare_initial_values()
        if not verdict.findings:
            self._add_what_is_not_proven()

    def _trials(self, plans: list[Plan]) -> Iterator[tuple[Plan, Trial]]:
        histories = [(plan, trial) for plan in plans for trial in self._original.histories(plan.methods)]
        self._progress.expect("instances", len(histories))
        for pair in histories:
            yield pair
            self._progress.advance("instances")
        for plan in plans:
            own = [trial for of, trial in histories if of is plan]
            if plan.methods != [self._recording.method] and not all(map(self._original.repeats_itself, own)):
                self._verdict.not_proven.append(
                    f"variations of {', '.join(plan.methods)}, as the Python does not repeat its own results"
                )
                continue
            for made in self._original.variations_for(plan):
                self._progress.expect("variations", 1)
                if isinstance(made, Skipped):
                    self._verdict.not_proven.append(f"{made.variation}, {made.reason}")
                else:
                    yield plan, made
                self._progress.advance("variations")

    def _has_same_structure(self, trial: Trial) -> bool:
        verdict = self._verdict
        if failure := self._bench.construct(trial):
            if self._is_refused(trial, failure):
                return False
            findings = [
                replace(found, message=f"the constructor {found.message}") for found in failure.findings
            ]
        else:
            counterpart = self._bench.counterpart(trial)
            findings = [
                Finding("structure", text) for text in counterpart.mismatches(self._bench.options.inference)
            ]
            verdict.paired |= {} if trial.constructed else counterpart.pairing.guessed
        variation = shown_variation(self._recording, trial, 0)
        verdict.findings = [replace(finding, variation=variation) for finding in findings]
        if findings:
            Explanation(self._bench, verdict, None).add_notes_on_structure(trial)
        return not findings

    def _is_refused(self, trial: Trial, judgement: Judgement) -> bool:
        """A port may say that it leaves out a use which the script did not make. That is no wrong result."""
        reason = judgement.refusal if trial.compares != "everything" else ""
        message = judgement.findings[0].message if judgement.findings else ""
        if trial.compares == "dtypes" and "not implemented for" in message:
            reason = message.removeprefix("throws: ")
        if reason:
            self._verdict.not_proven.append(
                f"{trial.variation}, which the C++ refuses ({reason.splitlines()[0]})"
            )
            self._failed.add(trial.variation)
        return bool(reason)

    def _first_wrong_step(self, trial: Trial, plan: Plan, is_counted: bool) -> Suspect | None:
        verdict, label = self._verdict, trial.variation or _OWN_CALLS
        is_own = is_counted and not trial.variation
        verdict.script_calls += len(trial.steps) * is_own
        if owners := {name.rpartition(".")[0] for step in trial.steps for name in step.settings if is_own}:
            verdict.submodule_types |= {
                p: t for p, t in self._bench.callable_types(trial).items() if p in owners
            }
        is_old = release_number(verdict.libtorch) < _FIRST_WITH_RANDOM_STATE
        if is_old and any(step.drew_random for step in trial.steps):
            verdict.not_proven.append(f"{label}, as LibTorch before 1.8 cannot take Python's random state")
            return None
        if blank := why_blank(self._recording, trial):
            self._blank.setdefault(blank, {})[label] = None
        for index, judgement in enumerate(self._bench.judgements(trial)):
            if judgement is None:
                verdict.not_proven.append(f"{label}, whose arguments the C++ does not take")
                return None
            if self._is_refused(trial, judgement):
                return None
            if judgement.findings:
                if self._was_chance(trial, judgement):
                    break
                has_drawn = any(step.drew_random for step in trial.steps[: index + 1])
                if trial.variation and has_drawn and (why := why_draws_may_differ(verdict.libtorch)):
                    verdict.not_proven.append(f"{label}, as {why}")
                    self._failed.add(trial.variation)
                    return None
                suspect = Suspect(trial, index, judgement)
                return (judgement.is_faint and self._clearer_case(trial, plan)) or suspect
            verdict.not_proven += judgement.uncompared
            if judgement.doubtful:
                self._failed.add(trial.variation)
                verdict.not_proven.append(
                    f"{judgement.doubtful[0]} with {label}, as Python's own runs differ as much"
                )
                if self._recording.stateful:  # the two sides' states have parted
                    break
            verdict.calls += is_own and not blank
        if trial.variation == SMALL_VALUES and (hidden := wrong_epsilon(self._bench, trial)):
            return hidden
        is_proven = not blank and trial.variation not in self._failed
        self._is_anything_proven |= is_proven and trial.compares != "dtypes"
        if is_proven and trial.variation and trial.variation not in verdict.variations:
            verdict.variations.append(trial.variation)
        return None

    def _clearer_case(self, faint: Trial, plan: Plan) -> Suspect | None:
        """A faint difference is often a wrong epsilon, which small values show plainly."""
        for trial in self._original.value_variations(plan):
            if trial.instance == faint.instance and trial.variation == SMALL_VALUES != faint.variation:
                for index, judgement in enumerate(self._bench.judgements(trial)):
                    if judgement and judgement.findings and not judgement.is_faint:
                        return Suspect(trial, index, judgement)
                return wrong_epsilon(self._bench, trial)
        return None

    def _was_chance(self, trial: Trial, judgement: Judgement) -> bool:
        """A value that rounding puts on the other side of a kink changes a gradient. A fault comes back."""
        for factor in _NUDGES if judgement.may_be_chance else ():
            again = self._original.nudged(trial, factor)
            if again and all(j and not (j.findings or j.doubtful) for j in self._bench.judgements(again)):
                return True
        return False

    def _compare_initial_values(self) -> None:
        verdict = self._verdict
        for trial in () if self._bench.options.inference else self._recording.trials:
            counterpart = self._bench.counterpart(trial)
            unfilled = unfilled_in_cpp(
                counterpart, functools.partial(self._original.unfilled, trial.instance)
            )
            if unfilled and verdict.findings:
                verdict.notes += [f"Also, {message}." for message in unfilled[:3]]
            elif unfilled:
                verdict.findings = [Finding("initial_values", message) for message in unfilled]
                verdict.notes.append("If the port only ever loads its weights, pass --inference.")
            if unfilled:
                return
            verdict.not_proven += filter(None, [filled_otherwise(counterpart)])

    def _add_what_is_not_proven(self) -> None:
        verdict = self._verdict
        verdict.variations = [name for name in verdict.variations if name not in self._failed]
        verdict.not_proven += [
            f"{', '.join(labels)}, where the Python {reason}" for reason, labels in self._blank.items()
        ]
        if not self._is_anything_proven:
            raise Unusable(f"nothing could be compared: {'; '.join(verdict.not_proven)}")
        verdict.not_proven += [
            f"what the call does to `{argument.name}`, which cannot be recorded"
            for _, step in self._recording.calls
            for argument in step.arguments
            if argument.value.get("has_state")
        ]
        for reason, count in self._recording.left_out.items():
            verdict.not_proven.append(f"{count} more call{'s' * (count > 1)} ({reason})")
            verdict.script_calls += count
        verdict.not_proven = list(dict.fromkeys(verdict.not_proven))
        verdict.unreached = self._original.unreached()
