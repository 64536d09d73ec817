export const id = 114;
export const ids = [114];
export const modules = {

/***/ 24570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ changesRules),
/* harmony export */   L: () => (/* binding */ backlogReader)
/* harmony export */ });
/* harmony import */ var _remembered_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82919);
/* harmony import */ var _repo_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39309);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91149);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72338);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97963);
/* harmony import */ var _detector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52183);






/** Whether the settings or the policies differ between the two sides of a detection. */
function changesRules({ base, head, changedPaths }) {
    const policies = [...(base?.settings.policies ?? []), ...head.settings.policies];
    return changedPaths.some((0,_repo_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)([_repo_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP, ...policies]));
}
/** Returns the function that reads an environment's ledger and detects from there. */
function backlogReader(job, detector, head, ledgers, scoped) {
    const { commit } = job.run;
    const unitsIn = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .H)((catalog) => (0,_group_by_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(catalog.units(), (unit) => unit.environment));
    const isInHistory = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .H)((earlier) => (0,_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(job, earlier, commit));
    const exists = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .H)((earlier) => (0,_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .tryFetchCommit */ .ni)(job, detector.git, earlier));
    /** The units whose upstream in another environment has been applied since they were last planned. */
    async function staleImporters(units, record) {
        const imports = [];
        const stale = new Set();
        const edges = units.flatMap((unit) => unit.dependencies
            .filter(({ environment }) => environment !== unit.environment)
            .map((to) => ({ unit, to })));
        for (const [environment, group] of (0,_group_by_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(edges, ({ to }) => to.environment)) {
            const upstream = await ledgers.read(environment);
            imports.push({ environment, position: upstream.position });
            const seen = record?.imports.find((entry) => entry.environment === environment)?.position ?? 0;
            const changes = upstream.record?.exports.filter(({ position }) => position >= seen) ?? [];
            const changed = new Set(changes.flatMap(({ units: paths }) => (paths === 'all' ? [] : paths)));
            const all = changes.some(({ units: paths }) => paths === 'all');
            for (const { unit, to } of group)
                if (all || changed.has(to.path))
                    stale.add(unit.path);
        }
        return { imports, stale: [...stale] };
    }
    /** The unfinished and the removed units that are ignored, which no later comparison with the ledger would find. */
    function ignoredUnits(environment, { base }, unfinished) {
        const isIgnored = (0,_repo_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .k)(head.settings.ignore);
        const commit = base?.tree.commit;
        const removed = base && commit !== undefined && head.settings.ignore.length > 0
            ? (unitsIn(base).get(environment) ?? [])
                .filter(({ id, path }) => !head.unit(id) && !unfinished.has(path))
                .map(({ path }) => ({ path, environment, commit, since: commit }))
            : [];
        return [...unfinished.values(), ...removed].filter(({ path }) => isIgnored(path));
    }
    /** A record that is not proven is used only to find units, and only through commits of this branch. */
    async function unfinishedLists({ record, doubt }) {
        const listsOf = ({ unfinished, ignored = [] }) => [...ignored, ...unfinished];
        const lists = record ? listsOf(record) : [];
        const doubtful = doubt?.record;
        const unproven = doubtful
            ? [{ commit: doubtful.commit, units: 'all' }, ...listsOf(doubtful)]
            : [];
        for (const { commit, since, units } of unproven) {
            if (!(await isInHistory(commit)))
                continue;
            lists.push({ commit, since: since && (await isInHistory(since)) ? since : undefined, units });
        }
        return lists;
    }
    return (0,_remembered_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .H)(async (name) => {
        const ledger = await ledgers.read(name);
        const { record, doubt } = ledger;
        const units = unitsIn(head).get(name) ?? [];
        const notes = [];
        const available = async (earlier) => {
            if (earlier === undefined || (await exists(earlier)))
                return earlier;
            notes.push(`The ledger of \`${name}\` names the commit \`${earlier.slice(0, 7)}\`, which no longer exists. Every unit is planned, but one that only that commit held cannot be found.`);
            return undefined;
        };
        const unproven = doubt?.record && (await isInHistory(doubt.record.commit)) ? doubt.record : undefined;
        const start = record ?? unproven;
        const base = await available(start?.commit);
        const unfinished = new Map();
        for (const list of await unfinishedLists(ledger)) {
            if (!(await available(list.commit)))
                continue;
            const catalog = list.units === 'all' ? await detector.catalog(list.commit) : undefined;
            const paths = list.units === 'all'
                ? catalog &&
                    unitsIn(catalog)
                        .get(name)
                        ?.map(({ path }) => path)
                : list.units;
            const since = await available(list.since);
            for (const path of paths ?? [])
                unfinished.set(path, { path, environment: name, commit: list.commit, since });
        }
        if (doubt) {
            notes.push(`The last record in the ledger of \`${name}\` cannot be proven, as happens once its run has expired, so every unit is planned.`);
        }
        else if (!record) {
            if (units.length > 0)
                notes.push(`\`${name}\` has no ledger yet, so every unit is planned.`);
        }
        else if (base !== undefined && !(await isInHistory(base))) {
            notes.push(`The commit last applied to \`${name}\` is no longer on this branch, so every unit is planned.`);
        }
        const { imports, stale } = await staleImporters(units, record);
        const named = base === undefined ? [] : notes.length > 0 ? units.map(({ path }) => path) : stale;
        // A workflow for some environments must not fail on a fault in the others.
        const environments = scoped && units.length > 0 ? [name] : undefined;
        const request = {
            base,
            head: commit,
            unfinished: [...unfinished.values()],
            named,
            environments,
        };
        const whole = await detector.detect(request);
        const older = start?.rules !== undefined && (await exists(start.rules)) ? start.rules : undefined;
        const rulesChanged = older !== undefined || (base !== undefined && changesRules(whole));
        const emptied = whole.selected
            .flatMap(({ unit, status }) => (status === 'removed' ? unit.environment : []))
            .concat(start?.emptied ?? []);
        const ignored = ignoredUnits(name, whole, unfinished);
        const departures = whole.selected.flatMap(({ unit: { id, environment }, stateMoved }) => {
            const since = stateMoved?.from.environment === name ? stateMoved.at.tree.commit : undefined;
            return since === undefined || environment === name ? [] : { id, since };
        });
        let detection = (0,_detector_js__WEBPACK_IMPORTED_MODULE_3__/* .withinEnvironment */ .VH)(whole, name);
        // The head stands in for the base of an idle environment, so that the evaluated trees can be let go.
        if (detection.selected.length === 0 && !rulesChanged)
            detection = { ...detection, base: head, head };
        const rules = older === undefined ? detection.base : await detector.catalog(older);
        return {
            name,
            ledger,
            request,
            detection,
            rules,
            rulesChanged,
            ignored,
            imports,
            departures,
            emptied,
            notes,
        };
    });
}


/***/ }),

/***/ 64131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ dispatchOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58382);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79122);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86324);



function dispatchOf({ event, payload }) {
    const input = (name) => event === 'workflow_dispatch' ? String(payload.inputs?.[name] ?? '').trim() : '';
    const dispatch = {
        environment: input('environment'),
        units: (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(input('units')).map(_repo_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanPath */ .ts),
        refreshOnly: input('refresh-only') === 'true',
        digests: input('digest')
            .toLowerCase()
            .match(/[^\s,`]+/g) ?? [],
        round: Number(input('round') || 1),
    };
    if (!Number.isInteger(dispatch.round) || dispatch.round < 1) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`The input \`round\` is "${input('round')}". Leave it empty: Terrace sets it.`);
    }
    if (dispatch.units.length === 0 && (dispatch.refreshOnly || dispatch.environment)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR('The inputs `environment` and `refresh-only` go with `units`. Name the units, or leave all three empty to apply whatever is merged.');
    }
    return dispatch;
}


/***/ }),

/***/ 3152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ appendRecord),
/* harmony export */   H7: () => (/* binding */ openLedgers),
/* harmony export */   SC: () => (/* binding */ readLedger),
/* harmony export */   VI: () => (/* binding */ listRecords)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58382);
/* harmony import */ var _remembered_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82919);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53778);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97963);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71385);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26627);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86324);







// Anyone who can push a branch can create a deployment that says anything. But only a run's own jobs can
// give it an artifact, so a record is believed when a run on the default branch holds one named for its id.
/** Records have a GitHub environment of their own: naming a real one would create it, or meet its rules. */
const LEDGER_ENVIRONMENT = 'terrace-ledger';
const TASK_PREFIX = 'terrace:';
const proofName = (position) => `terrace-ledger-${position}`;
/** Bounds the calls that forged or expired records can cost. Past it, everything is planned. */
const MOST_RUNS_ASKED = 10;
const PAGE = 100;
/** The latest deployments that claim to be records, newest first. */
async function listRecords(job, environment) {
    const { api, repo } = await job.github();
    const task = environment === undefined ? {} : { task: TASK_PREFIX + environment };
    const parameters = { ...repo, ...task, environment: LEDGER_ENVIRONMENT, per_page: PAGE };
    return (await api.rest.repos.listDeployments(parameters)).data.sort((a, b) => b.id - a.id);
}
/** Needs `deployments: read` and `actions: read`. */
function readLedger(job, environment) {
    return readRecords(runWitness(job), environment, recordsOf(job, environment));
}
/** Reads many ledgers as they are at one moment, with the calls that they have in common made once. */
async function openLedgers(job) {
    const latest = await listRecords(job);
    const witness = runWitness(job);
    const tasks = [...new Set(latest.map(({ task }) => task))].filter((task) => task.startsWith(TASK_PREFIX));
    return {
        /** Those of the latest records, which may include one that no longer has a folder. */
        environments: tasks.map((task) => task.slice(TASK_PREFIX.length)),
        read: (0,_remembered_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .H)((environment) => readRecords(witness, environment, recordsOf(job, environment, latest))),
    };
}
async function* recordsOf(job, environment, latest) {
    yield* latest?.filter(({ task }) => task === TASK_PREFIX + environment) ?? [];
    if (latest && latest.length < PAGE)
        return;
    const oldestSeen = latest?.at(-1)?.id ?? Infinity;
    yield* (await listRecords(job, environment)).filter(({ id }) => id < oldestSeen);
}
/** What the runs that records name have to say about them. */
function runWitness(job) {
    const branchOf = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .H)(_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBranch */ .OR);
    const findRun = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .H)(async (run_id) => {
        const { api, repo } = await job.github();
        return (0,_github_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMissing */ .F)(api.rest.actions.getWorkflowRun({ ...repo, run_id }));
    });
    const listArtifacts = async (run_id, name) => {
        const { api, repo } = await job.github();
        return (await api.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id, name, per_page: PAGE })).data;
    };
    const firstArtifacts = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .H)((runId) => listArtifacts(runId));
    return {
        async standing({ id, sha }, runId) {
            const run = await findRun(runId);
            if (!run)
                return 'unproven';
            if (!(0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_4__/* .isOnBranch */ .sL)(run, await branchOf(job)) || run.head_sha !== sha)
                return 'forged';
            const isProof = ({ name }) => name === proofName(id);
            const { artifacts, total_count } = await firstArtifacts(runId);
            if (artifacts.some(isProof))
                return 'proven';
            const more = total_count > artifacts.length ? (await listArtifacts(runId, proofName(id))).artifacts : [];
            return more.some(isProof) ? 'proven' : 'unproven';
        },
        /** A run whose apply job died may live on. A job that began after the record is not the one that wrote it. */
        async isAtWork({ run: run_id, attempt }, writtenAt) {
            const run = await findRun(run_id);
            if (run?.status === 'completed' || run?.run_attempt !== attempt)
                return false;
            return (await (0,_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .jobsOf */ .aG)(job, run_id)).some(({ status, started_at }) => status === 'in_progress' && started_at <= writtenAt);
        },
    };
}
async function readRecords(witness, environment, deployments) {
    const ledger = { position: 0, applying: false };
    const runsAsked = new Set();
    for await (const deployment of deployments) {
        const { id, payload, created_at } = deployment;
        // An apply that began while a `settled` record was on its way outranks it, so look back that far.
        if (ledger.record && id <= ledger.record.previous)
            break;
        const { run, version } = payload ?? {};
        if (typeof run !== 'number' || !Number.isSafeInteger(run) || run < 1)
            continue;
        if (runsAsked.add(run).size > MOST_RUNS_ASKED)
            break;
        const standing = await witness.standing(deployment, run);
        if (standing === 'forged')
            continue;
        ledger.position ||= id;
        const record = (await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(8416)]).then(__webpack_require__.bind(__webpack_require__, 58416))).LedgerRecord.safeParse(payload).data;
        if (standing === 'unproven') {
            if (!ledger.record)
                ledger.doubt ??= { record };
        }
        else if (!record) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .TerraceError */ .HR(`The ledger of ${environment} (deployment ${id}) has format ${String(version)}, which this release of Terrace cannot read. Use the release that wrote it, or a later one.`);
        }
        else if (record.kind !== 'settled') {
            const applying = record.kind === 'started' && (await witness.isAtWork(record, created_at));
            return { ...ledger, record, writtenAt: created_at, applying };
        }
        else if (!ledger.record) {
            Object.assign(ledger, { record, writtenAt: created_at });
        }
    }
    return ledger;
}
/** Appends a record for this run's commit, and returns the new position. Needs `deployments: write`. */
async function appendRecord(job, environment, fields) {
    const { api, repo } = await job.github();
    const { id: run, attempt, commit } = job.run;
    const { withinPayloadLimit } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(8416)]).then(__webpack_require__.bind(__webpack_require__, 58416));
    const { data } = await api.rest.repos.createDeployment({
        ...repo,
        ref: commit,
        task: TASK_PREFIX + environment,
        environment: LEDGER_ENVIRONMENT,
        description: `${fields.kind}: ${environment}`.slice(0, 140),
        payload: withinPayloadLimit({ version: 1, run, attempt, commit, ...fields }),
        // By default GitHub merges the default branch into the ref, and refuses while any check is running.
        auto_merge: false,
        required_contexts: [],
    });
    if (!('id' in data))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .TerraceError */ .HR(`GitHub wrote no ledger record: ${String(data.message)}`);
    await job.artifacts.upload(proofName(data.id), (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonFile */ .d_)(job.artifacts, 'ledger', { environment }));
    return data.id;
}


/***/ }),

/***/ 26627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ newerRuns),
/* harmony export */   aG: () => (/* binding */ jobsOf),
/* harmony export */   nW: () => (/* binding */ ensureNextRun),
/* harmony export */   vK: () => (/* binding */ siblingRuns),
/* harmony export */   wn: () => (/* binding */ cancelWaitingRuns)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58382);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97963);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64131);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71385);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86324);





/** The latest other runs of this workflow on the default branch. */
async function siblingRuns(job) {
    const { api, repo } = await job.github();
    const branch = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranch */ .OR)(job);
    // A filtered list comes from a search index, which can be days behind.
    const parameters = { ...repo, workflow_id: job.run.workflow, per_page: 100 };
    const { data } = await api.rest.actions.listWorkflowRuns(parameters);
    return data.workflow_runs.filter((run) => run.id !== job.run.id && (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnBranch */ .sL)(run, branch));
}
async function newerRuns(job) {
    return (await siblingRuns(job)).filter(({ id }) => id > job.run.id);
}
async function jobsOf(job, run_id) {
    const { api, repo } = await job.github();
    return api.paginate(api.rest.actions.listJobsForWorkflowRun, { ...repo, run_id, per_page: 100 });
}
/**
 * A job that waits for approval holds its concurrency group, and so would block every later apply.
 * A run reads as `waiting` even while another of its jobs applies, so each job is looked at.
 */
async function cancelWaitingRuns(job) {
    const { api, repo } = await job.github();
    const older = (await siblingRuns(job)).filter(({ id, status }) => id < job.run.id && status !== 'completed');
    const cancelled = [];
    // Newest first, since cancelling the holder of a group lets the job behind it start.
    for (const { id } of older.sort((a, b) => b.id - a.id)) {
        const open = (await jobsOf(job, id)).filter(({ status }) => status !== 'completed');
        if (open.length === 0 || open.some(({ status }) => status !== 'waiting' && status !== 'pending'))
            continue;
        // By the time of a retry, the job may have been approved and have begun.
        const request = { retries: 0, waitsForLimits: false };
        await (0,_github_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMissing */ .F)(api.rest.actions.cancelWorkflowRun({ ...repo, run_id: id, request }), [404, 409]);
        cancelled.push(id);
    }
    return cancelled;
}
/** Makes sure that a run on the branch's tip takes up whatever is left. Returns a sentence that says which. */
async function ensureNextRun(job, { why, maxRounds, repeatRequest }) {
    const dispatch = (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_1__/* .dispatchOf */ .W)(job.run);
    const request = repeatRequest ? requestInputs(dispatch) : undefined;
    const tip = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .currentTip */ .VB)(job);
    for (const { id, head_sha, status } of request ? [] : await newerRuns(job)) {
        if (head_sha !== tip || status === 'completed')
            continue;
        const jobs = await jobsOf(job, id);
        const unstarted = jobs.every((it) => it.status === 'queued') && status === 'queued';
        // A job that is pushed out of a concurrency group ends as cancelled.
        const whole = !jobs.some(({ conclusion }) => conclusion === 'cancelled');
        if (why === 'ledger-moved' ? unstarted : whole)
            return `Run ${id} takes over.`;
    }
    const round = tip === job.run.commit ? dispatch.round + 1 : 1;
    const { workflow } = job.run;
    if (round > maxRounds) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .TerraceError */ .HR(`Work is left after ${maxRounds} rounds, so Terrace starts no more by itself. Read why in this run's summary, then run \`${workflow}\` to go on.`);
    }
    const { api, repo } = await job.github();
    const inputs = { round: String(round), ...request };
    try {
        await api.rest.actions.createWorkflowDispatch({
            ...repo,
            workflow_id: workflow,
            ref: await (0,_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranch */ .OR)(job),
            inputs,
        });
    }
    catch (error) {
        if (!(error instanceof _github_error_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHubError */ .y) || error.status !== 422)
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .TerraceError */ .HR(`Terrace cannot start the next run. Give ${workflow} a \`workflow_dispatch\` trigger with an optional input \`round\`, and no required input. ${error.message}`);
    }
    return 'A new run has been started for what is left.';
}
function requestInputs({ units, environment, refreshOnly }) {
    if (units.length === 0)
        return undefined;
    return {
        units: units.join(','),
        ...(environment && { environment }),
        ...(refreshOnly && { 'refresh-only': 'true' }),
    };
}


/***/ }),

/***/ 80114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  surveyEnvironments: () => (/* binding */ surveyEnvironments)
});

// EXTERNAL MODULE: ./src/shared/detect/detection.ts
var detect_detection = __webpack_require__(2346);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
// EXTERNAL MODULE: ./src/shared/group-by.ts
var group_by = __webpack_require__(72338);
// EXTERNAL MODULE: ./src/shared/github/environment-order.ts
var environment_order = __webpack_require__(57221);
;// CONCATENATED MODULE: ./src/shared/github/approval-rule.ts



const STRICTEST_FIRST = ['environment', 'pull-request', 'none'];
/** A change cannot loosen its own gate, by editing the mode or by moving a unit to a laxer environment. */
function approvalRule(name, selected, sides, 
/** The ledger's commit, which is later than the base while older rules still bind. */
recorded, others) {
    const { base, head } = sides;
    const now = (0,environment_order/* settingsOf */.f)(name, sides);
    const before = [base, recorded].flatMap((it) => (it ? (0,settings/* environmentSettings */.fu)(it.settings, name) : []));
    const modes = new Set([now, ...before].map(({ approval }) => approval));
    const newcomers = selected.filter(({ unit }) => !base?.unit(unit.id));
    for (const other of others) {
        for (const catalog of new Set([base, other.rules])) {
            const cameFrom = ({ unit: { path } }) => {
                const id = (0,detect_unit/* unitId */.KF)({ path, environment: other.name });
                return catalog?.unit(id) !== undefined && head.unit(id) === undefined;
            };
            if (catalog && newcomers.some(cameFrom))
                modes.add((0,settings/* environmentSettings */.fu)(catalog.settings, other.name).approval);
        }
    }
    const githubEnvironment = now.github_environment ?? name;
    const reviewing = before.flatMap((it) => it.approval === 'environment' ? (it.github_environment ?? name) : []);
    return {
        required: STRICTEST_FIRST.find((mode) => modes.has(mode)) ?? 'environment',
        stated: now.approval,
        githubEnvironment,
        formerEnvironment: reviewing.find((former) => former !== githubEnvironment),
    };
}

// EXTERNAL MODULE: ./src/shared/github/backlog.ts
var backlog = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/shared/github/cloud.ts
var cloud = __webpack_require__(43136);
// EXTERNAL MODULE: ./src/shared/github/commits.ts
var commits = __webpack_require__(97963);
// EXTERNAL MODULE: ./src/shared/github/detector.ts
var github_detector = __webpack_require__(52183);
// EXTERNAL MODULE: ./src/shared/github/dispatch.ts
var github_dispatch = __webpack_require__(64131);
// EXTERNAL MODULE: ./src/shared/github/ledger.ts
var ledger = __webpack_require__(3152);
;// CONCATENATED MODULE: ./src/shared/github/waits.ts

/** Everything that can be reached from `start`. It holds `start` only if there is a way back. */
function reachable(start, next) {
    const found = new Set(next(start));
    for (const item of found)
        for (const further of next(item))
            found.add(further);
    return found;
}
/** What must not be destroyed before this unit is applied. */
function usedBy(selected, base) {
    return selected.status === 'removed' ? selected.unit.dependencies : (0,detect_detection/* formerDependencies */.P)(selected, base);
}
/** For each unit, the other environments that it waits for. A removal waits for what used the unit. */
function foreignBlockers(environments) {
    const statuses = new Map(environments.flatMap(({ selected }) => selected.map((it) => [it.unit.id, it.status])));
    const busy = new Set(environments.filter((it) => it.busy).map(({ name }) => name));
    const anyRemoved = [...statuses.values()].includes('removed');
    const blockers = new Map();
    const block = (id, by) => blockers.set(id, (blockers.get(id) ?? new Set()).add(by));
    for (const { name, selected, base } of environments) {
        for (const it of selected) {
            const { unit, status } = it;
            for (const { id, environment } of status === 'removed' ? [] : unit.dependencies) {
                const pending = statuses.has(id) && statuses.get(id) !== 'removed';
                if (environment !== name && (pending || busy.has(environment)))
                    block(unit.id, environment);
            }
            for (const { id, environment } of anyRemoved ? usedBy(it, base) : []) {
                if (environment !== name && statuses.get(id) === 'removed')
                    block(id, name);
            }
        }
    }
    return blockers;
}
/** The blocked units, and those that must come after them. */
function heldUnits({ selected, base }, blockers) {
    const held = new Set();
    const stillUsed = new Set();
    return selected.flatMap((it) => {
        const { unit, status } = it;
        const follows = status === 'removed' ? stillUsed.has(unit.id) : unit.dependencies.some(({ id }) => held.has(id));
        if (!follows && !blockers.has(unit.id))
            return [];
        held.add(unit.id);
        for (const { id } of usedBy(it, base))
            stillUsed.add(id);
        return unit.path;
    });
}
/** Decides which environments go in this run. */
function takeTurns(environments) {
    const byName = new Map(environments.map((environment) => [environment.name, environment]));
    const blockers = foreignBlockers(environments);
    const hasWork = (name) => Boolean(byName.get(name)?.busy || byName.get(name)?.selected.length);
    const ordered = (name) => [...reachable(name, (it) => byName.get(it)?.after ?? [])].filter(hasWork);
    const waits = new Map(environments.map(({ name, selected, busy }) => {
        const upstreams = selected.flatMap(({ unit }) => [...(blockers.get(unit.id) ?? [])]);
        return [
            name,
            busy || selected.length === 0 ? [] : [...new Set([...ordered(name), ...upstreams])].sort(),
        ];
    }));
    const allWaits = (name) => reachable(name, (it) => waits.get(it) ?? []);
    const turns = new Map();
    const moving = new Set();
    for (const environment of environments) {
        const { name, selected, inScope } = environment;
        const waitsFor = waits.get(name) ?? [];
        // Units form no cycle, but their environments can. Each then goes as far as it can, and they take turns.
        // Nor does a broken unit upstream hold more than what depends on it.
        const endless = allWaits(name).has(name) || waitsFor.some((it) => byName.get(it)?.troubled);
        const partly = endless && ordered(name).length === 0;
        const every = waitsFor.length === 0 ? [] : selected.map(({ unit }) => unit.path);
        const held = partly ? heldUnits(environment, blockers) : every;
        if (inScope && (waitsFor.length === 0 || held.length < selected.length))
            moving.add(name);
        turns.set(name, { waitsFor, held, stuck: false });
    }
    for (const [name, turn] of turns) {
        if (turn.waitsFor.length === 0 || moving.has(name))
            continue;
        const outside = turn.waitsFor.some((upstream) => !byName.get(upstream)?.inScope);
        turn.stuck = outside || ![...allWaits(name)].some((upstream) => moving.has(upstream));
    }
    return turns;
}

;// CONCATENATED MODULE: ./src/shared/github/survey.ts














const quoted = (names) => [...names].map((name) => `\`${name}\``).join(', ');
/**
 * Works out, from the ledgers, what each environment lacks and which of them go now. Every run covers all
 * that is pending, even one for named units, and so any run can take the place of an older one.
 */
async function surveyEnvironments(job, detector, scope) {
    await (0,commits/* requireDefaultBranch */.TH)(job);
    const dispatch = (0,github_dispatch/* dispatchOf */.W)(job.run);
    const tip = await (0,commits/* currentTip */.VB)(job);
    if (tip !== job.run.commit) {
        return {
            superseded: true,
            notes: [`The branch has moved on to \`${tip.slice(0, 7)}\`, so this run steps aside.`],
        };
    }
    const head = await detector.catalog(job.run.commit);
    const backlogs = await readBacklogs(job, detector, head, scope);
    const inScope = (name) => scope.length === 0 || scope.includes(name);
    const named = namedUnits(head, dispatch, inScope);
    const turns = takeTurns(backlogs.map(({ name, detection: { selected, base }, ledger }) => {
        const { after } = (0,settings/* environmentSettings */.fu)(head.settings, name);
        const troubled = Boolean(ledger.record?.unfinished.length) && !ledger.applying;
        return { name, selected, base, after, troubled, busy: ledger.applying, inScope: inScope(name) };
    }));
    const awaited = new Set([...turns.values()].flatMap(({ waitsFor }) => waitsFor));
    const exported = new Set(head
        .units()
        .flatMap((unit) => unit.dependencies.filter((it) => it.environment !== unit.environment).map(detect_unit/* unitId */.KF)));
    // Once the others are past the commit that deletes an environment, only their records still name it.
    const live = new Set(head.units().map(({ environment }) => environment));
    const emptied = backlogs.flatMap(({ name, detection }) => live.has(name) || detection.selected.length === 0 ? [] : name);
    const departures = new Map(backlogs.flatMap((it) => it.departures).map(({ id, since }) => [id, since]));
    async function orderFor(backlog, turn) {
        const { name, ledger, rules, ignored, imports } = backlog;
        const wanted = named.get(name)?.map(({ path }) => path) ?? [];
        if (wanted.length > 0)
            requireReady(backlog, turn, dispatch);
        // The ledger that a unit arrives in may be too old to have seen it where it was.
        const arrivals = backlog.detection.selected.flatMap(({ unit, stateMoved }) => stateMoved ? [] : (departures.get(unit.id) ?? []));
        const request = {
            ...backlog.request,
            named: [...(backlog.request.named ?? []), ...wanted],
            movesSince: [...new Set(arrivals)],
        };
        const detection = wanted.length + arrivals.length > 0
            ? (0,github_detector/* withinEnvironment */.VH)(await detector.detect(request), name)
            : backlog.detection;
        const refreshOnly = dispatch.refreshOnly && wanted.length > 0;
        const [held, asked] = [new Set(turn.held), new Set(wanted)];
        const selected = detection.selected.filter(({ unit }) => !refreshOnly || asked.has(unit.path));
        const sides = { base: rules, head };
        const hold = holdOf(backlog, turn);
        if (hold)
            return { ...(0,environment_order/* environmentOrder */.C)(name, request, [], sides), hold };
        if (selected.length === 0 && !backlog.rulesChanged)
            return undefined;
        const going = selected.filter(({ unit }) => !held.has(unit.path));
        const unfinished = new Map(request.unfinished?.map((it) => [it.path, it]));
        return {
            ...(0,environment_order/* environmentOrder */.C)(name, request, going.map(detect_detection/* summarize */.e), sides),
            release: {
                mode: refreshOnly ? 'refresh-only' : 'normal',
                position: ledger.position,
                doubted: ledger.doubt !== undefined,
                base: request.base,
                rules: backlog.rulesChanged ? rules?.tree.commit : undefined,
                approval: approvalRule(name, going, sides, detection.base, backlogs),
                applyCloud: (0,cloud/* cloudFor */.l)((0,environment_order/* settingsOf */.f)(name, sides), 'apply'),
                // A refresh that fails must not come back as an ordinary plan, which would undo what it was to accept.
                pending: refreshOnly
                    ? []
                    : selected.map((it) => ({
                        path: it.unit.path,
                        commit: lastHeld(it, tip),
                        again: unfinished.has(it.unit.path) && it.status !== 'removed',
                        since: it.stateMoved?.at.tree.commit ?? unfinished.get(it.unit.path)?.since ?? request.base,
                    })),
                ignored,
                held: turn.held,
                exported: going
                    .filter(({ unit }) => exported.has(unit.id))
                    .map(({ unit: { path } }) => ({ path, unsure: unfinished.has(path) || Boolean(ledger.doubt) })),
                imports,
                emptied: emptied.length > 0 ? emptied : undefined,
                awaited: awaited.has(name),
            },
        };
    }
    const covered = backlogs.filter(({ name }) => inScope(name));
    const environments = [];
    for (const backlog of covered) {
        const turn = turns.get(backlog.name);
        const order = turn && (await orderFor(backlog, turn));
        if (order)
            environments.push(order);
    }
    const problems = covered.flatMap(({ detection }) => detection.problems);
    return {
        environments,
        problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
        notes: [...new Set(covered.flatMap(({ notes }) => notes))],
    };
}
function lastHeld({ removedAt }, head) {
    return removedAt?.tree.commit ?? head;
}
/** The backlogs of the environments in scope, and of all that those may have to wait for. */
async function readBacklogs(job, detector, head, scope) {
    const ledgers = await (0,ledger/* openLedgers */.H7)(job);
    const known = new Set([...head.units().map(({ environment }) => environment), ...ledgers.environments]);
    const requireKnown = (name, where) => {
        if (known.has(name) || Object.hasOwn(head.settings.environments, name))
            return name;
        throw new errors/* TerraceError */.HR(`${where} names \`${name}\`, which is no environment. There are: ${quoted(known)}.`);
    };
    const backlogOf = (0,backlog/* backlogReader */.L)(job, detector, head, ledgers, scope.length > 0);
    const wanted = scope.length > 0 ? scope.map((name) => requireKnown(name, 'The input `environments`')) : known;
    // Environments at one commit share a detection, if they ask for it one after the other.
    const commits = [];
    for (const name of wanted)
        commits.push([name, (await ledgers.read(name)).record?.commit ?? '']);
    const names = new Set([...(0,group_by/* groupBy */.$)(commits, ([, commit]) => commit).values()].flat().map(([name]) => name));
    const backlogs = [];
    for (const name of names) {
        const backlog = await backlogOf(name);
        backlogs.push(backlog);
        for (const { environment } of backlog.imports)
            names.add(environment);
        for (const emptied of scope.length === 0 ? backlog.emptied : [])
            names.add(emptied);
        for (const earlier of (0,settings/* environmentSettings */.fu)(head.settings, name).after) {
            names.add(requireKnown(earlier, `In ${settings/* SETTINGS_FILE */.tP}, the \`after\` of \`${name}\``));
        }
    }
    return backlogs.sort((a, b) => (a.name < b.name ? -1 : 1));
}
/** The units that a dispatch names, by environment. */
function namedUnits(head, dispatch, inScope) {
    const paths = new Set(dispatch.units);
    const units = head
        .units()
        .filter(({ path, environment }) => paths.has(path) && inScope(environment))
        .filter(({ environment }) => !dispatch.environment || environment === dispatch.environment);
    for (const { path } of units)
        paths.delete(path);
    if (paths.size === 0)
        return (0,group_by/* groupBy */.$)(units, ({ environment }) => environment);
    const where = dispatch.environment
        ? `the environment \`${dispatch.environment}\``
        : "this workflow's environments";
    throw new errors/* TerraceError */.HR(`No unit in ${where} has the path ${quoted(paths)}. Give paths from the repository root.`);
}
/** A request for named units is in no ledger, so it is refused where it would otherwise be put off and lost. */
function requireReady({ name, ledger, detection }, turn, { refreshOnly }) {
    const obstacle = (ledger.applying && 'is being applied') ||
        (turn.waitsFor.length > 0 && `has merged changes that wait for ${quoted(turn.waitsFor)}`) ||
        (refreshOnly && detection.selected.length > 0 && 'has merged changes that a refresh would partly record');
    if (obstacle)
        throw new errors/* TerraceError */.HR(`\`${name}\` ${obstacle}. Start this run again once that is applied.`);
}
function holdOf({ name, ledger, detection }, { waitsFor, held, stuck }) {
    if (ledger.applying) {
        return {
            stuck: false,
            reason: `\`${name}\` is being applied by another run, which starts the next when it ends.`,
        };
    }
    if (held.length === 0 || held.length < detection.selected.length)
        return undefined;
    const sequel = stuck
        ? `but no run of this workflow can apply that first. Check \`after\` in ${settings/* SETTINGS_FILE */.tP} for a circle, or apply it by its own workflow and then start this one again`
        : 'whose apply starts the next run';
    return { stuck, reason: `\`${name}\` has changes that wait for ${quoted(waitsFor)}, ${sequel}.` };
}


/***/ })

};
