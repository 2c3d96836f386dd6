import { defineConfig } from 'vitest/config'

// Generous, so that a busy machine fails no test. Speed is for the benchmarks.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 }
const hygiene = { unstubEnvs: true, unstubGlobals: true, setupFiles: 'scripts/test-setup.ts' }

// Tests read other packages' source, so a stale dist can neither pass nor fail them.
const fromSource = { ssr: { resolve: { conditions: ['@ae/source', 'node', 'import'] } } }

export default defineConfig({
  test: {
    projects: [
      {
        ...fromSource,
        test: {
          name: 'unit',
          include: ['{packages,tools}/*/test/**/*.test.ts'],
          exclude: ['tools/e2e/test/{web,install}/**', '**/node_modules/**'],
          ...patience,
          ...hygiene,
        },
      },
      {
        ...fromSource,
        test: {
          name: 'web',
          include: ['tools/e2e/test/web/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 60_000 } },
          ...hygiene,
        },
      },
      {
        ...fromSource,
        test: {
          name: 'install',
          include: ['tools/e2e/test/install/*.test.ts'],
          testTimeout: 900_000,
          hookTimeout: 900_000,
          ...hygiene,
        },
      },
    ],
  },
})
