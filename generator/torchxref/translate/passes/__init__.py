"""Rewrites of the IR that keep every result. Each file starts with an example."""

from torchxref.translate.passes.borrow_array_items import borrow_array_items
from torchxref.translate.passes.branch_on_lambdas import branch_on_lambdas
from torchxref.translate.passes.declarations import place_declarations
from torchxref.translate.passes.definition_order import order_definitions
from torchxref.translate.passes.fold_constants import fold_constants
from torchxref.translate.passes.inline_temporaries import inline_temporaries
from torchxref.translate.passes.member_initialisers import use_member_initialisers
from torchxref.translate.passes.name_results import name_results
from torchxref.translate.passes.remove_dead_code import remove_dead_code
from torchxref.translate.passes.unpack_in_loop_heads import unpack_in_loop_heads

PASSES = (
    fold_constants,
    borrow_array_items,
    name_results,
    inline_temporaries,
    remove_dead_code,
    branch_on_lambdas,
    use_member_initialisers,
    place_declarations,
    unpack_in_loop_heads,
    order_definitions,
)
