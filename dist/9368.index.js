export const id = 9368;
export const ids = [9368];
export const modules = {

/***/ 99368:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_checks_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54203);
/* harmony import */ var _src_shared_checks_finding_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72770);
/* harmony import */ var _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58382);
/* harmony import */ var _src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53778);
/* harmony import */ var _src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52183);
/* harmony import */ var _src_shared_github_hand_off_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31976);
/* harmony import */ var _src_shared_report_checks_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(15687);
/* harmony import */ var _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(56135);
/* harmony import */ var _src_shared_report_sections_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(34970);
/* harmony import */ var _src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64482);
/* harmony import */ var _src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(71473);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34255);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24025);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40146);
/* harmony import */ var _take_order_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8287);
















/** GitHub keeps ten annotations of each kind for a step, and the step's own failure is one of the errors. */
const MOST_ANNOTATIONS = { error: 9, warning: 10 };
await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_8__/* .runAction */ .C)(async () => {
    const hasOrder = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('order') !== '';
    const all = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getBooleanInput('all');
    const applyingTests = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getBooleanInput('applying-tests');
    if (all && (hasOrder || _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('base')))
        throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .TerraceError */ .HR('The input `all` checks everything, so leave out `order` and `base`.');
    const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_6__/* .workflowJob */ .Zv)();
    const git = await (0,_job_js__WEBPACK_IMPORTED_MODULE_6__/* .openCheckout */ .Hj)(job);
    const detector = (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_3__/* .openDetector */ .BT)(job, git);
    // A drift sweep is the purpose that selects every unit.
    const order = await (0,_take_order_js__WEBPACK_IMPORTED_MODULE_9__/* .takeOrder */ .Y)(job, detector, all ? 'drift' : 'review');
    const detection = await (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_3__/* .detectWhole */ .vb)(detector, order);
    const report = await (0,_src_shared_checks_check_js__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z)(await (0,_job_js__WEBPACK_IMPORTED_MODULE_6__/* .runContext */ .pO)(job, git), {
        detection,
        environments: order.scope,
        applyingTests,
    });
    const failed = (0,_src_shared_checks_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .hasError */ .J)(report.findings);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .log */ .Rm)((0,_src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .checkText */ .qW)(report, { color: false }));
    annotate(report.findings);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('result', failed ? 'failed' : 'passed');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('report-file', (0,_src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonFile */ .d_)(job.artifacts, 'checks', report));
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .writeSummary */ .Sy)((0,_src_shared_report_checks_js__WEBPACK_IMPORTED_MODULE_12__/* .renderChecks */ .gH)({ commit: order.commit, checks: report }, _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_13__/* .SUMMARY_LIMIT */ .Jt));
    if (hasOrder)
        await (0,_src_shared_github_hand_off_js__WEBPACK_IMPORTED_MODULE_4__/* .publishResult */ .v9)(job, 'check', order, 'all', report);
    if (failed)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed(`Checks failed: ${(0,_src_shared_report_sections_js__WEBPACK_IMPORTED_MODULE_14__/* .findingCounts */ .s_)(report.findings)}. The job summary lists them.`);
});
function annotate(findings) {
    for (const severity of ['error', 'warning']) {
        const shown = findings.filter((one) => one.severity === severity).slice(0, MOST_ANNOTATIONS[severity]);
        for (const { check: name, message, path: file, line } of shown) {
            const text = (0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_15__/* .linesOf */ .Dx)(message).map(_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_15__/* .inert */ .tJ).join('\n');
            _actions_core__WEBPACK_IMPORTED_MODULE_0__[severity](text, { title: (0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_15__/* .inert */ .tJ)(`${name}: ${file}`), file: (0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_15__/* .inert */ .tJ)(file), startLine: line });
        }
    }
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
