export const id = 5801;
export const ids = [5801];
export const modules = {

/***/ 15801:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53778);
/* harmony import */ var _src_shared_github_detect_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54029);
/* harmony import */ var _src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52183);
/* harmony import */ var _src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25409);
/* harmony import */ var _src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64482);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87037);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34255);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24025);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40146);
/* harmony import */ var _take_order_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8287);











await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_9__/* .runAction */ .C)(async () => {
    const purpose = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .choiceInput */ .ij)('purpose', ['review', 'apply', 'drift']);
    const unitsPerJob = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .countInput */ .u2)('units-per-job');
    const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .workflowJob */ .Zv)();
    const order = await (0,_take_order_js__WEBPACK_IMPORTED_MODULE_10__/* .takeOrder */ .Y)(job, (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_3__/* .openDetector */ .BT)(job, await (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .openCheckout */ .Hj)(job)), purpose, unitsPerJob);
    const units = order.environments.flatMap((environment) => environment.units);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .Rm)((0,_src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .detectionText */ .pR)(units, order.problems, { color: false }));
    for (const note of (0,_src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_4__/* .notesOf */ .h$)(order))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.notice(note);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .writeSummary */ .Sy)((0,_src_shared_github_detect_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .renderOrder */ .d)(job.run, order));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('order', await (0,_src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_4__/* .saveOrder */ .EB)(job, order));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('units-file', (0,_src_shared_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonFile */ .d_)(job.artifacts, 'units', units));
    for (const [name, value] of Object.entries((0,_src_shared_github_detect_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .detectOutputs */ .s)(order)))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput(name, value);
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 54029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ renderOrder),
/* harmony export */   s: () => (/* binding */ detectOutputs)
/* harmony export */ });
/* harmony import */ var _report_detection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95055);
/* harmony import */ var _report_fit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56135);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25409);



/** A job's outputs share 1 MB, counted as UTF-16, and the matrix needs its part. */
const UNITS_LIMIT = 200_000;
/** The outputs of actions/detect-units that follow from the order alone. */
function detectOutputs({ environments, shards, check }) {
    const units = environments.flatMap((environment) => environment.units);
    const list = JSON.stringify(units.map(({ path, environment, status }) => ({ path, environment, status })));
    const include = environments.flatMap(({ name: environment, planEnvironment = '', planCloud: cloud, tools }) => shards
        .filter((shard) => shard.environment === environment)
        .map(({ id, name }) => ({
        job: id,
        name,
        environment,
        'github-environment': planEnvironment,
        cloud,
        tools,
    })));
    return {
        count: units.length,
        units: list.length <= UNITS_LIMIT ? list : '',
        matrix: { include },
        plan: shards.length > 0,
        check: check === true,
    };
}
function renderOrder({ url }, order) {
    const { commit, base, problems, environments } = order;
    const units = environments.flatMap((environment) => environment.units);
    return (0,_report_detection_js__WEBPACK_IMPORTED_MODULE_0__/* .renderDetection */ .wb)({ commit, base, runUrl: url, problems, units, notes: (0,_order_js__WEBPACK_IMPORTED_MODULE_1__/* .notesOf */ .h$)(order) }, _report_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .SUMMARY_LIMIT */ .Jt);
}


/***/ })

};
