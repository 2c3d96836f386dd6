import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const FILE = fileURLToPath(new URL('../user-script.ts', import.meta.url))
const PRELUDE = `
import { AncientEchoes, normalizeInput, tools } from '@ae/tools-sdk'
import type * as Sdk from '@ae/tools-sdk'
const ae = new AncientEchoes();
`

let source = ''
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getScriptFileNames: () => [FILE],
  getScriptVersion: (name) => (name === FILE ? source : ''),
  getScriptSnapshot: (name) =>
    ts.ScriptSnapshot.fromString(name === FILE ? source : (ts.sys.readFile(name) ?? '')),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getCompilationSettings: () => ({
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: ['node'],
    customConditions: ['@ae/source'],
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    noEmit: true,
  }),
})

/** Puts a user's script, which imports the SDK, in an editor. `‸` marks the cursor. */
export function open(code) {
  const cursor = (PRELUDE + code).indexOf('‸')
  source = PRELUDE + code.replace('‸', '')
  return {
    errors: () =>
      [...service.getSyntacticDiagnostics(FILE), ...service.getSemanticDiagnostics(FILE)].map(
        (it) => ({
          line: source.slice(PRELUDE.length, it.start).split('\n').length - 1,
          text: ts.flattenDiagnosticMessageText(it.messageText, '\n'),
        }),
      ),
    hover: () =>
      ts.displayPartsToString(service.getQuickInfoAtPosition(FILE, cursor)?.documentation),
    completions: () =>
      service.getCompletionsAtPosition(FILE, cursor, {})?.entries.map(({ name }) => name),
  }
}
