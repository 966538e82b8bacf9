title:
  en: CSR and CSC sparse matrices
  zh: CSR 与 CSC 稀疏矩阵
summary:
  en: The compressed factories need an options argument in C++, and its dtype must be that of the values. `torch::dtype(v.dtype())` does it; `v.options()` carries the wrong layout.
  zh: C++ 中压缩格式的工厂函数必须传入选项，且其中的 dtype 要与值一致。可以写 `torch::dtype(v.dtype())`；`v.options()` 带有错误的布局。
python_api:
  - torch.sparse_csr_tensor
  - torch.sparse_csc_tensor
  - torch.sparse_compressed_tensor
  - torch.Tensor.to_sparse_csr
  - torch.Tensor.to_sparse_csc
  - torch.Tensor.crow_indices
  - torch.Tensor.col_indices
  - torch.crow_indices_copy
  - torch.col_indices_copy
  - torch.Tensor.is_sparse_csr
cpp_api:
  - "torch::sparse_csr_tensor"
  - "torch::sparse_csc_tensor"
  - "torch::sparse_compressed_tensor"
  - "torch::Tensor::to_sparse_csr"
  - "torch::Tensor::to_sparse_csc"
  - "torch::Tensor::crow_indices"
  - "torch::Tensor::col_indices"
  - "torch::crow_indices_copy"
  - "torch::col_indices_copy"
  - "torch::Tensor::is_sparse_csr"
keywords: [compressed sparse row, indptr, scipy, 压缩稀疏行]
related: [sparse-blocks, to-sparse, sparse-matmul]
examples:
  - given:
      crow: [0, 1, 3]
      col: [1, 0, 2]
      v: [2.0, 3.0, 4.0]
    python: |
      s = torch.sparse_csr_tensor(crow, col, v, (2, 4))
      out = s.to_dense()
    cpp: |
      auto s = torch::sparse_csr_tensor(
          crow, col, v, {2, 4}, torch::dtype(v.dtype()));
      auto out = s.to_dense();
    expect:
      out: {value: [[0.0, 2.0, 0.0, 0.0], [3.0, 0.0, 4.0, 0.0]]}
    pitfalls:
      - title:
          en: Layout must be SparseCsr but got Strided
          zh: 报错 layout must be SparseCsr but got Strided
        why:
          en: The options of a dense tensor name the strided layout.
          zh: 稠密张量的选项中指定的是 strided 布局。
        cpp: |
          auto s = torch::sparse_csr_tensor(
              crow, col, v, {2, 4}, v.options());
        outcome: {throws: layout must be SparseCsr but got Strided}
      - title:
          en: dtype of values must match
          zh: 报错 dtype of values must match
        why:
          en: Empty options mean float32; the dtype is not taken from the values.
          zh: 空选项表示 float32，不会从值推断类型。
        cpp: |
          auto s = torch::sparse_csr_tensor(
              crow, col, v.to(torch::kFloat64), {2, 4},
              torch::TensorOptions());
        outcome: {throws: must match dtype of sparse tensor}
  - title:
      en: Convert, and read the indices
      zh: 转换并读取下标
    note:
      en: "`is_sparse` means COO, so it is false here in both languages."
      zh: "`is_sparse` 专指 COO，所以这里在两种语言中都是 false。"
    given:
      x: [[0.0, 2.0, 0.0], [3.0, 0.0, 4.0]]
    python: |
      s = x.to_sparse_csr()
      is_csr = s.is_sparse_csr
      is_coo = s.is_sparse
      crow = s.crow_indices()
      col = s.col_indices()
      crow_copy = torch.crow_indices_copy(s)
      col_copy = torch.col_indices_copy(s)
    cpp: |
      auto s = x.to_sparse_csr();
      bool is_csr = s.is_sparse_csr();
      bool is_coo = s.is_sparse();
      auto crow = s.crow_indices();
      auto col = s.col_indices();
      auto crow_copy = torch::crow_indices_copy(s);
      auto col_copy = torch::col_indices_copy(s);
    expect:
      is_csr: {value: true}
      is_coo: {value: false}
      crow: {value: [0, 1, 3]}
      col: {value: [1, 0, 2]}
      crow_copy: {value: [0, 1, 3], copy_of: crow}
      col_copy: {value: [1, 0, 2], copy_of: col}
  - title:
      en: By columns
      zh: 按列压缩
    given:
      x: [[0.0, 2.0, 0.0], [3.0, 0.0, 4.0]]
      ccol: [0, 1, 2, 3]
      row: [1, 0, 1]
      v: [3.0, 2.0, 4.0]
    python: |
      a = torch.sparse_csc_tensor(ccol, row, v, (3, 3))
      b = torch.sparse_compressed_tensor(
          ccol, row, v, (3, 3), layout=torch.sparse_csc)
      stored = x.to_sparse_csc().values()
    cpp: |
      auto a = torch::sparse_csc_tensor(
          ccol, row, v, {3, 3}, torch::dtype(v.dtype()));
      auto b = torch::sparse_compressed_tensor(
          ccol, row, v, {3, 3},
          v.options().layout(torch::kSparseCsc));
      auto stored = x.to_sparse_csc().values();
    expect:
      a: {value: [[0.0, 2.0, 0.0], [3.0, 0.0, 4.0], [0.0, 0.0, 0.0]]}
      b: {value: [[0.0, 2.0, 0.0], [3.0, 0.0, 4.0], [0.0, 0.0, 0.0]]}
      stored: {value: [3.0, 2.0, 4.0]}
translate:
  - python: torch.Tensor.is_sparse_csr -> bool
    cpp: $self.is_sparse_csr()
  - python: 'torch.sparse_csr_tensor(crow_indices: Tensor, col_indices: Tensor, values: Tensor, size: ints)'
    cpp: torch::sparse_csr_tensor($crow_indices, $col_indices, $values, $size, $values.options().layout(torch::kSparseCsr))
  - python: 'torch.sparse_csr_tensor(crow_indices: Tensor, col_indices: Tensor, values: Tensor, size: ints, *, dtype: dtype)'
    same_as: 'torch.sparse_csr_tensor(crow_indices, col_indices, values.to(dtype), size)'
    example: |
      out = torch.sparse_csr_tensor(torch.tensor([0, 1]), torch.tensor([0]), torch.ones(1), (1, 2), dtype=torch.float64).to_dense()
