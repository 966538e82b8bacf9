import torch
from safetensors.torch import load_file, save_file
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(3, 8, 3)
        self.norm = nn.BatchNorm2d(8)
        self.head = nn.Linear(8, 5)

    def forward(self, x):
        return self.head(self.norm(self.conv(x)).relu().mean((2, 3)))


def trained_net():
    net = Net()
    net.load_state_dict(load_file("weights.safetensors"))
    return net.eval()


if __name__ == "__main__":
    torch.manual_seed(0)
    net = Net()
    net(torch.randn(16, 3, 32, 32))  # stands in for training
    save_file(net.state_dict(), "weights.safetensors")

    x = torch.rand(3, 3, 32, 32)
    save_file({"input": x, "output": trained_net()(x)}, "sample.safetensors")
