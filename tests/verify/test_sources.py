import pytest

from torchxref.verify.cpp.opencv import opencv_modules
from torchxref.verify.cpp.sources import sort_sources

GUARDED = "#ifdef OPENCV_CORE_HPP\n#include <opencv2/imgproc.hpp>\n#endif\n"


@pytest.mark.parametrize(
    ("first", "modules"), [("", set()), ("#include <opencv2/core.hpp>\n", {"core", "imgproc"})]
)
def test_the_header_beside_a_port_does_not_make_it_need_opencv(tmp_path, first, modules):
    (tmp_path / "torchxref.hpp").write_text(GUARDED)
    (tmp_path / "net.hpp").write_text(f'{first}#include "torchxref.hpp"\nstruct Net;\n')
    assert opencv_modules(sort_sources([tmp_path / "net.hpp"], "Net", True, "").headers) == modules
