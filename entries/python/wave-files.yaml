title:
  en: "Read a WAV file into a tensor"
  zh: "把 WAV 文件读入张量"
summary:
  en: "`torchxref::WaveFile` has the methods of Python's `wave` reader. `readframes` gives bytes; `view` reads them as 16-bit samples, in which the channels take turns."
  zh: "`torchxref::WaveFile` 提供 Python `wave` 读取器的同名方法。`readframes` 返回字节，用 `view` 把它们解释为 16 位采样，各声道交替排列。"
notes:
  en: "As in Python, only integer samples are read. Use an audio library for floats or compressed formats."
  zh: "与 Python 一样，只能读取整数采样。浮点采样或压缩格式请使用音频库。"
python_api: []
cpp_api: ["torchxref::WaveFile"]
keywords: [wave.open, readframes, frombuffer, pcm, audio, 音频, 读取 wav]
related: [stft, text-files]
examples:
  - includes: [torchxref.hpp]
    setup: |
      import wave
      with wave.open("sound.wav", "wb") as file:
          file.setparams((2, 2, 8000, 0, "NONE", ""))
          file.writeframes(b"\x00\x40\x00\xc0\x00\x20\x00\x00")
    python: |
      import wave
      import numpy as np
      with wave.open("sound.wav", "rb") as file:
          data = file.readframes(file.getnframes())
          channels = file.getnchannels()
      pcm = torch.tensor(np.frombuffer(data, dtype=np.int16))
      out = pcm.view(-1, channels) / 32768
    cpp: |
      torchxref::WaveFile file("sound.wav");
      auto pcm = file.readframes(file.getnframes())
                     .view(torch::kInt16);
      auto out = pcm.view({-1, file.getnchannels()}) / 32768;
    expect:
      out: {value: [[0.5, -0.5], [0.25, 0.0]]}
    pitfalls:
      - title:
          en: Twice as many samples, all small and positive
          zh: 采样数多了一倍，而且都是很小的正数
        why:
          en: "`to` converts each byte by itself, where `view` joins two bytes into a sample."
          zh: "`to` 逐字节转换，而 `view` 把两个字节合成一个采样。"
        cpp: |
          torchxref::WaveFile file("sound.wav");
          auto pcm = file.readframes(file.getnframes())
                         .to(torch::kInt16);
          auto out = pcm.view({-1, file.getnchannels()}) / 32768;
        outcome: {differs: {out: shape}}
translate:
  - python: 'wave.open(f: str, mode: Literal["r", "rb"] = "rb") -> Wave_read'
    cpp: 'torchxref::WaveFile($f)'
    example: |
      import wave
      import numpy as np
      file = wave.open("sound.wav")
      parts = [np.frombuffer(file.readframes(count), np.int16) for count in (1, 5, 1)]
      out = file.getframerate(), file.getsampwidth(), file.getnchannels(), file.getnframes(), np.concatenate(parts)
      file.close()
  - python: 'wave.Wave_read.getframerate(self) -> int'
    cpp: '$self.getframerate()'
  - python: 'wave.Wave_read.getnchannels(self) -> int'
    cpp: '$self.getnchannels()'
  - python: 'wave.Wave_read.getsampwidth(self) -> int'
    cpp: '$self.getsampwidth()'
  - python: 'wave.Wave_read.getnframes(self) -> int'
    cpp: '$self.getnframes()'
  - python: 'wave.Wave_read.readframes(self, nframes: int) -> bytes'
    cpp: '$self.readframes($nframes)'
  - python: 'wave.Wave_read.close(self)'
    same_as: 'None'
  - python: 'numpy.frombuffer(buffer: bytes, dtype: dtype) -> ndarray'
    cpp: '$buffer.view($dtype)'
