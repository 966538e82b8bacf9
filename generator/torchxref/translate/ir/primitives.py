"""The operations that Python and PyTorch have built in. Each value says what one does with its operands."""

from enum import Enum, unique


@unique
class Op(Enum):
    # Values that may be None, and conversions
    IS_PRESENT = "x is not None"
    PRESENT_VALUE = "x, which a test has shown not to be None"
    REQUIRED_VALUE = "x, failing if it is None"
    PASS_IF_PRESENT = "None if x is None else argument"
    TO_INT = "int(number)"
    TO_FLOAT = "float(number)"
    TO_COMPLEX = "complex(number)"
    TO_DEVICE = "torch.device(text)"
    UNTRANSLATED_TEST = "the condition of an if that is a gap"

    # Numbers
    MATH = "getattr(math, name)(*numbers)"
    GCD = "math.gcd(a, b)"
    ROUND = "round(number, *digits)"
    LEAST = "min(*numbers)"
    GREATEST = "max(*numbers)"
    IS_FRACTION = "number != int(number)"
    REAL_PART = "number.real"
    IMAGINARY_PART = "number.imag"

    # An int in one call and a tuple in another
    HOLDS_INT = "isinstance(size, int)"
    HELD_INT = "size, as an int"
    HELD_TUPLE = "size, as a tuple"
    HELD_AS_LIST = "[size] if isinstance(size, int) else size"
    HELD_AS_SIZES = "size, with an int repeated for each dimension"
    HELD_ITEM = "size[index]"

    # Lists and tuples
    LENGTH = "len(container)"
    LEAST_COUNT = "min(*lengths)"
    IS_EMPTY = "not container"
    ITEM = "items[index], for an index that is not negative"
    ITEM_FROM_EITHER_END = "items[index]"
    ITEM_IN_RANGE = "items[index], for an index that is known to be in range"
    TUPLE_ITEM = "items[index] of a tuple"
    UNPACK = "items, failing unless there are so many"
    SLICE_LIST = "items[start:stop:step]"
    CONVERTED_LIST = "the same items in another type of container"
    CONCATENATE = "a + b + ..."
    REPEAT_ITEM = "[item] * count"
    REPEAT_LIST = "items * count"
    RANGE = "list(range(*bounds))"
    HAS_ITEM = "item in items"
    LEAST_ITEM = "min(items)"
    GREATEST_ITEM = "max(items)"
    SUM = "sum(items)"
    PRODUCT = "math.prod(floats)"
    PRODUCT_OF_INTS = "math.prod(ints)"
    APPEND = "items.append(item)"
    PREPEND = "items.insert(0, item)"
    INSERT = "items.insert(index, item)"
    EXTEND = "items.extend(more)"
    EXTEND_BY_ITEMS = "items.extend([a, b])"
    POP = "items.pop(*index)"
    REVERSE = "items.reverse()"
    SORT = "items.sort()"
    SORT_DOWNWARDS = "items.sort(reverse=True)"

    SORTED_BY = "sorted(items, key=..., *reverse), given each item's key"
    PLACE_OF_LEAST = "keys.index(min(keys))"
    PLACE_OF_GREATEST = "keys.index(max(keys))"
    PLACE_OF = "items.index(item)"
    COUNT_OF = "items.count(item)"
    CLEAR = "container.clear()"

    # Dicts and sets
    COUNTS = "Counter(items)"
    DELETE_KEY = "del table[key]"
    DICT_ITEM = "table[key]"
    HAS_KEY = "key in table"
    KEYS = "list(table.keys())"
    VALUES = "list(table.values())"
    PAIRS = "list(table.items())"
    DICT_OF_PAIRS = "dict(pairs)"
    SET_KEY = "table[key] = value"
    HAS_MEMBER = "item in members"
    ADD_MEMBER = "members.add(item)"
    DISCARD_MEMBER = "members.discard(item)"

    # Values whose type only the run shows
    TO_DYNAMIC = "a value, as such a one"
    FROM_DYNAMIC = "such a value, failing unless it has this type"
    DYNAMIC_SCALAR = "such a value, as whichever number it is"
    DYNAMIC_DICT = "a dict of key, value, key, value"
    DYNAMIC_ITEM = "value[key], failing unless it has this type"
    SET_DYNAMIC_ITEM = "table[key] = value, for such a dict"
    DYNAMIC_ELEMENTS = "list(value)"
    DYNAMIC_KEYS = "list(value.keys())"
    DYNAMIC_LENGTH = "len(value)"
    DYNAMIC_TRUTH = "bool(value)"
    DYNAMIC_TEXT = "str(value), for such a value"
    DYNAMIC_TENSOR = "torch.tensor(value, *options)"
    HAS_DYNAMIC_TEXT = "text in value"

    # Text
    PATH_TEXT = "str(path)"
    JOIN_TEXT = '"".join(map(str, pieces)), for texts and ints'
    TEXT_OF = "str(value)"
    CHARACTERS = "list(text)"
    SHAPE_TEXT = "str(tensor.shape)"
    DEVICE_TEXT = "str(device)"
    ERROR_TEXT = "str(error)"
    FORMAT = "format(value, specification)"
    HAS_TEXT = "part in text"
    FIND_TEXT = "text.find(part)"
    STARTS_WITH = "text.startswith(part)"
    ENDS_WITH = "text.endswith(part)"
    LOWER = "text.lower()"
    UPPER = "text.upper()"
    PRINT = 'print(*pieces, sep="", end="")'
    PRINT_ERROR = "the same, to standard error"
    EXIT = "sys.exit(status)"
    WARN = "warnings.warn(text)"

    # Tensors
    RANK = "len(tensor.shape)"
    SIZE_AT = "tensor.shape[dim]"
    ROWS = "list(tensor)"
    ROW = "tensor[int]"
    INDEX = "tensor[indices]"
    INDEX_PUT = "tensor[indices] = value"
    SLICE = "slice(start, stop, step)"
    NEW_AXIS = "None, as an index"
    ELLIPSIS = "..., as an index"
    INDEX_TENSOR = "a list, as an index"
    INDEX_LIST = "a list that holds one index for each dimension"
    IN_PLACE = "tensor SYMBOL= other"
    ELEMENTWISE = "getattr(tensor, name)()"
    TENSOR_ITEM = "tensor.item()"
    TENSOR_SCALAR = "tensor.item(), as whichever number its dtype gives"
    TENSOR_TO_LIST = "tensor.tolist()"
    TENSOR = "torch.tensor(numbers, *options)"
    TENSOR_OF_MAYBE_NO_INTS = "torch.tensor(ints, *options), which gives floats for an empty list"
    TENSOR_OF_TENSORS = "torch.tensor(tensors of one element)"
    TENSOR_OPTIONS = "dtype=..., device=..."
    MOVE = "tensor.to(options)"
    DETACH = "tensor.detach()"
    CLONE = "tensor.clone()"
    COPY_TENSOR = "copy.deepcopy(tensor)"
    REQUIRES_GRAD = "tensor.requires_grad_(flag)"
    NEEDS_GRADIENT = "tensor.requires_grad"
    NEEDS_NO_GRADIENT = "not (torch.is_grad_enabled() and tensor.requires_grad)"
    HOLDS_FRACTIONS = "tensor.is_floating_point() or tensor.is_complex()"
    HOLDS_NUMBERS = "tensor.dtype != torch.bool"
    IS_SAME_TENSOR = "a is b"
    SET_DATA = "tensor.data = data"
    RELEASE_TENSOR = "del tensor"

    # A variable that may hold a number or a tensor
    NUMBER_AS_TENSOR = "a number, in such a variable"
    MIXED_ARITHMETIC = "a SYMBOL b, where each may be a number"
    MIXED_IN_PLACE = "a SYMBOL= b, where each may be a number"
    HELD_NUMBER_IN_DEFAULT_DTYPE = "torch.as_tensor(such a variable)"

    # NumPy's arrays
    ARRAY_ITEM = "a row as it is, and a single element as a copy"
    ARRAY_INDEX = "an array of any integers, as a tensor's index"
    IN_DTYPE_OF = "a.astype(b.dtype)"
    RUN_SCRIPT = "module(*inputs), of a TorchScript module"
    RUN_SCRIPT_METHOD = "getattr(module, name)(*inputs)"
    RUN_SCRIPT_WITH_KEYWORDS = "getattr(module, name)(*inputs, **keywords)"
    RUN_SCRIPT_WITH_TABLE = "the same, for a dict of keywords"
    SCRIPT_ATTRIBUTE = "getattr(module, name), of a TorchScript module"
    LOAD_PICKLE = "torch.load(path), of plain data"
    RUN_PACKAGE = "model(*tensors), of an AOTInductor package"
    SCRIPT_TENSOR = "a result of TorchScript, as a tensor"
    SCRIPT_TENSORS = "a result of TorchScript, as a list of tensors"
    SCRIPT_TENSOR_ITEM = "result[index], as a tensor"
    SCRIPT_RESULT_ITEM = "result[index], to be taken apart further"
    PROGRAM_ARGUMENTS = "sys.argv"
    OPENCV_CONSTANT = "cv2.NAME"
    PROMOTE_ARRAY = "a.astype(numpy.result_type(a, b))"
    ARRAY_OF_FLOATS = "array, with integers made doubles"
    SORTED_ROWS = "sorted(array, reverse=flag)"

    # Making modules
    NEW_PARAMETER = "nn.Parameter(data, requires_grad)"
    SEQUENTIAL = "nn.Sequential(*layers)"
    SEQUENTIAL_OF_NAMED = "nn.Sequential(OrderedDict of name, layer, name, layer)"
    SEQUENTIAL_OF_CONTAINER = "nn.Sequential of a list or a dict"
    MODULE_CONTAINER = "nn.ModuleList(items) or nn.ModuleDict(table)"
    THROUGH_FACTORY = "a construction, by a class that is held as a value"
    LINEAR_OF_MAYBE_NO_INPUTS = "nn.Linear(...), where in_features may be 0"
    WRAP_LAYER = "weight_norm(layer, ...) or spectral_norm(layer, ...)"
    COPY_LAYER = "copy.deepcopy(layer)"
    COPY_STAND_IN = "copy.deepcopy of a layer that an entry defines"
    COPY_MODULE = "copy.deepcopy(module)"

    # A module's class
    ERASE_MODULE = "module, as one whose class varies"
    UNERASE_MODULE = "a module whose class varies, as the class that it has"
    AS_SOME_MODULE = "module, as one that is only inspected"
    BORROW_MODULE = "self, as such a module"
    IS_OF_CLASS = "isinstance(module, subject)"
    DOWNCAST = "module as the subject, or nothing"
    CHECKED_DOWNCAST = "module as the subject, failing if it is none"
    CLASS_NAME = "type(module).__name__"
    CLASS_NAME_OF_MAYBE_WRAPPED = "the same, seeing through weight_norm"

    # What a module holds
    REGISTER_MODULE = "module.add_module(name, submodule)"
    REPLACE_MODULE = "the same, for a name that is taken"
    UNREGISTER_MODULE = "delattr(module, name)"
    SET_SUBMODULE = "setattr(module, name, submodule), kept in a table"
    SET_MODULE_KEY = "module_dict[key] = submodule"
    REGISTER_BUFFER = "module.register_buffer(name, tensor)"
    REGISTER_PARAMETER = "module.register_parameter(name, nn.Parameter(data, requires_grad))"
    REPLACE_BUFFER = "setattr(module, name, tensor), for a buffer"
    REPLACE_PARAMETER = "setattr(module, name, tensor), for a parameter"
    ADD_LAYER = "sequential.add_module(*name, layer)"
    REPLACE_LAYER = "the same, for a name that may be taken"
    APPEND_MODULE = "module_list.append(module)"
    EXTEND_MODULES = "module_list.extend(modules)"
    MODULE_LIST_ITEM = "module_list[index]"
    MODULE_LIST_ITEMS = "list(module_list)"
    SEQUENTIAL_ITEMS = "list(sequential)"
    RUNNABLE_CHILDREN = "these members of a module, in the order of its children"
    WITHOUT_REPEATS = "modules, each only where it first stands"
    LIST_MODULE = "getattr(module, name)(*recurse), such as parameters()"
    APPLY = "module.apply(function)"
    NAMED_PARAMETER = "getattr(layer, name), for a weight of an RNN"
    TENSOR_NAMED = "getattr(module, name), for a tensor"
    WEIGHT_OF_MAYBE_WRAPPED = "module.weight, where the subject's layers may compute theirs"
    LAYER_OPTIONS = "the options of a layer"

    # Using a module
    RUN_WITHOUT_BATCH_TOO = "the call of an RNN, whose input may have no batch dimension"
    IS_TRAINING = "module.training"
    TRAIN = "module.train(*mode)"
    BASE_TRAIN = "super().train(*mode)"
    EVAL = "module.eval()"
    ZERO_GRAD = "module.zero_grad(*set_to_none)"
    MOVE_MODULE = "module.to(device)"
    CAST_MODULE = "module.to(dtype)"
    LAYER_METHOD = "getattr(layer, name)()"

    # Training
    SAVE_FOR_BACKWARD = "ctx.save_for_backward(*tensors)"
    MARK_DIRTY = "ctx.mark_dirty(*tensors)"
    MARK_NON_DIFFERENTIABLE = "ctx.mark_non_differentiable(*tensors)"
    SAVED_TENSORS = "ctx.saved_tensors"
    SAVE_VALUE = "setattr(ctx, name, value)"
    SAVED_VALUE = "getattr(ctx, name)"
    PARAMETER_GROUP = '{"params": tensors}'
    OPTIMIZER_OF_GROUPS = "an optimizer of these groups, with these options"
    SET_GROUP_OPTIONS = "optimizer.param_groups[index].update(options)"
    ADD_PARAMETER_GROUP = "optimizer.add_param_group(group)"
    PICKLED_DICT = "a dict of key, value, key, value, as torch.save writes it"
    PICKLED_STATE = "a state dict, as torch.save writes it"


CHANGES_CONTAINER = frozenset(
    [
        Op.APPEND,
        Op.PREPEND,
        Op.INSERT,
        Op.EXTEND,
        Op.EXTEND_BY_ITEMS,
        Op.POP,
        Op.REVERSE,
        Op.SORT,
        Op.SORT_DOWNWARDS,
        Op.SET_KEY,
        Op.DELETE_KEY,
        Op.CLEAR,
        Op.ADD_MEMBER,
        Op.DISCARD_MEMBER,
    ]
)
"""These change their first operand, which is a list, a dict or a set."""
