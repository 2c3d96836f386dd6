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

defaults:
  run:
    shell: bash

jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      NO_COLOR: 1
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npx -y pnpm@10.34.10 install --frozen-lockfile

      # The report quotes AE's text, so it travels in a file and never through the shell.
      - name: Update
        run: |
          npx -y pnpm@10.34.10 --silent openapi:update > "$RUNNER_TEMP/report.md"
          cat "$RUNNER_TEMP/report.md" >> "${GITHUB_STEP_SUMMARY:-/dev/null}"
          # Staged now, so that nothing which the tests leave behind is committed.
          git add --all

      # A failure here is news for the pull request, and no reason to open none.
      - name: Test
        run: |
          if git diff --cached --quiet; then exit 0; fi

          for check in 'generate --check' typecheck test; do
            read -ra words <<< "$check"
            if timeout 30m npx -y pnpm@10.34.10 "${words[@]}" > "$RUNNER_TEMP/check.log" 2>&1; then
              printf '%s\n' "- \`pnpm $check\` passed."
            else
              printf '%s\n\n' "- \`pnpm $check\` **failed**. Its last lines:"
              # Indented, the log stays text whatever it holds.
              tail -n 30 "$RUNNER_TEMP/check.log" | tr '\r' ' ' | cut -b1-200 | sed 's/^/      /'
              echo
            fi
            cat "$RUNNER_TEMP/check.log" >&2
          done > "$RUNNER_TEMP/tests.md"

      # Each action is taken only if it is still missing, so a run finishes what the last one began.
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if git diff --cached --quiet; then exit 0; fi

          # One branch for each result, so that a maintainer's commits on it are never overwritten.
          branch="openapi-update-$(git hash-object openapi/ae-tools.json | cut -c1-8)"
          title='Follow the new Ancient Echoes OpenAPI document'
          gh auth setup-git
          pushed=$(git ls-remote --heads origin "$branch")
          # Closed ones count too: a maintainer has turned that version down.
          opened=$(gh pr list --head "$branch" --state all --json url --jq '.[].url')
          if [ -n "$opened" ]; then exit 0; fi

          if [ -z "$pushed" ]; then
            git -c user.name='github-actions[bot]' \
              -c user.email='41898282+github-actions[bot]@users.noreply.github.com' commit -m "$title"
            git push origin "HEAD:refs/heads/$branch"
          fi

          # GitHub refuses a body of more than 65,536 characters.
          {
            printf '**Tests**\n\n'
            cat "$RUNNER_TEMP/tests.md"
            echo
            awk '(size += length + 1) > 40000 { print "\nThe summary of the run has the whole report."; exit } 1' \
              "$RUNNER_TEMP/report.md"
          } > "$RUNNER_TEMP/body.md"
          gh pr create --head "$branch" --title "$title" --body-file "$RUNNER_TEMP/body.md"
          # A pull request from this token starts no workflow by itself.
          gh workflow run ci.yml --ref "$branch"
