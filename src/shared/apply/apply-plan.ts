import fs from 'node:fs';
import path from 'node:path';
import type { Unit } from '../detect/unit.ts';
import { messageOf } from '../errors.ts';
import { bytesIfPresent } from '../if-present.ts';
import { type BuiltFile, restoreBuiltFile } from '../plan/built-files.ts';
import type { UnitFiles } from '../plan/bundle-layout.ts';
import { stateAddress } from '../runner/backend.ts';
import type { Checkout } from '../runner/checkout.ts';
import type { Site } from '../runner/engine-commands.ts';
import { engineLabel, isAtLeast } from '../runner/engine.ts';
import { holdsResources, type StoredState } from '../runner/plan-file.ts';
import type { PlanJson } from '../runner/plan-json.ts';
import { type Arrival, refusal, SUCCESS, type VisitEnd } from '../runner/visit.ts';
import { memberAt } from '../secrets/json-value.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';
import { ApplyLog, explainApplyError, isStale, STALE } from './apply-log.ts';

/** A plan that may be applied, and what must still hold when it is. */
export interface ReadyPlan {
  unit: Unit;
  secrets: UnitSecrets;
  files: UnitFiles;
  json: PlanJson;
  built: readonly BuiltFile[];
  engine: string;
  state: string;
  /** An empty state has no serial by which the engine could tell that its plan has been applied. */
  mustBeEmpty: boolean;
  /** Another unit of the run will ask for its outputs. */
  isUpstream: boolean;
}

export type ApplyEnd =
  | { outcome: 'applied' | 'excluded' }
  /** `message` is redacted. */
  | { outcome: 'failed' | 'stale'; message: string };

const LOCK_TIMEOUT = '5m';
const MISMATCH = /^Error: Mismatch between input and plan variable value\s[^"]*"([^"]+)"/gm;

export const OTHER_STATE =
  'Its backend or workspace is not the one that it was planned for. Give the plan and the apply the same variables, and plan again. If its state is a file in the checkout, apply where it was planned.';

/**
 * The plan holds its variables' values, and these engines refuse it when they are given others. Those that it does
 * not hold (ephemeral ones) or that are the same (a passphrase for the state) must stay.
 */
function withoutFrozenVariables({ env, version }: Site, { variables }: PlanJson): NodeJS.ProcessEnv {
  if (isAtLeast(version, 'Terraform', 11)) return env;
  const isFrozen = (name: string) => {
    const value = name.startsWith('TF_VAR_')
      ? memberAt(memberAt(variables, name.slice(7)), 'value')
      : undefined;
    return (value ?? null) !== null && value !== env[name];
  };
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isFrozen(name)));
}

/** Ahead of a saved plan, Terragrunt drops the `-var` of `["-var", "a=1"]` and leaves its value behind. */
function withoutStrayValues(options: readonly string[]): string[] {
  const takesValue = /^--?(lock-timeout|parallelism|state|state-out|backup|target|exclude|replace)$/;
  return options.filter((option, at) => option.startsWith('-') || takesValue.test(options[at - 1] ?? ''));
}

/** Applies one saved plan, at most once, through Terragrunt so that hooks run and credentials are fresh. */
export function applyPlan(checkout: Checkout, ready: ReadyPlan): Promise<ApplyEnd> {
  const { unit, secrets, files, json } = ready;
  const { engines, root, context } = checkout.stage;
  const addresses = new Set(json.resource_changes?.map(({ address }) => address));
  /** Terrace's own reason, which needs no redaction. */
  let declined: string | undefined;
  let ran: { engine: string; error: string; succeeded: boolean } | undefined;

  async function objection(site: Site): Promise<string | undefined> {
    const engine = engineLabel(site.version);
    if (engine !== ready.engine)
      return `It was planned with ${ready.engine}, and this is ${engine}. Plan again.`;
    if (stateAddress(site, root).digest !== ready.state) return OTHER_STATE;
    if (!ready.mustBeEmpty) return undefined;
    const state = await engines.read(site, ['state', 'pull']);
    const document = state.slice(Math.max(0, state.search(/^\{/m)), state.lastIndexOf('}') + 1);
    return document && holdsResources(JSON.parse(document) as StoredState) ? STALE : undefined;
  }

  async function runEngine(site: Site, args: string[]) {
    const log = new ApplyLog(path.join(files.folder, 'apply.log'), (address, step) => {
      if (addresses.has(address))
        context.progress({ kind: 'output', unit, line: `${secrets.address(address)}: ${step}` });
    });
    const env = withoutFrozenVariables(site, json);
    const { exitCode, stderr } = await engines
      .run({ ...site, env }, ['apply', ...args, files.plan], log.fd)
      .catch((error: unknown) => refusal(messageOf(error)));
    checkout.outputs.forget(unit.id);
    return { engine: site.engine, error: log.close() + stderr, succeeded: exitCode === 0 };
  }

  async function work(arrival: Arrival) {
    const { site } = arrival;
    const options = withoutStrayValues(arrival.options);
    if (ran) return refusal('A saved plan is applied once, so it is not retried.');
    secrets.learn({ folder: site.cwd, call: site, plan: json });
    declined = await objection(site);
    if (declined) return refusal(declined);
    ready.built.forEach((built, at) => restoreBuiltFile(arrival, built, files.built(at), root));

    const theirs = [...options, site.env.TF_CLI_ARGS_apply, site.env.TF_CLI_ARGS].join(' ');
    const timeout = theirs.includes('-lock-timeout') ? [] : [`-lock-timeout=${LOCK_TIMEOUT}`];
    const args = [...options, ...timeout, '-input=false', '-no-color'];
    ran = { engine: site.engine, error: '', succeeded: false };
    ran = await runEngine(site, args);
    // OpenTofu also holds the plan against terraform.tfvars, which a var file may have overridden when it was
    // planned. It does so before it applies anything.
    const disputed = [...ran.error.matchAll(MISMATCH)].map(([, name = '']) => name);
    if (!ran.succeeded && disputed.length > 0) {
      const file = path.join(files.folder, 'frozen.tfvars.json');
      const values = disputed.map((name) => [name, json.variables?.[name]?.value ?? null]);
      fs.writeFileSync(file, JSON.stringify(Object.fromEntries(values)));
      ran = await runEngine(site, [...args, `-var-file=${file}`]);
    }
    if (!ran.succeeded) return refusal(ran.error);
    // If this fails, the dependent's own attempt to read them says why.
    if (ready.isUpstream) await checkout.outputs.read(unit, site, undefined).catch(() => undefined);
    return SUCCESS;
  }

  function conclude({ outcome, error, folder }: VisitEnd): ApplyEnd {
    if (outcome !== 'failed') return { outcome: outcome === 'done' ? 'applied' : outcome };
    if (folder !== undefined) secrets.learn({ folder, plan: json });
    const cause = declined ?? (ran && !ran.succeeded ? ran.error : error);
    if (isStale(cause)) return { outcome: 'stale', message: STALE };
    const message = declined ?? explainApplyError(cause, unit, ran?.engine ?? '', secrets);
    return {
      outcome,
      message: ran?.succeeded ? `Its plan was applied, and then a hook failed:\n${message}` : message,
    };
  }

  const lockFile = bytesIfPresent(files.lock);
  return checkout.visit(
    { unit, command: 'apply', options: [], planFile: files.plan, lockFile, work },
    conclude,
  );
}
