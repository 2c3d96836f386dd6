name: OpenAPI update

on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  actions: write
  contents: write
  pull-requests: write

concurrency: openapi-update

jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npx -y pnpm@10.34.10 install --frozen-lockfile
      # The report quotes AE's text, so it travels in a file and never through the shell.
      - run: npx -y pnpm@10.34.10 --silent openapi:update > "$RUNNER_TEMP/report.md"
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add --all
          if git diff --cached --quiet; then exit 0; fi

          # One branch for each result, so that a maintainer's commits on it are never overwritten.
          branch="openapi-update-$(git hash-object openapi/ae-tools.json | cut -c1-8)"
          gh auth setup-git
          if git ls-remote --exit-code --heads origin "$branch"; then exit 0; fi

          title='Follow the new Ancient Echoes OpenAPI document'
          git switch --create "$branch"
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' commit -m "$title"
          git push origin "$branch"
          gh pr create --head "$branch" --title "$title" --body-file "$RUNNER_TEMP/report.md"
          # A pull request from this token starts no workflow by itself.
          gh workflow run ci.yml --ref "$branch"
