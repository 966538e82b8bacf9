# The interface's words, in both editions.
tagline: {en: "PyTorch to LibTorch, checked by running both", zh: 从 PyTorch 到 LibTorch，两种语言都实际运行过}
lead:
  en: Find the C++ for the Python that you have. Each result on this site comes from running the code beside it.
  zh: 手里有 Python，就能在这里找到对应的 C++。站内的每个结果都来自对旁边代码的实际运行。
search: {en: Search, zh: 搜索}
search_hint: {en: "Search a name, a line of Python or an error", zh: 搜索 API、Python 代码或报错信息}
skip: {en: Skip to content, zh: 跳到正文}
topics: {en: Topics, zh: 主题}
guides: {en: Guides, zh: 指南}
more_topics: {en: More, zh: 其他}
about: {en: What is verified, zh: 验证了什么}
other_language: {en: 中文, zh: English}
common: {en: The commonest idioms, zh: 最常用的写法}
entries_count: {en: entries, zh: 个条目}
pitfalls_count: {en: reproduced pitfalls, zh: 个已复现的陷阱}
examples_count: {en: verified examples, zh: 个已验证的示例}
footer:
  en: Labels cover code and results, not prose.
  zh: 标签只针对代码和结果，不针对文字说明。中文由模型翻译。
not_found: {en: There is no page at this address., zh: 这个地址没有页面。}
switch_to_dark: {en: Switch to dark, zh: 切换到深色}
switch_to_light: {en: Switch to light, zh: 切换到浅色}
filter_hint: {en: "Filter the rows by words, code or an error", zh: 输入关键词、代码或报错来筛选}
filter_count: {en: "Rows that match: {count}", zh: "匹配 {count} 行"}
sheet_long: {en: "Show the code ({lines} lines of C++)", zh: "展开代码（C++ 共 {lines} 行）"}
edit: {en: Edit this entry, zh: 编辑此条目}

verified: {en: verified, zh: 已验证}
ran_in_cpp: {en: ran in C++, zh: 已在 C++ 中运行}
no_equivalent: {en: no C++ equivalent, zh: C++ 中没有对应写法}
reproduced: {en: reproduced, zh: 已复现}
compiled: {en: compiled, zh: 仅通过编译}
"false": {en: check failed, zh: 检查未通过}
not_checked: {en: not checked, zh: 未检查}

view: {en: a view, zh: 视图}
copy: {en: a copy, zh: 副本}
in_place: {en: in-place, zh: 原地修改}
deprecated: {en: deprecated in Python, zh: Python 中已弃用}
view_when_possible: {en: a view when possible, zh: 尽可能返回视图}
view_help: {en: The result shares memory with its input, zh: 结果与输入共享内存}
copy_help: {en: The result has memory of its own, zh: 结果拥有独立的内存}
in_place_help: {en: The input tensor is written to, zh: 输入张量会被修改}
with_this_input: {en: "here, {effect}", zh: "此例中为{effect}"}
view_when_possible_help:
  en: The result shares memory with its input, or is that very tensor, unless the data has to change or move
  zh: 数据无需改变或移动时，结果与输入共享内存，甚至就是同一个张量；否则是副本

result: {en: Result, zh: 结果}
wrong_result: {en: Gives, zh: 得到}
right_result: {en: Should give, zh: 应当得到}
output: {en: Output, zh: 输出}
view_of: {en: view of, zh: 共享内存：}
not_contiguous: {en: not contiguous, zh: 不连续}
unspecified: {en: arbitrary values, zh: 数值不确定}
differs_in: {en: Differs in, zh: 差异：}
symptom_value: {en: values, zh: 数值}
symptom_shape: {en: shape, zh: 形状}
symptom_dtype: {en: dtype, zh: 数据类型}
symptom_sharing: {en: shared memory, zh: 内存共享}
symptom_grad: {en: gradients, zh: 梯度}
symptom_contiguous: {en: contiguity, zh: 连续性}
symptom_type: {en: kind of value, zh: 值的种类}
symptom_layout: {en: layout (dense or sparse), zh: 布局（稠密或稀疏）}
symptom_written: {en: whether it is written to, zh: 是否被写入}
symptom_backward: {en: the gradient that flows back, zh: 反向传播的梯度}
symptom_training: {en: training mode, zh: 训练模式}
symptom_prints: {en: printed output, zh: 打印的内容}
python: {en: Python, zh: Python}
cpp: {en: C++, zh: C++}
gcc: {en: g++, zh: g++}
clang: {en: clang++, zh: clang++}
msvc: {en: "MSVC (cited, not run)", zh: MSVC（引用，未运行）}
does_not_compile: {en: "C++: does not compile", zh: C++：无法编译}
runs_first: {en: runs first, zh: 先运行}
setup: {en: "Python, run beforehand", zh: 预先运行的 Python}
build: {en: Build, zh: 构建}
run: {en: Run, zh: 运行}
also: {en: Also, zh: 其他写法}
also_missing: {en: Also absent, zh: 同样不存在}
older: {en: For older releases, zh: 旧版本写法}
tolerance: {en: Compared with a looser tolerance, zh: 比较时放宽了容差}
rightly_differs: {en: "The languages rightly differ:", zh: 两种语言在此处本就不同：}
pitfall: {en: Pitfall, zh: 陷阱}
wrong: {en: Wrong, zh: 错误写法}
fix: {en: Fix, zh: 正确写法}
source: {en: Source, zh: 来源}
applies_to: {en: "Old advice, for LibTorch", zh: 旧版建议，适用于 LibTorch}
notes: {en: Notes, zh: 说明}
program: {en: Complete program, zh: 完整程序}
program_help:
  en: Save it as main.cpp. LIBTORCH is the unpacked LibTorch folder, or the torch folder of the pip wheel.
  zh: 保存为 main.cpp。LIBTORCH 是解压后的 LibTorch 目录，也可以是 pip 安装的 torch 目录。
program_header:
  en: "Save this header in the same folder:"
  zh: 请把这个头文件保存到同一目录：
program_files:
  en: If it reads a file, run the example's Python first, in the same folder.
  zh: 如果程序要读取文件，请先在同一目录下运行示例中的 Python。
related: {en: See also, zh: 另请参阅}
cited_message: {en: "Message (cited)", zh: 报错（引用）}

search_translate: {en: Open this code in the translator →, zh: 在翻译页打开这段代码 →}
search_translation: {en: Your code in C++, zh: 你的代码的 C++ 写法}
search_not_run: {en: not run, zh: 未运行}
search_translating: {en: Translating in your browser…, zh: 正在浏览器中翻译…}
search_gaps: {en: "Gaps: {count}. It does not compile until you fill them.", zh: "有 {count} 处未能翻译，暂时无法编译"}
search_assumed: {en: "Assumed:", zh: 假设：}
search_unmeasured:
  en: "Nothing was measured on LibTorch {release}; the site covers {range}. These results may not hold there."
  zh: "本站没有在 LibTorch {release} 上测量过，覆盖的版本是 {range}。以下结果在该版本上未必成立。"
search_unrecorded: {en: No recorded message matches this one. These pages are guesses., zh: 本站没有记录过这条报错，以下页面只是推测。}
search_nothing: {en: "Nothing matches “{query}”.", zh: "没有找到“{query}”。"}
search_nearest: {en: "The nearest names:", zh: 最接近的 API：}
search_unknown: {en: "The site has no entry for:", zh: 本站还没有这些名字的条目：}
search_absent: {en: "Nothing matches these words, so the results ignore them:", zh: 没有找到这些词，以下结果忽略了它们：}
search_ask: {en: Ask for an entry, zh: 请求添加条目}
search_open_page: {en: Open the search page, zh: 打开搜索页}
search_loading: {en: Loading the search index…, zh: 正在加载搜索索引…}
search_failed: {en: Search could not be loaded. Press Enter to try again., zh: 无法加载搜索，请按回车重试。}
search_not_started: {en: "Search has not started: its scripts are loading, blocked or switched off.", zh: 搜索尚未启动：脚本正在加载、被拦截或已禁用。}

look_up: {en: Look up, zh: 速查}
errors: {en: Error index, zh: 报错索引}
errors_lead:
  en: Each message leads to its cause and its fix. Those marked “cited” come from a public source; the rest were recorded by running the wrong code.
  zh: 每条报错都链接到原因和解决办法。标有“引用”的来自公开资料，其余都是实际运行错误代码时记录下来的。
compile_error: {en: Compiler, zh: 编译错误}
link_error: {en: Linker, zh: 链接错误}
build_error: {en: Build system, zh: 构建系统}
throws: {en: At run time, zh: 运行时错误}
cited: {en: "Cited, not run", zh: 引用，未运行}
view_or_copy: {en: View or copy, zh: 视图还是副本}
view_or_copy_lead:
  en: Whether each result shared memory with its input when it was run. The answer was the same in both languages.
  zh: 实际运行时，每个结果是否与输入共享内存。两种语言的答案相同。
files: {en: Who reads which file, zh: 文件格式对照}
files_lead:
  en: Each writer against each reader in the other language. A cell links to the code, or to the real error.
  zh: 每种写入方式与另一种语言中每种读取方式的组合。单元格链接到对应的代码或真实的报错。
python_writes: {en: "Python writes, C++ reads", zh: Python 写，C++ 读}
cpp_writes: {en: "C++ writes, Python reads", zh: C++ 写，Python 读}
works: {en: works, zh: 可以}
fails: {en: fails, zh: 失败}
wrong_cell: {en: wrong result, zh: 结果不对}
lacks: {en: What C++ lacks, zh: C++ 缺少的功能}
lacks_lead:
  en: The C++ spelling of each of these names fails to compile against the release's headers.
  zh: 以下名字对应的 C++ 写法在该版本的头文件下都无法编译。
substitute: {en: Checked substitute, zh: 已验证的替代写法}
lacks_nearest: {en: nearest checked code, zh: 最接近的已检查代码}
lacks_none: {en: none checked, zh: 没有已检查的}
index_see: {en: "In the example for:", zh: 见示例：}
python_index: {en: Python names A–Z, zh: Python API 索引}
cpp_index: {en: C++ names A–Z, zh: C++ API 索引}
coverage: {en: Coverage, zh: 覆盖情况}
coverage_lead:
  en: The documented public names of PyTorch. A name counts only where a checked example really calls it.
  zh: PyTorch 有文档的公开 API。只有被检查过的示例真正调用到的名字才计入。
namespace: {en: Namespace, zh: 命名空间}
pair: {en: checked pair, zh: 有已验证的对照}
not_run: {en: "entry, not run", zh: 有条目，未运行}
missing: {en: missing, zh: 缺失}
total: {en: Total, zh: 合计}
signatures: {en: C++ signatures, zh: C++ 函数签名}
signatures_help: {en: "Read from the headers of LibTorch", zh: 取自头文件，版本为 LibTorch}
official: {en: Official Python documentation, zh: Python 官方文档}

api_description:
  en: "{name} in LibTorch C++: both signatures, a call that ran in both languages, and how C++ takes each parameter."
  zh: "{name} 在 LibTorch C++ 中的写法：两种语言的函数签名、两边都运行过的调用，以及每个参数在 C++ 中怎么传。"
api_pages: {en: Parameters and releases of, zh: 各 API 的参数与版本}
api_signatures: {en: Signatures, zh: 函数签名}
api_parameters: {en: Parameters, zh: 参数}
api_parameters_lead:
  en: A parameter is verified if a call with another value agreed in both languages, and changed the result.
  zh: 把参数换成另一个值再调用，两种语言结果一致，且结果确实变了，才算已验证。
api_in_cpp: {en: How C++ takes it, zh: C++ 中怎么传}
api_other_value: {en: A call with another value, zh: 换一个值调用}
api_way_position: {en: "argument {position} of {owner}", zh: "{owner} 的第 {position} 个参数"}
api_way_setter: {en: "{name} of {owner}", zh: "{owner} 的 {name}"}
api_way_tensor_options: {en: "in the TensorOptions, argument {position} of {owner}", zh: "放在 TensorOptions 中，即 {owner} 的第 {position} 个参数"}
api_way_function: {en: "another function: {owner}", zh: "改用另一个函数：{owner}"}
api_way_other_code: {en: by other code than an argument, zh: 不作为参数传入，要另写代码}
api_way_absent: {en: "not at all: C++ declares no such parameter", zh: 无法传入：C++ 没有声明这个参数}
api_way_unknown: {en: not known, zh: 未知}
api_way_lacking: {en: "not at all: C++ lacks the name", zh: 无法传入：C++ 中没有这个 API}
api_help_no_call: {en: This name has no generated C++ to vary, zh: 这个 API 没有可供改动参数的 C++ 调用}
api_cpp_default: {en: "C++ default:", zh: C++ 的默认值：}
api_no_cpp_default: {en: This overload has no default for it., zh: 这个重载中它没有默认值。}
api_whole_run: {en: The code that ran, zh: 实际运行的代码}
api_baseline: {en: "Its result was held against that of:", zh: 其结果与下面这次调用作了比较：}
api_values_not_compared: {en: "(shapes, dtypes and devices alone were compared)", zh: （只比较了形状、数据类型和设备）}
api_gap: {en: "The translator writes no C++ for this:", zh: 翻译器没有给出 C++，原因：}
api_assumes: {en: "The translation assumes:", zh: 翻译时的假设：}
api_other_input_view: {en: "With another input, the same call gives a view", zh: 换一个输入，同样的调用返回视图}
api_other_input_copy: {en: "With another input, the same call gives a copy", zh: 换一个输入，同样的调用返回副本}
api_lacking: {en: LibTorch has nothing of this name., zh: LibTorch 中没有这个名字。}
api_lacking_with_call: {en: LibTorch has nothing of this name. The C++ below does the same job., zh: LibTorch 中没有这个名字。下面的 C++ 能完成同样的事。}
api_no_call: {en: No call of this name alone has been run., zh: 还没有单独运行过这个 API 的调用。}
api_pitfalls: {en: Pitfalls, zh: 陷阱}
api_entries: {en: Entries that use it, zh: 用到它的条目}
gap: {en: not translated, zh: 未能翻译}
disagrees: {en: the C++ disagrees, zh: C++ 结果不一致}
same_result: {en: "agrees, result unchanged", zh: 一致，但结果未变}
no_other_value: {en: no other value ran, zh: 未运行其他取值}
no_call: {en: no call was run, zh: 未运行调用}
api_help_verified: {en: Both languages ran this code and agreed, zh: 两种语言都运行了这段代码，结果一致}
api_help_gap: {en: "The Python ran, and the translator has no C++ for it", zh: Python 能运行，但翻译器给不出对应的 C++}
api_help_disagrees: {en: "The translator's C++ failed, or gave another result. Do not use it", zh: 翻译器给出的 C++ 运行失败或结果不同，请勿使用}
api_help_same_result:
  en: The languages agreed, but the value changed nothing that is compared, so the run proves little
  zh: 两种语言一致，但这个取值没有改变任何被比较的结果，因此说明不了多少问题
api_help_no_other_value: {en: Python accepted none of the other values that were tried on a CPU, zh: 在 CPU 上尝试的其他取值都被 Python 拒绝了}
api_help_not_checked: {en: This code has not been run since it or its header changed, zh: 这段代码或它用到的头文件改动之后还没有运行过}

cell_same: {en: same, zh: 结果相同}
cell_differs: {en: differs, zh: 结果不同}
cell_throws: {en: throws, zh: 抛出异常}
cell_does_not_compile: {en: does not compile, zh: 无法编译}
cell_compiled: {en: compiled, zh: 仅通过编译}
cell_needs_gpu: {en: "compiled, not run: needs a GPU", zh: 能编译，未运行：需要 GPU}
cell_file_too_new: {en: "compiled, cannot read today's file", zh: 能编译，读不了新版文件}
cell_not_compared: {en: "compiled, no result compared", zh: 能编译，未比较结果}
cell_not_checked: {en: not checked, zh: 未检查}
cell_worked: {en: gave the right result, zh: 当时结果正确}
old_release: {en: On other releases, zh: 其他版本上的报错}
old_release_lead:
  en: What right code says on a release that lacks it. Compiler messages are in Clang's wording; search also takes g++'s and MSVC's "not a member".
  zh: 正确的代码在不支持它的版本上会报这些错。编译错误采用 Clang 的措辞；搜索也能识别 g++ 和 MSVC 的“not a member”。
your_release: {en: Your LibTorch, zh: 你的 LibTorch 版本}
releases: {en: Releases, zh: 版本}
strip_all: {en: works on every release, zh: 所有版本都可用}
strip_since: {en: "since {release}", zh: "从 {release} 起可用"}
strip_result_since: {en: "this result since {release}", zh: "从 {release} 起得到此结果"}
strip_compiles_on_all: {en: compiles on every release, zh: 所有版本都能编译}
strip_compiles_from: {en: "compiles from {release}", zh: "从 {release} 起能编译"}
strip_removed: {en: "removed in {release}", zh: "在 {release} 中移除"}
strip_changed: {en: "changed in {release}", zh: "在 {release} 中行为改变"}
strip_worked_until: {en: "the wrong code worked until {release}", zh: "错误写法到 {release} 为止可用"}
strip_worked_on: {en: "the wrong code worked on {release}", zh: "错误写法在 {release} 上曾经可用"}
strip_flat_inputs:
  en: "Before {release} the grey lines differ: pick your release."
  zh: "{release} 之前灰色部分的写法不同，请先选择版本。"
# The last letter of a notice's key is the spelling's state on the release: see site/releases/strip.py.
notice_on_s: {en: "Checked on {release}.", zh: "已在 {release} 上检查。"}
notice_on_x: {en: "LibTorch {release} lacks this: it does not compile there.", zh: "LibTorch {release} 没有这种写法，无法编译。"}
notice_on_t: {en: "This throws on LibTorch {release}.", zh: "这种写法在 LibTorch {release} 上会抛出异常。"}
notice_on_d: {en: "This gives another result on LibTorch {release}.", zh: "这种写法在 LibTorch {release} 上结果不同。"}
notice_on_c:
  en: "This compiles on LibTorch {release}, which cannot read a file from today's Python."
  zh: "这种写法在 LibTorch {release} 上能编译，但该版本读不了当前 Python 写出的文件。"
notice_on_g:
  en: "This compiles on LibTorch {release}. It needs a GPU, so it was not run there."
  zh: "这种写法在 LibTorch {release} 上能编译。它需要 GPU，因此没有在该版本上运行。"
notice_on_n:
  en: "This compiles on LibTorch {release}. No result was compared there."
  zh: "这种写法在 LibTorch {release} 上能编译，但没有比较过结果。"
notice_on_-: {en: "Not checked on LibTorch {release}.", zh: "没有在 LibTorch {release} 上检查过。"}
notice_on_o: {en: "LibTorch {release} needs another spelling: see the page.", zh: "LibTorch {release} 需要另一种写法，详见页面。"}
notice_release_ignored:
  en: "This is C++ for LibTorch {reference}: the translator does not write for {release}."
  zh: "这是针对 LibTorch {reference} 的 C++：翻译器不支持为 {release} 生成代码。"
notice_instead_s: {en: "This spelling was checked there:", zh: 下面的写法已在该版本上检查通过：}
notice_instead_c:
  en: "This spelling compiles there. Give it a file written by the same release:"
  zh: 下面的写法在该版本上能编译，请配合同一版本导出的文件使用：
notice_instead_g: {en: "This spelling compiles there, and was not run:", zh: 下面的写法在该版本上能编译，但没有运行过：}
notice_instead_n: {en: "This spelling compiles there, with no result compared:", zh: 下面的写法在该版本上能编译，但没有比较过结果：}
notice_flat_inputs_s:
  en: "On LibTorch {release} the inputs need another spelling. This was checked there:"
  zh: "在 LibTorch {release} 上输入要换一种写法。下面的代码已在该版本上检查通过："
notice_flat_inputs_g:
  en: "On LibTorch {release} the inputs need another spelling. This compiles there, and was not run:"
  zh: "在 LibTorch {release} 上输入要换一种写法。下面的代码在该版本上能编译，但没有运行过："
notice_pitfall_worked:
  en: "On LibTorch {release} the code marked wrong gives the right result."
  zh: "在 LibTorch {release} 上，标为错误的写法能得到正确结果。"
notice_program:
  en: "This program is for {reference}. For LibTorch {release}, see the note on its example."
  zh: "这个程序针对 {reference}。LibTorch {release} 请看对应示例中的提示。"
notice_build:
  en: "The flags for LibTorch {release}. With Clang 18 or later, add -fclang-abi-compat=16."
  zh: "适用于 LibTorch {release} 的参数。使用 Clang 18 及以上版本时请加上 -fclang-abi-compat=16。"
notice_build_old_abi:
  en: "The flags for the {release} wheel. For a cxx11 ABI download, leave out -D_GLIBCXX_USE_CXX11_ABI=0. With Clang 18 or later, add -fclang-abi-compat=16."
  zh: "适用于 {release} wheel 的参数。如果下载的是 cxx11 ABI 版本，请去掉 -D_GLIBCXX_USE_CXX11_ABI=0。使用 Clang 18 及以上版本时请加上 -fclang-abi-compat=16。"
notice_copy: {en: Copy, zh: 复制}
notice_copied: {en: Copied, zh: 已复制}
notice_not_copied: {en: The browser refused to copy. Select the text instead., zh: 浏览器拒绝了复制，请手动选中文本。}
search_seen_on: {en: "Seen on LibTorch {release}", zh: "出现在 LibTorch {release} 上"}
coverage_releases:
  en: What this site's right C++ does on each release; pitfalls are left out, and CUDA code is only compiled. Spellings for older releases count too, so no release has them all.
  zh: 本站正确的 C++ 写法在各个版本上的表现，不含陷阱，CUDA 代码只做编译。为旧版本准备的写法也计算在内，因此没有哪个版本能全部通过。
upgrade: {en: Upgrading, zh: 版本升级}
upgrade_lead:
  en: What happens to this site's C++ between two releases, as measured on the Linux wheels. Silent changes come first.
  zh: 本站的 C++ 代码在两个版本之间有何变化，均在 Linux wheel 上实测。不报错的变化排在最前面。
upgrade_from: {en: From, zh: 从}
upgrade_to: {en: to, zh: 到}
upgrade_changed: {en: "Runs on both, with different results", zh: 两个版本都能运行，但结果不同}
upgrade_vanished: {en: Stops working, zh: 不再可用}
upgrade_appeared: {en: Starts working, zh: 开始可用}
upgrade_compiles: {en: "Starts to compile, with no result compared", zh: 开始能编译，未比较结果}
upgrade_names_removed: {en: Names removed, zh: 移除的名字}
upgrade_names_added: {en: Names added, zh: 新增的名字}
upgrade_same: {en: the result on the page, zh: 与页面上的结果相同}
upgrade_instead: {en: "On {release}, write:", zh: "在 {release} 上请改为："}
upgrade_no_instead: {en: "No spelling of this example was checked on {release}.", zh: "此示例没有在 {release} 上检查通过的写法。"}
upgrade_all_silent: {en: Silent differences on any release, zh: 任一版本上不报错的差异}

translate: {en: Translate Python to C++, zh: 把 Python 翻译成 C++}
translate_short: {en: Translate, zh: 翻译}
translate_offer: {en: "Have a whole model or function?", zh: 手里是完整的模型或函数？}
translate_lead:
  en: Paste a module, a function or a few lines. It is translated in your browser, and sent nowhere.
  zh: 粘贴一个模块、一个函数或几行代码。翻译在你的浏览器中完成，代码不会发送到任何地方。
translate_not_run: {en: This C++ has not been run., zh: 这段 C++ 没有运行过。}
translate_label: {en: not run, zh: 未运行}
translate_placeholder: {en: Paste PyTorch code here, zh: 在这里粘贴 PyTorch 代码}
translate_copy_link: {en: Copy link, zh: 复制链接}
translate_save: {en: Save, zh: 保存}
translate_absent:
  en: "This copy of the site was built without the translator, so it can show only the example. The same translator is a command:"
  zh: 本站点在构建时没有包含翻译器，因此只能显示示例。同一个翻译器也可以在命令行中使用：
translate_get:
  en: To have it on this page, install Node.js with npm, and run “make site” or “make serve” in a checkout. They fetch Pyodide, on which it runs.
  zh: 想在本页使用，请安装 Node.js 和 npm，然后在代码仓库中运行“make site”或“make serve”。它们会下载翻译器所需的 Pyodide。
translate_needs_script: {en: "Translating here needs JavaScript. Without it, run:", zh: 在本页翻译需要 JavaScript。也可以运行：}
translate_loading_0: {en: Downloading the translator…, zh: 正在下载翻译器…}
translate_loading_1: {en: Starting Python…, zh: 正在启动 Python…}
translate_loading_2: {en: Starting the translator…, zh: 正在启动翻译器…}
translate_not_loaded: {en: "The translator could not be loaded. Type or reload to try again.", zh: 无法加载翻译器。继续输入或刷新页面即可重试。}
translate_failed: {en: "The translator failed on this code:", zh: 翻译器处理这段代码时出错：}
translate_too_slow: {en: it took more than a minute., zh: 耗时超过一分钟。}
translate_no_notes: {en: "Pitfalls and releases could not be loaded, so none is marked.", zh: 陷阱和版本数据加载失败，因此没有标出。}
translate_no_gaps: {en: "Translated with no gap, and not run.", zh: 已全部翻译，尚未运行。}
translate_has_gaps: {en: "Gaps: {count}. The C++ does not compile until you fill them.", zh: "有 {count} 处未能翻译，补全之前 C++ 无法编译。"}
translate_line: {en: "Line {line}:", zh: "第 {line} 行："}
translate_unreadable: {en: "Line {line}:", zh: "第 {line} 行无法读取，原因（英文）："}
translate_see_entry: {en: See its page, zh: 查看对应页面}
translate_gaps: {en: Not translated, zh: 未能翻译}
translate_gaps_help:
  en: Each stays in the C++ as a comment. Write that part yourself, or change the Python.
  zh: 这些部分在 C++ 中保留为注释，请自行补写，或改写 Python。
translate_lacking: {en: Names that your release lacks, zh: 你的版本没有的名字}
translate_lacking_help:
  en: Only names with an entry were tried on each release. A name that exists may still take other arguments there.
  zh: 只有本站条目中的名字在各版本上试过。名字即使存在，参数也可能不同。
translate_lacks: {en: "LibTorch {release} lacks {name}.", zh: "LibTorch {release} 没有 {name}。"}
translate_lacks_until: {en: "LibTorch {release} lacks {name}; {since} has it.", zh: "LibTorch {release} 没有 {name}，{since} 中有。"}
translate_assumptions: {en: Assumptions about types, zh: 关于类型的假设}
translate_assumptions_help:
  en: "Where one is wrong, annotate the name in the Python, as in “eps: float”."
  zh: "如果假设不对，请在 Python 中加上类型注解，例如“eps: float”。"
translate_pitfalls: {en: Pitfalls in the lines left to you, zh: 需要你补写的行中的陷阱}
translate_pitfalls_help: {en: "Mistakes that give a wrong result with no error. Keep them in mind when you fill the gaps.", zh: 这些错误不会报错，只会得到错误的结果。补写时请留意。}
translate_pitfall: {en: "When you write this line: {title}", zh: "补写这一行时注意：{title}"}
translate_calls: {en: Pages for the calls, zh: 各个调用对应的页面}
translate_prove: {en: Prove it against your Python, zh: 与你的 Python 对照运行}
translate_prove_help:
  en: Save the C++ of a class or a function. SCRIPT is any Python script that calls it. The command runs both, and compares them.
  zh: 先保存类或函数的 C++。SCRIPT 是任何调用了它的 Python 脚本。这条命令会运行两边并比较结果。
translate_unnamed: {en: "It takes a class or a function, so put these lines in one first.", zh: 它只接受类或函数，请先把这几行放进一个函数。}
translate_port_help: {en: "To translate with the types that your script really uses, and get a CMake project:", zh: 想按脚本实际用到的类型来翻译，并得到一个 CMake 项目：}
