# The sidebar's groups, with a title for each folder of entries/. A folder not named here is listed last.
groups:
  - title: {en: Tensors, zh: 张量}
    topics:
      creating: {en: Creating, zh: 创建张量}
      inspecting: {en: Inspecting and printing, zh: 查看与打印}
      indexing: {en: Indexing, zh: 索引与切片}
      masks: {en: Masks, zh: 掩码}
      shape: {en: Shape, zh: 形状变换}
      arithmetic: {en: Arithmetic, zh: 算术运算}
      reducing: {en: Reducing and sorting, zh: 归约与排序}
      types: {en: Types, zh: 数据类型}
      python: {en: The Python around the tensors, zh: 张量之外的 Python 写法}
  - title: {en: Data in and out, zh: 数据交换}
    topics:
      values-out: {en: Values out, zh: 从张量取值}
      values-in: {en: Values in, zh: 从数据构造张量}
      memory: {en: Handles and memory, zh: 句柄与内存}
      opencv: {en: OpenCV, zh: OpenCV}
      save-load: {en: Saving and loading, zh: 保存与加载}
  - title: {en: Models, zh: 模型}
    topics:
      torchscript: {en: TorchScript, zh: TorchScript}
      deploying: {en: Export and AOTInductor, zh: 导出与 AOTInductor}
      modules: {en: Defining modules, zh: 定义模块}
      training: {en: Training, zh: 训练}
      autograd: {en: Autograd, zh: 自动求导}
      porting: {en: Porting with torchxref.hpp, zh: 用 torchxref.hpp 移植}
      recipes: {en: Recipes, zh: 完整示例}
  - title: {en: Other Python libraries, zh: 其他 Python 库}
    topics:
      numpy: {en: NumPy, zh: NumPy}
      cv2: {en: "OpenCV's Python calls", zh: OpenCV 的 Python 调用}
      pillow: {en: Pillow, zh: Pillow}
      torchvision: {en: torchvision, zh: torchvision}
      einops: {en: einops, zh: einops}
      distributions: {en: torch.distributions, zh: torch.distributions}
  - title: {en: Shipping, zh: 构建与部署}
    topics:
      building: {en: Building and linking, zh: 编译与链接}
      errors: {en: Errors and debugging, zh: 报错与调试}
      windows: {en: Windows, zh: Windows}
      speed: {en: Speed and threads, zh: 性能与线程}
      cuda: {en: CUDA, zh: CUDA}
      platforms: {en: 'macOS, Jetson and other runtimes', zh: macOS、Jetson 与其他运行时}
      extending: {en: Extending and embedding, zh: 扩展与集成}
      old-code: {en: Old code, zh: 旧版本代码}
  - title: {en: API reference, zh: API 参考}
    reference: true
    topics:
      math: {en: Element-wise math, zh: 逐元素运算}
      operators: {en: Tensor operators, zh: 张量算子}
      sparse: {en: Sparse and quantized, zh: 稀疏与量化}
      layers: {en: Layers, zh: 网络层}
      activations: {en: Activations, zh: 激活函数}
      losses: {en: Losses, zh: 损失函数}
      nn-utils: {en: Initialisation and utilities, zh: 初始化与工具函数}
      linalg: {en: Linear algebra, zh: 线性代数}
      fft: {en: Fourier transforms, zh: 傅里叶变换}
      special: {en: Special functions, zh: 特殊函数}
      runtime: {en: Settings and runtime, zh: 全局设置与运行时}

# The idioms on the home page, by entry id.
common:
  - boolean-mask
  - mask-assign
  - index-slices
  - slice-assign
  - new-axis
  - max-min-by-dim
  - argsort
  - topk
  - cat
  - convert-dtype
  - item
  - vector-to-tensor
  - no-grad
  - jit-load

# The entries that each cheat sheet starts with. The rest follow, the most called first.
first:
  creating: [tensor-literal, zeros-ones, full, arange, random-tensors, tensor-options, like-another-tensor]
  inspecting: [sizes, print-tensor, tensor-properties, allclose]
  indexing: [index-basic, index-slices, slice-assign, new-axis, negative-indices, index-with-tensors, index-select, gather]
  masks: [boolean-mask, mask-assign, comparisons, combine-conditions, where, mask-rows, masked-fill, nonzero]
  shape: [reshape, view, unsqueeze, squeeze, permute, transpose, cat, stack, flatten, split, chunk-unbind, contiguous]
  arithmetic: [arithmetic-operators, in-place-arithmetic, matmul, broadcasting, clamp, power]
  reducing: [sum-mean, max-min, max-min-by-dim, argmax-argmin, softmax, topk, sort, argsort]
  types: [convert-dtype, dtype-names, long-float-int, to-uint8, type-promotion, integer-division]
  values-out: [item, tensor-to-vector, accessor, data-ptr, tolist]
  values-in: [vector-to-tensor, array-to-tensor, from-blob, nested-vector-to-tensor, from-blob-dtype]
  memory: [shallow-deep-copy, from-blob-lifetime, pass-tensor-by-value, data-ptr-lifetime]
  opencv: [mat-to-tensor, tensor-to-mat, bgr-to-rgb, mat-grey-to-tensor, mat-float-to-tensor, mats-to-batch]
  numpy: [numpy-dtypes, numpy-array, numpy-indexing, numpy-flip, numpy-transpose, numpy-mean-std, numpy-argsort, numpy-round]
  cv2: [cv2-calls, cv2-read-write, cv2-resize, cv2-warp, cv2-drawing, cv2-contours]
  pillow: [pillow-open, pillow-resize, pillow-convert, pillow-paste]
  torchvision: [torchvision-transforms, torchvision-to-tensor, header-boxes]
  einops: [einops]
  distributions: [distributions]
  save-load: [load-state-dict, tensor-python-to-cpp, tensor-cpp-to-python, save-module, torch-save-tensors]
  torchscript: [jit-load, trace-or-script, jit-eval-to, jit-several-inputs, jit-tuple-output, jit-list-output, jit-dict-output, jit-load-checkpoint]
  deploying: [choose-export-format, aoti-load, aoti-dynamic-shapes]
  modules: [define-module, sequential, module-options, module-holder, register-parameter, register-buffer, module-list, train-eval, state-dict]
  training: [training-loop, sgd, adam, cross-entropy, data-loader, custom-dataset, learning-rate, step-lr, clip-gradients]
  autograd: [no-grad, inference-mode, backward, requires-grad, detach, autograd-grad, custom-function]
  recipes: [classify-image, compare-outputs, letterbox, nms, detector-postprocess, segmentation-overlay]
  building: [get-libtorch, first-program, cmakelists, build-with-pip-wheel, build-without-cmake, cpp-standard, cmake-torch-not-found]
  windows: [windows-cmake, windows-visual-studio-project, windows-missing-dll, windows-debug-release, windows-cuda-not-available]
  speed: [eval-is-not-no-grad, warm-up, benchmark, num-threads, batch-inputs]
  cuda: [cuda-is-available, choose-device, tensor-to-gpu, same-device-error, half-precision, cuda-synchronize]
  old-code: [changes-by-release, jit-module-pointer, at-check, with-bias]
