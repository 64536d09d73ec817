export const id = 5316;
export const ids = [5316];
export const modules = {

/***/ 31122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gb: () => (/* binding */ planDigest),
/* harmony export */   Kj: () => (/* binding */ mayApply),
/* harmony export */   VK: () => (/* binding */ wasApproved),
/* harmony export */   eG: () => (/* binding */ breaksRules),
/* harmony export */   w4: () => (/* binding */ admit)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72770);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67729);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91149);
/* harmony import */ var _report_plan_difference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80649);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71473);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64131);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71385);
/* harmony import */ var _merged_pulls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45544);








function mayApply({ result }) {
    return result === 'changes' || result === 'preview';
}
/** A unit that fails to plan holds up only its dependents, but a broken rule stops the whole environment. */
function breaksRules(units) {
    return units.some(({ findings }) => (0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .hasError */ .J)(findings));
}
/** Names one plan, for one commit and one state of the ledger, so a dispatch that quotes it works once. */
function planDigest({ run }, { environment, release, units }) {
    const plans = units
        .filter(mayApply)
        .map(({ path, result, digest }) => JSON.stringify([path, result, digest]));
    const content = [run.repository, run.commit, environment, release.mode, release.position, plans.sort()];
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonDigest */ .jW)(content).slice(0, 32);
}
/** Decides whether a plan may go to its apply job. `findPulls` is called only when the answer depends on it. */
async function admit(job, proposal, findPulls) {
    const { environment, release } = proposal;
    const { required, stated, githubEnvironment, formerEnvironment } = release.approval;
    const granted = (reason) => ({ kind: 'granted', githubEnvironment, reason });
    if (required === 'none')
        return granted(`\`${environment}\` needs no approval.`);
    let obstacle;
    if (required === 'pull-request') {
        obstacle = await whyUnreviewed(job, proposal, await findPulls());
        if (!obstacle)
            return granted('This is the plan that was approved in the pull request.');
    }
    else {
        for (const name of [formerEnvironment, githubEnvironment]) {
            if (name === undefined || !(await hasReviewers(job, name)))
                continue;
            const reason = `This plan was put to the reviewers of the GitHub environment \`${name}\`, who answer on the run's page.`;
            return { kind: 'reviewers', githubEnvironment: name, reason };
        }
        obstacle = `The GitHub environment \`${githubEnvironment}\` requires no reviewers, so nobody would be asked.`;
        if (stated === 'environment') {
            const fix = `Add required reviewers to it under Settings, Environments. If GitHub does not offer them for this repository, set \`environments.${environment}.approval\` to \`pull-request\` or \`none\` in ${_repo_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP}.`;
            return { kind: 'withheld', reason: `${obstacle} ${fix}` };
        }
    }
    const digest = planDigest(job, proposal);
    const { digests, units } = (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_3__/* .dispatchOf */ .W)(job.run);
    const { actor, workflow } = job.run;
    const sentences = [
        required !== stated && `Until this change is applied, the approval mode is still \`${required}\`.`,
        obstacle,
    ];
    if (digests.includes(digest)) {
        if (await hasRole(job, actor, 'maintain'))
            return granted(`\`${actor}\` approved this plan by its digest.`);
        sentences.push(`\`${actor}\` named its digest, but has neither the maintain nor the admin role.`);
    }
    else if (digests.length > 0) {
        sentences.push('The digest that was given is not that of this plan.');
    }
    const same = units.length > 0 ? ' and the same other inputs' : '';
    sentences.push(`To apply this plan, a maintainer runs \`${workflow}\` with the \`digest\` \`${digest}\`${same}.`);
    return { kind: 'withheld', reason: sentences.filter(Boolean).join(' '), digest };
}
/** GitHub makes a mistyped environment with no rules, and ignores the rules of most private repositories. */
async function hasReviewers(job, name) {
    const { api, repo } = await job.github();
    const environment = await (0,_github_error_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F)(api.rest.repos.getEnvironment({ ...repo, environment_name: name }));
    return (environment?.protection_rules ?? []).some((rule) => rule.type === 'required_reviewers' && 'reviewers' in rule && Boolean(rule.reviewers?.length));
}
/** Whether a reviewer let this run into the environment, which a job that does not name it never waits for. */
async function wasApproved(job, githubEnvironment) {
    const { api, repo } = await job.github();
    const { data: reviews } = await api.rest.actions.getReviewsForRun({ ...repo, run_id: job.run.id });
    return reviews.some(({ state, environments }) => state === 'approved' &&
        environments.some(({ name }) => name?.toLowerCase() === githubEnvironment.toLowerCase()));
}
async function hasRole(job, username, least) {
    if (username.endsWith('[bot]'))
        return false;
    const { api, repo } = await job.github();
    const access = await (0,_github_error_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F)(api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
    // `permission` reads `write` for a maintainer.
    if (least === 'write')
        return access?.permission === 'write' || access?.permission === 'admin';
    return access?.permission === 'admin' || access?.role_name === 'maintain';
}
/** Undefined when every change was shown on a pull request that was approved and then merged. */
async function whyUnreviewed(job, { release, units }, pulls) {
    if (release.mode === 'refresh-only')
        return 'No pull request shows a refresh-only plan.';
    const { shown, unshown } = (0,_merged_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .attributePlans */ .$)(pulls, units.filter(mayApply));
    if (unshown.length > 0) {
        return `No merged pull request shows the changes of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(unshown.length, 'unit')} in this plan.`;
    }
    for (const { pull, pairs } of shown) {
        const differing = pairs.filter(({ merged, reviewed }) => !(0,_report_plan_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePlan */ .c3)(reviewed, merged));
        if (differing.length > 0) {
            return `This plan differs from that of pull request ${pull.number} in ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(differing.length, 'unit')}.`;
        }
        if (!(await isApproved(job, pull))) {
            return `Pull request ${pull.number} was merged without an approval of its last commit by someone else with write access, or with changes requested.`;
        }
    }
    return undefined;
}
async function isApproved(job, pull) {
    const { api, repo } = await job.github();
    const reviews = await api.paginate(api.rest.pulls.listReviews, {
        ...repo,
        pull_number: pull.number,
        per_page: 100,
    });
    const standing = new Map();
    for (const review of reviews) {
        const { user, state, submitted_at: time } = review;
        const counts = state !== 'COMMENTED' && time !== undefined && time <= pull.mergedAt;
        if (counts && user && user.login !== pull.author)
            standing.set(user.login, review);
    }
    let approved = false;
    for (const [login, { state, commit_id }] of standing) {
        const approves = state === 'APPROVED' && commit_id === pull.head;
        if ((!approves && state !== 'CHANGES_REQUESTED') || !(await hasRole(job, login, 'write')))
            continue;
        if (!approves)
            return false;
        approved = true;
    }
    return approved;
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

/***/ 45544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ attributePlans),
/* harmony export */   Y: () => (/* binding */ pullFinder)
/* harmony export */ });
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38207);
/* harmony import */ var _remembered_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82919);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97963);
/* harmony import */ var _reviewed_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57674);




/** Bounds the calls for an environment whose ledger is far behind. */
const MOST_COMMITS = 30;
/** Finds pull requests by their commits, which works alike after a merge, a squash and a rebase. */
function pullFinder(job) {
    const known = new Map();
    async function mergedPull({ number, user, head, base, merged_at }) {
        if (merged_at === null || base.ref !== (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranch */ .OR)(job)))
            return [];
        const facts = { number, author: user?.login, head: head.sha, mergedAt: merged_at };
        const pull = known.get(number) ?? { ...facts, plan: await (0,_reviewed_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .readReviewedPlan */ .P0)(job, facts) };
        known.set(number, pull);
        return [pull];
    }
    const pullsOf = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .H)(async (commit_sha) => {
        const { api, repo } = await job.github();
        const { data } = await api.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha });
        return (await Promise.all(data.map(mergedPull))).flat();
    });
    const firstParents = (0,_remembered_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .H)(async (sha) => {
        const { api, repo } = await job.github();
        const { data } = await api.rest.repos.listCommits({ ...repo, sha, per_page: 100 });
        return new Map(data.map((commit) => [commit.sha, commit.parents[0]?.sha]));
    });
    return {
        async byNumber(numbers) {
            const { api, repo } = await job.github();
            const pulls = [];
            for (const pull_number of numbers) {
                pulls.push(...(await mergedPull((await api.rest.pulls.get({ ...repo, pull_number })).data)));
            }
            return pulls;
        },
        /** The pull requests since `base` that brought changes to these units, newest first. */
        async behind(base, units) {
            const head = job.run.commit;
            const ids = new Set(units.map(_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF));
            const unseen = new Set(ids);
            const found = new Set();
            let commit = head;
            // The head is looked at even when it is the base, as it is in a later round.
            for (let count = 0; commit && count < MOST_COMMITS && (count === 0 || commit !== base); count++) {
                const pulls = (await pullsOf(commit)).filter(({ plan }) => plan?.some((unit) => ids.has((0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF)(unit))));
                if (pulls.length === 0 && unseen.size === 0)
                    break;
                for (const pull of pulls) {
                    found.add(pull);
                    for (const unit of pull.plan ?? [])
                        unseen.delete((0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF)(unit));
                }
                commit = commit === base ? undefined : (await firstParents(head)).get(commit);
            }
            return found.size > 0 ? [...found] : (await pullsOf(head)).filter(({ plan }) => plan === undefined);
        },
    };
}
/** Pairs each unit with its plan in the newest pull request that lists it. `pulls` are newest first. */
function attributePlans(pulls, units) {
    const unshown = new Map(units.map((unit) => [(0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF)(unit), unit]));
    const shown = pulls.flatMap((pull) => {
        const pairs = (pull.plan ?? []).flatMap((reviewed) => {
            const merged = unshown.get((0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF)(reviewed));
            unshown.delete((0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF)(reviewed));
            return merged ? { merged, reviewed } : [];
        });
        return pairs.length > 0 ? { pull, pairs } : [];
    });
    return { shown, unshown: [...unshown.values()] };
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

/***/ 59036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ withoutApply),
/* harmony export */   Tz: () => (/* binding */ closingRecord),
/* harmony export */   U5: () => (/* binding */ hasSequel),
/* harmony export */   fE: () => (/* binding */ afterOvertaking),
/* harmony export */   mn: () => (/* binding */ wasRequested),
/* harmony export */   nE: () => (/* binding */ startedRecord),
/* harmony export */   tg: () => (/* binding */ isAsPlanned)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72338);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79122);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64131);



/** The record before an apply: whatever becomes of the job, every pending unit is planned again. */
function startedRecord(release, { record }) {
    return {
        kind: 'started',
        previous: release.position,
        ...unfinishedFields(release, release.pending),
        rules: release.rules,
        exports: record?.exports ?? [],
        imports: release.imports,
        emptied: release.emptied,
    };
}
/** The record after an apply, or in place of one. A unit is done only if `results` say so. */
function closingRecord(release, { record }, { kind, previous }, results) {
    const known = new Set([...release.pending, ...release.exported].map(({ path }) => path));
    const byUnit = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(results, ({ path }) => ownerOf(path, known));
    const isAll = (path, ...wanted) => byUnit.get(path)?.every(({ result }) => wanted.includes(result)) ?? false;
    const isDone = (path) => isAll(path, 'applied', 'no-changes');
    const changed = release.exported
        .filter(({ path, unsure }) => isDone(path) && (unsure || !isAll(path, 'no-changes')))
        .map(({ path }) => path);
    const left = release.pending.filter(({ path }) => !isDone(path));
    // A unit that stays broken must not keep the old rules in force for good.
    const binds = left.some(({ path, again }) => !again || !isAll(path, 'failed', 'blocked'));
    return {
        kind,
        previous,
        ...unfinishedFields(release, left),
        rules: binds ? release.rules : undefined,
        exports: stamped(record?.exports ?? [], changed, previous),
        imports: release.imports,
        emptied: release.emptied,
    };
}
/** What becomes of a plan in which nothing may be applied. Nobody approves such a plan, so no tool runs. */
function withoutApply(plans) {
    return plans.map(({ path, environment, result, message }) => {
        const unit = { path, environment, changes: [], replanned: false };
        if (result === 'no-changes' || result === 'skipped')
            return { ...unit, result: 'no-changes' };
        return { ...unit, message, result: result === 'failed' ? 'failed' : 'blocked' };
    });
}
/** A remote stack is detected as one unit, and planned as the many that it generates below its path. */
function ownerOf(path, known) {
    return (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)(path).find((folder) => folder !== '.' && known.has(folder)) ?? path;
}
function unfinishedFields({ ignored }, units) {
    return { unfinished: byCommit(units), ...(ignored.length > 0 && { ignored: byCommit(ignored) }) };
}
function byCommit(units) {
    return [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(units, ({ commit, since }) => [commit, since].join()).values()].map((group) => {
        const [{ commit, since }] = group;
        return { commit, since, units: group.map(({ path }) => path) };
    });
}
function stamped(exports, paths, position) {
    const moved = new Set(paths);
    return exports
        .map(({ position, units }) => ({
        position,
        units: units === 'all' ? units : units.filter((it) => !moved.has(it)),
    }))
        .concat({ position, units: paths })
        .filter(({ units }) => units.length > 0);
}
/** Whether closing a release gives work to another run: to the environments downstream, or to held units. */
function hasSequel({ run }, release, record) {
    const { awaited, held, base, pending } = release;
    const left = new Set(record.unfinished.flatMap(({ units }) => units));
    // Otherwise a unit that stays broken would start run after run for those that wait for it.
    const gained = base !== run.commit || left.size === 0 || pending.some(({ path, again }) => again && !left.has(path));
    const exports = record.exports.some(({ position }) => position === record.previous);
    return exports || (gained && (awaited || held.length > 0));
}
/** Whether a dispatch asked for units that may be in this environment. */
function wasRequested({ run }, name) {
    const { units, environment } = (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .dispatchOf */ .W)(run);
    return units.length > 0 && (environment === '' || environment === name);
}
/** A record is proven a moment after it is written, and a plan made in that moment did not see its apply. */
function isAsPlanned({ position, doubt }, release) {
    return position === release.position && (doubt !== undefined || !release.doubted);
}
/**
 * What is left to do when another run has written to the ledger since the plan. That run starts what must
 * follow it, so a failing unit is not tried again and again by the runs that were queued behind it.
 */
function afterOvertaking(job, name, ledger, tip) {
    const { record, doubt, applying } = ledger;
    const unfinished = !applying && Boolean(record?.unfinished.length);
    const retried = job.run.attempt > 1 && unfinished;
    const needsRun = retried || doubt !== undefined || record?.commit !== tip || wasRequested(job, name);
    const left = unfinished ? `, and left units unfinished` : '';
    const writer = record && !doubt ? `Run ${record.run}` : 'Another run';
    return {
        needsRun,
        /** With no run to take over, this one must not read as done. */
        unresolved: unfinished && !needsRun,
        reason: `${writer} has written to the ledger of \`${name}\` since this plan was made${left}. This plan is not applied.`,
    };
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

/***/ 80649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b7: () => (/* binding */ renderPlanDifference),
/* harmony export */   c3: () => (/* binding */ isSamePlan)
/* harmony export */ });
/* unused harmony export planDifferences */
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38207);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25677);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69651);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71473);






/** The units whose merged plan is not the reviewed one. A unit with nothing to do equals one that is absent. */
function planDifferences(reviewed, merged) {
    const active = (units) => new Map(units
        .filter(({ result }) => result !== 'no-changes' && result !== 'skipped')
        .map((unit) => [(0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .unitId */ .KF)(unit), unit]));
    const [before, after] = [active(reviewed), active(merged)];
    return [...new Map([...before, ...after])].flatMap(([id, { path, environment }]) => {
        const pair = { reviewed: before.get(id), merged: after.get(id) };
        const kind = kindOf(pair.reviewed, pair.merged);
        return kind ? { path, environment, kind, ...pair } : [];
    });
}
/** Hidden values cannot be compared, so the code that is still to be applied must be the reviewed change. */
function isSamePlan(reviewed, merged) {
    const isSameEdit = merged.edit === undefined || merged.edit === reviewed.edit;
    return merged.digest !== undefined && merged.digest === reviewed.digest && isSameEdit;
}
function kindOf(reviewed, merged) {
    if (!reviewed)
        return 'new';
    if (!merged)
        return 'gone';
    if (reviewed.digest === undefined || merged.digest === undefined)
        return 'unknown';
    return isSamePlan(reviewed, merged) ? undefined : 'different';
}
const KINDS = {
    new: 'had no changes in the pull request',
    different: 'has other changes than in the pull request',
    unknown: 'cannot be compared, because one of the two plans was not made',
    gone: 'has no changes any more',
};
function resourceLines({ kind, reviewed, merged }) {
    if (kind === 'gone' || (reviewed && !reviewed.changes))
        return (merged?.changes ?? []).map(_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .changeLine */ .vK);
    const keyOf = ({ action, address }) => `${action} ${address}`;
    const earlier = new Map((reviewed?.changes ?? []).map((change) => [keyOf(change), change]));
    const now = (merged?.changes ?? []).toSorted((a, b) => Number((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .destroys */ .o8)(b)) - Number((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .destroys */ .o8)(a)));
    const lines = now.flatMap((change) => {
        const old = earlier.get(keyOf(change));
        earlier.delete(keyOf(change));
        if (!old)
            return `${(0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .changeLine */ .vK)(change)}  # not in the pull request`;
        const same = JSON.stringify(old.attributes) === JSON.stringify(change.attributes);
        return same ? [] : `${(0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .changeLine */ .vK)(change)}  # with other values`;
    });
    const dropped = [...earlier.values()].map((change) => `# no longer: ${(0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .changeLine */ .vK)(change).slice(2)}`);
    const hidden = kind === 'different' && lines.length + dropped.length === 0;
    return hidden
        ? ['# The difference is in an output, or in a hidden value or its code.']
        : [...lines, ...dropped];
}
/** For the approver: what this plan does that the reviewers of the pull request did not see. */
function renderPlanDifference({ pullRequest, reviewed, merged }, limit) {
    if (!reviewed)
        return `### ⚠️ No plan of #${pullRequest} was found to compare with\n`;
    const order = Object.keys(KINDS);
    const differences = planDifferences(reviewed, merged).sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
    if (differences.length === 0)
        return `### ✅ This is the plan that #${pullRequest} showed\n`;
    const blocks = differences.map((difference) => {
        const sentence = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .unitLabel */ .xj)(difference))} ${KINDS[difference.kind]}.`;
        const lines = resourceLines(difference);
        return lines.length === 0
            ? () => sentence
            : (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .framed */ .Qu)((diff) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(sentence, diff), (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)('diff', lines));
    });
    const destroyed = (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(differences.flatMap((difference) => difference.merged?.changes?.filter(_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .destroys */ .o8) ?? []));
    const heading = `### ⚠️ This plan differs from that of #${pullRequest} in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(differences.length, 'unit')}`;
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(heading, destroyed && `Among them: **${destroyed}**.`), [{ share: 1, render: (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .evenly */ .Aw)(blocks, 800, 8) }], limit);
}


/***/ })

};
