title:
  en: "List the images in a folder: pathlib and glob"
  zh: "列出文件夹中的图片：pathlib 与 glob"
summary:
  en: "`std::filesystem::path` stands for `Path`, with `filename`, `stem`, `extension` and `/`. The standard library has no patterns, so `torchxref::glob` supplies them. Neither language sorts what it finds."
  zh: "`std::filesystem::path` 对应 `Path`，提供 `filename`、`stem`、`extension` 和 `/`。标准库不支持通配符，`torchxref::glob` 补上了这一点。两种语言都不会对找到的文件排序。"
notes:
  en: "`torchxref::path` builds a path as `Path(...)` does, without `.` parts or a final slash. Call `.string()` where LibTorch or OpenCV wants a file name."
  zh: "`torchxref::path` 按 `Path(...)` 的规则构造路径，会去掉 `.` 和末尾的斜杠。LibTorch 或 OpenCV 需要文件名时，调用 `.string()`。"
python_api: []
cpp_api: ["torchxref::glob", "torchxref::path"]
keywords: [pathlib, Path, glob, iterdir, listdir, filesystem, folder, directory, 遍历文件夹, 路径, 通配符]
related: [text-files, json-files, classify-image]
examples:
  - includes: [algorithm, filesystem, torchxref.hpp]
    setup: |
      import os
      os.makedirs("images", exist_ok=True)
      for name in ("dog.png", "cat.png", "notes.txt"):
          open(f"images/{name}", "w").close()
    python: |
      from pathlib import Path
      paths = sorted(Path("images").glob("*.png"))
      out = [path.stem for path in paths]
    cpp: |
      auto paths = torchxref::glob("images", "*.png");
      std::sort(paths.begin(), paths.end());
      std::vector<std::string> out;
      for (const auto& path : paths) {
        out.push_back(path.stem().string());
      }
    expect:
      out[0]: {value: cat}
  - includes: [filesystem, torchxref.hpp]
    python: |
      from pathlib import Path
      out = Path("data/images/").name
    cpp: |
      auto out = torchxref::path("data/images/")
                     .filename().string();
    expect:
      out: {value: images}
    pitfalls:
      - title:
          en: The name of a folder is empty
          zh: 文件夹的名称为空
        why:
          en: Python drops a final slash. C++ keeps it, and takes what follows it for the name.
          zh: Python 会去掉末尾的斜杠。C++ 会保留它，并把斜杠之后的内容当作名称。
        cpp: |
          auto out = std::filesystem::path("data/images/")
                         .filename().string();
        outcome: {differs: {out: value}}
translate:
  - python: 'pathlib.Path(path: PathLike = ".") -> Path'
    cpp: 'torchxref::path($path)'
    example: |
      import glob
      import os
      from pathlib import Path
      folder = Path("./work//") / "inner"
      folder.mkdir(parents=True, exist_ok=True)
      Path("work").joinpath("empty").mkdir(exist_ok=True)
      for name in ("b.png", "é.png", "c.tar.gz", ".hidden.png", "[1].png"):
          (folder / name).write_text(name)
      last = Path("work", "inner", "c.tar.gz")
      with last.open() as file:
          texts = [file.read(), last.read_text(encoding="utf-8"), last.name, last.stem, last.suffix, str(last.parent), f"{Path('a').parent}",
                   last.with_suffix(".txt").as_posix(), str(last.with_name("d")), os.path.dirname(last), os.path.dirname("a"), os.path.join("a", "b", "c")]
      found = [sorted(map(str, paths)) for paths in (folder.glob("*.png"), Path("work").rglob("?.*"), folder.iterdir(), Path().glob("w*/i*"))]
      patterns = ["work/inner/*.png", "w?rk/*/[a-c].*", "work/inner/[!b]*", "work/inner/.*", "work/inner/[[]1].png", "none/*", "work/inner"]
      tests = [last.exists(), last.is_file(), last.is_dir(), os.path.isdir(folder), last.resolve().is_absolute()]
      out = texts, found, [sorted(glob.glob(pattern)) for pattern in patterns], tests
  - python: 'pathlib.Path(first: PathLike, second: PathLike) -> Path'
    cpp: 'torchxref::path($first, $second)'
  - python: 'pathlib.Path(first: PathLike, second: PathLike, third: PathLike) -> Path'
    cpp: 'torchxref::path($first, $second, $third)'
  - python: 'pathlib.Path.joinpath(self, other)'
    same_as: 'self / other'
  - python: 'pathlib.Path.name -> str'
    cpp: '$self.filename().string()'
  - python: 'pathlib.Path.stem -> str'
    cpp: '$self.stem().string()'
  - python: 'pathlib.Path.suffix -> str'
    cpp: '$self.extension().string()'
  - python: 'pathlib.Path.parent -> Path'
    cpp: 'torchxref::path($self.parent_path())'
  - python: 'pathlib.Path.with_suffix(self, suffix: str) -> Path'
    cpp: 'std::filesystem::path($self).replace_extension($suffix)'
  - python: 'pathlib.Path.with_name(self, name: str)'
    same_as: 'self.parent / name'
  - python: 'pathlib.Path.as_posix(self) -> str'
    cpp: '$self.generic_string()'
  - python: 'pathlib.Path.resolve(self) -> Path'
    cpp: 'std::filesystem::weakly_canonical(std::filesystem::absolute($self))'
  - python: 'pathlib.Path.is_absolute(self) -> bool'
    cpp: '$self.is_absolute()'
  - python: 'pathlib.Path.exists(self) -> bool'
    cpp: 'std::filesystem::exists($self)'
  - python: 'pathlib.Path.is_file(self) -> bool'
    cpp: 'std::filesystem::is_regular_file($self)'
  - python: 'pathlib.Path.is_dir(self) -> bool'
    cpp: 'std::filesystem::is_directory($self)'
  - python: 'pathlib.Path.mkdir(self, *, parents: Literal[True], exist_ok: Literal[True]) -> None'
    cpp: 'std::filesystem::create_directories($self)'
  - python: 'pathlib.Path.mkdir(self, *, exist_ok: Literal[True]) -> None'
    cpp: 'std::filesystem::create_directory($self)'
  - python: 'pathlib.Path.glob(self, pattern: str) -> list[Path]'
    cpp: 'torchxref::glob($self, $pattern)'
    assumes: 'the order of the folder''s files does not matter, or they are sorted'
  - python: 'pathlib.Path.rglob(self, pattern: str)'
    same_as: 'self.glob("**/" + pattern)'
  - python: 'pathlib.Path.iterdir(self) -> list[Path]'
    cpp: 'torchxref::iterdir($self)'
    assumes: 'the order of the folder''s files does not matter, or they are sorted'
  - python: 'pathlib.Path.open(self, *args, **kwargs)'
    same_as: 'open(self, *args, **kwargs)'
  - python: 'pathlib.Path.read_text(self, encoding=None)'
    same_as: 'open(self, encoding=encoding).read()'
  - python: 'pathlib.Path.write_text(self, data: str, encoding: Literal[None, "utf-8", "utf8", "UTF-8"] = None) -> None'
    cpp: 'torchxref::write_text($self.string(), $data)'
  - python: 'glob.glob(pathname: str) -> list[str]'
    cpp: 'torchxref::glob($pathname)'
    assumes: 'the order of the folder''s files does not matter, or they are sorted'
  - python: 'os.path.join(a: PathLike, b: PathLike, c: PathLike) -> str'
    cpp: '(std::filesystem::path($a) / $b / $c).string()'
  - python: 'os.path.dirname(p: PathLike) -> str'
    cpp: 'std::filesystem::path($p).parent_path().string()'
  - python: 'os.path.isdir(path: PathLike) -> bool'
    cpp: 'std::filesystem::is_directory($path)'
  - python: 'os.mkdir(path: PathLike) -> None'
    cpp: 'TORCH_CHECK(std::filesystem::create_directory($path), "the folder exists")'
    example: |
      import os
      from pathlib import Path
      os.mkdir("made")
      os.makedirs("made/a/b")
      Path("made/c").mkdir()
      Path("made/note.txt").write_text("four")
      out = os.path.getsize("made/note.txt"), os.path.basename(os.path.abspath("made/./a/../c/")), sorted(os.listdir("made"))
      os.remove("made/note.txt")
      for name in ("made/a/b", "made/a", "made/c", "made"):
          os.rmdir(name)
  - python: 'os.rmdir(path: PathLike) -> None'
    cpp: 'TORCH_CHECK(std::filesystem::is_directory($path) && std::filesystem::remove($path), "there is no such folder")'
  - python: 'os.makedirs(name: PathLike) -> None'
    cpp: 'TORCH_CHECK(std::filesystem::create_directories($name), "the folder exists")'
  - python: 'pathlib.Path.mkdir(self)'
    same_as: 'os.mkdir(self)'
  - python: 'os.remove(path: PathLike) -> None'
    cpp: 'TORCH_CHECK(!std::filesystem::is_directory($path) && std::filesystem::remove($path), "there is no such file")'
  - python: 'os.path.getsize(filename: PathLike) -> int'
    cpp: 'static_cast<int64_t>(std::filesystem::file_size($filename))'
  - python: 'os.path.abspath(path: PathLike) -> str'
    cpp: 'torchxref::path(std::filesystem::absolute($path).lexically_normal()).string()'
