"""Holds the rules for NumPy against NumPy itself, on seeded arrays of each dtype, with ties and NaNs."""

import pytest
from translate_support import problems_by_name

PROGRAM = """\
import numpy as np
tensors = []
for dtype in [{dtypes}]:
    tensors.append(torch.randint(0 if dtype == torch.uint8 else -4, 5, (3, 4, 2)).to(dtype))
for dtype in [torch.float32, torch.float64]:
    tensors.append(torch.randn(3, 4, 2, dtype=dtype) * 3)
    tensors.append(torch.randn(3, 4, 2, dtype=dtype).masked_fill(torch.rand(3, 4, 2) < 0.2, math.nan))
out = []
for x in tensors:
    for y in {others}:
        a, b = x.numpy(), y.numpy()
        out.append(torch.from_numpy(np.asarray({call}).copy()))
"""
SIGNED = "torch.int16, torch.int32, torch.int64, torch.float32"
NUMBERS = f"torch.uint8, {SIGNED}"
ALL = f"torch.bool, {NUMBERS}"
CALLS = {
    ALL: """
        np.mean(a); a.mean(axis=(0, -1), keepdims=True); np.std(a, axis=1); a.var(0, ddof=1); a.std(ddof=1)
        np.max(a); a.min(axis=(1, 2)); a.max(-1, keepdims=True); a.any(axis=2); np.all(a, (0, 2)); a.any()
        np.argmax(a); a.argmin(1); np.argmax(a, axis=0, keepdims=True); np.median(a)
        np.median(a, axis=(0, 1)); np.median(a, 0, keepdims=True); np.sort(a, 1)
        np.argsort(a, axis=1, kind="stable"); np.flip(a); np.unique(a); np.unique(a, return_counts=True)[1]
        np.unique(a, return_index=True)[1]; np.unique(a, return_inverse=True)[1]; np.where(a)[1]
        np.argwhere(a); np.isfinite(a); np.where(a, b, 1); np.where(b, 0.5, a); np.where(a, a, b)
        np.logical_and(a, b); np.logical_not(a); np.concatenate([a, b], -1); np.stack((a, b, a), 1)
        np.dstack([a[0, :], b[0, :]]); np.append(a, b); np.column_stack([a[0, :], b[0, :, 0]])
        np.hstack([a[0, 0, :], b[0, 0, :]]); np.repeat(a, 2)
        np.pad(a, [(1, 0), (0, 2), (3, 1)], constant_values=1); np.pad(a, 5, "reflect")
        np.pad(a, (4, 1), "wrap"); np.pad(a, (5, 3), mode="symmetric"); np.pad(a[:1], 2, mode="reflect")
        np.pad(a, 1, "edge"); np.full_like(a, 1); np.float32(a); np.ascontiguousarray(a.T, np.float64)
        np.moveaxis(a, 0, -1); a[2:0:-1, ::-2]; a[..., -9::-1]; a[:, 9:-3:-1]; np.isin(a, b[0, 0, :])
        np.take(a, [[2, -1]], 1); np.delete(a, [0, -1], 1); np.delete(a, 3); np.insert(a, -1, [1, 0], 1)
        np.insert(a, 1, 1, axis=1); np.r_[1, a.ravel(), 0.5]; np.array([a, b]); np.split(a, 2, 1)[1]
        np.pad(a, 1, constant_values=(0, 1)); np.expand_dims(a, (-1, 0))
        a > 256; -1 < a; a == 65537; np.lexsort((a[0, :, 0], b[1, :, 1]))
        np.meshgrid(a[0, 0, :], b[0, :, 0])[1]
    """,
    NUMBERS: """
        np.percentile(a, 37); np.percentile(a, [0, 2, 50, 100], axis=1)
        np.quantile(a, 0.9, (0, 1), keepdims=True); np.ptp(a, axis=1); np.clip(a, -1, 300); a.clip(0.5, 2)
        a.clip(max=1); np.clip(a, 2, 1); np.clip(a, b, 3); np.clip(a, -70000, None); np.sign(a); a.round()
        np.nan_to_num(a, nan=2.0); np.square(a); np.dot(a, b[0, :].T); np.dot(a[0, 0, :], b[0, 1, :])
        np.dot(a[0, :].T, b); np.matmul(a, b[0, 0, :]); np.linalg.norm(a); np.linalg.norm(a, axis=(0, 1))
        np.linalg.norm(a, 1, 2, keepdims=True); np.interp(a, [-2, 0, 1, 3.5], [1, -1, 7, 2]); np.isclose(a, b)
        np.convolve(a.ravel(), b[0, :, 0], "same"); np.convolve(a[0, 0, :], b[:, 0, 0]); np.round(a * 7, -1)
        np.convolve(a.ravel(), b[:, 0, 0], "valid"); np.histogram(a, 5, (-2, 3))[0]; np.inner(a, b)
        np.cross(a[:, 0, 0], b[:, 1, 1]); np.hypot(a * 1.0, 2)
    """,
    SIGNED: """
        a.sum(); a.sum(axis=(0, 2), keepdims=True); a.prod(1); np.cumsum(a); a.cumsum(axis=1)
        np.einsum("ijk,ijk->jk", a, b)
        np.unique(np.nan_to_num(np.sign(a[..., 0])).T, axis=0, return_index=True)[1]
    """,
}
PROGRAMS = {
    call.strip(): PROGRAM.format(dtypes=dtypes, call=call, others="tensors" if "b" in names else "[x]")
    for dtypes, text in CALLS.items()
    for line in text.strip().split("\n")
    for call in line.split(";")
    for names in [compile(call.strip(), "call", "eval").co_names]
}
# Rounded, so that a last bit that differs shows.
PROGRAMS["linspace"] = """\
import numpy as np
out = [torch.from_numpy(np.linspace(0, stop, n).round()) for stop in range(9) for n in range(24)]
"""
PROGRAMS["arange"] = """\
import numpy as np
out = [(np.arange(start / 10, 3, step / 10) * 10).astype(int) for start in range(9) for step in range(1, 9)]
out += [np.arange(start, 2, step) for start in (0, 5) for step in (-2, 1)]
"""


@pytest.fixture(scope="module")
def problems(compiler):
    return problems_by_name(compiler, {call: f"import math\n{code}" for call, code in PROGRAMS.items()})


@pytest.mark.parametrize("call", PROGRAMS)
def test_it_gives_what_numpy_gives(call, problems):
    assert not problems[call]
