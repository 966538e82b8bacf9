"""How each type is written and declared in C++."""

from functools import partial

from torchxref.translate import ir
from torchxref.translate.cxx.names import GlobalNames
from torchxref.translate.ir import types as t

_PLAIN: dict[type[t.Type], str] = {
    t.Bool: "bool",
    t.Int: "int64_t",
    t.Float: "double",
    t.Complex: "c10::complex<double>",
    t.Str: "std::string",
    t.Tensor: "torch::Tensor",
    t.Array: "torch::Tensor",
    t.Unknown: "torch::Tensor",
    t.Dynamic: "c10::IValue",
    t.SharedDict: "c10::IValue",
    t.Nothing: "std::nullptr_t",
    t.AnyModule: "torch::nn::AnyModule",
    t.SomeModule: "std::shared_ptr<torch::nn::Module>",
}
_OBJECTS = {
    "dtype": "torch::Dtype",
    "device": "torch::Device",
    "layout": "torch::Layout",
    "memory_format": "torch::MemoryFormat",
    "slice": "torch::indexing::Slice",
    "group of parameters": "torch::optim::OptimizerParamGroup",
    "ScriptModule": "torch::jit::Module",
    "ScriptResult": "c10::IValue",
    "Image": "torchxref::Image",
    "Resampling": "torchxref::Filter",
    "TextIO": "torchxref::TextFile",
    "Path": "std::filesystem::path",
    "Wave_read": "torchxref::WaveFile",
    "cv2.CLAHE": "cv::Ptr<cv::CLAHE>",
    "bytes": "torch::Tensor",
    "Logger": "torchxref::Logger",
    "AOTICompiledModel": "std::shared_ptr<torch::inductor::AOTIModelPackageLoader>",
    "Generator": "torch::Generator",
    "PackedSequence": "torch::nn::utils::rnn::PackedSequence",
    "Optimizer": "std::shared_ptr<torch::optim::Optimizer>",
    "ParamGroup": "torch::optim::OptimizerParamGroup*",
    "LRScheduler": "std::shared_ptr<torchxref::LRScheduler>",
}
"""Other objects that rules return are only ever `auto`."""
_CONTAINERS: dict[type[t.Type], str] = {
    t.List: "std::vector<{}>",
    t.Set: "std::set<{}>",
    t.ModuleList: "torchxref::ModuleList<{}>",
    t.ModuleDict: "torchxref::ModuleDict<{}>",
}
_WRAPPERS = {"weight_norm": "torchxref::WeightNorm", "spectral_norm": "torchxref::SpectralNorm"}
_ZEROS: dict[type[t.Type], str] = {
    t.Bool: " = false",
    t.Int: " = 0",
    t.Float: " = 0",
    t.IntOrTuple: " = 0",
    t.Nothing: " = nullptr",
}


def spell_type(program: ir.Program, names: GlobalNames, type_: t.Type) -> str:
    spell = partial(spell_type, program, names)
    if type_.is_boxed:
        return f"std::optional<{spell(type_.present)}>"
    match type_:
        case t.Dict(element, key):
            return f"torch::OrderedDict<{spell(key)}, {spell(element)}>"
        case t.Container():
            return _CONTAINERS[type(type_)].format(
                spell(type_.element if type_.element != t.UNKNOWN else t.storage(type_).parts[0])
            )
        case t.Tuple(items):
            return f"std::tuple<{', '.join(map(spell, items))}>"
        case t.Sequential():
            return "torchxref::Sequential" if program.nests_sequentials else "torch::nn::Sequential"
        case t.IntOrTuple(length):
            template = "torchxref::IntOrTuple" if program.tells_int_from_tuple else "torch::ExpandingArray"
            return f"{template}<{length}>"
        case t.Class(made):
            return f"torchxref::Factory<{spell(made)}>"
        case t.Function(sites):
            signature = program.signatures[sites[0]]
            result = "void" if is_void(signature.result) else spell(signature.result)
            return f"std::function<{result}({', '.join(map(spell, signature.parameters))})>"
        case t.Object(name):
            return _OBJECTS.get(name, "auto")
        case t.Instance(symbol):
            return f"std::shared_ptr<{names.of(symbol)}>"
        case t.Defined(symbol):
            return names.of(symbol)
        case t.Layer(name, wrapper):
            layer = name.replace(".", "::")
            return f"{_WRAPPERS[wrapper]}<{layer}>" if wrapper else layer
    return _PLAIN[type(type_)]


def is_void(result: t.Type) -> bool:
    return isinstance(result, t.Nothing | t.Unknown)


def is_holder(type_: t.Type) -> bool:
    """Its default constructor would make a module, so an empty one is written `nullptr`."""
    return isinstance(type_, t.Module) and not isinstance(type_, t.AnyModule | t.SomeModule)


def is_small(type_: t.Type) -> bool:
    """It is passed by value, and the compiler warns of such a variable that nothing reads."""
    return isinstance(type_, t.Number | t.Nothing | t.Class | t.IntOrTuple | t.Object | t.Complex)


def is_deduced(type_: t.Type) -> bool:
    """`auto` gives a variable this type, whatever expression sets it."""
    is_loose = isinstance(type_, t.Number | t.Str | t.Function | t.IntOrTuple | t.SomeModule)
    return not (is_loose or type_.is_boxed or type_ in (t.DEVICE, t.OPTIMIZER))


def empty_initialiser(type_: t.Type) -> str:
    """What follows the name in a declaration that has no value yet."""
    if type_.is_boxed:
        return ""
    if is_holder(type_):
        return "{nullptr}"
    if isinstance(type_, t.Tuple) and t.holds_module(type_):
        return "{" + ", ".join("nullptr" if is_holder(item) else "{}" for item in type_.items) + "}"
    if isinstance(type_, t.Object):
        return " = torch::kCPU" if type_ == t.DEVICE else "{}"
    return _ZEROS.get(type(type_), "")
