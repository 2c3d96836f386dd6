import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { run } from './workspace.ts'

const inModules = (path: string): string =>
  fileURLToPath(new URL(`../node_modules/${path}`, import.meta.url))

// It holds dsh, and the Node 24 that dsh needs.
const BIN = inModules('.bin')

/** dsh with no launcher before it: that passes no signal on, and on Windows is a `.cmd`. */
export const DSH = [inModules('node/bin/node'), inModules('@deepseek-ai/dsh/lib/bin.js')] as const

/** The real dsh CLI, with a home of its own in `folder`. */
export class Dsh {
  readonly cwd: string

  constructor(
    readonly folder: string,
    readonly profile: 'headless' | 'web',
  ) {
    this.cwd = join(folder, 'readings')
    mkdirSync(this.cwd, { recursive: true })
  }

  /** Points both of dsh's model endpoints at loopback. */
  environment(modelUrl = 'http://127.0.0.1:9'): NodeJS.ProcessEnv {
    return {
      PATH: BIN + delimiter + process.env.PATH,
      DSH_HOME: join(this.folder, 'home'),
      DSH_AGENTS_HOME: join(this.folder, 'agents'),
      // Each test starts dsh anew, and much of a start goes on compiling it.
      NODE_COMPILE_CACHE: inModules('.cache/dsh'),
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: modelUrl,
      DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    }
  }

  addPlugin(...args: string[]): Promise<string> {
    return run(
      this.cwd,
      [...DSH, 'plugin', '--profile', this.profile, 'add', ...args],
      this.environment(),
    )
  }

  /** Sets the plugin's config, and that of any other entries of the profile. */
  configure(config: object, ...others: object[]): void {
    const patch = join(this.folder, 'home/profiles', this.profile, 'cordis.patch.yml')
    // Written in place, a running dsh can read the file while it is empty, and miss the rest.
    const draft = join(this.folder, 'cordis.patch.draft')
    writeFileSync(draft, JSON.stringify([{ id: 'dsh-ancient-echoes', config }, ...others]))
    renameSync(draft, patch)
  }

  run(argument: string, env = this.environment()): Promise<string> {
    return run(this.cwd, [...DSH, '--profile', this.profile, argument], env)
  }
}
