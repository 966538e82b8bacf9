"""Writes plain PyTorch for one live instance of a model, whatever library built it.

`examples` makes calls like the script's, `evaluate` follows the model's source on them and leaves `residual`
code, `graphs` exports the methods that it cannot follow, `write` makes classes and a file of that, and
`examples.holding` tests the file against the original. `specialising` is the entry, and `report` its result,
which can be read without torch.
"""
