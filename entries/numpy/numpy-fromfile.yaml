title:
  en: np.fromfile and np.loadtxt
  zh: np.fromfile 与 np.loadtxt
summary:
  en: '`torchxref::numpy::fromfile` reads raw numbers, as in a point cloud''s `.bin`, and `loadtxt` a table of text. A raw file has no dtype, so name the writer''s.'
  zh: '`torchxref::numpy::fromfile` 读取原始数值（例如点云的 `.bin` 文件），`loadtxt` 读取文本表格。原始文件不记录类型，所以要写明保存时所用的类型。'
python_api: []
cpp_api: ['torchxref::numpy::fromfile']
keywords: [tofile, np.savetxt, KITTI, raw binary, 点云, 二进制文件]
related: [header-npy, text-files]
examples:
  - includes: [torchxref.hpp]
    setup: |
      import numpy as np

      np.arange(8, dtype=np.float32).tofile("scan.bin")
    python: |
      import numpy as np

      values = np.fromfile("scan.bin", dtype=np.float32)
      out = torch.from_numpy(values.reshape(-1, 4))
    cpp: |
      auto out = torchxref::numpy::fromfile(
          "scan.bin", torch::kFloat).view({-1, 4});
    expect:
      out: {value: [[0.0, 1.0, 2.0, 3.0], [4.0, 5.0, 6.0, 7.0]], dtype: float32}
    pitfalls:
      - title:
          en: Half the points, with absurd values
          zh: 点数少了一半，数值也很离谱
        why:
          en: The default is `float64`, as in NumPy, so each two numbers are read as one.
          zh: 和 NumPy 一样，默认类型是 `float64`，于是每两个数被读成了一个。
        cpp: |
          auto out = torchxref::numpy::fromfile("scan.bin").view({-1, 4});
        outcome: {differs: {out: dtype}}
translate:
  - python: 'numpy.fromfile(file: str, dtype: dtype = torch.double) -> ndarray'
    cpp: torchxref::numpy::fromfile($file, $dtype)
    example: |
      import numpy as np

      def case1():
          a = torch.randn(4, 5).numpy()
          a.tofile("t.bin")
          return np.fromfile("t.bin", dtype=np.float32).reshape(-1, 5)

      def case2():
          d = torch.randn(4, 5).double().numpy()
          idx = torch.randint(4, (3,)).numpy()
          np.savetxt("t.txt", idx, fmt="%d")
          return np.loadtxt("t.txt")

      out = (
          case1(), case2(),
      )
  - python: 'numpy.ndarray.tofile(self, fid: str) -> None'
    cpp: torchxref::numpy::tofile($self, $fid)
  - python: 'numpy.loadtxt(fname: str, dtype: dtype = torch.double, *, delimiter: str | None = None, skiprows: int = 0) -> ndarray'
    cpp: torchxref::numpy::loadtxt($fname, $delimiter, $skiprows).to($dtype)
  - python: 'numpy.savetxt(fname: str, X: ndarray, fmt: str = "%.18e", delimiter: str = " ")'
    same_as: write_lines(fname, [delimiter.join([fmt % value for value in row]) for row in np.column_stack([X])])
    definition: |
      def write_lines(path, lines):
          with open(path, "w") as file:
              for line in lines:
                  file.write(line + "\n")
