export const id = 6418;
export const ids = [6418];
export const modules = {

/***/ 76418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _shared_checks_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54203);
/* harmony import */ var _shared_checks_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72770);
/* harmony import */ var _shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64482);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96657);
/* harmony import */ var _running_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24462);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9768);






async function run(options) {
    const git = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)();
    const request = {
        detection: await (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .select */ .L)(git, options),
        applyingTests: options.applyingTests,
        environments: options.environment,
    };
    const report = await (0,_running_js__WEBPACK_IMPORTED_MODULE_2__/* .withRunContext */ .F)(git, options, (context) => (0,_shared_checks_check_js__WEBPACK_IMPORTED_MODULE_0__/* .check */ .z)(context, request));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printResult */ .R)(options, report, (style) => (0,_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .checkText */ .qW)(report, style));
    return (0,_shared_checks_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .hasError */ .J)(report.findings) ? 1 : 0;
}


/***/ })

};
