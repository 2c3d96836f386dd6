export interface Change {
  /** `major` breaks a caller, `minor` adds something, and `patch` does neither. */
  bump: 'major' | 'minor' | 'patch'
  text: string
}

export const major = (text: string): Change => ({ bump: 'major', text })
export const minor = (text: string): Change => ({ bump: 'minor', text })
