# uit-lint and uit-fmt run the uit on the PATH. The hooks that end in -wheel run the one that pre-commit installs from
# their `additional_dependencies`. None of them builds anything.

# A script breaks when a vocabulary, uit.toml or the app's source changes or is deleted, and pre-commit names only the
# files that were changed. So this hook always lints the whole project.
- id: uit-lint
  name: uit lint
  description: Checks the project's tests against its vocabularies and the app's source
  entry: uit lint
  language: system
  pass_filenames: false
  always_run: true
  # The older names of these stages, as Debian 12's pre-commit knows no others.
  stages: [commit, merge-commit, push, manual]

- id: uit-fmt
  name: uit fmt
  description: Rewrites scripts and vocabularies in the one style
  entry: uit fmt
  language: system
  files: (?i)\.uitv?$
  stages: [commit, merge-commit, push, manual]

- id: uit-lint-wheel
  name: uit lint
  description: Checks the project's tests against its vocabularies and the app's source
  entry: uit lint
  language: python
  pass_filenames: false
  always_run: true
  stages: [commit, merge-commit, push, manual]

- id: uit-fmt-wheel
  name: uit fmt
  description: Rewrites scripts and vocabularies in the one style
  entry: uit fmt
  language: python
  files: (?i)\.uitv?$
  stages: [commit, merge-commit, push, manual]
