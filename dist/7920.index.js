export const id = 7920;
export const ids = [7920];
export const modules = {

/***/ 68868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ apply)
});

// EXTERNAL MODULE: ./src/shared/detect/catalog.ts + 4 modules
var catalog = __webpack_require__(32274);
// EXTERNAL MODULE: ./src/shared/detect/graph.ts
var graph = __webpack_require__(76269);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/plan/bundle-layout.ts
var bundle_layout = __webpack_require__(32704);
// EXTERNAL MODULE: ./src/shared/plan/gates.ts + 5 modules
var gates = __webpack_require__(54375);
// EXTERNAL MODULE: ./src/shared/plan/removal-lists.ts
var removal_lists = __webpack_require__(38737);
// EXTERNAL MODULE: ./src/shared/remembered.ts
var remembered = __webpack_require__(82919);
// EXTERNAL MODULE: ./src/shared/runner/engine.ts
var runner_engine = __webpack_require__(45456);
// EXTERNAL MODULE: ./src/shared/runner/open-secrets.ts + 16 modules
var open_secrets = __webpack_require__(45763);
// EXTERNAL MODULE: ./src/shared/runner/scheduler.ts
var scheduler = __webpack_require__(86573);
// EXTERNAL MODULE: ./src/shared/runner/workshop.ts + 11 modules
var runner_workshop = __webpack_require__(13521);
;// CONCATENATED MODULE: ./src/shared/apply/apply-run.ts
function hasNoPlan({ plan }) {
    return plan.result === 'failed' || plan.result === 'blocked';
}

// EXTERNAL MODULE: ./src/shared/if-present.ts
var if_present = __webpack_require__(24768);
// EXTERNAL MODULE: ./src/shared/plan/describe.ts + 1 modules
var describe = __webpack_require__(91175);
// EXTERNAL MODULE: ./src/shared/plan/reliance.ts
var reliance = __webpack_require__(28680);
// EXTERNAL MODULE: ./src/shared/plan/take-plan.ts
var take_plan = __webpack_require__(92612);
// EXTERNAL MODULE: ./src/shared/runner/outputs.ts
var runner_outputs = __webpack_require__(65170);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/shell.ts
var shell = __webpack_require__(31907);
;// CONCATENATED MODULE: ./src/shared/apply/apply-log.ts




const STEP = /^(.+?): ((?:Creating|Modifying|Destroying|Importing|Still \w+)\.\.\.|(?:Creation|Modifications|Destruction|Import) complete)/;
/** The file that the engine writes to, so that it can finish even if Terrace and Terragrunt are killed. */
class ApplyLog {
    #file;
    fd;
    #onStep;
    #timer = setInterval(() => this.#follow(), 1000);
    #position = 0;
    constructor(file, onStep) {
        this.#file = file;
        this.fd = external_node_fs_default().openSync(file, 'w+');
        this.#onStep = onStep;
    }
    /** Returns the errors. The rest of the log holds outputs and ids. */
    close() {
        clearInterval(this.#timer);
        this.#follow();
        external_node_fs_default().closeSync(this.fd);
        const text = external_node_fs_default().readFileSync(this.#file, 'utf8');
        const start = text.search(/^(Error|panic): /m);
        return start < 0 ? '' : (text.slice(start).split(/^Outputs:$/m)[0] ?? '');
    }
    #follow() {
        const bytes = Buffer.alloc(external_node_fs_default().fstatSync(this.fd).size - this.#position);
        external_node_fs_default().readSync(this.fd, bytes, 0, bytes.length, this.#position);
        const end = bytes.lastIndexOf('\n') + 1;
        this.#position += end;
        for (const line of bytes.toString('utf8', 0, end).split('\n')) {
            const [, address, step] = STEP.exec(line) ?? [];
            if (address && step)
                this.#onStep(address, step);
        }
    }
}
const STALE = 'The saved plan is stale: its state has changed since it was planned, or it has been applied already. Plan again, and apply the new plan; no new commit is needed.';
function isStale(error) {
    return error.includes(STALE) || /^Error: Saved plan (is stale|does not match the given state)/m.test(error);
}
/** Why an apply failed and what to do, as it may be published. */
function explainApplyError(error, unit, engine, secrets) {
    if (isStale(error))
        return STALE;
    const field = (name) => new RegExp(`^\\s*${name}:[ \\t]+(\\S.*)$`, 'm').exec(error)?.[1];
    const id = error.includes('Error acquiring the state lock') ? field('ID') : undefined;
    if (id === undefined)
        return (0,take_plan/* shownError */.gV)(error, secrets);
    const variables = Object.entries({
        ...unit.variables,
        ...(unit.root?.workspace && { TF_WORKSPACE: unit.root.workspace }),
    });
    const command = [
        ...variables.map(([name, value]) => `${name}=${(0,shell/* shellWord */.r)(value)}`),
        ...[unit.root ? external_node_path_default().basename(engine) : 'terragrunt', 'force-unlock', id].map(shell/* shellWord */.r),
    ];
    return secrets.redactKnown([
        `Its state is locked by ${field('Who') ?? 'someone'} since ${field('Created') ?? 'an unknown time'}, with lock ID ${id}. Nothing was changed.`,
        'Terrace never forces a lock. If its holder is no longer running, free it and apply again:',
        `cd ${(0,shell/* shellWord */.r)(unit.path)} && ${command.join(' ')}`,
    ].join('\n'));
}

// EXTERNAL MODULE: ./src/shared/plan/built-files.ts
var built_files = __webpack_require__(39107);
// EXTERNAL MODULE: ./src/shared/runner/backend.ts
var backend = __webpack_require__(80268);
// EXTERNAL MODULE: ./src/shared/runner/plan-file.ts
var plan_file = __webpack_require__(11840);
// EXTERNAL MODULE: ./src/shared/runner/visit.ts
var visit = __webpack_require__(79075);
// EXTERNAL MODULE: ./src/shared/secrets/json-value.ts
var json_value = __webpack_require__(7173);
;// CONCATENATED MODULE: ./src/shared/apply/apply-plan.ts











const LOCK_TIMEOUT = '5m';
const MISMATCH = /^Error: Mismatch between input and plan variable value\s[^"]*"([^"]+)"/gm;
const OTHER_STATE = 'Its backend or workspace is not the one that it was planned for. Give the plan and the apply the same variables, and plan again. If its state is a file in the checkout, apply where it was planned.';
/**
 * The plan holds its variables' values, and these engines refuse it when they are given others. Those that it does
 * not hold (ephemeral ones) or that are the same (a passphrase for the state) must stay.
 */
function withoutFrozenVariables({ env, version }, { variables }) {
    if ((0,runner_engine/* isAtLeast */.du)(version, 'Terraform', 11))
        return env;
    const isFrozen = (name) => {
        const value = name.startsWith('TF_VAR_')
            ? (0,json_value/* memberAt */.mz)((0,json_value/* memberAt */.mz)(variables, name.slice(7)), 'value')
            : undefined;
        return (value ?? null) !== null && value !== env[name];
    };
    return Object.fromEntries(Object.entries(env).filter(([name]) => !isFrozen(name)));
}
/** Ahead of a saved plan, Terragrunt drops the `-var` of `["-var", "a=1"]` and leaves its value behind. */
function withoutStrayValues(options) {
    const takesValue = /^--?(lock-timeout|parallelism|state|state-out|backup|target|exclude|replace)$/;
    return options.filter((option, at) => option.startsWith('-') || takesValue.test(options[at - 1] ?? ''));
}
/** Applies one saved plan, at most once, through Terragrunt so that hooks run and credentials are fresh. */
function applyPlan(checkout, ready) {
    const { unit, secrets, files, json } = ready;
    const { engines, root, context } = checkout.stage;
    const addresses = new Set(json.resource_changes?.map(({ address }) => address));
    /** Terrace's own reason, which needs no redaction. */
    let declined;
    let ran;
    async function objection(site) {
        const engine = (0,runner_engine/* engineLabel */.nY)(site.version);
        if (engine !== ready.engine)
            return `It was planned with ${ready.engine}, and this is ${engine}. Plan again.`;
        if ((0,backend/* stateAddress */.o)(site, root).digest !== ready.state)
            return OTHER_STATE;
        if (!ready.mustBeEmpty)
            return undefined;
        const state = await engines.read(site, ['state', 'pull']);
        const document = state.slice(Math.max(0, state.search(/^\{/m)), state.lastIndexOf('}') + 1);
        return document && (0,plan_file/* holdsResources */.w)(JSON.parse(document)) ? STALE : undefined;
    }
    async function runEngine(site, args) {
        const log = new ApplyLog(external_node_path_default().join(files.folder, 'apply.log'), (address, step) => {
            if (addresses.has(address))
                context.progress({ kind: 'output', unit, line: `${secrets.address(address)}: ${step}` });
        });
        const env = withoutFrozenVariables(site, json);
        const { exitCode, stderr } = await engines
            .run({ ...site, env }, ['apply', ...args, files.plan], log.fd)
            .catch((error) => (0,visit/* refusal */.x)((0,errors/* messageOf */.bD)(error)));
        checkout.outputs.forget(unit.id);
        return { engine: site.engine, error: log.close() + stderr, succeeded: exitCode === 0 };
    }
    async function work(arrival) {
        const { site } = arrival;
        const options = withoutStrayValues(arrival.options);
        if (ran)
            return (0,visit/* refusal */.x)('A saved plan is applied once, so it is not retried.');
        secrets.learn({ folder: site.cwd, call: site, plan: json });
        declined = await objection(site);
        if (declined)
            return (0,visit/* refusal */.x)(declined);
        ready.built.forEach((built, at) => (0,built_files/* restoreBuiltFile */.h)(arrival, built, files.built(at), root));
        const theirs = [...options, site.env.TF_CLI_ARGS_apply, site.env.TF_CLI_ARGS].join(' ');
        const timeout = theirs.includes('-lock-timeout') ? [] : [`-lock-timeout=${LOCK_TIMEOUT}`];
        const args = [...options, ...timeout, '-input=false', '-no-color'];
        ran = { engine: site.engine, error: '', succeeded: false };
        ran = await runEngine(site, args);
        // OpenTofu also holds the plan against terraform.tfvars, which a var file may have overridden when it was
        // planned. It does so before it applies anything.
        const disputed = [...ran.error.matchAll(MISMATCH)].map(([, name = '']) => name);
        if (!ran.succeeded && disputed.length > 0) {
            const file = external_node_path_default().join(files.folder, 'frozen.tfvars.json');
            const values = disputed.map((name) => [name, json.variables?.[name]?.value ?? null]);
            external_node_fs_default().writeFileSync(file, JSON.stringify(Object.fromEntries(values)));
            ran = await runEngine(site, [...args, `-var-file=${file}`]);
        }
        if (!ran.succeeded)
            return (0,visit/* refusal */.x)(ran.error);
        // If this fails, the dependent's own attempt to read them says why.
        if (ready.isUpstream)
            await checkout.outputs.read(unit, site, undefined).catch(() => undefined);
        return visit/* SUCCESS */.q;
    }
    function conclude({ outcome, error, folder }) {
        if (outcome !== 'failed')
            return { outcome: outcome === 'done' ? 'applied' : outcome };
        if (folder !== undefined)
            secrets.learn({ folder, plan: json });
        const cause = declined ?? (ran && !ran.succeeded ? ran.error : error);
        if (isStale(cause))
            return { outcome: 'stale', message: STALE };
        const message = declined ?? explainApplyError(cause, unit, ran?.engine ?? '', secrets);
        return {
            outcome,
            message: ran?.succeeded ? `Its plan was applied, and then a hook failed:\n${message}` : message,
        };
    }
    const lockFile = (0,if_present/* bytesIfPresent */.O)(files.lock);
    return checkout.visit({ unit, command: 'apply', options: [], planFile: files.plan, lockFile, work }, conclude);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/shared/plan/placeholder.ts
var placeholder = __webpack_require__(83552);
// EXTERNAL MODULE: ./src/shared/runner/plan-json.ts
var plan_json = __webpack_require__(74460);
// EXTERNAL MODULE: ./src/shared/wildcards.ts
var wildcards = __webpack_require__(74970);
;// CONCATENATED MODULE: ./src/shared/apply/within-approval.ts






function placeOf({ before, after, after_unknown, after_placeholder }) {
    return { before, after, open: [after_unknown, after_placeholder] };
}
function placeAt({ before, after, open }, key) {
    return {
        before: (0,json_value/* memberAt */.mz)(before, key),
        after: (0,json_value/* memberAt */.mz)(after, key),
        open: open.map((mark) => (0,json_value/* markAt */.Hf)(mark, key)),
    };
}
function keysIn(...places) {
    const members = places.flatMap(({ before, after, open }) => [before, after, ...open].flatMap(json_value/* membersOf */.lS));
    return [...new Set(members.map(([key]) => key))];
}
const isDecided = ({ after, open }) => !open.some(json_value/* hasMark */.mP) && !(0,placeholder/* holdsMarker */.Fx)(after);
const same = (one, other) => (0,external_node_util_.isDeepStrictEqual)(one ?? null, other ?? null);
/** Each marker stands for any text; everything around it must be as it was. */
function fitsPattern(pattern, text) {
    return (0,wildcards/* wildcardMatcher */.p)(pattern.split(placeholder/* MARKER */.tl))(text);
}
/** A set is sorted by its values, so its items move once the undecided ones are known. */
function fitsInAnyOrder(approved, fresh) {
    const exact = new Map();
    for (const { after } of approved.filter(isDecided)) {
        exact.set(JSON.stringify(after), (exact.get(JSON.stringify(after)) ?? 0) + 1);
    }
    const others = fresh.filter((item) => {
        const left = isDecided(item) ? (exact.get(JSON.stringify(item.after)) ?? 0) : 0;
        if (left > 0)
            exact.set(JSON.stringify(item.after), left - 1);
        return left === 0;
    });
    const patterns = approved.filter((item) => !isDecided(item));
    const taken = new Map();
    const assign = (item, tried) => {
        const match = patterns.find((pattern) => !taken.has(pattern) && fits(pattern, item)) ??
            patterns.find((pattern) => {
                const holder = taken.get(pattern);
                return holder && !tried.has(pattern) && fits(pattern, item) && assign(holder, tried.add(pattern));
            });
        if (match)
            taken.set(match, item);
        return match !== undefined;
    };
    return others.length === patterns.length && others.every((item) => assign(item, new Set()));
}
function fits(approved, fresh) {
    if (approved.open.includes(true) || (0,placeholder/* isMarker */.rg)(approved.after))
        return true;
    if (fresh.open.includes(true))
        return false;
    const [was, now] = [approved.after, fresh.after];
    if (typeof was === 'string' && typeof now === 'string')
        return fitsPattern(was, now);
    const fitsAt = (key) => fits(placeAt(approved, key), placeAt(fresh, key));
    if ((0,json_value/* isObject */.Gv)(was) && (0,json_value/* isObject */.Gv)(now))
        return keysIn(approved, fresh).every(fitsAt);
    if (!Array.isArray(was) || !Array.isArray(now))
        return same(was, now);
    if (was.length !== now.length)
        return false;
    if (was.every((_, index) => fitsAt(index)))
        return true;
    const itemsOf = (place) => was.map((_, index) => placeAt(place, index));
    return !isDecided(approved) && fitsInAnyOrder(itemsOf(approved), itemsOf(fresh));
}
/** The result is as approved, but it now overwrites something that was made by hand since, and that nobody saw. */
function overwritesMore(approved, fresh) {
    if (same(approved.before, fresh.before) || same(fresh.before, fresh.after))
        return false;
    if (approved.open.includes(true) || (typeof approved.after === 'string' && !isDecided(approved)))
        return false;
    if (typeof fresh.before !== 'object' || fresh.before === null)
        return true;
    return keysIn(approved, fresh).some((key) => overwritesMore(placeAt(approved, key), placeAt(fresh, key)));
}
function isLesser(approved, fresh) {
    if (same(approved.actions, fresh.actions))
        return true;
    const [action = '', ...more] = fresh.actions;
    if (more.length > 0)
        return false;
    return action === 'no-op' || (approved.actions.length > 1 && (action === 'update' || action === 'create'));
}
function importsSame(approved, fresh) {
    if (!fresh.importing)
        return true;
    const importing = (change) => ({ before: undefined, after: change.importing, open: [] });
    return fits(importing(approved), importing(fresh));
}
function excessOf(approved, fresh) {
    const action = (0,describe/* actionOf */.qj)(fresh);
    if (!action)
        return undefined;
    if (!approved || !isLesser(approved.change, fresh.change))
        return `${action} was not approved`;
    if (fresh.previous_address !== undefined && fresh.previous_address !== approved.previous_address) {
        return 'move was not approved';
    }
    if (!importsSame(approved.change, fresh.change))
        return 'import was not approved';
    if (fresh.change.actions.includes('no-op'))
        return undefined;
    const [was, now] = [placeOf(approved.change), placeOf(fresh.change)];
    if (action !== 'create' &&
        action !== 'update' &&
        !same((0,json_value/* memberAt */.mz)(was.before, 'id'), (0,json_value/* memberAt */.mz)(now.before, 'id'))) {
        return `${action} was approved for another object at this address`;
    }
    if (action === 'delete' || action === 'forget')
        return undefined;
    const differing = keysIn(was, now).filter((key) => {
        const places = [placeAt(was, key), placeAt(now, key)];
        return !fits(...places) || (action === 'update' && overwritesMore(...places));
    });
    return differing.length > 0 ? `${differing.join(', ')} would not change as approved` : undefined;
}
/**
 * What a new plan does beyond an approved one, as sentences that hold no values. Fewer changes are fine, and a
 * value may differ only where the approved plan held an unknown or a placeholder.
 */
function beyondApproval(approved, fresh, secrets) {
    if (fresh.errored)
        return ['The new plan is incomplete.'];
    const resources = new Map(approved.resource_changes?.map((resource) => [(0,plan_json/* changeKey */.C)(resource), resource]));
    const outputs = new Map(Object.entries(approved.output_changes ?? {}));
    const excess = (fresh.resource_changes ?? []).flatMap((resource) => {
        const reason = excessOf(resources.get((0,plan_json/* changeKey */.C)(resource)), resource);
        return reason ? `${(0,describe/* addressOf */.ci)(resource, secrets)}: ${reason}.` : [];
    });
    for (const [name, change] of Object.entries(fresh.output_changes ?? {})) {
        if (change.actions.includes('no-op'))
            continue;
        const before = outputs.get(name);
        if (!before || !fits(placeOf(before), placeOf(change)))
            excess.push(`Output ${name} would not change as approved.`);
    }
    return excess;
}

;// CONCATENATED MODULE: ./src/shared/apply/apply-unit.ts











/** Whether the upstream values that the unit relied on are the real ones. One that cannot be read is not. */
async function reliedOnReality(run, { unit, checkout, saved }) {
    const ids = saved.relied.map(({ id }) => id);
    if (checkout !== run.workshop.head) {
        for (const id of ids.filter((id) => run.stirred.has(id)))
            checkout.outputs.forget(id);
    }
    await checkout.readOutputs(unit, ids);
    for (const { id, outputs, digest } of saved.relied) {
        const real = await checkout.outputs.get(id)?.catch(() => undefined);
        if (!real || (0,runner_outputs/* outputsDigest */.F8)(real, outputs) !== digest)
            return false;
    }
    return true;
}
/** Whether an upstream may have changed something that matters to the unit and that no output shows. */
function mayBeDisturbed(run, { unit, saved }) {
    if (run.mode !== 'normal')
        return false;
    if (saved.planned?.readsStates)
        return true;
    return unit.dependencies.some((edge) => {
        if (!run.stirred.has(edge.id))
            return false;
        const { hasDataSources, remoteModules } = unit.facts();
        if (hasDataSources)
            return true;
        const upstream = run.results.get(edge.id);
        if (upstream?.result !== 'applied')
            return false;
        const hasDeleted = upstream.changes.some(({ action }) => action === 'delete' || action === 'replace');
        return hasDeleted || !(0,reliance/* consumes */.cO)(edge) || remoteModules.length > 0;
    });
}
function approvedPlan({ files }) {
    const text = (0,if_present/* textIfPresent */.W)(files.approved);
    return text === undefined ? { format_version: '1.2' } : JSON.parse(text);
}
async function applyReady(run, { unit, checkout }, ready, changes) {
    const end = await applyPlan(checkout, { ...ready, unit, isUpstream: run.upstreams.has(unit.id) });
    switch (end.outcome) {
        case 'applied':
            return { result: 'applied', changes };
        case 'excluded':
            return {
                result: 'failed',
                message: 'Its configuration excludes it now, though not when it was planned.',
            };
        case 'stale':
            return { result: run.whenStale, message: end.message };
        case 'failed':
            return { result: 'failed', changes, message: end.message };
    }
}
/** Plans on the real upstream values, and applies that plan if it stays within the approved one. */
async function replan(run, step, secrets) {
    const { unit, checkout, saved } = step;
    const nextRound = (...reasons) => ({
        result: 'next-round',
        message: [...reasons, 'It needs a new plan and a new approval.'].join('\n'),
    });
    if (run.mode !== 'normal')
        return nextRound('The values of an upstream have changed since it was planned.');
    const files = (0,bundle_layout/* unitFiles */.S)(run.workshop.folder(), 0);
    const attempt = await (0,take_plan/* takePlan */.hi)(checkout, {
        unit,
        secrets,
        files,
        options: saved.removedAt === undefined ? [] : ['-destroy'],
        lockFile: (0,if_present/* bytesIfPresent */.O)(step.files.lock),
        carriesFiles: true,
        alwaysShow: run.gate.needsUnchangedPlans,
    });
    if (attempt.outcome === 'excluded')
        return { result: 'no-changes', message: 'Its configuration excludes it.' };
    if (attempt.outcome === 'failed')
        return { result: 'failed', message: attempt.error };
    const { json, shown, hasChanges, state, site, built } = attempt.plan;
    if (saved.planned && saved.planned.state !== state.digest)
        return { result: 'failed', message: OTHER_STATE };
    const { mocked } = (0,reliance/* relianceOf */.lm)(unit, attempt.reads, checkout.index);
    if (mocked.length > 0) {
        const lacking = `Terragrunt would use mock_outputs, which are never applied, for ${(0,reliance/* listOutputs */.PN)(mocked)}.`;
        // Another round helps only if an upstream is still to be applied somewhere else.
        if (mocked.some(({ unit: id }) => !run.results.has(id)))
            return nextRound(lacking, 'Apply the upstream first.');
        return {
            result: 'failed',
            message: `${lacking} Add the output to the upstream, or take it out of the mock.`,
        };
    }
    const { changes } = (0,describe/* describePlan */.df)(json, secrets);
    const review = shown === undefined
        ? undefined
        : await run.gate.review({
            unit,
            movedFrom: saved.movedFrom,
            plan: json,
            json: shown,
            secrets,
            changes,
        });
    const errors = review?.findings.filter(({ severity }) => severity === 'error') ?? [];
    if (errors.length > 0) {
        return {
            result: 'failed',
            message: ['Its new plan does not pass the checks:', ...errors.map(({ message }) => message)].join('\n'),
        };
    }
    if (!hasChanges)
        return { result: 'no-changes' };
    const revision = saved.planned?.revision;
    const hasMoved = revision === undefined
        ? saved.planned?.wasEmpty === true && !attempt.plan.wasEmpty
        : revision !== (await (0,take_plan/* stateRevision */.$0)(files.plan));
    if (hasMoved)
        return { result: run.whenStale, message: STALE };
    const excess = beyondApproval(approvedPlan(step), json, secrets);
    if (excess.length > 0)
        return nextRound('On the real upstream values, its plan goes beyond what was approved:', ...excess);
    const engine = (0,runner_engine/* engineLabel */.nY)(site.version);
    return applyReady(run, step, { secrets, files, json, built, engine, state: state.digest, mustBeEmpty: false }, changes);
}
function held(run, { saved }) {
    const earlier = saved.after.flatMap((id) => run.results.get(id) ?? []);
    const broken = earlier.find(({ result }) => result === 'failed' || result === 'blocked');
    if (broken)
        return { result: 'blocked', message: `It has to follow ${broken.path}, which was not applied.` };
    if (run.context.signal.aborted)
        return { result: 'cancelled', message: 'The run was cancelled before it began.' };
    const waiting = earlier.find(({ result }) => result === 'next-round');
    return (waiting && {
        result: 'next-round',
        message: `It has to follow ${waiting.path}, which waits for the next round.`,
    });
}
async function decide(run, step) {
    const { plan, saved, place, files } = step;
    if (hasNoPlan(step))
        return { result: plan.result === 'failed' ? 'failed' : 'blocked', message: plan.message };
    const hold = held(run, step);
    if (hold)
        return hold;
    if (!place)
        return { result: 'no-changes', message: plan.message };
    const placed = { ...step, ...place };
    const isProvisional = plan.result === 'preview' || plan.result === 'deferred';
    const stands = !isProvisional && !mayBeDisturbed(run, placed) && (await reliedOnReality(run, placed));
    if (stands && plan.result !== 'changes')
        return { result: 'no-changes' };
    const secrets = await run.secrets.forUnit(place.unit, place.checkout.catalog);
    if (secrets.undecryptable)
        return { result: 'failed', message: secrets.undecryptable };
    run.context.progress({ kind: 'started', unit: place.unit });
    if (!stands || !saved.planned)
        return { ...(await replan(run, placed, secrets)), replanned: true };
    const { engine, state, wasEmpty, files: built } = saved.planned;
    const ready = { secrets, files, json: approvedPlan(step), built, engine, state, mustBeEmpty: wasEmpty };
    return applyReady(run, placed, ready, plan.changes);
}
/** Deals with one unit, once those that it follows have ended. */
async function applyUnit(run, step) {
    const { path, environment } = step.plan;
    const ending = await decide(run, step);
    const unit = { path, environment, changes: [], replanned: false, ...ending };
    if (!run.context.signal.aborted || ending.result !== 'failed')
        return unit;
    const message = 'The run was cancelled while this unit was at work. Plan again to see what is left.';
    return { ...unit, result: 'cancelled', message: [message, ending.message].filter(Boolean).join('\n') };
}

// EXTERNAL MODULE: ./src/shared/apply/verify.ts
var verify = __webpack_require__(90417);
;// CONCATENATED MODULE: ./src/shared/apply/apply.ts














function catalogReader(git) {
    return (0,remembered/* remembered */.H)(async (commit) => {
        if (await git.tryResolve(commit))
            return (0,catalog/* readCatalog */.uM)(git, commit);
        return (0,verify/* refuse */.TR)(`this clone lacks commit ${commit}, which the plan started from`, `Run \`git fetch origin ${commit}\`.`);
    });
}
/** Finds each unit's configuration, and refuses the run if one is missing or would get another engine. */
async function placeSteps(workshop, steps, catalogAt) {
    const expansions = new Map();
    for (const step of steps.filter((step) => !step.saved.inert && !hasNoPlan(step))) {
        const { id, removedAt, expandedFrom, planned } = step.saved;
        if (removedAt !== undefined &&
            (step.plan.removal !== 'destroy' || (0,removal_lists/* removalOf */.c6)(workshop.head.catalog, step.plan) !== 'destroy')) {
            (0,verify/* refuse */.TR)(`${step.plan.path} is not listed under \`destroy:\``);
        }
        const checkout = removedAt === undefined ? workshop.head : await workshop.at(removedAt, await catalogAt(removedAt));
        let unit = checkout.catalog.unit(expandedFrom ?? id);
        if (unit?.unexpanded) {
            const units = expansions.get(unit) ?? (await checkout.expand(unit));
            expansions.set(unit, units);
            unit = units.find((real) => real.id === id);
        }
        if (!unit)
            (0,verify/* refuse */.TR)(`this checkout has no unit ${step.plan.path} in the environment ${step.plan.environment}`);
        checkout.expect([unit]);
        step.place = { unit, checkout };
        if (!planned || unit.facts().engineIsComputed)
            continue;
        const { stage } = checkout;
        const { version: found } = await stage.siteOf(unit, stage.root, {});
        if ((0,runner_engine/* engineLabel */.nY)(found) !== planned.engine) {
            (0,verify/* refuse */.TR)(`${unit.path} was planned with ${planned.engine}, and this is version ${found.version} of ${found.name}`, 'Install that version, or plan again.');
        }
    }
}
/** Reads in one go the outputs that were relied on and that this run will not change. */
async function readSettledOutputs({ head }, steps) {
    const isSettled = ({ plan }) => plan.result === 'no-changes' || plan.result === 'skipped';
    const changing = new Set(steps.filter((step) => !isSettled(step)).map(({ saved }) => saved.id));
    const wanted = new Map();
    for (const { place, saved } of steps) {
        if (place?.checkout !== head)
            continue;
        const group = wanted.get(place.unit.environment) ?? { reader: place.unit, ids: new Set() };
        wanted.set(place.unit.environment, group);
        for (const { id } of saved.relied)
            if (!changing.has(id))
                group.ids.add(id);
    }
    for (const { reader, ids } of wanted.values())
        await head.readOutputs(reader, [...ids]);
}
async function applySteps(run, steps) {
    const byId = new Map(steps.map((step) => [step.saved.id, step]));
    const earlier = ({ saved }) => [...saved.after, ...saved.behind].flatMap((id) => byId.get(id) ?? []);
    const nodes = steps.map((step) => ({
        id: step.saved.id,
        dependencies: earlier(step).map(({ saved }) => saved),
        step,
    }));
    const ordered = (0,graph/* dependencyOrder */.g1)(nodes).map(({ step }) => step);
    run.context.progress({ kind: 'queued', total: steps.length });
    await readSettledOutputs(run.workshop, steps);
    await (0,scheduler/* mapInOrder */.Y6)(ordered, earlier, async (step) => {
        const { path, environment } = step.plan;
        // Whatever happens to one unit, the report must say what became of the others.
        const unit = await applyUnit(run, step).catch((error) => {
            const message = run.secrets.redact((0,errors/* explainFailure */.SP)(error));
            return { path, environment, result: 'failed', changes: [], replanned: false, message };
        });
        const { id, after } = step.saved;
        run.results.set(id, unit);
        if (unit.result === 'applied' || after.some((other) => run.stirred.has(other)))
            run.stirred.add(id);
        run.context.progress({ kind: 'finished', unit: { path, environment }, result: unit.result });
    });
}
/** Throws, with nothing applied, when a bundle is refused. After that, a unit's failure is its result. */
async function apply(context, request) {
    const { bundles, whenStale = 'failed' } = request;
    const commit = await (0,verify/* verifyBundles */.tA)(context, bundles, request);
    const steps = bundles.flatMap(({ manifest, folder }) => manifest.units.flatMap((saved, at) => {
        const plan = manifest.report.units[at];
        // An upstream that detection did not see shows in what the plan read.
        const read = saved.removedAt === undefined ? saved.relied.map(({ id }) => id) : [];
        const after = [...new Set([...saved.after, ...read])];
        return plan ? [{ plan, saved: { ...saved, after }, files: (0,bundle_layout/* unitFiles */.S)(folder, saved.number) }] : [];
    }));
    const manifest = bundles[0]?.manifest;
    if (!manifest || steps.length === 0)
        return { commit, units: [] };
    const catalogAt = catalogReader(context.git);
    const [head, base, rules] = await Promise.all([
        (0,catalog/* readCatalog */.uM)(context.git, manifest.workingTree ? undefined : commit),
        manifest.base === undefined ? undefined : catalogAt(manifest.base),
        manifest.rules === undefined ? undefined : catalogAt(manifest.rules),
    ]);
    const gate = await (0,gates/* openGates */.x)(context, { head, base, rules });
    const secrets = (0,open_secrets/* openSecrets */.c)(context, { head, base: rules ?? base });
    const workshop = new runner_workshop/* Workshop */.c(context, head, secrets);
    try {
        await placeSteps(workshop, steps, catalogAt);
        const run = {
            context,
            whenStale,
            workshop,
            secrets,
            gate,
            mode: manifest.report.mode,
            results: new Map(),
            stirred: new Set(),
            upstreams: new Set(steps.flatMap(({ saved, place }) => (place && saved.removedAt === undefined ? saved.after : []))),
        };
        await applySteps(run, steps);
        return { commit, units: steps.flatMap(({ saved }) => run.results.get(saved.id) ?? []) };
    }
    finally {
        await workshop.close();
        await gate.close();
    }
}


/***/ }),

/***/ 90417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   oN: () => (/* binding */ hasExpired),
/* harmony export */   tA: () => (/* binding */ verifyBundles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72770);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58382);
/* harmony import */ var _plan_bundle_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32704);
/* harmony import */ var _plan_uncommitted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45646);
/* harmony import */ var _runner_terragrunt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36446);







const DAY = 24 * 60 * 60 * 1000;
const OLDEST_DAYS = 5;
function refuse(reason, way = 'Plan again.') {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .TerraceError */ .HR(`Nothing was applied: ${reason}. ${way}`);
}
function hasExpired({ createdAt }) {
    return Date.now() - Date.parse(createdAt) > OLDEST_DAYS * DAY;
}
function verifyOrigin({ repository, createdAt, report }, commit, expected) {
    if (expected.repository !== undefined && repository?.toLowerCase() !== expected.repository.toLowerCase()) {
        refuse(`the bundle is for ${repository ?? 'no repository on GitHub'}, not for ${expected.repository}`);
    }
    if (report.commit !== commit) {
        refuse(`the bundle is for commit ${report.commit}, and ${commit} is checked out`, 'Check that commit out, or plan again.');
    }
    if (hasExpired({ createdAt }))
        refuse(`the bundle is older than ${OLDEST_DAYS} days (${createdAt})`);
    if (Date.parse(createdAt) > Date.now() + DAY)
        refuse(`the bundle is dated in the future (${createdAt})`, 'Check the clocks, and plan again.');
    const stray = report.units.find(({ environment }) => expected.environments?.includes(environment) === false);
    if (stray)
        refuse(`the bundle holds ${stray.path} of the environment ${stray.environment}, which was not asked for`);
}
function verifyPlans({ manifest, folder }) {
    for (const [at, { path, result, findings }] of manifest.report.units.entries()) {
        if ((0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .hasError */ .J)(findings))
            refuse(`the plan of ${path} did not pass its checks`, 'Fix it, and plan again.');
        const saved = manifest.units[at];
        const files = (0,_plan_bundle_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .unitFiles */ .S)(folder, saved?.number ?? at);
        const needed = result === 'changes' ? [files.plan, files.approved] : [];
        needed.push(...(saved?.planned?.files.map((_, index) => files.built(index)) ?? []));
        if (!needed.every((file) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file)) || (result === 'changes' && !saved?.planned)) {
            refuse(`the bundle is damaged, and lacks a file of ${path}`);
        }
    }
}
function verifyTree({ uncommitted, units }, { digests, incidental }) {
    // Planning in this same checkout rewrites a built file that is committed.
    const built = new Set(units.flatMap(({ planned }) => planned?.files ?? []).map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file.path)));
    const names = [
        ...Object.keys(uncommitted),
        ...Object.keys(digests).filter((name) => !incidental.has(name)),
    ];
    const differing = names.find((name) => uncommitted[name] !== digests[name] && !built.has(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(name)));
    if (differing === undefined)
        return;
    refuse(`${differing} is not as it was when the bundle was planned, because of a change that is not committed`, 'Apply where it was planned, or commit and plan again.');
}
/** Refuses bundles that are not for this checkout, here and now. Returns the commit. */
async function verifyBundles(context, bundles, expected) {
    const { git, env, signal } = context;
    const commit = await git.resolve('HEAD');
    const seen = new Set();
    for (const bundle of bundles) {
        verifyOrigin(bundle.manifest, commit, expected);
        verifyPlans(bundle);
        for (const { id } of bundle.manifest.units) {
            if (seen.has(id))
                refuse(`the bundles hold two plans of ${id}`);
            seen.add(id);
        }
        const { report, base } = bundle.manifest;
        const first = bundles[0]?.manifest;
        if (report.mode !== first?.report.mode || base !== first.base)
            refuse('the bundles come from different runs');
    }
    const usesTerragrunt = bundles.some(({ manifest }) => manifest.terragrunt !== undefined);
    const [uncommitted, terragrunt] = await Promise.all([
        (0,_plan_uncommitted_js__WEBPACK_IMPORTED_MODULE_3__/* .readUncommitted */ .U)(git),
        usesTerragrunt && !signal.aborted
            ? (0,_runner_terragrunt_js__WEBPACK_IMPORTED_MODULE_4__/* .terragruntVersion */ .Nh)({ cwd: git.root, env, signal: new AbortController().signal })
            : undefined,
    ]);
    for (const { manifest } of bundles) {
        verifyTree(manifest, uncommitted);
        if (terragrunt !== undefined && manifest.terragrunt !== undefined && manifest.terragrunt !== terragrunt) {
            refuse(`the bundle was planned with Terragrunt version ${manifest.terragrunt}, and this is ${terragrunt}`, 'Install that version, or plan again.');
        }
    }
    return commit;
}


/***/ }),

/***/ 93019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  archiveLimits: () => (/* binding */ archiveLimits),
  checkRecipients: () => (/* binding */ checkRecipients),
  packArchive: () => (/* binding */ packArchive),
  unpackArchive: () => (/* binding */ unpackArchive)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:stream/web"
var web_ = __webpack_require__(37830);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./node_modules/age-encryption/dist/index.js + 35 modules
var dist = __webpack_require__(14982);
// EXTERNAL MODULE: ./src/shared/secrets/age-keys.ts
var age_keys = __webpack_require__(68449);
;// CONCATENATED MODULE: ./src/shared/plan/archive-keys.ts



// The library's own errors quote the key, so none of them is passed on.
function encrypterFor(recipients) {
    const encrypter = new dist/* Encrypter */.T7();
    const keys = (0,age_keys/* keyLines */.rg)(recipients);
    if (keys.length === 0)
        throw new errors/* TerraceError */.HR('The plan recipient holds no key. Give an age public key (age1...).');
    for (const [index, key] of keys.entries()) {
        try {
            encrypter.addRecipient(key);
        }
        catch {
            const advice = /^AGE-SECRET-KEY/i.test(key)
                ? 'It is a private key, which a plan must not hold: `age-keygen -y` prints its public key.'
                : 'Check that it was copied whole.';
            throw new errors/* TerraceError */.HR(`Plan recipient ${index + 1} is not an age public key (age1...). ${advice}`);
        }
    }
    return encrypter;
}
function decrypterFor(identities, file) {
    const decrypter = new dist/* Decrypter */.Hz();
    const keys = (0,age_keys/* keyLines */.rg)(identities);
    if (keys.length === 0) {
        throw new errors/* TerraceError */.HR(`${file} is encrypted. Put the age private key for it in TERRACE_PLAN_IDENTITY.`);
    }
    for (const [index, key] of keys.entries()) {
        try {
            decrypter.addIdentity(key);
        }
        catch {
            throw (0,age_keys/* malformedIdentity */.MP)(`Plan identity ${index + 1}`, key);
        }
    }
    return decrypter;
}

;// CONCATENATED MODULE: ./src/shared/plan/archive.ts
// A folder as one file: a tar, then the SHA-256 of that tar, both inside age encryption if there are recipients.








const archiveLimits = { entries: 200_000, bytes: 8 * 2 ** 30, depth: 64 };
const AGE_HEADER = 'age-encryption.org/';
const CHECKSUM_BYTES = 32;
const CHUNK_BYTES = 2 ** 20;
/** Counts entries against the limits, on the way in and on the way out. Returns what is wrong with one. */
function entryCheck() {
    const { entries, bytes, depth } = archiveLimits;
    let count = 0;
    let total = 0;
    return (name, isPlain, size) => {
        const steps = name.split('/');
        if (!isPlain)
            return `${JSON.stringify(name)} is a link or a special file`;
        if (name.startsWith('/') || steps.includes('..'))
            return `${JSON.stringify(name)} lies outside its folder`;
        if (steps.filter(Boolean).length > depth)
            return `it has a path of more than ${depth} folders`;
        if (++count > entries)
            return `it has more than ${entries} files`;
        return (total += size) > bytes ? `it is larger than ${bytes / 2 ** 30} GiB` : undefined;
    };
}
function listEntries(folder) {
    const check = entryCheck();
    const names = external_node_fs_default().readdirSync(folder).sort();
    for (const name of names) {
        const stats = external_node_fs_default().lstatSync(external_node_path_default().join(folder, name));
        const problem = check(name, stats.isFile() || stats.isDirectory(), stats.isFile() ? stats.size : 0);
        if (problem)
            throw new errors/* TerraceError */.HR(`Cannot write the bundle: ${problem}.`);
        if (!stats.isDirectory())
            continue;
        for (const inner of external_node_fs_default().readdirSync(external_node_path_default().join(folder, name)).sort())
            names.push(`${name}/${inner}`);
    }
    return names;
}
async function* tarOf(folder, names) {
    const options = { portable: true, strict: true, noDirRecurse: true, maxReadSize: CHUNK_BYTES };
    // Tar would store a second name of the same file as a link, which no bundle may hold.
    const files = names.map((name) => external_node_path_default().resolve(folder, name));
    const statCache = new Map(files.map((file) => [file, Object.assign(external_node_fs_default().lstatSync(file), { nlink: 1 })]));
    const pack = new index_min/* Pack */.mM({ ...options, cwd: external_node_path_default().resolve(folder), statCache });
    for (const name of names)
        pack.add(name);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of pack.end()) {
        hash.update(chunk);
        yield chunk;
    }
    yield hash.digest();
}
/** Fails on a malformed key now, rather than after every unit is planned. */
function checkRecipients(recipients) {
    if (recipients.length > 0)
        encrypterFor(recipients);
}
/** With no recipients the file is not encrypted. */
async function packArchive(folder, file, recipients) {
    const tar = tarOf(folder, listEntries(folder));
    const content = recipients.length > 0 ? await encrypterFor(recipients).encrypt(web_.ReadableStream.from(tar)) : tar;
    // A new file, because one that exists keeps its mode; renamed, so that a failure leaves no half of a bundle.
    const draft = `${file}.${(0,external_node_crypto_.randomUUID)()}`;
    try {
        external_node_fs_default().mkdirSync(external_node_path_default().dirname(file), { recursive: true });
        await (0,promises_.pipeline)(content, external_node_fs_default().createWriteStream(draft, { flags: 'wx', mode: 0o600 }));
        external_node_fs_default().renameSync(draft, file);
    }
    catch (error) {
        if (external_node_fs_default().existsSync(draft))
            external_node_fs_default().rmSync(draft);
        throw new errors/* TerraceError */.HR(`Cannot write the bundle ${file}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
const read = (file) => external_node_fs_default().createReadStream(file, { highWaterMark: CHUNK_BYTES });
async function clearContent(file, identities) {
    const start = Buffer.concat(await external_node_fs_default().createReadStream(file, { end: AGE_HEADER.length - 1 }).toArray());
    if (start.toString() !== AGE_HEADER)
        return read(file);
    const decrypter = decrypterFor(identities, file);
    return decrypter.decrypt(web_.ReadableStream.from(read(file))).catch((error) => {
        if (!(0,errors/* messageOf */.bD)(error).includes('no identity matched'))
            throw error;
        throw new errors/* TerraceError */.HR(`The plan identity does not open ${file}. Use the private key of the recipient that it was planned with.`);
    });
}
async function extract(content, file, folder) {
    const check = entryCheck();
    let failure;
    const unpack = new index_min/* UnpackSync */.U1({
        cwd: folder,
        strict: true,
        preserveOwner: false,
        filter(name, entry) {
            const isPlain = entry instanceof index_min/* ReadEntry */.lf && ['File', 'Directory'].includes(entry.type);
            const problem = check(name, isPlain, entry.size);
            if (problem)
                failure ??= new errors/* TerraceError */.HR(`${file} is refused: ${problem}.`);
            if (entry.mode !== undefined)
                entry.mode = (entry.mode & 0o777) | 0o600;
            return failure === undefined;
        },
    }).on('error', (error) => (failure ??= error));
    const hash = (0,external_node_crypto_.createHash)('sha256');
    let tail = Buffer.alloc(0);
    for await (const chunk of content) {
        const bytes = Buffer.concat([tail, chunk]);
        const body = bytes.subarray(0, Math.max(0, bytes.length - CHECKSUM_BYTES));
        tail = bytes.subarray(body.length);
        hash.update(body);
        unpack.write(body);
        if (failure)
            break;
    }
    unpack.end();
    if (failure)
        throw failure instanceof Error ? failure : new Error((0,errors/* messageOf */.bD)(failure));
    if (!hash.digest().equals(tail))
        throw new Error('its checksum does not match');
}
/** Fills the empty `folder`, or fails and leaves it empty. */
async function unpackArchive(file, folder, identities) {
    if (!external_node_fs_default().statSync(file, { throwIfNoEntry: false })?.isFile())
        throw new errors/* TerraceError */.HR(`There is no bundle at ${file}.`);
    external_node_fs_default().mkdirSync(folder, { recursive: true, mode: 0o700 });
    try {
        await extract(await clearContent(file, identities), file, folder);
    }
    catch (error) {
        for (const name of external_node_fs_default().readdirSync(folder))
            external_node_fs_default().rmSync(external_node_path_default().join(folder, name), { recursive: true });
        if (error instanceof errors/* TerraceError */.HR || (error instanceof Error && 'syscall' in error))
            throw error;
        throw new errors/* TerraceError */.HR(`${file} is damaged, or is not a Terrace bundle (${(0,errors/* messageOf */.bD)(error)}). Plan again.`);
    }
}


/***/ }),

/***/ 41273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ openBundle)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/if-present.ts
var if_present = __webpack_require__(24768);
// EXTERNAL MODULE: ./src/shared/runner/folders.ts
var folders = __webpack_require__(44801);
// EXTERNAL MODULE: ./src/shared/plan/archive.ts + 1 modules
var archive = __webpack_require__(93019);
// EXTERNAL MODULE: ./src/shared/plan/bundle-layout.ts
var bundle_layout = __webpack_require__(32704);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
;// CONCATENATED MODULE: ./src/shared/plan/manifest.ts



const Id = schemas/* custom */.IeY((id) => typeof id === 'string' && id.includes(':'));
const Commit = schemas/* string */.YjP().regex(/^[\da-f]{40,64}$/);
const RelativePath = schemas/* string */.YjP().regex(/^[^/\0][^\0]*$/);
/** What apply needs to know about a unit, beyond its entry in the report. */
const SavedUnit = schemas/* object */.Ikc({
    id: Id,
    /** Names its folder in the bundle. */
    number: schemas/* int */.Whr().min(0),
    /** The unit of the catalog that stood for it until its stack was generated. */
    expandedFrom: Id.optional(),
    /** For a removed unit: the commit that has its configuration. */
    removedAt: Commit.optional(),
    /** Where it was, when its folder has moved. */
    movedFrom: schemas/* object */.Ikc({ path: schemas/* string */.YjP(), environment: schemas/* string */.YjP() }).optional(),
    /** Nothing is to be run for it, whatever its upstreams do. */
    inert: schemas/* boolean */.zMY().optional(),
    /** Units that must have succeeded first. */
    after: schemas/* array */.YOg(Id),
    /** Units that only go first. */
    behind: schemas/* array */.YOg(Id),
    /** The upstream values that its plan, or the decision to skip it, relied on. */
    relied: schemas/* array */.YOg(schemas/* object */.Ikc({ id: Id, outputs: schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* literal */.euz('all')]), digest: schemas/* string */.YjP() })),
    /** Set when the engine made a plan. */
    planned: schemas/* object */.Ikc({
        engine: schemas/* string */.YjP(),
        /** The digest of where its state is kept. */
        state: schemas/* string */.YjP(),
        /** The lineage and serial of that state, unless the plan is encrypted. */
        revision: schemas/* string */.YjP().optional(),
        wasEmpty: schemas/* boolean */.zMY(),
        /** It takes upstream values in a way that Terrace does not see, such as terraform_remote_state. */
        readsStates: schemas/* boolean */.zMY(),
        /** Built while planning. Paths start from the working folder; `named` ones appear in the plan. */
        files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: RelativePath, named: schemas/* boolean */.zMY() })),
    })
        .optional(),
});
const Report = schemas/* looseObject */._H3({
    commit: Commit,
    mode: schemas/* enum */.k5n(['normal', 'refresh-only']),
    units: schemas/* array */.YOg(schemas/* looseObject */._H3({
        path: RelativePath,
        environment: schemas/* string */.YjP(),
        result: schemas/* enum */.k5n(['changes', 'no-changes', 'skipped', 'preview', 'deferred', 'failed', 'blocked']),
        changes: schemas/* array */.YOg(schemas/* unknown */.L5J()),
        findings: schemas/* array */.YOg(schemas/* looseObject */._H3({ severity: schemas/* string */.YjP() })),
    })),
});
const Manifest = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    createdAt: iso/* datetime */.w$(),
    /** `owner/name`, when it was planned on GitHub. */
    repository: schemas/* string */.YjP().optional(),
    base: Commit.optional(),
    /** A commit before the base whose settings and policies still bind the plan. */
    rules: Commit.optional(),
    /** The working tree was planned, not just its commit. */
    workingTree: schemas/* boolean */.zMY(),
    /** Digests of the files that differed from the commit. */
    uncommitted: schemas/* record */.g1P(RelativePath, schemas/* string */.YjP()),
    terragrunt: schemas/* string */.YjP().optional(),
    report: schemas/* custom */.IeY((report) => Report.safeParse(report).success),
    /** In the order of the report. */
    units: schemas/* array */.YOg(SavedUnit),
    attachment: schemas/* unknown */.L5J().optional(),
});
function parseManifest(text, file) {
    const damaged = (reason) => new errors/* TerraceError */.HR(`${file} is not a whole plan bundle (${reason}). Plan again.`);
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        throw damaged('its manifest is missing or is not JSON');
    }
    const version = schemas/* object */.Ikc({ version: schemas/* number */.aig() }).safeParse(data).data?.version;
    if (version !== undefined && version !== 1) {
        throw new errors/* TerraceError */.HR(`${file} has format version ${version}, and this Terrace reads version 1. Apply it with the release that planned it.`);
    }
    const { data: manifest, error } = Manifest.safeParse(data);
    if (!manifest)
        throw damaged(`its manifest is wrong at ${error.issues[0]?.path.join('.') || 'the top'}`);
    const { units, report } = manifest;
    const isPaired = report.units.every((unit, at) => units[at]?.id === (0,detect_unit/* unitId */.KF)(unit));
    if (!isPaired || units.length !== report.units.length)
        throw damaged('its report names other units than its plans');
    return manifest;
}

;// CONCATENATED MODULE: ./src/shared/plan/bundle.ts







async function openBundle(file, identities) {
    const folder = (0,folders/* temporaryFolder */.yy)('bundle');
    const close = () => external_node_fs_default().rmSync(folder, { recursive: true, force: true });
    try {
        await (0,archive.unpackArchive)(file, folder, identities);
        const text = (0,if_present/* textIfPresent */.W)(external_node_path_default().join(folder, bundle_layout/* MANIFEST_FILE */.h)) ?? '';
        return { manifest: parseManifest(text, file), folder, close };
    }
    catch (error) {
        close();
        throw error;
    }
}


/***/ }),

/***/ 47413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ planVerdict),
/* harmony export */   k: () => (/* binding */ hidesNewValues)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72770);
/* harmony import */ var _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77267);


function hidesNewValues({ changes, outputs }) {
    const isHidden = ({ path, after }) => after?.kind === 'hidden' || path.includes(_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .HIDDEN */ .R);
    return (outputs.some(isHidden) ||
        changes.some(({ action, address, attributes }) => {
            return action !== 'delete' && (address.includes(_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .HIDDEN */ .R) || attributes.some(isHidden));
        }));
}
function planVerdict(units) {
    const any = (...results) => units.some(({ result }) => results.includes(result));
    if (any('failed', 'blocked') || units.some(({ findings }) => (0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .hasError */ .J)(findings)))
        return 'failed';
    return any('changes', 'preview', 'deferred') ? 'changes' : 'no-changes';
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
