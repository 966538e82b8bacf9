title:
  en: Run a torch.export model in C++ with AOTInductor
  zh: 用 AOTInductor 在 C++ 中运行 torch.export 模型
summary:
  en: "Export the model with `torch.export.export`, compile it with `torch._inductor.aoti_compile_and_package`, and open the package with `AOTIModelPackageLoader`. `run` takes a `std::vector` of tensors and returns one, even for a single input or output."
  zh: "用 `torch.export.export` 导出模型，用 `torch._inductor.aoti_compile_and_package` 编译，再用 `AOTIModelPackageLoader` 打开模型包。`run` 接收并返回张量的 `std::vector`，只有一个输入或输出时也是如此。"
notes:
  en: "The package contains machine code: compile it for the operating system, CPU or GPU that will run it, with the same release as your LibTorch. Compiling needs a C++ compiler; running does not. The loader has no `to` or `eval`, because the kind of device and the mode are fixed at export. So are the input shapes, unless you [mark them as dynamic](entry:aoti-dynamic-shapes). Load only packages that you trust."
  zh: "模型包里是机器码：要针对运行它的操作系统、CPU 或 GPU 编译，并使用与 LibTorch 相同的版本。编译需要 C++ 编译器，运行则不需要。加载器没有 `to` 和 `eval`，因为设备类型和模式在导出时就已固定。输入形状也是固定的，除非[标记为动态](entry:aoti-dynamic-shapes)。只加载可信的模型包。"
python_api: []
cpp_api: ['torch::inductor::AOTIModelPackageLoader', 'torch::inductor::AOTIModelPackageLoader::run']
keywords: [AOTI, pt2, aoti_load_package, ahead of time, inference, 部署, 推理, 提前编译]
related: [aoti-dict-input, aoti-dynamic-shapes, aoti-input-checks, exported-program-in-cpp]
examples:
  - timeout: 400
    includes: [torch/csrc/inductor/aoti_package/model_package_loader.h]
    exchange: {writer: aoti_compile_and_package, reader: AOTIModelPackageLoader}
    given:
      x: [[1.0, 2.0, 3.0], [-4.0, 0.5, 6.0]]
    setup: |
      net = nn.Linear(3, 2).eval()
      program = torch.export.export(net, (torch.rand(2, 3),))
      torch.export.save(program, "exported.pt2")
      torch._inductor.aoti_compile_and_package(
          program, package_path="model.pt2")
    python: |
      model = torch.export.load("exported.pt2").module()
      with torch.no_grad():
          out = model(x)
    cpp: |
      torch::inductor::AOTIModelPackageLoader model(
          "model.pt2");
      auto out = model.run({x})[0];
    expect:
      out: {shape: [2, 2]}
    note:
      en: "The Python side runs the uncompiled program, so the comparison also checks the compiler. For several inputs or a dict, see [the order of the inputs](entry:aoti-dict-input)."
      zh: "Python 一侧运行的是未编译的程序，因此这个比较同时也检验了编译结果。多个输入或字典输入见[输入的顺序](entry:aoti-dict-input)。"
    pitfalls:
      - title:
          en: torch::jit::load rejects a file from aoti_compile_and_package
          zh: torch::jit::load 无法读取 aoti_compile_and_package 的文件
        why:
          en: The package holds a compiled shared library, not TorchScript.
          zh: 模型包里是编译好的共享库，不是 TorchScript。
        exchange: {writer: aoti_compile_and_package, reader: 'torch::jit::load'}
        cpp: |
          auto model = torch::jit::load("model.pt2");
        outcome: {throws: failed locating file constants.pkl}
      - title:
          en: torch::load rejects a file from aoti_compile_and_package
          zh: torch::load 无法读取 aoti_compile_and_package 的文件
        why:
          en: '`torch::load` goes through the TorchScript reader too.'
          zh: '`torch::load` 同样使用 TorchScript 的读取器。'
        exchange: {writer: aoti_compile_and_package, reader: 'torch::load'}
        cpp: |
          torch::Tensor out;
          torch::load(out, "model.pt2");
        outcome: {throws: failed locating file constants.pkl}
      - title:
          en: torch::pickle_load rejects a file from aoti_compile_and_package
          zh: torch::pickle_load 无法读取 aoti_compile_and_package 的文件
        why:
          en: The package has no pickled value to read.
          zh: 模型包里没有可供读取的 pickle 数据。
        includes: [fstream]
        exchange: {writer: aoti_compile_and_package, reader: 'torch::pickle_load'}
        cpp: |
          std::ifstream file("model.pt2", std::ios::binary);
          std::vector<char> bytes(
              std::istreambuf_iterator<char>(file), {});
          auto out = torch::pickle_load(bytes);
        outcome: {throws: failed locating file data.pkl}
translate:
  - python: 'torch._inductor.aoti_load_package(path: str) -> AOTICompiledModel'
    cpp: 'std::make_shared<torch::inductor::AOTIModelPackageLoader>($path)'
    example: |
      model = torch._inductor.aoti_load_package("model.pt2")
      x = torch.arange(6.0).view(2, 3)
      out = model(x) + 1, model(x)[1]
