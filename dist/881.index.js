export const id = 881;
export const ids = [881];
export const modules = {

/***/ 60881:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _private_folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21186);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40146);


await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_1__/* .runAction */ .C)(_private_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .removeSavedFolder */ .C);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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


/***/ })

};
