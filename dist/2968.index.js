export const id = 2968;
export const ids = [2968];
export const modules = {

/***/ 18943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _shared_plan_plan_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47413);
/* harmony import */ var _shared_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89735);
/* harmony import */ var _shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64482);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96657);
/* harmony import */ var _running_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24462);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9768);







const EXIT_CODES = { 'no-changes': 0, changes: 2, failed: 1 };
async function run(options) {
    const git = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .openRepository */ .h)();
    const detection = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .select */ .L)(git, options);
    const recipient = process.env.TERRACE_PLAN_RECIPIENT;
    const recipients = recipient ? [recipient] : [];
    const bundle = options.out === undefined ? undefined : { file: node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(options.out), recipients };
    const mode = options.refreshOnly ? 'refresh-only' : 'normal';
    const report = await (0,_running_js__WEBPACK_IMPORTED_MODULE_3__/* .withRunContext */ .F)(git, options, (context) => (0,_shared_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__.plan)(context, { detection, mode, bundle }));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .R)(options, { ...report, problems: detection.problems }, (style) => (0,_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .planText */ .Pt)(report, style));
    return EXIT_CODES[(0,_shared_plan_plan_report_js__WEBPACK_IMPORTED_MODULE_6__/* .planVerdict */ .F)(report.units)];
}


/***/ }),

/***/ 2346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ summarize)
/* harmony export */ });
function summarize({ unit, status, reasons }) {
    const dependsOn = unit.dependencies.map(({ path }) => path);
    return { path: unit.path, environment: unit.environment, status, dependsOn, reasons };
}


/***/ }),

/***/ 47413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ planVerdict)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72770);

function planVerdict(units) {
    const any = (...results) => units.some(({ result }) => results.includes(result));
    if (any('failed', 'blocked') || units.some(({ findings }) => (0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .hasError */ .J)(findings)))
        return 'failed';
    return any('changes', 'preview', 'deferred') ? 'changes' : 'no-changes';
}


/***/ })

};
