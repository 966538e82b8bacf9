title:
  en: NumPy's dtypes and promotion
  zh: NumPy 的默认类型与类型提升
summary:
  en: NumPy makes `float64` where LibTorch makes `float32`, also when integers meet a float. Name the dtype in C++ to get NumPy's digits.
  zh: LibTorch 生成 `float32` 的地方，NumPy 生成的是 `float64`，整数与浮点数运算时也是如此。在 C++ 中写明类型，才能得到与 NumPy 相同的精度。
python_api: []
cpp_api: ['torch::kDouble']
keywords: [np.float32, np.uint8, np.finfo, np.iinfo, astype, result_type, 类型提升]
related: [tensor-numpy, convert-dtype]
examples:
  - given:
      x: {value: [0, 51, 200], dtype: uint8}
    python: |
      out = torch.from_numpy(x.numpy() / 255)
    cpp: |
      auto out = x.to(torch::kDouble) / 255;
    expect:
      out: {value: [0.0, 0.2, 0.784313725], dtype: float64}
    pitfalls:
      - title:
          en: Dividing integers gives float32
          zh: 整数相除得到的是 float32
        why:
          en: LibTorch takes its default dtype there. A model usually wants that, but the Python's later steps ran in `float64`.
          zh: LibTorch 在这里使用默认类型。模型通常正需要它，但 Python 中后续的步骤是用 `float64` 计算的。
        cpp: |
          auto out = x / 255;
        outcome: {differs: {out: dtype}}
  - title:
      en: An array of Python floats widens a float32 image
      zh: 由 Python 浮点数构成的数组会把 float32 图像提升为 float64
    given:
      x: [[0.5, 0.25, 1.0]]
    python: |
      import numpy as np
      mean = np.array([0.485, 0.456, 0.406])
      out = torch.from_numpy(x.numpy() - mean)
    cpp: |
      auto mean = torch::tensor({0.485, 0.456, 0.406},
                                torch::kDouble);
      auto out = x - mean;
    expect:
      out: {value: [[0.015, -0.206, 0.594]], dtype: float64}
    pitfalls:
      - title:
          en: torch::tensor makes float32 of double literals
          zh: torch::tensor 会把 double 字面量变成 float32
        why:
          en: Without a dtype it takes the default one, whatever the type of the literals.
          zh: 不指定类型时，无论字面量是什么类型，它都使用默认类型。
        cpp: |
          auto out = x - torch::tensor({0.485, 0.456, 0.406});
        outcome: {differs: {out: dtype}}
translate:
  - python: numpy.int8 -> dtype
    cpp: torch::kInt8
    example: |
      import numpy as np

      def case1():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          f = np.float32(img)
          f -= (104, 117, 123)
          return f

      def case2():
          img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
          f = img.astype(np.float32)
          f /= 255.0
          return f

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      n = torch.randint(5, (4, 5)).numpy()
      pts = (torch.rand(5, 2) * 10).numpy()
      r = 0.7
      out = (
          n.astype(np.int8) == 255, np.int16(a * 100), np.uint16(grey).astype(int), np.float16(a),
          a.astype("bool"), img.astype(np.float32) / np.iinfo(img.dtype).max, np.asarray(np.uint8(255 * r)),
          np.int32([pts]), np.intp(a * 3), np.asarray(a.max() - a.min() > np.finfo("float").eps),
          a.astype("int"), a.astype(np.int_), n.astype(np.intp), a.astype(np.intc), a.astype(np.single),
          a.astype(np.double), np.int64(a * 3), case1(), np.float64(a), case2(), np.iinfo(img.dtype).min,
      )
  - python: numpy.int16 -> dtype
    cpp: torch::kInt16
  - python: numpy.uint16 -> dtype
    cpp: torch::kUInt16
  - python: numpy.float16 -> dtype
    cpp: torch::kFloat16
  - python: numpy.bool_ -> dtype
    cpp: torch::kBool
  - python: numpy.ndarray.dtype -> dtype
    cpp: $self.scalar_type()
  - python: 'numpy.ndarray.astype(self, dtype: dtype, *, copy: bool) -> ndarray'
    cpp: $self.to($dtype, /*non_blocking=*/false, /*copy=*/$copy)
  - python: 'numpy.ndarray.astype(self, dtype: dtype) -> ndarray'
    cpp: $self.to($dtype, /*non_blocking=*/false, /*copy=*/true)
  - python: numpy.uint8 -> dtype
    cpp: torch::kUInt8
  - python: numpy.int32 -> dtype
    cpp: torch::kInt32
  - python: numpy.int64 -> dtype
    cpp: torch::kInt64
  - python: numpy.float32 -> dtype
    cpp: torch::kFloat32
  - python: numpy.float64 -> dtype
    cpp: torch::kFloat64
  - python: numpy.bool
    same_as: np.bool_
  - python: numpy.int
    same_as: np.int64
  - python: numpy.int_
    same_as: np.int64
  - python: numpy.intp
    same_as: np.int64
  - python: numpy.intc
    same_as: np.int32
  - python: numpy.single
    same_as: np.float32
  - python: numpy.float
    same_as: np.float64
  - python: numpy.double
    same_as: np.float64
  - python: 'numpy.uint8(value: ndarray)'
    same_as: np.asarray(value, np.uint8)
  - python: 'numpy.int16(value: ndarray)'
    same_as: np.asarray(value, np.int16)
  - python: 'numpy.int32(value: ndarray)'
    same_as: np.asarray(value, np.int32)
  - python: 'numpy.int64(value: ndarray)'
    same_as: np.asarray(value, np.int64)
  - python: 'numpy.intp(value: ndarray)'
    same_as: np.asarray(value, np.int64)
  - python: 'numpy.float32(value: ndarray)'
    same_as: np.asarray(value, np.float32)
  - python: 'numpy.float64(value: ndarray)'
    same_as: np.asarray(value, np.float64)
  - python: 'numpy.uint16(value: ndarray)'
    same_as: np.asarray(value, np.uint16)
  - python: 'numpy.float16(value: ndarray)'
    same_as: np.asarray(value, np.float16)
  - python: 'numpy.ndarray.astype.holding(array: ndarray, number: int) -> ndarray'
    cpp: torchxref::holding($array, $number)
  - python: 'numpy.ndarray.astype.updatable(x: ndarray, other, divides: Literal[False]) -> ndarray'
    cpp: torchxref::updatable($x, $other)
  - python: 'numpy.ndarray.astype.updatable(x: ndarray, other, divides: Literal[True]) -> ndarray'
    cpp: torchxref::updatable($x, $other, /*divides=*/true)
  - python: 'numpy.iinfo(type: dtype) -> iinfo'
    cpp: torch::Dtype($type)
  - python: torch.iinfo.max -> int
    cpp: AT_DISPATCH_INTEGRAL_TYPES($self, "iinfo", [] { return static_cast<int64_t>(std::numeric_limits<scalar_t>::max()); })
  - python: torch.iinfo.min -> int
    cpp: AT_DISPATCH_INTEGRAL_TYPES($self, "iinfo", [] { return static_cast<int64_t>(std::numeric_limits<scalar_t>::min()); })
  - python: 'numpy.finfo(dtype: dtype)'
    same_as: torch.finfo(dtype)
    assumes: '`finfo`''s numbers may be Python''s floats, where NumPy''s have the dtype itself'
