export const id = 7114;
export const ids = [7114];
export const modules = {

/***/ 87048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
// EXTERNAL MODULE: ./src/shared/report/text.ts
var report_text = __webpack_require__(71473);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
var promises_default = /*#__PURE__*/__webpack_require__.n(promises_);
;// CONCATENATED MODULE: ./src/cli/init-approval.ts


const modes = ['environment', 'pull-request', 'none'];
const approvalHelp = `  environment   A required reviewer of the GitHub environment approves each plan.
                Only public repositories and those on GitHub Enterprise can have required reviewers.
  pull-request  A plan is applied if it equals the one on the merged, approved pull request.
                Every repository can have this.
  none          Whatever is merged is applied.`;
/** `flags` are `MODE` or `ENVIRONMENT=MODE`. A person at `terminal` is asked about the environments that they leave open. */
async function chooseApproval(environments, flags, terminal) {
    const chosen = new Map();
    for (const flag of flags) {
        const [, name, word] = /^(?:(.+)=)?(.*)$/s.exec(flag) ?? [];
        const mode = modes.find((known) => known === word);
        if (!mode)
            throw new errors/* TerraceError */.HR(`--approval ${flag} names no mode. The modes are:\n${approvalHelp}`);
        if (name !== undefined && !environments.includes(name)) {
            throw new errors/* TerraceError */.HR(`--approval ${flag} names no environment. Found: ${environments.join(', ')}.`);
        }
        chosen.set(name, mode);
    }
    const open = chosen.has(undefined) ? [] : environments.filter((name) => !chosen.has(name));
    if (terminal && open.length > 0)
        chosen.set(undefined, await ask(open, terminal));
    return (environment) => chosen.get(environment) ?? chosen.get(undefined) ?? 'environment';
}
async function ask(environments, { input, output }) {
    const question = 'Is this repository public, or on GitHub Enterprise? [y/n] ';
    output.write(`How applies to ${environments.join(', ')} can be approved:\n${approvalHelp}\n\n${question}`);
    const lines = promises_default().createInterface({ input });
    try {
        for await (const line of lines) {
            if (/^y(es)?$/i.test(line.trim()))
                return 'environment';
            if (/^no?$/i.test(line.trim()))
                return 'pull-request';
            output.write(question);
        }
    }
    finally {
        lines.close();
    }
    throw new errors/* TerraceError */.HR('There was no answer, so nothing was written. --approval answers in advance.');
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/init-files.ts

const callers = ['pull-request', 'apply', 'drift'];
const callerFile = (caller) => `terrace-${caller}.yml`;
/** A name as a YAML scalar that reads back as the same text. */
const scalar = (text) => (0,dist/* stringify */.As)(text, { lineWidth: 0, singleQuote: true, version: '1.1' }).trimEnd();
const triggers = {
    'pull-request': () => `  pull_request:
  merge_group:`,
    apply: (branch) => `  push:
    branches:
      - ${scalar(branch.replace(/^!|\+/g, '\\$&'))}
  workflow_dispatch:
    inputs:
      units:
        description: Paths of units to plan even though they have not changed, separated by commas.
      environment:
        description: The environment of those units.
      refresh-only:
        description: Accept what was changed outside into their state, and change nothing.
        type: boolean
      digest:
        description: The digest of a published plan that you approve.
      round:
        description: Leave this empty. Terrace sets it when it continues a run.`,
    drift: () => `  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:`,
};
const permissions = {
    'pull-request': ['pull-requests: write # the comment'],
    apply: [
        'actions: write # approvals, cancelling a waiting run, starting the next',
        'deployments: write # the record of what is applied',
        'pull-requests: write # the outcome',
    ],
    drift: [
        'actions: read # the runs that applied',
        'deployments: read # the record of what is applied',
        'issues: write # one for each unit that drifted',
    ],
};
const planSecrets = ['TERRACE_PLAN_VARIABLES', 'SOPS_AGE_KEY', 'TERRACE_GIT_TOKEN', 'TERRACE_SSH_KEY'];
function callerText(caller, options) {
    const { source, defaultBranch, engine, applyWorkflow } = options;
    const renamed = caller === 'drift' && applyWorkflow !== callerFile('apply');
    const secrets = [
        ...(caller === 'apply' ? ['TERRACE_PLAN_IDENTITY', 'TERRACE_APPLY_VARIABLES'] : []),
        ...planSecrets,
    ];
    const block = (key, lines) => lines.length > 0 ? [`    ${key}:`, ...lines.map((line) => `      ${line}`)] : [];
    return [
        `name: Terrace ${caller.replace('-', ' ')}\n`,
        `on:\n${triggers[caller](defaultBranch)}\n`,
        'permissions: {}\n',
        'jobs:\n  terrace:',
        `    uses: ${source.repository}/.github/workflows/${callerFile(caller)}@${source.ref}`,
        ...block('permissions', ['contents: read', 'id-token: write # cloud roles', ...permissions[caller]]),
        ...block('with', [
            ...(engine ? [`engine: ${engine}`] : []),
            ...(renamed ? [`apply-workflow: ${scalar(applyWorkflow)}`] : []),
        ]),
        // By name, because `inherit` does not cross organizations, and would hand over every secret.
        ...block('secrets', secrets.map((name) => `${name}: \${{ secrets.${name} }}`)),
        '',
    ].join('\n');
}
function settingsText(environments, { repository, ref }) {
    const entries = environments.map(({ name, paths, approval }) => [
        name,
        { ...(paths.length > 0 && { paths }), approval },
    ]);
    return [
        `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/terrace.schema.json`,
        'version: 1\n',
        (0,dist/* stringify */.As)({ environments: new Map(entries) }),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/shared/first-few.ts
var first_few = __webpack_require__(64092);
// EXTERNAL MODULE: ./src/shared/runner/version-files.ts
var version_files = __webpack_require__(17986);
// EXTERNAL MODULE: ./src/shared/shell.ts
var shell = __webpack_require__(31907);
;// CONCATENATED MODULE: ./src/cli/init-steps.ts



const keyFile = '~/terrace-plan.key';
/** What only a person with access to the repository's settings can do, in order. `rivals` are workflows that apply. */
function remainingSteps(found, environments, defaultBranch, rivals) {
    const having = (mode) => environments.filter(({ approval }) => approval === mode);
    const onGitHub = (some) => [...new Set(some.map((it) => it.githubEnvironment))];
    const reviewed = onGitHub(having('environment'));
    const applySecret = (name, file) => onGitHub(environments).map((scope) => `  gh secret set ${name} --env ${(0,shell/* shellWord */.r)(scope)} < ${file}`);
    const unpinned = ['terragrunt', found.engine].filter((tool) => !found.pinned.includes(tool));
    const { withoutRemoteState: local } = found;
    const steps = [
        local.length > 0 && [
            `Give every unit a remote backend: a runner's disk is gone after each job. Terrace sees none for`,
            `${(0,first_few/* firstFew */.D)(local, 3)}.`,
        ],
        [
            `Under Settings > Environments, create ${onGitHub(environments).join(', ')}, with deployments from ${defaultBranch} only.`,
            'A private repository on GitHub Free has no environments. There, leave out --env below, and know that',
            'whoever can push a branch can then read those secrets.',
        ],
        reviewed.length > 0 && [
            `Add required reviewers to ${reviewed.join(', ')}. Until then nothing is applied there. A private repository`,
            'can have them only on GitHub Enterprise; elsewhere, set `approval: pull-request` in .terrace.yml.',
        ],
        [
            'Make the key that encrypts saved plans, outside the repository. Only apply jobs get its private half.',
            `  age-keygen -o ${keyFile}`,
            `  gh variable set TERRACE_PLAN_RECIPIENT --body "$(age-keygen -y ${keyFile})"`,
            ...applySecret('TERRACE_PLAN_IDENTITY', keyFile),
        ],
        [
            "Give plans read-only credentials and applies their own. Name OIDC roles under each environment's `cloud`",
            'in .terrace.yml, or store files of NAME=value lines:',
            '  gh secret set TERRACE_PLAN_VARIABLES < ~/plan.env',
            ...applySecret('TERRACE_APPLY_VARIABLES', '~/apply.env'),
            'Modules in private repositories need the secret TERRACE_GIT_TOKEN or TERRACE_SSH_KEY.',
        ],
        found.usesSops && [
            'Units read sops files. Unless a cloud key opens them, store an age key that is made for the jobs:',
            '  gh secret set SOPS_AGE_KEY < ~/sops.key',
        ],
        unpinned.length > 0 && [
            `Write the exact versions that you use into ${unpinned.map(version_files/* ownVersionFile */.js).join(' and ')}.`,
            "Without them, jobs use Terrace's defaults, and a newer engine may rewrite your state for itself.",
        ],
        rivals.length > 0 && [
            'Take the applies out of your other workflows, or `ignore` their units in .terrace.yml. They would pass no',
            `approval and make Terrace's saved plans stale: ${(0,first_few/* firstFew */.D)(rivals, 5)}.`,
        ],
        [
            'Commit these files and open a pull request. Its merge plans every unit, since nothing is on record yet.',
            `Make "terrace / Result" a required check of ${defaultBranch}${having('pull-request').length > 0 ? ', and require an approving review' : ''}.`,
        ],
    ];
    return steps.filter((lines) => lines !== false).map((lines) => lines.join('\n'));
}

// EXTERNAL MODULE: ./src/shared/detect/catalog.ts + 4 modules
var detect_catalog = __webpack_require__(32274);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
// EXTERNAL MODULE: ./src/shared/runner/engine.ts
var engine = __webpack_require__(45456);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
;// CONCATENATED MODULE: ./src/cli/init-survey.ts







async function survey(git, env, engine) {
    const catalog = await (0,detect_catalog/* readCatalog */.uM)(git, undefined);
    const units = catalog.units();
    const read = (file) => catalog.tree.text(file);
    const pinned = ['terragrunt', 'tofu', 'terraform'].filter((tool) => (0,version_files/* versionFromFiles */.E0)(tool, read));
    const hasSettings = read(settings/* SETTINGS_FILE */.tP) !== undefined;
    return {
        catalog,
        environments: findEnvironments(units, hasSettings),
        engine: engine ?? findEngine(catalog, pinned, env, git.root),
        pinned,
        usesSops: units.some(readsSops),
        withoutRemoteState: units
            .filter((unit) => !unit.unexpanded && (unit.facts().backend?.type ?? 'local') === 'local')
            .map((unit) => unit.path),
    };
}
/** The remote's own word comes first, since the branch at hand is often the one that adopts Terrace. */
async function findDefaultBranch(git) {
    const remote = await git.tryRun(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
    if (remote)
        return remote.replace('refs/remotes/origin/', '');
    for (const prefix of ['refs/remotes/origin', 'refs/heads']) {
        for (const name of ['main', 'master'])
            if (await git.tryResolve(`${prefix}/${name}`))
                return name;
    }
    return git.tryRun(['symbolic-ref', '--quiet', '--short', 'HEAD']);
}
const environmentFolder = /^(.*?\/)??((?:(?:non-?|pre-?)?prod|production|stage|staging|dev|development|qa|uat|sandbox)(?:-?\d+)?)(?=\/|$)/;
/** Where nothing names an environment, folders with the usual names do, so that production gets its own approval. */
function findEnvironments(units, hasSettings) {
    const guess = !hasSettings && units.every((unit) => unit.environment === 'default');
    const found = new Map();
    for (const unit of units) {
        const [folder, , name = unit.environment] = (guess ? environmentFolder.exec(unit.path) : null) ?? [];
        const environment = found.get(name) ?? { paths: new Set(), units: 0 };
        if (folder)
            environment.paths.add(folder);
        environment.units++;
        found.set(name, environment);
    }
    return [...found].map(([name, { paths, units }]) => ({ name, paths: [...paths], units }));
}
/** A runner with neither engine gets OpenTofu, which must not take over Terraform's state unasked. */
function findEngine(catalog, pinned, env, root) {
    const lockFiles = [...catalog.tree.paths()].filter(file_kinds/* isLockFile */.ue);
    const registry = (file) => /^provider "registry\.(?:open)?(tofu|terraform)\./m.exec(catalog.tree.text(file) ?? '');
    const signs = [
        pinned,
        [env.TG_TF_PATH ?? env.TERRAGRUNT_TFPATH],
        catalog.units().map((unit) => unit.facts().engine),
        lockFiles.map((file) => registry(file)?.[1]),
        ['tofu', 'terraform'].filter((name) => (0,engine/* findProgram */.Kp)(name, env, root)),
    ];
    for (const names of signs.map((sign) => sign.map((name) => external_node_path_default().basename(name ?? '')))) {
        if (names.includes('tofu'))
            return 'tofu';
        if (names.includes('terraform'))
            return 'terraform';
    }
    return 'tofu';
}
function readsSops(unit) {
    return (0,detect_unit/* originsOf */.TZ)(unit).some(({ source }) => source.kind === 'sops');
}

// EXTERNAL MODULE: ./src/cli/output.ts
var cli_output = __webpack_require__(96657);
// EXTERNAL MODULE: ./src/cli/selection.ts
var selection = __webpack_require__(9768);
;// CONCATENATED MODULE: ./src/cli/init.ts











const WORKFLOWS = '.github/workflows';
/** A command, or the input of Gruntwork's action. */
const APPLIES = /^(?![ \t-]*name:)[^#\n]*\b(?:terragrunt|terraform|tofu|tg_command:) (?:[^#\n]*[ '"])?apply\b/m;
async function run(options) {
    const { stdin: input, stderr: output } = process;
    const terminal = input.isTTY && output.isTTY ? { input, output } : undefined;
    const report = await init(await (0,selection/* openRepository */.h)(), process.env, options, terminal);
    (0,cli_output/* printResult */.R)(options, report, () => initText(report));
    return 0;
}
/** Writes whichever of the calling workflows and .terrace.yml the repository lacks. It changes no file that exists. */
async function init(git, env, options, terminal) {
    const source = parseSource(options.source);
    const defaultBranch = options.defaultBranch ?? (await findDefaultBranch(git));
    if (!defaultBranch ||
        (await git.tryRun(['check-ref-format', `refs/heads/${defaultBranch}`])) === undefined) {
        throw new errors/* TerraceError */.HR('Cannot tell the default branch. Give its name with --default-branch.');
    }
    const workflows = readWorkflows(git.root);
    const existing = findCallers(git.root, workflows);
    const found = await survey(git, env, options.engine);
    if (found.environments.length === 0) {
        throw new errors/* TerraceError */.HR(`There is no unit in ${git.root}. Add a terragrunt.hcl, or list plain root modules under \`roots\` in ${settings/* SETTINGS_FILE */.tP}.`);
    }
    const hasSettings = exists(external_node_path_default().join(git.root, settings/* SETTINGS_FILE */.tP));
    if (hasSettings && options.approval?.length) {
        throw new errors/* TerraceError */.HR(`${settings/* SETTINGS_FILE */.tP} exists and stays as it is. Set \`approval\` there, not with --approval.`);
    }
    const settingsOf = (name) => (0,settings/* environmentSettings */.fu)(found.catalog.settings, name);
    const names = found.environments.map(({ name }) => name);
    const approvalOf = hasSettings
        ? (name) => settingsOf(name).approval
        : await chooseApproval(names, options.approval ?? [], terminal);
    const environments = found.environments.map((it) => ({ ...it, approval: approvalOf(it.name) }));
    const fileOf = (caller) => existing.get(caller) ?? callerFile(caller);
    const engine = !options.engine && found.pinned.includes(found.engine) ? undefined : found.engine;
    const files = [
        ...callers.map((caller) => {
            const text = callerText(caller, { source, defaultBranch, engine, applyWorkflow: fileOf('apply') });
            return create(git.root, `${WORKFLOWS}/${fileOf(caller)}`, text);
        }),
        create(git.root, settings/* SETTINGS_FILE */.tP, settingsText(environments, source)),
    ];
    const toSetUp = environments.map((it) => ({
        ...it,
        githubEnvironment: settingsOf(it.name).github_environment ?? it.name,
    }));
    const rivals = workflows.filter(({ text }) => APPLIES.test(text)).map(({ name }) => name);
    const steps = remainingSteps(found, toSetUp, defaultBranch, rivals);
    return { defaultBranch, engine: found.engine, environments, files, steps };
}
function initText({ defaultBranch, engine, environments, files, steps }) {
    return [
        `Default branch: ${defaultBranch}`,
        `Engine: ${engine}`,
        ...environments.map(({ name, units, approval }) => `Environment ${name}: ${(0,report_text/* counted */.hS)(units, 'unit')}, approval: ${approval}`),
        '',
        ...files.map((file) => (file.result === 'written' ? `Wrote ${file.path}` : `Kept ${file.path} as it is`)),
        '\nLeft to do:',
        ...steps.map((step, index) => `\n${index + 1}. ${step.replaceAll('\n', '\n   ')}`),
        '',
    ].join('\n');
}
function parseSource(text) {
    const [, repository, ref] = /^([\w.-]+\/[\w.-]+)@([\w./-]+)$/.exec(text) ?? [];
    if (repository && ref)
        return { repository, ref };
    throw new errors/* TerraceError */.HR(`--source is "${text}". It must be OWNER/REPOSITORY@REF, such as acme/terrace@v1.`);
}
/** A link counts even when it leads nowhere, since writing to it would make a file somewhere else. */
function exists(file) {
    return external_node_fs_default().lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}
function readWorkflows(root) {
    for (const name of ['.github', WORKFLOWS]) {
        if (external_node_fs_default().lstatSync(external_node_path_default().join(root, name), { throwIfNoEntry: false })?.isDirectory() === false) {
            throw new errors/* TerraceError */.HR(`${name} is a file or a link. GitHub reads workflows only from a real folder.`);
        }
    }
    const folder = external_node_path_default().join(root, WORKFLOWS);
    const entries = exists(folder) ? external_node_fs_default().readdirSync(folder, { withFileTypes: true }) : [];
    return entries
        .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
        .map(({ name }) => ({ name, text: external_node_fs_default().readFileSync(external_node_path_default().join(folder, name), 'utf8') }));
}
/** The files that already call each reusable workflow, under any name. A second caller would run it twice. */
function findCallers(root, workflows) {
    const found = new Map();
    for (const caller of callers) {
        const call = new RegExp(`^[^#\\n]*uses:.*/${WORKFLOWS}/${callerFile(caller)}`, 'm');
        const name = workflows.find(({ text }) => call.test(text))?.name;
        if (name)
            found.set(caller, name);
        else if (exists(external_node_path_default().join(root, WORKFLOWS, callerFile(caller)))) {
            throw new errors/* TerraceError */.HR(`${WORKFLOWS}/${callerFile(caller)} exists and does not call Terrace's workflow. Rename it, then run this again.`);
        }
    }
    return found;
}
function create(root, name, text) {
    const file = external_node_path_default().join(root, name);
    if (exists(file))
        return { path: name, result: 'kept' };
    external_node_fs_default().mkdirSync(external_node_path_default().dirname(file), { recursive: true });
    external_node_fs_default().writeFileSync(file, text, { flag: 'wx' });
    return { path: name, result: 'written' };
}


/***/ }),

/***/ 96657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult)
/* harmony export */ });
/** Prints a command's result: the document with `--json`, and text for people without it. */
function printResult(options, document, text) {
    const color = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(options.json ? `${JSON.stringify(document, null, 2)}\n` : text({ color }));
}


/***/ }),

/***/ 9768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ select),
/* harmony export */   h: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _shared_detect_detect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65709);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58382);
/* harmony import */ var _shared_repo_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32198);
/* harmony import */ var _shared_runner_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35221);





function openRepository() {
    return _shared_repo_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T.open(process.cwd(), (0,_shared_runner_process_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnvironment */ .Qc)(process.env));
}
/** Detects what the command line asks for. With `--unit` alone, that is the named units and uncommitted changes. */
async function select(git, options) {
    const ref = options.base ?? (options.unit && !options.all ? 'HEAD' : undefined);
    if (ref === undefined && !options.all) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .TerraceError */ .HR('Say what to compare with: --base <ref>, such as --base main, or --all for every unit.');
    }
    const [base, head] = await Promise.all([
        ref === undefined ? undefined : git.mergeBase(ref, options.head ?? 'HEAD'),
        options.head === undefined ? undefined : git.resolve(options.head),
    ]);
    // Detection ends before V8's inlining pays for itself, which costs most on Node 20. Encryption needs it again.
    node_v8__WEBPACK_IMPORTED_MODULE_0___default().setFlagsFromString('--no-turbo-inlining');
    const detection = await (0,_shared_detect_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .detect */ .o)(git, { base, head, named: options.unit, environments: options.environment });
    node_v8__WEBPACK_IMPORTED_MODULE_0___default().setFlagsFromString('--turbo-inlining');
    return detection;
}


/***/ }),

/***/ 38207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KF: () => (/* binding */ unitId),
/* harmony export */   TZ: () => (/* binding */ originsOf),
/* harmony export */   XM: () => (/* binding */ pathOf)
/* harmony export */ });
function unitId({ environment, path }) {
    return `${environment}:${path}`;
}
function pathOf(id) {
    return id.slice(id.indexOf(':') + 1);
}
function originsOf(unit) {
    const { inputs, generated, other } = unit.facts().origins;
    return [...(inputs?.values() ?? []), ...generated.values(), other].flat();
}


/***/ }),

/***/ 67729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hd: () => (/* binding */ fileDigest),
/* harmony export */   jW: () => (/* binding */ jsonDigest),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


// Each is a SHA-256 in hex. Some are stored in bundles and issues, so they must not change.
function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
function jsonDigest(value) {
    return sha256(JSON.stringify(value));
}
async function fileDigest(file) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of node_fs__WEBPACK_IMPORTED_MODULE_1___default().createReadStream(file, { highWaterMark: 2 ** 20 }))
        hash.update(chunk);
    return hash.digest('hex');
}


/***/ }),

/***/ 64092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ firstFew)
/* harmony export */ });
/** Such as `a, b and 5 more`, so that one sentence can stand for a thousand names. */
function firstFew(names, most) {
    const rest = names.length > most ? ` and ${names.length - most} more` : '';
    return names.slice(0, most).join(', ') + rest;
}


/***/ }),

/***/ 72338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. Keys and items keep their order. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 82919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Works out each key's answer once. */
function remembered(find) {
    const answers = new Map();
    return (key) => {
        if (!answers.has(key))
            answers.set(key, find(key));
        return answers.get(key);
    };
}


/***/ }),

/***/ 79122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   i1: () => (/* binding */ PathList),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
// Paths here are relative to the repository root, which is `.`, and already clean.
function parentOf(path) {
    const end = path.lastIndexOf('/');
    return end < 0 ? '.' : path.slice(0, end);
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function childOf(folder, name) {
    return folder === '.' ? name : `${folder}/${name}`;
}
/** Whether `path` is `folder` or lies below it. */
function isWithin(path, folder) {
    return (folder === '.' ||
        (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/')));
}
/** `path` must be within `folder`. */
function relativeTo(folder, path) {
    return folder === '.' ? path : path.slice(folder.length + 1) || '.';
}
/** The folder and those above it, nearest first. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== '.';)
        folders.push((current = parentOf(current)));
    return folders;
}
/** A path or a glob as a person wrote it, without a leading `./` or a trailing slash. */
function cleanPath(written) {
    return written.replace(/^(\.\/)+(?=.)|\/+$/g, '');
}
const NOT_PLAIN = /(?:^|\/)\.{0,2}(?:\/|$)/;
/** Follows a relative path. Undefined when it climbs out of the repository. */
function follow(folder, relative) {
    if (relative !== '' && !NOT_PLAIN.test(relative))
        return childOf(folder, relative);
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..' && path === '.')
            return undefined;
        if (segment === '..')
            path = parentOf(path);
        else if (segment !== '.' && segment !== '')
            path = childOf(path, segment);
    }
    return path;
}
/** Answers questions about folders from a sorted list of files, so no index of folders has to be built. */
class PathList {
    all;
    constructor(paths) {
        this.all = [...paths].sort();
    }
    below(folder) {
        // `0` is the character after `/`.
        return folder === '.'
            ? this.all
            : this.all.slice(this.#firstFrom(`${folder}/`), this.#firstFrom(`${folder}0`));
    }
    /** The files directly in a folder. */
    in(folder) {
        const prefix = childOf(folder, '');
        const files = [];
        for (let at = this.#firstFrom(prefix), path = this.all[at]; path?.startsWith(prefix); path = this.all[at]) {
            const slash = path.indexOf('/', prefix.length);
            if (slash < 0)
                files.push(path);
            at = slash < 0 ? at + 1 : this.#firstFrom(`${path.slice(0, slash)}0`);
        }
        return files;
    }
    hasBelow(folder) {
        return folder === '.' || (this.all[this.#firstFrom(`${folder}/`)]?.startsWith(`${folder}/`) ?? false);
    }
    #firstFrom(text) {
        let [low, high] = [0, this.all.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((this.all[middle] ?? '') < text)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}


/***/ }),

/***/ 45456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ findEngine),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   TR: () => (/* binding */ engineVersion),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   nY: () => (/* binding */ engineLabel),
/* harmony export */   qi: () => (/* binding */ requireProgram),
/* harmony export */   w: () => (/* binding */ locksPluginCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35221);




function isProgram(file) {
    const found = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false });
    return found !== undefined && found.isFile() && (found.mode & 0o111) !== 0;
}
/** The absolute path of a program. A name with a slash in it starts from `cwd`. */
function findProgram(name, env, cwd) {
    const folders = name.includes('/') ? ['.'] : (env.PATH ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter)).filter(Boolean);
    return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, folder, name)).find(isProgram);
}
function requireProgram(name, env, cwd) {
    const program = findProgram(name, env, cwd);
    if (program)
        return program;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`Cannot find the program ${name}. Install it and put it on the PATH.`);
}
/**
 * The absolute path of the engine that Terragrunt would choose: TG_TF_PATH, then the unit's
 * `terraform_binary`, then OpenTofu, then Terraform. `root` is the repository's.
 */
function findEngine(env, root, unit) {
    const all = { ...env, ...unit?.variables };
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, unit?.path ?? '.');
    const named = all.TG_TF_PATH || all.TERRAGRUNT_TFPATH || unit?.facts().engine;
    if (named)
        return requireProgram(named, all, cwd);
    const found = findProgram('tofu', all, cwd) ?? findProgram('terraform', all, cwd);
    if (found)
        return found;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR('Cannot find tofu or terraform. Put one on the PATH, or name it in TG_TF_PATH.');
}
/** As a bundle records it, such as `OpenTofu 1.10.0`. */
function engineLabel({ name, version }) {
    return `${name} ${version}`;
}
/** A version manager chooses by folder, so `cwd` matters. */
async function engineVersion(engine, env, cwd) {
    const { stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R3)(engine, ['-version'], {
        cwd,
        env: { ...env, CHECKPOINT_DISABLE: '1' },
    });
    const [, name, version] = /^(OpenTofu|Terraform) v(\S+)/m.exec(stdout) ?? [];
    if (version)
        return { name: name === 'OpenTofu' ? 'OpenTofu' : 'Terraform', version };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`${engine} does not print an OpenTofu or Terraform version. ${stderr.trim()}`);
}
function isAtLeast({ name, version }, engine, minor) {
    const [first = 0, second = 0] = version.split('.').map(Number);
    return name === engine && (first > 1 || (first === 1 && second >= minor));
}
/** Any other must install one provider at a time into a plugin cache. */
function locksPluginCache(version) {
    return isAtLeast(version, 'OpenTofu', 10);
}


/***/ }),

/***/ 35221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ withoutVariables),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   R3: () => (/* binding */ runProcess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);




/** Action inputs, the plan key, the runner's tokens, and the files through which a step commands the runner. */
const PRIVATE_VARIABLE = /^(INPUT_.*|TERRACE_PLAN_IDENTITY|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/;
function withoutVariables(env, names) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}
/** Plans, hooks and checks run the repository's code, which has no claim on what Terrace was given. */
function childEnvironment(env) {
    return withoutVariables(env, PRIVATE_VARIABLE);
}
const interrupters = new WeakMap();
/** One listener serves every child, since Node warns about more than ten on a signal. */
function interruptersOf(signal) {
    const known = interrupters.get(signal);
    if (known)
        return known;
    const running = new Set();
    signal.addEventListener('abort', () => running.forEach((interrupt) => interrupt()), { once: true });
    interrupters.set(signal, running);
    return running;
}
/** The one way to run a tool. Any exit code is an outcome; only a program that cannot start is an error. */
async function runProcess(program, args, { cwd, env, signal, input, outputTo }) {
    if (signal?.aborted)
        return { exitCode: null, stdout: '', stderr: '' };
    // Its own group: Terragrunt holds a signal back from the engine for 15 s, longer than GitHub waits,
    // and a second signal, such as the terminal's own, makes the engine quit without saving its state.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd,
        env: childEnvironment(env),
        detached: true,
        stdio: [input === undefined ? 'ignore' : 'pipe', outputTo ?? 'pipe', outputTo ?? 'pipe'],
    });
    const exit = new Promise((resolve, reject) => {
        child.on('close', resolve).on('error', (error) => {
            const question = node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(program)
                ? 'does its first line name a missing interpreter, or end in CRLF?'
                : 'is it installed?';
            reject(new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`Cannot run ${program} in ${cwd}: ${question} (${error.message})`));
        });
    });
    // The child may exit before it has read its input; its exit code reports why.
    child.stdin?.on('error', () => undefined).end(input);
    const interrupt = () => {
        try {
            if (child.pid !== undefined)
                process.kill(-child.pid, 'SIGINT');
        }
        catch {
            // The group has just ended.
        }
    };
    const running = signal && interruptersOf(signal).add(interrupt);
    try {
        const [exitCode, stdout, stderr] = await Promise.all([
            exit,
            child.stdout ? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stdout) : '',
            child.stderr ? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stderr) : '',
        ]);
        return { exitCode, stdout, stderr };
    }
    finally {
        running?.delete(interrupt);
    }
}


/***/ }),

/***/ 17986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ versionFromFiles),
/* harmony export */   RJ: () => (/* binding */ versionPlaces),
/* harmony export */   js: () => (/* binding */ ownVersionFile),
/* harmony export */   y: () => (/* binding */ exactVersion)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

const managedName = (tool) => (tool === 'tofu' ? 'opentofu' : tool);
function ownVersionFile(tool) {
    return `.${managedName(tool)}-version`;
}
/** Where tenv, tfenv, tgenv, asdf and mise name a tool's version. The first that does holds. */
function versionPlaces(tool) {
    const name = managedName(tool);
    const inToml = new RegExp(`^\\s*"?${name}"?\\s*=\\s*(?:\\[\\s*|\\{.*?version\\s*=\\s*)?["']([^"']+)`, 'm');
    return [
        [ownVersionFile(tool), /^\s*([^#\s]+)/m],
        ['.tool-versions', new RegExp(`^\\s*${name}[ \\t]+([^#\\s]+)`, 'm')],
        ['mise.toml', inToml],
        ['.mise.toml', inToml],
    ];
}
/** `read` gives a file at the repository root. */
function versionFromFiles(tool, read) {
    for (const [file, pattern] of versionPlaces(tool)) {
        const version = pattern.exec(read(file) ?? '')?.[1];
        if (version)
            return exactVersion(tool, version, file);
    }
    return undefined;
}
/** A saved plan applies only with the version that made it, so a range could change between the two jobs. */
function exactVersion(tool, text, source) {
    const version = /^v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text)?.[1];
    if (version)
        return { version, source };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`${source} asks for ${tool} ${JSON.stringify(text)}. Name an exact version, such as 1.2.3, so that plan and apply use the same one.`);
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


/***/ })

};
