export const id = 4913;
export const ids = [4913];
export const modules = {

/***/ 24913:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _src_shared_drift_drift_report_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43061);
/* harmony import */ var _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(58382);
/* harmony import */ var _src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52183);
/* harmony import */ var _src_shared_github_hand_off_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31976);
/* harmony import */ var _src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25409);
/* harmony import */ var _src_shared_report_drift_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72163);
/* harmony import */ var _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56135);
/* harmony import */ var _src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64482);
/* harmony import */ var _src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(71473);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87037);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34255);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24025);
/* harmony import */ var _run_action_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40146);
/* harmony import */ var _take_order_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8287);















async function planUnits(job, detector, order, units) {
    const { drift } = await Promise.all(/* import() */[__webpack_require__.e(1016), __webpack_require__.e(6207), __webpack_require__.e(8667), __webpack_require__.e(4364)]).then(__webpack_require__.bind(__webpack_require__, 35284));
    const report = await drift(await (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .runContext */ .pO)(job, detector.git), {
        detection: await (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_1__/* .detectWhole */ .vb)(detector, order),
        units,
    });
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .Rm)((0,_src_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .driftText */ .LU)(report, { color: false }));
    return report;
}
async function planShard(job, detector, order) {
    const shard = (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_1__/* .shardOf */ .IS)(order, _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('job'));
    const report = await planUnits(job, detector, order, shard.units);
    await (0,_src_shared_github_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .publishResult */ .v9)(job, 'drift', order, shard.id, report);
    return { ...report, runUrl: job.run.url };
}
async function gatherShards(job, order) {
    const reports = await (0,_src_shared_github_hand_off_js__WEBPACK_IMPORTED_MODULE_2__/* .collectResults */ .n1)(job, 'drift', order);
    return {
        units: order.shards.flatMap(({ id }) => reports.get(id)?.units ?? []),
        lost: order.shards.filter(({ id }) => !reports.has(id)),
    };
}
async function sweep() {
    const mode = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .choiceInput */ .ij)('mode', ['all', 'plan', 'issues']) ?? 'all';
    const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .workflowJob */ .Zv)();
    const detector = (0,_src_shared_github_detector_js__WEBPACK_IMPORTED_MODULE_1__/* .openDetector */ .BT)(job, await (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .openCheckout */ .Hj)(job));
    const order = await (mode === 'all'
        ? (0,_take_order_js__WEBPACK_IMPORTED_MODULE_10__/* .takeOrder */ .Y)(job, detector, 'drift')
        : (0,_src_shared_github_order_js__WEBPACK_IMPORTED_MODULE_3__/* .loadOrder */ .NV)(job, _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('order')));
    if (order.purpose !== 'drift') {
        throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .TerraceError */ .HR(`The order is for the purpose \`${order.purpose}\`. Give actions/detect-units \`purpose: drift\`.`);
    }
    if (mode === 'plan')
        return planShard(job, detector, order);
    const results = mode === 'all'
        ? { ...(await planUnits(job, detector, order)), lost: [] }
        : await gatherShards(job, order);
    const { concludeSweep } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(1777)]).then(__webpack_require__.bind(__webpack_require__, 11777));
    const catalog = await detector.catalog(order.commit);
    return concludeSweep(job, { ...results, order, catalog, applyWorkflow: _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('apply-workflow') });
}
await (0,_run_action_js__WEBPACK_IMPORTED_MODULE_9__/* .runAction */ .C)(async () => {
    const outcome = await sweep();
    const { units, notes = [], failures = [] } = outcome;
    const count = (result) => units.filter((unit) => unit.result === result).length;
    for (const note of notes)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .Rm)(note);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .writeSummary */ .Sy)((0,_src_shared_report_drift_js__WEBPACK_IMPORTED_MODULE_4__/* .renderDrift */ .iI)(outcome, _src_shared_report_fit_js__WEBPACK_IMPORTED_MODULE_12__/* .SUMMARY_LIMIT */ .Jt));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput('result', failures.length > 0 ? 'failed' : (0,_src_shared_drift_drift_report_js__WEBPACK_IMPORTED_MODULE_13__/* .driftVerdict */ .Z)(units));
    for (const result of ['drifted', 'unapplied', 'failed'])
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput(result, count(result));
    const failed = count('failed') > 0
        ? [`The plan of ${(0,_src_shared_report_text_js__WEBPACK_IMPORTED_MODULE_14__/* .counted */ .hS)(count('failed'), 'unit')} failed. The summary says why.`]
        : [];
    if (failed.length + failures.length > 0)
        throw new _src_shared_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .TerraceError */ .HR([...failed, ...failures].join('\n'));
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
