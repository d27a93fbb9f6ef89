"""The JupyterLite site that `python -m freecell_widget --site` builds."""
