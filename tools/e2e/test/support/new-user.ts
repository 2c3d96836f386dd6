import { homedir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll } from 'vitest'
import { commitAll, copySources, run } from '../../src/workspace.ts'
import { emptyFolder } from './fixtures.ts'
import { commandsIn } from './readme.ts'

// It starts empty, and its path is as long as the default's, which once broke a build. Sharing it
// spares only downloads while no two tests take the same package from git with pnpm.
const store = join(emptyFolder(afterAll), '.local/share/pnpm/store')

/** The environment of someone with an empty home folder, and none of this machine's caches. */
export function newUser() {
  const inherited = Object.keys(process.env).filter((name) =>
    /^(XDG_|PNPM_HOME$|npm_config_(cache|store_dir|prefix|global_prefix|local_prefix)$)/i.test(
      name,
    ),
  )
  return {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    HOME: emptyFolder(),
    npm_config_store_dir: store,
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
