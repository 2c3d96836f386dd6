import { execFile } from 'node:child_process'
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
export const PACKAGES = ['tools-sdk', 'dsh-ancient-echoes', 'cli'] as const
export type Package = (typeof PACKAGES)[number]

/** Runs a program with no shell, and gives its output. A failure's message holds the output too. */
export async function run(
  cwd: string,
  [file, ...args]: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<string> {
  const running = promisify(execFile)(file!, args, { cwd, env: { ...process.env, ...env } })
  running.child.stdin?.end()
  const { stdout } = await running.catch((error: Error & { stdout?: string }) => {
    throw Object.assign(error, { message: `${error.message}\n${error.stdout}` })
  })
  return stdout
}

const UNTRACKED = ['node_modules', 'dist', '.git', '.turbo']

/** Copies the sources, as a fresh clone has them. */
export function copySources(to: string): void {
  cpSync(ROOT, to, { recursive: true, filter: (path) => !UNTRACKED.includes(basename(path)) })
}

/** A copy that borrows this checkout's dependencies, so that building there disturbs nothing here. */
export function copyWorkspace(to: string): void {
  copySources(to)
  const members = ['packages', 'tools'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(group, name)),
  )
  for (const folder of ['.', ...members].map((member) => join(member, 'node_modules'))) {
    if (existsSync(join(ROOT, folder))) symlinkSync(join(ROOT, folder), join(to, folder))
  }
}

export async function commitAll(folder: string): Promise<void> {
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false']
  await run(folder, ['git', 'init', '--initial-branch=main'])
  await run(folder, ['git', 'add', '.'])
  await run(folder, ['git', ...settings.flatMap((it) => ['-c', it]), 'commit', '-m', 'Copy'])
}

/** Packs a package from its sources into an empty folder, and gives the tarball's path. */
export async function pack(name: Package, folder: string): Promise<string> {
  const tarball = join(folder, `${name}.tgz`)
  const workspace = join(folder, `${name}-sources`)
  copyWorkspace(workspace)
  await run(join(workspace, 'packages', name), ['pnpm', 'pack', '--out', tarball])
  return tarball
}
