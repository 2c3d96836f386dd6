export interface Window {
  calls: number
  perMs: number
}

export const AE_QUOTAS: Window[] = [
  { calls: 30, perMs: 60_000 },
  { calls: 200, perMs: 86_400_000 },
]

/** Sliding windows. The function admits a call and gives 0, or gives the milliseconds to wait. */
export function createQuota(windows: Window[]): () => number {
  const admitted: number[] = []
  return () => {
    const now = performance.now()
    const waits = windows.map(({ calls, perMs }) => (admitted.at(-calls) ?? -perMs) + perMs - now)
    const waitMs = Math.max(0, ...waits)
    if (waitMs === 0) admitted.push(now)
    return waitMs
  }
}
