export const id = 2080;
export const ids = [2080];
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

/***/ 22080:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_github_provider_cache_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61979);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40146);



await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_2__/* .runAction */ .C)(async () => {
    const state = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getState('providers');
    if (state)
        await (0,_src_shared_github_provider_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .saveProviders */ .s)(JSON.parse(state));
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


/***/ })

};
