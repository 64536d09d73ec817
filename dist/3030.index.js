export const id = 3030;
export const ids = [3030];
export const modules = {

/***/ 74051:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_github_gate_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26011);
/* harmony import */ var _src_shared_github_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72961);
/* harmony import */ var _src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25409);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87037);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34255);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24025);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40146);








await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_7__/* .runAction */ .C)(async () => {
    const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .workflowJob */ .Zv)();
    const order = await (0,_src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_3__/* .loadOrder */ .NV)(job, _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('order'));
    const { legs, entries, notes, failures } = await (0,_src_shared_github_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .holdGate */ .l)(job, order, (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .maxRounds */ .IR)());
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('count', legs.length);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('matrix', { include: legs });
    for (const sentence of [...notes, ...entries.flatMap(({ reason, failed }) => (failed ? [] : reason))])
        (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .log */ .Rm)(sentence);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .writeSummary */ .Sy)((0,_src_shared_github_gate_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .renderGate */ .e)(job.run, entries, notes));
    for (const failure of failures)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed(failure);
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 26011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ renderGate)
/* harmony export */ });
/* harmony import */ var _report_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89361);
/* harmony import */ var _report_fit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56135);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69651);
/* harmony import */ var _report_plan_difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80649);
/* harmony import */ var _merged_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45544);





const SMALLEST = 1000;
/** What the approver reads: each environment's plan, and how it differs from what was reviewed. */
function renderGate(run, entries, notes) {
    const planned = entries.filter(({ units }) => units?.length);
    const sentences = [...notes, ...entries.filter(({ units }) => !units?.length).map(({ reason }) => reason)];
    const preface = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(...sentences.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)) || (planned.length === 0 && 'There is nothing to apply.');
    let left = _report_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .SUMMARY_LIMIT */ .Jt - (0,_report_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeOf */ .$d)(preface || '') - SMALLEST;
    const sections = planned.map(({ environment, reason, units = [], mode, pulls = [] }, index) => {
        const room = left / (planned.length - index);
        const compared = comparisons(pulls, units).slice(0, Math.floor(room / 3 / SMALLEST));
        const differences = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(...compared.map((it) => (0,_report_plan_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPlanDifference */ .b7)(it, room / 3 / compared.length)));
        const input = { commit: run.commit, runUrl: run.url, notes: [reason], units, mode, environment };
        const section = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)((0,_report_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .renderComment */ .w)(input, room - (0,_report_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeOf */ .$d)(differences) - 4), differences);
        left -= (0,_report_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeOf */ .$d)(section) + 2;
        return section;
    });
    return `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(preface, ...sections)}\n`;
}
/** A unit that no pull request lists is compared with the newest, where it shows as new. */
function comparisons(pulls, units) {
    const { shown, unshown } = (0,_merged_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .attributePlans */ .$)(pulls, units);
    if (shown.length === 0)
        return pulls.map(({ number, plan }) => ({ pullRequest: number, reviewed: plan && [], merged: units }));
    return shown.map(({ pull, pairs }, index) => ({
        pullRequest: pull.number,
        reviewed: pairs.map(({ reviewed }) => reviewed),
        merged: [...pairs.map(({ merged }) => merged), ...(index === 0 ? unshown : [])],
    }));
}


/***/ }),

/***/ 72961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ holdGate)
});

// EXTERNAL MODULE: ./src/shared/plan/plan-report.ts
var plan_report = __webpack_require__(47413);
// EXTERNAL MODULE: ./src/shared/remembered.ts
var remembered = __webpack_require__(82919);
// EXTERNAL MODULE: ./src/shared/report/comment.ts
var comment = __webpack_require__(89361);
// EXTERNAL MODULE: ./src/shared/github/approval.ts
var approval = __webpack_require__(31122);
// EXTERNAL MODULE: ./src/shared/github/comments.ts
var comments = __webpack_require__(83235);
// EXTERNAL MODULE: ./src/shared/github/commits.ts
var commits = __webpack_require__(97963);
// EXTERNAL MODULE: ./src/shared/github/dispatch.ts
var dispatch = __webpack_require__(64131);
// EXTERNAL MODULE: ./src/shared/github/hand-off.ts
var hand_off = __webpack_require__(31976);
// EXTERNAL MODULE: ./src/shared/github/ledger.ts
var github_ledger = __webpack_require__(3152);
// EXTERNAL MODULE: ./src/shared/github/merged-pulls.ts
var merged_pulls = __webpack_require__(45544);
// EXTERNAL MODULE: ./src/shared/github/outcome.ts
var outcome = __webpack_require__(99421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/shared/github/artifacts.ts
var github_artifacts = __webpack_require__(53778);
// EXTERNAL MODULE: ./src/shared/github/runs.ts
var runs = __webpack_require__(26627);
;// CONCATENATED MODULE: ./src/shared/github/published-plans.ts







// A plan that holds the time or a random value never comes out the same twice, so no fresh plan can have its
// digest. The run that publishes a digest therefore says where the saved plan is, for the dispatch that names it.
const artifactName = (digest) => `terrace-published-${digest}`;
async function keepPublishedPlan({ artifacts, run }, digest, planned) {
    const name = artifactName(digest);
    // An earlier attempt may hold the name.
    if (run.attempt > 1 && (await artifacts.list()).some((it) => it.name === name))
        return;
    const kept = planned.map(({ report, bundle }) => ({
        report,
        bundle: bundle && { run: run.id, ...bundle },
    }));
    await artifacts.upload(name, (0,github_artifacts/* jsonFile */.d_)(artifacts, 'published', (0,hand_off/* versioned */.iF)(kept)));
}
/** Returns the function that finds an environment's plan among those whose digests the dispatch names. */
function publishedPlanFinder(job) {
    const { digests } = (0,dispatch/* dispatchOf */.W)(job.run);
    // Any job can take any name, so only this workflow's runs of this commit on the default branch are asked.
    const runsOf = (0,remembered/* remembered */.H)(async (commit) => (await (0,runs/* siblingRuns */.vK)(job)).filter(({ head_sha }) => head_sha === commit));
    const read = (0,remembered/* remembered */.H)(async (digest) => {
        const { api, repo } = await job.github();
        for (const { id: run_id } of await runsOf(job.run.commit)) {
            const name = artifactName(digest);
            const { data } = await api.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id, name });
            const artifact = data.artifacts.find(({ expired }) => !expired);
            const file = artifact && (await job.artifacts.download(artifact.id, run_id));
            if (file)
                return (0,hand_off/* unwrap */.oA)(external_node_fs_default().readFileSync(file, 'utf8'), `The artifact ${name}`);
        }
        return undefined;
    });
    return async (environment, release) => {
        for (const digest of digests) {
            const planned = await read(digest);
            const units = planned?.flatMap(({ report }) => report.units);
            if (units && (0,approval/* planDigest */.Gb)(job, { environment, release, units }) === digest)
                return planned;
        }
        return undefined;
    };
}

// EXTERNAL MODULE: ./src/shared/github/release.ts
var github_release = __webpack_require__(59036);
// EXTERNAL MODULE: ./src/shared/github/workflow-job.ts
var workflow_job = __webpack_require__(85458);
;// CONCATENATED MODULE: ./src/shared/github/gate.ts















/** Decides, for each environment, between an apply job, a record that there is nothing to do, and neither. */
async function holdGate(job, order, maxRounds) {
    await (0,commits/* requireDefaultBranch */.TH)(job);
    const result = { legs: [], entries: [], notes: [...order.notes], failures: [] };
    if (order.superseded) {
        result.notes.push(await (0,runs/* ensureNextRun */.nW)(job, { why: 'stepped-aside', maxRounds, repeatRequest: true }));
        return result;
    }
    const decide = await decider(job, order);
    const sequels = [];
    for (const environment of order.environments) {
        const { leg, sequel, ...entry } = await (0,workflow_job/* attempt */.C)(decide(environment), (reason) => ({
            reason,
            failed: true,
        }));
        result.entries.push({ environment: environment.name, ...entry });
        if (entry.failed)
            result.failures.push(entry.reason);
        if (leg)
            result.legs.push(leg);
        if (sequel)
            sequels.push(sequel);
    }
    const cancelled = await (0,workflow_job/* orWarn */.w)(job, 'cancel older runs that wait for approval', (0,runs/* cancelWaitingRuns */.wn)(job));
    if (cancelled?.length)
        result.notes.push(`This run takes the place of run ${cancelled.join(', ')}, which was only waiting.`);
    if (sequels.length > 0) {
        const why = sequels.some((sequel) => sequel.why === 'ledger-moved') ? 'ledger-moved' : 'stepped-aside';
        const next = (0,runs/* ensureNextRun */.nW)(job, {
            why,
            maxRounds,
            repeatRequest: sequels.some((it) => it.repeatRequest),
        });
        await (0,workflow_job/* attempt */.C)(next.then((note) => result.notes.push(note)), (reason) => result.failures.push(reason));
    }
    return result;
}
async function decider(job, order) {
    const results = order.shards.length > 0 ? await (0,hand_off/* collectResults */.n1)(job, 'plan', order) : undefined;
    const finder = (0,merged_pulls/* pullFinder */.Y)(job);
    const findPublished = publishedPlanFinder(job);
    const tipOf = (0,remembered/* remembered */.H)(commits/* currentTip */.VB);
    const newerOf = (0,remembered/* remembered */.H)(runs/* newerRuns */.AL);
    /** No pull request brought what a dispatch asks for. */
    async function pullsBehind({ environment, release, units }) {
        const requested = (0,github_release/* wasRequested */.mn)(job, environment) && release.approval.required !== 'pull-request';
        return requested || units.length === 0 ? [] : finder.behind(release.base, units);
    }
    async function decidePlanned(name, tools, release, planned) {
        const units = planned.flatMap(({ report }) => report.units);
        const proposal = { environment: name, release, units };
        const ledger = await (0,github_ledger/* readLedger */.SC)(job, name);
        const tip = await tipOf(job);
        const stepAside = { why: 'stepped-aside', repeatRequest: (0,github_release/* wasRequested */.mn)(job, name) };
        if (!(0,github_release/* isAsPlanned */.tg)(ledger, release)) {
            const { reason, needsRun, unresolved } = (0,github_release/* afterOvertaking */.fE)(job, name, ledger, tip);
            return { reason, failed: unresolved, sequel: needsRun ? stepAside : undefined };
        }
        const findPulls = (0,remembered/* remembered */.H)(pullsBehind);
        const pulls = (await (0,workflow_job/* orWarn */.w)(job, 'find the merged pull requests', findPulls(proposal))) ?? [];
        const shown = { units, pulls, mode: release.mode };
        const numbers = pulls.map(({ number }) => number);
        const tell = async (decision) => {
            const details = { commit: order.commit, runUrl: job.run.url, notes: [decision.reason] };
            const body = (0,comment/* renderComment */.w)({ ...details, ...shown, environment: name }, comments/* BODY_LIMIT */.Th);
            await (0,outcome/* postOutcome */.R)(job, { environment: name, position: release.position }, numbers, body);
            return { ...shown, ...decision };
        };
        if ((0,approval/* breaksRules */.eG)(units)) {
            return tell({
                reason: `The plan for \`${name}\` breaks a rule, so none of it is applied.`,
                failed: true,
            });
        }
        if (!units.some(approval/* mayApply */.Kj)) {
            const failed = (0,plan_report/* planVerdict */.F)(units) !== 'no-changes';
            const reason = failed
                ? `Some units of \`${name}\` cannot be planned, and the others have nothing to apply.`
                : `There is nothing to apply to \`${name}\`.`;
            // A record for an old commit would only make the newer run's plan stale.
            if (tip !== order.commit)
                return { ...shown, reason, failed, sequel: { why: 'stepped-aside' } };
            const step = { kind: 'settled', previous: release.position };
            const record = (0,github_release/* closingRecord */.Tz)(release, ledger, step, (0,github_release/* withoutApply */.JA)(units));
            await (0,github_ledger/* appendRecord */.EB)(job, name, record);
            return tell({
                reason,
                failed,
                sequel: (0,github_release/* hasSequel */.U5)(job, release, record) ? { why: 'ledger-moved' } : undefined,
            });
        }
        const admission = await (0,approval/* admit */.w4)(job, proposal, () => findPulls(proposal));
        if (admission.kind === 'withheld') {
            const { digest } = admission;
            if (digest && !(0,dispatch/* dispatchOf */.W)(job.run).digests.includes(digest)) {
                const published = await findPublished(name, release);
                if (published)
                    return decidePlanned(name, tools, release, published);
                await (0,workflow_job/* orWarn */.w)(job, 'keep the plan for its digest', keepPublishedPlan(job, digest, planned));
            }
            return tell({ reason: `\`${name}\` is not applied. ${admission.reason}`, failed: true });
        }
        const overtaken = ({ status }) => status === 'waiting' || (status === 'completed' && tip !== order.commit);
        // A newer run that is past its own gate would never cancel this one, and would queue behind it.
        if (admission.kind === 'reviewers' && !stepAside.repeatRequest && (await newerOf(job)).some(overtaken)) {
            return {
                reason: `A newer run has overtaken this one, so no approval is asked for \`${name}\`.`,
                sequel: stepAside,
            };
        }
        const bundles = planned.flatMap(({ bundle }) => bundle ?? []);
        const leg = {
            environment: name,
            'github-environment': admission.githubEnvironment,
            cloud: release.applyCloud,
            tools,
            bundles: JSON.stringify(bundles),
            'pull-requests': JSON.stringify(numbers),
        };
        const decision = { reason: admission.reason, leg };
        return admission.kind === 'reviewers' ? tell(decision) : { ...shown, ...decision };
    }
    return async ({ name, tools, hold, release }) => {
        if (!release)
            return { reason: hold?.reason ?? '', failed: hold?.stuck };
        const shards = order.shards.filter(({ environment }) => environment === name);
        const lost = shards.filter(({ id }) => !results?.has(id)).map((shard) => `\`${shard.name}\``);
        if (lost.length > 0) {
            const reason = `The plan job ${lost.join(', ')} failed, was cancelled or lost its output, so \`${name}\` is not applied.`;
            return { reason, failed: true };
        }
        return decidePlanned(name, tools, release, shards.flatMap(({ id }) => results?.get(id) ?? []));
    };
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

/***/ 91149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ defaultSettings),
/* harmony export */   M5: () => (/* binding */ loadSettings),
/* harmony export */   fu: () => (/* binding */ environmentSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE)
/* harmony export */ });
const SETTINGS_FILE = '.terrace.yml';
/** What holds with no file. It stands apart from the schema so that such a repository loads no validator. */
const defaultSettings = {
    version: 1,
    environments: {},
    ignore: [],
    extra_inputs: [],
    roots: [],
    destroy: [],
    forget: [],
    public_variables: [],
    public_commands: [],
    show_values: true,
    policies: [],
    protected: [],
    allow_delete: [],
    checks: {
        fmt: true,
        validate: true,
        test: true,
        tflint: false,
        trivy: false,
        infracost: false,
        commands: [],
    },
    drift: { max_new_issues: 20, owners: [] },
};
/** `text` is the content of .terrace.yml, or undefined when the repository has none. */
async function loadSettings(text) {
    if (text === undefined)
        return defaultSettings;
    const { parseSettings } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(8815), __webpack_require__.e(392)]).then(__webpack_require__.bind(__webpack_require__, 80392));
    return parseSettings(text);
}
/** An environment exists as soon as it has a unit, whether or not the file names it. */
function environmentSettings(settings, name) {
    const named = Object.hasOwn(settings.environments, name) ? settings.environments[name] : undefined;
    return named ?? { paths: [], variables: {}, approval: 'environment', after: [] };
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
