"""Writes a call as a function of its own, which has the library's name and only the dynamic parameters.

The callee is evaluated into a block apart. The variables of the caller that the block reads become the
parameters. A block that is too small for a function, or cannot return its result, stays in the caller.
"""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import torch

from torchxref.specialise.evaluate.calls.results import CannotReturn, Result, Returning
from torchxref.specialise.evaluate.data.lifting import leaves, lift, module_path
from torchxref.specialise.evaluate.data.sequences import as_dynamic, is_tensor, items_of, packed
from torchxref.specialise.evaluate.data.structs import struct_class
from torchxref.specialise.evaluate.state import heap
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Dynamic, Known
from torchxref.specialise.program import Instance
from torchxref.specialise.residual.code import (
    Block,
    Function,
    Read,
    Statement,
    Variable,
    attribute,
    attributes_of_self,
    call,
    free_variables,
    has_effect,
    mentions_self,
    read,
    statements_in,
    with_code,
    with_variables,
)
from torchxref.specialise.residual.finishing import finished, reduced
from torchxref.specialise.residual.merging import without_settled
from torchxref.specialise.unsupported import REFUSAL

_FEWEST_OPERATIONS = 2
Body = Callable[[list[Any], dict[str, Any]], Any]


@dataclass
class Outlining:
    run: Run
    name: str
    receiver: Instance | Dynamic | None
    """The module or the struct that it is a method of."""
    parameter_names: list[str]

    def __post_init__(self) -> None:
        self._given: dict[Variable, str] = {}
        self._arguments: list[Dynamic] = []
        self._lists: list[tuple[list[Any], Dynamic]] = []
        self._is_foreign = isinstance(self.receiver, Instance) and self.receiver is not self.run.owner
        self._is_forward = self._is_foreign and self.name == "forward"
        self._key = type(getattr(self.receiver, "module", None)), self.name

    def call(self, body: Body, args: list[Any], kwargs: dict[str, Any]) -> Any:
        run = self.run
        names = [*self.parameter_names, *["input"] * len(args)]
        args = [self._handed_over(value, name) for name, value in zip(names, args, strict=False)]
        kwargs = {name: self._handed_over(value, name) for name, value in kwargs.items()}
        changes = [own.examples.changes for own in self._arguments]
        block: Block = []
        outer = run.block, run.owner, run.picked, run.comment
        run.block, run.comment = block, None
        if self._is_foreign and isinstance(self.receiver, Instance):
            run.owner, run.picked = self.receiver, {}
        run.writing.append((self.receiver, self.name))
        try:
            value = body(args, kwargs)
            result = self._result(value, block, [args, kwargs])
        finally:
            run.writing.pop()
            run.block, run.owner, run.picked, run.comment = outer
        function = result and self._reduced(block, result)
        if function:
            function = self._with_own_lists(function, changes, value)
        value = self._called(block, function, result) if function and result else self._inlined(block, value)
        for original, copy in self._lists:
            if copy.examples.changes or copy.examples.spent_by:
                original[:] = items_of(run, copy)
        return value

    def _handed_over(self, value: Any, name: str) -> Any:
        run = self.run
        if type(value) in (tuple, list) and value and all(is_tensor(run, item) for item in value):
            items, value = value, packed(run, list(value), type(value))
            self._lists += [(items, value)] if isinstance(items, list) else []
        value = as_dynamic(run, value) if isinstance(value, torch.Tensor) else value
        if not isinstance(value, Dynamic | Known) or value.variable.is_out_of_scope:
            return value
        copy = run.copy(value, name)
        if isinstance(copy, Dynamic):
            copy.variable.kind = copy.variable.kind if run.may_be_none(copy) else copy.kind
            self._arguments.append(copy)
        self._given[copy.variable] = name
        return copy

    def _result(self, value: Any, block: Block, arguments: list[Any]) -> Result | None:
        """None if its dynamic values get to the caller in a way that only inlining keeps."""
        run = self.run
        if self._key in run.lessons.inlined:
            return None
        assigned = {target for statement in statements_in(block) for target in statement.targets}
        if any(
            isinstance(own, Dynamic) and own.variable in assigned for own in heap.reachable(run, arguments)
        ):
            return None
        callers = {} if self._is_forward else {own.examples: own for own in self._arguments}
        try:
            return Returning(run, f"{type(run.owner.module).__name__}Output", callers).result(value)
        except CannotReturn:
            return None

    def _reduced(self, block: Block, result: Result) -> Block | None:
        body = reduced([*block, Statement("return", result.code)] if result.code else block)
        operations = [
            own
            for own in statements_in(body)
            if own.form not in ("return", "unrolled") and not isinstance(own.code, Read)
        ]
        is_worth_it = len(operations) >= _FEWEST_OPERATIONS or (
            self._is_foreign and (operations or self._is_forward)
        )
        is_mere_check = not (result.code or self._is_foreign) and _only_refuses(body)
        return body if is_worth_it and body and not is_mere_check else None

    def _with_own_lists(self, body: Block, changes: list[int], result: Any) -> Block:
        """It changes a copy of a list that it was given, as a list is a value in a typed language."""
        returned = list(leaves(result))
        for argument, earlier in zip(self._arguments, changes, strict=True):
            is_returned = any(
                isinstance(own, Dynamic) and own.examples is argument.examples for own in returned
            )
            if (
                argument.examples.changes > earlier
                and not is_returned
                and self._key not in self.run.lessons.shared_lists
            ):
                own = Variable(argument.kind, argument.variable.hint, is_named=True)
                copying = Statement("let", call("list", read(argument.variable)), [own])
                body = [copying, *with_variables(body, {argument.variable: own})]
                argument.examples.changes, argument.examples.spent_by = earlier, self._key
        return body

    def _inlined(self, block: Block, value: Any) -> Any:
        if self._is_foreign and isinstance(self.receiver, Instance) and mentions_self(block):
            path = module_path(self.run, self.receiver.module)
            self.receiver.read_from_outside |= dict.fromkeys(attributes_of_self(block))
            block = with_code(
                block, lambda node: path if isinstance(node, ast.Name) and node.id == "self" else node
            )
        for statement in block:
            statement.comment = statement.comment or self.run.comment
        self.run.block += block
        return value

    def _called(self, block: Block, body: Block, result: Result) -> Any:
        run, receiver = self.run, self.receiver
        free = free_variables(body)
        if isinstance(receiver, Dynamic):
            this = ast.Name("self", ast.Load())
            body = with_code(
                body, lambda n: this if isinstance(n, Read) and n.variable is receiver.variable else n
            )
            free = [variable for variable in free if variable is not receiver.variable]
        order = {name: at for at, name in enumerate(self.parameter_names)}
        first = list(self._given)[:1] if self._is_forward else []
        passed = sorted(
            {**dict.fromkeys(first), **dict.fromkeys(free)},
            key=lambda v: order.get(self._given.get(v, ""), 99),
        )
        parameters = [Variable(own.kind, self._given.get(own, own.hint), is_named=True) for own in passed]
        body = finished(with_variables(body, dict(zip(passed, parameters, strict=True))), parameters)
        callee = self._registered(Function(self.name, parameters, body, result.kind))
        for statement in statements_in(block):
            for variable in statement.targets:
                variable.is_out_of_scope, variable.function = True, self._key
        variable = Variable(result.kind, result.hint)
        code = call(callee, *map(read, passed))
        run.emit(Statement("let", code, [variable] if result.code else [], has_effect=has_effect(body)))
        return result.received(variable)

    def _registered(self, function: Function) -> ast.expr:
        run, receiver = self.run, self.receiver
        function.name = function.name.strip("_")
        if isinstance(receiver, Dynamic) and (kind := struct_class(run, receiver)):
            function.name += "_of" * any(function.name in vars(own) for own in run.samples(receiver))
            return attribute(lift(run, receiver), run.program.structs[kind].methods.add(function).name)
        if not (self._is_foreign or mentions_self(function.body)):
            function = replace(function, body=without_settled(function.body))
            return ast.Name(run.program.functions.add(function).name, ast.Load())
        instance = receiver if isinstance(receiver, Instance) else run.owner
        is_taken = function.name != self.name and hasattr(instance.module, function.name)
        name = instance.methods.add(replace(function, name=self.name) if is_taken else function).name
        path = module_path(run, instance.module, is_only_called=name == "forward")
        return path if name == "forward" else attribute(path, name)


def _only_refuses(body: Block) -> bool:
    effects = [own for own in statements_in(body) if own.has_effect]
    return all(own.form == "raise" and REFUSAL in ast.dump(own.code) for own in effects)


def parameter_names(function: Any) -> list[str]:
    """Those of the function inside all decorators."""
    code = getattr(inspect.unwrap(function), "__code__", function.__code__)
    return list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
