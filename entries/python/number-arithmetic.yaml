title:
  en: "/, //, %, ** and round on plain numbers"
  zh: "普通数值的 /、//、%、** 与 round"
summary:
  en: "On two integers C++'s `/` drops the fraction, so convert one to `double` first. `%` and `/` differ from Python's `%` and `//` for negative numbers, `**` is `std::pow`, and `round` is `std::nearbyint`."
  zh: "两个整数相除时，C++ 的 `/` 会丢掉小数部分，所以要先把其中一个转成 `double`。遇到负数时，`%` 和 `/` 与 Python 的 `%` 和 `//` 不同；`**` 对应 `std::pow`，`round` 对应 `std::nearbyint`。"
notes:
  en: "`std::pow` and `std::nearbyint` return a `double`, so a power of integers such as `3 ** 35` loses its last digits. `torchxref.hpp` has [`floor_div`](entry:python-floor-div), [`mod`](entry:python-mod) and [`round`](entry:python-round), which also cover floats and digits. Tensors have their own rules for [division](entry:integer-division) and [remainders](entry:remainder)."
  zh: "`std::pow` 和 `std::nearbyint` 返回的是 `double`，所以 `3 ** 35` 这样的整数幂会丢掉末几位。`torchxref.hpp` 提供了 [`floor_div`](entry:python-floor-div)、[`mod`](entry:python-mod) 和 [`round`](entry:python-round)，也支持浮点数和指定位数。张量的[除法](entry:integer-division)和[取余](entry:remainder)另有规则。"
python_api: []
cpp_api: ["std::pow", "std::nearbyint"]
keywords: [scale is zero, negative modulo, floor division, math.ceil, banker's rounding, half to even, 整除, 负数取模, 四舍五入, 幂运算]
related: [python-floor-div, python-mod, python-round, builtin-min-max, floor-divide, letterbox]
examples:
  - python: |
      width, target, head_dim = 1280, 416, 64
      ratio = target / width
      scale = head_dim ** -0.5
    cpp: |
      int64_t width = 1280, target = 416, head_dim = 64;
      double ratio = static_cast<double>(target) / width;
      double scale = std::pow(head_dim, -0.5);
    expect:
      ratio: {value: 0.325}
      scale: {value: 0.125}
    pitfalls:
      - title:
          en: "A ratio of sizes is 0"
          zh: "尺寸之比变成了 0"
        why:
          en: "The integers are divided before the result becomes a `double`. The exponent `-1 / 2` is 0 for the same reason."
          zh: "两个整数先相除，结果才转成 `double`。指数 `-1 / 2` 等于 0 也是同样的原因。"
        cpp: |
          int64_t width = 1280, target = 416, head_dim = 64;
          double ratio = target / width;
          double scale = std::pow(head_dim, -1 / 2);
        outcome: {differs: {ratio: value, scale: value}}
  - title:
      en: "// and % with a negative number"
      zh: "负数的 // 与 %"
    python: |
      height, window = 10, 7
      padding = -height % window
      shift = -window // 2
    definitions: |
      int64_t mod(int64_t a, int64_t b) {
        return (a % b + b) % b;
      }

      int64_t floor_div(int64_t a, int64_t b) {
        return (a - mod(a, b)) / b;
      }
    cpp: |
      int64_t height = 10, window = 7;
      auto padding = mod(-height, window);
      auto shift = floor_div(-window, 2);
    expect:
      padding: {value: 4}
      shift: {value: -4}
    pitfalls:
      - title:
          en: "The padding is negative, and the shift is off by one"
          zh: "填充量成了负数，偏移量差了 1"
        why:
          en: "C++ rounds the quotient towards zero and Python downwards. They agree where neither operand is negative."
          zh: "C++ 的商向零取整，Python 则向下取整。两个操作数都不是负数时，结果才总是一致。"
        cpp: |
          int64_t height = 10, window = 7;
          auto padding = -height % window;
          auto shift = -window / 2;
        outcome: {differs: {padding: value, shift: value}}
  - title:
      en: "round goes to the even neighbour"
      zh: "round 在 .5 处取偶数"
    python: |
      out = [round(v) for v in (2.5, 3.5, 2.7, -1.2)]
    cpp: |
      std::vector<int64_t> out;
      for (double v : {2.5, 3.5, 2.7, -1.2}) {
        out.push_back(static_cast<int64_t>(std::nearbyint(v)));
      }
    expect:
      out: {value: [2, 4, 3, -1]}
    pitfalls:
      - title:
          en: "A resized image is one pixel larger"
          zh: "缩放后的图像多了一个像素"
        why:
          en: "`std::round` and `std::lround` take a half away from zero, so 2.5 becomes 3."
          zh: "`std::round` 和 `std::lround` 遇到 .5 时向远离零的方向取整，所以 2.5 变成了 3。"
        cpp: |
          std::vector<int64_t> out;
          for (double v : {2.5, 3.5, 2.7, -1.2}) {
            out.push_back(std::lround(v));
          }
        outcome: {differs: {out: value}}
translate:
  - python: 'math.degrees(x: float)'
    same_as: 'x * (180.0 / math.pi)'
    example: |
      import math
      out = (math.degrees(1.0), math.radians(90), math.copysign(2, -0.0), math.isclose(0.1 + 0.2, 0.3),
             math.isclose(1.0, 1.5, abs_tol=0.25), math.isclose(math.inf, 1e300), math.isclose(math.inf, math.inf))
  - python: 'math.radians(x: float)'
    same_as: 'x * (math.pi / 180.0)'
  - python: 'math.copysign(x: float, y: float) -> float'
    cpp: 'std::copysign($x, $y)'
  - python: 'math.isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0)'
    same_as: 'a == b or (math.isfinite(a - b) and abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol))'
