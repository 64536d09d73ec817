export const id = 6286;
export const ids = [6286];
export const modules = {

/***/ 66286:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58382);
/* harmony import */ var _src_shared_github_module_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83292);
/* harmony import */ var _src_shared_github_yandex_token_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73032);
/* harmony import */ var _src_shared_secrets_declared_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62665);
/* harmony import */ var _src_shared_secrets_variable_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56856);
/* harmony import */ var _mask_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17348);
/* harmony import */ var _private_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21186);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40146);









await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_5__/* .runAction */ .C)(async () => {
    const { env } = process;
    const secrets = (0,_src_shared_secrets_variable_list_js__WEBPACK_IMPORTED_MODULE_6__/* .parseVariableList */ .y)(_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('variables'));
    const serviceAccount = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('yandex-service-account');
    if (serviceAccount) {
        if (!env.ACTIONS_ID_TOKEN_REQUEST_URL) {
            throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .TerraceError */ .HR('Signing in to Yandex Cloud needs the permission `id-token: write` on this job.');
        }
        const url = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('yandex-token-url');
        secrets.set('YC_TOKEN', await (0,_src_shared_github_yandex_token_js__WEBPACK_IMPORTED_MODULE_8__/* .exchangeYandexToken */ .Y)(url, serviceAccount, await _actions_core__WEBPACK_IMPORTED_MODULE_0__.getIDToken()));
    }
    const access = {
        token: _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('git-token'),
        sshKey: _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('ssh-key'),
        knownHosts: _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('ssh-known-hosts'),
        serverUrl: env.GITHUB_SERVER_URL ?? 'https://github.com',
    };
    const keys = Object.entries({ 'git-token': access.token, 'ssh-key': access.sshKey });
    const given = [...secrets, ...keys.filter(([, value]) => value)];
    if (given.length === 0)
        return;
    (0,_mask_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .maskSecrets */ .Q)(given.map(([, value]) => value));
    for (const [name, value] of secrets)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.exportVariable(name, value);
    const folder = await (0,_private_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .makePrivateFolder */ .I)();
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.exportVariable(...(0,_src_shared_secrets_declared_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .declareSecrets */ .Q)(given, folder, env));
    for (const [name, value] of (0,_src_shared_github_module_access_js__WEBPACK_IMPORTED_MODULE_1__/* .grantModuleAccess */ .H)(access, folder, env))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.exportVariable(name, value);
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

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

/***/ 83292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ grantModuleAccess)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _repo_git_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74033);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31907);




/** As published under "GitHub's SSH key fingerprints". */
const GITHUB_HOST_KEY = 'github.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl';
/**
 * Writes the credentials into `folder` and returns the variables that make git use them.
 * They stay out of addresses, which git and Terragrunt print when a clone fails.
 */
function grantModuleAccess(access, folder, env) {
    const variables = new Map();
    /** Returns the file's path, quoted for the shell through which git runs a helper. */
    const write = (name, content) => {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name), `${content.replaceAll('\r', '').trim()}\n`, { mode: 0o600 });
        return (0,_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellQuote */ .Z)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name));
    };
    if (access.sshKey) {
        const key = write('ssh-key', access.sshKey);
        const hosts = write('known-hosts', `${GITHUB_HOST_KEY}\n${access.knownHosts}`);
        const options = `-o IdentitiesOnly=yes -o StrictHostKeyChecking=yes -o UserKnownHostsFile=${hosts}`;
        variables.set('GIT_SSH_COMMAND', `ssh -i ${key} ${options}`);
    }
    if (access.token) {
        const { origin, hostname } = new URL(access.serverUrl);
        const answer = write('git-credentials', `username=x-access-token\npassword=${access.token}`);
        const helper = `!answer() { test "$1" != get || cat ${answer}; }; answer`;
        // With no key, sources written for SSH are fetched with the token too.
        const sshForms = access.sshKey ? [] : [`git@${hostname}:`, `ssh://git@${hostname}/`];
        const settings = (0,_repo_git_config_js__WEBPACK_IMPORTED_MODULE_3__/* .gitConfigVariables */ .M)(env, [
            [`credential.${origin}.helper`, helper],
            ...sshForms.map((form) => [`url.${origin}/.insteadOf`, form]),
        ]);
        for (const [name, value] of settings)
            variables.set(name, value);
    }
    return variables;
}


/***/ }),

/***/ 73032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ exchangeYandexToken)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** Exchanges the job's OIDC token for an IAM token of a Yandex Cloud service account. */
async function exchangeYandexToken(url, serviceAccount, idToken) {
    const body = new URLSearchParams({
        grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        subject_token_type: 'urn:ietf:params:oauth:token-type:id_token',
        subject_token: idToken,
        audience: serviceAccount,
    });
    const response = await fetch(url, { method: 'POST', body, signal: AbortSignal.timeout(60_000) }).catch((error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`Cannot reach ${url}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    });
    const reply = (await response.json().catch(() => ({})));
    if (response.ok && reply.access_token)
        return reply.access_token;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`Yandex Cloud gave no token for the service account ${serviceAccount} (${reply.error_description ?? response.status}). ` +
        "Check that the account has a federated credential for this job's OIDC subject.");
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

/***/ 62665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ declareSecrets),
/* harmony export */   u: () => (/* binding */ declaredSecrets)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


// The runner's masks reach only the log and the summary. So actions/credentials also lists its secrets in a
// file, from which later steps learn to keep them out of comments, issues and artifacts, whatever their names.
const POINTER = 'TERRACE_SECRETS_FILE';
function declaredSecrets(env) {
    const file = env[POINTER];
    return file ? JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8')) : [];
}
/** Adds to the job's list, in a file in `folder`. Returns the variable that leads later steps to it. */
function declareSecrets(secrets, folder, env) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'secrets.json');
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, JSON.stringify([...declaredSecrets(env), ...secrets]), { mode: 0o600 });
    return [POINTER, file];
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


/***/ }),

/***/ 56856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ parseVariableList)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/**
 * Reads `NAME=value` lines and `NAME<<END` blocks, as in GITHUB_ENV. A value is taken as it stands, since a
 * password may hold a quote or a `#`. Errors give a line's number only: its text is a secret.
 */
function parseVariableList(text) {
    const lines = text.split(/\r?\n/);
    const variables = new Map();
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index]?.trim() ?? '';
        if (line === '' || line.startsWith('#'))
            continue;
        const [, name, operator, rest = ''] = /^([A-Za-z_]\w*)(=|<<)(.*)$/s.exec(line) ?? [];
        const where = `Line ${index + 1} of the secret variables`;
        if (!name)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`${where} is not NAME=value. Write a value of several lines as NAME<<END.`);
        if (operator === '=') {
            variables.set(name, rest);
            continue;
        }
        const end = lines.indexOf(rest, index + 1);
        if (end < 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`${where} starts a value whose closing line is missing.`);
        variables.set(name, lines.slice(index + 1, end).join('\n'));
        index = end;
    }
    return variables;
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
