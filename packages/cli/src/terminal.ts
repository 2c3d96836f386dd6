import type { Locale } from '@ae/tools-sdk'
import type { Text } from './refusal.ts'

/** Windows has none of these variables, and Intl knows its language. */
function systemLocale(): Locale {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  const name = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale
  return name.startsWith('zh') ? 'zh' : 'en'
}

/** Control codes and direction overrides as `\uXXXX`, which leaves JSON meaning what it did. */
const printable = (text: string): string =>
  text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** A key that was pasted into an argument would come back in the complaint about it. */
const hideKeys = (text: string): string =>
  text.replace(/(?<![\w/\\.-])(sk-|lxd_)[\w-]{8,}/g, '[redacted]')

/** All that a command prints goes through here, so that no file or answer can drive the terminal. */
export class Terminal {
  locale: Locale
  /** Where `tell` and the progress go. */
  readonly status: NodeJS.WriteStream

  constructor(locale: Locale = systemLocale(), status: NodeJS.WriteStream = process.stderr) {
    this.locale = locale
    this.status = status
  }

  word(text: Text): string {
    return typeof text === 'string' ? text : text[this.locale]
  }

  /** What the command was run for. */
  result(text: Text): void {
    this.#write(process.stdout, text)
  }

  /** How it is going. */
  tell(text: Text): void {
    this.#write(this.status, text)
  }

  /** What the user should fix or check. */
  complain(text: Text): void {
    this.#write(process.stderr, hideKeys(this.word(text)))
  }

  #write(stream: NodeJS.WriteStream, text: Text): void {
    stream.write(`${printable(this.word(text))}\n`)
  }
}
