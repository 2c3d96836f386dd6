#!/usr/bin/env -S node --conditions=@ae/source
// A bin and not a script, which pnpm would run from the root and announce on stdout.
import 'tsx'

await import('../../packages/cli/src/bin.ts')
