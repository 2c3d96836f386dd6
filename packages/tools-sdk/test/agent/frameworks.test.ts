import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { convertToOpenAITool } from '@langchain/core/utils/function_calling'
import * as ai from 'ai'
import { MockLanguageModelV3 } from 'ai/test'
import * as langchain from 'langchain'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { startKit } from '../support/toolkit.ts'

const MANUAL = readFileSync(new URL('../../../../docs/agents.md', import.meta.url), 'utf8')

/** A refusal, then a call that its schema forbids and the toolkit repairs. */
const SCRIPT = [
  ['almanac_get_day', { date: '2027-02-30' }],
  ['election_find_good_days', { year: '2027', month: '5月', activity: '结婚' }],
]
const ANSWER = '五月有好日子。'

function vercelModel(seen) {
  return new MockLanguageModelV3({
    async doGenerate({ prompt, tools }) {
      seen.system = prompt[0].content
      seen.schemas = tools.map((it) => it.inputSchema)
      seen.answers = prompt
        .filter((it) => it.role === 'tool')
        .map((it) => it.content[0].output.value)
      const step = seen.answers.length
      const [toolName, args] = SCRIPT[step] ?? []
      const part = toolName
        ? { type: 'tool-call', toolCallId: `call-${step}`, toolName, input: JSON.stringify(args) }
        : { type: 'text', text: ANSWER }
      const finishReason = { unified: toolName ? 'tool-calls' : 'stop' }
      return {
        content: [part],
        finishReason,
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      }
    },
  })
}

function langchainModel(seen) {
  return new (class extends BaseChatModel {
    _llmType() {
      return 'scripted'
    }
    bindTools(tools) {
      seen.schemas = tools.map((it) => convertToOpenAITool(it).function.parameters)
      return this
    }
    async _generate(messages) {
      seen.system = messages[0].text
      seen.answers = messages.filter((it) => it.type === 'tool').map((it) => it.text)
      const step = seen.answers.length
      const [name, args] = SCRIPT[step] ?? []
      const reply = name
        ? { content: '', tool_calls: [{ id: `call-${step}`, name, args }] }
        : ANSWER
      return { generations: [{ text: '', message: new langchain.AIMessage(reply) }] }
    }
  })({})
}

test.each([
  ['ai', ai, vercelModel],
  ['langchain', langchain, langchainModel],
])("the manual's lines for %s take a model to its answer", async (name, library, modelOf) => {
  const block = new RegExp(`import (\\{.*\\}) from '${name}'\\n([^]*?)\\n\`\`\``)
  const [, imports, code] = block.exec(MANUAL)
  const program = new Function(
    imports,
    'kit',
    'model',
    'console',
    `return (async () => {${code}})()`,
  )
  const { kit, sent } = await startKit({ tools: 'core' })
  const [seen, printed] = [{}, []]
  await program(library, kit, modelOf(seen), { log: (text) => printed.push(text) })

  expect(seen).toEqual({
    system: kit.instructions,
    schemas: kit.definitions.map((it) => it.parameters),
    answers: [
      expect.stringMatching(/^invalid_argument: /),
      expect.stringMatching(/^tool=election/),
    ],
  })
  expect([sent(), printed]).toEqual([[{ year: 2027, month: 5, activity: '嫁娶' }], [ANSWER]])
})
