export interface Redactor {
  /** The text with every secret in it replaced by `HIDDEN`. */
  redact(text: string): string;
}

export const HIDDEN = '(hidden)';
