title:
  en: torchvision's ToTensor, ToPILImage and ToDtype in C++
  zh: 在 C++ 中使用 torchvision 的 ToTensor、ToPILImage 和 ToDtype
summary:
  en: '`to_tensor` puts the channels first, and divides by 255 only if the pixels are `uint8`. `to_pil_image` multiplies by 255 and cuts the fraction off.'
  zh: '`to_tensor` 把通道移到最前，并且只有像素是 `uint8` 时才除以 255。`to_pil_image` 乘以 255 后直接舍去小数部分。'
notes:
  en: The Python side spells out what the transforms do; the project's tests compare these functions with torchvision itself. `convert_dtype` is `ConvertImageDtype` and `ToDtype(scale=True)`, and `to_grey` is `Grayscale`.
  zh: Python 一侧写出了这些变换实际做的事；本项目的测试会把这些函数与 torchvision 本身作比较。`convert_dtype` 对应 `ConvertImageDtype` 和 `ToDtype(scale=True)`，`to_grey` 对应 `Grayscale`。
python_api: []
cpp_api: ['torchxref::transforms::to_tensor', 'torchxref::transforms::to_pil_image']
keywords: [transforms.Normalize, v2.ToImage, PILToTensor, ConvertImageDtype, Grayscale, 归一化]
related: [torchvision-transforms, torchvision-save-image, to-uint8]
examples:
  - includes: [torchxref.hpp]
    given:
      hwc: {value: [[[200, 31, 10], [3, 255, 90]]], dtype: uint8}
    python: |
      chw = hwc.permute(2, 0, 1) / 255  # ToTensor()
      dim = chw * 0.9
      out = (dim * 255).byte().permute(1, 2, 0)  # ToPILImage()
    cpp: |
      auto chw = torchxref::transforms::to_tensor(hwc);
      auto dim = chw * 0.9;
      auto out = torchxref::transforms::to_pil_image(dim).array();
    expect:
      out: {value: [[[180, 27, 9], [2, 229, 81]]], dtype: uint8}
    pitfalls:
      - title:
          en: The input is 255 times too large
          zh: 输入大了 255 倍
        why:
          en: Floats are taken to lie between 0 and 1 already, in torchvision too.
          zh: 浮点数被认为已经在 0 到 1 之间，torchvision 也是如此。
        cpp: |
          auto chw = torchxref::transforms::to_tensor(
              hwc.to(torch::kFloat));
          auto dim = chw * 0.9;
          auto out = torchxref::transforms::to_pil_image(dim).array();
        outcome: {differs: {out: value}}
translate:
  - python: 'torchvision.transforms.functional.to_tensor(pic: Image) -> FloatTensor'
    cpp: torchxref::transforms::to_tensor($pic)
    example: |
      import numpy as np
      import torchvision.transforms as T
      import torchvision.transforms.functional as TF
      from torchvision.transforms import v2
      from PIL import Image

      x = torch.randn(3, 9, 13)
      img = torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy()
      a = torch.randn(4, 5).numpy()
      pil = Image.fromarray(torch.randint(256, (11, 15, 3), dtype=torch.uint8).numpy())
      u8 = torch.randint(256, (3, 11, 15), dtype=torch.uint8)
      out = (
          T.Compose([T.ToPILImage(), T.Resize((6, 6)), T.ToTensor()])(img), TF.to_tensor(a),
          v2.Compose([v2.RGB(), v2.Resize(8), v2.CenterCrop(7), v2.ToImage(), v2.ToDtype(torch.float32, scale=True), v2.Normalize([0.5], [0.2])])(pil),
          np.array(T.ToPILImage("RGB")(u8)),
          T.Normalize(torch.tensor([0.4, 0.5, 0.6]), torch.tensor([0.2, 0.3, 0.4]))(x),
          T.Normalize([0.5] * 3, [0.5] * 3, inplace=True)(x),
          T.Compose([T.PILToTensor(), T.ConvertImageDtype(torch.float), T.Lambda(lambda each: TF.hflip(each))])(pil),
          np.array(v2.Grayscale()(pil)), T.Grayscale()(x), np.array(TF.to_grayscale(pil)),
          v2.Compose([v2.ToImage(), v2.ToDtype(torch.float32, scale=True)])(img), v2.ToImage()(u8),
          v2.Compose([v2.PILToTensor(), v2.ToDtype(torch.float32)])(pil),
          v2.functional.normalize(x, mean=[0.5] * 3, std=[0.2] * 3), v2.functional.pil_to_tensor(pil),
          np.array(v2.functional.to_pil_image(u8)), v2.ConvertImageDtype(torch.float)(u8), v2.ToTensor()(pil),
          np.array(v2.ToPILImage()(u8)), v2.ToPureTensor()(u8), v2.RGB()(u8[:1]),
      )
  - python: 'torchvision.transforms.functional.to_tensor(pic: ndarray)'
    cpp: torchxref::transforms::to_tensor($pic)
  - python: 'torchvision.transforms.functional.pil_to_tensor(pic: Image)'
    cpp: torchxref::transforms::pil_to_tensor($pic)
  - python: 'torchvision.transforms.functional.to_pil_image(pic: Tensor, mode: None = None) -> Image'
    cpp: torchxref::transforms::to_pil_image($pic)
  - python: 'torchvision.transforms.functional.to_pil_image(pic: Tensor, mode: Literal["L", "LA", "RGB", "RGBA", "YCbCr", "F"]) -> Image'
    cpp: torchxref::transforms::to_pil_image($pic, $mode)
  - python: 'torchvision.transforms.functional.to_pil_image(pic: ndarray, *args, **kwargs)'
    same_as: torchvision.transforms.functional.to_pil_image(torch.from_numpy(pic).permute(2, 0, 1) if pic.ndim == 3 else torch.from_numpy(pic), *args, **kwargs)
  - python: 'torchvision.transforms.functional.normalize(tensor: Tensor, mean: floats, std: floats, inplace: Literal[False] = False) -> FloatTensor'
    cpp: torchxref::transforms::normalize($tensor, $mean, $std)
  - python: 'torchvision.transforms.functional.normalize(tensor: Tensor, mean: ndarray, std: ndarray, inplace: Literal[False] = False)'
    same_as: torchvision.transforms.functional.normalize(tensor, mean.astype(float).ravel().tolist(), std.astype(float).ravel().tolist())
  - python: 'torchvision.transforms.functional.normalize(tensor: Tensor, mean: Tensor, std: Tensor, inplace: Literal[False] = False)'
    same_as: torchvision.transforms.functional.normalize(tensor, mean.cpu().numpy(), std.cpu().numpy())
  - python: 'torchvision.transforms.functional.normalize(tensor: Tensor, mean, std, inplace: Literal[True])'
    same_as: tensor.copy_(torchvision.transforms.functional.normalize(tensor, mean, std))
  - python: 'torchvision.transforms.functional.convert_image_dtype(image: Tensor, dtype: dtype = torch.float)'
    cpp: torchxref::transforms::convert_dtype($image, $dtype)
  - python: 'torchvision.transforms.functional.rgb_to_grayscale(img: Image, num_output_channels: int = 1)'
    same_as: img.convert("L").convert("RGB" if num_output_channels == 3 else "L")
  - python: 'torchvision.transforms.functional.rgb_to_grayscale(img: Tensor, num_output_channels: int = 1)'
    cpp: torchxref::transforms::to_grey($img, $num_output_channels)
  - python: 'torchvision.transforms.functional.to_grayscale(img: Image, num_output_channels: int = 1)'
    same_as: torchvision.transforms.functional.rgb_to_grayscale(img, num_output_channels)
  - python: torchvision.transforms.ToTensor.__call__(pic)
    same_as: torchvision.transforms.functional.to_tensor(pic)
  - python: torchvision.transforms.PILToTensor.__call__(pic)
    same_as: torchvision.transforms.functional.pil_to_tensor(pic)
  - python: torchvision.transforms.ToPILImage.__call__(pic, *args, **kwargs)
    same_as: torchvision.transforms.functional.to_pil_image(pic, *args, **kwargs)
  - python: torchvision.transforms.Normalize.__call__(tensor, *args, **kwargs)
    same_as: torchvision.transforms.functional.normalize(tensor, *args, **kwargs)
  - python: torchvision.transforms.ConvertImageDtype.__call__(image, dtype)
    same_as: torchvision.transforms.functional.convert_image_dtype(image, dtype)
  - python: torchvision.transforms.Grayscale.__call__(img, num_output_channels=1)
    same_as: torchvision.transforms.functional.rgb_to_grayscale(img, num_output_channels)
  - python: 'torchvision.transforms.v2.functional.to_image(inpt: Image)'
    same_as: torchvision.transforms.functional.pil_to_tensor(inpt)
  - python: 'torchvision.transforms.v2.functional.to_image(inpt: ndarray)'
    same_as: torch.from_numpy(np.atleast_3d(inpt)).permute(2, 0, 1).contiguous()
  - python: 'torchvision.transforms.v2.functional.to_image(inpt: Tensor)'
    same_as: inpt
  - python: 'torchvision.transforms.v2.functional.to_dtype(inpt: Tensor, dtype: dtype = torch.float, scale: Literal[False] = False)'
    same_as: inpt.to(dtype)
  - python: 'torchvision.transforms.v2.functional.to_dtype(inpt: Tensor, dtype: dtype = torch.float, scale: Literal[True] = True)'
    cpp: torchxref::transforms::convert_dtype($inpt, $dtype, /*as_v2=*/true)
  - python: torchvision.transforms.v2.functional.normalize(inpt, *args, **kwargs)
    same_as: torchvision.transforms.functional.normalize(inpt, *args, **kwargs)
  - python: torchvision.transforms.v2.functional.pil_to_tensor(pic)
    same_as: torchvision.transforms.functional.pil_to_tensor(pic)
  - python: torchvision.transforms.v2.functional.to_pil_image(pic, *args, **kwargs)
    same_as: torchvision.transforms.functional.to_pil_image(pic, *args, **kwargs)
  - python: torchvision.transforms.v2.ToImage.__call__(inpt)
    same_as: torchvision.transforms.v2.functional.to_image(inpt)
  - python: torchvision.transforms.v2.ToDtype.__call__(inpt, *args, **kwargs)
    same_as: torchvision.transforms.v2.functional.to_dtype(inpt, *args, **kwargs)
  - python: torchvision.transforms.v2.ConvertImageDtype.__call__(inpt, dtype=torch.float)
    same_as: torchvision.transforms.v2.functional.to_dtype(inpt, dtype, True)
  - python: torchvision.transforms.v2.ToTensor.__call__(inpt)
    same_as: torchvision.transforms.functional.to_tensor(inpt)
  - python: torchvision.transforms.v2.PILToTensor.__call__(inpt)
    same_as: torchvision.transforms.functional.pil_to_tensor(inpt)
  - python: torchvision.transforms.v2.ToPILImage.__call__(inpt, *args, **kwargs)
    same_as: torchvision.transforms.functional.to_pil_image(inpt, *args, **kwargs)
  - python: 'torchvision.transforms.v2.ToPureTensor.__call__(inpt: Tensor)'
    same_as: inpt
  - python: torchvision.transforms.v2.Normalize.__call__(inpt, *args, **kwargs)
    same_as: torchvision.transforms.functional.normalize(inpt, *args, **kwargs)
  - python: 'torchvision.transforms.v2.Grayscale.__call__(inpt: Image, num_output_channels=1)'
    same_as: torchvision.transforms.functional.rgb_to_grayscale(inpt, num_output_channels)
  - python: 'torchvision.transforms.v2.RGB.__call__(inpt: Image)'
    same_as: inpt.convert("RGB")
  - python: 'torchvision.transforms.v2.RGB.__call__(inpt: Tensor)'
    same_as: inpt if inpt.size(-3) >= 3 else inpt.repeat_interleave(3, -3)
