import { execa } from 'execa'

/** Builds and packs, once for all the tests, whichever packages have changed. */
export async function setup(): Promise<void> {
  await execa('pnpm', ['build'], { cwd: new URL('..', import.meta.url) })
}
