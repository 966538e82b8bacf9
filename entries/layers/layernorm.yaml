title:
  en: nn.LayerNorm and F.layer_norm
  zh: nn.LayerNorm 与 F.layer_norm：层归一化
summary:
  en: '`normalized_shape` is always a list in C++: `nn.LayerNorm(4)` becomes `LayerNormOptions({4})`. The module has no `bias` option.'
  zh: C++ 中 `normalized_shape` 必须是列表：`nn.LayerNorm(4)` 要写成 `LayerNormOptions({4})`。模块没有 `bias` 选项。
python_api: [torch.nn.LayerNorm, torch.nn.functional.layer_norm]
cpp_api: ['torch::nn::LayerNorm', 'torch::nn::LayerNormOptions', 'torch::nn::functional::layer_norm', 'torch::nn::functional::LayerNormFuncOptions', 'torch::layer_norm']
keywords: [LN, layer normalization, 层标准化]
related: [rms-norm, groupnorm, transformer-block]
examples:
  - given:
      x: {value: [-0.5, 3.0, 0.0, 3.5, 0.5, 4.0, 1.0, -2.0], shape: [2, 4]}
    python: |
      ln = nn.LayerNorm(4, eps=1e-3)
      out = ln(x)
      out.relu().sum().backward()
    cpp: |
      torch::nn::LayerNorm ln(
          torch::nn::LayerNormOptions({4}).eps(1e-3));
      auto out = ln(x);
      out.relu().sum().backward();
    expect:
      out: {}
      ln: {}
    pitfalls:
      - title:
          en: LayerNormOptions(4) does not compile
          zh: LayerNormOptions(4) 无法编译
        why:
          en: The constructor takes a `std::vector<int64_t>`, so a single size needs braces.
          zh: 构造函数接收 `std::vector<int64_t>`，单个尺寸也要加花括号。
        cpp: |
          auto options = torch::nn::LayerNormOptions(4);
        outcome:
          compile_error:
            gcc: no matching function for call to
            clang: no matching conversion for functional-style cast
      - title:
          en: The shape must match the last dimensions
          zh: 形状必须与最后几维一致
        why:
          en: The layer normalizes the trailing dimensions. For the channels of an `[N, C, H, W]` tensor, permute them to the end first.
          zh: 该层归一化的是末尾的维度。要对 `[N, C, H, W]` 张量的通道做归一化，需先把通道换到最后。
        cpp: |
          torch::nn::LayerNorm ln(
              torch::nn::LayerNormOptions({4}));
          auto out = ln(torch::rand({1, 4, 2, 3}));
        outcome:
          throws: Given normalized_shape=[4], expected input with shape [*, 4]
  - title:
      en: Several dimensions, without parameters
      zh: 多个维度、不带参数
    given:
      x: {value: [-0.5, 3.0, 0.0, 3.5, 0.5, 4.0, 1.0, -2.0, 1.5, -1.5, 2.0, -1.0], shape: [2, 2, 3]}
    python: |
      ln = nn.LayerNorm([2, 3], elementwise_affine=False)
      out = ln(x)
    cpp: |
      torch::nn::LayerNorm ln(
          torch::nn::LayerNormOptions({2, 3})
              .elementwise_affine(false));
      auto out = ln(x);
    expect:
      out: {requires_grad: false}
  - title:
      en: bias=False
      zh: 不带偏置：bias=False
    given:
      x: {value: [-0.5, 3.0, 0.0, 3.5, 0.5, 4.0, 1.0, -2.0], shape: [2, 4]}
    python: |
      ln = nn.LayerNorm(4, bias=False)
      out = ln(x)
      out.relu().sum().backward()
      grad = ln.weight.grad
      count = len(list(ln.parameters()))
    definitions: |
      struct LayerNormNoBias : torch::nn::Module {
        torch::Tensor weight;
        explicit LayerNormNoBias(int64_t n) {
          weight = register_parameter("weight", torch::ones(n));
        }
        torch::Tensor forward(const torch::Tensor& x) {
          return torch::layer_norm(x, weight.sizes(), weight);
        }
      };
    cpp: |
      LayerNormNoBias ln(4);
      auto out = ln.forward(x);
      out.relu().sum().backward();
      auto grad = ln.weight.grad();
      auto count = ln.parameters().size();
    expect:
      out: {}
      grad: {}
      count: {value: 1}
  - title:
      en: The functional form
      zh: 函数形式
    given:
      x: {value: [-0.5, 3.0, 0.0, 3.5, 0.5, 4.0, 1.0, -2.0], shape: [2, 4]}
      w: {value: [2.0, -1.0, 2.5, -0.5]}
      b: {value: [-2.0, 1.5, -1.5, 2.0]}
    python: |
      out = F.layer_norm(x, (4,), w, b, eps=1e-3)
    cpp: |
      auto out = F::layer_norm(x, F::LayerNormFuncOptions({4})
          .weight(w).bias(b).eps(1e-3));
    expect:
      out: {}
    also:
      - |
        auto out = torch::layer_norm(x, {4}, w, b, 1e-3);
translate:
  - python: torch.nn.LayerNorm
    definition: |
      class LayerNorm(nn.Module):
          """LibTorch's own cannot leave out the bias alone."""

          def __init__(self, normalized_shape, eps=1e-5, elementwise_affine=True, bias=True):
              super().__init__()
              self.eps = eps
              self.normalized_shape = [normalized_shape] if isinstance(normalized_shape, int) else list(normalized_shape)
              self.weight = nn.Parameter(torch.ones(self.normalized_shape)) if elementwise_affine else None
              self.bias = nn.Parameter(torch.zeros(self.normalized_shape)) if elementwise_affine and bias else None

          def forward(self, x):
              return F.layer_norm(x, self.normalized_shape, self.weight, self.bias, self.eps)
translate_older:
  - releases: 1.0-1.3
    python: 'torch.nn.functional.layer_norm(input: Tensor, normalized_shape, weight=None, bias=None, eps=1e-05)'
    same_as: torch.layer_norm(input, normalized_shape, weight, bias, eps)
  - releases: 1.0-1.3
    python: torch.nn.LayerNorm
    definition: |
      class LayerNorm(nn.Module):
          def __init__(self, normalized_shape, eps=1e-05, *, bias=True):
              super().__init__()
              self.eps = eps
              self.weight = nn.Parameter(torch.ones(normalized_shape))
              self.bias = None
              if bias:
                  self.bias = nn.Parameter(torch.zeros(normalized_shape))

          def forward(self, x):
              return F.layer_norm(x, self.weight.shape, self.weight, self.bias, self.eps)
