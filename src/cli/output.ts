import type { Style } from '../shared/report/terminal.ts';

export interface OutputOptions {
  json?: boolean;
}

/** Prints a command's result: the document with `--json`, and text for people without it. */
export function printResult(options: OutputOptions, document: object, text: (style: Style) => string): void {
  const color = process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(options.json ? `${JSON.stringify(document, null, 2)}\n` : text({ color }));
}
