import v8 from 'node:v8';
import { detect } from '../shared/detect/detect.ts';
import type { Detection } from '../shared/detect/detection.ts';
import { TerraceError } from '../shared/errors.ts';
import { Git } from '../shared/repo/git.ts';
import { childEnvironment } from '../shared/runner/process.ts';

export interface SelectionOptions {
  base?: string;
  head?: string;
  all?: boolean;
  unit?: string[];
  environment?: string[];
}

export function openRepository(): Promise<Git> {
  return Git.open(process.cwd(), childEnvironment(process.env));
}

/** Detects what the command line asks for. With `--unit` alone, that is the named units and uncommitted changes. */
export async function select(git: Git, options: SelectionOptions): Promise<Detection> {
  const ref = options.base ?? (options.unit && !options.all ? 'HEAD' : undefined);
  if (ref === undefined && !options.all) {
    throw new TerraceError(
      'Say what to compare with: --base <ref>, such as --base main, or --all for every unit.',
    );
  }
  const [base, head] = await Promise.all([
    ref === undefined ? undefined : git.mergeBase(ref, options.head ?? 'HEAD'),
    options.head === undefined ? undefined : git.resolve(options.head),
  ]);
  // Detection ends before V8's inlining pays for itself, which costs most on Node 20. Encryption needs it again.
  v8.setFlagsFromString('--no-turbo-inlining');
  const detection = await detect(git, { base, head, named: options.unit, environments: options.environment });
  v8.setFlagsFromString('--turbo-inlining');
  return detection;
}
