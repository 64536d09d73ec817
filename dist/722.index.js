export const id = 722;
export const ids = [722];
export const modules = {

/***/ 80722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _shared_detect_detection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2346);
/* harmony import */ var _shared_report_mermaid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32579);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96657);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9768);




async function run(options) {
    const compares = options.base !== undefined;
    const { head, selected } = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .L)(await (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h)(), { ...options, all: !compares });
    const affected = new Set(selected.map(({ unit }) => unit.id));
    const others = head
        .units()
        .filter(({ id, environment }) => !affected.has(id) && (options.environment?.includes(environment) ?? true));
    const units = [
        ...selected.map(_shared_detect_detection_js__WEBPACK_IMPORTED_MODULE_2__/* .summarize */ .e).map(({ path, environment, dependsOn, status }) => {
            return { path, environment, dependsOn, mark: compares ? status : undefined };
        }),
        ...others.map(({ path, environment, dependencies }) => {
            return { path, environment, dependsOn: dependencies.map((dependency) => dependency.path) };
        }),
    ];
    (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .printResult */ .R)(options, { units }, () => (0,_shared_report_mermaid_js__WEBPACK_IMPORTED_MODULE_0__/* .mermaidGraph */ .G)(units));
    return 0;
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

/***/ 2346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ formerDependencies),
/* harmony export */   e: () => (/* binding */ summarize)
/* harmony export */ });
/** What a live unit used to depend on, and may go on using until it is applied. */
function formerDependencies({ unit, sinceApplied }, base) {
    return [base, sinceApplied?.base].flatMap((catalog) => catalog?.unit(unit.id)?.dependencies ?? []);
}
function summarize({ unit, status, reasons }) {
    const dependsOn = unit.dependencies.map(({ path }) => path);
    return { path: unit.path, environment: unit.environment, status, dependsOn, reasons };
}


/***/ })

};
