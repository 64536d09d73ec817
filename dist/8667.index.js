export const id = 8667;
export const ids = [8667];
export const modules = {

/***/ 28667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  plan: () => (/* binding */ plan)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/digest.ts
var digest = __webpack_require__(67729);
// EXTERNAL MODULE: ./src/shared/hcl/limits.ts
var limits = __webpack_require__(69889);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/remembered.ts
var remembered = __webpack_require__(82919);
// EXTERNAL MODULE: ./src/shared/detect/catalog.ts + 4 modules
var detect_catalog = __webpack_require__(32274);
// EXTERNAL MODULE: ./src/shared/detect/fingerprint.ts
var fingerprint = __webpack_require__(32877);
// EXTERNAL MODULE: ./src/shared/detect/used-files.ts + 1 modules
var used_files = __webpack_require__(78339);
;// CONCATENATED MODULE: ./src/shared/detect/edit-digest.ts







const surveyOf = (catalog) => catalog instanceof detect_catalog/* SurveyCatalog */.Ui ? catalog.survey : undefined;
function evaluated(survey, id) {
    const candidate = survey.candidates.get(id);
    const config = candidate && survey.evaluate(candidate);
    return config && { candidate, config, parts: (0,fingerprint/* fingerprintOf */.ax)(survey, candidate, config) };
}
function editedParts(before, after) {
    return [...new Set([...(before?.keys() ?? []), ...after.keys()])]
        .filter((name) => !(0,values/* isSame */.Ft)(before?.get(name), after.get(name)))
        .sort()
        .map((name) => [name, (0,values/* digest */.br)(after.get(name) ?? null)]);
}
/**
 * Returns the function that names what a change does to one unit's configuration and files, whatever else it holds.
 * Only the repository goes in, so the digest is public. It is undefined for a unit that the change leaves as it was.
 */
function editDigester({ base, head }) {
    const [earlier, later] = [surveyOf(base), surveyOf(head)];
    const usedFiles = (0,remembered/* remembered */.H)((survey) => new used_files/* UsedFiles */.v(survey));
    // When the edit cannot be told, it is like no other commit's.
    const unique = (0,digest/* jsonDigest */.jW)(head.tree.commit ?? null);
    function digestOf(id) {
        const [before, after] = [earlier, later].map((survey) => survey && evaluated(survey, id));
        if (!earlier || !later || !after || after.config.abandoned || before?.config.abandoned)
            return unique;
        const files = usedFiles(later)
            .of(after.candidate, after.config)
            .files.sort()
            .map((file) => [file, later.reader.tree.entries.get(file)]);
        const parts = editedParts(before?.parts, after.parts);
        return parts.length + files.length > 0 ? (0,digest/* jsonDigest */.jW)([parts, files]) : undefined;
    }
    return (id) => {
        try {
            return (0,limits/* withBudget */.Y$)(() => digestOf(id));
        }
        catch (error) {
            if (error instanceof RangeError)
                return unique;
            throw error;
        }
    };
}

// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/runner/engine.ts
var engine = __webpack_require__(45456);
// EXTERNAL MODULE: ./src/shared/runner/open-secrets.ts + 16 modules
var open_secrets = __webpack_require__(45763);
// EXTERNAL MODULE: ./src/shared/runner/scheduler.ts
var scheduler = __webpack_require__(86573);
// EXTERNAL MODULE: ./src/shared/runner/terragrunt.ts
var runner_terragrunt = __webpack_require__(36446);
// EXTERNAL MODULE: ./src/shared/runner/workshop.ts + 11 modules
var runner_workshop = __webpack_require__(13521);
// EXTERNAL MODULE: ./src/shared/detect/detection.ts
var detection = __webpack_require__(2346);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
;// CONCATENATED MODULE: ./src/shared/plan/apply-order.ts


/**
 * Live units follow their upstreams. A removed unit follows whatever depended on it. When no live unit did, it goes
 * ahead of its upstreams and of its successor, which may delete what it stands on or need its names.
 * `entries` has the removed units with their dependents first.
 */
function applyOrder(entries, base) {
    const orders = new Map(entries.map(({ unit }) => [unit.id, { after: [], behind: [] }]));
    const removed = new Set(entries.filter(({ status }) => status === 'removed').map(({ unit }) => unit.id));
    const isLate = new Set();
    const live = entries.filter(({ unit }) => !removed.has(unit.id));
    for (const entry of live) {
        const { unit } = entry;
        orders
            .get(unit.id)
            ?.after.push(...unit.dependencies.map(({ id }) => id).filter((id) => !removed.has(id)));
        const former = removed.size > 0 ? (0,detection/* formerDependencies */.P)(entry, base) : [];
        for (const id of new Set(former.map(({ id }) => id).filter((id) => removed.has(id)))) {
            orders.get(id)?.after.push(unit.id);
            isLate.add(id);
        }
    }
    for (const { unit } of entries.filter(({ unit }) => removed.has(unit.id))) {
        for (const { id } of unit.dependencies) {
            if (removed.has(id)) {
                orders.get(id)?.after.push(unit.id);
                if (isLate.has(unit.id))
                    isLate.add(id);
            }
            else if (!isLate.has(unit.id))
                orders.get(id)?.behind.push(unit.id);
        }
    }
    for (const { unit, stateMoved } of live) {
        const from = stateMoved && (0,detect_unit/* unitId */.KF)(stateMoved.from);
        if (from && removed.has(from) && !isLate.has(from))
            orders.get(unit.id)?.after.push(from);
    }
    return orders;
}

// EXTERNAL MODULE: ./src/shared/plan/bundle-layout.ts
var bundle_layout = __webpack_require__(32704);
// EXTERNAL MODULE: ./src/shared/detect/graph.ts
var graph = __webpack_require__(76269);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
// EXTERNAL MODULE: ./src/shared/plan/describe.ts + 1 modules
var describe = __webpack_require__(91175);
// EXTERNAL MODULE: ./src/shared/plan/placeholder.ts
var placeholder = __webpack_require__(83552);
// EXTERNAL MODULE: ./src/shared/plan/plan-report.ts
var plan_report = __webpack_require__(47413);
// EXTERNAL MODULE: ./src/shared/plan/take-plan.ts
var take_plan = __webpack_require__(92612);
;// CONCATENATED MODULE: ./src/shared/plan/plan-run.ts








function unplanned(entry, result, message) {
    const plan = { ...(0,detection/* summarize */.e)(entry), result, changes: [], outputs: [], drift: [], findings: [], message };
    return { plan, saved: { relied: [] } };
}
function excluded(run, entry) {
    const result = run.mode === 'drift' ? 'no-changes' : 'skipped';
    const { plan } = unplanned(entry, result, 'Its configuration excludes it, with `exclude` or `skip`.');
    return { plan, saved: { relied: [], inert: true } };
}
function planOrder(run, entry, secrets, options) {
    return {
        unit: entry.unit,
        secrets,
        options,
        files: (0,bundle_layout/* unitFiles */.S)(run.folder, entry.number),
        carriesFiles: run.keepsPlans,
        alwaysShow: run.gate?.needsUnchangedPlans ?? false,
        onPlanning: run.onPlanning,
    };
}
/** Describes a plan, puts it before the gate, and leaves in the bundle only what apply may use. */
async function recordPlan(run, entry, secrets, taken, { result, message, reliance, standIns }) {
    const { unit, stateMoved } = entry;
    const json = standIns.length > 0 ? (0,placeholder/* markPlaceholders */.YE)(taken.json, secrets, standIns) : taken.json;
    const description = (0,describe/* describePlan */.df)(json, secrets, { refreshOnly: run.mode === 'refresh-only' });
    const { changes } = description;
    const hidesValues = (0,plan_report/* hidesNewValues */.k)(description);
    const undeclared = hidesValues && secrets.showValues ? run.secrets.undeclared(unit, json) : undefined;
    const review = taken.shown === undefined
        ? undefined
        : await run.gate?.review({
            unit,
            movedFrom: stateMoved?.from,
            plan: json,
            json: taken.shown,
            secrets,
            changes,
        });
    const files = (0,bundle_layout/* unitFiles */.S)(run.folder, entry.number);
    const keepsChanges = run.keepsPlans && taken.hasChanges;
    const revision = keepsChanges && unit.dependencies.length > 0 ? await (0,take_plan/* stateRevision */.$0)(files.plan) : undefined;
    if (result !== 'changes' || !run.keepsPlans)
        external_node_fs_default().rmSync(files.plan);
    if (keepsChanges) {
        const { format_version, variables, resource_changes, output_changes } = json;
        const approved = { format_version, variables, resource_changes, output_changes };
        external_node_fs_default().writeFileSync(files.approved, JSON.stringify(approved));
    }
    const edit = hidesValues
        ? run.editsIn(entry.sinceApplied ?? run.detection)(entry.expandedFrom ?? unit.id)
        : undefined;
    return {
        plan: { ...(0,detection/* summarize */.e)(entry), ...description, edit, result, message, undeclared, findings: [], ...review },
        saved: {
            relied: reliance.relied,
            planned: {
                engine: (0,engine/* engineLabel */.nY)(taken.site.version),
                state: taken.state.digest,
                revision,
                wasEmpty: taken.wasEmpty,
                readsStates: reliance.unserved.length > 0,
                files: taken.built,
            },
        },
    };
}

// EXTERNAL MODULE: ./src/shared/plan/reliance.ts
var plan_reliance = __webpack_require__(28680);
// EXTERNAL MODULE: ./src/shared/plan/removal-lists.ts
var removal_lists = __webpack_require__(38737);
;// CONCATENATED MODULE: ./src/shared/plan/plan-removal.ts






function checkoutOf(workshop, removedAt) {
    const { commit } = removedAt.tree;
    if (commit === undefined)
        throw new errors/* TerraceError */.HR('A removed unit can only be planned from a commit.');
    return workshop.at(commit, removedAt);
}
function sharedStateMessage(user) {
    return `Its state is still used by ${user.path} (${user.environment}), so it is never destroyed.`;
}
function leftAlone(entry, message) {
    return { ...unplanned(entry, 'no-changes', message), saved: { relied: [], inert: true } };
}
async function planDestroy(run, entry, removedAt) {
    const { unit, stateUsedBy } = entry;
    const removal = (0,removal_lists/* removalOf */.c6)(run.detection.head, unit);
    const name = (0,removal_lists/* removalEntry */.D5)(run.detection.head, unit);
    const lists = `List ${name} in ${settings/* SETTINGS_FILE */.tP} under \`destroy:\` to destroy its resources, or under \`forget:\` to leave them alone.`;
    if (removal === 'forget')
        return leftAlone(entry, 'It is forgotten: its resources and its state are left alone.');
    if (stateUsedBy && !removal)
        return leftAlone(entry, sharedStateMessage(stateUsedBy));
    if (stateUsedBy)
        return unplanned(entry, 'failed', `${sharedStateMessage(stateUsedBy)} Take it off \`destroy:\`.`);
    const failed = (reason) => unplanned(entry, 'failed', removal ? reason : `It has been removed. ${lists}\n${reason}`);
    const secrets = await run.secrets.forUnit(unit, removedAt);
    if (secrets.undecryptable)
        return failed(secrets.undecryptable);
    run.context.progress({ kind: 'started', unit });
    const checkout = await checkoutOf(run.workshop, removedAt);
    const attempt = await (0,take_plan/* takePlan */.hi)(checkout, planOrder(run, entry, secrets, ['-destroy']));
    if (attempt.outcome === 'excluded') {
        const reason = `It has been removed, and Terragrunt skips it, so its resources may still exist. List ${name} under \`forget:\` in ${settings/* SETTINGS_FILE */.tP}.`;
        return unplanned(entry, 'failed', reason);
    }
    if (attempt.outcome === 'failed') {
        const { error } = attempt;
        if (!error.includes('prevent_destroy'))
            return failed(error);
        const way = `It has been removed while \`prevent_destroy\` protects it. To destroy it, put it back and lift the protection in a change of its own first. To leave its resources alone, list ${name} under \`forget:\` in ${settings/* SETTINGS_FILE */.tP}.`;
        return unplanned(entry, 'failed', `${way}\n${error}`);
    }
    const { plan: taken } = attempt;
    // Such a state would look empty from this commit's own folder, and its resources would be orphaned.
    if (taken.state.isInCheckout || taken.state.isNearCheckout) {
        return unplanned(entry, 'failed', `It has been removed, and where its state is depends on the path of the checkout, so Terrace cannot reach it from another commit. Destroy it by hand if you wish, and list ${name} under \`forget:\` in ${settings/* SETTINGS_FILE */.tP}.`);
    }
    const reliance = (0,plan_reliance/* relianceOf */.lm)(unit, attempt.reads, checkout.index);
    const record = (result, message) => recordPlan(run, entry, secrets, taken, { result, message, reliance, standIns: [] });
    if (taken.wasEmpty && (!removal || !taken.hasChanges)) {
        const { plan, saved } = await record('no-changes', 'Its state holds no resources.');
        return { plan, saved: { ...saved, inert: true } };
    }
    if (!removal)
        return record('failed', `It has been removed, but its resources still exist. ${lists}`);
    if (reliance.mocked.length > 0) {
        const mocked = (0,plan_reliance/* listOutputs */.PN)(reliance.mocked);
        return record('failed', `Its destroy would run on mock_outputs, for ${mocked}. Destroy it by hand, and list it under \`forget:\`.`);
    }
    return record(taken.hasChanges ? 'changes' : 'no-changes');
}
/** The resources of a unit whose move was refused, and which was then removed, are still in its old state. */
async function planOldState(run, entry, removedAt) {
    const { unit, sinceApplied, number } = entry;
    const before = sinceApplied?.selected.find((it) => it.unit.id === unit.id);
    if (!before?.removedAt)
        return undefined;
    const old = (0,removal_lists/* oldStateEntry */.Ne)(before.removedAt, unit);
    if (old === (0,removal_lists/* oldStateEntry */.Ne)(removedAt, unit) || run.detection.head.settings.forget.includes(old))
        return undefined;
    (await checkoutOf(run.workshop, before.removedAt)).expect([before.unit]);
    const outcome = await planDestroy(run, { ...before, number }, before.removedAt);
    return { ...outcome, saved: { ...outcome.saved, removedAt: before.removedAt.tree.commit } };
}
/** Plans the destroy of a unit that the head no longer has, from the last commit that had it. */
async function planRemoval(run, entry, removedAt) {
    if (run.mode !== 'normal')
        return leftAlone(entry, 'It has been removed, which only a normal plan deals with.');
    let outcome = await planDestroy(run, entry, removedAt);
    if (outcome.saved.planned?.wasEmpty)
        outcome = (await planOldState(run, entry, removedAt)) ?? outcome;
    return { ...outcome, plan: { ...outcome.plan, removal: (0,removal_lists/* removalOf */.c6)(run.detection.head, entry.unit) } };
}
/** A state key can hang on a variable that detection does not know, so the engine's own addresses are compared too. */
function protectLiveStates(outcomes) {
    const isRemoved = ({ plan }) => plan.status === 'removed';
    const users = new Map(outcomes.filter((one) => !isRemoved(one)).map(({ saved, plan }) => [saved.planned?.state, plan]));
    for (const { plan, saved } of outcomes.filter(isRemoved)) {
        const user = saved.planned && users.get(saved.planned.state);
        if (!user || plan.result === 'no-changes')
            continue;
        plan.result = 'failed';
        plan.message = `${sharedStateMessage(user)} List it under \`forget:\` in ${settings/* SETTINGS_FILE */.tP}.`;
    }
}

;// CONCATENATED MODULE: ./src/shared/plan/entries.ts



async function expand(run, selected) {
    const { unit, removedAt } = selected;
    try {
        const checkout = removedAt ? await checkoutOf(run.workshop, removedAt) : run.workshop.head;
        const units = await checkout.expand(unit);
        if (units.length === 0)
            return [{ ...selected, expansionError: 'Its stack generated no unit here.' }];
        // What it consumes is news, so it cannot be skipped as a mere dependent.
        const status = selected.status === 'dependent' ? 'changed' : selected.status;
        return units.map((real) => ({ ...selected, status, unit: real, expandedFrom: unit.id }));
    }
    catch (error) {
        const secrets = await run.secrets.forUnit(unit, removedAt);
        return [{ ...selected, expansionError: secrets.redact((0,errors/* messageOf */.bD)(error)) }];
    }
}
function ordered(entries) {
    const nodes = entries.map((entry) => ({ id: entry.unit.id, dependencies: entry.unit.dependencies, entry }));
    return (0,graph/* dependencyOrder */.g1)(nodes).map(({ entry }) => entry);
}
/** The units to plan, with remote stacks generated: live ones in dependency order, then removed ones in reverse. */
async function listEntries(run, selection) {
    let entries = selection;
    if (selection.some(({ unit }) => unit.unexpanded)) {
        const all = [];
        for (const selected of selection)
            all.push(...(selected.unit.unexpanded ? await expand(run, selected) : [selected]));
        const removed = ordered(all.filter(({ removedAt }) => removedAt)).reverse();
        entries = [...ordered(all.filter(({ removedAt }) => !removedAt)), ...removed];
    }
    return entries.map((entry, number) => ({ ...entry, number }));
}

// EXTERNAL MODULE: ./src/shared/plan/gates.ts + 5 modules
var gates = __webpack_require__(54375);
// EXTERNAL MODULE: ./src/shared/runner/outputs.ts
var runner_outputs = __webpack_require__(65170);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/secrets/json-value.ts
var json_value = __webpack_require__(7173);
;// CONCATENATED MODULE: ./src/shared/plan/foresight.ts



function foresee({ json, shown, stored }) {
    if (!shown)
        return { known: stored?.outputs ?? {}, unknown: new Map(), changed: new Set() };
    const plan = (0,runner_outputs/* mayHoldLongNumber */.uO)(shown) ? (0,runner_outputs/* parseExact */.jM)(shown) : json;
    const planned = plan.planned_values?.outputs ?? {};
    const changes = Object.entries(plan.output_changes ?? {});
    const unknown = new Map(changes
        .filter(([, change]) => (0,json_value/* hasMark */.mP)(change.after_unknown))
        .map(([name, change]) => {
        const sensitive = planned[name]?.sensitive === true || (0,json_value/* hasMark */.mP)(change.after_sensitive);
        return [name, { change, sensitive }];
    }));
    // A state holds no null output.
    const known = Object.entries(planned).filter(([name, { value }]) => !unknown.has(name) && (value ?? null) !== null);
    const changed = changes.filter(([, { actions }]) => !actions.includes('no-op')).map(([name]) => name);
    return { known: Object.fromEntries(known), unknown, changed: new Set(changed) };
}
/** Those of `names` that a dependent takes. */
function consumedAmong(names, { outputs }) {
    return [...names].filter((name) => outputs === 'all' || outputs.includes(name));
}
function typeOf(value) {
    if (Array.isArray(value))
        return ['tuple', value.map(typeOf)];
    if ((0,json_value/* isObject */.Gv)(value))
        return ['object', Object.fromEntries((0,json_value/* membersOf */.lS)(value).map(([key, part]) => [key, typeOf(part)]))];
    if (typeof value === 'number' || (0,runner_outputs/* isExactNumber */.zr)(value))
        return 'number';
    if (typeof value === 'boolean')
        return 'bool';
    return value === null ? 'dynamic' : 'string';
}
/** `likes` are values whose shape the unknown part probably has, the likeliest first. */
function fill(name, known, unknown, likes, asTheyAre) {
    if (!(0,json_value/* hasMark */.mP)(unknown))
        return known ?? null;
    if (unknown === true) {
        const like = likes.find((value) => (value ?? null) !== null);
        return (asTheyAre || (0,runner_outputs/* isExactNumber */.zr)(like) ? like : undefined) ?? (0,placeholder/* makePlaceholder */.eS)(name, { value: like });
    }
    const part = (key) => {
        const partLikes = likes.map((like) => (0,json_value/* memberAt */.mz)(like, key));
        return fill(`${name}.${key}`, (0,json_value/* memberAt */.mz)(known, key), (0,json_value/* markAt */.Hf)(unknown, key), partLikes, asTheyAre);
    };
    if (Array.isArray(unknown))
        return unknown.map((_, index) => part(index));
    const keys = new Set([...(0,json_value/* membersOf */.lS)(known), ...(0,json_value/* membersOf */.lS)(unknown)].map(([key]) => key));
    return Object.fromEntries([...keys].map((key) => [key, part(key)]));
}
/**
 * The foreseen outputs, with a placeholder for each unknown part. With `asTheyAre`, the dependent's mock or the
 * prior value stands in as it is, for a module that insists on a well-formed address or id.
 */
function withStandIns(id, foresight, mocks = {}, asTheyAre = false) {
    const standIns = [...foresight.unknown].map(([name, { change, sensitive }]) => {
        const likes = [change.before, (0,json_value/* memberAt */.mz)(mocks, name)];
        const value = fill(`${id}.${name}`, change.after, change.after_unknown, asTheyAre ? likes.reverse() : likes, asTheyAre);
        return [name, { sensitive, type: typeOf(value), value }];
    });
    return { ...foresight.known, ...Object.fromEntries(standIns) };
}

;// CONCATENATED MODULE: ./src/shared/plan/upstream-changes.ts
// What a unit's upstreams in this run are about to change.

/** Only a normal plan looks ahead. The other modes take every upstream as it is now. */
function upstreamOf(run, { id }) {
    const outcome = run.mode === 'normal' ? run.outcomes.get(id) : undefined;
    return outcome?.plan.status === 'removed' ? undefined : outcome;
}
function changedAlong(run, edge) {
    const changed = upstreamOf(run, edge)?.foresight?.changed ?? [];
    return consumedAmong(changed, edge).map((output) => ({ unit: edge.id, output }));
}
/** Consumed outputs that are unknown until apply, or that may themselves come from a placeholder. */
function uncertainAlong(run, edge) {
    const upstream = upstreamOf(run, edge);
    const isUncertain = (output) => upstream?.plan.result === 'preview' || upstream?.foresight?.unknown.has(output);
    return changedAlong(run, edge).filter(({ output }) => isUncertain(output));
}
/** Whether another job plans or has applied the upstream, so that this run cannot tell what it changes. */
function isElsewhere(run, unit, { id, environment }) {
    return !run.outcomes.has(id) && (run.selected.has(id) || environment !== unit.environment);
}

;// CONCATENATED MODULE: ./src/shared/plan/deferral.ts
// Whether a plan that failed may pass once an upstream is applied. Such a unit is deferred, which fails no check.



/** The summaries of errors that the engine finds without a look at any value. */
const ABOUT_CODE = /^(Reference to undeclared |Unsupported (argument|block type)\n|Invalid (reference|resource type|data source)\n|Call to unknown function|(Not enough|Too many) function arguments|Cycle: )/;
const ABOUT_VARIABLE = /^(No value for required|Invalid value for( input)?) variable\n/;
const mayFollowUpstream = ({ source }) => source.kind !== 'sops' && source.kind !== 'env';
/** Whether one of the engine's errors would be the same whatever the upstreams held. */
function isOwnError(unit, error) {
    const { origins } = unit.facts();
    const { generated, other } = origins;
    const varying = [...generated].filter(([, from]) => from.some(mayFollowUpstream)).map(([file]) => file);
    if (ABOUT_CODE.test(error)) {
        // A file whose path is computed goes by its block's label.
        return !varying.some((file) => error.includes(`on ${file} line`) || !file.includes('.'));
    }
    if (!ABOUT_VARIABLE.test(error) || /\b(local|data|module)\.\w/.test(error))
        return false;
    const hasOtherWay = other.some((origin) => origin.at[0] !== 'inputs' && mayFollowUpstream(origin)) ||
        varying.some((file) => (0,file_kinds/* isVariablesFile */.qk)(file) || !(0,file_kinds/* isModuleCode */._)(file));
    const names = [...error.matchAll(/(?:\bvariable "|\bvar\.)([\w-]+)/g)].map(([, name = '']) => name);
    return (!hasOtherWay && names.length > 0 && !names.some((name) => origins.input(name).some(mayFollowUpstream)));
}
/** Whether Terragrunt misses an output that its upstream will lack after the apply too. */
function missesOutput(run, unit, error) {
    const mayGain = (edge) => !['changes', 'no-changes', 'skipped'].includes(upstreamOf(run, edge)?.plan.result ?? '');
    return [...error.matchAll(/does not have an attribute named "([\w-]+)"/g)].some(([, name = '']) => {
        const edges = unit.dependencies.filter(({ outputs }) => outputs !== 'all' && outputs.includes(name));
        const lacks = (edge) => {
            const foresight = upstreamOf(run, edge)?.foresight;
            return foresight && !Object.hasOwn(foresight.known, name) && !foresight.unknown.has(name);
        };
        return error.includes(`outputs.${name}`) && edges.some((edge) => !mayGain(edge) && lacks(edge));
    });
}
/** The upstream whose apply may cure a failure. A unit that failed for good would stop that very apply. */
function awaitedUpstream(run, unit, attempt) {
    const { step, error, reads } = attempt;
    if (step === 'init' || run.context.signal.aborted)
        return undefined;
    const isFinal = step === 'plan'
        ? error.split(/^Error: /m).some((one) => isOwnError(unit, one))
        : missesOutput(run, unit, error);
    if (isFinal)
        return undefined;
    const { hasDataSources, remoteModules } = unit.facts();
    return unit.dependencies.find((edge) => {
        const given = reads.get(edge.id);
        const isUnapplied = given !== undefined && Object.keys(given).length === 0;
        if (isUnapplied && (run.mode === 'drift' || isElsewhere(run, unit, edge)))
            return true;
        // Terragrunt quotes the expression that failed, and only one that uses a dependency can hold a placeholder.
        const mayBeCause = step === 'plan' || /dependency\.|terraceunknown/.test(error);
        if (given && mayBeCause && uncertainAlong(run, edge).length > 0)
            return true;
        if (step !== 'plan')
            return false;
        if (!given && changedAlong(run, edge).length > 0)
            return true;
        const upstream = upstreamOf(run, edge)?.plan;
        const willCreate = upstream?.result === 'deferred' || upstream?.changes.some(({ action }) => action === 'create');
        return willCreate && (hasDataSources || remoteModules.length > 0 || !(0,plan_reliance/* consumes */.cO)(edge));
    })?.path;
}

;// CONCATENATED MODULE: ./src/shared/plan/plan-unit.ts










/** They follow the unit's own arguments, so a `-refresh=false` there hides no drift. */
const MODE_OPTIONS = {
    normal: [],
    'refresh-only': ['-refresh-only', '-refresh=true'],
    drift: ['-refresh=true'],
};
function canSkip(run, { unit, status }) {
    if (status !== 'dependent' || run.mode === 'drift')
        return false;
    if (run.mode === 'refresh-only')
        return true;
    const isQuiet = (edge) => !isElsewhere(run, unit, edge) &&
        !upstreamOf(run, edge)?.mayBeAhead &&
        changedAlong(run, edge).length === 0;
    return unit.dependencies.some((edge) => upstreamOf(run, edge)) && unit.dependencies.every(isQuiet);
}
function skip(run, entry) {
    const relied = entry.unit.dependencies.filter(plan_reliance/* consumes */.cO).flatMap(({ id, outputs }) => {
        const known = upstreamOf(run, { id })?.foresight?.known;
        return known ? [{ id, outputs, digest: (0,runner_outputs/* outputsDigest */.F8)(known, outputs) }] : [];
    });
    return { ...unplanned(entry, 'skipped'), saved: { relied, inert: run.mode === 'refresh-only' } };
}
/** The outputs of the upstreams that have unknown ones, shaped by this unit's mocks. */
function standInAnswers(run, unit, asTheyAre) {
    const answers = unit.dependencies.flatMap((edge) => {
        const foresight = upstreamOf(run, edge)?.foresight;
        if (!foresight || consumedAmong(foresight.unknown.keys(), edge).length === 0)
            return [];
        return [
            [edge.id, withStandIns(edge.id, foresight, unit.facts().mockOutputs.get(edge.id), asTheyAre)],
        ];
    });
    return answers.length > 0 ? new Map(answers) : undefined;
}
function lostStateRefusal({ context, mode }, { state, hasChanges }) {
    if (!context.isDisposable || mode !== 'normal' || !state.isInCheckout || !hasChanges)
        return undefined;
    return 'Its state is a file in the checkout, which is lost when the job ends, so every run would make its resources again. Give it a backend, for example by including the root configuration.';
}
function moveRefusal(run, { unit, stateMoved }, taken) {
    if (!stateMoved || !taken.wasEmpty || run.mode !== 'normal')
        return undefined;
    const { from, at } = stateMoved;
    const { head } = run.detection;
    const keep = 'To keep the resources, keep the old state key, or copy the state to the new one (`state pull` before the change, `state push` after it) and plan again.';
    if (from.path === unit.path) {
        const entry = (0,removal_lists/* oldStateEntry */.Ne)(at, from);
        if (head.settings.forget.includes(entry))
            return undefined;
        return [
            'Its backend has changed, so this is a move: the new state is empty, and every resource would be made a second time.',
            keep,
            `To start afresh instead, and leave the old resources alone, list ${entry} under \`forget:\` in ${settings/* SETTINGS_FILE */.tP}.`,
        ].join('\n');
    }
    const hadNothing = run.outcomes.get((0,detect_unit/* unitId */.KF)(from))?.saved.planned?.wasEmpty;
    if (hadNothing || (0,removal_lists/* removalOf */.c6)(head, from) === 'destroy')
        return undefined;
    const entry = (0,removal_lists/* removalEntry */.D5)(head, from);
    return [
        `It has moved from ${from.path} and its state key has changed. The new state is empty, so every resource would be made a second time.`,
        keep,
        `After a copy, list ${entry} under \`forget:\` in ${settings/* SETTINGS_FILE */.tP}.`,
        `To start afresh instead, list ${entry} under \`destroy:\` in ${settings/* SETTINGS_FILE */.tP}.`,
    ].join('\n');
}
function leftoverRefusal({ detection, mode }, { unit, status }) {
    const leftover = status === 'added' && mode === 'normal' ? (0,removal_lists/* leftoverEntry */.ed)(detection.head, unit) : undefined;
    return (leftover &&
        `It is new, and ${settings/* SETTINGS_FILE */.tP} lists ${leftover.entry} under \`${leftover.list}:\`, which would approve its removal in advance. Take it off that list.`);
}
/** With a generated backend, the engine takes a folder with no module for an order to destroy everything. */
function hollowRefusal({ detection }, { unit }) {
    if (!detection.head.isHollow(unit.id))
        return undefined;
    return `It has no module any more. Give it its source or its files back. To remove the unit, delete its terragrunt.hcl too, and list it under \`destroy:\` or \`forget:\` in ${settings/* SETTINGS_FILE */.tP}.`;
}
function previewReasons(run, { relied, mocked, unserved }) {
    const uncertain = relied.flatMap((edge) => uncertainAlong(run, edge));
    const stale = unserved.flatMap((edge) => changedAlong(run, edge));
    const sentences = [
        uncertain.length > 0 &&
            `Planned on placeholders for what is unknown until apply: ${(0,plan_reliance/* listOutputs */.PN)(uncertain)}.`,
        mocked.length > 0 &&
            `Planned on mock_outputs, which are never applied, for what its upstream lacks: ${(0,plan_reliance/* listOutputs */.PN)(mocked)}.`,
        stale.length > 0 && `Planned on today's state of values that are about to change: ${(0,plan_reliance/* listOutputs */.PN)(stale)}.`,
    ];
    return {
        standIns: [...uncertain, ...mocked],
        sentences: sentences.filter((sentence) => sentence !== false),
    };
}
/** Makes what the unit's outputs will be, or in the other modes what they are, the answer for its dependents. */
function publishOutputs(run, { id }, taken) {
    const foresight = run.mode === 'normal' ? foresee(taken) : undefined;
    const known = foresight?.known ?? (taken.stored && (taken.stored.outputs ?? {}));
    if (!known)
        return undefined;
    const partlyKnown = [...(foresight?.unknown ?? [])].map(([name, { change, sensitive }]) => {
        return [name, { sensitive, value: [change.before, change.after] }];
    });
    run.secrets.learnOutputs(id, { ...known, ...Object.fromEntries(partlyKnown) });
    run.workshop.head.outputs.set(id, foresight ? withStandIns(id, foresight) : known);
    return foresight;
}
/** An apply that fails still stores the outputs that it has worked out. */
function isHalfApplied({ resource_changes = [] }) {
    return resource_changes.some(({ deposed, action_reason }) => deposed || action_reason === 'replace_because_tainted');
}
/** Plans a unit that the head has, once its upstreams in this run have ended. */
async function planUnit(run, entry) {
    const { unit, status } = entry;
    const having = (...results) => unit.dependencies.filter((edge) => results.includes(upstreamOf(run, edge)?.plan.result ?? ''));
    const [broken] = having('failed', 'blocked');
    if (broken)
        return unplanned(entry, 'blocked', `Its upstream ${broken.path} has no plan.`);
    const waiting = having('deferred').find(plan_reliance/* consumes */.cO);
    if (waiting)
        return unplanned(entry, 'deferred', `Its upstream ${waiting.path} cannot be planned yet.`);
    if (canSkip(run, entry))
        return skip(run, entry);
    if (unit.facts().excluded)
        return excluded(run, entry);
    const secrets = await run.secrets.forUnit(unit);
    if (secrets.undecryptable)
        return unplanned(entry, 'failed', secrets.undecryptable);
    run.context.progress({ kind: 'started', unit });
    const { head } = run.workshop;
    const order = planOrder(run, entry, secrets, MODE_OPTIONS[run.mode]);
    const answers = standInAnswers(run, unit, false);
    let attempt = await (0,take_plan/* takePlan */.hi)(head, { ...order, answers });
    if (attempt.outcome === 'failed' && attempt.step !== 'init' && answers) {
        const plain = standInAnswers(run, unit, true);
        const differs = JSON.stringify([...answers]) !== JSON.stringify([...(plain ?? [])]);
        if (differs)
            attempt = await (0,take_plan/* takePlan */.hi)(head, { ...order, answers: plain });
    }
    if (attempt.outcome === 'excluded')
        return excluded(run, entry);
    if (attempt.outcome === 'failed') {
        const awaited = awaitedUpstream(run, unit, attempt);
        if (awaited === undefined)
            return unplanned(entry, 'failed', attempt.error);
        return unplanned(entry, 'deferred', `It could not be planned yet. This may pass once ${awaited} is applied:\n${attempt.error}`);
    }
    const { plan: taken } = attempt;
    const reliance = (0,plan_reliance/* relianceOf */.lm)(unit, attempt.reads, head.index);
    const { standIns, sentences } = previewReasons(run, reliance);
    const refusal = hollowRefusal(run, entry) ??
        lostStateRefusal(run, taken) ??
        moveRefusal(run, entry, taken) ??
        leftoverRefusal(run, entry);
    const result = refusal
        ? 'failed'
        : sentences.length > 0
            ? 'preview'
            : taken.hasChanges
                ? 'changes'
                : 'no-changes';
    const apart = reliance.relied.filter(({ id }) => run.mode === 'normal' && run.selected.has(id) && !run.outcomes.has(id));
    if (apart.length > 0) {
        const paths = apart.map(({ id }) => (0,detect_unit/* pathOf */.XM)(id)).join(', ');
        sentences.push(`Planned on the present outputs of ${paths}, which this change also affects.`);
    }
    const foresight = publishOutputs(run, unit, taken);
    const message = refusal ?? (sentences.join('\n') || undefined);
    const outcome = await recordPlan(run, entry, secrets, taken, { result, message, reliance, standIns });
    // After a round that stopped half way, the applied units show no changes, and say nothing of their dependents.
    const isSuspect = status !== 'dependent' || unit.dependencies.some((edge) => upstreamOf(run, edge)?.mayBeAhead);
    return {
        ...outcome,
        foresight,
        mayBeAhead: (result === 'no-changes' && isSuspect) || isHalfApplied(taken.json),
    };
}

// EXTERNAL MODULE: ./src/shared/plan/uncommitted.ts
var plan_uncommitted = __webpack_require__(45646);
;// CONCATENATED MODULE: ./src/shared/plan/plan.ts



















async function checkedOutCommit({ git }, { head }) {
    const commit = await git.resolve('HEAD');
    if (head.tree.commit === undefined || head.tree.commit === commit)
        return commit;
    throw new errors/* TerraceError */.HR(`Cannot plan ${head.tree.commit}, because ${commit} is checked out. Check it out first.`);
}
/** Each unit waits for its upstreams. Removed ones go first, since a move depends on what the old state holds. */
async function planEntries(run, entries) {
    const { context, workshop, outcomes } = run;
    const live = entries.filter(({ removedAt }) => !removedAt);
    const removed = entries.filter(({ removedAt }) => removedAt).reverse();
    workshop.head.expect(live.map(({ unit }) => unit));
    for (const { unit, removedAt } of run.mode === 'normal' ? removed : []) {
        const isForgotten = (0,removal_lists/* removalOf */.c6)(run.detection.head, unit) === 'forget';
        if (removedAt && !isForgotten)
            (await checkoutOf(workshop, removedAt)).expect([unit]);
    }
    async function planEntry(entry) {
        const { unit, removedAt, expansionError } = entry;
        const failed = (message) => unplanned(entry, 'failed', message);
        const isCancelled = () => context.signal.aborted;
        let outcome = failed(expansionError ?? '');
        if (!isCancelled() && expansionError === undefined) {
            const planning = removedAt ? planRemoval(run, entry, removedAt) : planUnit(run, entry);
            outcome = await planning.catch((error) => failed(run.secrets.redact((0,errors/* explainFailure */.SP)(error))));
        }
        if (isCancelled() && outcome.plan.result === 'failed')
            outcome = failed('The run was cancelled.');
        outcomes.set(unit.id, outcome);
        context.progress({ kind: 'finished', unit, result: outcome.plan.result });
    }
    context.progress({ kind: 'queued', total: entries.length });
    for (const group of [removed, live]) {
        const byId = new Map(group.map((entry) => [entry.unit.id, entry]));
        await (0,scheduler/* mapInOrder */.Y6)(group, ({ unit }) => unit.dependencies.flatMap(({ id }) => byId.get(id) ?? []), planEntry);
    }
}
function savedUnits(run, entries) {
    // A removed unit and one that used it have no edge left, and so may be in different shards.
    const own = new Set(entries.map(({ unit, expandedFrom }) => expandedFrom ?? unit.id));
    const elsewhere = run.detection.selected.filter(({ unit }) => !own.has(unit.id));
    const orders = applyOrder([...entries, ...elsewhere], run.detection.base);
    return entries.map(({ unit: { id }, number, expandedFrom, removedAt, stateMoved }) => ({
        id,
        number,
        expandedFrom,
        removedAt: removedAt?.tree.commit,
        movedFrom: stateMoved && { path: stateMoved.from.path, environment: stateMoved.from.environment },
        relied: [],
        after: [],
        behind: [],
        ...orders.get(id),
        ...run.outcomes.get(id)?.saved,
    }));
}
/** Plans the selected units through their graph. A unit's failure is its result; only a bad request throws. */
async function plan(context, request) {
    const { detection, rules, mode } = request;
    const { head, base } = detection;
    const { git, env } = context;
    const bundle = mode === 'drift' ? undefined : request.bundle;
    const shard = request.units && new Set(request.units);
    const selection = detection.selected.filter(({ unit }) => shard?.has(unit.id) ?? true);
    const first = selection[0]?.unit;
    if (first)
        (0,engine/* findEngine */.GO)(env, git.root, first);
    const usesTerragrunt = selection.some(({ unit }) => !unit.root);
    if (usesTerragrunt)
        (0,engine/* requireProgram */.qi)('terragrunt', env, git.root);
    const loadArchive = () => Promise.all(/* import() */[__webpack_require__.e(4982), __webpack_require__.e(8697), __webpack_require__.e(3019)]).then(__webpack_require__.bind(__webpack_require__, 93019));
    const [commit, uncommitted] = await Promise.all([
        checkedOutCommit(context, detection),
        bundle && (0,plan_uncommitted/* readUncommitted */.U)(git),
        bundle?.recipients.length &&
            loadArchive().then(({ checkRecipients }) => checkRecipients(bundle.recipients)),
    ]);
    const gate = mode === 'drift' || !first
        ? undefined
        : await (0,gates/* openGates */.x)(context, { head, base, rules }, { cost: mode === 'normal' });
    const secrets = (0,open_secrets/* openSecrets */.c)(context, { head, base: rules ?? base });
    const workshop = new runner_workshop/* Workshop */.c(context, head, secrets);
    try {
        const { stage } = workshop.head;
        const versionOptions = { cwd: git.root, signal: new AbortController().signal };
        const terragrunt = bundle && usesTerragrunt
            ? (0,runner_terragrunt/* terragruntVersion */.Nh)({ ...versionOptions, env: stage.withProbeAnswer(stage.context.env) })
            : undefined;
        terragrunt?.catch(() => undefined);
        const run = {
            context,
            detection,
            mode,
            workshop,
            secrets,
            gate,
            folder: workshop.folder(),
            keepsPlans: bundle !== undefined,
            outcomes: new Map(),
            selected: new Set(detection.selected.map(({ unit }) => unit.id)),
            editsIn: (0,remembered/* remembered */.H)(editDigester),
            // While the first plan runs there is time for what only the bundle needs.
            onPlanning: () => bundle && setImmediate(() => void loadArchive()),
        };
        const entries = await listEntries(run, selection);
        await planEntries(run, entries);
        const outcomes = entries.flatMap(({ unit }) => run.outcomes.get(unit.id) ?? []);
        protectLiveStates(outcomes);
        const report = { commit, mode, units: outcomes.map(({ plan }) => plan) };
        if (!bundle)
            return report;
        const manifest = {
            version: 1,
            createdAt: new Date().toISOString(),
            repository: bundle.repository,
            base: base?.tree.commit,
            rules: rules?.tree.commit,
            workingTree: head.tree.commit === undefined,
            uncommitted: uncommitted?.digests ?? {},
            terragrunt: await terragrunt,
            report,
            units: savedUnits(run, entries),
            attachment: bundle.attachment,
        };
        external_node_fs_default().writeFileSync(external_node_path_default().join(run.folder, bundle_layout/* MANIFEST_FILE */.h), JSON.stringify(manifest));
        await (await loadArchive()).packArchive(run.folder, bundle.file, bundle.recipients);
        return report;
    }
    finally {
        await workshop.close();
        await gate?.close();
    }
}


/***/ })

};
