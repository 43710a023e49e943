name: shenma-lint
description: Check sitemaps for Shenma search (神马搜索), with annotations and a job summary.
branding:
  icon: map
  color: orange

inputs:
  paths:
    description: Files or folders to check, one a line. By default, the sitemaps that git sees.
    default: ""
  args:
    description: Options of the shenma-lint command, such as `--strict --lang zh`.
    default: ""
  working-directory:
    description: The folder to run in.
    default: "."

outputs:
  errors:
    description: The number of errors.
    value: ${{ steps.lint.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.lint.outputs.warnings }}

runs:
  using: composite
  steps:
    - id: install
      name: Install shenma-lint
      shell: bash
      run: |
        # Away from the caller's checkout and PYTHONPATH, whose files could shadow Python's modules.
        cd "$RUNNER_TEMP"
        unset PYTHONPATH PYTHONHOME
        cache="${RUNNER_TOOL_CACHE:-/nonexistent}"
        cache="${cache//\\//}/Python"
        home="$(mktemp -d shenma-lint.XXXXXX)"
        for python in python3 python python3.{15..11} "$cache"/3.*/*/{bin/python3,python.exe} ""; do
          if [ -z "$python" ]; then
            echo "::error::shenma-lint needs Python 3.11 or later, with venv and pip. Run actions/setup-python first."
            exit 2
          fi
          "$python" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
          # Borrowing this Python's pip saves the seconds that a copy of it would take.
          if "$python" -I -c 'import pip; exit(int(pip.__version__.split(".")[0]) < 23)' 2>/dev/null; then
            "$python" -I -m venv --clear --without-pip "$home" && borrow=yes && break
          fi
          "$python" -I -m venv --clear "$home" >/dev/null && borrow=no && break
        done
        # In full, since Windows can be set not to run a program by a relative path.
        private="$RUNNER_TEMP/$home/bin/python"
        [ -e "$private" ] || private="$RUNNER_TEMP/$home/Scripts/python.exe"
        [ "$borrow" = yes ] && pip=("$python" -I -m pip --python "$private") || pip=("$private" -I -m pip)
        "${pip[@]}" install --quiet --disable-pip-version-check --no-warn-script-location "$GITHUB_ACTION_PATH"
        echo "python=$private" >> "$GITHUB_OUTPUT"

    - id: lint
      name: Check sitemaps
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        SHENMA_PYTHON: ${{ steps.install.outputs.python }}
        SHENMA_PATHS: ${{ inputs.paths }}
        SHENMA_ARGS: ${{ inputs.args }}
      run: |
        unset PYTHONPATH PYTHONHOME
        # -P keeps the current folder off the module path.
        "$SHENMA_PYTHON" -P -m shenma_lint.commands.action
