/** Typed events: `Events` maps each event's name to what it carries. */
export class Emitter<Events> {
  private readonly listeners: { [Name in keyof Events]?: Set<(detail: Events[Name]) => void> } = {};

  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): () => void {
    const listeners = this.listeners[name] ?? new Set();
    this.listeners[name] = listeners.add(listener);
    return () => listeners.delete(listener);
  }

  protected emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    for (const listener of this.listeners[name] ?? []) listener(detail);
  }
}
