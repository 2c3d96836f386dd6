// What is folded is not in the page at all, which keeps a long result cheap to draw.
import { useState, type ReactNode } from 'react'
import { Icon } from '../icon.tsx'
import { useWords } from '../words/locale.ts'

const FIRST_PAGE = 20
const NEXT_PAGE = 100
const FOLDED_TEXT = 240

export function Fold({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className="ae-link ae-fold"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon name="chevron" />
        {label}
      </button>
      {isOpen && children}
    </>
  )
}

/** The items to draw now, and the button that adds more. */
export function usePage<Item>(items: Item[]): [shown: Item[], more: ReactNode] {
  const words = useWords()
  const [count, setCount] = useState(FIRST_PAGE)
  const more = items.length > count && (
    <button type="button" className="ae-link" onClick={() => setCount(count + NEXT_PAGE)}>
      {words.showMore(items.length - count)}
    </button>
  )
  return [items.slice(0, count), more]
}

export function Prose({ text, leftOut }: { text: string; leftOut: number }): ReactNode {
  const words = useWords()
  const [isOpen, setIsOpen] = useState(false)
  const characters = Array.from(text)
  const isFolded = !isOpen && characters.length > FOLDED_TEXT * 1.5
  const shown = isFolded ? `${characters.slice(0, FOLDED_TEXT).join('')}…` : text
  return (
    <div className="ae-prose">
      {shown.split(/(?:\r?\n){2,}/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {isFolded && (
        <button type="button" className="ae-link" onClick={() => setIsOpen(true)}>
          {words.showAll}
        </button>
      )}
      {!isFolded && leftOut > 0 && <p className="ae-quiet">{words.charactersLeftOut(leftOut)}</p>}
    </div>
  )
}
