export const id = 2957;
export const ids = [2957];
export const modules = {

/***/ 12957:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8330);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _shared_report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71473);




/** Each command is loaded only when it is the one that runs. It resolves to its exit code. */
function lazily(load) {
    return async (...args) => {
        process.exitCode = await (await load()).run(...args);
    };
}
function repeated(flags, description) {
    const add = (value, earlier = []) => [...earlier, value];
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(flags, `${description}; may be repeated`).argParser(add);
}
function wholeNumber(text) {
    if (/^[1-9]\d*$/.test(text))
        return Number(text);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('It must be a whole number above 0.');
}
const base = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--base <ref>', 'compare with the merge base of this ref and the head');
const head = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--head <ref>', 'a commit to look at, instead of the working tree');
const all = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--all', 'every unit, changed or not').conflicts('base');
const json = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--json', 'print one JSON document on stdout');
const environment = () => repeated('-e, --environment <name>', 'only this environment');
const unit = () => repeated('--unit <path>', 'this unit and its dependents, changed or not');
const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB('terrace')
    .description('Finds the Terragrunt units that a change affects, plans them, applies the saved plans and reports drift.')
    .version(_package_json__WEBPACK_IMPORTED_MODULE_1__/* .version */ .rE)
    .showHelpAfterError('Run it with --help for the options.');
function command(name, description, exitCodes, ...options) {
    const added = program
        .command(name)
        .description(description)
        .addHelpText('after', `\nExit codes: ${exitCodes}`);
    for (const option of options)
        added.addOption(option);
    return added;
}
/** The options of the commands that run tools. */
const running = () => [
    environment(),
    new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--parallelism <count>', 'the most units at work at once').argParser(wholeNumber),
    new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--verbose', "print the tools' own output, redacted, on stderr"),
    json(),
];
const thisRelease = `${_package_json__WEBPACK_IMPORTED_MODULE_1__/* .repository */ .Jk.replace('github:', '')}@v${Number.parseInt(_package_json__WEBPACK_IMPORTED_MODULE_1__/* .version */ .rE)}`;
command('init', 'write the workflows and .terrace.yml for this repository, and list what is left to do', '0; 1 if it wrote nothing because of an error', repeated('--approval <mode>', '`environment`, `pull-request` or `none`, or ENVIRONMENT=MODE for one; a terminal asks'), new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--source <owner/repo@ref>', 'where the reusable workflows come from').default(thisRelease), new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--default-branch <name>', "by default, the origin's"), new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--engine <name>', 'by default, the one that the repository shows signs of').choices([
    'tofu',
    'terraform',
]), json()).action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(8815), __webpack_require__.e(6466), __webpack_require__.e(5709), __webpack_require__.e(7114)]).then(__webpack_require__.bind(__webpack_require__, 87048))));
command('detect', 'list the units that a change affects, and why', '0; 1 if it cannot compare', base(), all(), head(), environment(), json()).action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(7551), __webpack_require__.e(6466), __webpack_require__.e(7822), __webpack_require__.e(5709), __webpack_require__.e(8809), __webpack_require__.e(3511)]).then(__webpack_require__.bind(__webpack_require__, 13511))));
command('graph', 'print the dependency graph as Mermaid, with the affected units marked', '0; 1 if it cannot compare', base(), head(), environment(), json()).action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(6466), __webpack_require__.e(7822), __webpack_require__.e(5709), __webpack_require__.e(722)]).then(__webpack_require__.bind(__webpack_require__, 80722))));
command('check', 'format, validate, lint and test what a change affects', '0 passed, 1 failed', base(), all(), ...running())
    .option('--applying-tests', 'also run module tests that create real resources')
    .action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(7551), __webpack_require__.e(6466), __webpack_require__.e(7822), __webpack_require__.e(5709), __webpack_require__.e(8809), __webpack_require__.e(1016), __webpack_require__.e(5520), __webpack_require__.e(4203), __webpack_require__.e(6418)]).then(__webpack_require__.bind(__webpack_require__, 76418))));
command('plan', 'plan the affected units and save the plans as one bundle', '0 no changes, 2 changes, 1 failure', base(), all(), unit(), ...running())
    .option('--out <file>', 'where to write the bundle; it is encrypted to TERRACE_PLAN_RECIPIENT when that is set')
    .option('--refresh-only', 'plan to accept changes made outside into the state')
    .action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(7551), __webpack_require__.e(6466), __webpack_require__.e(7822), __webpack_require__.e(5709), __webpack_require__.e(8809), __webpack_require__.e(1016), __webpack_require__.e(6207), __webpack_require__.e(8667), __webpack_require__.e(5520), __webpack_require__.e(2968)]).then(__webpack_require__.bind(__webpack_require__, 18943))));
command('show', 'print the plans in a bundle whole, secrets included', '0; 1 if it cannot be opened', json())
    .argument('<bundle>', 'a file from `terrace plan`; TERRACE_PLAN_IDENTITY opens an encrypted one')
    .action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(4982), __webpack_require__.e(8697), __webpack_require__.e(5552)]).then(__webpack_require__.bind(__webpack_require__, 25552))));
command('apply', 'apply the plans in a bundle', '0 done, 3 needs another round, 1 failed or refused', ...running())
    .argument('<bundle>', 'a file from `terrace plan`; TERRACE_PLAN_IDENTITY opens an encrypted one')
    .action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(7551), __webpack_require__.e(2857), __webpack_require__.e(4982), __webpack_require__.e(8697), __webpack_require__.e(6466), __webpack_require__.e(7822), __webpack_require__.e(5709), __webpack_require__.e(8809), __webpack_require__.e(1016), __webpack_require__.e(6207), __webpack_require__.e(5520), __webpack_require__.e(7920), __webpack_require__.e(8350)]).then(__webpack_require__.bind(__webpack_require__, 59766))));
command('drift', 'compare every unit with reality', '0 clean, 2 found some, 1 failure', ...running()).action(lazily(() => Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3243), __webpack_require__.e(7551), __webpack_require__.e(6466), __webpack_require__.e(7822), __webpack_require__.e(5709), __webpack_require__.e(8809), __webpack_require__.e(1016), __webpack_require__.e(6207), __webpack_require__.e(8667), __webpack_require__.e(5520), __webpack_require__.e(7302)]).then(__webpack_require__.bind(__webpack_require__, 80329))));
// A reader that has seen enough, such as `head`, must not stop an apply.
for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
        if (error.code !== 'EPIPE' && error.code !== 'EIO')
            throw error;
    });
}
try {
    await program.parseAsync();
}
catch (error) {
    console.error(`error: ${(0,_shared_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)((0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explainFailure */ .SP)(error)).map(_shared_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ).join('\n')}`);
    process.exitCode = 1;
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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


/***/ }),

/***/ 71473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Qp: () => (/* binding */ commonPrefixLength),
/* harmony export */   e9: () => (/* binding */ clipMiddle),
/* harmony export */   eA: () => (/* binding */ unicodeEscapes),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   xj: () => (/* binding */ unitLabel)
/* harmony export */ });
/** Shows characters as JSON and HCL write them, so that a quoted value keeps its meaning. */
function unicodeEscapes(text) {
    return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
// Controls, line separators and reordering marks; then the start of a hidden marker and of a runner command.
const ACTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufeff]|<(?=!--)|#(?=#\[)/gu;
/** One line that no terminal, runner or search for a marker acts on. */
function inert(text) {
    return text.replaceAll('\t', '  ').replace(ACTIVE, unicodeEscapes);
}
function linesOf(text) {
    return text.trimEnd().split(/\r?\n/);
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
/** Keeps both ends, since paths and addresses differ at either. */
function clipMiddle(text, length) {
    if (text.length <= length)
        return text;
    const half = Math.floor(length / 2);
    return clip(text, length - half) + text.slice(-half).replace(/^\p{Cs}/u, '');
}
function commonPrefixLength(first, second) {
    let length = 0;
    while (length < first.length && first[length] === second[length])
        length++;
    return length;
}
function figure(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function counted(count, one, many = `${one}s`) {
    return `${figure(count)} ${count === 1 ? one : many}`;
}
/** The path, and the environment unless the path already says it. */
function unitLabel({ path, environment }) {
    const implied = environment === 'default' || path.split('/').includes(environment);
    return implied ? path : `${path} (${environment})`;
}


/***/ }),

/***/ 8330:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"rE":"1.0.0","Jk":"github:terrace-actions/terrace"}');

/***/ })

};
