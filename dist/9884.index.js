export const id = 9884;
export const ids = [9884];
export const modules = {

/***/ 79884:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_apply_apply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68868);
/* harmony import */ var _src_shared_apply_verify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90417);
/* harmony import */ var _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(58382);
/* harmony import */ var _src_shared_github_apply_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53043);
/* harmony import */ var _src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53778);
/* harmony import */ var _src_shared_github_conclusion_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33566);
/* harmony import */ var _src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52183);
/* harmony import */ var _src_shared_github_saved_plans_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37999);
/* harmony import */ var _src_shared_github_workflow_job_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(85458);
/* harmony import */ var _src_shared_plan_bundle_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41273);
/* harmony import */ var _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(56135);
/* harmony import */ var _src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64482);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87037);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(34255);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(24025);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(40146);

















await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_13__/* .runAction */ .C)(async () => {
    const identities = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .keysInput */ .BD)('identity', 'TERRACE_PLAN_IDENTITY');
    for (const identity of identities)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret(identity);
    if (identities.length === 0) {
        throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .TerraceError */ .HR('There is no key to open the saved plan. Put the private half of the plan key in the secret TERRACE_PLAN_IDENTITY, and pass it on from the calling workflow (the input `identity` of actions/apply).');
    }
    const bundles = (0,_src_shared_github_saved_plans_js__WEBPACK_IMPORTED_MODULE_7__/* .parseBundles */ .z)(_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('bundles'), _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('environment'));
    const [{ environment }] = bundles;
    const pulls = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('pull-requests');
    const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_11__/* .workflowJob */ .Zv)();
    const { repository, commit } = job.run;
    const git = await (0,_job_js__WEBPACK_IMPORTED_MODULE_11__/* .openCheckout */ .Hj)(job);
    const context = await (0,_job_js__WEBPACK_IMPORTED_MODULE_11__/* .runContext */ .pO)(job, git);
    const outcome = await (0,_src_shared_github_apply_job_js__WEBPACK_IMPORTED_MODULE_3__/* .applyEnvironment */ .G)(job, (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_6__/* .openDetector */ .BT)(job, git), {
        bundles,
        pullRequests: pulls ? (pulls.match(/\d+/g) ?? []).map(Number) : undefined,
        maxRounds: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .maxRounds */ .IR)(),
        open: (file) => (0,_src_shared_plan_bundle_js__WEBPACK_IMPORTED_MODULE_8__/* .openBundle */ .h)(file, identities),
        hasExpired: ({ manifest }) => (0,_src_shared_apply_verify_js__WEBPACK_IMPORTED_MODULE_2__/* .hasExpired */ .oN)(manifest),
        apply: (opened) => (0,_src_shared_apply_apply_js__WEBPACK_IMPORTED_MODULE_1__/* .apply */ .B)(context, { bundles: opened, repository, environments: [environment], whenStale: 'next-round' }),
    });
    const { result, units, notes } = outcome;
    if (units.length > 0)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .log */ .Rm)((0,_src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .applyText */ .iY)({ units }, { color: false }));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('result', result);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('report-file', (0,_src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonFile */ .d_)(job.artifacts, 'apply', { commit, units }));
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .writeSummary */ .Sy)((0,_src_shared_github_apply_job_js__WEBPACK_IMPORTED_MODULE_3__/* .renderOutcome */ .z)(job, environment, outcome, _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_15__/* .SUMMARY_LIMIT */ .Jt));
    await (0,_src_shared_github_workflow_job_js__WEBPACK_IMPORTED_MODULE_16__/* .orWarn */ .w)(job, 'hand on the result', (0,_src_shared_github_conclusion_js__WEBPACK_IMPORTED_MODULE_5__/* .publishOutcome */ .j)(job, environment, result));
    if (result !== 'done' && result !== 'superseded') {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed([`Not everything is applied to \`${environment}\`.`, ...notes].join(' '));
    }
    else if (notes.length > 0) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.notice(notes.join(' '));
    }
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 12757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ applyVerdict)
/* harmony export */ });
function applyVerdict(units) {
    const any = (...results) => units.some(({ result }) => results.includes(result));
    if (any('failed', 'blocked', 'cancelled'))
        return 'failed';
    return any('next-round') ? 'next-round' : 'done';
}


/***/ }),

/***/ 43061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ driftVerdict)
/* harmony export */ });
function driftVerdict(units) {
    if (units.some(({ result }) => result === 'failed'))
        return 'failed';
    return units.every(({ result }) => result === 'clean') ? 'clean' : 'found';
}


/***/ }),

/***/ 53043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ applyEnvironment),
/* harmony export */   z: () => (/* binding */ renderOutcome)
/* harmony export */ });
/* harmony import */ var _apply_apply_report_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(12757);
/* harmony import */ var _remembered_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(82919);
/* harmony import */ var _report_apply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34512);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31122);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53778);
/* harmony import */ var _backlog_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24570);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83235);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97963);
/* harmony import */ var _detector_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52183);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3152);
/* harmony import */ var _merged_pulls_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45544);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99421);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59036);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(26627);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37999);
/* harmony import */ var _workflow_job_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(85458);
















/** Applies one environment's saved plans, if they were approved and nothing has overtaken them. */
async function applyEnvironment(job, detector, request) {
    await (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .requireDefaultBranch */ .TH)(job);
    await (0,_detector_js__WEBPACK_IMPORTED_MODULE_6__/* .requireCheckout */ .EJ)(detector.git, job.run.commit);
    const [{ environment }] = request.bundles;
    const bundles = [];
    try {
        for (const reference of request.bundles) {
            const file = await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .downloadPinned */ .B9)(job.artifacts, reference);
            const bundle = file === undefined ? undefined : await request.open(file);
            if (bundle)
                bundles.push(bundle);
            if (!bundle || request.hasExpired(bundle)) {
                const reason = `The saved plan for \`${environment}\` has expired.`;
                return await stepAside(job, request, { result: 'expired', units: [], notes: [reason] });
            }
        }
        return await applyProposal(job, detector, request, (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_12__/* .proposalOf */ .c)(job.run, environment, bundles), bundles);
    }
    finally {
        for (const bundle of bundles)
            await bundle.close();
    }
}
async function stepAside(job, { bundles: [{ environment }], maxRounds }, outcome) {
    const repeatRequest = (0,_release_js__WEBPACK_IMPORTED_MODULE_10__/* .wasRequested */ .mn)(job, environment);
    outcome.notes.push(await (0,_runs_js__WEBPACK_IMPORTED_MODULE_11__/* .ensureNextRun */ .nW)(job, { why: 'stepped-aside', maxRounds, repeatRequest }));
    return outcome;
}
async function applyProposal(job, detector, request, proposal, bundles) {
    const { environment, release, units } = proposal;
    const finder = (0,_merged_pulls_js__WEBPACK_IMPORTED_MODULE_8__/* .pullFinder */ .Y)(job);
    const findPulls = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_13__/* .remembered */ .H)((numbers) => numbers ? finder.byNumber(numbers) : finder.behind(release.base, units));
    // The old rules and the removed units are read from their commits.
    const commits = [
        release.rules,
        release.base,
        ...release.pending.flatMap(({ commit, since }) => [commit, since]),
    ];
    for (const commit of new Set(commits))
        if (commit)
            await (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .tryFetchCommit */ .ni)(job, detector.git, commit);
    // The approval is checked first, so that the ledger and the branch are read at the last moment.
    const refusal = await whyUnapproved(job, proposal, () => findPulls(request.pullRequests));
    const ledger = await (0,_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .readLedger */ .SC)(job, environment);
    const tip = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .currentTip */ .VB)(job);
    if (!(0,_release_js__WEBPACK_IMPORTED_MODULE_10__/* .isAsPlanned */ .tg)(ledger, release)) {
        const { reason, needsRun, unresolved } = (0,_release_js__WEBPACK_IMPORTED_MODULE_10__/* .afterOvertaking */ .fE)(job, environment, ledger, tip);
        const outcome = {
            result: unresolved ? 'refused' : 'superseded',
            units: [],
            notes: [reason],
        };
        return needsRun ? stepAside(job, request, outcome) : outcome;
    }
    const overtaken = await whyOvertaken(job, detector, environment, tip);
    if (overtaken)
        return stepAside(job, request, { result: 'superseded', units: [], notes: [overtaken] });
    const outcome = refusal
        ? { result: 'refused', units: [], notes: [refusal] }
        : await applyAndRecord(job, proposal, ledger, request.maxRounds, () => request.apply(bundles));
    const numbers = request.pullRequests ??
        (await (0,_workflow_job_js__WEBPACK_IMPORTED_MODULE_14__/* .orWarn */ .w)(job, 'find the merged pull requests', findPulls(undefined)))?.map(({ number }) => number);
    const body = renderOutcome(job, environment, outcome, _comments_js__WEBPACK_IMPORTED_MODULE_4__/* .BODY_LIMIT */ .Th);
    await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .postOutcome */ .R)(job, { environment, position: release.position }, numbers ?? [], body);
    return outcome;
}
/** The gate has asked the same, but a job can be written or re-run without one. */
async function whyUnapproved(job, proposal, findPulls) {
    if ((0,_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .breaksRules */ .eG)(proposal.units))
        return 'The plan breaks a rule, so none of it is applied.';
    if (!proposal.units.some(_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .mayApply */ .Kj))
        return undefined;
    const admission = await (0,_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .admit */ .w4)(job, proposal, findPulls);
    if (admission.kind === 'withheld')
        return admission.reason;
    const { kind, githubEnvironment } = admission;
    if (kind === 'granted' || (await (0,_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .wasApproved */ .VK)(job, githubEnvironment)))
        return undefined;
    return `No reviewer has approved this run for the GitHub environment \`${githubEnvironment}\`. The apply job must name it as its \`environment\`.`;
}
async function whyOvertaken(job, detector, environment, tip) {
    const { commit } = job.run;
    if (tip === commit)
        return undefined;
    if (!(await (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .isAncestor */ .QX)(job, commit, tip))) {
        return `The commit \`${commit.slice(0, 7)}\` is no longer on the default branch, so this plan is not applied.`;
    }
    const since = (0,_detector_js__WEBPACK_IMPORTED_MODULE_6__/* .withinEnvironment */ .VH)(await detector.detect({ base: commit, head: tip }), environment);
    if (since.selected.length === 0 && !(0,_backlog_js__WEBPACK_IMPORTED_MODULE_3__/* .changesRules */ .J)(since))
        return undefined;
    return `The default branch, now at \`${tip.slice(0, 7)}\`, has further changes for \`${environment}\`, so this plan is not applied.`;
}
async function applyAndRecord(job, { environment, release, units: planned }, ledger, maxRounds, apply) {
    const outcome = { result: 'done', units: [], notes: [] };
    const fail = (reason) => {
        outcome.result = 'failed';
        outcome.notes.push(reason);
    };
    const perform = async () => {
        outcome.units = (await apply()).units;
        outcome.result = (0,_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_15__/* .applyVerdict */ .s)(outcome.units);
    };
    let step = { kind: 'settled', previous: release.position };
    if (planned.some(_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .mayApply */ .Kj)) {
        step = {
            kind: 'finished',
            previous: await (0,_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .appendRecord */ .EB)(job, environment, (0,_release_js__WEBPACK_IMPORTED_MODULE_10__/* .startedRecord */ .nE)(release, ledger)),
        };
        await (0,_workflow_job_js__WEBPACK_IMPORTED_MODULE_14__/* .attempt */ .C)(perform(), fail);
    }
    else {
        outcome.units = (0,_release_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutApply */ .JA)(planned);
        outcome.result = (0,_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_15__/* .applyVerdict */ .s)(outcome.units);
    }
    const close = async () => {
        const record = (0,_release_js__WEBPACK_IMPORTED_MODULE_10__/* .closingRecord */ .Tz)(release, ledger, step, outcome.units);
        await (0,_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .appendRecord */ .EB)(job, environment, record);
        // Read after the record is written: a run that starts later sees the record, and needs no help.
        const moved = (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .currentTip */ .VB)(job)) !== job.run.commit;
        // A failed apply is never tried again unasked. A unit that failed to plan is not tried at all.
        const unplanned = new Set(planned.filter(({ result }) => result === 'failed').map(({ path }) => path));
        const stopped = ({ path, result }) => result === 'cancelled' || (result === 'failed' && !unplanned.has(path));
        const failed = outcome.units.length === 0 ? outcome.result === 'failed' : outcome.units.some(stopped);
        const more = outcome.units.some(({ result }) => result === 'next-round') || (0,_release_js__WEBPACK_IMPORTED_MODULE_10__/* .hasSequel */ .U5)(job, release, record);
        // A newer run may have found this environment busy, or be queued behind another job of this one.
        if (moved || (!failed && (more || (step.kind === 'finished' && (await (0,_runs_js__WEBPACK_IMPORTED_MODULE_11__/* .newerRuns */ .AL)(job)).length > 0)))) {
            outcome.notes.push(await (0,_runs_js__WEBPACK_IMPORTED_MODULE_11__/* .ensureNextRun */ .nW)(job, { why: 'ledger-moved', maxRounds }));
        }
        else if (outcome.result === 'failed') {
            outcome.notes.push('Re-run the failed job, or merge a fix. Either plans what is left afresh.');
        }
        if (outcome.result === 'done' && record.unfinished.length > 0)
            outcome.result = 'next-round';
    };
    await (0,_workflow_job_js__WEBPACK_IMPORTED_MODULE_14__/* .attempt */ .C)(close(), fail);
    return outcome;
}
/** For the job's summary and for the merged pull request. */
function renderOutcome(job, environment, outcome, limit) {
    const { commit, url: runUrl } = job.run;
    const { result, units, notes } = outcome;
    const verdict = result === 'done' || result === 'failed' ? result : 'next-round';
    return (0,_report_apply_js__WEBPACK_IMPORTED_MODULE_0__/* .renderApply */ .lv)({ commit, runUrl, environment, units, notes, verdict }, limit);
}


/***/ }),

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

/***/ 33566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ concludeApply),
/* harmony export */   j: () => (/* binding */ publishOutcome)
/* harmony export */ });
/* harmony import */ var _report_apply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34512);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83235);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97963);
/* harmony import */ var _hand_off_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31976);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3152);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25409);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99421);
/* harmony import */ var _job_results_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59929);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26627);









/** An environment is applied once in a run, whichever order it came from. */
const APPLIES = { id: 'any' };
const legName = (environment) => (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .commentKey */ .Td)('environment', [environment]);
/** Lets the last job know that an apply job has spoken for itself. */
function publishOutcome(job, environment, result) {
    return (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_3__/* .publishResult */ .v9)(job, 'apply', APPLIES, legName(environment), result);
}
/** Whether an apply of this run began and wrote no closing record, and so started no run after it. */
async function anyLeftOpen(job, legs) {
    for (const { environment } of legs) {
        const { record } = await (0,_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .readLedger */ .SC)(job, environment);
        if (record?.kind === 'started' && record.run === job.run.id)
            return true;
    }
    return false;
}
/** Speaks for the apply jobs that could not: those that were rejected, pushed out of their queue or lost. */
async function concludeApply(job, order, results, legs) {
    const failures = (0,_job_results_js__WEBPACK_IMPORTED_MODULE_8__/* .jobFailures */ .N)(results, () => false);
    if (!legs && results.get('gate') === 'success')
        failures.push(`The job \`gate\` lost its output, so nothing was applied. ${_order_js__WEBPACK_IMPORTED_MODULE_5__/* .DROPPED_OUTPUT */ .v}`);
    const outcomes = legs?.length
        ? await (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_3__/* .collectResults */ .n1)(job, 'apply', APPLIES)
        : new Map();
    const silent = legs?.filter(({ environment }) => !outcomes.has(legName(environment))) ?? [];
    for (const { environment, 'pull-requests': numbers } of silent) {
        const sentence = `The apply job for \`${environment}\` left no result: it was rejected, replaced by a newer run, or ended early. The next run plans whatever is not applied.`;
        failures.push(sentence);
        const position = order.environments.find(({ name }) => name === environment)?.release?.position ?? 0;
        const details = { commit: order.commit, runUrl: job.run.url, environment, units: [], notes: [sentence] };
        const body = (0,_report_apply_js__WEBPACK_IMPORTED_MODULE_0__/* .renderApply */ .lv)({ ...details, verdict: 'next-round' }, _comments_js__WEBPACK_IMPORTED_MODULE_1__/* .BODY_LIMIT */ .Th);
        await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .postOutcome */ .R)(job, { environment, position }, JSON.parse(numbers), body);
    }
    const unsure = legs?.filter(({ environment }) => (outcomes.get(legName(environment)) ?? 'failed') === 'failed');
    if (unsure?.length && (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .currentTip */ .VB)(job)) !== order.commit) {
        // A later merge's run may have found the environment busy and left it to this one, though it is still alive.
        const leftOpen = await anyLeftOpen(job, unsure);
        if (leftOpen || silent.length > 0)
            failures.push(await (0,_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .ensureNextRun */ .nW)(job, { why: leftOpen ? 'ledger-moved' : 'stepped-aside', maxRounds: 1 }));
    }
    if (failures.length > 0)
        return { result: 'failed', sentences: failures };
    const sentences = [
        ...(order.superseded ? order.notes : []),
        ...order.environments.flatMap(({ hold }) => hold?.reason ?? []),
        ...(legs ?? [])
            .filter(({ environment }) => outcomes.get(legName(environment)) !== 'done')
            .map(({ environment }) => `A newer run takes over \`${environment}\`.`),
    ];
    return { result: sentences.length > 0 ? 'continued' : 'done', sentences };
}


/***/ }),

/***/ 52183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BT: () => (/* binding */ openDetector),
/* harmony export */   EJ: () => (/* binding */ requireCheckout),
/* harmony export */   IS: () => (/* binding */ shardOf),
/* harmony export */   VH: () => (/* binding */ withinEnvironment),
/* harmony export */   vb: () => (/* binding */ detectWhole),
/* harmony export */   xy: () => (/* binding */ wholeRequest)
/* harmony export */ });
/* harmony import */ var _detect_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32274);
/* harmony import */ var _detect_detect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65709);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58382);
/* harmony import */ var _remembered_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82919);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97963);





/** Each holds two evaluated trees. */
const DETECTIONS_KEPT = 2;
function openDetector(job, git) {
    const fetch = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .H)((commit) => (0,_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchCommit */ .iH)(job, git, commit));
    const recent = new Map();
    const detectFetched = async (request) => {
        const { base, head, unfinished = [], movesSince = [] } = request;
        const commits = [
            base,
            head,
            ...movesSince,
            ...unfinished.flatMap(({ commit, since }) => [commit, since]),
        ];
        for (const commit of new Set(commits))
            if (commit !== undefined)
                await fetch(commit);
        return (0,_detect_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .detect */ .o)(git, request);
    };
    return {
        git,
        detect(request) {
            const key = JSON.stringify(request);
            const detection = recent.get(key) ?? detectFetched(request);
            recent.set(key, detection);
            for (const old of [...recent.keys()].slice(0, -DETECTIONS_KEPT))
                recent.delete(old);
            return detection;
        },
        catalog: (0,_remembered_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .H)(async (commit) => {
            await fetch(commit);
            return (0,_detect_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .readCatalog */ .uM)(git, commit);
        }),
    };
}
function withinEnvironment(detection, environment) {
    return {
        ...detection,
        selected: detection.selected.filter(({ unit }) => unit.environment === environment),
    };
}
/** The request of a review or a drift sweep, which is the same for every environment. */
function wholeRequest({ base, commit, scope, }) {
    return { base, head: commit, environments: scope.length > 0 ? scope : undefined };
}
/** Tools run on the files, so those must be the commit that was detected. */
async function requireCheckout(git, commit) {
    const head = await git.resolve('HEAD');
    if (head === commit)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .TerraceError */ .HR(`This job has ${head} checked out, but the run is for ${commit}. Check out the run's own commit: give actions/checkout no \`ref\`.`);
}
/** All that a review or a drift sweep selected. */
async function detectWhole(detector, order) {
    await requireCheckout(detector.git, order.commit);
    return detector.detect(wholeRequest(order));
}
function shardOf(order, id) {
    const shard = order.shards.find((candidate) => candidate.id === id);
    if (shard)
        return shard;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .TerraceError */ .HR(`The order has no job "${id}". Set the input \`job\` to \`matrix.job\`.`);
}


/***/ }),

/***/ 59929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ jobFailures),
/* harmony export */   c: () => (/* binding */ parseResults)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** Reads `detect=success plan=failure`. A typo gives an empty result, which must not pass for a success. */
function parseResults(input) {
    return new Map(input.split(/\s+/).map((entry) => {
        const [, name, result] = /^([\w-]+)=(success|failure|cancelled|skipped)$/.exec(entry) ?? [];
        if (name !== undefined && result !== undefined)
            return [name, result];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`The input \`results\` holds "${entry}". Give each job as \`name=\${{ needs.name.result }}\`, and list it under \`needs\`.`);
    }));
}
/** A sentence for each job that neither succeeded nor was skipped, unless another already says why. */
function jobFailures(results, isExplained) {
    return [...results]
        .filter(([name, result]) => result !== 'success' && result !== 'skipped' && !isExplained(name))
        .map(([name, result]) => `The job \`${name}\` ${result === 'cancelled' ? 'was cancelled' : 'failed'}. See its log.`);
}


/***/ }),

/***/ 37999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ proposalOf),
/* harmony export */   z: () => (/* binding */ parseBundles)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31122);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64131);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25409);




/** One environment's references out of the input `bundles`. An empty `environment` means the only one. */
function parseBundles(input, environment) {
    let given;
    try {
        given = JSON.parse(input);
    }
    catch {
        given = undefined;
    }
    if (!Array.isArray(given) || !given.every(isReference)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`The input \`bundles\` is not the output of actions/plan or actions/gate. ${input ? '' : _order_js__WEBPACK_IMPORTED_MODULE_2__/* .DROPPED_OUTPUT */ .v}`);
    }
    const [first, ...rest] = given.filter((bundle) => !environment || bundle.environment === environment);
    if (!first) {
        const where = environment ? ` for \`${environment}\`` : '';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`The input \`bundles\` holds no plan${where}. Run this job only when there is one.`);
    }
    if (rest.every((bundle) => bundle.environment === first.environment))
        return [first, ...rest];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR('The input `bundles` holds several environments. Name one in the input `environment`.');
}
function isReference(value) {
    const { environment, artifact, digest } = (value ?? {});
    return typeof environment === 'string' && typeof artifact === 'number' && typeof digest === 'string';
}
/**
 * Refuses anything but all the plans that one run made for the environment, in order to apply them. That is
 * this run, unless its dispatch names their digest.
 */
function proposalOf(run, environment, bundles) {
    const refusal = (why) => new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`The saved plan for \`${environment}\` is refused: ${why}.`);
    const attachments = bundles.map(({ manifest: { report, attachment } }) => {
        const { version } = (attachment ?? {});
        if (version === undefined)
            throw refusal('it was made for review, and such a plan is never applied');
        if (version !== 1)
            throw refusal('a later release of Terrace made it. Use one release in every job');
        const attached = attachment;
        if (report.commit !== run.commit)
            throw refusal(`it is for the commit ${report.commit}, not ${run.commit}`);
        if (attached.environment !== environment)
            throw refusal(`it is for \`${attached.environment}\``);
        return attached;
    });
    const [first] = attachments;
    const given = attachments.map(({ shard }) => shard).sort();
    const agree = attachments.every((it) => it.run === first?.run && it.release.position === first.release.position);
    if (!first || !agree || given.join() !== first.shards.toSorted().join()) {
        throw refusal("it is not the plans of all the environment's jobs, once each");
    }
    const units = bundles.flatMap(({ manifest }) => manifest.report.units);
    const proposal = { environment, release: first.release, units };
    if (first.run === run.id || (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_1__/* .dispatchOf */ .W)(run).digests.includes((0,_approval_js__WEBPACK_IMPORTED_MODULE_0__/* .planDigest */ .Gb)({ run }, proposal)))
        return proposal;
    throw refusal(`it was made by run ${first.run}`);
}


/***/ }),

/***/ 34512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ry: () => (/* binding */ applyOutcome),
/* harmony export */   Sx: () => (/* binding */ APPLY_RESULTS),
/* harmony export */   lv: () => (/* binding */ renderApply)
/* harmony export */ });
/* harmony import */ var _apply_apply_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12757);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _destroys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30237);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25677);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69651);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71473);








const APPLY_RESULTS = {
    failed: 'failed',
    cancelled: 'cancelled',
    blocked: 'blocked',
    'next-round': 'left for the next round',
    applied: 'applied',
    'no-changes': 'with no changes',
};
/** What is true of the unit's resources now. */
function applyOutcome({ result, changes, replanned }) {
    const partly = changes.length > 0 ? `may be partly applied (${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(changes)})` : 'nothing was applied';
    const outcomes = {
        applied: ((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(changes, 'done') || 'state updated') +
            (replanned ? '; planned again on real values' : ''),
        'no-changes': 'nothing to do',
        'next-round': 'needs a new plan and a new approval',
        blocked: 'an upstream was not applied',
        failed: partly,
        cancelled: partly,
    };
    return outcomes[result];
}
function title({ units, failures = [], verdict = failures.length > 0 ? 'failed' : (0,_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_3__/* .applyVerdict */ .s)(units), }) {
    const some = units.some(({ result }) => result === 'applied');
    if (verdict === 'failed')
        return some ? '❌ The apply failed part of the way' : '❌ The apply failed';
    if (verdict === 'next-round')
        return some ? '⏳ Partly applied' : '⏳ Not applied yet';
    return some ? '✅ Applied' : '✅ Nothing to apply';
}
/** What was and was not applied: for the job's summary and for the merged pull request. */
function renderApply(input, limit) {
    const { units, environment } = input;
    const order = Object.keys(APPLY_RESULTS);
    const applied = units.filter(({ result }) => result === 'applied');
    const undone = units
        .filter(({ result }) => result !== 'applied' && result !== 'no-changes')
        .sort((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(applied.flatMap(({ changes }) => changes), 'done');
    const row = (unit) => {
        const why = unit.result !== 'failed' && unit.message ? `<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(unit.message)}` : '';
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .tableRow */ .jD)([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unitLabel */ .xj)(unit)), unit.result.replace('-', ' '), applyOutcome(unit) + why]);
    };
    const diffs = applied.map((unit) => {
        const summary = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .htmlCode */ .h8)((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unitLabel */ .xj)(unit))} ${applyOutcome(unit)}`;
        if (unit.changes.length === 0)
            return () => `<p>${summary}</p>`;
        return (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .framed */ .Qu)((diff) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(summary, diff), (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffBlock */ .Ty)({ changes: unit.changes }));
    });
    const sentences = [
        units.length > 0 && `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(units.length, 'unit')}:** ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .resultCounts */ .Yj)(units, APPLY_RESULTS)}.`,
        counts && `**Resources:** ${counts}.`,
    ];
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`## ${title(input)}${environment === undefined ? '' : ` in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(environment, 30))}`}`, sentences.filter(Boolean).join('<br>')), [
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .notesSection */ .dY)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .jobFailuresSection */ ._$)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .unitFailuresSection */ .Jz)(units.filter(({ result }) => result === 'failed')),
        undone.length > 0 &&
            (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Not applied', 0.25, (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .tableListing */ .zh)(['Unit', 'Result', 'State'], undone, row)),
        (0,_destroys_js__WEBPACK_IMPORTED_MODULE_1__/* .destroysSection */ .R)(applied, 'done'),
        applied.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Applied', 1, (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .evenly */ .Aw)(diffs, 1500, 12)),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .footer */ .qr)(input),
    ], limit);
}


/***/ }),

/***/ 15687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ checksVerdict),
/* harmony export */   FY: () => (/* binding */ checksRun),
/* harmony export */   gH: () => (/* binding */ renderChecks)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72770);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69651);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71473);





function checksVerdict({ ran, findings }) {
    if ((0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .hasError */ .J)(findings))
        return 'Checks failed';
    return ran.length + findings.length > 0 ? 'Checks passed' : 'Nothing to check';
}
function checksRun({ ran }) {
    const checks = ran.map(({ check, targets }) => `${check} (${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(targets)})`);
    return ran.length > 0 ? `Ran ${checks.join(', ')}.` : '';
}
/** The check job's summary. */
function renderChecks(input, limit) {
    const { findings } = input.checks;
    const counts = (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .findingCounts */ .s_)(findings);
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`## ${(0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .hasError */ .J)(findings) ? '❌' : '✅'} ${checksVerdict(input.checks)}${counts && `: ${counts}`}`), [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(checksRun(input.checks)),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .notesSection */ .dY)(input, input.checks),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsSection */ .WT)(findings),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(input),
    ], limit);
}


/***/ }),

/***/ 72163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ driftTable),
/* harmony export */   Pd: () => (/* binding */ DRIFT_RESULTS),
/* harmony export */   iI: () => (/* binding */ renderDrift)
/* harmony export */ });
/* harmony import */ var _drift_drift_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43061);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25677);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69651);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71473);







const DRIFT_RESULTS = {
    drifted: 'drifted',
    unapplied: 'unapplied',
    failed: 'failed',
    clean: 'clean',
};
function findings({ drift, ...unit }) {
    const [first, ...others] = drift;
    if (!first)
        return (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .planCounts */ .Ai)([{ ...unit, drift }]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(first.address) + (others.length > 0 ? ` and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(others.length)} more` : '');
}
function driftTable(units, issueOf) {
    const order = Object.keys(DRIFT_RESULTS);
    const sorted = units.toSorted((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
    const row = (unit) => {
        const issue = issueOf?.(unit);
        const issueCell = issueOf ? [issue ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(`#${issue.number}`, issue.url) : ''] : [];
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .tableRow */ .jD)([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit)), unit.result, findings(unit), ...issueCell]);
    };
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .tableListing */ .zh)(['Unit', 'Result', 'Findings', ...(issueOf ? ['Issue'] : [])], sorted, row);
}
/** A drift job's summary. */
function renderDrift(input, limit) {
    const { units, failures = [] } = input;
    const found = units.filter(({ result }) => result !== 'clean');
    const titles = {
        failed: '❌ The drift check failed',
        found: `⚠️ ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(found.length, 'unit differs', 'units differ')} from the code`,
        clean: units.length > 0 ? '✅ No drift' : 'No unit was checked for drift',
    };
    const diffs = found
        .filter(({ drift, changes, outputs }) => drift.length + changes.length + outputs.length > 0)
        .map((unit) => (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .framed */ .Qu)((diff) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .htmlCode */ .h8)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit))}: ${unit.result}`, diff), (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffBlock */ .Ty)(unit)));
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`## ${titles[failures.length > 0 ? 'failed' : (0,_drift_drift_report_js__WEBPACK_IMPORTED_MODULE_5__/* .driftVerdict */ .Z)(units)]}`, units.length > 0 && `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(units.length, 'unit')}:** ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .resultCounts */ .Yj)(units, DRIFT_RESULTS)}.`), [
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .notesSection */ .dY)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .jobFailuresSection */ ._$)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .unitFailuresSection */ .Jz)(units.filter(({ result }) => result === 'failed')),
        found.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .titled */ .dJ)('Units', 0.35, driftTable(found, input.issueOf)),
        diffs.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .titled */ .dJ)('Changes', 1, (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .evenly */ .Aw)(diffs, 1500, 8)),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .footer */ .qr)(input),
    ], limit);
}


/***/ }),

/***/ 64482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ driftText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   iY: () => (/* binding */ applyText),
/* harmony export */   pR: () => (/* binding */ detectionText),
/* harmony export */   qW: () => (/* binding */ checkText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _apply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34512);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30625);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(15687);
/* harmony import */ var _detection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95055);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25677);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72163);
/* harmony import */ var _explanations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1730);
/* harmony import */ var _plan_units_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50443);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71473);











const COLORS = {
    '+': 'green',
    '-': 'red',
    '!': 'yellow',
    '#': 'dim',
    added: 'green',
    applied: 'green',
    removed: 'red',
    failed: 'red',
    cancelled: 'red',
    error: 'red',
    changed: 'yellow',
    changes: 'yellow',
    drifted: 'yellow',
    warning: 'yellow',
    problem: 'yellow',
    'no-changes': 'dim',
    skipped: 'dim',
};
const INDENT = ' '.repeat(4);
function print(lines, style) {
    const piece = ([text, color]) => color && style.color ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(color, (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text), { validateStream: false }) : (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text);
    return lines.map((line) => `${line.map(piece).join('')}\n`).join('');
}
function row(word, name, detail = '') {
    return [[word.padEnd(11), COLORS[word] ?? 'cyan'], [name, 'bold'], [detail && `  ${detail}`]];
}
const unitRow = (word, unit, detail) => row(word, (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .unitLabel */ .xj)(unit), detail);
const noteLine = (note) => [['note'.padEnd(11), 'dim'], [note]];
function quoted(text) {
    return text ? (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .linesOf */ .Dx)(text).map((line) => [[`${INDENT}│ `, 'dim'], [line]]) : [];
}
const diff = (lines) => lines.map((line) => [[INDENT + line, COLORS[line.charAt(0)]]]);
function findingLines(findings) {
    return (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .errorsFirst */ .wz)(findings).flatMap((finding) => [
        row(finding.severity, (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingPlace */ .ps)(finding), `(${finding.check})`),
        ...quoted(finding.message),
    ]);
}
function withVerdict(lines, sentences, style) {
    const verdict = [[sentences.filter(Boolean).join(' '), 'bold']];
    return print([...lines, ...(lines.length > 0 ? [[]] : []), verdict], style);
}
function detectionText(units, problems, style) {
    const lines = [
        ...units.flatMap((unit) => [unitRow(unit.status, unit), ...unit.reasons.flatMap(quoted)]),
        ...problems.flatMap(({ path, message }) => [row('problem', path), ...quoted(message)]),
    ];
    const verdict = `${(0,_detection_js__WEBPACK_IMPORTED_MODULE_3__/* .affectedCount */ .yK)(units)}${units.length > 0 ? `: ${(0,_detection_js__WEBPACK_IMPORTED_MODULE_3__/* .statusCounts */ .rc)(units)}` : ''}.`;
    return withVerdict(lines, [verdict, problems.length > 0 && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(problems.length, 'problem')}.`], style);
}
function planText({ units }, style) {
    const findings = units.flatMap((unit) => unit.findings);
    const destroyed = units.flatMap((unit) => unit.changes.filter(_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .destroys */ .o8).map((change) => `${(0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .changeLine */ .vK)(change)}  # ${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .unitLabel */ .xj)(unit)}`));
    const advice = (0,_explanations_js__WEBPACK_IMPORTED_MODULE_6__/* .hidingAdvice */ .y)(units);
    const lines = [
        ...units.flatMap((unit) => [
            unitRow(unit.result, unit, (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .planCounts */ .Ai)([unit])),
            ...quoted(unit.message),
            ...diff((0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffLines */ .Pp)(unit)),
        ]),
        ...findingLines(findings),
        ...(advice ? [noteLine(advice)] : []),
        ...(destroyed.length > 0 ? [[], [['Destroys and replacements', 'bold']]] : []),
        ...diff(destroyed),
    ];
    const [counts, cost] = [(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .planCounts */ .Ai)(units), (0,_plan_units_js__WEBPACK_IMPORTED_MODULE_7__/* .costText */ .rs)(units)];
    const sentences = [
        units.length === 0
            ? 'No unit is affected.'
            : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(units.length, 'unit')}: ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultCounts */ .Yj)(units, _plan_units_js__WEBPACK_IMPORTED_MODULE_7__/* .PLAN_RESULTS */ .FH)}.`,
        counts && `Plan: ${counts}.`,
        findings.length > 0 && `Checks: ${(0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingCounts */ .s_)(findings)}.`,
        cost && `Cost: ${cost} a month.`,
    ];
    return withVerdict(lines, sentences, style);
}
function applyText({ units }, style) {
    const lines = units.flatMap((unit) => [
        unitRow(unit.result, unit, (0,_apply_js__WEBPACK_IMPORTED_MODULE_1__/* .applyOutcome */ .Ry)(unit)),
        ...quoted(unit.message),
    ]);
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .changeCounts */ .Zg)(units.flatMap(({ result, changes }) => (result === 'applied' ? changes : [])), 'done');
    const sentences = [
        units.length === 0
            ? 'Nothing to apply.'
            : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(units.length, 'unit')}: ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultCounts */ .Yj)(units, _apply_js__WEBPACK_IMPORTED_MODULE_1__/* .APPLY_RESULTS */ .Sx)}.`,
        counts && `Resources: ${counts}.`,
        units.some(({ result }) => result === 'next-round') && 'Plan again to go on.',
    ];
    return withVerdict(lines, sentences, style);
}
function driftText({ units }, style) {
    const lines = units
        .filter(({ result }) => result !== 'clean')
        .flatMap((unit) => [unitRow(unit.result, unit), ...quoted(unit.message), ...diff((0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffLines */ .Pp)(unit))]);
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultCounts */ .Yj)(units, _drift_js__WEBPACK_IMPORTED_MODULE_5__/* .DRIFT_RESULTS */ .Pd);
    return withVerdict(lines, [units.length === 0 ? 'No unit to check.' : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(units.length, 'unit')}: ${counts}.`], style);
}
function checkText(report, style) {
    const counts = (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingCounts */ .s_)(report.findings);
    const verdict = `${(0,_checks_js__WEBPACK_IMPORTED_MODULE_10__/* .checksVerdict */ .DN)(report)}${counts && `: ${counts}`}.`;
    return withVerdict([...findingLines(report.findings), ...(report.notes ?? []).map(noteLine)], [verdict, (0,_checks_js__WEBPACK_IMPORTED_MODULE_10__/* .checksRun */ .FY)(report)], style);
}


/***/ })

};
