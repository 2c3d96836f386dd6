// The weekly workflow's own shell steps, with a local git remote and stand-ins for gh and npx.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { ROOT } from '../src/workspace.ts'

const workflow = parse(readFileSync(join(ROOT, '.github/workflows/openapi-update.yml'), 'utf8'))
const STEPS = workflow.jobs.update.steps.flatMap(({ run }) => run ?? [])

const STAND_INS = {
  npx: `case "$*" in
    *openapi:update) echo "$VERSION" > openapi/ae-tools.json; cat "$STATE/report" ;;
    *' test') touch left-behind; echo '# 3 failed'; [ "$FAILS" != test ] ;;
  esac`,
  gh: `[ "$FAILS" != "$1 $2" ] || exit 1
  case "$1 $2" in
    'pr list') grep -x "$4" "$STATE/pulls" || true ;;
    'pr create') echo "$4" >> "$STATE/pulls"; cp "$8" "$STATE/body" ;;
    'workflow run') echo "$5" >> "$STATE/dispatched" ;;
  esac`,
}

function repository(report = 'The report, with $(touch injected).') {
  const state = mkdtempSync(join(tmpdir(), 'ae-workflow-'))
  onTestFinished(() => rmSync(state, { recursive: true }))
  const at = (...path) => join(state, ...path)
  const env = {
    PATH: `${at('bin')}:${process.env.PATH}`,
    STATE: state,
    GIT_CONFIG_GLOBAL: '/dev/null',
  }
  const git = (cwd, ...args) =>
    execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()

  for (const folder of ['bin', 'origin/openapi']) mkdirSync(at(folder), { recursive: true })
  for (const [name, script] of Object.entries(STAND_INS)) {
    writeFileSync(at('bin', name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  }
  const files = { report, pulls: '', dispatched: '', 'origin/openapi/ae-tools.json': '1\n' }
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text)
  git(at('origin'), 'init', '--initial-branch=main')
  git(at('origin'), 'add', '.')
  git(at('origin'), '-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '-m', 'Start')

  return {
    git: (...args) => git(at('origin'), ...args),
    read: (name) => readFileSync(at(name), 'utf8').trim(),
    /** One week's run, in a fresh clone. Tells whether the job succeeded. */
    run(variables) {
      const temp = mkdtempSync(at('run-'))
      git(temp, 'clone', at('origin'), 'clone')
      const options = {
        cwd: join(temp, 'clone'),
        env: { ...env, RUNNER_TEMP: temp, GITHUB_STEP_SUMMARY: at('summary'), ...variables },
      }
      return STEPS.every(
        (step) => spawnSync('bash', ['-eo', 'pipefail', '-c', step], options).status === 0,
      )
    },
  }
}

test('the same document opens nothing', () => {
  const { run, git, read } = repository()
  expect(run({ VERSION: '1' })).toBe(true)
  expect([git('branch', '--list', 'openapi-*'), read('pulls')]).toEqual(['', ''])
})

test('a new document gets one pull request, with the report and the outcome of the tests', () => {
  const { run, git, read } = repository()
  expect([run({ VERSION: '2' }), run({ VERSION: '2' })]).toEqual([true, true])
  const branch = git('branch', '--list', 'openapi-*')
  expect([read('pulls'), read('dispatched')]).toEqual([branch, branch])
  expect(git('diff', '--name-only', 'main', branch)).toBe('openapi/ae-tools.json')
  expect(read('body')).toMatch(/`pnpm test` passed\.\n\nThe report, with \$\(touch injected\)\.$/)
})

test('failing tests are told in the pull request', () => {
  const { run, read } = repository()
  expect(run({ VERSION: '2', FAILS: 'test' })).toBe(true)
  expect(read('body')).toContain('`pnpm test` **failed**. Its last lines:\n\n      # 3 failed')
})

test.each(['pr create', 'pr list'])('after `gh %s` fails, the next run opens it', (command) => {
  const { run, git, read } = repository()
  expect(run({ VERSION: '2', FAILS: command })).toBe(false)
  expect(read('pulls')).toBe('')
  expect(run({ VERSION: '2' })).toBe(true)
  expect(read('pulls')).toMatch(/^openapi-update-\w{8}$/)
  expect(git('show', `${read('pulls')}:openapi/ae-tools.json`)).toBe('2')
})

test('a report too long for GitHub is cut, and stays whole in the summary', () => {
  const report = '- a line of the report\n'.repeat(10_000)
  const { run, read } = repository(report)
  expect(run({ VERSION: '2' })).toBe(true)
  expect(read('body').length).toBeLessThan(65_536)
  expect(read('body')).toMatch(/has the whole report\.$/)
  expect(read('summary')).toBe(report.trim())
})
