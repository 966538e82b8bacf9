"""Functions that look into their arguments, and so must be told about dynamic ones."""

import ast
import builtins
import copy
import functools
import math
import operator
import typing
from collections.abc import Callable
from typing import Any

import torch

from torchxref.specialise.evaluate.data.computing import compute_call, settled
from torchxref.specialise.evaluate.data.lifting import is_dynamic
from torchxref.specialise.evaluate.data.sequences import as_dynamic, fixed_length, items_of
from torchxref.specialise.evaluate.data.structs import struct_class
from torchxref.specialise.evaluate.state.kinds import SIZES, TENSOR, TENSORS, is_sequence
from torchxref.specialise.evaluate.state.run import Run
from torchxref.specialise.evaluate.state.values import Closure, Dynamic, Frame, Method, message, plain
from torchxref.specialise.evaluate.syntax import operators
from torchxref.specialise.evaluate.syntax.attributes import class_of, get_attribute, set_attribute
from torchxref.specialise.evaluate.syntax.branching import choose, is_none, opposite, truth
from torchxref.specialise.residual.code import parsed

Handler = Callable[..., Any]
HANDLERS: dict[int, Handler] = {}
"""By the id of the function. Each takes the run, and then the function's own arguments."""


def handles(*functions: Any) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(map(id, functions), handler))
        return handler

    return register


def _written(run: Run, name: str, function: Any, *args: Any, **kwargs: Any) -> Any:
    return compute_call(run, parsed(name), function, list(args), kwargs, "")


@handles(isinstance)
def _isinstance(run: Run, value: Any, classes: Any) -> Any:
    if not isinstance(value, Dynamic):
        return isinstance(plain(value), classes)
    samples = run.samples(value) or ([torch.empty(0)] if value.kind == TENSOR else [])
    answers = {isinstance(sample, classes) for sample in samples}
    if len(answers) != 1:
        raise TypeError("its examples do not tell the class of a value")
    answer, of_none = answers.pop(), isinstance(None, classes)
    if answer == of_none:
        return answer
    return is_none(run, value) if of_none else opposite(run, is_none(run, value))


@handles(torch.is_tensor)
def _is_tensor(run: Run, value: Any) -> Any:
    return _isinstance(run, value, torch.Tensor)


@handles(type)
def _type(run: Run, value: Any) -> Any:
    return class_of(run, value)


@handles(callable)
def _callable(run: Run, value: Any) -> bool:
    return callable(value) or isinstance(value, Closure | Method)


@handles(getattr)
def _getattr(run: Run, value: Any, name: str, *default: Any) -> Any:
    def found() -> Any:
        try:
            return get_attribute(run, value, name)
        except AttributeError:
            if not default:
                raise
            return default[0]

    is_absent = is_none(run, value) if isinstance(value, Dynamic) and default else False
    return choose(run, is_absent, lambda: getattr(None, name, *default), found)


@handles(hasattr)
def _hasattr(run: Run, value: Any, name: str) -> Any:
    if not isinstance(value, Dynamic):
        return _getattr(run, value, name, _hasattr) is not _hasattr
    return any(hasattr(own, name) for own in run.samples(value)) and opposite(run, is_none(run, value))


@handles(setattr)
def _setattr(run: Run, target: Any, name: str, value: Any) -> None:
    set_attribute(run, target, name, value)


@handles(torch.nn.Module.register_buffer)
def _register_buffer(run: Run, module: Any, name: str, tensor: Any, persistent: bool = True) -> None:
    set_attribute(run, module, name, tensor)


@handles(len)
def _len(run: Run, value: Any) -> Any:
    if struct_class(run, value):
        return run.call(get_attribute(run, value, "__len__"), [], {})
    if not isinstance(value, Dynamic):
        return len(value)
    length = fixed_length(run, value)
    return _written(run, "len", len, value) if length is None else length


@handles(bool)
def _bool(run: Run, value: Any = False) -> Any:
    return truth(run, as_dynamic(run, value) if isinstance(value, torch.Tensor) else value)


def _number(function: type, run: Run, *args: Any) -> Any:
    if args and isinstance(args[0], Dynamic) and args[0].variable.kind == function.__name__:
        return args[0]
    if args and type(plain(args[0])) is function:
        return args[0]
    return _written(run, function.__name__, function, *args) if is_dynamic(args) else function(*args)


HANDLERS |= {id(own): functools.partial(_number, int) for own in (int, torch.sym_int)}
HANDLERS |= {id(own): functools.partial(_number, float) for own in (float, torch.sym_float)}


def _on_numbers(name: str, function: Any, run: Run, *args: Any, **kwargs: Any) -> Any:
    if name in ("min", "max") and len(args) == 1 and not isinstance(args[0], Dynamic):
        args = (list(args[0]),)
    return _written(run, name, function, *args, **kwargs) if is_dynamic(args) else function(*args, **kwargs)


@handles(range)
def _range(run: Run, *bounds: Any) -> Any:
    result = _on_numbers("range", range, run, *bounds)
    if isinstance(result, Dynamic):
        result.examples.origin = list(bounds)
    return result


for _name in ("abs", "round", "min", "max", "pow"):
    HANDLERS[id(getattr(builtins, _name))] = functools.partial(_on_numbers, _name, getattr(builtins, _name))
for _name, _function in vars(math).items():
    if callable(_function):
        HANDLERS[id(_function)] = functools.partial(_on_numbers, f"math.{_name}", _function)


def _sequence(function: type, run: Run, value: Any = ()) -> Any:
    if (
        isinstance(value, Dynamic)
        and value.kind == TENSOR
        and len({len(own) for own in run.samples(value)}) > 1
    ):
        value = run.call(Method(value, "unbind"), [], {})
    is_whole = isinstance(value, Dynamic) and value.kind in (TENSORS, SIZES)
    if not is_whole or (function is list and value.kind == SIZES and value.examples.has_fixed_length):
        items = items_of(run, value)
        return (tuple if function is torch.Size and is_dynamic(items) else function)(items)
    if function is not list and value.kind == SIZES:
        return value
    if function is tuple and value.examples.has_fixed_length:
        return tuple(items_of(run, value))
    result = _written(run, function.__name__, function, value)
    result.examples.has_fixed_length = value.examples.has_fixed_length
    return result


HANDLERS |= {id(own): functools.partial(_sequence, own) for own in (list, tuple, torch.Size)}


def _over_items(function: Any, run: Run, *args: Any, **kwargs: Any) -> Any:
    return function(
        *(items_of(run, own) if isinstance(own, Dynamic | torch.Tensor) else own for own in args), **kwargs
    )


HANDLERS |= {
    id(own): functools.partial(_over_items, own) for own in (zip, enumerate, reversed, iter, set, sorted)
}


@handles(map)
def _map(run: Run, function: Any, *iterables: Any) -> Any:
    return iter([run.call(function, list(own), {}) for own in _over_items(zip, run, *iterables)])


@handles(filter)
def _filter(run: Run, function: Any, iterable: Any) -> Any:
    tests = ((item, run.call(function or bool, [item], {})) for item in items_of(run, iterable))
    return iter([item for item, test in tests if settled(run, truth(run, test))])


@handles(functools.reduce)
def _reduce(run: Run, function: Any, iterable: Any, *first: Any) -> Any:
    return functools.reduce(lambda a, b: run.call(function, [a, b], {}), items_of(run, iterable), *first)


@handles(sum)
def _sum(run: Run, iterable: Any, start: Any = 0) -> Any:
    items = items_of(run, iterable)
    first = [] if items and type(start) is int and start == 0 and not isinstance(items[0], bool) else [start]
    return functools.reduce(functools.partial(operators.binary, run, ast.Add()), [*first, *items])


def _quantifier(is_any: bool, run: Run, iterable: Any) -> Any:
    def rest(items: list[Any]) -> Any:
        for at, item in enumerate(items):
            if isinstance(test := truth(run, item), Dynamic):
                sides: list[Callable[[], Any]] = [lambda: is_any, functools.partial(rest, items[at + 1 :])]
                return choose(run, test, *(sides if is_any else sides[::-1]))
            if test == is_any:
                return is_any
        return not is_any

    return rest(items_of(run, iterable))


HANDLERS |= {id(any): functools.partial(_quantifier, True), id(all): functools.partial(_quantifier, False)}


@handles(divmod)
def _divmod(run: Run, left: Any, right: Any) -> Any:
    return tuple(operators.binary(run, sign, left, right) for sign in (ast.FloorDiv(), ast.Mod()))


def _operator(source: str, run: Run, *operands: Any) -> Any:
    with run.inside(Frame(run.frame.node, run.frame.file, {}, dict(zip("ab", operands, strict=False)))):
        return run.evaluate(parsed(source))


_OPERATORS = {"add": "a + b", "sub": "a - b", "mul": "a * b", "truediv": "a / b", "floordiv": "a // b"}
_OPERATORS |= {"mod": "a % b", "pow": "a ** b", "matmul": "a @ b", "neg": "-a", "invert": "~a"}
_OPERATORS |= {"and_": "a & b", "or_": "a | b", "xor": "a ^ b", "not_": "not a", "getitem": "a[b]"}
_OPERATORS |= {"eq": "a == b", "ne": "a != b", "lt": "a < b", "le": "a <= b", "gt": "a > b", "ge": "a >= b"}
HANDLERS |= {id(getattr(operator, n)): functools.partial(_operator, own) for n, own in _OPERATORS.items()}


def _as_text(function: Any, run: Run, value: Any = "") -> Any:
    if isinstance(value, Dynamic) and not (
        value.kind == TENSOR or is_sequence(value.kind) or value.kind == "int"
    ):
        value = settled(run, value)
    return message([value if isinstance(value, Dynamic) else "..."]) if is_dynamic(value) else function(value)


HANDLERS |= {id(own): functools.partial(_as_text, own) for own in (str, repr)}


@handles(typing.cast, torch.jit.annotate)
def _cast(run: Run, _: Any, value: Any) -> Any:
    return value


@handles(copy.copy)
def _copy(run: Run, value: Any) -> Any:
    return (
        _sequence(list, run, value)
        if isinstance(value, Dynamic) and value.kind == TENSORS
        else copy.copy(value)
    )


@handles(copy.deepcopy)
def _deepcopy(run: Run, value: Any) -> Any:
    twin = copy.deepcopy(value)
    return run.objects.setdefault(id(twin), twin) if hasattr(twin, "__dict__") else twin


@handles(torch.is_grad_enabled)
def _is_grad_enabled(run: Run) -> bool:
    """What a library does with gradients on is also right with them off, and keeps nothing between calls."""
    return True


@handles(torch.backends.mha.get_fastpath_enabled)
def _is_fastpath_enabled(run: Run) -> bool:
    """The fused kernels of torch's transformer layers are private, and have no gradients."""
    run.program.rounds_alike = False
    return False


@handles(torch.overrides.has_torch_function, torch.overrides.has_torch_function_unary)
@handles(torch.overrides.has_torch_function_variadic)
def _has_torch_function(run: Run, *_: Any) -> bool:
    return False


def _of_dtype(name: str, run: Run, tensor: Any) -> Any:
    return getattr(settled(run, get_attribute(run, tensor, "dtype")), name)


HANDLERS |= {
    id(getattr(torch, n)): functools.partial(_of_dtype, n) for n in ("is_floating_point", "is_complex")
}


def _limits(name: str, run: Run, dtype: Any = None) -> Any:
    if not isinstance(dtype, Dynamic):
        return getattr(torch, name)(dtype or torch.get_default_dtype())
    result = _written(run, f"torch.{name}", getattr(torch, name), dtype)
    result.variable.is_alias = True
    return result


HANDLERS |= {id(getattr(torch, name)): functools.partial(_limits, name) for name in ("finfo", "iinfo")}


@handles(torch._assert, torch._check, torch._check_tensor_all)
def _assert(run: Run, test: Any, words: Any = "") -> None:
    def fail() -> None:
        error = AssertionError(words if isinstance(words, str) else "a check of the library failed")
        vars(error)["is_raised_by_library"] = True
        raise error

    if isinstance(test, Dynamic) and test.kind == TENSOR and run.samples(test)[0].dim():
        test = run.call(Method(test, "all"), [], {})
    choose(run, truth(run, test), lambda: None, fail)


@handles(torch._check_with, torch._check_tensor_all_with)
def _check_with(run: Run, _: type, test: Any, words: Any = "") -> None:
    _assert(run, test, words)
