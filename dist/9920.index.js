export const id = 9920;
export const ids = [9920];
export const modules = {

/***/ 8287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ takeOrder)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/shared/detect/detection.ts
var detect_detection = __webpack_require__(2346);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/github/commits.ts
var commits = __webpack_require__(97963);
// EXTERNAL MODULE: ./src/shared/github/detector.ts
var github_detector = __webpack_require__(52183);
// EXTERNAL MODULE: ./src/shared/github/environment-order.ts
var environment_order = __webpack_require__(57221);
// EXTERNAL MODULE: ./src/shared/detect/graph.ts
var graph = __webpack_require__(76269);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var unit = __webpack_require__(38207);
;// CONCATENATED MODULE: ./src/shared/github/shards.ts



const MATRIX_LIMIT = 256;
/**
 * Splits environments into jobs of about `unitsPerJob`, or larger where the matrix has no room for so many.
 * Units that depend on each other share a job, since one is planned on the other's planned outputs.
 */
function makeShards(environments, unitsPerJob) {
    const sized = environments
        .filter(({ units }) => units.length > 0)
        .map(({ name: environment, units }) => {
        const node = (path) => ({ id: (0,unit/* unitId */.KF)({ environment, path }) });
        const nodes = units.map(({ path, dependsOn }) => ({
            ...node(path),
            dependencies: dependsOn.map(node),
        }));
        return { environment, size: units.length, groups: (0,graph/* connectedGroups */.C_)(nodes) };
    });
    if (sized.length > MATRIX_LIMIT) {
        throw new errors/* TerraceError */.HR(`${sized.length} environments have units to plan, and GitHub runs at most ${MATRIX_LIMIT} jobs in a matrix. Split them between workflows with the input \`environments\`.`);
    }
    let jobSize = unitsPerJob;
    const jobsFor = ({ groups, size }) => Math.max(1, Math.min(groups.length, Math.ceil(size / jobSize)));
    while (sized.reduce((sum, entry) => sum + jobsFor(entry), 0) > MATRIX_LIMIT) {
        jobSize = Math.ceil(jobSize * 1.05);
    }
    return sized
        .flatMap((entry) => {
        const { environment } = entry;
        return balance(entry.groups, jobsFor(entry)).map((units, index, { length }) => ({
            name: length === 1 ? environment : `${environment} ${index + 1}/${length}`,
            environment,
            units: units.map(({ id }) => id),
        }));
    })
        .map((shard, index) => ({ id: String(index + 1), ...shard }));
}
/** The largest group goes first, each to the job that has least. */
function balance(groups, count) {
    const jobs = Array.from({ length: count }, () => []);
    for (const group of groups.toSorted((a, b) => b.length - a.length)) {
        const smallest = jobs.reduce((least, job) => (job.length < least.length ? job : least));
        for (const unit of group)
            smallest.push(unit);
    }
    return jobs;
}

// EXTERNAL MODULE: ./src/shared/github/workflow-run.ts
var workflow_run = __webpack_require__(86324);
;// CONCATENATED MODULE: ./src/shared/github/make-order.ts








/** Decides what this run is for, and which units it plans in which jobs. */
async function makeOrder(job, detector, options) {
    const { scope } = options;
    const purpose = await choosePurpose(job, options);
    const commit = await detector.git.resolve('HEAD');
    const order = {
        id: (0,external_node_crypto_.randomBytes)(4).toString('hex'),
        purpose,
        commit,
        scope,
        environments: [],
        shards: [],
        problems: [],
        notes: [],
    };
    if (purpose === 'apply') {
        await (0,github_detector/* requireCheckout */.EJ)(detector.git, job.run.commit);
        const { surveyEnvironments } = await __webpack_require__.e(/* import() */ 114).then(__webpack_require__.bind(__webpack_require__, 80114));
        Object.assign(order, await surveyEnvironments(job, detector, scope));
    }
    else {
        if (purpose === 'review')
            order.base = await (0,commits/* reviewBase */.Ww)(job, detector.git, commit, options.base);
        const request = (0,github_detector/* wholeRequest */.xy)(order);
        const detection = await detector.detect(request);
        const names = [...new Set(detection.selected.map(({ unit }) => unit.environment))].sort();
        order.problems = detection.problems;
        order.environments = names.map((name) => (0,environment_order/* environmentOrder */.C)(name, request, (0,github_detector/* withinEnvironment */.VH)(detection, name).selected.map(detect_detection/* summarize */.e), detection));
        if (purpose === 'review')
            Object.assign(order, reviewFields(job, detection));
    }
    if (!order.untrusted)
        order.shards = makeShards(order.environments, options.unitsPerJob);
    return order;
}
function reviewFields({ run }, { selected, changedPaths, head }) {
    const source = (0,workflow_run/* withoutSecrets */.cT)(run);
    if (source) {
        const note = `This change comes from ${source}, so GitHub gives its run no secrets, and nothing was planned or checked. To see the plan before merging, read the change and push it to a branch of this repository. Once merged, it is planned and approved like any other.`;
        return { untrusted: true, notes: selected.length > 0 ? [note] : [] };
    }
    const onlyDocs = changedPaths.every((path) => path.endsWith('.md'));
    return { check: selected.length > 0 || !onlyDocs || head.settings.checks.commands.length > 0 };
}
async function choosePurpose(job, { purpose, base }) {
    const { event, ref } = job.run;
    if (event === 'pull_request_target' || event === 'workflow_run') {
        throw new errors/* TerraceError */.HR(`Terrace does not run on \`${event}\`: a plan runs its author's code, and this event would give a fork your secrets. Use \`pull_request\`.`);
    }
    if (purpose === 'review' || purpose === 'drift')
        return purpose;
    if (!purpose && (base || event === 'pull_request' || event === 'merge_group'))
        return 'review';
    if (!purpose && event === 'schedule')
        return 'drift';
    if (!purpose && ref !== `refs/heads/${await (0,commits/* defaultBranch */.OR)(job)}`)
        return 'review';
    if (base)
        throw new errors/* TerraceError */.HR('An apply starts from the ledger. Leave out the input `base`.');
    return 'apply';
}

// EXTERNAL MODULE: ./src/shared/github/order.ts
var order = __webpack_require__(25409);
;// CONCATENATED MODULE: ./actions/take-order.ts




/**
 * The order in the input `order`. Without it, detects afresh from the inputs `environments` and `base`,
 * with one job for each environment unless `unitsPerJob` is given.
 */
function takeOrder(job, detector, purpose, unitsPerJob = Infinity) {
    const given = core.getInput('order');
    if (given || core.getInput('job'))
        return (0,order/* loadOrder */.NV)(job, given);
    const scope = (0,workflow_run/* listOf */.c3)(core.getInput('environments'));
    return makeOrder(job, detector, { purpose, scope, base: core.getInput('base'), unitsPerJob });
}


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

/***/ 2346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ formerDependencies),
/* harmony export */   e: () => (/* binding */ summarize)
/* harmony export */ });
/** What a live unit used to depend on, and may go on using until it is applied. */
function formerDependencies({ unit, sinceApplied }, base) {
    return [base, sinceApplied?.base].flatMap((catalog) => catalog?.unit(unit.id)?.dependencies ?? []);
}
function summarize({ unit, status, reasons }) {
    const dependsOn = unit.dependencies.map(({ path }) => path);
    return { path: unit.path, environment: unit.environment, status, dependsOn, reasons };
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

/***/ 43136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ cloudFor)
/* harmony export */ });
function cloudFor({ cloud }, role) {
    const { aws, google, azure, yandex } = cloud ?? {};
    return {
        'aws-role': aws?.[`${role}_role`],
        'aws-region': aws?.region,
        'aws-session-seconds': aws?.session_seconds,
        'google-provider': google?.workload_identity_provider,
        'google-service-account': google?.[`${role}_service_account`],
        'azure-client': azure?.[`${role}_client_id`],
        'azure-tenant': azure?.tenant_id,
        'azure-subscription': azure?.subscription_id,
        'yandex-service-account': yandex?.[`${role}_service_account`],
    };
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

/***/ 57221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ environmentOrder),
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91149);
/* harmony import */ var _cloud_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43136);


/** A change that deletes an environment still needs its roles and its approval, to destroy what it holds. */
function settingsOf(name, { base, head }) {
    const dropped = base &&
        !Object.hasOwn(head.settings.environments, name) &&
        !head.units().some(({ environment }) => environment === name);
    return (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentSettings */ .fu)((dropped ? base : head).settings, name);
}
/** What any plan job needs to know of its environment. */
function environmentOrder(name, request, units, { base, head }) {
    const settings = settingsOf(name, { base, head });
    return {
        name,
        units,
        request,
        planEnvironment: settings.plan_environment,
        planCloud: (0,_cloud_js__WEBPACK_IMPORTED_MODULE_1__/* .cloudFor */ .l)(settings, 'plan'),
        tools: base?.settings.policies.length ? 'conftest' : '',
    };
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
