title:
  en: Set the random seed
  zh: 设置随机种子
summary:
  en: '`torch::manual_seed(n)` seeds the same generator as in Python: with one release on one machine, the same CPU calls in the same order give the same numbers.'
  zh: '`torch::manual_seed(n)` 设置的生成器与 Python 相同：同一版本、同一机器上，按相同顺序做相同的 CPU 调用会得到相同的随机数。'
python_api: [torch.manual_seed, torch.Generator]
cpp_api: ['torch::manual_seed', 'at::make_generator']
keywords: [reproducible, deterministic, rng, 复现, 随机数种子]
related: [random-tensors]
examples:
  - python: |
      torch.manual_seed(42)
      out = torch.rand(3)
    cpp: |
      torch::manual_seed(42);
      auto out = torch::rand({3});
    expect:
      out: {value: [0.882269, 0.915004, 0.382864]}
    pitfalls:
      - title:
          en: srand has no effect on tensors
          zh: srand 对张量不起作用
        why:
          en: LibTorch does not use the generator of the C library.
          zh: LibTorch 不使用 C 标准库的随机数生成器。
        cpp: |
          std::srand(42);
          auto out = torch::rand({3});
        outcome: {differs: {out: value}}
      - title:
          en: Same seed, different numbers
          zh: 种子相同，随机数却不同
        why:
          en: Every draw advances the generator, and building a module draws its weights. Seed directly before the call that you compare.
          zh: 每次取随机数都会推进生成器，构造模块时初始化权重也算。请紧挨着要比较的调用设置种子。
        cpp: |
          torch::manual_seed(42);
          torch::nn::Linear fc(2, 3);
          auto out = torch::rand({3});
        outcome: {differs: {out: value}}
  - title:
      en: A generator of your own
      zh: 使用独立的生成器
    note:
      en: The generator goes after the shape and before the options.
      zh: 生成器参数位于形状之后、选项之前。
    python: |
      gen = torch.Generator().manual_seed(7)
      out = torch.randn(2, 3, generator=gen)
    cpp: |
      auto gen = at::make_generator<at::CPUGeneratorImpl>(7);
      auto out = torch::randn({2, 3}, gen);
    expect:
      out: {shape: [2, 3]}
    includes: [ATen/CPUGeneratorImpl.h]
translate:
  - python: torch.Generator() -> Generator
    cpp: at::detail::createCPUGenerator()
  - python: 'torch.Generator.manual_seed(self, seed: int) -> Generator'
    cpp: '[](torch::Generator own, uint64_t seed) { own.set_current_seed(seed); return own; }($self, $seed)'
  - python: 'torch.manual_seed(seed: int) -> None'
    cpp: torch::manual_seed($seed)
  - python: 'torch.Generator(device: device) -> Generator'
    cpp: 'torchxref::generator($device)'
    example: |
      device = "cuda" if torch.cuda.is_available() else "cpu"
      out = torch.rand(2, device=device, generator=torch.Generator(device).manual_seed(3))
