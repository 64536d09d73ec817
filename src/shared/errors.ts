/** A failure that the user can act on. Entries print its message alone, with no stack trace. */
export class TerraceError extends Error {
  override name = 'TerraceError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What an entry prints. System errors name their cause; anything else is a fault in Terrace. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof Error) || error instanceof TerraceError || 'syscall' in error)
    return messageOf(error);
  return `Terrace failed unexpectedly. Please report this:\n${error.stack ?? error.message}`;
}
