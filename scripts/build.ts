// Builds the named packages in order. It calls tsdown directly, because an install from git runs
// it where neither pnpm nor turbo may be at hand.
import { fileURLToPath } from 'node:url'
import { build, type InlineConfig } from 'tsdown'

const inPackages = (path: string): string =>
  fileURLToPath(new URL(`../packages/${path}`, import.meta.url))

const packages: Record<string, InlineConfig> = {
  'tools-sdk': {},
  // dsh links a folder install, which can resolve nothing, so the plugin carries all that it runs.
  'dsh-ancient-echoes': {
    alias: { '@ae/tools-sdk': inPackages('tools-sdk/dist/index.js') },
    deps: { neverBundle: [/^@deepseek-ai\//], onlyBundle: ['zod', 'openapi-fetch'] },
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
    ...packages[name],
  })
}
