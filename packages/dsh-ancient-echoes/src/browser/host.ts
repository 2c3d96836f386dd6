import { useEffect, useState } from 'react'
import type { Rpc } from './dsh.ts'

type Payload<Endpoint> = Endpoint extends (...payload: infer Given) => unknown ? Given : never
type Reply<Endpoint> = Endpoint extends (...payload: never) => infer Value ? Value : never

/** Asks the host half. Rejects when it does not answer. */
export type Ask<Endpoints> = <Name extends keyof Endpoints & string>(
  endpoint: Name,
  ...payload: Payload<Endpoints[Name]>
) => Promise<Reply<Endpoints[Name]>>

export const connect =
  <Endpoints>(rpc: Rpc, channel: string): Ask<Endpoints> =>
  async (endpoint, ...[payload]) => {
    const { ok, value } = await rpc.call(channel, endpoint, payload ?? {})
    if (!ok) throw new Error(`The host half refused ${channel}/${endpoint}.`)
    return value as never
  }

/** The latest answer to `question`: undefined before the first, and null if there is none. */
export function useAnswer<Value>(question: () => Promise<Value>): Value | null | undefined {
  const [answer, setAnswer] = useState<Value | null>()
  useEffect(() => {
    let isCurrent = true
    void question()
      .catch(() => null)
      .then((value) => isCurrent && setAnswer(value))
    return () => {
      isCurrent = false
    }
  }, [question])
  return answer
}
