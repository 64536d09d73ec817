import { showBundle } from '../shared/plan/show.ts';
import { type OutputOptions, printResult } from './output.ts';
import { withBundle } from './with-bundle.ts';

export function run(file: string, options: OutputOptions): Promise<number> {
  return withBundle(file, (bundle) => {
    const text = [...showBundle(bundle)].join('');
    printResult(options, { ...bundle.manifest.report, text }, () => text);
    return 0;
  });
}
