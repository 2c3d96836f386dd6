// Builds the named packages in order. It calls tsdown directly, because an install from git runs
// it where neither pnpm nor turbo may be at hand.
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build, type InlineConfig } from 'tsdown'

const inPackages = (path: string): string =>
  fileURLToPath(new URL(`../packages/${path}`, import.meta.url))

const BUNDLED = ['zod', 'openapi-fetch']

function writeBundledLicences(): void {
  const notices = BUNDLED.map(
    (name) =>
      `${name}\n\n${readFileSync(new URL(`../node_modules/${name}/LICENSE`, import.meta.url), 'utf8')}`,
  )
  writeFileSync(inPackages('dsh-ancient-echoes/dist/bundled-licences.txt'), notices.join('\n\n'))
}

const packages: Record<string, InlineConfig> = {
  'tools-sdk': { entry: { index: 'src/index.ts', agent: 'src/agent/index.ts' } },
  // dsh links a folder install, which can resolve nothing, so the plugin carries all that it runs.
  'dsh-ancient-echoes': {
    alias: {
      '@ae/tools-sdk/agent': inPackages('tools-sdk/src/agent/index.ts'),
      '@ae/tools-sdk': inPackages('tools-sdk/src/index.ts'),
    },
    deps: { neverBundle: [/^@deepseek-ai\//], onlyBundle: BUNDLED },
    hooks: { 'build:done': writeBundledLicences },
  },
}

// tsdown prints a one-line doc comment at the end of the member before it, where no editor finds it.
const keepDocComments: InlineConfig['plugins'] = {
  name: 'keep-doc-comments',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.fileName.endsWith('.d.ts')) continue
      file.code = file.code.replace(/^( *)(.*;) (\/\*\*.*\*\/)$/gm, '$1$2\n$1$3')
    }
  },
}

for (const name of process.argv.slice(2)) {
  await build({
    config: false,
    cwd: inPackages(name),
    entry: 'src/index.ts',
    dts: true,
    fixedExtension: false,
    logLevel: 'warn',
    plugins: keepDocComments,
    ...packages[name],
  })
}
