"""JupyterHub on one machine: each system account gets a server on this clone of the repository."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821 (JupyterHub provides it)

# Passwords pass through here, so learners come by way of the school's own HTTPS proxy.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
# Every account on the machine may log in. Name the school's own authenticator here instead.
c.Authenticator.allow_all = True

c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
# One read-only clone for all, so that a `git pull` gives everyone a newly published lesson.
c.Spawner.notebook_dir = str(Path(__file__).resolve().parents[2])
c.Spawner.default_url = "/voila/render/notebooks/app.ipynb"
# Progress is in the browser, so a server whose last kernel has gone can end itself.
c.Spawner.args = ["--ServerApp.shutdown_no_activity_timeout=1200"]
# A whole class arrives at once, and its servers share the cores while they start.
c.Spawner.start_timeout = c.Spawner.http_timeout = 180
