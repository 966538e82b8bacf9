title:
  en: "Read a file of class names"
  zh: "读取类别名称文件"
summary:
  en: "`torchxref::TextFile` reads text as Python's `open` does, and `torchxref::strip`, `split` and `join` are the methods of `str`. `std::getline` alone keeps the `\\r` of a file that was saved on Windows."
  zh: "`torchxref::TextFile` 读取文本的方式与 Python 的 `open` 相同，`torchxref::strip`、`split` 和 `join` 对应 `str` 的同名方法。只用 `std::getline` 的话，在 Windows 上保存的文件会留下行尾的 `\\r`。"
python_api: []
cpp_api: ["torchxref::TextFile", "torchxref::splitlines"]
keywords: [open, readlines, labels.txt, imagenet_classes.txt, strip, splitlines, 标签文件, 读取文本]
related: [python-format, classify-image, header-lists]
examples:
  - includes: [fstream, torchxref.hpp]
    setup: |
      with open("labels.txt", "wb") as file:
          file.write(b"cat\r\nred fox\r\n")
    python: |
      with open("labels.txt") as file:
          out = file.read().splitlines()
    cpp: |
      torchxref::TextFile file("labels.txt");
      auto out = torchxref::splitlines(file.read());
    expect:
      out[1]: {value: red fox}
    pitfalls:
      - title:
          en: Each name ends in an invisible character
          zh: 每个名称末尾多了一个看不见的字符
        why:
          en: Python turns `\r\n` into `\n` on every system. A C++ stream does so only on Windows.
          zh: Python 在任何系统上都会把 `\r\n` 转成 `\n`，而 C++ 的流只在 Windows 上这样做。
        cpp: |
          std::ifstream file("labels.txt");
          std::vector<std::string> out;
          for (std::string line; std::getline(file, line);) {
            out.push_back(line);
          }
        outcome: {differs: {out: value}}
translate:
  - python: 'builtins.open(file: str, mode: Literal["r", "w", "a"] = "r", *, encoding: Literal[None, "utf-8", "utf8", "UTF-8"] = None) -> TextIO'
    cpp: 'torchxref::TextFile($file, $mode)'
    assumes: 'the file is UTF-8; the C++ throws if what it reads is not'
    example: |
      import os
      import string
      import time
      start = time.time() + time.perf_counter()
      os.makedirs(os.path.join("notes", "new"), exist_ok=True)
      path = os.path.join("notes", "words.txt")
      with open(path, "w", encoding="utf-8") as file:
          file.write(" 12\tété 猫 \r\n")
          file.writelines(["-0.5e1,x,y\n", "\n", "last"])
      file = open(path)
      first, rest = file.readline(), file.read()
      file.close()
      with open(path) as file:
          lines = [line.rstrip() for line in file]
      numbers = [int(first.split()[0]), len(first), len(open(path).readlines()), int(float(lines[1].split(",", 1)[0]))]
      texts = [first.strip(), first.strip(" \n"), first.lstrip(" 1"), "+".join(rest.splitlines()), first.replace("é", "e"), first[-3], first[4:7], os.path.basename(path),
               string.digits + string.ascii_lowercase + string.ascii_uppercase]
      out = numbers, texts, lines, os.path.exists(path), os.path.isfile("notes"), sorted(os.listdir("notes")), os.path.splitext(path), start > 0
  - python: 'io.TextIOWrapper.read(self) -> str'
    cpp: '$self.read()'
  - python: 'io.TextIOWrapper.readline(self) -> str'
    cpp: '$self.readline()'
  - python: 'io.TextIOWrapper.readlines(self) -> list[str]'
    cpp: '$self.readlines()'
  - python: 'io.TextIOWrapper.__iter__(self)'
    same_as: 'self.readlines()'
    assumes: 'nothing reads the file after this loop; the C++ reads all its lines first'
  - python: 'io.TextIOWrapper.write(self, text: str) -> None'
    cpp: '$self.write($text)'
  - python: 'io.TextIOWrapper.writelines(self, lines)'
    same_as: 'self.write("".join(lines))'
  - python: 'io.TextIOWrapper.close(self) -> None'
    cpp: '$self.close()'
  - python: 'builtins.str.__len__(self) -> int'
    cpp: 'torchxref::len($self)'
  - python: 'builtins.str.strip(self) -> str'
    cpp: 'torchxref::strip($self)'
  - python: 'builtins.str.strip(self, chars: str) -> str'
    cpp: 'torchxref::strip($self, $chars)'
  - python: 'builtins.str.lstrip(self, chars: str | None = None) -> str'
    cpp: 'torchxref::lstrip($self, $chars)'
  - python: 'builtins.str.rstrip(self, chars: str | None = None) -> str'
    cpp: 'torchxref::rstrip($self, $chars)'
  - python: 'builtins.str.split(self) -> list[str]'
    cpp: 'torchxref::split($self)'
  - python: 'builtins.str.split(self, sep: str, maxsplit: int) -> list[str]'
    cpp: 'torchxref::split($self, $sep, $maxsplit)'
  - python: 'builtins.str.splitlines(self) -> list[str]'
    cpp: 'torchxref::splitlines($self)'
  - python: 'builtins.str.replace(self, old: str, new: str) -> str'
    cpp: 'torchxref::replace($self, $old, $new)'
  - python: 'builtins.str.join(self, iterable: list[str]) -> str'
    cpp: 'torchxref::join($self, $iterable)'
  - python: 'builtins.str.rsplit(self, sep: str, maxsplit: int = -1) -> list[str]'
    cpp: 'torchxref::rsplit($self, $sep, $maxsplit)'
    example: |
      name = "Été_01.a.JPG"
      texts = [name.lower(), "straße猫".lower(), "привет é".upper(), "-7".zfill(3), "7".zfill(3), "é".ljust(3), "é".rjust(3), chr(0x732B),
               name.removesuffix(".JPG"), name.removesuffix(""), name.removeprefix("Été"), "-" * len(name)]
      numbers = [ord("é"), ord("😀"), name.count("."), name.find("_"), name.index("a"), name.find("z")]
      out = texts, numbers, name.rsplit(".", 1), name[4:6].isdigit(), "".isdigit(), name.endswith((".png", ".JPG"))
  - python: 'builtins.str.zfill(self, width: int)'
    same_as: 'self[:1] + self[1:].rjust(width - 1, "0") if self[:1] in ("+", "-") else self.rjust(width, "0")'
  - python: 'builtins.str.ljust(self, width: int, fillchar: str = " ")'
    same_as: 'self + fillchar * (width - len(self))'
  - python: 'builtins.str.rjust(self, width: int, fillchar: str = " ")'
    same_as: 'fillchar * (width - len(self)) + self'
  - python: 'builtins.str.removeprefix(self, prefix: str)'
    same_as: 'self[len(prefix):] if self.startswith(prefix) else self'
  - python: 'builtins.str.removesuffix(self, suffix: str)'
    same_as: 'self[:len(self) - len(suffix)] if self.endswith(suffix) else self'
  - python: 'builtins.str.count(self, sub: str)'
    same_as: 'len(self.split(sub, -1)) - 1'
  - python: 'builtins.str.index(self, sub: str)'
    same_as: 'len(self) - len(sub) - len(self.split(sub, 1)[1])'
  - python: 'builtins.str.isdigit(self)'
    same_as: 'len(self) > 0 and len(self.strip("0123456789")) == 0'
    assumes: 'the text has no digits other than 0 to 9'
  - python: 'builtins.ord(c: str) -> int'
    cpp: 'torchxref::ord($c)'
  - python: 'builtins.chr(i: int) -> str'
    cpp: 'torchxref::chr($i)'
  - python: 'builtins.int(x: str) -> int'
    cpp: 'torchxref::to_int($x)'
  - python: 'builtins.float(x: str) -> float'
    cpp: 'torchxref::to_float($x)'
  - python: 'string.digits'
    same_as: '"0123456789"'
  - python: 'string.ascii_lowercase'
    same_as: '"abcdefghijklmnopqrstuvwxyz"'
  - python: 'string.ascii_uppercase'
    same_as: '"ABCDEFGHIJKLMNOPQRSTUVWXYZ"'
  - python: 'os.path.join(a: str, b: str) -> str'
    cpp: '(std::filesystem::path($a) / $b).string()'
  - python: 'os.path.basename(p: str) -> str'
    cpp: 'std::filesystem::path($p).filename().string()'
  - python: 'os.listdir(path: str) -> list[str]'
    cpp: '[&] { std::vector<std::string> names; for (const auto& each : std::filesystem::directory_iterator($path)) names.push_back(each.path().filename().string()); return names; }()'
    assumes: 'the order of the folder''s files does not matter, or they are sorted'
  - python: 'os.path.splitext(p: str) -> tuple[str, str]'
    cpp: 'std::tuple(std::filesystem::path($p).replace_extension().string(), std::filesystem::path($p).extension().string())'
  - python: 'os.path.exists(path: str) -> bool'
    cpp: 'std::filesystem::exists($path)'
  - python: 'os.path.isfile(path: str) -> bool'
    cpp: 'std::filesystem::is_regular_file($path)'
  - python: 'os.makedirs(name: str, *, exist_ok: Literal[True]) -> None'
    cpp: 'std::filesystem::create_directories($name)'
  - python: 'time.time() -> float'
    cpp: 'torchxref::time()'
  - python: 'time.perf_counter() -> float'
    cpp: 'torchxref::perf_counter()'
  - python: 'argparse.read_arguments'
    definition: |
      def read_arguments(arguments, positionals, options, flags):
          """Each argument's text, under its first name. `-k|--top` has two names."""
          waiting, found = positionals.split(), {}
          first_names = {name: names.split("|")[0] for names in (options + " " + flags).split() for name in names.split("|")}
          words = arguments[:]
          while words:
              parts = words.pop(0).split("=", 1)
              if parts[0] not in first_names:
                  word = "=".join(parts)
                  assert waiting and not word.startswith("--"), f"unrecognized argument: {word}"
                  found[waiting.pop(0)] = word
              elif parts[0] in flags.replace("|", " ").split():
                  found[first_names[parts[0]]] = ""
              else:
                  assert len(parts) > 1 or words, f"{parts[0]} needs a value"
                  found[first_names[parts[0]]] = parts[1] if len(parts) > 1 else words.pop(0)
          assert not waiting, f"these arguments are needed: {' '.join(waiting)}"
          return found
    example: |
      import argparse
      parser = argparse.ArgumentParser(description="classifies")
      parser.add_argument("image", help="a photograph")
      parser.add_argument("-k", "--top-k", type=int, default=5, choices=[1, 5])
      parser.add_argument("--scale", type=float, default="0.5")
      parser.add_argument("--shift", type=float, required=True, dest="offset")
      parser.add_argument("--labels")
      parser.add_argument("--quiet", action="store_true")
      parser.add_argument("--no-crop", action="store_false")
      args = parser.parse_args(["--top-k=1", "a=b.png", "--quiet", "--shift", "-2"])
      out = args.image, args.top_k, args.scale, args.offset, args.labels is None, args.quiet, args.no_crop
  - python: 'builtins.open(file: str, mode: Literal["r"] = "r", *, encoding: Literal[None, "utf-8", "utf8", "UTF-8"] = None, newline: Literal[""]) -> TextIO'
    cpp: 'torchxref::TextFile($file, "r", /*keeps_line_ends=*/true)'
    assumes: 'the file is UTF-8; the C++ throws if what it reads is not'
    example: |
      import csv
      import string
      with open("rows.csv", "w") as file:
          file.write('a,"b ""c"", d",\r\n\r\n"two\r\nlines"x,q"\n,\nlast;"open')
      with open("rows.csv", newline="") as file:
          rows = [row for row in csv.reader(file)]
      out = rows, list(csv.reader(open("rows.csv"), delimiter=";")), string.ascii_letters, "éTÉ x".capitalize()
  - python: 'csv.reader(file: TextIO, *, delimiter: str = ",") -> list[list[str]]'
    cpp: 'torchxref::csv_rows($file.read(), $delimiter)'
  - python: 'string.ascii_letters'
    same_as: '"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"'
  - python: 'builtins.str.capitalize(self)'
    same_as: 'self[:1].upper() + self[1:].lower()'
