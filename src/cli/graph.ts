import { summarize } from '../shared/detect/detection.ts';
import { mermaidGraph } from '../shared/report/mermaid.ts';
import { type OutputOptions, printResult } from './output.ts';
import { openRepository, select, type SelectionOptions } from './selection.ts';

export async function run(options: SelectionOptions & OutputOptions): Promise<number> {
  const compares = options.base !== undefined;
  const { head, selected } = await select(await openRepository(), { ...options, all: !compares });
  const affected = new Set(selected.map(({ unit }) => unit.id));
  const others = head
    .units()
    .filter(
      ({ id, environment }) => !affected.has(id) && (options.environment?.includes(environment) ?? true),
    );
  const units = [
    ...selected.map(summarize).map(({ path, environment, dependsOn, status }) => {
      return { path, environment, dependsOn, mark: compares ? status : undefined };
    }),
    ...others.map(({ path, environment, dependencies }) => {
      return { path, environment, dependsOn: dependencies.map((dependency) => dependency.path) };
    }),
  ];
  printResult(options, { units }, () => mermaidGraph(units));
  return 0;
}
