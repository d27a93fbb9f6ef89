import pytest

from freecell_widget.solver import bulk, solve
from freecell_widget.solver.compiled.kernel import CompiledKernel


@pytest.fixture(scope="session")
def compiled_kernel():
    return CompiledKernel()


@pytest.fixture
def sped_up(monkeypatch, compiled_kernel):
    """Searches run on the compiled kernel, which test_compiled.py holds to the Python one."""
    for module in (solve, bulk):
        monkeypatch.setattr(module, "python_kernel", compiled_kernel.search)
