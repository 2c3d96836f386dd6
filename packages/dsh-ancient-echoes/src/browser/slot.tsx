import { Component, type ComponentType, type ReactNode } from 'react'
import type { ClientContext, Translate } from './dsh.ts'
import { LocaleContext, localeOf, NAMESPACE } from './locale.ts'

/** Without this, one card that throws blanks every row of its tool. */
class Boundary extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError = (): object => ({ hasFailed: true })

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children
  }
}

/**
 * Draws `View` in one of dsh's slots, in the UI's language. If it throws, `Fallback` stands in.
 * Gives the function that takes it out again.
 */
export function fillSlot<Props extends object>(
  ctx: ClientContext,
  options: { name: string } & Record<string, unknown>,
  View: ComponentType<Props>,
  Fallback?: ComponentType<Props>,
): () => void {
  function Entry(props: Props & { t: Translate }): ReactNode {
    return (
      <LocaleContext.Provider value={localeOf(props.t)}>
        <Boundary fallback={Fallback && <Fallback {...props} />}>
          <View {...props} />
        </Boundary>
      </LocaleContext.Provider>
    )
  }
  return ctx.slots.inject(options.name, () =>
    ctx.slots.register({ ...options, locale: NAMESPACE }, Entry),
  )
}
