# The entries that answer each shape of code in static/assets/search/idioms.js, best first.
idioms:
  mask: [boolean-mask, index-with-tensors]
  mask_rows: [mask-rows, boolean-mask]
  mask_assign: [mask-assign, masked-fill]
  slice: [index-slices, slice]
  slice_assign: [slice-assign]
  stepped_assign: [stepped-slice-assign, slice-assign]
  slice_update: [slice-add-assign]
  index_assign: [index-put-accumulate, index-copy]
  new_axis: [new-axis]
  positions: [index-with-tensors, index-select]
  negative: [negative-indices, flip, bgr-to-rgb]
  element: [index-basic, select]
  matmul: [matmul]
  power: [power]
  floor_divide: [floor-divide, number-arithmetic, integer-division]
  remainder: [remainder, number-arithmetic]
  in_place: [in-place-arithmetic]
  arithmetic: [arithmetic-operators]
  dtype: [dtype-names]
  compare: [comparisons]
  logic: [combine-conditions]
  module_class: [define-module]
  check: [assert]
  catch: [catch-c10-error]
  freeze: [freeze-parameters]
  save_weights: [load-state-dict, save-module]
  layer_loop: [module-list]
  batch_loop: [data-loader]
  loop: [python-loops]
  none: [none-and-optional, defined]
  tuple: [tuples]
  # A query that is only a release, or only the library's name.
  release: [changes-by-release]
  libtorch: [first-program, get-libtorch]
  # Calls that are not PyTorch's, so that no entry lists them. A key that ends in a dot stands for a whole module.
  transforms.: [torchvision-transforms, classify-image]
  distributions.: [distributions]
  autograd.functional.: [jacobian]
  max: [builtin-min-max]
  min: [builtin-min-max]
  range: [python-loops]
  len: [sizes, python-lists]
  .append: [python-lists, cat-in-a-loop]
  copy.deepcopy: [clone-module, shallow-deep-copy]
  torchvision.ops.nms: [nms]
  torchvision.ops.batched_nms: [nms-per-class]
  torchvision.ops.box_iou: [box-iou]
  torchvision.ops.box_convert: [box-convert]

# Names whose arguments decide what they do. `arguments` is a regular expression for those after the input tensor,
# in which every string reads "". The first case that fits counts, and its entry comes before the name's own page,
# at the numbered `example` or else the first.
overloads:
  - names: [torch.max, torch.Tensor.max]
    cases:
      - {arguments: '^$', entry: max-min}
      - {arguments: '^(-?\d+\b(?!\.)|dim\b|axis\b)', entry: max-min-by-dim}
      - {arguments: '', entry: maximum}
  - names: [torch.min, torch.Tensor.min]
    cases:
      - {arguments: '^$', entry: max-min}
      - {arguments: '^(-?\d+\b(?!\.)|dim\b|axis\b)', entry: max-min-by-dim}
      - {arguments: '', entry: maximum}
  - names: [torch.Tensor.view]
    cases:
      - {arguments: '^(dtype=|torch\.\w+$)', entry: view-dtype}
  - names: [torch.where]
    cases:
      - {arguments: '^$', entry: where-indices}
  - names: [torch.nonzero, torch.Tensor.nonzero]
    cases:
      - {arguments: 'as_tuple=True', entry: where-indices}
  - names: [torch.div, torch.Tensor.div]
    cases:
      - {arguments: 'rounding_mode=""|, ""', entry: floor-divide}
      - {arguments: '', entry: arithmetic-operators}
  - names: [torch.Tensor.to]
    cases:
      - {arguments: 'dtype|torch(\.|::k)(?!CUDA|CPU|device)', entry: convert-dtype}
      - {arguments: 'device|""|CUDA|CPU', entry: tensor-to-gpu}
      - {arguments: '', entry: convert-dtype}
  - names: [torch.nn.Module.to]
    cases:
      - {arguments: 'device|""|CUDA|CPU', entry: choose-device}
  - names: [torch.nn.Module.load_state_dict]
    cases:
      - {arguments: '^[\w.]+\.state_dict\(\)', entry: copy-weights}
      - {arguments: '', entry: load-state-dict}
  - names: [torch.load]
    cases:
      - {arguments: 'map_location', entry: map-location}
      - {arguments: '', entry: tensor-python-to-cpp}
  - names: [torch.jit.load]
    cases:
      - {arguments: 'map_location|[dD]evice|CUDA|""', entry: trace-frozen-device, example: 2}
  - names: [torch.save]
    cases:
      - {arguments: '', entry: tensor-python-to-cpp}

# The likely causes of a kind of error, best first, also where its very words were never recorded. The first rule
# that fits counts. With a `claim` (see wordings.js), the pattern is tried on "subject | detail"; else on the message.
# A `general` page explains the whole kind, and comes after the page of the name at fault.
symptoms:
  - {claim: library, entries: [cannot-find-library]}
  - {claim: lib_file, entries: [windows-cannot-open-library]}
  - {claim: unnamed_library, entries: [dso-missing]}
  - {claim: configuration, entries: [windows-debug-release]}
  - {claim: narrowing, entries: [narrowing-in-braces]}
  - {pattern: 'LNK(1112|4272)', entries: [windows-unresolved-external]}
  - {claim: link, pattern: 'cv::.*(string|String)', entries: [opencv-abi, cxx11-abi]}
  - {claim: link, pattern: '__declspec|__cdecl|__imp_', entries: [windows-unresolved-external, windows-visual-studio-project]}
  - {claim: link, pattern: '^_Z', entries: [wrong-library-loaded, cxx11-abi]}
  - {claim: link, pattern: 'std::(__cxx11::)?(basic_)?string|cxx11', entries: [cxx11-abi, build-without-cmake]}
  - {claim: link, pattern: '\b(at|c10|torch)::', entries: [undefined-reference-to-operator, build-without-cmake, link-order]}
  - {claim: missing, pattern: '^(F|Slice|None|Ellipsis|nn|Tensor) \| $', entries: [namespace-aliases]}
  - {claim: missing, pattern: '\| guts|^(variant|visit|get_if) \| c10$', entries: [removed-c10-helpers]}
  - {claim: missing, pattern: '^(dim|keepdim|dtype|axis|descending) \| $', entries: [no-matching-function]}
  - {claim: call, pattern: '^(max|min) \|(?!.*Tensor)', entries: [builtin-min-max]}
  - {claim: call, pattern: '^[A-Z]\w+Impl ', entries: [no-matching-constructor, module-options]}
  - {claim: call, entries: [no-matching-function], general: true}
  - {claim: ambiguous, entries: [ambiguous-call]}
  - {claim: operator, pattern: '^\[', entries: [braces-in-brackets, index-basic]}
  - {claim: operator, pattern: '^= .*shared_ptr<jit::Module', entries: [jit-module-pointer]}
  - {claim: convert, pattern: '^(float|double|int|long|size_t) \| (Tensor|Scalar)$', entries: [item]}
  - {claim: convert, pattern: '^Tensor \| IValue', entries: [jit-load, ivalue-type]}
  - {claim: missing, pattern: '\| tuple<', entries: [max-min-by-dim, tuples]}
  - {claim: missing, pattern: '\| (torch|at)$', entries: [not-a-member], general: true}
  - {claim: value, entries: [ivalue-type]}
  - {claim: dtype, entries: [expected-scalar-type]}
  - {claim: backend, pattern: '^CUDA ', entries: [could-not-run-backend, cuda-library-dropped]}
  - {claim: backend, entries: [could-not-run-backend]}
  - {claim: header, pattern: '^(torch|ATen|c10)/|^(torch|script)\.h', entries: [torch-h-not-found]}
  - {claim: header, pattern: '^TH', entries: [th-headers]}
  - {pattern: 'device-side assert', entries: [device-side-assert]}
  - {pattern: 'segmentation fault|SIGSEGV|access violation|0xC0000005|段错误|访问冲突', entries: [find-a-crash]}
  - {pattern: 'C\+\+ (exception|异常).*c10::Error', entries: [catch-c10-error, windows-debug-release]}
  - {pattern: 'Library not loaded|cannot open shared object', entries: [shared-library-not-found]}
  - {pattern: '\.dll\b.* (not found|is missing)|找不到 ?\w+\.dll', entries: [windows-missing-dll]}
  - {pattern: '(unexpected|missing) keys?\b', entries: [checkpoint-prefix, load-state-dict]}
  - {pattern: 'Input type (?=.*cuda).* and (weight|bias) type', entries: [same-device-error, tensor-to-gpu]}
  - {pattern: 'CUDA (error: )?out of memory', entries: [cuda-out-of-memory, memory-keeps-growing]}
  - {pattern: 'Caffe2 version uses CUDA|Could NOT find CUDA|CUDA cannot be found', entries: [cuda-toolkit-not-found]}
  - {pattern: 'nvToolsExt', entries: [nvtoolsext]}
  - {pattern: 'Expected \dD (\(unbatched\)|(or \dD )?input)|Expected \d-dimensional input', entries: [missing-batch-dimension]}
  - {pattern: 'running_mean should contain|channels, but got \d+ channels', entries: [wrong-channels]}
  - {pattern: 'to match target batch_size|Target size .* input size', entries: [loss-shapes]}
  # Where many pages record one message, the page about its usual cause.
  - {pattern: 'failed locating file constants|failed finding central directory', entries: [jit-load-checkpoint]}
  - {pattern: 'Failed to find a generated cpp file', entries: [exported-program-in-cpp]}
  - {pattern: 'does not require grad and does not have', entries: [requires-grad]}
  - {pattern: 'could not convert .at::operator([<>]|[=!]=).* to .bool', entries: [comparisons, any-all]}
  - {pattern: 'is invalid for input of size', entries: [reshape, view]}
  - {pattern: 'Expected a proper Tensor but got None', entries: [defined]}
  - {pattern: 'index out of range in self', entries: [embedding, index-select]}
  - {pattern: 'leaf Variable that requires grad', entries: [in-place-autograd-errors]}
  - {pattern: 'tensors used as indices must be', entries: [index-dtypes]}
  - {pattern: 'be cast to the desired output type', entries: [integer-division]}

# What the entries named `A-to-B` convert between, and the words for each.
convertible:
  tensor: [tensor, 张量]
  mat: [mat, image, picture, 图像, 图片]
  vector: [vector, 向量]
  array: [array, 数组]
  eigen: [eigen]

stop_words: >-
  a an and are as at be by c can cpp do does for from get how i if in is it its libtorch me my of on or python
  pytorch should so that the their then there this to torch use using want was way what when why will with you your
  auto std some only just has have been being plain

# Words that stand for one another in a query.
synonyms:
  - [garbage, junk, corrupt, random values, wrong values, dangling, 乱码, 垃圾, 悬空, 野指针]
  - [shallow copy, alias, share memory, borrow, 浅拷贝, 共享内存]
  - [deep copy, clone, duplicate, 深拷贝, 克隆]
  - [copy, 拷贝, 复制, 副本]
  - [leak, grow, increase, goes up, rise, climb, out of memory, oom, 泄漏, 泄露, 增长, 上涨]
  - [crash, segfault, segmentation fault, access violation, 崩溃, 段错误, 闪退]
  - [differ, different, mismatch, inconsistent, not match, not same, 不一致, 不一样, 不同, 对不上]
  - [slow, slower, speed, performance, latency, fast, faster, 速度, 性能, 耗时, 很慢, 加速]
  - [gpu, cuda, 显卡]
  - [显存, gpu memory, cuda memory]
  - [shape, size, dimension, dim, 形状, 维度, 尺寸, 大小]
  - [convert, cast, conversion, 转换, 转为, 转成, 转化]
  - [dtype, data type, scalar type, 数据类型, 类型]
  - [concatenate, concat, cat, join, 拼接, 合并, 拼]
  - [load, read, open, import, 加载, 读取, 导入, 载入]
  - [save, write, dump, serialize, export, 保存, 导出, 序列化]
  - [print, cout, display, 打印]
  - [image, picture, img, 图像, 图片]
  - [mat, opencv]
  - [weights, parameters, params, 权重, 参数]
  - [model, module, network, net, 模型, 模块, 网络]
  - [learning rate, lr, 学习率]
  - [gradient, grad, 梯度]
  - [index, indices, subscript, 索引, 下标]
  - [slice, crop, subtensor, 切片, 截取, 裁剪]
  - [一列, 取列, 单列]
  - [一行, 取行, 单行]
  - [mask, 掩码, 掩膜]
  - [tensor, 张量]
  - [array, vector, buffer, 数组]
  - [pointer, ptr, 指针]
  - [thread, multithread, concurrent, parallel, 线程, 并发]
  - [inference, predict, forward, 推理, 预测, 前向]
  - [freeze, frozen, fixed, stop training, not train, 冻结, 固定]
  - [free, release, 释放]
  - [loop, iterate, traverse, 遍历, 循环]
  - [half, fp16, float16, 半精度]
  - [double, float64, 双精度]
  - [finetune, fine tune, 微调]
  - [visual studio, msvc, vs]
  - [version, release, 版本]
  - [install, download, setup, 安装, 下载, 配置]
  - [max, maximum, largest, 最大]
  - [min, minimum, smallest, 最小]
  - [mean, average, 均值, 平均]
  - [sum, 求和, 总和]
  - [multiply, times, product, 相乘, 乘法, 乘以]
  - [divide, division, 相除, 除法, 除以]
  - [add, plus, 相加, 加法]
  - [subtract, minus, 相减, 减法]
  - [set, change, adjust, 设置, 修改, 调整, 设定]
  - [custom, own, 自定义]
  - [sort, 排序]
  - [memory, ram, 内存]
  - [random, nondeterministic, every time, each run, reproducible, 随机, 每次]
  - [tuple, several outputs, multiple outputs, two outputs, both, 元组, 多输出, 多个输出]
  - [several, multiple, two, many, 多个, 两个]
  - [segmentation, label map, 分割]
  - [colour, color, palette, 彩色, 颜色, 上色]
  - [normalise, normalize, 归一化, 标准化]
  - [grey, gray, grayscale, 灰度]
  - [torchscript, traced, scripted, jit]
  - [scalar, number, value, 标量, 数值]
  - [resume, checkpoint, continue, 断点, 继续, 接着, 恢复]
  - [transpose, permute, swap, 转置, 交换]
  - [compile, build, 编译, 构建]
  - [error, exception, throw, fail, 报错, 异常, 错误, 失败]
  - [empty, 为空, 空张量]
  - [check, test, whether, 判断, 检查]
