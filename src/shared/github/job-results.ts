import { TerraceError } from '../errors.ts';

/** Reads `detect=success plan=failure`. A typo gives an empty result, which must not pass for a success. */
export function parseResults(input: string): Map<string, string> {
  return new Map(
    input.split(/\s+/).map((entry) => {
      const [, name, result] = /^([\w-]+)=(success|failure|cancelled|skipped)$/.exec(entry) ?? [];
      if (name !== undefined && result !== undefined) return [name, result];
      throw new TerraceError(
        `The input \`results\` holds "${entry}". Give each job as \`name=\${{ needs.name.result }}\`, and list it under \`needs\`.`,
      );
    }),
  );
}

/** A sentence for each job that neither succeeded nor was skipped, unless another already says why. */
export function jobFailures(
  results: ReadonlyMap<string, string>,
  isExplained: (name: string) => boolean,
): string[] {
  return [...results]
    .filter(([name, result]) => result !== 'success' && result !== 'skipped' && !isExplained(name))
    .map(
      ([name, result]) =>
        `The job \`${name}\` ${result === 'cancelled' ? 'was cancelled' : 'failed'}. See its log.`,
    );
}
