import { TerraceError } from '../errors.ts';
import { cleanPath } from '../repo/paths.ts';
import { listOf, type WorkflowRun } from './workflow-run.ts';

/** What a workflow_dispatch of the apply workflow asks for. Any other event asks for nothing. */
export interface Dispatch {
  /** Limits `units`, for a folder that is deployed to several environments. */
  environment: string;
  units: string[];
  refreshOnly: boolean;
  digests: string[];
  /** 1 for a run that a person or a push started. */
  round: number;
}

export function dispatchOf({ event, payload }: WorkflowRun): Dispatch {
  const input = (name: string) =>
    event === 'workflow_dispatch' ? String(payload.inputs?.[name] ?? '').trim() : '';
  const dispatch = {
    environment: input('environment'),
    units: listOf(input('units')).map(cleanPath),
    refreshOnly: input('refresh-only') === 'true',
    digests:
      input('digest')
        .toLowerCase()
        .match(/[^\s,`]+/g) ?? [],
    round: Number(input('round') || 1),
  };
  if (!Number.isInteger(dispatch.round) || dispatch.round < 1) {
    throw new TerraceError(`The input \`round\` is "${input('round')}". Leave it empty: Terrace sets it.`);
  }
  if (dispatch.units.length === 0 && (dispatch.refreshOnly || dispatch.environment)) {
    throw new TerraceError(
      'The inputs `environment` and `refresh-only` go with `units`. Name the units, or leave all three empty to apply whatever is merged.',
    );
  }
  return dispatch;
}
