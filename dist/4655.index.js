export const id = 4655;
export const ids = [4655];
export const modules = {

/***/ 17348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ maskSecrets)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_secrets_log_masks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30213);


/** Has the runner mask these values in the rest of the job's log. */
function maskSecrets(values) {
    for (const mask of new Set(values.flatMap(_src_shared_secrets_log_masks_js__WEBPACK_IMPORTED_MODULE_1__/* .masksFor */ .R)))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret(mask);
}


/***/ }),

/***/ 21186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ removeSavedFolder),
/* harmony export */   I: () => (/* binding */ makePrivateFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40146);




/** A folder for keys, with mode 0700 and outside the workspace. The action's post step must remove it. */
async function makePrivateFolder() {
    const folder = await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_run_action_js__WEBPACK_IMPORTED_MODULE_3__/* .runnerTemp */ .X)(), 'terrace-private-'));
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.saveState('folder', folder);
    return folder;
}
async function removeSavedFolder() {
    const folder = _actions_core__WEBPACK_IMPORTED_MODULE_2__.getState('folder');
    if (folder)
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().rm(folder, { recursive: true, force: true });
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

/***/ 64655:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_if_present_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24768);
/* harmony import */ var _src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71473);
/* harmony import */ var _src_shared_runner_engine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45456);
/* harmony import */ var _src_shared_runner_install_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71943);
/* harmony import */ var _src_shared_runner_releases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67137);
/* harmony import */ var _src_shared_secrets_age_keys_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68449);
/* harmony import */ var _mask_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17348);
/* harmony import */ var _private_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21186);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40146);












async function provideSops(env) {
    const present = (0,_src_shared_runner_engine_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)('sops', env, process.cwd());
    if (present)
        return present;
    const folder = await (0,_src_shared_runner_install_js__WEBPACK_IMPORTED_MODULE_5__/* .installTool */ .G)('sops', _actions_core__WEBPACK_IMPORTED_MODULE_2__.getInput('version').replace(/^v/, '') || _src_shared_runner_releases_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultVersions */ .hZ.sops, env);
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.addPath(folder);
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'sops');
}
async function provideKeys(keys, env) {
    const earlier = env.SOPS_AGE_KEY_FILE;
    const kept = earlier ? (0,_src_shared_secrets_age_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .keyLines */ .rg)([(0,_src_shared_if_present_js__WEBPACK_IMPORTED_MODULE_3__/* .textIfPresent */ .W)(earlier) ?? '']) : [];
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(await (0,_private_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .makePrivateFolder */ .I)(), 'age-keys.txt');
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, `${[...kept, ...keys].join('\n')}\n`, { mode: 0o600 });
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.exportVariable('SOPS_AGE_KEY_FILE', file);
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput('key-file', file);
}
await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_9__/* .runAction */ .C)(async () => {
    const { env } = process;
    const keys = (0,_src_shared_secrets_age_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .keyLines */ .rg)([_actions_core__WEBPACK_IMPORTED_MODULE_2__.getInput('age-key')]);
    const globs = _actions_core__WEBPACK_IMPORTED_MODULE_2__.getMultilineInput('files').filter(Boolean);
    (0,_mask_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .maskSecrets */ .Q)(keys);
    const recipients = await (0,_src_shared_secrets_age_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .recipientsOf */ .wX)(keys);
    const sops = await provideSops(env);
    if (keys.length > 0)
        await provideKeys(keys, env);
    if (globs.length === 0 && recipients.length === 0)
        return;
    const { openSopsFiles } = await Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(6466), __webpack_require__.e(1023)]).then(__webpack_require__.bind(__webpack_require__, 31023));
    const { files, masks } = await openSopsFiles({ sops, cwd: process.cwd(), env, globs, recipients });
    (0,_mask_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .maskSecrets */ .Q)(masks);
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.info(`Decrypted ${(0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_11__/* .counted */ .hS)(files, 'sops file')}.`);
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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


/***/ }),

/***/ 30213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ masksFor)
/* harmony export */ });
const SHORTEST = 6;
/**
 * The strings of a secret that are safe to give GitHub's `add-mask`. The runner masks each line of a value by
 * itself, however short, and drops every job output that holds a masked string. So a `{`, `prod` or a port would
 * wreck the log and the workflow, and is left to Terrace's own redaction.
 */
function masksFor(secret) {
    return secret
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter((line) => line.length >= SHORTEST && /[\p{L}\p{N}]/u.test(line));
}


/***/ })

};
