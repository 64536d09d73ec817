export const id = 2911;
export const ids = [2911];
export const modules = {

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

/***/ 22911:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_github_provider_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61979);
/* harmony import */ var _src_shared_if_present_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24768);
/* harmony import */ var _src_shared_repo_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32198);
/* harmony import */ var _src_shared_repo_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91149);
/* harmony import */ var _src_shared_runner_engine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45456);
/* harmony import */ var _src_shared_runner_install_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71943);
/* harmony import */ var _src_shared_runner_process_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35221);
/* harmony import */ var _src_shared_runner_wanted_tools_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(64703);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(40146);












await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_11__/* .runAction */ .C)(async () => {
    const { env } = process;
    const git = await _src_shared_repo_git_js__WEBPACK_IMPORTED_MODULE_5__/* .Git */ .T.open(process.cwd(), (0,_src_shared_runner_process_js__WEBPACK_IMPORTED_MODULE_9__/* .childEnvironment */ .Qc)(env));
    const read = (name) => (0,_src_shared_if_present_js__WEBPACK_IMPORTED_MODULE_4__/* .textIfPresent */ .W)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(git.root, name));
    const { engine, install } = (0,_src_shared_runner_wanted_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .wantedTools */ .n)({
        terragruntVersion: _actions_core__WEBPACK_IMPORTED_MODULE_2__.getInput('terragrunt-version'),
        engine: _actions_core__WEBPACK_IMPORTED_MODULE_2__.getInput('engine'),
        engineVersion: _actions_core__WEBPACK_IMPORTED_MODULE_2__.getInput('engine-version'),
        tools: _actions_core__WEBPACK_IMPORTED_MODULE_2__.getInput('tools').match(/[^\s,]+/g) ?? [],
        checks: _actions_core__WEBPACK_IMPORTED_MODULE_2__.getBooleanInput('checks'),
        settings: await (0,_src_shared_repo_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .loadSettings */ .M5)(read(_src_shared_repo_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_FILE */ .tP)),
        read,
        isOnPath: (tool) => (0,_src_shared_runner_engine_js__WEBPACK_IMPORTED_MODULE_7__/* .findProgram */ .Kp)(tool, env, git.root) !== undefined,
    });
    await Promise.all([...install].map(async ([tool, { version, source }]) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.addPath(await (0,_src_shared_runner_install_js__WEBPACK_IMPORTED_MODULE_8__/* .installTool */ .G)(tool, version, env));
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.info(`${tool} ${version}, from ${source}`);
    }));
    // Terragrunt prefers OpenTofu whenever it is on the PATH.
    if (engine === 'terraform' && !env.TG_TF_PATH)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.exportVariable('TG_TF_PATH', engine);
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput('engine', engine);
    const folder = env.TF_PLUGIN_CACHE_DIR || node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_run_action_js__WEBPACK_IMPORTED_MODULE_11__/* .runnerTemp */ .X)(), 'terrace-providers');
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(folder, { recursive: true });
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.exportVariable('TF_PLUGIN_CACHE_DIR', folder);
    const cache = _actions_core__WEBPACK_IMPORTED_MODULE_2__.getBooleanInput('cache-providers') ? await (0,_src_shared_github_provider_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreProviders */ .V)(git, folder) : undefined;
    if (cache)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.saveState('providers', cache);
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput('cache-hit', cache?.restoredKey !== undefined);
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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

/***/ 61979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ restoreProviders),
/* harmony export */   s: () => (/* binding */ saveProviders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67729);


function digest(lines) {
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)([...lines].sort().join('\n')).slice(0, 32);
}
/** Undefined when no lock file is committed: the engines then trust nothing in a cache. */
async function restoreProviders(git, folder) {
    const listing = await git.run(['ls-files', '--stage', '--', ':(glob)**/.terraform.lock.hcl']);
    const locks = new Set(listing.match(/(?<=^\d+ )\w+/gm));
    if (locks.size === 0)
        return undefined;
    const prefix = `terrace-providers-${process.platform}-${process.arch}-${digest(locks)}-`;
    const { restoreCache } = await Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(4461), __webpack_require__.e(2088), __webpack_require__.e(6637)]).then(__webpack_require__.bind(__webpack_require__, 6637));
    return { folder, prefix, restoredKey: await restoreCache([folder], prefix, [prefix]) };
}
/**
 * A job downloads only the providers of the units that it ran, and entries never change.
 * So a key ends with what the entry holds, and a job that added a provider saves a fuller one.
 */
async function saveProviders({ folder, prefix, restoredKey }) {
    const files = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => !file.endsWith('.lock'));
    const key = prefix + digest(files);
    if (files.length === 0 || key === restoredKey)
        return;
    const { saveCache } = await Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(4461), __webpack_require__.e(2088), __webpack_require__.e(6637)]).then(__webpack_require__.bind(__webpack_require__, 6637));
    await saveCache([folder], key);
}


/***/ }),

/***/ 24768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ bytesIfPresent),
/* harmony export */   W: () => (/* binding */ textIfPresent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

function bytesIfPresent(file) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file) : undefined;
}
function textIfPresent(file) {
    return bytesIfPresent(file)?.toString();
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

/***/ 71943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ installTool)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _releases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67137);




/** Puts one version of a tool in the runner's tool cache unless it is there, and returns its folder. */
async function installTool(name, version, env) {
    if (!env.RUNNER_TOOL_CACHE)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`Cannot install ${name}: RUNNER_TOOL_CACHE is not set.`);
    // The tool cache's own layout, so that a self-hosted runner's cache can be filled in the usual way.
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(env.RUNNER_TOOL_CACHE, name, version, process.arch);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(`${folder}.complete`)) {
        const { downloadRelease } = await Promise.all(/* import() */[__webpack_require__.e(2088), __webpack_require__.e(6770)]).then(__webpack_require__.bind(__webpack_require__, 46770));
        const release = _releases_js__WEBPACK_IMPORTED_MODULE_2__/* .releases */ .D8[name](version, (0,_releases_js__WEBPACK_IMPORTED_MODULE_2__/* .currentPlatform */ .jN)());
        await downloadRelease(release, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name), env.TERRACE_DOWNLOAD_MIRROR);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(`${folder}.complete`, '');
    }
    return folder;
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

/***/ 67137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jN: () => (/* binding */ currentPlatform),
  hZ: () => (/* reexport */ versions_namespaceObject),
  D8: () => (/* binding */ releases)
});

// UNUSED EXPORTS: githubRelease, hashicorpRelease, unameStyle

// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
;// CONCATENATED MODULE: ./src/shared/runner/versions.json
const versions_namespaceObject = /*#__PURE__*/JSON.parse('{"terragrunt":"1.0.6","tofu":"1.11.5","terraform":"1.15.5","sops":"3.13.1","tflint":"0.62.1","conftest":"0.68.0","trivy":"0.70.0","infracost":"0.10.43"}');
;// CONCATENATED MODULE: ./src/shared/runner/releases.ts



function currentPlatform() {
    const { platform: os, arch } = process;
    if ((os === 'linux' || os === 'darwin') && (arch === 'x64' || arch === 'arm64')) {
        return { os, arch: arch === 'x64' ? 'amd64' : arch };
    }
    throw new errors/* TerraceError */.HR(`Terrace runs on Linux and macOS, on x64 and arm64. This is ${os} on ${arch}.`);
}
function githubRelease(repository, version) {
    return `https://github.com/${repository}/releases/download/v${version}`;
}
function hashicorpRelease(product, version, { os, arch }) {
    return {
        folder: `https://releases.hashicorp.com/${product}/${version}`,
        asset: `${product}_${version}_${os}_${arch}.zip`,
        checksums: `${product}_${version}_SHA256SUMS`,
    };
}
/** The `Linux_x86_64` style of GoReleaser's default template. */
function unameStyle({ os, arch }) {
    return `${os === 'linux' ? 'Linux' : 'Darwin'}_${arch === 'amd64' ? 'x86_64' : arch}`;
}
const releases = {
    terragrunt: (version, { os, arch }) => ({
        folder: githubRelease('gruntwork-io/terragrunt', version),
        asset: `terragrunt_${os}_${arch}`,
        checksums: 'SHA256SUMS',
    }),
    tofu: (version, platform) => ({
        ...hashicorpRelease('tofu', version, platform),
        folder: githubRelease('opentofu/opentofu', version),
    }),
    terraform: (version, platform) => hashicorpRelease('terraform', version, platform),
    sops: (version, { os, arch }) => ({
        folder: githubRelease('getsops/sops', version),
        asset: `sops-v${version}.${os}.${arch}`,
        checksums: `sops-v${version}.checksums.txt`,
    }),
    tflint: (version, { os, arch }) => ({
        folder: githubRelease('terraform-linters/tflint', version),
        asset: `tflint_${os}_${arch}.zip`,
        checksums: 'checksums.txt',
    }),
    conftest: (version, platform) => ({
        folder: githubRelease('open-policy-agent/conftest', version),
        asset: `conftest_${version}_${unameStyle(platform)}.tar.gz`,
        checksums: 'checksums.txt',
    }),
    trivy: (version, { os, arch }) => ({
        folder: githubRelease('aquasecurity/trivy', version),
        asset: `trivy_${version}_${os === 'linux' ? 'Linux' : 'macOS'}-${arch === 'amd64' ? '64bit' : 'ARM64'}.tar.gz`,
        checksums: `trivy_${version}_checksums.txt`,
    }),
    infracost: (version, { os, arch }) => ({
        folder: githubRelease('infracost/infracost', version),
        asset: `infracost-${os}-${arch}.tar.gz`,
        checksums: `infracost-${os}-${arch}.tar.gz.sha256`,
        member: `infracost-${os}-${arch}`,
    }),
};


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

/***/ 64703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ wantedTools)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58382);
/* harmony import */ var _releases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67137);
/* harmony import */ var _version_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17986);



/** An input beats a version file, which beats the PATH, which beats our default. */
function wantedTools(request) {
    const { checks, policies } = request.settings;
    const engine = chooseEngine(request);
    const versionInputs = new Map([
        ['terragrunt', [request.terragruntVersion, 'terragrunt-version']],
        [engine, [request.engineVersion, 'engine-version']],
    ]);
    const implied = [
        // A repository that pins both engines chooses between them with terraform_binary.
        ['terraform', !request.engine && engine === 'tofu' && !!(0,_version_files_js__WEBPACK_IMPORTED_MODULE_1__/* .versionFromFiles */ .E0)('terraform', request.read)],
        ['tflint', request.checks && checks.tflint],
        ['trivy', request.checks && checks.trivy],
        ['conftest', policies.length > 0],
        ['infracost', checks.infracost],
    ];
    for (const [tool, needed] of implied)
        if (needed)
            versionInputs.set(tool, undefined);
    for (const [tool = '', version = ''] of request.tools.map((word) => word.split('@'))) {
        versionInputs.set(toolNamed(tool), [version, 'tools']);
    }
    const install = new Map();
    for (const [tool, [version, input] = ['', '']] of versionInputs) {
        const named = version
            ? (0,_version_files_js__WEBPACK_IMPORTED_MODULE_1__/* .exactVersion */ .y)(tool, version, `the input ${input}`)
            : (0,_version_files_js__WEBPACK_IMPORTED_MODULE_1__/* .versionFromFiles */ .E0)(tool, request.read);
        if (named)
            install.set(tool, named);
        else if (!request.isOnPath(tool))
            install.set(tool, { version: _releases_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultVersions */ .hZ[tool], source: 'the default' });
    }
    return { engine, install };
}
function chooseEngine({ engine, read, isOnPath }) {
    if (engine === 'tofu' || engine === 'terraform')
        return engine;
    if (engine)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`The input engine is "${engine}". It must be tofu or terraform.`);
    const engines = ['tofu', 'terraform'];
    return engines.find((name) => (0,_version_files_js__WEBPACK_IMPORTED_MODULE_1__/* .versionFromFiles */ .E0)(name, read)) ?? engines.find(isOnPath) ?? 'tofu';
}
function toolNamed(name) {
    if (Object.hasOwn(_releases_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultVersions */ .hZ, name))
        return name;
    const known = Object.keys(_releases_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultVersions */ .hZ).join(', ');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`The input tools names "${name}". Terrace can install ${known}.`);
}


/***/ })

};
