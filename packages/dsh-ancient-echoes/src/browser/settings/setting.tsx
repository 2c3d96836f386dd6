import { useId, useState, type ReactNode } from 'react'
import type {
  ChangeOutcome,
  SettingName,
  SettingsEndpoints,
  Status,
} from '../../settings/protocol.ts'
import type { Ask } from '../host.ts'
import { useLocale, useWords } from '../locale.ts'

/** What each part of the page is given. */
export interface PageProps {
  ask: Ask<SettingsEndpoints>
  status: Status
  /** Asks for the status again. */
  refresh(): void
}

export interface Control {
  /** The value in force. */
  value: unknown
  /** Resolves to whether it was saved. */
  change(value: unknown): Promise<boolean>
  /** The id of the section's heading, which names the control. */
  titleId: string
}

interface Props extends PageProps {
  name: SettingName
  title: string
  help?: string
  /** In force where neither the page nor the config file has a value. */
  builtIn?: string
  inWords?(value: unknown): string
  children(control: Control): ReactNode
}

/** One setting: where its value comes from, its control, and the way back to the config file. */
export function SettingSection(props: Props): ReactNode {
  const { ask, status, refresh, name, title, help, builtIn, inWords = String, children } = props
  const { setting: words, page, labelled } = useWords()
  const locale = useLocale()
  const titleId = useId()
  const [outcome, setOutcome] = useState<ChangeOutcome | 'unreachable'>()
  const { saved, config, isUnreadable } = status.settings[name]
  const source = saved !== undefined ? 'saved' : config !== undefined ? 'config' : 'none'

  async function change(value: unknown): Promise<boolean> {
    setOutcome(undefined)
    const outcome = await ask('change', { name, value }).catch(() => 'unreachable' as const)
    setOutcome(outcome)
    refresh()
    return outcome === 'saved'
  }

  const message =
    typeof outcome === 'object'
      ? labelled(words.refused, outcome.refused.map((it) => it[locale]).join(' '))
      : outcome && { ...words.outcomes, unreachable: page.unreachable }[outcome]
  return (
    <section data-setting={name}>
      <header>
        <h3 id={titleId}>{title}</h3>
        <span className={source === 'none' ? 'ae-badge ae-plain-badge' : 'ae-badge'}>
          {source === 'none' && builtIn ? words.builtIn : words.sources[source]}
        </span>
        {(source === 'saved' || isUnreadable) && (
          <button type="button" className="ae-link" onClick={() => change(null)}>
            {config === undefined ? words.clear : words.backTo(inWords(config))}
          </button>
        )}
      </header>
      {help && <p className="ae-quiet">{help}</p>}
      {isUnreadable && <p className="ae-problem">{words.unreadable}</p>}
      {children({ value: saved ?? config ?? builtIn, change, titleId })}
      <p role="status" className={outcome === 'saved' ? 'ae-quiet' : 'ae-problem'}>
        {message}
      </p>
    </section>
  )
}
