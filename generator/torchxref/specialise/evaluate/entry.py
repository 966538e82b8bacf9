"""Evaluates the methods that the script called, with a check of all that the evaluation took for granted."""

import ast
import copy
import dataclasses
import inspect
import itertools
import random
from collections.abc import Sequence
from typing import Any

import numpy
import torch

from torchxref.specialise.evaluate.calls import dispatch
from torchxref.specialise.evaluate.calls.modules import write_method
from torchxref.specialise.evaluate.calls.results import Returning
from torchxref.specialise.evaluate.data.computing import assigned, dynamic, refusal
from torchxref.specialise.evaluate.data.lifting import lift
from torchxref.specialise.evaluate.data.structs import register_structs
from torchxref.specialise.evaluate.state.kinds import TENSOR, TENSORS, kind_of
from torchxref.specialise.evaluate.state.run import Facts, Lessons, Paths, Run, StartAgain
from torchxref.specialise.evaluate.state.values import Dynamic, Lane
from torchxref.specialise.evaluate.syntax import expressions, statements
from torchxref.specialise.examples.call import Example
from torchxref.specialise.literals import literal
from torchxref.specialise.program import Program
from torchxref.specialise.residual.code import (
    Block,
    Function,
    Statement,
    Variable,
    attribute,
    call,
    parsed,
    read,
)
from torchxref.specialise.residual.finishing import finished, reduced
from torchxref.specialise.unsupported import Unsupported
from torchxref.specialise.ways import Ways


class _Evaluator(Run):
    def evaluate(self, node: ast.expr) -> Any:
        return expressions.evaluate(self, node)

    def execute(self, body: list[ast.stmt]) -> Paths:
        return statements.execute(self, body)

    def call(self, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
        return dispatch.call(self, function, args, kwargs)


def evaluate_model(
    model: Any, examples: Sequence[Example], spelled_out: set[int], has_both_modes: bool, ways: Ways
) -> Program:
    lessons, generators = Lessons(), _other_generators()
    while True:
        run = _Evaluator(Program(model, spelled_out, has_both_modes, ways), lessons, [])
        register_structs(run.program, [(own.call.arguments, own.result) for own in examples])
        try:
            entries = [
                _Entry(run, [own for own in examples if own.call.method == method])
                for method in dict.fromkeys(own.call.method for own in examples)
            ]
        except StartAgain:
            continue
        finally:
            for undo in reversed(run.undo):
                undo()
        if generators != _other_generators():
            raise Unsupported("it draws random numbers from `random` or from NumPy")
        for entry in entries:
            entry.finish()
        return run.program


def _other_generators() -> object:
    state: Any = numpy.random.get_state()
    return random.getstate(), state[1].tobytes(), state[2]


class _Entry:
    """Its parameters are Python's, in Python's order, up to the last one that a call gives."""

    def __init__(self, run: Run, examples: list[Example]) -> None:
        self._run, self._method = run, examples[0].call.method
        self._parameters: list[Variable] = []
        self._defaults: dict[Variable, str] = {}
        self._tensors: list[tuple[str, Dynamic]] = []
        self._checks: Block = []
        self._example = examples[0].call
        model = run.owner.module
        given = {Lane(own.is_scripts): copy.deepcopy(own.call.arguments) for own in examples}
        run.lanes, run.block, run.facts = list(given), [], Facts()
        declared = inspect.signature(getattr(model, self._method)).parameters
        defaults = {
            n: own.default
            for n, own in declared.items()
            if own.kind not in (own.VAR_POSITIONAL, own.VAR_KEYWORD)
        }
        used = list(dict.fromkeys(name for arguments in given.values() for name in arguments))
        last = max((at for at, name in enumerate(defaults) if name in used), default=-1)
        is_extra = any(name not in defaults for name in used)
        values: dict[str, Any] = {}
        for name in dict.fromkeys([*list(defaults)[: None if is_extra else last + 1], *used]):
            default = defaults.get(name)
            value = self._parameter(
                name, {lane: own.get(name, default) for lane, own in given.items()}, default
            )
            values |= {name: value} if name in used else {}
        args, kwargs = dataclasses.replace(self._example, arguments=values).spread()
        self._parts, run.block = run.block, []  # the aliases for the parts of arguments
        run.writing.append((run.owner, self._method))
        value = write_method(run, self._method, args, kwargs)
        self._result = Returning(run, f"{type(model).__name__}Output", {}, is_for_reader=True).result(value)
        self._body = run.block
        for argument in values.values():  # the reader's code may read a list again
            run.require_unspent(argument)

    def _parameter(self, name: str, examples: dict[Lane, Any], default: Any) -> Any:
        first = next(iter(examples.values()))
        is_setting = isinstance(first, bool | str | None) or (
            first is default and not isinstance(first, torch.Tensor)
        )
        is_fixed = is_setting and all(
            own is first or (type(own) is str and own == first) for own in examples.values()
        )
        variable = self._fixed(name, first) if is_fixed else Variable("", name, is_named=True)
        self._parameters.append(variable)
        if default is None and self._defaults and not any(own is None for own in examples.values()):
            # It follows a parameter with a default, so Python wants one here too.
            self._defaults[variable] = "None"
            self._check(ast.Compare(read(variable), [ast.Is()], [literal(None)]), f"`{name}` is given")
        if default is not inspect.Parameter.empty and any(own is default for own in examples.values()):
            self._defaults[variable] = ast.unparse(literal(default))
        return first if is_fixed else self._argument(name, examples, variable)

    def _fixed(self, name: str, value: Any) -> Variable:
        kind = (
            "Tensor | None"
            if value is None
            else "str"
            if isinstance(value, str)
            else kind_of(self._run.program, value)
        )
        variable = Variable(kind, name, is_named=True)
        differs = ast.Compare(
            read(variable), [ast.IsNot() if value is None else ast.NotEq()], [literal(value)]
        )
        self._check(differs, f"`{name}` is {value!r}")
        return variable

    def _argument(self, name: str, examples: dict[Lane, Any], variable: Variable) -> Any:
        """Gives the variable its kind. A dict or an output object is taken apart."""
        run, first = self._run, next(iter(examples.values()))
        if isinstance(first, dict) or dataclasses.is_dataclass(first):
            return self._taken_apart(name, examples, variable)
        value = dynamic(run, examples, name)
        variable.kind, value.variable = value.variable.kind, variable
        if value.kind == TENSOR:
            self._tensors.append((name, value))
        elif value.kind == TENSORS or value.kind.startswith("tuple["):
            self._fix_length(name, value)
        return value

    def _fix_length(self, name: str, value: Dynamic) -> None:
        run, lengths = self._run, {len(own) for own in self._run.samples(value)}
        if len(lengths) > 1 or value.examples.may_be_none:
            return
        value.examples.has_fixed_length, length = True, lengths.pop()
        differs = ast.Compare(call("len", read(value.variable)), [ast.NotEq()], [literal(length)])
        self._check(differs, f"`{name}` has {length} items")
        for at in range(length if value.kind == TENSORS else 0):
            item = dynamic(run, {lane: value.examples.at(lane)[at] for lane in run.lanes})
            assigned(run, item, ast.Subscript(read(value.variable), literal(at), ast.Load()), is_alias=True)
            self._tensors.append((f"{name}[{at}]", item))

    def _taken_apart(self, name: str, examples: dict[Lane, Any], variable: Variable) -> Any:
        run, first = self._run, next(iter(examples.values()))
        is_record = dataclasses.is_dataclass(first)
        contents = {lane: vars(own) if is_record else own for lane, own in examples.items()}
        fields, kinds = {}, {}
        for key in (key for key, item in next(iter(contents.values())).items() if item is not None):
            place = (
                attribute(read(variable), key)
                if is_record
                else ast.Subscript(read(variable), literal(key), ast.Load())
            )
            part = run.let(place, "", key, is_alias=True)
            fields[key] = self._argument(
                f"{name}.{key}", {lane: own[key] for lane, own in contents.items()}, part
            )
            kinds[key] = part.kind
        if not is_record and len(set(kinds.values())) != 1:
            raise Unsupported(f"the values of `{name}` differ in type")
        variable.kind = (
            run.program.record_name(type(first).__name__, kinds) if is_record else f"dict[str, {part.kind}]"
        )
        made = type(first)(**fields)
        return run.objects.setdefault(id(made), made) if is_record else made

    def _check(self, fails: ast.expr, limit: str) -> None:
        throw = refusal(self._run, "ValueError", limit)
        self._checks.append(Statement("if", fails, blocks=[[throw], []]))

    def _check_tensor(self, name: str, value: Dynamic) -> None:
        fixed, code = self._run.program.fixed, lift(self._run, value)
        sample = next(own for own in value.examples.by_lane.values() if own is not None)
        tests, words = [], []
        if value.examples.is_regular:
            tests.append(ast.Compare(call(attribute(code, "dim")), [ast.NotEq()], [literal(sample.dim())]))
            words.append(f"has {sample.dim()} dimension{'s' * (sample.dim() != 1)}")
        if value.examples.is_regular and "dtype" in fixed:
            tests.append(ast.Compare(attribute(code, "dtype"), [ast.NotEq()], [literal(sample.dtype)]))
            words.append(f"holds {str(sample.dtype).removeprefix('torch.')}")
        if "device" in fixed:
            tests.append(
                ast.Compare(attribute(code, "device"), [ast.NotEq()], [parsed("torch.device('cpu')")])
            )
            words.append("is on the CPU")
        if tests:
            fails = tests[0] if len(tests) == 1 else ast.BoolOp(ast.Or(), list(tests))
            is_given = ast.Compare(code, [ast.IsNot()], [literal(None)])
            fails = ast.BoolOp(ast.And(), [is_given, fails]) if value.examples.may_be_none else fails
            self._check(fails, f"`{name}` {' and '.join(filter(None, [', '.join(words[:-1]), words[-1]]))}")

    def _check_model(self) -> None:
        run, model = self._run, self._run.program.root.module
        if run.program.fixed & {"mode", "gradients"}:
            mode = "training" if model.training else "eval"
            self._check(
                parsed("not self.training" if model.training else "self.training"),
                f"the model is in {mode} mode",
            )
        weights = {name: own for name, own in model.named_parameters() if own.is_floating_point()}
        if "dtype" in run.program.fixed and weights:
            name = next((own for own in weights if all(map(str.isidentifier, own.split(".")))), "")
            dtype = (weights[name] if name else next(model.parameters())).dtype
            weight = f"self.{name}" if name else "next(self.parameters())"
            self._check(
                parsed(f"{weight}.dtype != {dtype}"), f"the weights are {str(dtype).removeprefix('torch.')}"
            )

    def finish(self) -> None:
        """Only now is it known what all the code relied on."""
        self._check_model()
        for name, value in self._tensors:
            self._check_tensor(name, value)
        last = [Statement("return", self._result.code)] if self._result.code else []
        body = finished(reduced([*self._parts, *self._checks, *self._body, *last]), self._parameters)
        optional = list(itertools.takewhile(self._defaults.__contains__, reversed(self._parameters)))
        defaults = {variable.name: self._defaults[variable] for variable in optional}
        function = Function(self._method, self._parameters, body, self._result.kind, defaults)
        self._run.program.root.methods.by_name[self._method] = function
