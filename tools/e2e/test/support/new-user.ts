import { homedir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll } from 'vitest'
import { commitAll, copySources, run } from '../../src/workspace.ts'
import { emptyFolder } from './fixtures.ts'
import { commandsIn } from './readme.ts'

/** The environment of someone with an empty home folder: no cache, and pnpm's default store. */
export function newUser() {
  const inherited = Object.keys(process.env).filter((name) =>
    /^(XDG_|PNPM_HOME$|npm_config_(cache|store_dir|prefix|global_prefix|local_prefix)$)/i.test(
      name,
    ),
  )
  return {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    HOME: emptyFolder(),
    // The way to the registry stays this machine's.
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), '.npmrc'),
    npm_config_audit: 'false',
  }
}

/** Commits the sources, and gives a README's commands with that repository filled in. */
export async function readmesOnRepository() {
  const repository = emptyFolder(afterAll)
  copySources(repository)
  await commitAll(repository)
  const commit = (await run(repository, ['git', 'rev-parse', 'HEAD'])).trim()
  return (folder, pattern) =>
    commandsIn(`packages/${folder}/README.md`, pattern)
      .replace('file:///path/to/repository', pathToFileURL(repository).href)
      .replace('<full commit hash>', commit)
}

export const shell = (cwd, commands, env) => run(cwd, ['sh', '-ec', commands], env)
