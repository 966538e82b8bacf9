title:
  en: "Segmentation fault: find where a program crashes"
  zh: "段错误：查找程序崩溃的位置"
summary:
  en: "Build with `-g`, run under gdb, and read the backtrace down to your own code. A bad shape or dtype normally throws, so suspect what LibTorch cannot check: raw pointers, lifetimes and mixed builds."
  zh: "加 `-g` 编译，在 gdb 中运行，再沿调用栈找到你自己的代码。形状或 dtype 有误通常会抛出异常，所以段错误应先怀疑 LibTorch 检查不了的东西：裸指针、生命周期和混用的库。"
notes:
  en: |-
    Causes to rule out, by where it stops:

    - **In an operator, on data from `from_blob`:** [the buffer is gone](entry:from-blob-lifetime), or [is smaller than the shape and dtype say](entry:from-blob-dtype).
    - **Where you read a pointer:** [it came from a temporary](entry:data-ptr-lifetime), or the tensor is on a GPU.
    - **On calling a layer:** [its `ModuleHolder` is empty](entry:empty-module-holder).
    - **In an AOTInductor model:** [an input differs from the export](entry:aoti-input-checks).
    - **At the first call, or before `main`:** [another LibTorch was loaded](entry:wrong-library-loaded), or [Debug and Release are mixed](entry:windows-debug-release) on Windows.
  zh: |-
    按崩溃的位置逐一排查：

    - **在算子中，数据来自 `from_blob`**：[缓冲区已被释放](entry:from-blob-lifetime)，或者[比形状和 dtype 所要求的小](entry:from-blob-dtype)。
    - **在读取指针的地方**：[指针来自临时对象](entry:data-ptr-lifetime)，或者张量在 GPU 上。
    - **在调用某一层时**：[它的 `ModuleHolder` 是空的](entry:empty-module-holder)。
    - **在 AOTInductor 模型中**：[输入与导出时不一致](entry:aoti-input-checks)。
    - **在第一次调用时或 `main` 之前**：[加载了另一份 LibTorch](entry:wrong-library-loaded)，或者在 Windows 上[混用了 Debug 和 Release](entry:windows-debug-release)。
python_api: []
cpp_api: []
keywords: [Segmentation fault (core dumped), segfault, SIGSEGV, access violation, 0xC0000005, AddressSanitizer, valgrind, debugger, 核心已转储, 闪退, 调试]
related: [stack-trace, catch-c10-error]
examples:
  - kind: advice
    text:
      en: "The first command stops at the crash. The second stops at the first exception, even one that is caught later, before the stack is unwound. Your own code needs `-g`; a release build of LibTorch will do."
      zh: "第一条命令停在崩溃处。第二条停在第一个异常抛出的地方（即使它随后会被捕获），此时栈还没有展开。只有你自己的代码需要 `-g`，LibTorch 用 Release 版即可。"
    language: bash
    code: |
      gdb -batch -ex run -ex bt --args ./app model.pt
      gdb -batch -ex 'catch throw' -ex run -ex bt ./app
    source: https://sourceware.org/gdb/download/onlinedocs/gdb.html/Set-Catchpoints.html
  - kind: cpp_only
    title:
      en: "Make an index into a std::vector fail at once"
      zh: "让 std::vector 的越界访问立即报错"
    note:
      en: "`split`, `chunk` and AOTInductor's `run` return vectors, whose `[]` checks nothing. With libstdc++, `-D_GLIBCXX_ASSERTIONS` adds the check and, unlike `-D_GLIBCXX_DEBUG`, keeps the ABI that LibTorch was built with."
      zh: "`split`、`chunk` 和 AOTInductor 的 `run` 返回的都是 vector，它的 `[]` 不做任何检查。使用 libstdc++ 时，`-D_GLIBCXX_ASSERTIONS` 会加上检查，而且与 `-D_GLIBCXX_DEBUG` 不同，它不会改变 LibTorch 所用的 ABI。"
    project:
      files:
        main.cpp: |
          #include <vector>

          int main() {
            std::vector<int> outputs{4, 7};
            return outputs[2];
          }
      build: c++ -g -D_GLIBCXX_ASSERTIONS main.cpp -o app
      run: ./app 2>&1 | grep -o '__n < this->size()'
    prints: {cpp: "__n < this->size()"}
  - kind: advice
    title:
      en: "It crashes with no other message"
      zh: "程序崩溃，没有其他提示"
    text:
      en: "The message says nothing of the cause, so run the program in a debugger and read the backtrace. In the cited report, it crashed inside `torch::jit::load`."
      zh: "这条消息本身看不出原因，请在调试器中运行程序并查看调用栈。在所引用的报告中，崩溃发生在 `torch::jit::load` 内部。"
    message: Segmentation fault (core dumped)
    source: https://github.com/pytorch/pytorch/issues/49460
