# Values for the Zero to JupyterHub Helm chart. Add the school's authenticator, host name and HTTPS:
# the chart's default lets anyone in. The sizes are explained in docs/publishing.md.
singleuser:
  # Give image.name and image.tag: the image that repo2docker builds from this repository.
  defaultUrl: /voila/render/notebooks/app.ipynb
  # Progress is in the browser, and a home volume would hide the image's notebooks.
  storage:
    type: none
  memory:
    guarantee: 256M
    limit: 1G
  cpu:
    guarantee: 0.05
    limit: 1

cull:
  enabled: true
  timeout: 1800
  every: 300

scheduling:
  podPriority:
    enabled: true
  # Room for one more class, so that it need not wait for a new node.
  userPlaceholder:
    enabled: true
    replicas: 30
