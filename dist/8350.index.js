export const id = 8350;
export const ids = [8350];
export const modules = {

/***/ 59766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _shared_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12757);
/* harmony import */ var _shared_apply_apply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68868);
/* harmony import */ var _shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64482);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96657);
/* harmony import */ var _running_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24462);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9768);
/* harmony import */ var _with_bundle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13225);







const EXIT_CODES = { done: 0, 'next-round': 3, failed: 1 };
async function run(file, options) {
    const git = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)();
    const report = await (0,_running_js__WEBPACK_IMPORTED_MODULE_2__/* .withRunContext */ .F)(git, options, (context) => (0,_with_bundle_js__WEBPACK_IMPORTED_MODULE_4__/* .withBundle */ .d)(file, (bundle) => (0,_shared_apply_apply_js__WEBPACK_IMPORTED_MODULE_0__/* .apply */ .B)(context, { bundles: [bundle], environments: options.environment })));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printResult */ .R)(options, report, (style) => (0,_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .applyText */ .iY)(report, style));
    return EXIT_CODES[(0,_shared_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_6__/* .applyVerdict */ .s)(report.units)];
}


/***/ }),

/***/ 13225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withBundle)
/* harmony export */ });
/* harmony import */ var _shared_plan_bundle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41273);

/** Opens a bundle with TERRACE_PLAN_IDENTITY. Its clear copy is removed afterwards. */
async function withBundle(file, use) {
    const identity = process.env.TERRACE_PLAN_IDENTITY;
    const bundle = await (0,_shared_plan_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .openBundle */ .h)(file, identity ? [identity] : []);
    try {
        return await use(bundle);
    }
    finally {
        bundle.close();
    }
}


/***/ }),

/***/ 68449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: () => (/* binding */ malformedIdentity),
/* harmony export */   rg: () => (/* binding */ keyLines),
/* harmony export */   wX: () => (/* binding */ recipientsOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** The keys in the text of age key files: one a line, among comments and blank lines. */
function keyLines(texts) {
    const lines = texts.flatMap((text) => text.split('\n')).map((line) => line.trim());
    return lines.filter((line) => line !== '' && !line.startsWith('#'));
}
/** The library's own error quotes the key, so it is never passed on. */
function malformedIdentity(name, key) {
    const advice = key.startsWith('age1')
        ? 'It is a public key.'
        : 'Give the key itself, copied whole, not a path.';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`${name} is not an age private key (AGE-SECRET-KEY-1...). ${advice}`);
}
/** The public keys of private ones. Only a plugin knows that of its own. */
async function recipientsOf(keys) {
    const recipients = [];
    for (const [index, key] of keys.entries()) {
        if (key.startsWith('AGE-PLUGIN-'))
            continue;
        const { identityToRecipient } = await __webpack_require__.e(/* import() */ 4982).then(__webpack_require__.bind(__webpack_require__, 14982));
        try {
            recipients.push(await identityToRecipient(key));
        }
        catch {
            throw malformedIdentity(`Key ${index + 1}`, key);
        }
    }
    return recipients;
}


/***/ })

};
