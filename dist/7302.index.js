export const id = 7302;
export const ids = [7302,4364];
export const modules = {

/***/ 80329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _shared_drift_drift_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43061);
/* harmony import */ var _shared_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35284);
/* harmony import */ var _shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64482);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96657);
/* harmony import */ var _running_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24462);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9768);






const EXIT_CODES = { clean: 0, found: 2, failed: 1 };
async function run(options) {
    const git = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)();
    const detection = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .select */ .L)(git, { ...options, all: true });
    const report = await (0,_running_js__WEBPACK_IMPORTED_MODULE_2__/* .withRunContext */ .F)(git, options, (context) => (0,_shared_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__.drift)(context, { detection }));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printResult */ .R)(options, report, (style) => (0,_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .driftText */ .LU)(report, style));
    return EXIT_CODES[(0,_shared_drift_drift_report_js__WEBPACK_IMPORTED_MODULE_5__/* .driftVerdict */ .Z)(report.units)];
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


/***/ }),

/***/ 35284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  drift: () => (/* binding */ drift)
});

// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/plan/plan.ts + 9 modules
var plan = __webpack_require__(28667);
;// CONCATENATED MODULE: ./src/shared/drift/classify.ts
/** `units` are in dependency order. */
function classify(units) {
    const awaited = new Set();
    function resultOf({ result, changes, outputs, drift, dependsOn }) {
        if (result === 'no-changes')
            return 'clean';
        // A plan that failed is excused only by an upstream whose outputs are known to be on their way.
        if (result === 'deferred')
            return dependsOn.some((path) => awaited.has(path)) ? 'unapplied' : 'failed';
        if (result !== 'changes' && result !== 'preview')
            return 'failed';
        if (drift.length > 0)
            return 'drifted';
        return result === 'preview' && changes.length + outputs.length === 0 ? 'clean' : 'unapplied';
    }
    return units.map((unit) => {
        const { path, environment, changes, outputs, drift, message } = unit;
        const result = resultOf(unit);
        if (result === 'unapplied' && (unit.result === 'deferred' || outputs.length > 0))
            awaited.add(path);
        return { path, environment, result, changes, outputs, drift, message };
    });
}

;// CONCATENATED MODULE: ./src/shared/drift/drift.ts



/** Plans each selected unit, or those in `units`, against reality. It takes no lock and writes no state. */
async function drift(context, request) {
    const { commit, units } = await (0,plan.plan)(context, { ...request, mode: 'drift' });
    if (context.signal.aborted)
        throw new errors/* TerraceError */.HR('The drift check was cancelled, so it reports nothing.');
    return { commit, units: classify(units) };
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


/***/ })

};
