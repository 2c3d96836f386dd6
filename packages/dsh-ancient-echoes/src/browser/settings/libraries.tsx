import { useState, type ReactNode } from 'react'
import type { SettingsEndpoints } from '../../settings/protocol.ts'
import { FailureNotice } from '../card/failure.tsx'
import { readFailure } from '../card/read-failure.ts'
import { Data } from '../data/data.tsx'
import type { Ask } from '../host.ts'
import { useWords } from '../words/locale.ts'

type Listing = ReturnType<SettingsEndpoints['libraries']> | 'waiting' | 'unreachable'

function Outcome({ listing }: { listing: Listing }): ReactNode {
  const words = useWords()
  if (listing === 'waiting') return <p className="ae-quiet">{words.running}</p>
  if (listing === 'unreachable') return <p className="ae-problem">{words.unreachable}</p>
  if ('failure' in listing) return <FailureNotice failure={readFailure(listing.failure)} />
  return (
    <>
      <p>{words.keyWorks}</p>
      <Data value={listing.list} isShortened={listing.isShortened} />
    </>
  )
}

/** Only on request: opening Settings sends nothing to AE. */
export function Libraries({ ask }: { ask: Ask<SettingsEndpoints> }): ReactNode {
  const words = useWords()
  const [listing, setListing] = useState<Listing>()

  async function list(): Promise<void> {
    setListing('waiting')
    setListing(await ask('libraries').catch(() => 'unreachable' as const))
  }
  return (
    <section>
      <h3>{words.libraries}</h3>
      <p className="ae-quiet">{words.librariesHelp}</p>
      <button type="button" className="ae-button" disabled={listing === 'waiting'} onClick={list}>
        {words.listLibraries}
      </button>
      <div role="status">{listing && <Outcome listing={listing} />}</div>
    </section>
  )
}
