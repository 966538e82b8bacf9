"""`logging`. Only people read its lines, so they need not have Python's format."""

import ast

from torchxref.translate import ir
from torchxref.translate.build.calls.library import call_library
from torchxref.translate.build.containers.formatting import message
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import NO_VALUE, Arguments, Value
from torchxref.translate.frontend.syntax import last_word, placed

_LOGGER = "logging.Logger"


def get_logger_call(frame: Frame, node: ast.Call) -> Value:
    return call_library(frame, "logging.getLogger", Arguments())


def basic_config_call(frame: Frame, node: ast.Call) -> Value:
    """Its `format` is left out."""
    given = {keyword.arg: keyword.value for keyword in node.keywords}
    if node.args or set(given) - {"level", "format", "datefmt"}:
        raise Unsupported("`{}` is translated with the arguments ({}) only", node.func, "level, format")
    if "level" not in given:
        return NO_VALUE
    logger = get_logger_call(frame, node)
    return call_library(frame, f"{_LOGGER}.setLevel", Arguments([frame.value(given["level"])]), logger)


def log_call(frame: Frame, node: ast.Call) -> Value:
    return log_method(frame, get_logger_call(frame, node), node)


def log_method(frame: Frame, logger: Value, node: ast.Call) -> Value:
    if node.keywords or not node.args:
        raise Unsupported("`{}` is not translated with these arguments", node.func)
    text, *fields_ = node.args
    filled = placed(ast.BinOp(text, ast.Mod(), ast.Tuple(fields_, ast.Load())), node) if fields_ else text
    line = Arguments([message(frame, filled)])
    return call_library(frame, f"{_LOGGER}.{last_word(node.func)}", line, logger).doing(
        [ir.Effect.USES_FILES]
    )
