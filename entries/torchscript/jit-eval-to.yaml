title:
  en: Set the mode, device and dtype of a loaded model
  zh: 设置已加载模型的模式、设备和 dtype
summary:
  en: '`eval()` and `to()` change the module in place and return nothing, so they do not chain. A scripted model loads in the mode in which it was saved.'
  zh: '`eval()` 和 `to()` 原地修改模块且没有返回值，因此不能链式调用。script 导出的模型加载后仍处于保存时的模式。'
python_api: [torch.nn.Module.eval, torch.nn.Module.to]
cpp_api: ['torch::jit::Module::eval', 'torch::jit::Module::to']
keywords: [map_location, cuda, gpu, half, batch norm, 评估模式, 模型放到GPU]
related: [jit-load, trace-dropout, trace-frozen-device]
examples:
  - given:
      x: [[1.0, -2.0, 3.0], [4.0, 0.5, -6.0]]
    setup: |
      net = nn.Sequential(nn.Linear(3, 2), nn.BatchNorm1d(2))
      torch.jit.script(net).save("model.pt")
    python: |
      model = torch.jit.load("model.pt", map_location="cpu")
      model.eval()
      model.to(torch.float64)
      out = model(x.double())
    cpp: |
      auto model = torch::jit::load("model.pt", torch::kCPU);
      model.eval();
      model.to(torch::kDouble);
      auto out = model.forward({x.to(torch::kDouble)})
                     .toTensor();
    expect:
      out: {dtype: float64}
    note:
      en: The second argument of `load` is `map_location`. For a GPU, pass `torch::kCUDA` there and move the inputs too.
      zh: '`load` 的第二个参数就是 `map_location`。使用 GPU 时在这里传 `torch::kCUDA`，并把输入也移过去。'
    pitfalls:
      - title:
          en: Results change with the batch
          zh: 结果随 batch 变化
        why:
          en: The model was saved in training mode, so batch norm uses the statistics of this batch.
          zh: 模型是在训练模式下保存的，BatchNorm 用的是当前 batch 的统计量。
        cpp: |
          auto model = torch::jit::load("model.pt");
          model.to(torch::kDouble);
          auto out = model.forward({x.to(torch::kDouble)})
                         .toTensor();
        outcome: {differs: {out: value}}
      - title:
          en: "The input is not converted with the model"
          zh: 输入不会跟着模型一起转换
        why:
          en: '`to` converts the weights only.'
          zh: '`to` 只转换权重。'
        cpp: |
          auto model = torch::jit::load("model.pt");
          model.eval();
          model.to(torch::kDouble);
          auto out = model.forward({x}).toTensor();
        outcome: {throws: must have the same dtype}
translate:
  - python: 'torch.jit.load(f: str) -> ScriptModule'
    cpp: 'torch::jit::load($f)'
    example: |
      device = "cuda" if torch.cuda.is_available() else "cpu"
      first = torch.jit.load("model.pt").cpu().float()
      first.train(False)
      second = torch.jit.load("model.pt", map_location=device).to(device).eval()
      if device == "cuda":
          second = second.cuda()
      x = torch.ones(2, 3)
      out = [first(x), second.forward(x.to(device))[1].cpu(), first.to(torch.double)(x.double()), first.half()(x.half())]
  - python: 'torch.jit.load(f: str, map_location: device) -> ScriptModule'
    cpp: 'torch::jit::load($f, $map_location)'
  - python: 'torch.jit.ScriptModule.eval(self) -> None'
    cpp: '$self.eval()'
  - python: 'torch.jit.ScriptModule.train(self, mode: bool = True) -> None'
    cpp: '$self.train($mode)'
  - python: 'torch.jit.ScriptModule.to(self, device: device) -> None'
    cpp: '$self.to($device)'
  - python: 'torch.jit.ScriptModule.to(self, dtype: dtype) -> None'
    cpp: '$self.to($dtype)'
    assumes: 'the module reads no integer buffer; C++ converts those too'
  - python: 'torch.jit.ScriptModule.cpu(self)'
    same_as: 'self.to("cpu")'
  - python: 'torch.jit.ScriptModule.cuda(self)'
    same_as: 'self.to("cuda")'
  - python: 'torch.jit.ScriptModule.float(self)'
    same_as: 'self.to(torch.float)'
  - python: 'torch.jit.ScriptModule.half(self)'
    same_as: 'self.to(torch.half)'
  - python: 'torch.jit.ScriptModule.parameters(self) -> list[Tensor]'
    cpp: 'torchxref::tensors_of($self.parameters())'
    example: |
      model = torch.jit.load("model.pt").eval()
      x = torch.ones(2, 3, device=next(model.parameters()).device)
      out = [torch.jit.freeze(model)(x), torch.jit.optimize_for_inference(model)(x), sum(p.numel() for p in model.parameters())]
  - python: 'torch.jit.freeze(mod: ScriptModule) -> ScriptModule'
    cpp: 'torch::jit::freeze($mod)'
  - python: 'torch.jit.optimize_for_inference(mod: ScriptModule) -> ScriptModule'
    cpp: '[](torch::jit::Module module) { return torch::jit::optimize_for_inference(module); }($mod)'
