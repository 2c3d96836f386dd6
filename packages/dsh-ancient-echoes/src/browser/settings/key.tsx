import { useState, type FormEvent, type ReactNode } from 'react'
import type { KeyOutcome, SettingsEndpoints, Status } from '../../settings/protocol.ts'
import type { Ask } from '../host.ts'
import { useWords } from '../words/locale.ts'

interface Props {
  ask: Ask<SettingsEndpoints>
  status: Status
  onChange(): void
}

export function KeySection({ ask, status, onChange }: Props): ReactNode {
  const words = useWords()
  const { keyOrigin, keyName, keysUrl } = status
  const [typed, setTyped] = useState('')
  const [outcome, setOutcome] = useState<KeyOutcome | 'waiting' | 'unreachable'>()

  async function change(request: Promise<KeyOutcome>): Promise<void> {
    setOutcome('waiting')
    setTyped('')
    setOutcome(await request.catch(() => 'unreachable' as const))
    onChange()
  }
  function save(event: FormEvent): void {
    event.preventDefault()
    void change(ask('saveKey', typed))
  }

  const messages = { ...words.keyOutcomes, waiting: '', unreachable: words.unreachable }
  return (
    <section>
      <h3>
        {words.key}
        <span className={`ae-badge ${keyOrigin ? 'ae-good' : 'ae-doubt'}`}>
          {keyOrigin ? words.keySet : words.keyNotSet}
        </span>
      </h3>
      {keyOrigin && <p className="ae-quiet">{words.keyOrigins[keyOrigin](keyName)}</p>}
      <form onSubmit={save}>
        <input
          type="password"
          aria-label={words.key}
          placeholder={words.keyPlaceholder}
          autoComplete="new-password"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit" className="ae-button ae-primary" disabled={!typed.trim()}>
          {words.save}
        </button>
        {keyOrigin === 'store' && (
          <button type="button" className="ae-button" onClick={() => change(ask('removeKey'))}>
            {words.remove}
          </button>
        )}
      </form>
      <p role="status" className={outcome === 'saved' || outcome === 'removed' ? '' : 'ae-problem'}>
        {outcome && messages[outcome]}
      </p>
      <a className="ae-link" href={keysUrl} target="_blank" rel="noreferrer">
        {words.getKey} ↗
      </a>
    </section>
  )
}
