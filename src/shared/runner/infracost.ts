import fs from 'node:fs/promises';
import path from 'node:path';
import { TerraceError } from '../errors.ts';
import { inTemporaryFolder } from './folders.ts';
import { type ProcessOptions, runProcess } from './process.ts';
import { parseOutput, toolFailure } from './tool-output.ts';

/** The output format 0.2 of Infracost 0.10. Amounts are decimal strings, or null when nothing has a price. */
interface InfracostJson {
  currency?: string;
  diffTotalMonthlyCost?: string | null;
  projects?: { metadata?: { errors?: { message: string }[] } }[];
}

/** What a plan adds to the monthly bill. */
export async function runInfracost(
  planJson: string,
  { env, signal }: Omit<ProcessOptions, 'cwd'>,
): Promise<{ currency: string; monthlyDifference: number }> {
  // The plan holds secrets, and Infracost leaves a cache in its working folder. Only we can read this one.
  return inTemporaryFolder('cost', async (cwd) => {
    await fs.writeFile(path.join(cwd, 'plan.json'), planJson);
    const args = ['diff', '--path', 'plan.json', '--format', 'json', '--no-color'];
    const quiet = { INFRACOST_SKIP_UPDATE_CHECK: 'true', ...env };
    const outcome = await runProcess('infracost', args, { cwd, env: quiet, signal });
    if (outcome.exitCode !== 0) throw toolFailure('infracost', outcome);

    const report = parseOutput('infracost', outcome) as InfracostJson | null;
    // A project that could not be read is reported here, with a cost of zero.
    const errors = report?.projects?.flatMap(({ metadata }) => metadata?.errors ?? []) ?? [];
    if (errors.length > 0)
      throw new TerraceError(`infracost failed: ${errors.map(({ message }) => message).join('\n')}`);
    const monthlyDifference = Number(report?.diffTotalMonthlyCost);
    if (!report?.currency || Number.isNaN(monthlyDifference))
      throw new TerraceError('infracost printed no currency or diffTotalMonthlyCost. Use version 0.10.');
    return { currency: report.currency, monthlyDifference };
  });
}
