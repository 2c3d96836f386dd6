import { chardet } from 'jschardet'
import { Refusal } from '../refusal.ts'

/** What spreadsheets save, by the detector's name, with the decoder's label for each. */
const LABELS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp1252: 'windows-1252',
}

function detect(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(LABELS),
    compatNames: false,
    maxBytes: bytes.length || 1,
  })
  // With a byte-order mark, the detector has one name for both orders.
  if (encoding === 'utf-16' && bytes[0] === 0xfe) return 'utf-16be'
  return LABELS[encoding ?? ''] ?? 'utf-8'
}

export function decode(path: string, bytes: Uint8Array, encoding = detect(bytes)): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch (error) {
    const name = encoding.toUpperCase()
    const choices = '--encoding utf-8, utf-16le, gbk, big5'
    throw new Refusal(
      error instanceof RangeError
        ? {
            en: `There is no encoding ${name}. The usual ones: ${choices}.`,
            zh: `没有 ${name} 这种编码。常用的有：${choices}。`,
          }
        : {
            en: `Cannot read ${path} as ${name} text. Save it as CSV UTF-8 or .xlsx, or name its encoding: ${choices}.`,
            zh: `无法按 ${name} 编码读取 ${path}。请另存为 CSV UTF-8 或 .xlsx，或指明编码：${choices}。`,
          },
    )
  }
}
