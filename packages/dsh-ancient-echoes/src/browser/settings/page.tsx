import { useCallback, useState, type ReactNode } from 'react'
import { SETTINGS_CHANNEL, type Status, type SettingsEndpoints } from '../../settings/protocol.ts'
import { Warnings } from '../card/receipt.tsx'
import type { ClientContext } from '../dsh.ts'
import { connect, useAnswer, type Ask } from '../host.ts'
import { fillSlot } from '../slot.tsx'
import { NAMESPACE, useWords } from '../words/locale.ts'
import { KeySection } from './key.tsx'
import { Libraries } from './libraries.tsx'

const TITLE = 'Ancient Echoes'

function Defaults({ defaults, mistakes }: Status): ReactNode {
  const words = useWords()
  return (
    <section>
      <h3>{words.defaults}</h3>
      <p className="ae-quiet">{words.defaultsHelp}</p>
      {defaults.length + mistakes.length === 0 && <p>{words.noDefaults}</p>}
      <dl className="ae-pairs">
        {defaults.map(([field, value]) => (
          <div key={field}>
            <dt>{field}</dt>
            <dd>
              <code>{value}</code>
            </dd>
          </div>
        ))}
      </dl>
      <Warnings warnings={mistakes.map((mistake) => `${words.badDefault} ${mistake}`)} />
    </section>
  )
}

function Page({ ask }: { ask: Ask<SettingsEndpoints> }): ReactNode {
  const words = useWords()
  // A change of key outdates the status, and any list that the old key fetched.
  const [keyChanges, setKeyChanges] = useState(0)
  const status = useAnswer(useCallback(() => ask('status'), [ask, keyChanges]))
  return (
    <div className="ae ae-settings">
      <h2>{TITLE}</h2>
      {status === null && <p className="ae-problem">{words.unreachable}</p>}
      {status && (
        <>
          <KeySection ask={ask} status={status} onChange={() => setKeyChanges((n) => n + 1)} />
          <Defaults {...status} />
          <Libraries key={keyChanges} ask={ask} />
          <footer className="ae-quiet">
            dsh-ancient-echoes {status.version} · Tools API {status.apiVersion} · {status.baseUrl}
          </footer>
        </>
      )}
    </div>
  )
}

export function addSettingsPage(ctx: ClientContext): void {
  const ask = connect<SettingsEndpoints>(ctx.connection.rpc, SETTINGS_CHANNEL)
  const options = { name: 'settings.section', id: NAMESPACE, order: 90, label: () => TITLE }
  fillSlot(ctx, options, () => <Page ask={ask} />)
}
