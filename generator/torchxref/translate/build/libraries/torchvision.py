"""torchvision's transforms. Each becomes a function of the image, by the entry's rule for its `__call__`."""

import ast

from torchxref.translate.build.calls.closures import lambda_value
from torchxref.translate.build.state.frame import Frame
from torchxref.translate.build.state.stops import Unsupported
from torchxref.translate.build.state.values import Value
from torchxref.translate.frontend.syntax import free_names, parsed, placed


def is_transform(frame: Frame, name: str) -> bool:
    return (name.endswith(".Compose") and name.startswith("torchvision.")) or frame.knowledge.knows(
        f"{name}.__call__"
    )


def transform_value(frame: Frame, node: ast.Call) -> Value:
    word = "picture" if "image" in free_names(node) else "image"
    body = applied(frame, node, placed(ast.Name(word, ast.Load()), node))
    return lambda_value(frame, parsed(f"lambda {word}: BODY", node, BODY=body).value)


def applied(frame: Frame, transform: ast.expr, image: ast.expr) -> ast.expr:
    """The call of a transform, with each of a `Compose` inside the next."""
    name = frame.callee_name(transform)
    if not (isinstance(transform, ast.Call) and is_transform(frame, name)):
        return placed(ast.Call(transform, [image], []), transform)
    if not name.endswith(".Compose"):
        callee = ast.Attribute(transform.func, "__call__", ast.Load())
        return placed(ast.Call(callee, [image, *transform.args], transform.keywords), transform)
    match [*transform.args, *(keyword.value for keyword in transform.keywords)]:
        case [ast.List(steps) | ast.Tuple(steps)]:
            for step in steps:
                image = applied(frame, step, image)
            return image
    raise Unsupported("`Compose` is translated for a list that is written out", see=name)
