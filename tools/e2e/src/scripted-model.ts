import { listen } from '@ae/sandbox'
import { json } from 'node:stream/consumers'

/** What the model does on one request: call a tool, or say something. */
export type Move = { tool: string; args: unknown } | { say: string }

export interface ModelRequest {
  messages: { role: string; content: string }[]
  tools?: { function: { name: string } }[]
  stream?: boolean
}

export interface ScriptedModel {
  url: string
  /** The agent's requests, without those for a title. */
  requests: ModelRequest[]
  close(): Promise<void>
}

/** A stand-in for DeepSeek's chat endpoint that plays the moves in order. */
export async function startScriptedModel(moves: Move[], title = 'A title'): Promise<ScriptedModel> {
  const requests: ModelRequest[] = []
  const server = await listen(async (request, response) => {
    const body = (await json(request)) as ModelRequest
    const move = body.tools ? (moves[requests.push(body) - 1] ?? { say: 'Done.' }) : { say: title }
    const choices = choicesFor(move, `call-${requests.length}`)
    if (!body.stream) {
      const message = { role: 'assistant', ...choices[0]?.delta }
      response.writeHead(200, { 'content-type': 'application/json' })
      return void response.end(JSON.stringify({ choices: [{ message }] }))
    }
    const events = [...choices.map((choice) => JSON.stringify({ choices: [choice] })), '[DONE]']
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map((event) => `data: ${event}\n\n`).join(''))
  })
  return { ...server, requests }
}

function choicesFor(move: Move, id: string): { delta: object; finish_reason?: string }[] {
  if ('say' in move) return [{ delta: { content: move.say } }, { delta: {}, finish_reason: 'stop' }]
  const call = {
    index: 0,
    id,
    type: 'function',
    function: { name: move.tool, arguments: JSON.stringify(move.args) },
  }
  return [{ delta: { tool_calls: [call] } }, { delta: {}, finish_reason: 'tool_calls' }]
}
