// Stands in for Terragrunt and a cloud, so that hundreds of runs fit in seconds. real-actions.test.ts has the real ones.
import fs from 'node:fs';
import { removalOf } from '../../src/shared/plan/removal-lists.ts';

/** The file of a unit whose one resource is its value, joined with those of its upstreams. */
export function unitFile(path: string, value: string, ...upstreams: string[]) {
  const up = '../'.repeat(path.split('/').length);
  const blocks = upstreams.map((to, index) => `dependency "d${index}" { config_path = "${up}${to}" }\n`);
  const reads = upstreams.map((_, index) => `dependency.d${index}.outputs.value`);
  return {
    [`${path}/terragrunt.hcl`]: `${blocks.join('')}inputs = { value = "${value}", up = [${reads.join(', ')}] }\n`,
    [`${path}/main.tf`]: 'variable "value" {}\nvariable "up" {}\n',
  };
}

/** What a unit's resource should be. Undefined when an upstream has no value yet. */
function resourceOf(config: string, valueOf: (path: string) => string | undefined) {
  const upstreams = [...config.matchAll(/config_path = "(?:\.\.\/)+(.*?)"/g)].map(([, path]) =>
    valueOf(path),
  );
  if (upstreams.includes(undefined)) return undefined;
  return /value = "(.*?)"/.exec(config)[1] + (upstreams.length > 0 ? `(${upstreams.join()})` : '');
}

/** The resources that the work tree describes, worked out with none of Terrace's code. */
export function resourcesIn(repository) {
  const files = fs.readdirSync(`${repository.root}/live`, { recursive: true });
  const paths = files.flatMap((file) => /^(.*)\/terragrunt\.hcl$/.exec(`live/${file}`)?.[1] ?? []);
  const valueOf = (path) => resourceOf(repository.read(`${path}/terragrunt.hcl`), valueOf);
  return Object.fromEntries(paths.map((path) => [path, valueOf(path)]));
}

export class ModelCloud {
  /** Resources by unit path. */
  state: Record<string, string> = {};
  /** Paths whose next apply fails half way. */
  failApply = new Set<string>();
  failPlan = new Set<string>();
  /** Paths whose state has been copied to its new key. Any other move fails. */
  copied = new Set<string>();
  /** Paths whose changes a policy denies. */
  denied = new Set<string>();
  /** Paths that cannot be planned while an upstream has changes. */
  deferring = new Set<string>();
  /** Paths that no two plans show alike, as when an input holds `timestamp()`. */
  volatile = new Set<string>();
  /** `{commit, paths}` of each plan, and `{commit, path, digest}` of each change that was attempted. */
  planned = [];
  attempted = [];

  async plan({ detection, units, mode, bundle }) {
    const { tree } = detection.head;
    const wanted = new Set(units);
    const predicted = new Map();
    const broken = new Set();
    const saved = [];
    const plans = detection.selected
      .filter(({ unit }) => wanted.has(unit.id))
      .map(({ unit: { path, environment, dependencies }, status, reasons, stateMoved }) => {
        const dependsOn = dependencies.map((dependency) => dependency.path);
        const plan = {
          path,
          environment,
          status,
          reasons,
          dependsOn,
          changes: [],
          outputs: [],
          drift: [],
          findings: [],
        };
        const removed = status === 'removed';
        if (dependsOn.some((it) => broken.has(it))) return { ...plan, result: broken.add(path) && 'blocked' };
        if (
          this.failPlan.has(path) ||
          (stateMoved && !this.copied.has(path)) ||
          (removed && !removalOf(detection.head, { path, environment }))
        ) {
          broken.add(path);
          return { ...plan, result: 'failed', message: 'It cannot be planned.' };
        }
        const config = removed ? undefined : tree.text(`${path}/terragrunt.hcl`);
        const before = this.state[path];
        const valueOf = (upstream) =>
          predicted.has(upstream) ? predicted.get(upstream) : this.state[upstream];
        const waits = this.deferring.has(path) && dependsOn.some((it) => valueOf(it) !== this.state[it]);
        const after =
          removed || waits ? undefined : mode === 'refresh-only' ? before : resourceOf(config, valueOf);
        predicted.set(path, after);
        if (!removed && after === undefined) return { ...plan, result: 'deferred' };
        saved.push({ path, config, before, after });
        if (before === after && mode !== 'refresh-only') return { ...plan, result: 'no-changes' };
        const action = before === undefined ? 'create' : removed ? 'delete' : 'update';
        const changes = [{ address: 'thing.this', action, attributes: [] }];
        const findings = this.denied.has(path)
          ? [{ check: 'policy', severity: 'error', message: 'No.', path }]
          : [];
        const time = this.volatile.has(path) ? ` at ${this.planned.length}` : '';
        return { ...plan, result: 'changes', changes, findings, digest: `${before} > ${after}${time}` };
      });
    this.planned.push({ commit: tree.commit, paths: plans.map(({ path }) => path) });
    const report = { commit: tree.commit, mode, units: plans };
    if (bundle)
      fs.writeFileSync(bundle.file, JSON.stringify({ report, attachment: bundle.attachment, saved }));
    return report;
  }

  async open(file: string) {
    return { manifest: JSON.parse(fs.readFileSync(file, 'utf8')), close() {} };
  }

  /** `pause` is awaited after each change, which lets other jobs run, or this one die. */
  async apply(bundles, pause: () => Promise<void>) {
    const results = new Map();
    const units = [];
    for (const { report, saved } of bundles.map(({ manifest }) => manifest)) {
      for (const unit of report.units) {
        const { path, environment, changes, dependsOn } = unit;
        const upstream = dependsOn.map((it) => results.get(it));
        const result =
          (upstream.some((it) => it === 'failed' || it === 'blocked') && 'blocked') ||
          (upstream.includes('next-round') && 'next-round') ||
          this.applyUnit(
            report,
            unit,
            saved.find((it) => it.path === path),
          );
        results.set(path, result);
        units.push({ path, environment, result, changes, replanned: false });
        if (changes.length > 0 && (result === 'applied' || result === 'failed')) await pause();
      }
    }
    return { commit: bundles[0].manifest.report.commit, units };
  }

  private applyUnit({ commit, mode }, { path, result, digest }, saved) {
    if (result === 'failed' || result === 'blocked') return result;
    if (!saved || this.state[path] !== saved.before) return 'next-round';
    const real =
      saved.config && mode === 'normal' ? resourceOf(saved.config, (it) => this.state[it]) : saved.after;
    if (real !== saved.after) return 'next-round';
    if (result === 'no-changes') return result;
    this.attempted.push({ commit, path, digest });
    if (this.failApply.delete(path)) {
      if (mode === 'normal') this.state[path] = 'half made';
      return 'failed';
    }
    if (saved.after === undefined) Reflect.deleteProperty(this.state, path);
    else this.state[path] = saved.after;
    return 'applied';
  }
}
