export const id = 7323;
export const ids = [7323];
export const modules = {

/***/ 37323:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53778);
/* harmony import */ var _src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52183);
/* harmony import */ var _src_shared_github_hand_off_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31976);
/* harmony import */ var _src_shared_github_plan_job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82444);
/* harmony import */ var _src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44756);
/* harmony import */ var _src_shared_report_comment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89361);
/* harmony import */ var _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(56135);
/* harmony import */ var _src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64482);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87037);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34255);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24025);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(40146);
/* harmony import */ var _take_order_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8287);














await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_11__/* .runAction */ .C)(async () => {
    const purpose = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .choiceInput */ .ij)('purpose', ['review', 'apply']);
    const wantsComment = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getBooleanInput('comment');
    const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .workflowJob */ .Zv)();
    const git = await (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .openCheckout */ .Hj)(job);
    let context;
    const planner = {
        recipients: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .keysInput */ .BD)('recipient', 'TERRACE_PLAN_RECIPIENT'),
        retentionDays: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .countInput */ .u2)('retention-days'),
        async plan(request) {
            context ??= await (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .runContext */ .pO)(job, git);
            return (await Promise.all(/* import() */[__webpack_require__.e(1016), __webpack_require__.e(6207), __webpack_require__.e(8667)]).then(__webpack_require__.bind(__webpack_require__, 28667))).plan(context, request);
        },
    };
    const detector = (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_2__/* .openDetector */ .BT)(job, git);
    const order = await (0,_take_order_js__WEBPACK_IMPORTED_MODULE_12__/* .takeOrder */ .Y)(job, detector, purpose);
    const shard = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('order') ? (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_2__/* .shardOf */ .IS)(order, _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('job')) : undefined;
    const results = [];
    for (const each of shard ? [shard] : (0,_src_shared_github_plan_job_js__WEBPACK_IMPORTED_MODULE_4__/* .soleShards */ .l)(order)) {
        const result = await (0,_src_shared_github_plan_job_js__WEBPACK_IMPORTED_MODULE_4__/* .planShard */ .k)(job, detector, order, each, planner);
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .log */ .Rm)((0,_src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .planText */ .Pt)(result.report, { color: false }));
        if (shard)
            await (0,_src_shared_github_hand_off_js__WEBPACK_IMPORTED_MODULE_3__/* .publishResult */ .v9)(job, 'plan', order, shard.id, result);
        results.push(result);
    }
    const units = results.flatMap(({ report }) => report.units);
    // With no gate behind it, this step must fail for an environment that no run will take up.
    const failures = order.environments.flatMap(({ hold }) => (hold?.stuck ? hold.reason : []));
    const own = shard ? { notes: [], problems: [], environment: shard.name } : { failures };
    const review = { ...(0,_src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewOf */ .QR)(job, order, units), ...own, mode: results[0]?.report.mode };
    const result = (0,_src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewResult */ .Cw)(review);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('result', result);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('count', units.length);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('bundles', results.flatMap(({ bundle }) => bundle ?? []));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('report-file', (0,_src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonFile */ .d_)(job.artifacts, 'plan', { commit: order.commit, units }));
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .writeSummary */ .Sy)((0,_src_shared_report_comment_js__WEBPACK_IMPORTED_MODULE_6__/* .renderComment */ .w)(review, _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_13__/* .SUMMARY_LIMIT */ .Jt));
    if (!shard && wantsComment)
        await (0,_src_shared_github_review_report_js__WEBPACK_IMPORTED_MODULE_5__/* .commentOnReview */ .pn)(job, order.scope, review);
    if (result === 'failed')
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed(review.failures?.join(' ') || "The plan failed. The job's summary says where.");
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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

/***/ 82444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ planShard),
/* harmony export */   l: () => (/* binding */ soleShards)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53778);
/* harmony import */ var _detector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52183);




/** Plans one job's units, and uploads the encrypted plans. */
async function planShard(job, detector, order, shard, planner) {
    const { run, artifacts } = job;
    const { recipients } = planner;
    const { request, release } = order.environments.find(({ name }) => name === shard.environment) ?? {};
    if (order.purpose === 'drift') {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR('This run is a drift sweep: use actions/drift, or set `purpose` to `review` or `apply`.');
    }
    if (release && recipients.length === 0) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR('A saved plan holds secrets, so it is never uploaded unencrypted. Make a key with `age-keygen`, and put its public half in the repository variable TERRACE_PLAN_RECIPIENT (the input `recipient` of actions/plan).');
    }
    let detection;
    let rules;
    let attachment;
    if (release && request) {
        await (0,_detector_js__WEBPACK_IMPORTED_MODULE_2__/* .requireCheckout */ .EJ)(detector.git, order.commit);
        detection = (0,_detector_js__WEBPACK_IMPORTED_MODULE_2__/* .withinEnvironment */ .VH)(await detector.detect(request), shard.environment);
        if (release.rules !== undefined && release.rules !== release.base)
            rules = await detector.catalog(release.rules);
        const { id, environment } = shard;
        const shards = order.shards.filter((it) => it.environment === environment).map((it) => it.id);
        attachment = { version: 1, run: run.id, environment, shard: id, shards, release };
    }
    else {
        detection = await (0,_detector_js__WEBPACK_IMPORTED_MODULE_2__/* .detectWhole */ .vb)(detector, order);
    }
    const name = `terrace-bundle-${order.id}-${shard.id}-${run.attempt}`;
    const file = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(artifacts.folder, `${name}.age`);
    const bundle = recipients.length > 0 ? { file, recipients, repository: run.repository, attachment } : undefined;
    const report = await planner.plan({
        detection,
        rules,
        units: shard.units,
        mode: release?.mode ?? 'normal',
        bundle,
    });
    if (!bundle)
        return { report };
    const reference = await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadPinned */ .G3)(artifacts, name, file, planner.retentionDays);
    return { report, bundle: { environment: shard.environment, ...reference } };
}
/** The jobs that one step does when it stands alone. A review is one plan, so outputs cross environments. */
function soleShards({ purpose, shards }) {
    const [first] = shards;
    if (purpose === 'apply' || !first)
        return shards;
    return [{ ...first, units: shards.flatMap(({ units }) => units) }];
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
