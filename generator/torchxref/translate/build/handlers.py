"""Which function builds which piece of Python. Any other library name goes by the entries' rules."""

import ast
from collections.abc import Callable

from torchxref.translate.build.calls import closures
from torchxref.translate.build.containers import dicts, dynamic_items, formatting, lists, sets, texts
from torchxref.translate.build.libraries import (
    arrays,
    collections,
    dataclasses,
    einops,
    functools,
    itertools,
    json,
    logging,
    math,
    pillow,
    torchscript,
)
from torchxref.translate.build.nn import (
    autograd,
    containers,
    copying,
    module_methods,
    reparametrising,
    submodules,
    training,
)
from torchxref.translate.build.python import (
    arithmetic,
    assignments,
    attributes,
    augmenting,
    branches,
    calls,
    comparing,
    comprehensions,
    conditions,
    functions,
    inspecting,
    list_builtins,
    loops,
    names,
    number_builtins,
    reflecting,
    simple_statements,
    sorting,
    subscripts,
)
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.session import Handlers
from torchxref.translate.build.state.values import Value
from torchxref.translate.build.tensors import elements, indexing, making
from torchxref.translate.ir import types as t

_EXPRESSIONS: dict[type[ast.expr], Callable[..., Value]] = {
    ast.Attribute: attributes.read_attribute,
    ast.BinOp: arithmetic.binary_operation,
    ast.BoolOp: conditions.and_or,
    ast.Call: calls.call,
    ast.Compare: comparing.comparison,
    ast.Constant: names.literal,
    ast.Dict: dicts.dict_display,
    ast.DictComp: comprehensions.comprehension,
    ast.GeneratorExp: comprehensions.comprehension,
    ast.IfExp: conditions.conditional_expression,
    ast.JoinedStr: formatting.f_string,
    ast.Lambda: closures.lambda_value,
    ast.List: lists.list_display,
    ast.ListComp: comprehensions.comprehension,
    ast.Name: names.read_name,
    ast.NamedExpr: assignments.walrus,
    ast.Set: sets.set_display,
    ast.SetComp: sets.set_comprehension,
    ast.Starred: lists.starred,
    ast.Subscript: subscripts.read_subscript,
    ast.Tuple: lists.list_display,
    ast.UnaryOp: arithmetic.unary_operation,
}

_STATEMENTS: dict[type[ast.stmt], Callable[..., None]] = {
    ast.AnnAssign: assignments.annotated_assignment,
    ast.Assert: simple_statements.assert_statement,
    ast.Assign: assignments.assignment,
    ast.AugAssign: augmenting.augmented_assignment,
    ast.Break: loops.leave_loop,
    ast.Continue: loops.leave_loop,
    ast.Delete: simple_statements.delete_statement,
    ast.Expr: simple_statements.expression_statement,
    ast.For: loops.for_loop,
    ast.FunctionDef: functions.inner_function,
    ast.If: branches.if_statement,
    ast.Import: simple_statements.do_nothing,
    ast.ImportFrom: simple_statements.do_nothing,
    ast.Pass: simple_statements.do_nothing,
    ast.Raise: simple_statements.raise_statement,
    ast.Return: simple_statements.return_statement,
    ast.Try: branches.try_statement,
    ast.While: loops.while_loop,
    ast.With: branches.with_statement,
}

# Each key holds one name or several, with spaces between them.
_BUILTINS: dict[str, Callable[[Frame, ast.Call], Value]] = {
    "abs": number_builtins.abs_call,
    "all any": list_builtins.any_or_all,
    "bool": number_builtins.bool_call,
    "callable": inspecting.callable_call,
    "dict": dicts.dict_call,
    "divmod": number_builtins.divmod_call,
    "enumerate reversed zip": list_builtins.iterator_call,
    "filter": list_builtins.filter_call,
    "float int": number_builtins.cast_call,
    "format": formatting.format_call,
    "frozenset set": sets.set_call,
    "getattr": reflecting.getattr_call,
    "hasattr": reflecting.hasattr_call,
    "isinstance": inspecting.isinstance_call,
    "iter list tuple": list_builtins.list_call,
    "len": list_builtins.len_call,
    "map": list_builtins.map_call,
    "max min": number_builtins.extreme_call,
    "next": list_builtins.next_call,
    "pow": number_builtins.pow_call,
    "print": formatting.print_call,
    "range": list_builtins.range_call,
    "round": number_builtins.round_call,
    "setattr": reflecting.setattr_call,
    "slice": indexing.slice_call,
    "sorted": sorting.sorted_call,
    "str": formatting.str_call,
    "sum": number_builtins.total_call,
}

_LIBRARIES: dict[str, Callable[[Frame, ast.Call], Value]] = {
    "argparse.Namespace types.SimpleNamespace": dicts.namespace_call,
    "collections.Counter": collections.counter_call,
    "collections.defaultdict": collections.defaultdict_call,
    "collections.OrderedDict": dicts.dict_call,
    "copy.deepcopy": copying.deepcopy_call,
    "dataclasses.asdict": dataclasses.asdict_call,
    "einops.rearrange einops.reduce einops.repeat": einops.einops_call,
    "einops.einsum": einops.einsum_call,
    "functools.partial": functools.partial_call,
    "itertools.product": itertools.product_call,
    "itertools.repeat": list_builtins.repeat_call,
    "json.default": json.default_call,
    "json.dump json.dumps": json.dump_call,
    "json.load json.loads": json.load_call,
    "logging.basicConfig": logging.basic_config_call,
    "logging.critical logging.debug logging.error logging.info logging.warning": logging.log_call,
    "logging.getLogger": logging.get_logger_call,
    "warnings.warn": formatting.warn_call,
    " ".join(math.REAL_FUNCTIONS): math.real_function,
    "math.ceil math.floor math.trunc": math.to_whole,
    "math.gcd": math.greatest_divisor,
    "math.isfinite math.isinf math.isnan": math.classify,
    "math.log": math.logarithm,
    "math.prod numpy.prod numpy.sum": number_builtins.total_call,
    "numpy.abs": number_builtins.abs_call,
    "numpy.maximum numpy.minimum": number_builtins.extreme_call,
    "numpy.power": number_builtins.pow_call,
    "sys.exit": simple_statements.exit_call,
    "torch.Size": list_builtins.list_call,
    "torch.as_tensor torch.asarray torch.tensor": making.tensor_call,
    "torch.is_tensor": inspecting.is_tensor_call,
    "torch.load": torchscript.load_call,
    "torch.nn.ModuleDict torch.nn.ModuleList": containers.module_container_call,
    "torch.nn.Parameter": module_methods.parameter_call,
    "torch.nn.Sequential": containers.sequential_call,
    " ".join(list_builtins.REPEATERS): list_builtins.repeat_size,
    "torch.nn.utils.spectral_norm": reparametrising.spectral_norm_call,
    "torch.nn.utils.spectral_norm.spectral_norm": reparametrising.spectral_norm_call,
    "torch.nn.utils.weight_norm torch.nn.utils.weight_norm.weight_norm": reparametrising.weight_norm_call,
    "torch.optim.Adagrad torch.optim.Adam torch.optim.AdamW": training.optimizer_call,
    "torch.optim.RMSprop torch.optim.SGD": training.optimizer_call,
    "torch.utils.data.default_collate": training.collate_call,
}

_Method = Callable[[Frame, Value, ast.Call], Value]
_OF_TABLES: dict[str, _Method] = {
    "items": dicts.dict_items,
    "keys": dicts.dict_keys,
    "values": dicts.dict_values,
}
_METHODS: dict[t.Type | type[t.Type], dict[str, _Method]] = {
    t.Array: {"item": elements.tensor_item, "tolist": elements.tensor_tolist},
    t.AutogradContext: {"mark_dirty mark_non_differentiable save_for_backward": autograd.mark_tensors},
    t.Dict: {
        **_OF_TABLES,
        "clear": lists.clear_container,
        "copy": lists.copy_container,
        "get": dicts.dict_get,
        "most_common": collections.most_common,
        "pop": dicts.dict_pop,
        "setdefault": dicts.dict_setdefault,
        "update": dicts.dict_update,
    },
    t.Dynamic: {"get": dynamic_items.dynamic_get, "items keys values": dynamic_items.dynamic_view},
    t.LOGGER: {"critical debug error info warning": logging.log_method},
    t.SharedDict: {"update": dicts.dict_update},
    t.Keywords: {"get pop": dicts.keyword_get},
    t.List: {
        "append": lists.append_to_list,
        "clear": lists.clear_container,
        "copy": lists.copy_container,
        "count index remove": lists.search_list,
        "extend": lists.extend_list,
        "insert": lists.insert_into_list,
        "numel": lists.shape_numel,
        "pop": lists.pop_from_list,
        "reverse": lists.reverse_list,
        "sort": sorting.sort_list,
    },
    t.Module: {
        "add_module register_buffer register_module register_parameter": module_methods.register,
        "apply": submodules.apply_to_modules,
        "bfloat16 cpu cuda double float half to": module_methods.move_module,
        "buffers named_buffers named_parameters parameters": submodules.list_tensors,
        "children modules named_children named_modules": submodules.list_submodules,
        "eval train zero_grad": module_methods.switch_mode,
        "flatten_parameters reset_parameters reset_running_stats": module_methods.layer_method,
        "requires_grad_": module_methods.freeze_module,
    },
    t.IMAGE: {
        "convert": pillow.convert_image,
        "crop resize": pillow.call_with_places,
        "paste putalpha thumbnail": pillow.change_image,
    },
    pillow.DRAWING: {"rectangle": pillow.change_image},
    t.ModuleDict: _OF_TABLES,
    t.ModuleList: {"append": containers.append_to_module_list, "extend": containers.extend_module_list},
    t.Number: {"astype": arrays.number_as_dtype},
    t.OPTIMIZER: {"add_param_group": training.add_param_group},
    t.Record: {"_asdict": dataclasses.named_tuple_as_dict},
    t.SCRIPT_MODULE: {"cpu cuda eval float half to train": torchscript.change_script_module},
    t.Sequential: {"add_module append": containers.append_to_sequential},
    t.Set: {"add discard": sets.add_to_set, "copy": lists.copy_container},
    t.Str: {
        "endswith find startswith": texts.search_text,
        "format": formatting.format_method,
        "lower upper": texts.change_case,
    },
    t.Tensor: {
        "item": elements.tensor_item,
        "requires_grad_": module_methods.tensor_requires_grad,
        "tolist": elements.tensor_tolist,
    },
}

HANDLERS = Handlers(
    _EXPRESSIONS,
    _STATEMENTS,
    {f"builtins.{name}": handler for key, handler in _BUILTINS.items() for name in key.split()}
    | {name: handler for key, handler in _LIBRARIES.items() for name in key.split()},
    {
        (kind, name): handler
        for kind, table in _METHODS.items()
        for key, handler in table.items()
        for name in key.split()
    },
    closures.as_function,
)
