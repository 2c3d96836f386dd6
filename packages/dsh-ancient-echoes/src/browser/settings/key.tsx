import { KEYS_URL } from '@ae/tools-sdk'
import { useState, type FormEvent, type ReactNode } from 'react'
import type { KeyOutcome } from '../../settings/protocol.ts'
import { useWords } from '../locale.ts'
import type { PageProps } from './setting.tsx'

/** Green only once AE has taken the key. */
const TONES = { unchecked: '', accepted: 'ae-good', refused: 'ae-bad' }

export function KeySection({ ask, status, onChange }: PageProps & { onChange(): void }): ReactNode {
  const { key: words, setting, page } = useWords()
  const { keyInUse: key, keyName } = status
  const [typed, setTyped] = useState('')
  const [isAsking, setIsAsking] = useState(false)
  const [outcome, setOutcome] = useState<KeyOutcome | 'waiting' | 'unreachable'>()

  async function change(request: Promise<KeyOutcome>): Promise<void> {
    setOutcome('waiting')
    setIsAsking(false)
    setTyped('')
    setOutcome(await request.catch(() => 'unreachable' as const))
    onChange()
  }
  function save(event: FormEvent): void {
    event.preventDefault()
    void change(ask('saveKey', typed))
  }

  const messages = { ...words.outcomes, waiting: '', unreachable: page.unreachable }
  return (
    <section data-setting="key">
      <header>
        <h3>{words.title}</h3>
        <span className={`ae-badge ${key ? TONES[key.verdict] : 'ae-doubt'}`}>
          {key ? words.verdicts[key.verdict] : words.notSet}
        </span>
        <a className="ae-link" href={KEYS_URL} target="_blank" rel="noreferrer">
          {words.get} ↗
        </a>
      </header>
      {key && <p className="ae-quiet">{words.origins[key.origin](keyName)}</p>}
      <form onSubmit={save}>
        <input
          type="password"
          aria-label={words.title}
          placeholder={words.placeholder}
          autoComplete="new-password"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit" className="ae-button ae-primary" disabled={!typed.trim()}>
          {setting.save}
        </button>
        {key?.origin === 'store' && (
          <button type="button" className="ae-button" onClick={() => setIsAsking(true)}>
            {words.remove}
          </button>
        )}
      </form>
      {isAsking && (
        <div className="ae-confirm" role="alert">
          <p>{words.confirmRemoval}</p>
          <button type="button" className="ae-button" onClick={() => change(ask('removeKey'))}>
            {words.removeIt}
          </button>
          <button type="button" className="ae-button" autoFocus onClick={() => setIsAsking(false)}>
            {words.keepIt}
          </button>
        </div>
      )}
      <p role="status" className={outcome === 'saved' || outcome === 'removed' ? '' : 'ae-problem'}>
        {outcome && messages[outcome]}
      </p>
    </section>
  )
}
