import type { ReactNode } from 'react'

const PATHS = {
  // The trigram 離: a broken line between two whole ones.
  mark: 'M2.5 3.5h11M2.5 8h4M9.5 8h4M2.5 12.5h11',
  chevron: 'm6 3.5 4.5 4.5L6 12.5',
  warning: 'M8 2.2 14.3 13.3H1.7zM8 6.6v2.8M8 11.4v.01',
}

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className={`ae-icon ae-icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
