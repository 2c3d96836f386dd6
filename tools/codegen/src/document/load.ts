import { isObject, type JsonObject } from '@ae/contract'
import { createReadStream } from 'node:fs'
import { isScalar, parseDocument } from 'yaml'
import { Failure } from '../failure.ts'

const MAX_MEBIBYTES = 8
const MAX_ALIASES = 10_000
const DOWNLOAD_TIMEOUT_MS = 60_000

/** Reads an OpenAPI 3 document, in JSON or YAML, from a file or a URL. */
export async function loadDocument(source: string): Promise<JsonObject> {
  const text = await readText(source).catch((error: Error) => {
    const reason = error.cause instanceof Error ? error.cause.message : error.message
    throw new Failure(`Could not read ${source}: ${reason}`)
  })
  if (text.trimStart().startsWith('<')) {
    throw new Failure(`${source} is an HTML page, not an OpenAPI document.`)
  }
  const syntax = text.trimStart().startsWith('{') ? 'JSON' : 'YAML'
  let document: unknown
  try {
    document = syntax === 'JSON' ? JSON.parse(text) : parseYaml(text)
  } catch (error) {
    throw new Failure(`${source} is not ${syntax} in UTF-8: ${(error as Error).message}`)
  }
  if (isObject(document) && document.swagger) {
    throw new Failure(`${source} is not an OpenAPI 3 document but Swagger 2.0: convert it first.`)
  }
  if (!isObject(document) || !String(document.openapi).startsWith('3.')) {
    throw new Failure(`${source} is not an OpenAPI 3 document: it has no "openapi": "3.x".`)
  }
  return document
}

function parseYaml(text: string): unknown {
  const yaml = parseDocument(text, { merge: true })
  if (yaml.errors[0]) throw yaml.errors[0]
  // Unquoted, the version 1.10 would be the number 1.1.
  for (const path of [['openapi'], ['info', 'version']]) {
    const version = yaml.getIn(path, true)
    if (isScalar(version)) version.value = version.source
  }
  // Through JSON, so that each use of an anchor is a copy of its own.
  return JSON.parse(JSON.stringify(yaml.toJS({ maxAliasCount: MAX_ALIASES })))
}

async function readText(source: string): Promise<string> {
  const stream = /^https?:\/\//i.test(source) ? await download(source) : createReadStream(source)
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEBIBYTES} MiB`)
    chunks.push(chunk)
  }
  return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
}

async function download(url: string): Promise<AsyncIterable<Uint8Array>> {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS)
  const response = await fetch(url, { signal, redirect: 'manual' })
  if (response.ok && response.body) return response.body
  await response.body?.cancel()
  const target = response.headers.get('location')
  throw new Error(`HTTP ${response.status}${target ? `, a redirect to ${target}` : ''}`)
}
