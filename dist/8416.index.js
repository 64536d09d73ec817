export const id = 8416;
export const ids = [8416];
export const modules = {

/***/ 58416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LedgerRecord: () => (/* binding */ LedgerRecord),
/* harmony export */   withinPayloadLimit: () => (/* binding */ withinPayloadLimit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92857);

const commit = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
/** Paths, or every unit of the environment when the paths would not fit in a record. */
const units = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('all')]);
/** By the last commit that held their configuration, and by the last that was applied to them, if any was. */
const unitsByCommit = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ commit, since: commit.optional(), units }));
/** A position in the ledger is the id of a deployment. */
const LedgerRecord = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    /** Every later format keeps this field, since it is how a record is believed. */
    run: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** `started` and `finished` stand around an apply. `settled` says that there was nothing to apply. */
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['started', 'finished', 'settled']),
    /** The position that the writer saw. */
    previous: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** Every unit that is not unfinished is applied as this commit has it. */
    commit,
    /** The commit whose approval mode and policies still bind the unfinished units, when it is an older one. */
    rules: commit.optional(),
    unfinished: unitsByCommit,
    /** Units that would be unfinished if they were not ignored. */
    ignored: unitsByCommit.optional(),
    /** The units that other environments depend on, by the position after which each last changed. */
    exports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ position: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(), units })),
    /** The positions that the environments upstream had when this one was planned. */
    imports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ environment: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), position: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr() })),
    /** The environments that this commit no longer holds, and whose units were still to be destroyed. */
    emptied: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
});
/** GitHub documents no limit for a payload, so this stays under that of its other text fields. */
const PAYLOAD_LIMIT = 60_000;
/** Trades lists of paths for `all`, longest first. That costs needless plans and loses no unit. */
function withinPayloadLimit(record) {
    const fitted = structuredClone(record);
    const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value));
    const lists = [...fitted.unfinished, ...(fitted.ignored ?? []), ...fitted.exports].map((list) => ({
        list,
        size: sizeOf(list.units),
    }));
    let excess = sizeOf(fitted) - PAYLOAD_LIMIT;
    for (const { list, size } of lists.sort((a, b) => b.size - a.size)) {
        if (excess <= 0)
            break;
        list.units = 'all';
        excess -= size - sizeOf('all');
    }
    return fitted;
}


/***/ })

};
