title:
  en: "Read labels and settings from JSON, and write results"
  zh: "从 JSON 读取标签和配置，并写出结果"
summary:
  en: "LibTorch has no public JSON reader. `torchxref::json_loads` gives a `c10::IValue`, which `torchxref::item` takes apart with a check of each type, and `torchxref::json_dumps` writes Python's very text."
  zh: "LibTorch 没有公开的 JSON 读取接口。`torchxref::json_loads` 返回 `c10::IValue`，用 `torchxref::item` 取值时会检查类型；`torchxref::json_dumps` 写出的文本与 Python 完全一致。"
notes:
  en: "Both need LibTorch 1.13 or newer. An integer must fit 64 bits."
  zh: "两者都需要 LibTorch 1.13 或更新的版本。整数不能超出 64 位。"
python_api: []
cpp_api: ["torchxref::json_loads", "torchxref::json_dumps", "torchxref::dict_of"]
keywords: [json.load, json.dump, config.json, id2label, imagenet_class_index, vocab.json, 解析 JSON, 配置文件]
related: [text-files, header-ivalue, paths-and-glob]
examples:
  - includes: [torchxref.hpp]
    setup: |
      with open("config.json", "w") as file:
          file.write('{"scale": 2, "id2label": {"0": "cat", "1": "dog"}}')
    python: |
      import json
      with open("config.json") as file:
          config = json.load(file)
      label = config["id2label"][str(1)]
      scale = float(config["scale"])
    cpp: |
      using torchxref::item;
      auto config = torchxref::json_loads(
          torchxref::TextFile("config.json").read());
      auto names = item<c10::IValue>(config, "id2label");
      auto label = item<std::string>(names, std::to_string(1));
      double scale = item<double>(config, "scale");
    expect:
      label: {value: dog}
    pitfalls:
      - title:
          en: A whole number is no double
          zh: 整数不是 double
        why:
          en: JSON's `2` is read as an integer, and `toDouble` converts nothing.
          zh: JSON 中的 `2` 会读成整数，而 `toDouble` 不做任何转换。
        cpp: |
          using torchxref::item;
          auto config = torchxref::json_loads(
              torchxref::TextFile("config.json").read());
          double scale = item<c10::IValue>(config, "scale").toDouble();
        outcome: {throws: expected double}
  - includes: [torchxref.hpp]
    python: |
      import json
      out = json.dumps({"label": "cat", "score": 0.1 + 0.2})
    cpp: |
      auto out = torchxref::json_dumps(torchxref::dict_of(
          {{"label", "cat"}, {"score", 0.1 + 0.2}}));
    expect:
      out: {value: '{"label": "cat", "score": 0.30000000000000004}'}
translate:
  - python: 'json.loads(s: str) -> Json'
    cpp: 'torchxref::json_loads($s)'
  - python: 'json.dumps(obj: Json, *, indent: int | None = None, ensure_ascii: bool = True) -> str'
    cpp: 'torchxref::json_dumps($obj, $indent, /*ensure_ascii=*/$ensure_ascii)'
