export const id = 1777;
export const ids = [1777,8416];
export const modules = {

/***/ 83235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ isOwn),
/* harmony export */   Su: () => (/* binding */ findComments),
/* harmony export */   Td: () => (/* binding */ commentKey),
/* harmony export */   Th: () => (/* binding */ BODY_LIMIT),
/* harmony export */   Xz: () => (/* binding */ keepComment)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67729);
/* harmony import */ var _report_fit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56135);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71385);



/** The room for a comment's text, beside its marker. */
const BODY_LIMIT = _report_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMENT_LIMIT */ .W$ - 200;
const VERSION = 1;
/** Only the first line counts, since the text below it quotes plans. Later formats keep these fields. */
const MARKER = /^<!-- terrace:(\d+) key=(\S+) run=(\d+)\.(\d+)(?: state=(\S+))?.* -->/;
/** Anyone can paste a marker, so what Terrace wrote is known by its author as well. */
function isOwn(job, user) {
    return user?.login.toLowerCase() === job.author.toLowerCase();
}
/** Terrace's own comments on a pull request, oldest first, with what their markers say. */
async function findComments(job, pullRequest) {
    const { api, repo } = await job.github();
    const parameters = { ...repo, issue_number: pullRequest, per_page: 100 };
    return (await api.paginate(api.rest.issues.listComments, parameters)).flatMap(({ id, user, body = '' }) => {
        const [, version, key, run, attempt, state = ''] = (isOwn(job, user) && MARKER.exec(body)) || [];
        if (key === undefined)
            return [];
        return { id, body, key, state, version: Number(version), run: Number(run), attempt: Number(attempt) };
    });
}
/** A key for a comment about some environments, whose names may hold anything. */
function commentKey(prefix, environments) {
    const hash = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonDigest */ .jW)(environments.toSorted());
    return `${prefix}-${environments.length === 0 ? 'all' : hash.slice(0, 12)}`;
}
/** Creates or updates a comment, unless a newer run has written it. Needs `pull-requests: write`. */
async function keepComment(job, comment, triesLeft = 3) {
    const { api, repo } = await job.github();
    const { id, attempt } = job.run;
    const own = await findComments(job, comment.pullRequest);
    const [current, ...duplicates] = own.filter(({ key }) => key === comment.key);
    if (current && (current.run - id || current.attempt - attempt) > 0)
        return;
    if (current && current.version > VERSION) {
        job.warn(`The comment on #${comment.pullRequest} is from a later release of Terrace, and is left as it is.`);
        return;
    }
    const written = comment.write(current?.state);
    if (!written)
        return;
    const body = `<!-- terrace:${VERSION} key=${comment.key} run=${id}.${attempt} state=${written.state} -->\n${written.body}`;
    if (current) {
        if (body !== current.body)
            await api.rest.issues.updateComment({ ...repo, comment_id: current.id, body });
        for (const { id } of duplicates)
            await api.rest.issues.deleteComment({ ...repo, comment_id: id });
        return;
    }
    try {
        // A request that failed may have taken effect, so look again rather than send it again.
        await api.rest.issues.createComment({
            ...repo,
            issue_number: comment.pullRequest,
            body,
            request: { retries: 0 },
        });
    }
    catch (error) {
        if (!(error instanceof _github_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y) || error.status < 500 || triesLeft === 1)
            throw error;
        await keepComment(job, comment, triesLeft - 1);
    }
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

/***/ 11777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  concludeSweep: () => (/* binding */ concludeSweep)
});

// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
// EXTERNAL MODULE: ./src/shared/group-by.ts
var group_by = __webpack_require__(72338);
// EXTERNAL MODULE: ./src/shared/repo/globs.ts
var globs = __webpack_require__(39309);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var repo_paths = __webpack_require__(79122);
;// CONCATENATED MODULE: ./src/shared/drift/removed.ts




/**
 * Tells whether a unit has left its environment. The catalog decides, so an ignored unit or one whose job was
 * lost has not. Only a plan shows what a remote stack generates, so there the sweep's results decide.
 */
function removalTest(catalog, reported, lost) {
    const isIgnored = (0,globs/* pathMatcher */.k)(catalog.settings.ignore);
    const results = new Map(reported.map((unit) => [(0,detect_unit/* unitId */.KF)(unit), unit.result]));
    const reached = new Set(reported.flatMap(({ path }) => (0,repo_paths/* foldersUpFrom */.tD)(path)));
    const stacks = (0,group_by/* groupBy */.$)(catalog.units().filter(({ unexpanded }) => unexpanded), ({ path }) => path);
    return (unit) => {
        if (results.has((0,detect_unit/* unitId */.KF)(unit)) || catalog.unit((0,detect_unit/* unitId */.KF)(unit)) || isIgnored(unit.path))
            return false;
        return (0,repo_paths/* foldersUpFrom */.tD)(unit.path)
            .flatMap((folder) => stacks.get(folder) ?? [])
            .every(({ id, path }) => reached.has(path) && !lost.has(id) && results.get(id) !== 'failed');
    };
}

// EXTERNAL MODULE: ./src/shared/report/text.ts
var report_text = __webpack_require__(71473);
// EXTERNAL MODULE: ./src/shared/github/commits.ts
var commits = __webpack_require__(97963);
// EXTERNAL MODULE: ./src/shared/github/ledger-record.ts
var ledger_record = __webpack_require__(58416);
// EXTERNAL MODULE: ./src/shared/github/ledger.ts
var ledger = __webpack_require__(3152);
;// CONCATENATED MODULE: ./src/shared/github/drift-applies.ts



/**
 * Tells which units of an environment an apply is working on, or has worked on since `time`. A plan of such
 * a unit may have seen half an apply, or code newer than its own.
 */
async function appliedSince(job, environment, time) {
    const { applying, record, writtenAt = '' } = await (0,ledger/* readLedger */.SC)(job, environment);
    if (!record || !(applying || writtenAt > time))
        return () => false;
    const records = await (0,ledger/* listRecords */.VI)(job, environment);
    const earlier = records.findIndex(({ created_at }) => created_at <= time);
    // The last record before that time is the start of an apply that was under way, if there was one.
    const started = records
        .slice(0, earlier < 0 ? undefined : earlier + 1)
        .flatMap(({ payload }) => ledger_record.LedgerRecord.safeParse(payload).data ?? [])
        .concat(applying ? record : [])
        .filter(({ kind }) => kind === 'started');
    const lists = started.flatMap(({ unfinished }) => unfinished.map(({ units }) => units));
    // A refresh-only apply names no units, and a full page may not reach back far enough.
    const unknown = started.some(({ unfinished }) => unfinished.length === 0) || (earlier < 0 && records.length >= 100);
    if (unknown || lists.includes('all'))
        return () => true;
    const paths = new Set(lists.flat());
    // The ledger names a remote stack, and a plan the units that it generates.
    return (path) => paths.has(path) ||
        (path.includes('.terragrunt-stack/') && (0,repo_paths/* foldersUpFrom */.tD)(path).some((folder) => paths.has(folder)));
}

// EXTERNAL MODULE: ./src/shared/digest.ts
var digest = __webpack_require__(67729);
;// CONCATENATED MODULE: ./src/shared/drift/issue-state.ts

/** The results that get an issue, the gravest first. */
const GRAVITY = ['drifted', 'unapplied', 'failed'];
const shortHash = (value, length) => (0,digest/* jsonDigest */.jW)(value).slice(0, length);
function findingsDigest({ result, drift, changes, outputs, message = '' }) {
    // Errors hold request ids, times and temporary paths, which differ on every run.
    const steady = message.split(/\s+/).filter((word) => !/[\d/]/.test(word));
    return shortHash([result, drift, changes, outputs, steady], 16);
}

;// CONCATENATED MODULE: ./src/shared/drift/owners.ts

function mergeRouting(all) {
    return {
        labels: [...new Set(all.flatMap(({ labels }) => labels))],
        assignees: [
            ...new Set(all.flatMap(({ assignees }) => assignees.map((login) => login.replace(/^@/, '')))),
        ],
        urgent: all.some(({ urgent }) => urgent),
    };
}
/** Every entry that matches a unit counts, so that a broad one cannot take an issue away from a narrow one. */
function router(owners) {
    const entries = owners.map((owner) => ({ ...owner, matches: (0,globs/* pathMatcher */.k)(owner.paths) }));
    return (path) => mergeRouting(entries.filter(({ matches }) => matches(path)));
}

;// CONCATENATED MODULE: ./src/shared/drift/waiting-list.ts



// These leave most of an issue's body for people.
const MOST_UNITS = 2000;
const MOST_SWEEPS = 100;
const keyOf = (unit, result) => shortHash([(0,detect_unit/* unitId */.KF)(unit), result], 8);
const keysOf = (unit) => GRAVITY.map((result) => keyOf(unit, result));
/** When the units in summing-up issues were first seen, so that their own issues can say so in their turn. */
class WaitingList {
    #firstSeen;
    constructor(states) {
        const sweeps = states.flatMap(({ waiting = {} }) => Object.entries(waiting));
        this.#firstSeen = new Map(sweeps.flatMap(([since, keys]) => keys.split(' ').map((key) => [key, since])));
    }
    since(unit, result) {
        return this.#firstSeen.get(keyOf(unit, result));
    }
    holds(unit) {
        return keysOf(unit).some((key) => this.#firstSeen.has(key));
    }
    /** What is known of a unit that failed or went unchecked this time is carried over. */
    summaryState(environment, rest, unchecked, time) {
        const failed = rest.flatMap(({ unit }) => (unit.result === 'failed' ? unit : []));
        const carried = [...unchecked, ...failed].flatMap(keysOf).flatMap((key) => {
            const since = this.#firstSeen.get(key);
            return since === undefined ? [] : [[key, since]];
        });
        const seen = new Map([
            ...carried,
            ...rest.map(({ unit, state }) => [keyOf(unit, unit.result), state.since]),
        ]);
        const sweeps = [...(0,group_by/* groupBy */.$)([...seen].slice(0, MOST_UNITS), ([, since]) => since)]
            .map(([since, group]) => [since, group.map(([key]) => key).join(' ')])
            .sort(([a], [b]) => a.localeCompare(b));
        return {
            environment,
            result: failed.length < rest.length ? 'drifted' : 'failed',
            digest: shortHash(rest.map(({ unit, state }) => `${unit.path} ${state.digest}`).sort(), 16),
            since: sweeps[0]?.[0] ?? time,
            changed: time,
            waiting: Object.fromEntries(sweeps.slice(0, MOST_SWEEPS)),
        };
    }
}

;// CONCATENATED MODULE: ./src/shared/drift/issue-decisions.ts





/** GitHub allows 500 writes an hour that create content, and the pipeline's other runs need some of them. */
const MOST_WRITES = 300;
const issueKey = ({ environment, path = '' }) => (0,detect_unit/* unitId */.KF)({ environment, path });
/** An open issue with findings says more than a failure would, so a failed check leaves it as it is. */
function isCurrent({ open, state }, next) {
    if (state.changed > next.changed)
        return true;
    return (open &&
        (state.digest === next.digest ||
            (next.result === 'failed' && state.result !== 'failed' && state.result !== 'clean')));
}
/** What to write to the issues, the most pressing first. A sweep makes the first `MOST_WRITES`. */
function decideIssues(sweep, known) {
    const { time, settings } = sweep;
    const covered = known
        .filter(({ state }) => sweep.covers(state.environment))
        .sort((a, b) => Number(b.open) - Number(a.open) || a.number - b.number);
    const issues = (0,group_by/* groupBy */.$)(covered, ({ state }) => issueKey(state));
    const waiting = new WaitingList(covered.map(({ state }) => state));
    const route = router(settings.owners);
    const reports = sweep.checked
        .filter(({ result }) => result !== 'clean')
        .map((unit) => {
        const { environment, path, result } = unit;
        const issue = issues.get(issueKey(unit))?.[0];
        const since = issue?.state.result === result ? issue.state.since : (waiting.since(unit, result) ?? time);
        const state = { environment, path, result, digest: findingsDigest(unit), since, changed: time };
        return { kind: 'report', issue, state, routing: route(path), unit };
    })
        .filter(({ issue, state }) => !issue || !isCurrent(issue, state))
        .sort((a, b) => Number(b.routing.urgent) - Number(a.routing.urgent) ||
        GRAVITY.indexOf(a.unit.result) - GRAVITY.indexOf(b.unit.result));
    const newcomers = (0,group_by/* groupBy */.$)(reports.filter(({ issue }) => !issue?.open), ({ unit }) => unit.environment);
    const withinCap = new Set([...newcomers.values()].flatMap((group) => group.slice(0, settings.max_new_issues)));
    // Each environment may need a write for its summing-up issue.
    const opened = new Set(reports.filter((report) => withinCap.has(report)).slice(0, Math.max(0, MOST_WRITES - newcomers.size)));
    const unchecked = (0,group_by/* groupBy */.$)(sweep.unchecked.filter((unit) => !issues.get(issueKey(unit))?.[0].open), ({ environment }) => environment);
    const overflowing = new Set();
    const summaries = [...newcomers].flatMap(([environment, group]) => {
        const rest = group.filter((report) => !opened.has(report));
        if (rest.length === 0)
            return [];
        overflowing.add(environment);
        const issue = issues.get(issueKey({ environment }))?.[0];
        const state = waiting.summaryState(environment, rest, unchecked.get(environment) ?? [], time);
        if (issue && (issue.state.changed > time || (issue.open && issue.state.digest === state.digest)))
            return [];
        const routing = mergeRouting(rest.map((report) => report.routing).filter(({ urgent }) => urgent));
        return [{ kind: 'sum-up', issue, state, routing, units: rest.map(({ unit }) => unit) }];
    });
    const clean = new Set(sweep.checked.filter(({ result }) => result === 'clean').map(detect_unit/* unitId */.KF));
    const closeReason = ({ environment, path }) => {
        if (path !== undefined) {
            if (clean.has((0,detect_unit/* unitId */.KF)({ environment, path })))
                return 'clean';
            return sweep.isRemoved({ environment, path }) ? 'removed' : undefined;
        }
        return overflowing.has(environment) || unchecked.get(environment)?.some((unit) => waiting.holds(unit))
            ? undefined
            : 'emptied';
    };
    const closes = [...issues.values()].flatMap((group) => group.flatMap((issue, index) => {
        if (!issue.open || issue.state.changed > time)
            return [];
        // A reply that was lost after GitHub had made the issue leads to a second one.
        const reason = index > 0 ? 'duplicate' : closeReason(issue.state);
        const state = {
            ...issue.state,
            result: 'clean',
            digest: '',
            changed: time,
            waiting: undefined,
        };
        return reason ? [{ kind: 'close', issue, state, reason }] : [];
    }));
    // Findings that change on every sweep must not keep the other edits, or the closes, waiting for ever.
    const edits = reports
        .filter(({ issue }) => issue?.open)
        .sort((a, b) => (a.issue?.state.changed ?? '').localeCompare(b.issue?.state.changed ?? ''));
    const urgentEdits = edits.filter(({ routing }) => routing.urgent);
    return [...new Set([...opened, ...summaries, ...urgentEdits, ...closes, ...edits])];
}

// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/secrets/address.ts
var secrets_address = __webpack_require__(71775);
// EXTERNAL MODULE: ./src/shared/secrets/redactor.ts
var redactor = __webpack_require__(77267);
;// CONCATENATED MODULE: ./src/shared/drift/ignore-changes.ts



/** A hidden key cannot be named, and neither can a part of a string. Items that come and go keep no place. */
function reference({ path, within = path }) {
    const [named = within] = within.split(`[${redactor/* HIDDEN */.R}]`);
    return named.replace(/(?:\[\d+\])+$/, '').replace(/([$%])\{/g, '$1$1{');
}
/** One entry for each `resource` block, since its instances share a lifecycle. A deletion cannot be ignored. */
function ignorable(drift) {
    const changed = drift.filter(({ action, attributes }) => action !== 'delete' && attributes.length > 0);
    return [...(0,group_by/* groupBy */.$)(changed, ({ address }) => (0,secrets_address/* withoutKeys */.Pe)(address))].map(([block, instances]) => ({
        ...(0,secrets_address/* blockOf */.VN)(block),
        attributes: [...new Set(instances.flatMap(({ attributes }) => attributes.map(reference)))],
    }));
}

// EXTERNAL MODULE: ./src/shared/shell.ts
var shell = __webpack_require__(31907);
// EXTERNAL MODULE: ./src/shared/report/changes.ts
var changes = __webpack_require__(30625);
// EXTERNAL MODULE: ./src/shared/report/diff.ts
var diff = __webpack_require__(25677);
// EXTERNAL MODULE: ./src/shared/report/drift.ts
var drift = __webpack_require__(72163);
// EXTERNAL MODULE: ./src/shared/report/fit.ts
var fit = __webpack_require__(56135);
// EXTERNAL MODULE: ./src/shared/report/markdown.ts
var markdown = __webpack_require__(69651);
// EXTERNAL MODULE: ./src/shared/report/sections.ts
var sections = __webpack_require__(34970);
;// CONCATENATED MODULE: ./src/shared/report/drift-issue.ts









const TITLES = { drifted: 'Drift in', unapplied: 'Unapplied changes in', failed: 'Drift check failed in' };
/** A title has no code spans that stop a mention or a link, so it keeps only a path's usual characters. */
function issueTitle({ environment, path, result, }) {
    const name = (0,report_text/* clipMiddle */.e9)(path === undefined ? environment : (0,report_text/* unitLabel */.xj)({ path, environment }), 180)
        .replace(/[^\p{L}\p{N} ()._/…-]/gu, '_')
        .replace(/(gh)-(?=\d)/gi, '$1_');
    if (path === undefined)
        return `Drift in ${name}: units without an issue of their own`;
    return `${TITLES[result === 'clean' ? 'drifted' : result]} ${name}`;
}
function timeText(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
function dispatch(unit, details, ...more) {
    const fields = [`environment=${unit.environment}`, `units=${unit.path}`, ...more];
    const words = (...all) => all.map(shell/* shellWord */.r).join(' ');
    return (0,markdown/* fence */.EU)('sh', [
        `${words('gh', 'workflow', 'run', details.applyWorkflow, '--repo', details.repository)} \\`,
        `  ${words(...fields.flatMap((field) => ['-f', field]))}`,
    ]);
}
function howDispatchWorks({ repositoryUrl, applyWorkflow }) {
    const page = (0,markdown/* link */.nf)("the workflow's page", `${repositoryUrl}/actions/workflows/${encodeURIComponent(applyWorkflow)}`);
    return `A dispatch makes a new plan, which waits for the usual approval. You can also start it from ${page}.`;
}
function lifecycleLines({ module, type, name, attributes }) {
    const sets = new Set(attributes.flatMap((path) => /^([^"]*?)\[\d+\]/.exec(path)?.[1] ?? []));
    return [
        `# In resource "${type}" "${name}"${module && ` of ${module}`}`,
        'lifecycle {',
        ...[...sets].map((block) => `  # If ${block} is a set, it can only be ignored whole.`),
        '  ignore_changes = [',
        ...attributes.map((path) => `    ${path},`),
        '  ]',
        '}',
    ];
}
function waysOut(unit, details) {
    const destroyed = (0,changes/* changeCounts */.Zg)(unit.changes.filter(changes/* destroys */.o8));
    const resources = ignorable(unit.drift);
    const ignore = '**3. Ignore the field,** if something else is meant to manage it.';
    return [
        (0,markdown/* paragraphs */.qN)('### Ways out', `**1. Revert to the code.** This undoes the change${destroyed && `, with **${destroyed}**`}.`, dispatch(unit, details), '**2. Accept reality.** This records the change in the state. Then bring the code in line, or the next apply will undo it.', dispatch(unit, details, 'refresh-only=true')),
        resources.length === 0
            ? `${ignore} That does not help here: \`ignore_changes\` cannot ignore a deletion.`
            : {
                share: 0.15,
                render: (0,fit/* framed */.Qu)((lines) => (0,markdown/* paragraphs */.qN)(`${ignore} Add this to the module:`, lines), (0,fit/* fenced */.OF)('hcl', resources.flatMap(lifecycleLines))),
            },
        howDispatchWorks(details),
    ];
}
const KEPT = 'Terrace rewrites this text when the findings change, and closes the issue after a clean plan.';
function ending(details) {
    return `<sub>${KEPT}</sub><br>${(0,sections/* footer */.qr)(details)}`;
}
function renderDriftIssue(unit, { since }, details, limit) {
    const name = (0,markdown/* code */.aY)((0,report_text/* clipMiddle */.e9)((0,report_text/* unitLabel */.xj)(unit), 100));
    const seen = `First seen on **${timeText(since)}**.`;
    const counts = (0,changes/* planCounts */.Ai)([{ ...unit, drift: [] }]);
    const plan = (title) => counts && (0,fit/* titled */.dJ)(`${title}: ${counts}`, 0.3, (0,diff/* diffBlock */.Ty)({ changes: unit.changes, outputs: unit.outputs }));
    if (unit.result === 'failed') {
        return (0,fit/* fit */.Uj)(`The plan of ${name} failed, so nobody knows whether it has drifted. ${seen}`, [{ share: 1, render: (0,sections/* messageBlock */.Pv)(unit.message) }, ending(details)], limit);
    }
    if (unit.result === 'drifted') {
        return (0,fit/* fit */.Uj)(`${(0,report_text/* counted */.hS)(unit.drift.length, 'resource')} of ${name} changed outside the code. ${seen}`, [
            (0,fit/* titled */.dJ)('What changed', 0.45, (0,diff/* diffBlock */.Ty)({ drift: unit.drift })),
            plan('What an apply would do'),
            ...waysOut(unit, details),
            ending(details),
        ], limit);
    }
    return (0,fit/* fit */.Uj)(`The plan of ${name} has changes that no drift explains: its code is merged but not applied, or a value that it reads has changed. ${seen}`, [
        unit.message !== undefined && { share: 0.1, render: (0,sections/* messageBlock */.Pv)(unit.message) },
        plan('What an apply would do'),
        (0,markdown/* paragraphs */.qN)('### Ways out', '**Apply the code.** Look for an apply that failed or is waiting for approval, or start one:', dispatch(unit, details), howDispatchWorks(details), '**Or change the code,** if what is running now is right, as it is after a refresh-only apply.'),
        ending(details),
    ], limit);
}
/** The units that the cap on new issues left out. */
function renderSummaryIssue(units, state, details, limit) {
    const where = (0,markdown/* code */.aY)((0,report_text/* clipMiddle */.e9)(state.environment, 60));
    const failed = units.filter(({ result }) => result === 'failed');
    return (0,fit/* fit */.Uj)((0,markdown/* paragraphs */.qN)(`**${(0,report_text/* figure */.vP)(units.length)} more in ${where}:** ${(0,changes/* resultCounts */.Yj)(units, drift/* DRIFT_RESULTS */.Pd)}. The first was seen on **${timeText(state.since)}**.`, 'One sweep opens only as many issues as `drift.max_new_issues` in `.terrace.yml` allows. Later sweeps open more, urgent units first. So many at once often have one cause.'), [(0,sections/* unitFailuresSection */.Jz)(failed), (0,fit/* titled */.dJ)('Units', 0.7, (0,drift/* driftTable */.Ir)(units)), (0,sections/* footer */.qr)(details)], limit);
}
const CLOSINGS = {
    clean: 'The plan is clean. This issue reopens if the drift returns.',
    removed: 'The unit is no longer in this environment, so nothing checks it any more.',
    duplicate: 'An older issue covers the same unit.',
    emptied: 'Every unit is now clean, or has an issue of its own.',
};
/** Goes above the last findings, which stay as a record. */
function closingNotice(reason, time) {
    return (0,markdown/* alert */.xE)('NOTE', `Closed on ${timeText(time)}. ${CLOSINGS[reason]}`);
}

// EXTERNAL MODULE: ./src/shared/github/comments.ts
var comments = __webpack_require__(83235);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
;// CONCATENATED MODULE: ./src/shared/github/drift-marker.ts



const VERSION = 1;
/** Only the first line counts, since the text below it quotes plans. Every later format keeps this frame. */
const MARKER = /^\s*<!-- terrace-drift:(\d+) (.*?) -->\s*/;
const time = iso/* datetime */.w$();
const State = schemas/* object */.Ikc({
    environment: schemas/* string */.YjP(),
    path: schemas/* string */.YjP().optional(),
    result: schemas/* enum */.k5n(['clean', 'drifted', 'unapplied', 'failed']),
    digest: schemas/* string */.YjP(),
    since: time,
    changed: time,
    waiting: schemas/* record */.g1P(time, schemas/* string */.YjP()).optional(),
});
/** The first line of an issue. What could end a comment, or a line, is written as JSON escapes. */
function writeMarker(state) {
    const json = JSON.stringify(state).replace(/[<>@#]|(?<=-)-|[^ -~]/g, report_text/* unicodeEscapes */.eA);
    return `<!-- terrace-drift:${VERSION} ${json} -->\n`;
}
/** Undefined for an issue that is not about drift. */
function readMarker(body, number) {
    const [marker, version, json = ''] = MARKER.exec(body) ?? [];
    if (marker === undefined)
        return undefined;
    if (Number(version) !== VERSION) {
        throw new errors/* TerraceError */.HR(`Issue #${number} has a drift marker of format ${String(version)}, and this release of Terrace reads format ${VERSION}. Use the release that wrote it, or a later one.`);
    }
    try {
        return { state: State.parse(JSON.parse(json)), text: body.slice(marker.length) };
    }
    catch {
        throw new errors/* TerraceError */.HR(`The hidden first line of issue #${number} is damaged. Restore it from the issue's edit history, or delete that line to have a new issue opened.`);
    }
}

// EXTERNAL MODULE: ./src/shared/github/github-error.ts
var github_error = __webpack_require__(71385);
;// CONCATENATED MODULE: ./src/shared/github/drift-issues.ts









/** Leaves room for the notice that closing adds. */
const BODY_LIMIT = fit/* COMMENT_LIMIT */.W$ - 500;
/** By author and not by label, since people edit labels. Oldest first, so that a new issue shifts no page. */
async function listIssues(job) {
    const { api, repo } = await job.github();
    const parameters = {
        ...repo,
        creator: job.author,
        state: 'all',
        sort: 'created',
        direction: 'asc',
        per_page: 100,
    };
    return api.paginate(api.rest.issues.listForRepo, parameters, ({ data }) => data.flatMap(({ number, state, title, body, user, labels, assignees, pull_request }) => {
        const marked = !pull_request && (0,comments/* isOwn */.NP)(job, user) ? readMarker(body ?? '', number) : undefined;
        if (!marked)
            return [];
        return {
            ...marked,
            number,
            title,
            open: state === 'open',
            labels: labels.flatMap((label) => (typeof label === 'string' ? label : (label.name ?? []))),
            assignees: (assignees ?? []).map(({ login }) => login),
        };
    }));
}
function labelsOf({ labels, urgent }) {
    return ['drift', ...(urgent ? ['urgent'] : []), ...labels];
}
/** A title that a person has changed is theirs. */
function nextTitle(issue, state) {
    const ours = !issue || GRAVITY.some((result) => issueTitle({ ...state, result }) === issue.title);
    return ours ? issueTitle(state) : issue.title;
}
async function drift_issues_close(job, { issue, state, reason }) {
    const { api, repo } = await job.github();
    const notice = `${writeMarker(state)}\n${closingNotice(reason, state.changed)}\n\n`;
    await api.rest.issues.update({
        ...repo,
        issue_number: issue.number,
        body: (0,fit/* sizeOf */.$d)(notice + issue.text) <= fit/* COMMENT_LIMIT */.W$ ? notice + issue.text : notice,
        state: 'closed',
        state_reason: reason === 'clean' || reason === 'emptied' ? 'completed' : 'not_planned',
    });
}
/** Opens, reopens or edits an issue, and returns its number. */
async function publish(job, decision, details) {
    const { api, repo } = await job.github();
    const { issue, state, routing } = decision;
    const marker = `${writeMarker(state)}\n`;
    const room = BODY_LIMIT - (0,fit/* sizeOf */.$d)(marker);
    const text = decision.kind === 'report'
        ? renderDriftIssue(decision.unit, state, details, room)
        : renderSummaryIssue(decision.units, state, details, room);
    const content = { ...repo, title: nextTitle(issue, state), body: marker + text };
    if (issue?.open) {
        // Its labels and assignees are now the result of someone's triage.
        await api.rest.issues.update({ ...content, issue_number: issue.number });
        return issue.number;
    }
    const labels = [...new Set([...(issue?.labels ?? []), ...labelsOf(routing)])];
    const assignees = [...new Set([...routing.assignees, ...(issue?.assignees ?? [])])].slice(0, 10);
    const send = async (people) => {
        const fields = { ...content, labels, ...people };
        // A request that failed may have taken effect, so a new issue is left to the next sweep and not sent again.
        const call = issue
            ? api.rest.issues.update({ ...fields, issue_number: issue.number, state: 'open' })
            : api.rest.issues.create({ ...fields, request: { retries: 0 } });
        return (await call).data.number;
    };
    try {
        return await send({ assignees });
    }
    catch (error) {
        if (!(error instanceof github_error/* GitHubError */.y) || error.status !== 422 || assignees.length === 0)
            throw error;
        // One owner who has left must not cost the issue. This call passes over those who cannot be assigned.
        const number = await send({});
        await api.rest.issues.addAssignees({ ...repo, issue_number: number, assignees });
        job.warn(`Not all of ${assignees.join(', ')} can be assigned to #${number}. Check \`drift.owners\` in .terrace.yml.`);
        return number;
    }
}
/** So many refusals have one cause, and more tries would only use up the rate limit. */
const MOST_REFUSALS = 5;
/** Brings the issues in line with a sweep, one write at a time. Needs `issues: write`. */
async function keepDriftIssues(job, sweep, details) {
    const issues = await listIssues(job);
    const decisions = decideIssues(sweep, issues);
    const outcome = {
        numbers: new Map(),
        opened: 0,
        edited: 0,
        closed: 0,
        postponed: decisions.length,
        refusals: [],
    };
    const remember = ({ environment, path }, number) => {
        if (path !== undefined)
            outcome.numbers.set((0,detect_unit/* unitId */.KF)({ environment, path }), number);
    };
    for (const { open, state, number } of issues.toReversed())
        if (open)
            remember(state, number);
    for (const decision of decisions.slice(0, MOST_WRITES)) {
        if (outcome.refusals.length === MOST_REFUSALS)
            break;
        outcome.postponed--;
        try {
            if (decision.kind === 'close')
                await drift_issues_close(job, decision);
            else
                remember(decision.state, await publish(job, decision, details));
            outcome[decision.kind === 'close' ? 'closed' : decision.issue?.open ? 'edited' : 'opened']++;
        }
        catch (error) {
            if (!(error instanceof github_error/* GitHubError */.y) || error.status === 403)
                throw error;
            if (error.status === 410 && !decision.issue) {
                throw new errors/* TerraceError */.HR(`${details.repository} has issues switched off. Switch them on in its settings. ${error.message}`);
            }
            outcome.refusals.push(error.message);
        }
    }
    return outcome;
}

;// CONCATENATED MODULE: ./src/shared/github/drift-sweep.ts






/** Keeps the issues after a sweep, and returns what there is to say about it. */
async function concludeSweep(job, results) {
    const { order, catalog, units, lost, applyWorkflow } = results;
    const { run } = job;
    const details = { commit: order.commit, runUrl: run.url };
    const failures = lost.map(({ name, units }) => `The job for ${name} gave no report, so ${(0,report_text/* counted */.hS)(units.length, 'unit')} went unchecked.`);
    if (run.ref !== `refs/heads/${await (0,commits/* defaultBranch */.OR)(job)}` || order.commit !== run.commit) {
        return {
            ...details,
            units,
            failures,
            notes: ['This is not the code of the default branch, so no issue was touched.'],
        };
    }
    // The run's commit was fixed at this time. A re-run keeps both, so it cannot undo what a later sweep wrote.
    const { api, repo } = await job.github();
    const time = (await api.rest.actions.getWorkflowRun({ ...repo, run_id: run.id })).data.created_at;
    const applied = new Map();
    for (const { environment, result } of units) {
        if (result === 'clean' || applied.has(environment))
            continue;
        applied.set(environment, await appliedSince(job, environment, time));
    }
    const isBusy = ({ environment, path, result }) => result !== 'clean' && applied.get(environment)?.(path);
    const busy = units.filter(isBusy);
    const checked = units.filter((unit) => !isBusy(unit));
    const lostIds = new Set(lost.flatMap((shard) => shard.units));
    const unreported = order.environments
        .flatMap((each) => each.units)
        .filter((unit) => lostIds.has((0,detect_unit/* unitId */.KF)(unit)));
    const repositoryUrl = `${run.serverUrl}/${run.repository}`;
    const outcome = await keepDriftIssues(job, {
        time,
        checked,
        unchecked: [...busy, ...unreported],
        covers: (environment) => order.scope.length === 0 || order.scope.includes(environment),
        isRemoved: removalTest(catalog, units, lostIds),
        settings: catalog.settings.drift,
    }, { ...details, repository: run.repository, repositoryUrl, applyWorkflow });
    const { opened, edited, closed, postponed } = outcome;
    const busyNames = busy.slice(0, 5).map(report_text/* unitLabel */.xj).join(', ') + (busy.length > 5 ? ' and more' : '');
    const notes = [
        `Issues: ${(0,report_text/* figure */.vP)(opened)} opened, ${(0,report_text/* figure */.vP)(edited)} edited, ${(0,report_text/* figure */.vP)(closed)} closed.`,
        postponed > 0 && `${(0,report_text/* counted */.hS)(postponed, 'write')} to issues will wait for the next sweep.`,
        busy.length > 0 &&
            `An apply has worked on ${(0,report_text/* counted */.hS)(busy.length, 'unit')} since this run began, so the next sweep will tell: ${busyNames}.`,
    ];
    const issueOf = (unit) => {
        const number = outcome.numbers.get((0,detect_unit/* unitId */.KF)(unit));
        return number === undefined ? undefined : { number, url: `${repositoryUrl}/issues/${number}` };
    };
    return {
        ...details,
        units: checked,
        issueOf,
        failures: [...failures, ...outcome.refusals],
        notes: notes.filter((note) => note !== false),
    };
}


/***/ }),

/***/ 58416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LedgerRecord: () => (/* binding */ LedgerRecord),
/* harmony export */   withinPayloadLimit: () => (/* binding */ withinPayloadLimit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92857);

const commit = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
/** Paths, or every unit of the environment when the paths would not fit in a record. */
const units = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('all')]);
/** By the last commit that held their configuration, and by the last that was applied to them, if any was. */
const unitsByCommit = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ commit, since: commit.optional(), units }));
/** A position in the ledger is the id of a deployment. */
const LedgerRecord = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    /** Every later format keeps this field, since it is how a record is believed. */
    run: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** `started` and `finished` stand around an apply. `settled` says that there was nothing to apply. */
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['started', 'finished', 'settled']),
    /** The position that the writer saw. */
    previous: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** Every unit that is not unfinished is applied as this commit has it. */
    commit,
    /** The commit whose approval mode and policies still bind the unfinished units, when it is an older one. */
    rules: commit.optional(),
    unfinished: unitsByCommit,
    /** Units that would be unfinished if they were not ignored. */
    ignored: unitsByCommit.optional(),
    /** The units that other environments depend on, by the position after which each last changed. */
    exports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ position: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(), units })),
    /** The positions that the environments upstream had when this one was planned. */
    imports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ environment: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), position: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr() })),
    /** The environments that this commit no longer holds, and whose units were still to be destroyed. */
    emptied: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
});
/** GitHub documents no limit for a payload, so this stays under that of its other text fields. */
const PAYLOAD_LIMIT = 60_000;
/** Trades lists of paths for `all`, longest first. That costs needless plans and loses no unit. */
function withinPayloadLimit(record) {
    const fitted = structuredClone(record);
    const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value));
    const lists = [...fitted.unfinished, ...(fitted.ignored ?? []), ...fitted.exports].map((list) => ({
        list,
        size: sizeOf(list.units),
    }));
    let excess = sizeOf(fitted) - PAYLOAD_LIMIT;
    for (const { list, size } of lists.sort((a, b) => b.size - a.size)) {
        if (excess <= 0)
            break;
        list.units = 'all';
        excess -= size - sizeOf('all');
    }
    return fitted;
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

/***/ 31907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ shellQuote),
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
function shellQuote(text) {
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
/** For a command that a person reads, so it is quoted only where a shell needs that. */
function shellWord(text) {
    return /^[\w./=:-]+$/.test(text) ? text : shellQuote(text);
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
