import shutil
from pathlib import Path

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"
NGINX = shutil.which("nginx") or shutil.which(
    "nginx", path=f"/usr/sbin:{DEPLOY}/../.venv/nginx/usr/sbin"
)
AS_ONE_PROCESS = ["-g", "user root; master_process off;"]
"""With no workers to outlive it, and none that run as a user who cannot read the test's folder."""

needs_nginx = pytest.mark.skipif(NGINX is None, reason="nginx is not installed")
