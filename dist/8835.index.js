export const id = 8835;
export const ids = [8835];
export const modules = {

/***/ 31124:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(58382);
/* harmony import */ var _src_shared_github_conclusion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33566);
/* harmony import */ var _src_shared_github_job_results_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59929);
/* harmony import */ var _src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25409);
/* harmony import */ var _src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44756);
/* harmony import */ var _src_shared_github_workflow_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86324);
/* harmony import */ var _src_shared_report_comment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89361);
/* harmony import */ var _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(56135);
/* harmony import */ var _src_shared_report_markdown_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69651);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34255);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24025);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40146);













async function reportReview(job, review) {
    const result = (0,_src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewResult */ .Cw)(review);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('result', result);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .writeSummary */ .Sy)((0,_src_shared_report_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .renderComment */ .w)(review, _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_9__/* .SUMMARY_LIMIT */ .Jt));
    if (result === 'failed')
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed(review.failures?.join(' ') || 'A plan or a check failed. The summary says where.');
    if (result === 'not-planned')
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.warning(review.notes?.join(' ') ?? '');
    if (_actions_core__WEBPACK_IMPORTED_MODULE_0__.getBooleanInput('comment'))
        await (0,_src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_3__/* .commentOnReview */ .pn)(job, (0,_src_shared_github_workflow_run_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('environments')), review);
}
await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_8__/* .runAction */ .C)(async () => {
    const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_6__/* .workflowJob */ .Zv)();
    const results = (0,_src_shared_github_job_results_js__WEBPACK_IMPORTED_MODULE_10__/* .parseResults */ .c)(_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('results'));
    let review;
    try {
        const order = await (0,_src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_2__/* .loadOrder */ .NV)(job, _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('order'));
        if (order.purpose === 'apply') {
            const applies = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('applies');
            const legs = applies ? JSON.parse(applies).include : undefined;
            const { result, sentences } = await (0,_src_shared_github_conclusion_js__WEBPACK_IMPORTED_MODULE_1__/* .concludeApply */ .C)(job, order, results, legs);
            _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('result', result);
            await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .writeSummary */ .Sy)(`${(0,_src_shared_report_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .paragraphs */ .qN)(...sentences.map(_src_shared_report_markdown_js__WEBPACK_IMPORTED_MODULE_11__/* .prose */ .CS)) || 'Everything that is merged is applied.'}\n`);
            if (result === 'failed')
                _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed(sentences.join(' '));
            return;
        }
        review = await (0,_src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_3__/* .gatherReview */ .CV)(job, order, results);
    }
    catch (error) {
        // The comment must not go on showing an earlier commit's plan.
        const failed = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('order') ? [] : (0,_src_shared_github_job_results_js__WEBPACK_IMPORTED_MODULE_10__/* .jobFailures */ .N)(results, () => false);
        const { commit, url: runUrl, payload } = job.run;
        const failures = failed.length > 0 ? failed : [(0,_src_shared_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .explainFailure */ .SP)(error)];
        review = { commit: payload.pull_request?.head.sha ?? commit, runUrl, units: [], failures };
    }
    await reportReview(job, review);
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

/***/ 99421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ postOutcome)
/* harmony export */ });
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83235);
/* harmony import */ var _workflow_job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85458);


/**
 * Tells merged pull requests what became of their change in one environment. Environments are applied by
 * jobs that run at once, so each has a comment of its own. So has each apply, which keeps a failure in view.
 */
async function postOutcome(job, { environment, position }, pullRequests, body) {
    const key = `${(0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .commentKey */ .Td)('apply', [environment])}-${position}`;
    for (const pullRequest of pullRequests) {
        const comment = { pullRequest, key, write: () => ({ body, state: 'outcome' }) };
        await (0,_workflow_job_js__WEBPACK_IMPORTED_MODULE_1__/* .orWarn */ .w)(job, `comment on #${pullRequest}`, (0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .keepComment */ .Xz)(job, comment));
    }
}


/***/ }),

/***/ 44756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ gatherReview),
/* harmony export */   Cw: () => (/* binding */ reviewResult),
/* harmony export */   QR: () => (/* binding */ reviewOf),
/* harmony export */   pn: () => (/* binding */ commentOnReview)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72770);
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38207);
/* harmony import */ var _plan_plan_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47413);
/* harmony import */ var _report_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89361);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83235);
/* harmony import */ var _hand_off_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31976);
/* harmony import */ var _job_results_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59929);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25409);
/* harmony import */ var _reviewed_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57674);
/* harmony import */ var _workflow_job_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(85458);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86324);











function reviewResult({ units, unplanned = [], failures = [], checks }) {
    if (failures.length > 0 || (0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .hasError */ .J)(checks?.findings ?? []))
        return 'failed';
    return unplanned.length > 0 ? 'not-planned' : (0,_plan_plan_report_js__WEBPACK_IMPORTED_MODULE_7__/* .planVerdict */ .F)(units);
}
/** What is known of an order before any job's result is counted. */
function reviewOf(job, order, units) {
    const { commit, problems, environments } = order;
    return {
        units,
        problems,
        runUrl: job.run.url,
        commit: job.run.payload.pull_request?.head.sha ?? commit,
        notes: (0,_order_js__WEBPACK_IMPORTED_MODULE_3__/* .notesOf */ .h$)(order),
        unplanned: order.untrusted ? environments.flatMap((environment) => environment.units) : [],
    };
}
/** Puts together what the jobs of a pull request handed on. `results` are those of the jobs, by name. */
async function gatherReview(job, order, results) {
    const plans = order.shards.length > 0 ? await (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .collectResults */ .n1)(job, 'plan', order) : undefined;
    const checked = results.has('check') && (order.check === true || results.get('check') !== 'skipped');
    const checks = checked ? (await (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .collectResults */ .n1)(job, 'check', order)).get('all') : undefined;
    const units = order.shards.flatMap(({ id }) => plans?.get(id)?.report.units ?? []);
    const review = reviewOf(job, order, units);
    const lost = order.shards.filter(({ id }) => !plans?.has(id));
    const lostUnits = new Set(lost.flatMap((shard) => shard.units));
    const failures = lost.map(({ name }) => `The plan job \`${name}\` failed, was cancelled or lost its output.`);
    if (checked && !checks)
        failures.push('The check job failed, was cancelled or lost its output.');
    const explained = new Map([
        ['plan', lost.length > 0 || (0,_plan_plan_report_js__WEBPACK_IMPORTED_MODULE_7__/* .planVerdict */ .F)(units) === 'failed'],
        ['check', !checks || (0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .hasError */ .J)(checks.findings)],
    ]);
    failures.push(...(0,_job_results_js__WEBPACK_IMPORTED_MODULE_8__/* .jobFailures */ .N)(results, (name) => explained.get(name) ?? false));
    const unplanned = order.environments
        .flatMap((it) => it.units)
        .filter((unit) => lostUnits.has((0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .unitId */ .KF)(unit)));
    return { ...review, checks, failures, unplanned: [...(review.unplanned ?? []), ...unplanned] };
}
/** Keeps the pull request's one comment. A pull request that never affected a unit gets none. */
async function commentOnReview(job, scope, review) {
    const pull = job.run.payload.pull_request;
    const source = (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutSecrets */ .cT)(job.run);
    // A fork's token can only read, so its report stands in the summary alone.
    if (!pull || source === 'a fork')
        return;
    const comment = async () => {
        const { api, repo } = await job.github();
        // An old run may be re-run, or be cancelled by a push, before the newer one has written anything.
        const { data: current } = await api.rest.pulls.get({ ...repo, pull_number: pull.number });
        if (current.head.sha !== pull.head.sha)
            return;
        const key = (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .commentKey */ .Td)(_reviewed_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEW_KEY */ .t, scope);
        if (review.units.length > 0)
            await (0,_reviewed_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .keepReviewedPlan */ .w0)(job, key, review.units);
        const hasChanges = reviewResult(review) !== 'no-changes';
        const says = hasChanges || [review.units, review.problems, review.checks?.findings].some((list) => list?.length);
        await (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .keepComment */ .Xz)(job, {
            pullRequest: pull.number,
            key,
            write(earlier) {
                if (!says && earlier === undefined)
                    return undefined;
                const hadChanges = earlier === 'had-changes';
                const body = (0,_report_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .renderComment */ .w)({ ...review, hadChanges }, _comments_js__WEBPACK_IMPORTED_MODULE_1__/* .BODY_LIMIT */ .Th);
                return { body, state: hasChanges || hadChanges ? 'had-changes' : 'quiet' };
            },
        });
    };
    // A stale comment would mislead the reviewer, so a failure fails the step, but for Dependabot's narrower token.
    await (source ? (0,_workflow_job_js__WEBPACK_IMPORTED_MODULE_10__/* .orWarn */ .w)(job, 'comment on the pull request', comment()) : comment());
}


/***/ }),

/***/ 57674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P0: () => (/* binding */ readReviewedPlan),
/* harmony export */   t: () => (/* binding */ REVIEW_KEY),
/* harmony export */   w0: () => (/* binding */ keepReviewedPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53778);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83235);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71385);
/* harmony import */ var _hand_off_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31976);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86324);






// A comment can be edited and is cut to fit, so the plan that it shows is kept as an artifact of its run.
const REVIEW_KEY = 'plan';
const artifactName = (key, attempt) => `terrace-reviewed-${key}-${attempt}`;
/** `key` is that of the comment which shows the plan. */
async function keepReviewedPlan(job, key, units) {
    const kept = units.map(({ path, environment, result, digest, edit, changes }) => {
        return { path, environment, result, digest, edit, changes };
    });
    await job.artifacts.upload(artifactName(key, job.run.attempt), (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonFile */ .d_)(job.artifacts, 'reviewed', (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_4__/* .versioned */ .iF)(kept)));
}
/** The plan of a pull request's last commit, as it stood before the merge. Undefined when there is none. */
async function readReviewedPlan(job, pull) {
    const { api, repo } = await job.github();
    const plans = [];
    for (const { key, run: runId, attempt } of await (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .findComments */ .Su)(job, pull.number)) {
        if (!key.startsWith(`${REVIEW_KEY}-`))
            continue;
        const run = await (0,_github_error_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F)(api.rest.actions.getWorkflowRun({ ...repo, run_id: runId }));
        if (run?.event !== 'pull_request' || run.head_sha !== pull.head || !(0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwnRun */ .qK)(run))
            continue;
        const name = artifactName(key, attempt);
        const { data } = await api.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: runId, name });
        const artifact = data.artifacts.find(({ expired, created_at }) => !expired && created_at && created_at <= pull.mergedAt);
        const file = artifact && (await job.artifacts.download(artifact.id, runId));
        if (file)
            plans.push((0,_hand_off_js__WEBPACK_IMPORTED_MODULE_4__/* .unwrap */ .oA)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8'), `The plan of pull request ${pull.number}`));
    }
    return plans.length > 0 ? plans.flat() : undefined;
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

/***/ 85458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ attempt),
/* harmony export */   w: () => (/* binding */ orWarn)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** For work that informs people and decides nothing, so that its failure stops no apply. */
async function orWarn(job, doing, work) {
    try {
        return await work;
    }
    catch (error) {
        job.warn(`Could not ${doing}. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}
/** For work whose failure must be reported without stopping what comes after it. */
function attempt(work, failed) {
    return work.catch((error) => failed((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explainFailure */ .SP)(error)));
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

/***/ 32198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58382);



function outputOf(args, { exitCode, stdout, stderr }) {
    if (exitCode !== 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`git ${args.join(' ')} failed: ${stderr.trim()}`);
    return stdout;
}
/** The one wrapper around the git program, bound to the root of a work tree. */
class Git {
    root;
    #env;
    constructor(root, env) {
        this.root = root;
        this.#env = { ...env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
    }
    /** Opens the repository that holds `folder`. */
    static async open(folder, env) {
        const { exitCode, stdout, stderr } = await new Git(folder, env).#spawn(['rev-parse', '--show-toplevel']);
        if (exitCode !== 0) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`${folder} is not inside a git work tree that Terrace can read (${stderr.trim()}).`);
        }
        return new Git(stdout.toString().replace(/\n$/, ''), env);
    }
    /** The same repository with more variables for git, such as credentials for a fetch. */
    withVariables(variables) {
        return new Git(this.root, { ...this.#env, ...variables });
    }
    async bytes(args, input) {
        return outputOf(args, await this.#spawn(args, input));
    }
    /** For the evaluator, which is synchronous and now and then needs a blob that was not read ahead. */
    bytesSync(args, input = '') {
        const options = { cwd: this.root, env: this.#env, input, maxBuffer: Infinity };
        const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, options);
        return outputOf(args, { exitCode: status, stdout, stderr: error?.message ?? stderr.toString() });
    }
    async run(args, input) {
        return (await this.bytes(args, input)).toString().trimEnd();
    }
    /** What a command prints with `-z`. */
    async fields(args) {
        return (await this.bytes(args)).toString().split('\0').slice(0, -1);
    }
    /** For questions that git answers with its exit code. */
    async tryRun(args) {
        const { exitCode, stdout } = await this.#spawn(args);
        return exitCode === 0 ? stdout.toString().trimEnd() : undefined;
    }
    tryResolve(ref) {
        return this.tryRun(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
    }
    async resolve(ref) {
        const commit = await this.tryResolve(ref);
        if (commit)
            return commit;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`"${ref}" is not a commit in this repository. Check its spelling, or fetch it.`);
    }
    tryMergeBase(one, other) {
        return this.tryRun(['merge-base', '--end-of-options', one, other]);
    }
    async mergeBase(base, head) {
        const commit = await this.tryMergeBase(base, head);
        if (commit)
            return commit;
        await this.resolve(base);
        await this.resolve(head);
        const fix = (await this.isShallow()) ? ' This clone is shallow: run `git fetch --unshallow`.' : '';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`${base} and ${head} have no commit in common.${fix}`);
    }
    async isShallow() {
        return (await this.run(['rev-parse', '--is-shallow-repository'])) === 'true';
    }
    async #spawn(args, input = '') {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: this.root, env: this.#env });
        const exit = new Promise((resolve, reject) => {
            child.on('close', resolve).on('error', (error) => {
                reject(new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`Cannot run git in ${this.root}: is it installed? (${error.message})`));
            });
        });
        // git may exit before it has read its input; the exit code reports why.
        child.stdin.on('error', () => undefined).end(input);
        const [exitCode, chunks, stderr] = await Promise.all([exit, child.stdout.toArray(), (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)(child.stderr)]);
        return { exitCode, stdout: Buffer.concat(chunks), stderr };
    }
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

/***/ 89361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72770);
/* harmony import */ var _plan_plan_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47413);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _destroys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30237);
/* harmony import */ var _detection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95055);
/* harmony import */ var _explanations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1730);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(69651);
/* harmony import */ var _mermaid_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32579);
/* harmony import */ var _plan_units_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50443);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71473);












function title({ units, unplanned = [], failures = [], hadChanges }, findings) {
    if (units.some(({ result }) => result === 'failed' || result === 'blocked'))
        return '❌ The plan failed';
    if (failures.length > 0)
        return '❌ The plan is incomplete';
    if ((0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .hasError */ .J)(findings))
        return '❌ Checks failed';
    if (unplanned.length > 0)
        return `🔍 ${(0,_detection_js__WEBPACK_IMPORTED_MODULE_2__/* .affectedCount */ .yK)(unplanned)}, but not planned`;
    if ((0,_plan_plan_report_js__WEBPACK_IMPORTED_MODULE_7__/* .planVerdict */ .F)(units) === 'no-changes')
        return hadChanges ? '✅ No changes any more' : '✅ No changes';
    const sign = units.some(({ changes }) => changes.some(_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .destroys */ .o8)) ? '⚠️' : '📋';
    return `${sign} ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .planCounts */ .Ai)(units) || 'Changes that cannot be shown yet'}`;
}
/** Holds every count of destroys and failures, since it is the one part that is never cut. */
function verdict(input, findings) {
    const { units, unplanned = [], failures = [], environment, checks } = input;
    const heading = title(input, findings);
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(units.flatMap(({ changes }) => changes));
    const cost = (0,_plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .costText */ .rs)(units);
    const sentences = [
        units.length > 0 && `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(units.length, 'unit')}:** ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .resultCounts */ .Yj)(units, _plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAN_RESULTS */ .FH)}.`,
        unplanned.length > 0 && `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .figure */ .vP)(unplanned.length)} not planned:** ${(0,_detection_js__WEBPACK_IMPORTED_MODULE_2__/* .statusCounts */ .rc)(unplanned)}.`,
        units.length + unplanned.length + failures.length === 0 && 'No unit is affected.',
        !heading.includes(counts) && `**Resources:** ${counts}.`,
        failures.length > 0 && `**Jobs:** ${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .figure */ .vP)(failures.length)} did not finish.`,
        findings.length > 0 && `**Checks:** ${(0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingCounts */ .s_)(findings)}.`,
        findings.length === 0 && checks !== undefined && checks.ran.length > 0 && '**Checks:** passed.',
        cost && `**Cost:** ${cost} a month.`,
        heading.endsWith('any more') && 'What an earlier commit would have changed is gone.',
    ];
    const where = environment === undefined ? '' : ` in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(environment, 30))}`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .paragraphs */ .qN)(`## ${heading}${where}`, sentences.filter(Boolean).join('<br>'));
}
function markOf({ result, changes }) {
    if (result !== 'changes' || !changes.some(_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .destroys */ .o8))
        return result;
    return changes.some(({ action }) => action === 'delete') ? 'destroys' : 'replaces';
}
const REFRESH_ONLY = 'This plan is refresh-only: it records reality in the state, and changes no resource.';
/** The pull request comment, and a plan job's summary. `limit` is in bytes, and at least 1,000. */
function renderComment(input, limit) {
    const { unplanned = [], checks } = input;
    const units = (0,_plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .byAttention */ ._p)(input.units);
    const findings = [...units.flatMap((unit) => unit.findings), ...(checks?.findings ?? [])];
    const graph = [
        ...input.units.map((unit) => ({ ...unit, mark: markOf(unit) })),
        ...unplanned.map((unit) => ({ ...unit, mark: unit.status })),
    ];
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_11__/* .fit */ .Uj)(verdict(input, findings), [
        input.mode === 'refresh-only' && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .prose */ .CS)(REFRESH_ONLY),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .notesSection */ .dY)(input, checks),
        (0,_destroys_js__WEBPACK_IMPORTED_MODULE_1__/* .destroysSection */ .R)(units, 'planned'),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .jobFailuresSection */ ._$)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .unitFailuresSection */ .Jz)(units.filter(({ result }) => result === 'failed')),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingsSection */ .WT)(findings),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .problemsSection */ .Ad)(input.problems),
        ...(0,_plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .unitsTable */ .eQ)(units.filter((unit) => !(0,_plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .isQuiet */ .rM)(unit))),
        ...(0,_explanations_js__WEBPACK_IMPORTED_MODULE_3__/* .explanations */ .x)(units),
        unplanned.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_11__/* .titled */ .dJ)('Not planned', 0.3, (0,_detection_js__WEBPACK_IMPORTED_MODULE_2__/* .selectionTable */ .$0)(unplanned)),
        (0,_plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .quietUnits */ .WH)(units.filter(_plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .isQuiet */ .rM)),
        (0,_mermaid_js__WEBPACK_IMPORTED_MODULE_4__/* .graphSection */ .o)(graph),
        (0,_plan_units_js__WEBPACK_IMPORTED_MODULE_5__/* .diffsSection */ .Im)(units),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .notesSection */ .dY)({ notes: [(0,_explanations_js__WEBPACK_IMPORTED_MODULE_3__/* .hidingAdvice */ .y)(units)].filter(Boolean) }),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .footer */ .qr)(input),
    ], limit);
}


/***/ })

};
