title:
  en: "Log lines and progress bars"
  zh: "日志与进度条"
summary:
  en: "`torchxref::Logger` writes to standard error, and drops what lies below `torchxref::log_level`, which starts at Python's `WARNING`. The translator leaves a `tqdm` bar out, and keeps its loop."
  zh: "`torchxref::Logger` 写到标准错误，低于 `torchxref::log_level` 的内容会被丢弃；该级别的初始值与 Python 一样是 `WARNING`。翻译器会省略 `tqdm` 进度条，只保留循环。"
notes:
  en: "All loggers share one level, and there are no handlers or formats. For those, use a logging library."
  zh: "所有 logger 共用一个级别，也没有 handler 和格式设置。需要这些功能时请使用日志库。"
python_api: []
cpp_api: ["torchxref::Logger"]
keywords: [logging, getLogger, logger.info, basicConfig, tqdm, 日志, 进度条]
related: [python-format, print-tensor]
examples:
  - includes: [torchxref.hpp]
    python: |
      import logging
      logger = logging.getLogger("demo")
      logger.setLevel(logging.INFO)
      logger.debug("%d boxes", 3)
      out = logger.level
    cpp: |
      torchxref::Logger logger;
      torchxref::log_level = 20;
      logger.debug(c10::str(3, " boxes"));
      int64_t out = torchxref::log_level;
    expect:
      out: {value: 20}
translate:
  - python: 'logging.getLogger() -> Logger'
    cpp: 'torchxref::Logger{}'
    assumes: 'log lines may have another format, and all loggers one level'
    example: |
      import logging
      from tqdm import tqdm, trange
      logging.basicConfig(level=logging.DEBUG, format="%(message)s")
      logger = logging.getLogger(__name__)
      logger.setLevel(logging.CRITICAL)
      out = [logging.INFO, logging.WARNING, logging.ERROR]
      for step in tqdm(range(2), desc="steps", disable=True):
          logger.debug("shape %s", torch.ones(step).shape)
          logger.info("%.2f s for %d", 0.5, step)
          logger.warning(f"{step} left")
          logger.error("none")
          out += [step + inner for inner in trange(2, disable=True)]
      logger.critical("done")
  - python: 'logging.Logger.setLevel(self, level: int) -> None'
    cpp: 'torchxref::log_level = $level'
  - python: 'logging.Logger.debug(self, msg: str) -> None'
    cpp: '$self.debug($msg)'
  - python: 'logging.DEBUG'
    same_as: '10'
  - python: 'logging.Logger.info(self, msg: str) -> None'
    cpp: '$self.info($msg)'
  - python: 'logging.INFO'
    same_as: '20'
  - python: 'logging.Logger.warning(self, msg: str) -> None'
    cpp: '$self.warning($msg)'
  - python: 'logging.WARNING'
    same_as: '30'
  - python: 'logging.Logger.error(self, msg: str) -> None'
    cpp: '$self.error($msg)'
  - python: 'logging.ERROR'
    same_as: '40'
  - python: 'logging.Logger.critical(self, msg: str) -> None'
    cpp: '$self.critical($msg)'
  - python: 'logging.CRITICAL'
    same_as: '50'
  - python: 'tqdm.tqdm(iterable, *args, **kwargs)'
    same_as: 'iterable'
  - python: 'tqdm.trange(*args, **kwargs)'
    same_as: 'range(*args)'
