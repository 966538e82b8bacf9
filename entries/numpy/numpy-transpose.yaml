title:
  en: np.transpose, np.repeat and np.tile
  zh: np.transpose、np.repeat 与 np.tile
summary:
  en: The same names mean something else. NumPy's `transpose` is `permute`, its `repeat` is `repeat_interleave`, and a tensor's `repeat` is `np.tile`.
  zh: 同名函数的含义不同：NumPy 的 `transpose` 对应 `permute`，`repeat` 对应 `repeat_interleave`，而张量的 `repeat` 对应 `np.tile`。
python_api: []
cpp_api: ['torch::Tensor::permute', 'torch::Tensor::repeat_interleave']
keywords: [np.moveaxis, np.swapaxes, np.expand_dims, np.squeeze, np.broadcast_to, np.ravel, HWC to CHW, 转置]
related: [permute, reshape, numpy-concatenate]
examples:
  - given:
      x: [[1, 2], [3, 4], [5, 6]]
    python: |
      import numpy as np

      turned = np.transpose(x.numpy(), (1, 0))
      out = torch.from_numpy(np.repeat(turned, 2, axis=1))
    cpp: |
      auto out = x.permute({1, 0}).repeat_interleave(2, 1);
    expect:
      out: {value: [[1, 1, 3, 3, 5, 5], [2, 2, 4, 4, 6, 6]], dtype: int64}
    pitfalls:
      - title:
          en: repeat is NumPy's tile
          zh: repeat 对应的是 NumPy 的 tile
        why:
          en: It repeats the whole tensor, and not each element.
          zh: 它重复的是整个张量，而不是每个元素。
        cpp: |
          auto out = x.permute({1, 0}).repeat({1, 2});
        outcome: {differs: {out: value}}
translate:
  - python: 'numpy.transpose(a: ndarray)'
    same_as: a.T
    example: |
      import numpy as np
      from PIL import Image

      x = torch.randn(3, 9, 13)
      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      mask = (torch.rand(11, 15) > 0.6).byte().mul(255).numpy()
      a = torch.randn(4, 5).numpy()
      v = torch.randn(7).numpy()
      idx = torch.randint(4, (3,)).numpy()
      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      out = (
          np.transpose(np.nonzero(mask)), img.transpose((2, 0, 1))[::-1].copy(), np.transpose(x, (1, 2, 0)),
          a.transpose(), img[:, :, ::-1].transpose(2, 0, 1).copy(), np.rollaxis(img, 2, 0), img.swapaxes(0, 1),
          np.rollaxis(img, 0, 3), np.reshape(a, (10, 2)), np.ravel(a), a.flatten().tolist(),
          np.expand_dims(pil, 0), np.expand_dims(a, axis=(0, 1)), a.squeeze(axis=None), a[:1].squeeze(0),
          np.squeeze(a[None, None], axis=(0, 1)), np.atleast_1d(v[0]), np.atleast_2d(v), np.atleast_3d(a),
          np.full((2, 2), v[0]), a.repeat(2), np.repeat(idx, idx), np.tile(v, 2),
          np.lib.stride_tricks.sliding_window_view(v, 3)[::2],
      )
  - python: 'numpy.transpose(a: ndarray, axes: vector) -> ndarray'
    cpp: $a.permute($axes)
  - python: 'numpy.transpose(a: Tensor, axes: vector)'
    same_as: a.permute(axes)
  - python: numpy.ndarray.transpose(self)
    same_as: self.T
  - python: 'numpy.ndarray.transpose(self, *axes: int) -> ndarray'
    same_as: torch.from_numpy(self).permute(*axes)
  - python: 'numpy.ndarray.transpose(self, axes: list)'
    same_as: np.transpose(self, axes)
  - python: numpy.ndarray.T -> ndarray
    cpp: $self.numpy_T()
  - python: 'numpy.moveaxis(a: ndarray, source: int, destination: int) -> ndarray'
    cpp: $a.movedim($source, $destination)
  - python: 'numpy.swapaxes(a: ndarray, axis1: int, axis2: int) -> ndarray'
    cpp: $a.transpose($axis1, $axis2)
  - python: numpy.ndarray.swapaxes(self, *args, **kwargs)
    same_as: np.swapaxes(self, *args, **kwargs)
  - python: 'numpy.rollaxis(a: ndarray, axis: int, start: Literal[0] = 0)'
    same_as: np.moveaxis(a, axis, 0)
  - python: 'numpy.rollaxis(a: ndarray, axis: Literal[0], start: Literal[2, 3, 4])'
    same_as: np.moveaxis(a, 0, start - 1)
  - python: numpy.ndarray.reshape(self, *shape) -> ndarray
    same_as: torch.from_numpy(self).reshape(*shape)
  - python: 'numpy.reshape(a: ndarray, shape)'
    same_as: a.reshape(shape)
  - python: numpy.ndarray.ravel(self) -> ndarray
    cpp: $self.ravel()
  - python: 'numpy.ravel(a: ndarray, *args, **kwargs)'
    same_as: a.ravel(*args, **kwargs)
  - python: numpy.ndarray.flatten(self) -> ndarray
    cpp: $self.flatten().clone()
  - python: 'numpy.expand_dims(a: ndarray, axis: int) -> ndarray'
    cpp: $a.unsqueeze($axis)
  - python: 'numpy.expand_dims(a: ndarray, axis: list[int]) -> ndarray'
    cpp: torchxref::numpy::expand_dims($a, $axis)
  - python: 'numpy.squeeze(a: ndarray, axis: None = None) -> ndarray'
    cpp: $a.squeeze()
  - python: 'numpy.squeeze(a: ndarray, axis: int) -> ndarray'
    cpp: $a.squeeze($axis)
  - python: 'numpy.squeeze(a: ndarray, axis: list[int]) -> ndarray'
    cpp: $a.squeeze($axis)
  - python: numpy.ndarray.squeeze(self, *args, **kwargs)
    same_as: np.squeeze(self, *args, **kwargs)
  - python: 'numpy.atleast_1d(a: ndarray) -> ndarray'
    cpp: torch::atleast_1d($a)
  - python: 'numpy.atleast_2d(a: ndarray) -> ndarray'
    cpp: torch::atleast_2d($a)
  - python: 'numpy.atleast_3d(a: ndarray) -> ndarray'
    cpp: torch::atleast_3d($a)
  - python: 'numpy.broadcast_to(array: ndarray, shape: vector) -> ndarray'
    cpp: $array.expand($shape)
  - python: 'numpy.repeat(a: ndarray, repeats: int, axis: int | None = None) -> ndarray'
    cpp: $a.repeat_interleave($repeats, $axis)
  - python: 'numpy.repeat(a: ndarray, repeats: ndarray, axis: int | None = None) -> ndarray'
    cpp: $a.repeat_interleave(torchxref::numpy::index($repeats), $axis)
  - python: numpy.ndarray.repeat(self, *args, **kwargs)
    same_as: np.repeat(self, *args, **kwargs)
  - python: 'numpy.tile(A: ndarray, reps: vector) -> ndarray'
    cpp: $A.tile($reps)
  - python: 'numpy.lib.stride_tricks.sliding_window_view(x: ndarray, window_shape: int, axis: int = -1) -> ndarray'
    cpp: $x.unfold($axis, $window_shape, 1)
