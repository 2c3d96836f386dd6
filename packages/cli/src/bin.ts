#!/usr/bin/env node
import { main } from './program.ts'

// A reader such as `head` may leave early. That is no failure, and must not cut a batch short.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error
  })
}

process.exitCode = await main(process.argv.slice(2))
