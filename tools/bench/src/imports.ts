import { execFileSync } from 'node:child_process'
import { race, ratio, type Figure } from './measure.ts'

const node = (code: string) => (): unknown =>
  execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: new URL('..', import.meta.url),
    // Variables such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratios.
    env: {},
  })

/** Whole processes, from start to exit. */
export async function coldImports(): Promise<Figure[]> {
  const ms = await race(61, {
    bare: node(''),
    sdk: node("import '@ae/tools-sdk'"),
    openai: node("import 'openai'"),
    plugin: node("import 'dsh-ancient-echoes'"),
  })
  return [
    ratio('Cold import of the SDK, against openai', [ms.sdk, ms.openai], 'ms', 0.75),
    ratio('Cold import of the plugin, against bare node', [ms.plugin, ms.bare], 'ms', 2.2),
  ]
}
