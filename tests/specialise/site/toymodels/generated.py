"""Models with code that is compiled at run time, and so has no source."""

import torch
from torch import nn


def compiled(parameters, expression):
    return eval(f"lambda {parameters}: {expression}", {"torch": torch, "nn": nn})


split_heads = compiled("x, heads", "x.view(x.shape[0], x.shape[1], heads, -1).transpose(1, 2)")
join_heads = compiled("x", "x.transpose(1, 2).reshape(x.shape[0], x.shape[2], -1)")
add_positions = compiled("x", "x + torch.arange(x.shape[1])[:, None] / x.shape[1]")


class Gate(nn.Module):
    def forward(self, x):
        if x.mean() > 0:
            return x.tanh()
        return x.relu()


class Mixer(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.scale = nn.Parameter(torch.rand(width))
        self.project, self.gate = nn.Linear(width, width), Gate()

    def forward(self, x, mask=None):
        heads = split_heads(self.project(x), 2)
        scores = heads @ heads.mT
        if mask is not None:
            scores = scores.masked_fill(~mask[:, None, None], -1e9)
        mixed = join_heads(scores.softmax(-1) @ heads)
        return self.gate(mixed * self.scale)


class Encoder(nn.Module):
    def __init__(self, depth=3, width=8):
        super().__init__()
        self.blocks = nn.ModuleList(Mixer(width) for _ in range(depth))

    def forward(self, features, mask=None):
        hidden = add_positions(features)
        for block in self.blocks:
            hidden = hidden + block(hidden, mask)
        return hidden
