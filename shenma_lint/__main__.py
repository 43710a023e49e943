from shenma_lint.commands.lint import main

if __name__ == "__main__":
    raise SystemExit(main())
