export const id = 6459;
export const ids = [6459];
export const modules = {

/***/ 87037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ keysInput),
/* harmony export */   IR: () => (/* binding */ maxRounds),
/* harmony export */   ij: () => (/* binding */ choiceInput),
/* harmony export */   u2: () => (/* binding */ countInput)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58382);
/* harmony import */ var _src_shared_secrets_age_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68449);



/** Undefined when the input is empty. */
function countInput(name) {
    const text = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput(name);
    if (text === '')
        return undefined;
    if (/^[1-9]\d{0,8}$/.test(text))
        return Number(text);
    throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TerraceError */ .HR(`The input \`${name}\` is "${text}". It must be a whole number above 0.`);
}
/** Undefined when the input is empty. */
function choiceInput(name, choices) {
    const text = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput(name);
    const choice = choices.find((candidate) => candidate === text);
    if (text === '' || choice)
        return choice;
    throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TerraceError */ .HR(`The input \`${name}\` is "${text}". It must be one of: ${choices.join(', ')}.`);
}
function maxRounds() {
    return countInput('max-rounds') ?? 1;
}
/** Age keys from an input, or else from a variable, as age-keygen writes them. */
function keysInput(name, variable) {
    return (0,_src_shared_secrets_age_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .keyLines */ .rg)([_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput(name) || (process.env[variable] ?? '')]);
}


/***/ }),

/***/ 34255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hj: () => (/* binding */ openCheckout),
  pO: () => (/* binding */ runContext),
  Zv: () => (/* binding */ workflowJob)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/shared/github/artifacts.ts
var artifacts = __webpack_require__(53778);
// EXTERNAL MODULE: ./src/shared/github/commits.ts
var commits = __webpack_require__(97963);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
;// CONCATENATED MODULE: ./src/shared/github/whole-checkout.ts
// actions/checkout leaves submodules empty and Git LFS files as pointers, and a plan would take those for the files.



/** `git` must not carry the job's token, which would keep it from asking for the one that reads other repositories. */
async function fetchSubmodules(git) {
    if (!external_node_fs_default().existsSync(external_node_path_default().join(git.root, '.gitmodules')))
        return;
    if (!/^-/m.test(await git.run(['submodule', 'status', '--recursive'])))
        return;
    await git.run(['submodule', 'update', '--init', '--recursive', '--depth=1']).catch((error) => {
        throw new errors/* TerraceError */.HR(`Cannot fetch a submodule. Give the job TERRACE_GIT_TOKEN or TERRACE_SSH_KEY, or set \`update = none\` in .gitmodules for one that no unit reads. ${(0,errors/* messageOf */.bD)(error)}`);
    });
}
async function fetchLargeFiles(git, withToken, serverUrl) {
    if ((await git.fields(['ls-files', '-z', '--', ':(attr:filter=lfs)'])).length === 0)
        return;
    // Git LFS would send the token beside one that the checkout has kept, and GitHub refuses two.
    const hasToken = await git.tryRun(['config', '--get-urlmatch', 'http.extraheader', `${serverUrl}/`]);
    try {
        await git.run(['lfs', 'install', '--local', '--skip-repo']);
        await (hasToken ? git : withToken).run(['lfs', 'pull']);
    }
    catch (error) {
        throw new errors/* TerraceError */.HR(`Cannot fetch the files that are kept in Git LFS. The runner needs git-lfs, and the job \`contents: read\`. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/shared/github/workflow-run.ts
var workflow_run = __webpack_require__(86324);
// EXTERNAL MODULE: ./src/shared/repo/git.ts
var repo_git = __webpack_require__(32198);
// EXTERNAL MODULE: ./src/shared/runner/cancellation.ts
var cancellation = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/shared/runner/process.ts
var runner_process = __webpack_require__(35221);
// EXTERNAL MODULE: ./src/shared/runner/run-context.ts
var run_context = __webpack_require__(29479);
// EXTERNAL MODULE: ./actions/inputs.ts
var inputs = __webpack_require__(87037);
// EXTERNAL MODULE: ./actions/output.ts
var output = __webpack_require__(24025);
// EXTERNAL MODULE: ./actions/run-action.ts
var run_action = __webpack_require__(40146);
;// CONCATENATED MODULE: ./actions/job.ts














/** Reads the inputs `github-token` and `comment-author`. */
function workflowJob() {
    const run = (0,workflow_run/* readWorkflowRun */.hO)(process.env);
    const access = { token: core.getInput('github-token'), repository: run.repository };
    const apiUrl = process.env.GITHUB_API_URL ?? 'https://api.github.com';
    const warn = (text) => core.warning(text);
    let client;
    const connect = async () => {
        const { createClient } = await Promise.all(/* import() */[__webpack_require__.e(3293), __webpack_require__.e(1867)]).then(__webpack_require__.bind(__webpack_require__, 51867));
        return createClient({ ...access, apiUrl, warn });
    };
    return {
        run,
        warn,
        github: () => (client ??= connect()),
        artifacts: (0,artifacts/* runArtifacts */.rh)(external_node_fs_default().mkdtempSync(external_node_path_default().join((0,run_action/* runnerTemp */.X)(), 'terrace-')), access),
        author: core.getInput('comment-author') || 'github-actions[bot]',
    };
}
/** The checkout, able to fetch with the input `github-token`. */
async function openCheckout({ run }) {
    const env = (0,runner_process/* childEnvironment */.Qc)(process.env);
    return (0,commits/* withToken */.ub)(await repo_git/* Git */.T.open(process.cwd(), env), run.serverUrl, core.getInput('github-token'), env);
}
/**
 * Reads the input `parallelism`, and fetches what tools need of the checkout. From then on a cancellation waits for
 * running tools to save their state.
 */
async function runContext({ run }, git) {
    const parallelism = (0,inputs/* countInput */.u2)('parallelism') ?? (0,run_context/* defaultParallelism */.s)();
    const withoutToken = await repo_git/* Git */.T.open(git.root, (0,runner_process/* childEnvironment */.Qc)(process.env));
    await fetchSubmodules(withoutToken);
    await fetchLargeFiles(withoutToken, git, run.serverUrl);
    const signal = (0,cancellation/* abortOnSignals */.P)();
    return { git, env: process.env, parallelism, signal, isDisposable: true, progress: output/* logProgress */.sc };
}


/***/ }),

/***/ 24025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   sc: () => (/* binding */ logProgress)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71473);


/** Prints text from a tool or a user. No line of it can be a workflow command. */
function log(text) {
    for (const line of (0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(text))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.info((0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(line).replace(/^(\s*):(?=:)/, '$1\\u003a'));
}
function logProgress(event) {
    if (event.kind === 'note')
        log(event.text);
    if (event.kind === 'started')
        log(`[${(0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unitLabel */ .xj)(event.unit)}] started`);
    if (event.kind === 'output')
        log(`[${(0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unitLabel */ .xj)(event.unit)}] ${event.line}`);
    if (event.kind === 'finished')
        log(`[${(0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unitLabel */ .xj)(event.unit)}] ${event.result}`);
}
/** A step's summaries together must stay within SUMMARY_LIMIT, or GitHub drops them all. */
async function writeSummary(markdown) {
    await _actions_core__WEBPACK_IMPORTED_MODULE_0__.summary.addRaw(markdown).write();
}


/***/ }),

/***/ 40146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ runAction),
/* harmony export */   X: () => (/* binding */ runnerTemp)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58382);


/** Runs an action's entry. This is the one place where an error becomes a failed step. */
async function runAction(entry) {
    try {
        await entry();
    }
    catch (error) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed((0,_src_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .SP)(error));
    }
}
/** The folder that the runner empties when the job ends. */
function runnerTemp() {
    const folder = process.env.RUNNER_TEMP;
    if (folder)
        return folder;
    throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TerraceError */ .HR('RUNNER_TEMP is not set. Outside GitHub Actions, use the `terrace` command.');
}


/***/ }),

/***/ 58382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ TerraceError),
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   bD: () => (/* binding */ messageOf)
/* harmony export */ });
/** A failure that the user can act on. Entries print its message alone, with no stack trace. */
class TerraceError extends Error {
    name = 'TerraceError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** What an entry prints. System errors name their cause; anything else is a fault in Terrace. */
function explainFailure(error) {
    if (!(error instanceof Error) || error instanceof TerraceError || 'syscall' in error)
        return messageOf(error);
    return `Terrace failed unexpectedly. Please report this:\n${error.stack ?? error.message}`;
}


/***/ }),

/***/ 53778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ downloadPinned),
/* harmony export */   G3: () => (/* binding */ uploadPinned),
/* harmony export */   d_: () => (/* binding */ jsonFile),
/* harmony export */   rh: () => (/* binding */ runArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67729);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);




function runArtifacts(folder, access) {
    const [repositoryOwner = '', repositoryName = ''] = access.repository.split('/');
    async function call(doing, use) {
        try {
            return await use(await Promise.all(/* import() */[__webpack_require__.e(4461), __webpack_require__.e(3293), __webpack_require__.e(3359)]).then(__webpack_require__.bind(__webpack_require__, 33359)));
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`Cannot ${doing}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        }
    }
    return {
        folder,
        upload: (name, file, retentionDays) => call(`upload the artifact ${name}`, async ({ default: client }) => {
            // Only JSON shrinks: a bundle is encrypted.
            const options = { retentionDays, compressionLevel: file.endsWith('.json') ? 6 : 0 };
            const { id } = await client.uploadArtifact(name, [file], node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), options);
            if (id === undefined)
                throw new Error('GitHub gave it no id');
            return id;
        }),
        list: () => call("list this run's artifacts", async ({ default: client }) => (await client.listArtifacts()).artifacts),
        download: (id, workflowRunId) => call(`download the artifact ${id}`, async ({ default: client, ArtifactNotFoundError }) => {
            const target = node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'artifact-'));
            const findBy = workflowRunId
                ? { token: access.token, workflowRunId, repositoryOwner, repositoryName }
                : undefined;
            try {
                await client.downloadArtifact(id, { path: target, findBy });
            }
            catch (error) {
                // For another run's artifact the library passes on the API's own reply.
                const { status } = error;
                if (error instanceof ArtifactNotFoundError || status === 404 || status === 410)
                    return undefined;
                throw error;
            }
            const [file, ...more] = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(target, { withFileTypes: true });
            if (!file?.isFile() || more.length > 0)
                throw new Error('it does not hold exactly one file');
            return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(target, file.name);
        }),
    };
}
async function uploadPinned(artifacts, name, file, retentionDays) {
    return { artifact: await artifacts.upload(name, file, retentionDays), digest: await (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .fileDigest */ .hd)(file) };
}
/** Undefined when the artifact has expired. */
async function downloadPinned(artifacts, { artifact, digest, run }) {
    const file = await artifacts.download(artifact, run);
    if (file === undefined || (await (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .fileDigest */ .hd)(file)) === digest)
        return file;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`The artifact ${artifact} is not what the earlier job uploaded: its digest differs. Re-run all jobs.`);
}
/** Writes a document into the artifacts' folder, and returns the file. */
function jsonFile(artifacts, name, value) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(artifacts.folder, 'json-')), `${name}.json`);
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, JSON.stringify(value));
    return file;
}


/***/ }),

/***/ 97963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   TH: () => (/* binding */ requireDefaultBranch),
/* harmony export */   VB: () => (/* binding */ currentTip),
/* harmony export */   Ww: () => (/* binding */ reviewBase),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   ni: () => (/* binding */ tryFetchCommit),
/* harmony export */   ub: () => (/* binding */ withToken)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _repo_git_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74033);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71385);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86324);




/** Lets git fetch with the token, which reaches neither a command line nor the disk. */
function withToken(git, serverUrl, token, env) {
    if (!token)
        return git;
    const key = `http.${new URL(serverUrl).origin}/.extraheader`;
    const variables = (0,_repo_git_config_js__WEBPACK_IMPORTED_MODULE_2__/* .gitConfigVariables */ .M)(env, [
        // An empty value drops a header that the checkout left, since GitHub refuses two.
        [key, ''],
        [key, `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`],
    ]);
    return git.withVariables(Object.fromEntries(variables));
}
/** Makes sure that the clone holds a commit. False only when GitHub says that it no longer exists. */
async function tryFetchCommit(job, git, commit) {
    if (await git.tryResolve(commit))
        return true;
    const depth = (await git.isShallow()) ? ['--depth=1'] : [];
    const fetch = () => git.run([
        'fetch',
        '--quiet',
        '--no-tags',
        '--no-recurse-submodules',
        ...depth,
        '--end-of-options',
        'origin',
        commit,
    ]);
    try {
        await fetch().catch(fetch);
        return true;
    }
    catch (error) {
        const { api, repo } = await job.github();
        const call = api.rest.repos.getCommit({ ...repo, ref: commit, per_page: 1 });
        if (!(await (0,_github_error_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F)(call, [404, 422])))
            return false;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`The commit ${commit} is not in this clone, and cannot be fetched. Give the job \`contents: read\`, or check out with \`fetch-depth: 0\`. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
async function fetchCommit(job, git, commit) {
    if (await tryFetchCommit(job, git, commit))
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`The commit ${commit} no longer exists on GitHub. Start a new run.`);
}
async function defaultBranch(job) {
    const named = job.run.payload.repository?.default_branch;
    if (named)
        return named;
    const { api, repo } = await job.github();
    return (await api.rest.repos.get(repo)).data.default_branch;
}
/** Saved plans are applied only by a run that executes the default branch's own workflow file. */
async function requireDefaultBranch(job) {
    const { ref, event } = job.run;
    const branch = await defaultBranch(job);
    if (ref === `refs/heads/${branch}` && _workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .BRANCH_EVENTS */ .tv.includes(event))
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`Terrace applies only on a push to ${branch}, or a dispatch or schedule there. This run is a ${event} on ${ref}.`);
}
/** The default branch's commit at this moment. */
async function currentTip(job) {
    const { api, repo } = await job.github();
    return (await api.rest.git.getRef({ ...repo, ref: `heads/${await defaultBranch(job)}` })).data.object.sha;
}
/** Asks GitHub, since a shallow clone has no history. Undefined when the two have nothing in common. */
async function compare(job, base, head) {
    const { api, repo } = await job.github();
    const parameters = { ...repo, basehead: `${base}...${head}`, per_page: 1 };
    return (0,_github_error_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F)(api.rest.repos.compareCommitsWithBasehead(parameters));
}
async function isAncestor(job, ancestor, descendant) {
    return ancestor === descendant || (await compare(job, ancestor, descendant))?.status === 'ahead';
}
async function mergeBase(job, git, base, head) {
    const local = (await git.isShallow()) ? undefined : await git.tryMergeBase(base, head);
    const commit = local ?? (await compare(job, base, head))?.merge_base_commit.sha;
    if (commit)
        return commit;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`"${base}" is not a commit or branch that shares history with ${head}.`);
}
/** The commit that a pull request, merge group or branch is compared with, fetched. `named` overrides the event. */
async function reviewBase(job, git, head, named) {
    const base = await findReviewBase(job, git, head, named);
    await fetchCommit(job, git, base);
    return base;
}
async function findReviewBase(job, git, head, named) {
    const { pull_request: pull, merge_group: group } = job.run.payload;
    if (named)
        return mergeBase(job, git, (await git.tryResolve(named)) ?? named, head);
    if (group)
        return group.base_sha;
    if (!pull)
        return mergeBase(job, git, await currentTip(job), head);
    // The event's base may be older than the test merge's first parent, which a shallow clone hides from `log`.
    const [header = ''] = (await git.run(['cat-file', 'commit', head])).split('\n\n');
    const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
    return first && second === pull.head.sha ? first : mergeBase(job, git, pull.base.sha, head);
}


/***/ }),

/***/ 71385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ unlessMissing),
/* harmony export */   y: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** A call that GitHub refused, or that still failed after its retries. */
class GitHubError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR {
    status;
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}
/** The reply's data, or undefined when GitHub says that there is no such thing. Any other failure is thrown. */
async function unlessMissing(call, statuses = [404]) {
    try {
        return (await call).data;
    }
    catch (error) {
        if (error instanceof GitHubError && statuses.includes(error.status))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 31976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iF: () => (/* binding */ versioned),
/* harmony export */   n1: () => (/* binding */ collectResults),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   v9: () => (/* binding */ publishResult)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58382);
/* harmony import */ var _runner_scheduler_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86573);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53778);




// The legs of a matrix overwrite each other's outputs, so each hands its result on as an artifact.
const VERSION = 1;
function versioned(data) {
    return { version: VERSION, data };
}
/** Reads what `versioned` wrapped. `what` names it in an error. */
function unwrap(text, what) {
    let document;
    try {
        document = JSON.parse(text);
    }
    catch {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`${what} is not what Terrace wrote. Pass it on as it is.`);
    }
    if (document?.version === VERSION)
        return document.data;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`${what} has format ${String(document?.version)}, and this release reads format ${VERSION}. Use one release of Terrace in every job.`);
}
/** `data` is public: anyone who can read the repository can download it. `leg` is the matrix entry's `job`. */
async function publishResult({ artifacts, run }, kind, order, leg, data) {
    // A name cannot be used twice in a run, so a re-run needs one of its own.
    const name = `terrace-${kind}-${order.id}-${leg}-${run.attempt}`;
    await artifacts.upload(name, (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonFile */ .d_)(artifacts, kind, versioned(data)));
}
const DOWNLOADS_AT_ONCE = 8;
/** The latest attempt's result of each leg. A leg that is missing has failed or lost its output. */
async function collectResults({ artifacts }, kind, order) {
    const pattern = new RegExp(`^terrace-${kind}-${order.id}-(.+)-(\\d+)$`);
    const found = (await artifacts.list()).flatMap(({ id, name }) => {
        const [, leg, attempt] = pattern.exec(name) ?? [];
        return leg === undefined ? [] : { id, name, leg, attempt: Number(attempt) };
    });
    const latest = new Map(found.sort((a, b) => a.attempt - b.attempt).map((entry) => [entry.leg, entry]));
    const results = new Map();
    await (0,_runner_scheduler_js__WEBPACK_IMPORTED_MODULE_3__/* .mapInParallel */ .HH)([...latest.values()], DOWNLOADS_AT_ONCE, async ({ id, name, leg }) => {
        const file = await artifacts.download(id);
        if (file)
            results.set(leg, unwrap(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8'), `The artifact ${name}`));
    });
    return results;
}


/***/ }),

/***/ 25409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ saveOrder),
/* harmony export */   NV: () => (/* binding */ loadOrder),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   v: () => (/* binding */ DROPPED_OUTPUT)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53778);
/* harmony import */ var _hand_off_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31976);




function notesOf({ notes, environments }) {
    return [...notes, ...environments.flatMap(({ hold }) => hold?.reason ?? [])];
}
const DROPPED_OUTPUT = "GitHub drops a job's output that holds a masked value, and masks each line of a secret, even `{`. Look for a warning in the earlier job, and keep JSON in a secret on one line.";
const INLINE_LIMIT = 4000;
/** Returns the `order` output. An order with no jobs is small, and needs no artifact. */
async function saveOrder({ artifacts }, order) {
    const inline = JSON.stringify((0,_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .versioned */ .iF)(order));
    if (order.shards.length === 0 && inline.length < INLINE_LIMIT)
        return inline;
    const file = (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonFile */ .d_)(artifacts, 'order', (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .versioned */ .iF)(order));
    return JSON.stringify((0,_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .versioned */ .iF)(await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadPinned */ .G3)(artifacts, `terrace-order-${order.id}`, file)));
}
async function loadOrder({ artifacts }, input) {
    if (!input)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`The input \`order\` is empty. ${DROPPED_OUTPUT}`);
    const given = (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .unwrap */ .oA)(input, 'The input `order`');
    if (!('artifact' in given))
        return given;
    const file = await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .downloadPinned */ .B9)(artifacts, given);
    if (!file)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR('What this run detected has expired. Re-run all jobs.');
    return (0,_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .unwrap */ .oA)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8'), 'The order');
}


/***/ }),

/***/ 86324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   hO: () => (/* binding */ readWorkflowRun),
/* harmony export */   qK: () => (/* binding */ isOwnRun),
/* harmony export */   sL: () => (/* binding */ isOnBranch),
/* harmony export */   tv: () => (/* binding */ BRANCH_EVENTS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58382);


function readWorkflowRun(env) {
    const variable = (name) => {
        const value = env[name];
        if (value)
            return value;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TerraceError */ .HR(`${name} is not set. Outside GitHub Actions, use the \`terrace\` command.`);
    };
    const repository = variable('GITHUB_REPOSITORY');
    const serverUrl = variable('GITHUB_SERVER_URL');
    const id = Number(variable('GITHUB_RUN_ID'));
    return {
        repository,
        id,
        attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
        event: variable('GITHUB_EVENT_NAME'),
        payload: JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(variable('GITHUB_EVENT_PATH'), 'utf8')),
        ref: variable('GITHUB_REF'),
        commit: variable('GITHUB_SHA'),
        actor: variable('GITHUB_ACTOR'),
        workflow: /\/\.github\/workflows\/([^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? '',
        serverUrl,
        url: `${serverUrl}/${repository}/actions/runs/${id}`,
    };
}
/** The events whose run executes the workflow file of the branch that it names. */
const BRANCH_EVENTS = ['push', 'workflow_dispatch', 'schedule', 'repository_dispatch'];
/** Whether a run, as the API gives it, is of that branch, and not of a fork's branch with the same name. */
function isOnBranch(run, branch) {
    return isOwnRun(run) && BRANCH_EVENTS.includes(run.event) && run.head_branch === branch;
}
function isOwnRun(run) {
    return run.head_repository?.id === run.repository.id;
}
/** Why GitHub gives this run no secrets and no cloud role, if it does not. */
function withoutSecrets({ payload, repository, actor, event }) {
    const pull = payload.pull_request;
    if (pull && pull.head.repo?.full_name !== repository)
        return 'a fork';
    return actor === 'dependabot[bot]' && event !== 'merge_group' ? 'Dependabot' : undefined;
}
/** A list in an input. Spaces stay, since a path or a name may hold them. */
function listOf(text) {
    const items = text.split(/[,\r\n]/).map((item) => item.trim());
    return [...new Set(items.filter(Boolean))];
}


/***/ }),

/***/ 74033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ gitConfigVariables)
/* harmony export */ });
/** The variables that give git more settings, after those that `env` already gives it. */
function gitConfigVariables(env, settings) {
    const first = Number(env.GIT_CONFIG_COUNT ?? 0);
    return [
        ...settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${first + index}`, key],
            [`GIT_CONFIG_VALUE_${first + index}`, value],
        ]),
        ['GIT_CONFIG_COUNT', String(first + settings.length)],
    ];
}


/***/ }),

/***/ 71473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Qp: () => (/* binding */ commonPrefixLength),
/* harmony export */   e9: () => (/* binding */ clipMiddle),
/* harmony export */   eA: () => (/* binding */ unicodeEscapes),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   xj: () => (/* binding */ unitLabel)
/* harmony export */ });
/** Shows characters as JSON and HCL write them, so that a quoted value keeps its meaning. */
function unicodeEscapes(text) {
    return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
// Controls, line separators and reordering marks; then the start of a hidden marker and of a runner command.
const ACTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufeff]|<(?=!--)|#(?=#\[)/gu;
/** One line that no terminal, runner or search for a marker acts on. */
function inert(text) {
    return text.replaceAll('\t', '  ').replace(ACTIVE, unicodeEscapes);
}
function linesOf(text) {
    return text.trimEnd().split(/\r?\n/);
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
/** Keeps both ends, since paths and addresses differ at either. */
function clipMiddle(text, length) {
    if (text.length <= length)
        return text;
    const half = Math.floor(length / 2);
    return clip(text, length - half) + text.slice(-half).replace(/^\p{Cs}/u, '');
}
function commonPrefixLength(first, second) {
    let length = 0;
    while (length < first.length && first[length] === second[length])
        length++;
    return length;
}
function figure(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function counted(count, one, many = `${one}s`) {
    return `${figure(count)} ${count === 1 ? one : many}`;
}
/** The path, and the environment unless the path already says it. */
function unitLabel({ path, environment }) {
    const implied = environment === 'default' || path.split('/').includes(environment);
    return implied ? path : `${path} (${environment})`;
}


/***/ }),

/***/ 8653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ abortOnSignals)
/* harmony export */ });
/** Turns INT and TERM into an abort, so that the process lives until its children have saved their state. */
function abortOnSignals() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => controller.abort());
    return controller.signal;
}


/***/ }),

/***/ 29479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ defaultParallelism)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

function defaultParallelism() {
    return node_os__WEBPACK_IMPORTED_MODULE_0___default().availableParallelism();
}


/***/ }),

/***/ 86573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ mapInParallel),
/* harmony export */   TA: () => (/* binding */ limiter),
/* harmony export */   Y6: () => (/* binding */ mapInOrder),
/* harmony export */   j3: () => (/* binding */ settleAll)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** Runs at most `limit` pieces of work at once, urgent ones first, and otherwise as they came. */
function limiter(limit) {
    const urgent = new Set();
    const others = new Set();
    let free = limit;
    return async (work, isUrgent) => {
        if (free > 0)
            free--;
        else
            await new Promise((resolve) => (isUrgent ? urgent : others).add(resolve));
        try {
            return await work();
        }
        finally {
            const waiting = urgent.size > 0 ? urgent : others;
            const [next] = waiting;
            if (next && waiting.delete(next))
                next();
            else
                free++;
        }
    };
}
/** Like `Promise.all`, but a failure is thrown only when nothing is running any more. */
async function settleAll(work) {
    await Promise.allSettled(work);
    return Promise.all(work);
}
/** Results are in the order of `items`. */
function mapInParallel(items, parallelism, work) {
    const limited = limiter(parallelism);
    return settleAll(items.map((item) => limited(() => work(item))));
}
/**
 * Starts the work of each item when that of the items it waits for has ended. `items` must be in an order
 * that allows it. The work takes its own turn at a limiter, so that waiting holds no place.
 */
function mapInOrder(items, waitsFor, work) {
    const results = new Map();
    const waits = items.map((item) => [item, [...waitsFor(item)]]);
    const seen = new Set();
    for (const [item, earlier] of waits) {
        if (!earlier.every((other) => seen.has(other))) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR('The units are not in dependency order, so none was started.');
        }
        seen.add(item);
    }
    for (const [item, earlier] of waits) {
        const ready = Promise.all(earlier.map(async (other) => results.get(other)));
        results.set(item, ready.then(() => work(item)));
    }
    return settleAll([...results.values()]);
}


/***/ }),

/***/ 68449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: () => (/* binding */ malformedIdentity),
/* harmony export */   rg: () => (/* binding */ keyLines),
/* harmony export */   wX: () => (/* binding */ recipientsOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** The keys in the text of age key files: one a line, among comments and blank lines. */
function keyLines(texts) {
    const lines = texts.flatMap((text) => text.split('\n')).map((line) => line.trim());
    return lines.filter((line) => line !== '' && !line.startsWith('#'));
}
/** The library's own error quotes the key, so it is never passed on. */
function malformedIdentity(name, key) {
    const advice = key.startsWith('age1')
        ? 'It is a public key.'
        : 'Give the key itself, copied whole, not a path.';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`${name} is not an age private key (AGE-SECRET-KEY-1...). ${advice}`);
}
/** The public keys of private ones. Only a plugin knows that of its own. */
async function recipientsOf(keys) {
    const recipients = [];
    for (const [index, key] of keys.entries()) {
        if (key.startsWith('AGE-PLUGIN-'))
            continue;
        const { identityToRecipient } = await __webpack_require__.e(/* import() */ 4982).then(__webpack_require__.bind(__webpack_require__, 14982));
        try {
            recipients.push(await identityToRecipient(key));
        }
        catch {
            throw malformedIdentity(`Key ${index + 1}`, key);
        }
    }
    return recipients;
}


/***/ })

};
