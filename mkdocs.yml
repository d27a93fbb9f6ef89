# The manual as a web site with search: "mkdocs serve" shows it, and "mkdocs build" checks its links.
site_name: freecell-widget
site_dir: dist/manual
use_directory_urls: false
strict: true
hooks: [scripts/manual.py]
theme:
  name: mkdocs
  highlightjs: false # It would be fetched from another host.
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - Home: README.md
  - Play: docs/playing.md
  - Teach: docs/teaching.md
  - Program: docs/programming.md
  - Reference:
      - docs/board.md
      - docs/rules.md
      - docs/coach.md
      - docs/records.md
      - docs/lessons.md
      - docs/hosts.md
      - docs/api.md
      - docs/bots.md
      - docs/environment.md
      - docs/formats.md
      - docs/speed.md
      - docs/developing.md
      - CHANGELOG.md
