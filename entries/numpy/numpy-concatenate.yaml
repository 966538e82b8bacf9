title:
  en: np.split and np.concatenate
  zh: np.split 与 np.concatenate
summary:
  en: '`np.split` takes the number of parts or the places to cut, and so does `tensor_split`. A tensor''s `split` takes their sizes. `np.concatenate` is `torch::cat`.'
  zh: '`np.split` 的参数是份数或切分位置，`tensor_split` 也是如此；张量的 `split` 接受的却是每份的大小。`np.concatenate` 对应 `torch::cat`。'
python_api: []
cpp_api: ['torch::Tensor::tensor_split', 'torch::cat']
keywords: [np.stack, np.hstack, np.vstack, np.append, np.r_, np.c_, np.array_split, 拼接, 切分]
related: [cat, split, numpy-array]
examples:
  - given:
      x: [[1, 2, 3, 4, 5, 6], [7, 8, 9, 0, 1, 2]]
    python: |
      import numpy as np

      parts = np.split(x.numpy(), 2, axis=1)
      out = torch.from_numpy(np.concatenate(parts))
    cpp: |
      auto parts = x.tensor_split(2, /*dim=*/1);
      auto out = torch::cat(parts);
    expect:
      out: {value: [[1, 2, 3], [7, 8, 9], [4, 5, 6], [0, 1, 2]], dtype: int64}
    pitfalls:
      - title:
          en: There are three parts and not two
          zh: 得到了三份而不是两份
        why:
          en: '`split(2)` cuts after every second element.'
          zh: '`split(2)` 是每两个元素切一次。'
        cpp: |
          auto parts = x.split(2, /*dim=*/1);
          auto out = torch::cat(parts);
        outcome: {differs: {out: shape}}
translate:
  - python: 'numpy.concatenate(arrays: list[ndarray], axis: int = 0) -> ndarray'
    cpp: torch::cat(torchxref::numpy::common($arrays), $axis)
    example: |
      import numpy as np
      import cv2

      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      grey = torch.randint(256, (11, 15), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      d = torch.randn(4, 5).double().numpy()
      v = torch.randn(7).numpy()
      idx = torch.randint(4, (3,)).numpy()
      pts = (torch.rand(5, 2) * 10).numpy()
      boxes = torch.rand(6, 2, 2).mul(7).cumsum(1).flatten(1).numpy()
      out = (
          np.append(v, 1), np.concatenate((a, a), axis=None), torch.tensor([a, a]), np.hstack([v, 1]),
          np.vstack(a), cv2.merge([grey]), np.c_[pts, np.ones(5)], np.append(a, d, axis=0), np.r_[v, 1.0],
          np.r_[0, v, 1], np.r_[v, v, v, v], np.split(a, [1, 3], axis=1),
          [np.array(each).copy() for each in np.split(v, np.sort(idx))], np.dsplit(img, 3),
          [np.array(each).copy() for each in np.array_split(v, 3)],
          [np.array(each).copy() for each in np.vsplit(a, 2)], np.hsplit(boxes, 4),
      )
  - python: 'numpy.concatenate(arrays: list[ndarray], axis: None)'
    same_as: np.concatenate([array.ravel() for array in arrays])
  - python: 'numpy.stack(arrays: list[ndarray], axis: int = 0) -> ndarray'
    cpp: torch::stack(torchxref::numpy::common($arrays), $axis)
  - python: 'numpy.hstack(tup: list[ndarray]) -> ndarray'
    cpp: torch::hstack(torchxref::numpy::common($tup))
  - python: 'numpy.vstack(tup: list[ndarray]) -> ndarray'
    cpp: torch::vstack(torchxref::numpy::common($tup))
  - python: 'numpy.dstack(tup: list[ndarray]) -> ndarray'
    cpp: torch::dstack(torchxref::numpy::common($tup))
  - python: 'numpy.column_stack(tup: list[ndarray]) -> ndarray'
    cpp: torch::column_stack(torchxref::numpy::common($tup))
  - python: 'numpy.append(arr: ndarray, values: ndarray)'
    same_as: np.concatenate([arr.reshape(-1), values.reshape(-1)])
  - python: 'numpy.append(arr: ndarray, values: ndarray, axis: int)'
    same_as: np.concatenate([arr, values], axis)
  - python: numpy.c_.__getitem__(*parts)
    same_as: np.column_stack(parts)
  - python: numpy.r_.__getitem__(a, b) -> ndarray
    cpp: torchxref::numpy::joined({$a, $b})
  - python: numpy.r_.__getitem__(a, b, c) -> ndarray
    cpp: torchxref::numpy::joined({$a, $b, $c})
  - python: numpy.r_.__getitem__(*parts)
    same_as: np.concatenate(parts)
  - python: 'numpy.split(ary: ndarray, indices_or_sections: list[int], axis: int = 0) -> list[ndarray]'
    cpp: $ary.tensor_split(torch::IntArrayRef($indices_or_sections), $axis)
  - python: 'numpy.split(ary: ndarray, indices_or_sections: ndarray, axis: int = 0) -> list[ndarray]'
    cpp: $ary.tensor_split($indices_or_sections.to(torch::kLong), $axis)
  - python: 'numpy.split(ary: ndarray, indices_or_sections: int, axis: int = 0) -> list[ndarray]'
    cpp: torchxref::numpy::split($ary, $indices_or_sections, $axis)
  - python: 'numpy.array_split(ary: ndarray, indices_or_sections: int, axis: int = 0) -> list[ndarray]'
    cpp: $ary.tensor_split($indices_or_sections, $axis)
  - python: 'numpy.vsplit(ary: ndarray, indices_or_sections)'
    same_as: np.split(ary, indices_or_sections, 0)
  - python: 'numpy.hsplit(ary: ndarray, indices_or_sections)'
    same_as: np.split(ary, indices_or_sections, 1 if ary.ndim > 1 else 0)
  - python: 'numpy.dsplit(ary: ndarray, indices_or_sections)'
    same_as: np.split(ary, indices_or_sections, 2)
