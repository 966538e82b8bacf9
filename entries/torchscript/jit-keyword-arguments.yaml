title:
  en: Call a model with keyword arguments
  zh: 用关键字参数调用模型
summary:
  en: '`forward` takes a map from names to `IValue`s as its second parameter. Arguments that you leave out get their Python defaults, if the model was scripted.'
  zh: '`forward` 的第二个参数是从名字到 `IValue` 的映射。如果模型是用 script 导出的，省略的参数会取 Python 中的默认值。'
python_api: []
cpp_api: ['torch::jit::Module::forward']
keywords: [kwargs, named arguments, default value, 默认参数]
related: [jit-several-inputs, jit-optional]
examples:
  - given:
      x: [[1.0, -2.0, 3.0], [4.0, 0.5, -6.0]]
    setup: |
      class Net(nn.Module):
          def forward(self, x, scale: float = 2.0, dim: int = 0):
              return x.sum(dim) * scale

      torch.jit.script(Net()).save("model.pt")
    python: |
      model = torch.jit.load("model.pt")
      out = model(x, dim=1)
    cpp: |
      auto model = torch::jit::load("model.pt");
      auto out = model.forward({x}, {{"dim", 1}}).toTensor();
    expect:
      out: {value: [4.0, -3.0]}
    older:
      - |
        auto model = torch::jit::load("model.pt");
        auto out = model.get_method("forward")(
            {x}, {{"dim", 1}}).toTensor();
    pitfalls:
      - title:
          en: The keyword is unknown
          zh: 未知的关键字参数
        why:
          en: Names are checked when the call runs.
          zh: 参数名要到运行时才检查。
        cpp: |
          auto model = torch::jit::load("model.pt");
          auto out = model.forward({x}, {{"axis", 1}}).toTensor();
        outcome: {throws: Unknown keyword argument 'axis'}
