"""Voilà as an extension of one learner's own Jupyter server, on Binder, on a hub or in `lab`."""

c = get_config()  # noqa: F821 (Jupyter provides it)


def set_xsrf_cookie(handler: object, notebook: object, cwd: str) -> None:
    """Without the cookie, a closing page's request to stop its kernel is refused."""
    handler.xsrf_token  # noqa: B018 (reading it sets the cookie)


def without_news(handler: object, page: dict) -> dict:
    """JupyterLab would ask every pupil, in English, whether they want its news."""
    news = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", ()), news]}


c.VoilaConfiguration.template = "korttikoulu"
c.VoilaConfiguration.prelaunch_hook = set_xsrf_cookie
# The host's image has extensions of its own, which the page would otherwise download and start.
c.VoilaConfiguration.extension_allowlist = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]
# The default of 4 seconds sends a page without its widget when the machine is busy.
c.VoilaExecutor.iopub_timeout = 30

c.ServerApp.tornado_settings = {
    "compress_response": True,
    "mathjax_url": "",
    "page_config_hook": without_news,
}
# JupyterLab would ask other hosts for news, updates and a list of extensions.
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"

# Phones often leave without stopping their kernel.
c.MappingKernelManager.cull_idle_timeout = 600
c.MappingKernelManager.cull_interval = 60
