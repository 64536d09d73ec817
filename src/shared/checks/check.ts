import { isDeepStrictEqual } from 'node:util';
import type { Detection } from '../detect/detection.ts';
import { TerraceError } from '../errors.ts';
import type { Settings } from '../repo/settings.ts';
import { openSecrets } from '../runner/open-secrets.ts';
import { withoutVariables } from '../runner/process.ts';
import type { RunContext } from '../runner/run-context.ts';
import { limiter, settleAll } from '../runner/scheduler.ts';
import { advise } from './advice/advice.ts';
import { asFailure, type CheckResult, type CheckRun } from './check-run.ts';
import { checkClearSecrets } from './clear-secrets.ts';
import { checkWithCommand } from './commands.ts';
import type { CheckReport, Finding } from './finding.ts';
import { checkFormatting } from './formatting.ts';
import { checkWithTflint, TFLINT_SETTINGS } from './linting.ts';
import type { LocalChecksums } from './lock-file.ts';
import { ModuleIndex } from './module-index.ts';
import { checkTests } from './module-tests.ts';
import { checkPoliciesLoad } from './policy-check.ts';
import { ProviderCache } from './provider-cache.ts';
import { checkWithTrivy, TRIVY_SETTINGS } from './scanning.ts';
import { Scratch } from './scratch.ts';
import { TargetFinder } from './targets.ts';
import { checkValidity } from './validate.ts';

export interface CheckRequest {
  /** Its head must be what is checked out. */
  detection: Detection;
  /** The environments that detection was asked for. A module that only others use is left out. */
  environments?: readonly string[] | undefined;
  /** Also runs the tests that create real resources. */
  applyingTests?: boolean | undefined;
}

type NamedCheck = [name: string, work: () => CheckResult | Promise<CheckResult>];

/** GitHub cuts an annotation at 4,096 characters. */
const LONGEST_MESSAGE = 4000;

/** Runs the checks that need no plan, on what a change affects. */
export async function check(context: RunContext, request: CheckRequest): Promise<CheckReport> {
  const { git, signal, parallelism, progress } = context;
  const { head, base } = request.detection;
  const scratch = new Scratch(git.root);
  const run: CheckRun = {
    options: { cwd: git.root, env: toolEnvironment(context.env), signal },
    index: new ModuleIndex(head.tree),
    scratch,
    providers: new ProviderCache(scratch),
    limited: limiter(parallelism),
  };
  const secrets = openSecrets(context, { head, base });
  try {
    const results = await settleAll(
      checksFor(context, run, request).map(async ([name, work]) => {
        const result = await Promise.resolve()
          .then(work)
          .catch((error: unknown): CheckResult => ({
            targets: 0,
            observations: [asFailure(error, '.')],
          }));
        if (result.targets > 0 && !signal.aborted) progress({ kind: 'note', text: `Checked: ${name}` });
        return { name, ...result };
      }),
    );
    if (signal.aborted) throw new TerraceError('The checks were cancelled before they finished.');
    const findings = results.flatMap(({ name, observations }) =>
      // Redaction comes first, since it would not know a secret that was cut in two.
      observations.map((one) => ({ check: name, ...one, message: shortened(secrets.redact(one.message)) })),
    );
    return {
      ran: results
        .filter(({ targets }) => targets > 0)
        .map(({ name, targets }) => ({ check: name, targets })),
      findings: sorted(findings),
      notes: results.flatMap(({ notes = [] }) => notes),
    };
  } finally {
    scratch.remove();
  }
}

function checksFor(context: RunContext, run: CheckRun, request: CheckRequest): NamedCheck[] {
  const { detection, environments, applyingTests = false } = request;
  const { head, base, changedPaths } = detection;
  const { checks } = head.settings;
  const finder = new TargetFinder(detection, run.index, environments);
  const { affected } = finder;
  /** A check that is new or set up anew sees everything once, so that its findings do not wait for others. */
  const targetsOf = (isNew: (before: Settings['checks']) => boolean) =>
    base && isNew(base.settings.checks) ? finder.all : affected;
  const targetsFor = (name: keyof Settings['checks'], settingsFile?: RegExp) =>
    targetsOf((before) => !before[name] || changedPaths.some((file) => settingsFile?.test(file)));

  const checksums: LocalChecksums = new Map();
  let validated: Promise<unknown> = Promise.resolve();
  const list: (NamedCheck | false)[] = [
    checks.fmt && ['fmt', () => checkFormatting(run, targetsFor('fmt').files)],
    checks.validate && [
      'validate',
      () => (validated = checkValidity(run, head, targetsFor('validate'), checksums)),
    ],
    checks.tflint && ['tflint', () => checkWithTflint(run, targetsFor('tflint', TFLINT_SETTINGS).modules)],
    checks.trivy && ['trivy', () => checkWithTrivy(run, targetsFor('trivy', TRIVY_SETTINGS).modules)],
    checks.test && ['test', () => checkTests(run, targetsFor('test'), applyingTests)],
    ...checks.commands.map((command): NamedCheck => {
      const isNew = (was: Settings['checks']) => !was.commands.some((one) => isDeepStrictEqual(one, command));
      return [command.name, () => checkWithCommand(run, command, targetsOf(isNew))];
    }),
    ['policy', () => checkPoliciesLoad(context, detection, run.scratch)],
    ['sops', () => checkClearSecrets(detection, run.index, affected.units)],
    // Validation finds out this platform's checksums.
    ['advice', () => Promise.allSettled([validated]).then(() => advise(run.index, affected, checksums))],
  ];
  return list.filter((one) => one !== false);
}

/** No check needs a sops key, and the engine's data folder and workspace belong to a plan. */
function toolEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = withoutVariables(env, /^(SOPS_AGE_.*|TF_DATA_DIR|TF_WORKSPACE)$/);
  return { ...kept, TF_IN_AUTOMATION: '1', CHECKPOINT_DISABLE: '1' };
}

/** Keeps both ends, since some tools sum up first and others last. */
function shortened(message: string): string {
  if (message.length <= LONGEST_MESSAGE) return message;
  const half = LONGEST_MESSAGE / 2 - 2;
  return `${message.slice(0, half)}\n…\n${message.slice(-half)}`.replace(/\p{Cs}/gu, '');
}

/** Errors first, then by place. What several modules, or both validate and test, ran into is reported once. */
function sorted(findings: Finding[]): Finding[] {
  const keyOf = ({ severity, path, line = 0, check, message }: Finding) =>
    [severity, path, String(line).padStart(9), check === 'test' ? 'validate' : check, message].join('\0');
  const distinct = new Map(findings.toReversed().map((finding) => [keyOf(finding), finding]));
  return [...distinct].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, finding]) => finding);
}
