import { tools, type Localized } from '@ae/tools-sdk'
import { useCallback, useState, type ReactNode } from 'react'
import { SETTINGS_CHANNEL, type SettingsEndpoints, type Status } from '../../settings/protocol.ts'
import type { ClientContext } from '../dsh.ts'
import { connect, useAnswer, type Ask } from '../host.ts'
import { NAMESPACE, useLocale, useWords } from '../locale.ts'
import { fillSlot } from '../slot.tsx'
import { AnxingCode, School, Tools, Zone } from './choices.tsx'
import { KeySection } from './key.tsx'
import { Libraries } from './libraries.tsx'

const TITLE = 'Ancient Echoes'
/** Calls go out, and the config file changes, while the page is open. */
const REFRESH_MS = 3000

function Mistakes(props: { title: string; mistakes: Localized[]; file: string }): ReactNode {
  const locale = useLocale()
  const words = useWords().page
  if (props.mistakes.length === 0) return null
  return (
    <div className="ae-failure" role="alert">
      <strong>{props.title}</strong>
      <ul>
        {props.mistakes.map((mistake, index) => (
          <li key={index}>{mistake[locale]}</li>
        ))}
      </ul>
      <p>{words.fixConfig(props.file)}</p>
    </div>
  )
}

function Notices({ mistakes, files, store }: Status): ReactNode {
  const words = useWords().page
  return (
    <>
      <Mistakes title={words.configMistake} mistakes={mistakes.config} file={files.config} />
      <Mistakes title={words.defaultMistake} mistakes={mistakes.defaults} file={files.config} />
      {store !== 'open' && (
        <p className="ae-failure" role="alert">
          {words.stores[store](files.settings)}
        </p>
      )}
    </>
  )
}

function Quota({ usage: { calls, spentUntil } }: Status): ReactNode {
  const words = useWords().page
  return (
    <section data-setting="quota">
      <h3>{words.usage}</h3>
      {spentUntil && <p className="ae-problem">{words.spent(spentUntil)}</p>}
      <p>{words.callsToday(calls)}</p>
      <p className="ae-quiet">{words.countUnknown}</p>
    </section>
  )
}

function OtherDefaults({ otherDefaults }: Status): ReactNode {
  const locale = useLocale()
  const { page, aside } = useWords()
  if (otherDefaults.length === 0) return null
  const labelOf = (field: string): string => {
    const labels = Object.values(tools).map(({ input }) => input.fields?.[field]?.label?.[locale])
    const label = labels.find(Boolean)
    return label ? aside(label, field) : field
  }
  return (
    <section>
      <h3>{page.otherDefaults}</h3>
      <dl className="ae-pairs">
        {otherDefaults.map(([field, value]) => (
          <div key={field}>
            <dt>{labelOf(field)}</dt>
            <dd>{typeof value === 'string' ? value : JSON.stringify(value)}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}

function Page({ ask }: { ask: Ask<SettingsEndpoints> }): ReactNode {
  const { page: words, labelled } = useWords()
  const [changes, setChanges] = useState(0)
  // A change of key outdates any list that the old key fetched.
  const [keyChanges, setKeyChanges] = useState(0)
  const status = useAnswer(
    useCallback(() => ask('status'), [ask, changes, keyChanges]),
    REFRESH_MS,
  )
  const props = status && { ask, status, refresh: () => setChanges((n) => n + 1) }
  return (
    <div className="ae ae-settings">
      <h2>{TITLE}</h2>
      {status === null && (
        <div className="ae-failure" role="alert">
          <strong>{words.unreachable}</strong>
          <p>{words.keyWithoutPage}</p>
        </div>
      )}
      {props && (
        <>
          <Notices {...status} />
          <KeySection {...props} onChange={() => setKeyChanges((n) => n + 1)} />
          <Libraries key={keyChanges} {...props} />
          <Quota {...status} />
          <Tools {...props} />
          <AnxingCode {...props} />
          <Zone {...props} />
          <School {...props} />
          <OtherDefaults {...status} />
          <footer className="ae-quiet">
            <p>{labelled(words.configFile, status.files.config)}</p>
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
