"""PyTorch's samples give None as a literal. Here an argument is None in one call and not in the next."""

import pytest
from translate_support import problems_by_name

PROGRAM = """\
def same(value):
    return value

def run(x, maybe=None):
    return {call}

x = torch.randn(2, 2, 2)
out = run(x), run(x, {value})
"""
CALLS = {
    "torch.rand(2)": """
        torch.rms_norm(x, [2], maybe); torch.rms_norm(x, [2], same(maybe)); x.clamp(maybe, x + 0.5)
        F.scaled_dot_product_attention(x, x, x, None if maybe is None else maybe.expand(2, 2))
        F.linear(x, x[0], maybe); F.conv1d(x, x, maybe); F.conv_transpose1d(x, x, maybe)
        F.bilinear(x, x, x, maybe); torch.layer_norm(x, [2], maybe, maybe); torch.group_norm(x, 1, maybe)
        torch.batch_norm(x, maybe, maybe, None, None, True, 0.1, 1e-5, False)
        torch.instance_norm(x, maybe, maybe, None, None, True, 0.1, 1e-5, False)
        torch.bincount(torch.tensor([1, 3]), maybe); torch.diff(x[0, 0], prepend=maybe)
        F.cross_entropy(x[0], torch.tensor([0, 1]), maybe)
    """,
    "1": """
        x.sum(maybe); x.std(maybe); torch.var(x, dim=maybe, keepdim=True); x.argmax(maybe); x.norm(dim=maybe)
        torch.unique(x.round(), dim=maybe); x.clamp(maybe, 2); torch.count_nonzero(x, maybe)
    """,
}
PROGRAMS = {
    call.strip(): PROGRAM.format(call=call, value=value)
    for value, text in CALLS.items()
    for line in text.strip().split("\n")
    for call in line.split(";")
}


@pytest.fixture(scope="module")
def problems(compiler):
    return problems_by_name(compiler, PROGRAMS)


@pytest.mark.parametrize("call", PROGRAMS)
def test_both_calls_agree(call, problems):
    assert not problems[call]
