import type { Locale } from '@ae/tools-sdk'
import { useEffect, useMemo, useState, type FormEvent, type ReactNode } from 'react'
import { SCHOOL_CHOICES, TOOL_SETS } from '../../settings/protocol.ts'
import { useLocale, useWords } from '../locale.ts'
import { SettingSection, type Control, type PageProps } from './setting.tsx'

/** Reported for 文墨天机's default settings. Nobody has seen AE accept it. */
const REPORTED_CODE = 'C5VUC'

type Option = [value: unknown, name: string, meaning?: string]

/** What a control shows: the choice just made, until the host half answers. */
function useChoice({ value, change }: Control): [unknown, (value: unknown) => void] {
  const [shown, setShown] = useState(value)
  useEffect(() => setShown(value), [value])
  async function choose(chosen: unknown): Promise<void> {
    setShown(chosen)
    if (!(await change(chosen))) setShown(value)
  }
  return [shown, choose]
}

function Radios({ options, ...control }: Control & { options: Option[] }): ReactNode {
  const [shown, choose] = useChoice(control)
  return (
    <div className="ae-radios" role="radiogroup" aria-labelledby={control.titleId}>
      {options.map(([value, name, meaning]) => (
        <label key={name}>
          <input
            type="radio"
            name={control.titleId}
            checked={shown === value}
            onChange={() => choose(value)}
          />
          <span>{name}</span>
          {meaning && <span className="ae-quiet ae-meaning">{meaning}</span>}
        </label>
      ))}
    </div>
  )
}

export function Tools(props: PageProps): ReactNode {
  const { tools: words, comma } = useWords()
  const options = TOOL_SETS.map((set): Option => [set, ...words[set]])
  const inWords = (value: unknown): string =>
    options.find(([set]) => set === value)?.[1] ?? [value].flat().join(comma)
  return (
    <SettingSection {...props} name="tools" title={words.title} builtIn="core" inWords={inWords}>
      {(control) => (
        <>
          {Array.isArray(control.value) && <code>{inWords(control.value) || '[]'}</code>}
          <Radios {...control} options={options} />
        </>
      )}
    </SettingSection>
  )
}

export function School(props: PageProps): ReactNode {
  const { school } = useWords()
  return SCHOOL_CHOICES.map((name) => {
    const { title, help, true: yes, false: no } = school[name]
    const inWords = (value: unknown): string =>
      typeof value === 'boolean' ? (value ? yes : no) : String(value)
    const options = [true, false].map((value): Option => [value, inWords(value)])
    return (
      <SettingSection key={name} {...props} {...{ name, title, help, inWords }}>
        {(control) => <Radios {...control} options={options} />}
      </SettingSection>
    )
  })
}

/** The browser's own name for a zone's time: 北美东部时间. */
const timeIn = (timeZone: string, locale: Locale): string =>
  new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')!.value

function ZoneList(control: Control): ReactNode {
  const { zone: words, aside } = useWords()
  const locale = useLocale()
  const times = useMemo(
    () => new Map(Intl.supportedValuesOf('timeZone').map((zone) => [zone, timeIn(zone, locale)])),
    [locale],
  )
  const [shown = '', choose] = useChoice(control)
  const others = new Set([String(shown), 'UTC', ...times.keys()])
  for (const zone of ['', ...Object.keys(words.names)]) others.delete(zone)
  return (
    <select
      aria-labelledby={control.titleId}
      value={String(shown)}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="" disabled>
        {words.choose}
      </option>
      {Object.entries(words.names).map(([zone, name]) => (
        <option key={zone} value={zone}>
          {name}
        </option>
      ))}
      <optgroup label={words.others}>
        {[...others].sort().map((zone) => (
          <option key={zone} value={zone}>
            {times.has(zone) ? aside(zone, times.get(zone)!) : zone}
          </option>
        ))}
      </optgroup>
    </select>
  )
}

export function Zone(props: PageProps): ReactNode {
  const { title, help, names } = useWords().zone
  const inWords = (zone: unknown): string => names[zone as keyof typeof names] ?? String(zone)
  return (
    <SettingSection {...props} name="timezone_id" {...{ title, help, inWords }}>
      {(control) => <ZoneList {...control} />}
    </SettingSection>
  )
}

export function TextField(props: Control & { placeholder?: string }): ReactNode {
  const { value = '', change, titleId, placeholder } = props
  const words = useWords().setting
  const [typed, setTyped] = useState<string>()
  useEffect(() => setTyped(undefined), [value])
  async function save(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (typed?.trim() && (await change(typed.trim()))) setTyped(undefined)
  }
  return (
    <form onSubmit={save}>
      <input
        type="text"
        aria-labelledby={titleId}
        placeholder={placeholder}
        autoComplete="off"
        spellCheck={false}
        value={typed ?? String(value)}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit" className="ae-button" disabled={!typed?.trim()}>
        {words.save}
      </button>
    </form>
  )
}

export function AnxingCode(props: PageProps): ReactNode {
  const { anxing: words, sentences } = useWords()
  const help = sentences([words.help, words.reported(REPORTED_CODE)])
  return (
    <SettingSection {...props} name="anxing_code" title={words.title} help={help}>
      {(control) => (
        <>
          <TextField {...control} />
          {control.value !== REPORTED_CODE && (
            <button type="button" className="ae-link" onClick={() => control.change(REPORTED_CODE)}>
              {words.useReported(REPORTED_CODE)}
            </button>
          )}
        </>
      )}
    </SettingSection>
  )
}
