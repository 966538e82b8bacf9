"""The graph of one module's method, from `torch.export`: the way for a class whose source cannot be followed.

`cutting` takes the submodules' calls out, `capturing` exports the rest, `naming` finds the variables that
the nodes were assigned to, and `spelling` says each operator in plain PyTorch.
"""
