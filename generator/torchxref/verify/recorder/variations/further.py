"""The variations beyond those of values, in order."""

from collections.abc import Iterator
from dataclasses import replace

from torchxref.verify.recorder.calls import Call
from torchxref.verify.recorder.store import Store
from torchxref.verify.recorder.variations.constructors import constructor_variations
from torchxref.verify.recorder.variations.deployment import deployed, in_another_dtype
from torchxref.verify.recorder.variations.integers import integer_variations
from torchxref.verify.recorder.variations.sizes import size_variations
from torchxref.verify.recorder.variations.values import ValueVariator
from torchxref.verify.recorder.variations.variation import Variation, new_kinds, shown_error
from torchxref.verify.recording import (
    BATCH_OF_ONE,
    DEPLOYED,
    OTHER_CONSTRUCTION,
    OTHER_DTYPE_VARIATION,
    OTHER_SIZES,
    Plan,
    Skipped,
)


def further_variations(store: Store, values: ValueVariator, plan: Plan) -> Iterator[Variation | Skipped]:
    """They start from the other weights and inputs that `values` found, and depend on what the C++ offers."""
    subject = new_kinds(replace(values.subject, calls=values.basis))
    calls, redraws = subject.calls, values.has_other_inputs
    single: list[Call] = []
    families: dict[str, Iterator[Variation | Skipped]] = {
        "other integers": integer_variations(subject, calls, plan.inference),
        OTHER_SIZES: _noting_single(size_variations(store, subject, calls, redraws), single),
        DEPLOYED: deployed(subject, calls),
        OTHER_CONSTRUCTION: constructor_variations(
            store, subject, calls, plan.constructor_arguments, redraws
        ),
        OTHER_DTYPE_VARIATION: in_another_dtype(calls, single),
    }
    left_out = [
        *[DEPLOYED, OTHER_CONSTRUCTION, OTHER_DTYPE_VARIATION] * (subject.module is None),
        *[OTHER_SIZES, OTHER_CONSTRUCTION] * plan.fixed_sizes,
        *[OTHER_DTYPE_VARIATION] * plan.fixed_dtype,
    ]
    for name, family in families.items():
        try:
            yield from () if name in left_out else family
        except Exception as error:  # as for an array of a dtype that torch has few operations for
            yield Skipped(name, f"which could not be made ({shown_error(error)})")


def _noting_single(sizes: Iterator[Variation | Skipped], single: list[Call]) -> Iterator[Variation | Skipped]:
    """Puts the calls with a batch of 1 into `single`, for a later family."""
    for variation in sizes:
        if isinstance(variation, Variation) and variation.name == BATCH_OF_ONE:
            single += variation.attempts[0]()
        yield variation
