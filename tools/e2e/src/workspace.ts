import { execa } from 'execa'
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
export const PACKAGES = ['tools-sdk', 'dsh-ancient-echoes', 'cli'] as const
export type Package = (typeof PACKAGES)[number]

/** Runs a program, a `.cmd` on Windows too, and gives its output. A failure's message holds it. */
export async function run(
  cwd: string,
  [file, ...args]: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<string> {
  const { stdout } = await execa(file!, args, {
    cwd,
    env,
    stdin: 'ignore',
    stripFinalNewline: false,
  })
  return stdout
}

const UNTRACKED = ['node_modules', 'dist', 'package.tgz', '.git', '.turbo']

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
    if (existsSync(join(ROOT, folder)))
      symlinkSync(join(ROOT, folder), join(to, folder), 'junction')
  }
}

export async function commitAll(folder: string): Promise<void> {
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false']
  await run(folder, ['git', 'init', '--initial-branch=main'])
  await run(folder, ['git', 'add', '.'])
  await run(folder, ['git', ...settings.flatMap((it) => ['-c', it]), 'commit', '-m', 'Copy'])
}

/** The tarball that `pnpm build` made. */
export const packed = (name: Package): string => join(ROOT, 'packages', name, 'package.tgz')
