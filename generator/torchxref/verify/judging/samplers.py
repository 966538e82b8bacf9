"""Some releases draw other numbers than the rest from the same random state."""

from torchxref.libtorch.installation import installed_libtorch
from torchxref.reference import release_number

# As the cells of the entries `dropout`, `bernoulli` and `random-fill` show.
_WITH_OTHER_SAMPLERS = range(200, 207)


def why_draws_may_differ(libtorch_version: str) -> str:
    """Empty if that LibTorch has the samplers of the torch that ran the script."""
    versions = libtorch_version, installed_libtorch().version
    cpp, python = (release_number(own) in _WITH_OTHER_SAMPLERS for own in versions)
    if cpp == python:
        return ""
    return "LibTorch 2.0 to 2.6 draw other numbers than later releases for dropout and `multinomial`"
