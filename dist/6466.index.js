export const id = 6466;
export const ids = [6466];
export const modules = {

/***/ 41419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readForClause),
/* harmony export */   J: () => (/* binding */ readExpression)
/* harmony export */ });
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68943);
/* harmony import */ var _template_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33091);


const PRECEDENCE = {
    '||': 1,
    '&&': 2,
    '==': 3,
    '!=': 3,
    '<': 4,
    '<=': 4,
    '>': 4,
    '>=': 4,
    '+': 5,
    '-': 5,
    '*': 6,
    '/': 6,
    '%': 6,
};
const OPERATOR = /\|\||&&|[=!]=|[<>]=?|[-+*/%]/y;
const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const DIGITS = /\d+/y;
const ATTRIBUTE_DOT = /\.(?!\.\.)/y;
function readExpression(scanner) {
    scanner.descend();
    let expression = readOperation(scanner, 1);
    if (scanner.peek() === '?') {
        scanner.at++;
        const whenTrue = readExpression(scanner);
        scanner.expect(':');
        expression = { kind: 'conditional', condition: expression, whenTrue, whenFalse: readExpression(scanner) };
    }
    scanner.ascend();
    return expression;
}
function readOperation(scanner, lowest) {
    let left = readUnary(scanner);
    for (;;) {
        if (scanner.peek() === '\n')
            return left;
        const start = scanner.at;
        const operator = scanner.match(OPERATOR);
        if (!operator || PRECEDENCE[operator] < lowest) {
            scanner.at = start;
            return left;
        }
        left = { kind: 'binary', operator, left, right: readOperation(scanner, PRECEDENCE[operator] + 1) };
    }
}
function readUnary(scanner) {
    const operator = scanner.peek();
    if (operator !== '!' && operator !== '-')
        return readTraversal(scanner, readTerm(scanner));
    scanner.at++;
    scanner.descend();
    const operand = readUnary(scanner);
    scanner.ascend();
    return { kind: 'unary', operator, operand };
}
function readTraversal(scanner, object) {
    for (;;) {
        const next = scanner.peek();
        if (next === '[') {
            const outer = open(scanner, true);
            if (scanner.accept('*')) {
                close(scanner, ']', outer);
                scanner.descend();
                object = { kind: 'splat', source: object, each: readTraversal(scanner, { kind: 'element' }) };
                scanner.ascend();
            }
            else {
                object = { kind: 'index', object, key: readExpression(scanner) };
                close(scanner, ']', outer);
            }
        }
        else if (next !== '.' || !scanner.match(ATTRIBUTE_DOT)) {
            return object;
        }
        else if (scanner.accept('*')) {
            // The older `.*` form takes in attributes only; an index after it applies to the whole result.
            let each = { kind: 'element' };
            while (scanner.peek() === '.' && scanner.match(ATTRIBUTE_DOT))
                each = readAttribute(scanner, each);
            object = { kind: 'splat', source: object, each };
        }
        else {
            object = readAttribute(scanner, object);
        }
    }
}
function readAttribute(scanner, object) {
    const value = scanner.tryIdentifier() ?? Number(scanner.match(DIGITS) ?? scanner.fail('expected an attribute name'));
    return { kind: 'index', object, key: { kind: 'literal', value } };
}
function readTerm(scanner) {
    const next = scanner.peek();
    if (next === '"')
        return (0,_template_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .readQuoted */ .zt)(scanner);
    if (next === '<')
        return (0,_template_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .readHeredoc */ .jw)(scanner);
    if (next === '[')
        return readTuple(scanner);
    if (next === '{')
        return readObject(scanner);
    if (next === '(') {
        const outer = open(scanner, true);
        const inner = readExpression(scanner);
        close(scanner, ')', outer);
        return inner;
    }
    if (next >= '0' && next <= '9') {
        const value = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(scanner.match(NUMBER) ?? '') ?? scanner.fail('this number is too long');
        return { kind: 'literal', value };
    }
    let name = scanner.identifier('an expression');
    while (scanner.peek() === ':' && scanner.accept('::'))
        name += `::${scanner.identifier('a function name')}`;
    if (scanner.peek() === '(')
        return readCall(scanner, name);
    if (name === 'true' || name === 'false')
        return { kind: 'literal', value: name === 'true' };
    return name === 'null' ? { kind: 'literal', value: null } : { kind: 'variable', name };
}
/** Steps over an opening bracket. Returns the line mode for `close` to restore. */
function open(scanner, multiline) {
    const outer = scanner.multiline;
    scanner.at++;
    scanner.multiline = multiline;
    return outer;
}
function close(scanner, bracket, outer) {
    scanner.expect(bracket);
    scanner.multiline = outer;
}
function readCall(scanner, name) {
    const outer = open(scanner, true);
    const args = readList(scanner, ')');
    const spread = args.length > 0 && scanner.accept('...');
    close(scanner, ')', outer);
    return { kind: 'call', name, args, spread };
}
function readTuple(scanner) {
    const outer = open(scanner, true);
    const tuple = scanner.acceptKeyword('for')
        ? readFor(scanner, false)
        : { kind: 'tuple', items: readList(scanner, ']') };
    close(scanner, ']', outer);
    return tuple;
}
function readList(scanner, end) {
    const items = [];
    while (scanner.peek() !== end) {
        items.push(readExpression(scanner));
        if (!scanner.accept(','))
            break;
    }
    return items;
}
function readObject(scanner) {
    const outer = open(scanner, true);
    if (scanner.acceptKeyword('for')) {
        const object = readFor(scanner, true);
        close(scanner, '}', outer);
        return object;
    }
    scanner.multiline = false;
    const entries = [];
    for (let first = scanner.peek(true); first !== '}'; first = scanner.peek(true)) {
        const key = readKey(scanner, first);
        if (!scanner.accept('=') && !scanner.accept(':'))
            scanner.fail('expected "=" after the key');
        entries.push({ key, value: readExpression(scanner) });
        const next = scanner.peek();
        if (next === ',')
            scanner.at++;
        else if (next !== '\n' && next !== '}')
            scanner.fail('expected a comma, a new line or "}"');
    }
    close(scanner, '}', outer);
    return { kind: 'object', entries };
}
/** A bare name is the key itself; in quotes or parentheses it is a variable. */
function readKey(scanner, first) {
    const key = readExpression(scanner);
    if (first === '(' || first === '"')
        return key;
    if (key.kind === 'variable')
        return { kind: 'literal', value: key.name };
    return key.kind === 'literal' ? { kind: 'literal', value: String(key.value) } : key;
}
/** What follows `for`, in an expression and in a template alike. */
function readForClause(scanner) {
    const first = scanner.identifier('a variable name after "for"');
    const second = scanner.accept(',') ? scanner.identifier('a second variable name') : undefined;
    if (!scanner.acceptKeyword('in'))
        scanner.fail('expected "in"');
    return {
        keyName: second === undefined ? undefined : first,
        valueName: second ?? first,
        collection: readExpression(scanner),
    };
}
function readFor(scanner, makesObject) {
    const clause = readForClause(scanner);
    scanner.expect(':');
    const key = makesObject ? readExpression(scanner) : undefined;
    if (makesObject)
        scanner.expect('=>');
    const value = readExpression(scanner);
    const grouped = makesObject && scanner.accept('...');
    const condition = scanner.acceptKeyword('if') ? readExpression(scanner) : undefined;
    return { kind: 'for', ...clause, key, value, condition, grouped };
}


/***/ }),

/***/ 6306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dS: () => (/* binding */ encoded),
/* harmony export */   xO: () => (/* binding */ decodeJson),
/* harmony export */   zh: () => (/* binding */ encodingFunctions)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _holes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33778);
/* harmony import */ var _json_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23411);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69889);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45711);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73746);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2927);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4710);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11473);










function fromJson(json) {
    if (json.kind === 'tuple')
        return json.items.map(fromJson);
    if (json.kind !== 'object')
        return json.kind === 'literal' ? json.value : null;
    return new Map(json.entries.map(({ key, value }) => [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .literalText */ .bK)(key) ?? '', fromJson(value)]));
}
function decodeJson(text) {
    try {
        return fromJson((0,_json_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(new _scanner_js__WEBPACK_IMPORTED_MODULE_5__/* .Scanner */ .Lp(text, 'JSON')));
    }
    catch (error) {
        if (!(error instanceof _scanner_js__WEBPACK_IMPORTED_MODULE_5__/* .HclSyntaxError */ .j))
            throw error;
        const reason = text.startsWith('\uFEFF') ? 'it starts with a byte-order mark' : error.reason;
        return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR(`line ${error.line} of the JSON is not valid: ${reason}`, false);
    }
}
function encodeJson(value) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .spend */ .Rf)(1);
    if (Array.isArray(value))
        return (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limitText */ .PW)(`[${value.map(encodeJson).join()}]`);
    if (value instanceof Map) {
        const entries = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedEntries */ .CA)(value).map(([key, entry]) => `${encodeJson(key)}:${encodeJson(entry)}`);
        return (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limitText */ .PW)(`{${entries.join()}}`);
    }
    if (typeof value !== 'string')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .toText */ .fE)(value) ?? 'null';
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape);
}
/** Text that stays a term, but gives `data` back when it is decoded. */
function encoded(op, data, ...identity) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Term */ .x1(op, [data, ...identity], data);
}
const ENCODINGS = ['jsonencode', 'yamlencode', 'decrypted', 'tfvars'];
const KEPT_CHARACTERS = 32 * 1024 * 1024;
/** Every unit may decode the same large file, so the latest results are kept by their text. */
function decoder(decode) {
    const results = new Map();
    let kept = 0;
    const decodeOnce = (text) => {
        if (!results.has(text)) {
            if (kept > KEPT_CHARACTERS)
                results.clear();
            kept = (results.size > 0 ? kept : 0) + text.length;
            results.set(text, decode(text));
        }
        return results.get(text);
    };
    return (0,_signature_js__WEBPACK_IMPORTED_MODULE_8__/* .takes */ .n)(['any'], (text) => {
        if (!(text instanceof _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Term */ .x1))
            return typeof text === 'string' ? decodeOnce(text) : undefined;
        if (text.op === 'template')
            return (0,_holes_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeWithHoles */ .un)(text, decodeOnce);
        return ENCODINGS.includes(text.op) ? text.hint : undefined;
    });
}
function hashing(algorithm, encoding) {
    return (0,_signature_js__WEBPACK_IMPORTED_MODULE_8__/* .takes */ .n)(['text'], (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)(algorithm).update(text).digest(encoding));
}
const CSV_FIELD = /(?:"((?:[^"]|"")*)"|([^",\n]*))(,|\n+)/gy;
/** What is not well formed is left to Terragrunt. */
function decodeCsv(text) {
    const source = `${text}\n`.replaceAll('\r\n', '\n').replace(/^\n+/, '');
    const lines = [];
    let fields = [];
    let read = 0;
    for (const [whole, quoted, plain = '', end] of source.matchAll(CSV_FIELD)) {
        read += whole.length;
        fields.push(quoted?.replaceAll('""', '"') ?? plain);
        if (end === ',')
            continue;
        lines.push(fields);
        fields = [];
    }
    const [names, ...rows] = lines;
    if (!names || read < source.length || rows.some((row) => row.length !== names.length))
        return undefined;
    return rows.map((row) => new Map(names.map((name, index) => [name, row[index] ?? ''])));
}
const encodingFunctions = {
    base64decode: (0,_signature_js__WEBPACK_IMPORTED_MODULE_8__/* .takes */ .n)(['text'], (text) => {
        const bytes = Buffer.from(text, 'base64');
        return bytes.toString('base64') === text && (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? bytes.toString() : undefined;
    }),
    base64encode: (0,_signature_js__WEBPACK_IMPORTED_MODULE_8__/* .takes */ .n)(['text'], (text) => (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limitText */ .PW)(Buffer.from(text).toString('base64'))),
    base64sha256: hashing('sha256', 'base64'),
    csvdecode: (0,_signature_js__WEBPACK_IMPORTED_MODULE_8__/* .takes */ .n)(['text'], decodeCsv),
    jsondecode: decoder(decodeJson),
    jsonencode: (0,_signature_js__WEBPACK_IMPORTED_MODULE_8__/* .takes */ .n)(['any'], (value) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE)(value) ? encodeJson(value) : encoded('jsonencode', value))),
    md5: hashing('md5', 'hex'),
    sha1: hashing('sha1', 'hex'),
    sha256: hashing('sha256', 'hex'),
    sha512: hashing('sha512', 'hex'),
    yamldecode: decoder(_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeYaml */ .S),
    yamlencode: (0,_signature_js__WEBPACK_IMPORTED_MODULE_8__/* .takes */ .n)(['any'], (value) => encoded('yamlencode', value)),
};


/***/ }),

/***/ 92320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ trimPartial),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   ai: () => (/* binding */ knownStart),
/* harmony export */   s1: () => (/* binding */ splitPartial),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var _partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
// String functions over text with holes, enough to take a dotenv file of secrets apart line by line.


/** Marks an unknown part that holds no line break. */
function oneLine(value) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('line', [value]);
}
function splitLines(text) {
    let line = [];
    const lines = [line];
    for (const part of (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .templateParts */ .Di)(text)) {
        if (typeof part !== 'string' && !(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(part, 'line'))
            return undefined;
        const [first = '', ...rest] = typeof part === 'string' ? part.split('\n') : [part];
        line.push(first);
        for (const start of rest)
            lines.push((line = [start]));
    }
    return lines.map(_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenate */ .u1);
}
function splitPartial(separator, text) {
    if (separator === '\n')
        return splitLines(text);
    const start = knownStart(text);
    const end = separator ? start.indexOf(separator) : -1;
    return end < 0 ? undefined : new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('begins', [start.slice(0, end), separator, text]);
}
function knownStart(text) {
    const [first] = (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .templateParts */ .Di)(text);
    return typeof first === 'string' ? first : '';
}
/** Trims where the ends are known. An unknown last part is trimmed by itself. */
function trimPartial(text, name, trimStart) {
    const parts = [...((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(text, 'template') ?? [])];
    const start = knownStart(text);
    if (start.trim() === '')
        return undefined;
    if (trimStart)
        parts[0] = start.trimStart();
    let last = parts.pop() ?? '';
    if (typeof last === 'string' && last.replace(/\n$/, '') === '')
        last = parts.pop() ?? '';
    if (typeof last === 'string') {
        return name === 'trimspace' && last.trim() ? (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenate */ .u1)([...parts, last.trimEnd()]) : undefined;
    }
    const before = parts.at(-1);
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(last, 'line') || typeof before !== 'string' || /\s$/.test(before))
        return undefined;
    return (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenate */ .u1)([...parts, name === 'trimspace' ? oneLine(new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('trimend', [last])) : last]);
}


/***/ }),

/***/ 11473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ takesMany),
/* harmony export */   n: () => (/* binding */ takes)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);


const conversions = {
    any: (value) => value,
    text: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE,
    number: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .toNumeric */ .v,
    integer: (value) => {
        const number = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toNumeric */ .v)(value);
        return typeof number === 'number' && Number.isInteger(number) ? number : undefined;
    },
    list: (value) => (Array.isArray(value) ? value : undefined),
    map: (value) => (value instanceof Map ? value : undefined),
};
/** An argument that is a term leaves the result unknown. So a gap here costs only precision. */
function takes(kinds, body) {
    return (args) => {
        const converted = args.map((arg, index) => conversions[kinds[index] ?? 'any'](arg));
        if (args.length !== kinds.length)
            return undefined;
        const at = converted.indexOf(undefined);
        if (at >= 0)
            return refusal(kinds[at] ?? 'any', args[at] ?? null);
        return charged(body(...converted));
    };
}
function takesMany(kind, body) {
    return (args) => {
        const converted = args.map((arg) => conversions[kind](arg));
        const at = converted.indexOf(undefined);
        return at >= 0 ? refusal(kind, args[at] ?? null) : charged(body(converted));
    };
}
/** Only a mismatch that no conversion could mend is a failure. */
function refusal(kind, arg) {
    if (arg instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)
        return undefined;
    const isHopeless = kind === 'map' || kind === 'list' || arg === null || (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isComposite */ .mO)(arg);
    return isHopeless
        ? new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`an argument is not of the kind that the function takes (${kind})`)
        : undefined;
}
function charged(outcome) {
    if (Array.isArray(outcome))
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(outcome.length);
    return outcome;
}


/***/ }),

/***/ 33778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ Holes),
/* harmony export */   bZ: () => (/* binding */ LEADING_HOLES),
/* harmony export */   tr: () => (/* binding */ spellOut),
/* harmony export */   un: () => (/* binding */ decodeWithHoles),
/* harmony export */   vs: () => (/* binding */ HOLE)
/* harmony export */ });
/* harmony import */ var _partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
// Text with unknown parts, written out so that a parser can read it.


const HOLE = /terrace_hole_(\d+)_/;
const LEADING_HOLES = /^([ \t]*terrace_hole_\d+_)+/gm;
function spellOut(text, hole) {
    return (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .templateParts */ .Di)(text)
        .map((part) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(part) ?? hole(part))
        .join('');
}
/** Puts a name in place of each unknown part, which is valid in a string and outside one. */
class Holes {
    #unknowns = [];
    spell(text) {
        return spellOut(text, (unknown) => `terrace_hole_${this.#unknowns.push(unknown) - 1}_`);
    }
    /** Puts the unknown parts back into a value that was read from the text. */
    restore = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriting */ .kT)((part) => typeof part === 'string'
        ? (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenate */ .u1)(part
            .split(HOLE)
            .map((piece, index) => (index % 2 ? (this.#unknowns[Number(piece)] ?? null) : piece)))
        : part);
}
function namesOfHoles(text) {
    return text.match(new RegExp(HOLE, 'g')) ?? [];
}
function hasLineBreak(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isComposite */ .mO)(value) ? holdsLineBreak(value) : typeof value === 'string' && value.includes('\n');
}
const holdsLineBreak = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .remembering */ .Mw)((value) => [...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(value)].some(hasLineBreak));
/**
 * Decodes data with unknown parts, each of which stays in the value that holds it. Undefined when
 * one could stand for whole entries: it starts a line, may hold several, or is in a key.
 */
function decodeWithHoles(template, decode) {
    const holes = new Holes();
    const text = holes.spell(template);
    if (text.search(LEADING_HOLES) >= 0 ||
        template.args.some((part) => part instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1 && hasLineBreak(part)))
        return undefined;
    const decoded = decode(text);
    if (decoded === undefined || decoded instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR)
        return undefined;
    // The quotes around an unknown part decide its type, so its line counts too.
    const lines = new Map(text.split('\n').flatMap((line) => namesOfHoles(line).map((name) => [name, line.trim()])));
    const keys = [];
    const value = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriting */ .kT)((part) => {
        if (part instanceof Map)
            keys.push([...part.keys()].join());
        // An item may turn out to be several.
        if (Array.isArray(part) && part.some((item) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(item, 'decoded')))
            return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('decoded', part);
        const [name] = typeof part === 'string' ? namesOfHoles(part) : [];
        return name === undefined
            ? part
            : new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('decoded', [part, lines.get(name) ?? null].map(holes.restore));
    })(decoded);
    return keys.some((key) => HOLE.test(key)) ? undefined : value;
}


/***/ }),

/***/ 23411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HG: () => (/* binding */ moduleBlocks),
/* harmony export */   Y2: () => (/* binding */ parseJsonBody),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68943);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45711);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73746);
/* harmony import */ var _template_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33091);




const resourceBlocks = {
    lifecycle: { labels: 0 },
    provisioner: { labels: 1 },
    dynamic: { labels: 1, blocks: { content: { labels: 0 } } },
};
const moduleBlocks = {
    terraform: {
        labels: 0,
        blocks: {
            backend: { labels: 1 },
            cloud: { labels: 0, blocks: { workspaces: { labels: 0 } } },
            required_providers: { labels: 0 },
        },
    },
    provider: { labels: 1 },
    variable: { labels: 1, blocks: { validation: { labels: 0 } } },
    locals: { labels: 0 },
    output: { labels: 1 },
    module: { labels: 1 },
    resource: { labels: 2, blocks: resourceBlocks },
    data: { labels: 2, blocks: resourceBlocks },
    ephemeral: { labels: 2, blocks: resourceBlocks },
    check: { labels: 1, blocks: { data: { labels: 2 } } },
    import: { labels: 0 },
    moved: { labels: 0 },
    removed: { labels: 0 },
};
const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const STRING_TEXT = /[^"\\]*/y;
/** JSON as literals, tuples and objects. Unlike JSON.parse it keeps long numbers and repeated keys. */
function parseJson(scanner) {
    const value = readValue(scanner);
    if (next(scanner) !== '')
        scanner.fail('expected the end of the JSON');
    return value;
}
function next(scanner) {
    scanner.match(SPACE);
    return scanner.text.charAt(scanner.at);
}
function skip(scanner, character) {
    if (next(scanner) !== character)
        scanner.fail(`expected ${character} in the JSON`);
    scanner.at++;
}
function readValue(scanner) {
    const first = next(scanner);
    if (first === '"')
        return readString(scanner);
    if (first === '[')
        return { kind: 'tuple', items: readItems(scanner, ']', readValue) };
    if (first === '{')
        return { kind: 'object', entries: readItems(scanner, '}', readEntry) };
    const text = scanner.match(SCALAR) ?? scanner.fail('expected a JSON value');
    if (text === 'null')
        return { kind: 'literal', value: null };
    if (text === 'true' || text === 'false')
        return { kind: 'literal', value: text === 'true' };
    return { kind: 'literal', value: (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(text) ?? scanner.fail('this number is too long') };
}
function readEntry(scanner) {
    const key = readString(scanner);
    skip(scanner, ':');
    return { key, value: readValue(scanner) };
}
function readItems(scanner, end, readItem) {
    scanner.descend();
    scanner.at++;
    const items = [];
    while (next(scanner) !== end) {
        if (items.length > 0)
            skip(scanner, ',');
        items.push(readItem(scanner));
    }
    scanner.at++;
    scanner.ascend();
    return items;
}
function readString(scanner) {
    skip(scanner, '"');
    const start = scanner.at - 1;
    for (scanner.match(STRING_TEXT); scanner.text.charAt(scanner.at) === '\\'; scanner.match(STRING_TEXT)) {
        scanner.at += 2;
    }
    try {
        return { kind: 'literal', value: JSON.parse(scanner.text.slice(start, ++scanner.at)) };
    }
    catch {
        return scanner.fail('this JSON string is not valid');
    }
}
function parseJsonBody(scanner, schema) {
    /** An object's entries, or those of each object in an array. */
    function entriesOf(json) {
        if (json.kind === 'tuple')
            return json.items.flatMap(entriesOf);
        if (json.kind !== 'object')
            return scanner.fail('expected a JSON object where a block stands');
        return json.entries.map(({ key, value }) => [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .literalText */ .bK)(key) ?? '', value]);
    }
    function toBody(json, blocks) {
        const body = { attributes: new Map(), blocks: [] };
        for (const [name, value] of entriesOf(json)) {
            const shape = Object.hasOwn(blocks, name) ? blocks[name] : undefined;
            if (shape)
                addBlocks(body, name, shape, [], value);
            else if (name !== '//')
                body.attributes.set(name, { name, value: withTemplates(value), line: 1 });
        }
        return body;
    }
    function addBlocks(body, type, shape, labels, json) {
        if (json.kind === 'literal' && json.value === null)
            return;
        if (labels.length < shape.labels) {
            for (const [label, value] of entriesOf(json))
                addBlocks(body, type, shape, [...labels, label], value);
            return;
        }
        for (const item of json.kind === 'tuple' ? json.items : [json]) {
            body.blocks.push({ type, labels, body: toBody(item, shape.blocks ?? {}), line: 1 });
        }
    }
    function withTemplates(json) {
        if (json.kind === 'tuple')
            return { kind: 'tuple', items: json.items.map(withTemplates) };
        if (json.kind === 'object') {
            const entries = json.entries.map(({ key, value }) => ({
                key: withTemplates(key),
                value: withTemplates(value),
            }));
            return { kind: 'object', entries };
        }
        const text = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .literalText */ .bK)(json);
        return text?.includes('{') ? (0,_template_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .readBareTemplate */ .BD)(new _scanner_js__WEBPACK_IMPORTED_MODULE_0__/* .Scanner */ .Lp(text, scanner.file)) : json;
    }
    return toBody(parseJson(scanner), schema);
}


/***/ }),

/***/ 69889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ limitText),
/* harmony export */   Rf: () => (/* binding */ spend),
/* harmony export */   Y$: () => (/* binding */ withBudget)
/* harmony export */ });
const MAX_STEPS = 5_000_000;
const MAX_TEXT = 64 * 1024 * 1024;
/** Steps count only inside `withBudget`. */
let steps = -Infinity;
/**
 * Runs one unit's worth of evaluation. Past a limit it throws a RangeError, as the runtime does
 * when its stack or a string overflows, so one `catch` covers them all.
 */
function withBudget(work) {
    const outer = steps;
    steps = 0;
    try {
        return work();
    }
    finally {
        steps = outer;
    }
}
function spend(count) {
    steps += count;
    if (steps > MAX_STEPS)
        throw new RangeError(`it takes more than ${MAX_STEPS} steps to evaluate`);
}
function limitText(text) {
    if (text.length > MAX_TEXT)
        throw new RangeError(`it builds a string of more than ${MAX_TEXT} characters`);
    return text;
}


/***/ }),

/***/ 68943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   Di: () => (/* binding */ calculate),
/* harmony export */   S$: () => (/* binding */ compareNumbers),
/* harmony export */   kf: () => (/* binding */ isNumeric)
/* harmony export */ });
/** A number with more digits than a double keeps: `digits` times ten to the `exponent`. */
class Decimal {
    digits;
    exponent;
    constructor(digits, exponent) {
        this.digits = digits;
        this.exponent = exponent;
    }
    toString() {
        const sign = this.digits < 0n ? '-' : '';
        const digits = String(sign ? -this.digits : this.digits);
        if (this.exponent >= 0)
            return sign + digits + '0'.repeat(this.exponent);
        const padded = digits.padStart(1 - this.exponent, '0');
        return `${sign}${padded.slice(0, this.exponent)}.${padded.slice(this.exponent)}`;
    }
}
const MAX_DIGITS = 2000;
const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;
function isNumeric(value) {
    return typeof value === 'number' || value instanceof Decimal;
}
/** Undefined when the text is not a decimal number, or is too long to write out. */
function parseNumber(text) {
    if (/^-?\d{1,15}$/.test(text))
        return Number(text) || 0;
    const decimal = parseDecimal(text);
    return decimal && normalize(decimal.digits, decimal.exponent);
}
function parseDecimal(text) {
    const match = text.length > MAX_DIGITS ? null : NUMBER.exec(text);
    if (!match)
        return undefined;
    const [, sign = '', whole = '', fraction = '', exponent = '0'] = match;
    if (Math.abs(Number(exponent)) > MAX_DIGITS)
        return undefined;
    return new Decimal(BigInt(sign + whole + fraction), Number(exponent) - fraction.length);
}
function normalize(digits, exponent) {
    if (digits === 0n)
        return 0;
    for (; digits % 10n === 0n; exponent++)
        digits /= 10n;
    if (Math.abs(exponent) > MAX_DIGITS)
        return undefined;
    const decimal = new Decimal(digits, exponent);
    const text = decimal.toString();
    if (text.length > 2 * MAX_DIGITS)
        return undefined;
    return String(Number(text)) === text ? Number(text) : decimal;
}
/** Both numbers as integers over one power of ten. */
function align(left, right) {
    const [a, b] = [toDecimal(left), toDecimal(right)];
    const exponent = Math.min(a.exponent, b.exponent);
    const scale = (decimal) => decimal.digits * 10n ** BigInt(decimal.exponent - exponent);
    return [scale(a), scale(b), exponent];
}
function toDecimal(value) {
    return value instanceof Decimal ? value : (parseDecimal(String(value)) ?? new Decimal(0n, 0));
}
function compareNumbers(left, right) {
    if (typeof left === 'number' && typeof right === 'number')
        return Math.sign(left - right);
    const [a, b] = align(left, right);
    return a === b ? 0 : a < b ? -1 : 1;
}
const QUOTIENT_DIGITS = 60;
/** Undefined when the result cannot be written exactly, as with a third. */
function calculate(operator, left, right) {
    const [a, b, exponent] = align(left, right);
    if (operator === '+')
        return normalize(a + b, exponent);
    if (operator === '-')
        return normalize(a - b, exponent);
    if (operator === '*')
        return normalize(a * b, 2 * exponent);
    if (b === 0n)
        return undefined;
    if (operator === '%')
        return normalize(a % b, exponent);
    const scaled = a * 10n ** BigInt(QUOTIENT_DIGITS);
    return scaled % b === 0n ? normalize(scaled / b, -QUOTIENT_DIGITS) : undefined;
}


/***/ }),

/***/ 17056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Di: () => (/* binding */ templateParts),
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   Id: () => (/* binding */ patternOf),
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   MT: () => (/* binding */ mergeMaps),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Re: () => (/* binding */ orAbsent),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   bs: () => (/* binding */ WILDCARD),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   sj: () => (/* binding */ ABSENT),
/* harmony export */   tS: () => (/* binding */ mapOptions),
/* harmony export */   u1: () => (/* binding */ concatenate)
/* harmony export */ });
/* harmony import */ var _wildcards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74970);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
// Values that are known in part: a string with holes, one of several options, a map with more keys than we see.



/** An option of a choice in which there is no value. */
const ABSENT = new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('absent', []);
/** One of `options`; which one depends on `selector`. */
function choice(selector, options) {
    const [first = ABSENT] = options;
    // Which file is read can itself be a secret, or lead to one. A key may also be none of those that a map has.
    const isTelling = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(selector, 'unreadable') ?? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(selector, 'key-among');
    return options.length > 1 && !isTelling && options.every((option) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(option, first))
        ? first
        : new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('choice', [selector, ...options]);
}
/** Everything that a value may turn out to be. */
function optionsOf(value) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(1);
    return value === ABSENT ? [] : ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'choice')?.slice(1).flatMap(optionsOf) ?? [value]);
}
/** Applies `change` to each option of a choice, or to the value itself when it is not one. */
function mapOptions(value, change) {
    if (value === ABSENT)
        return value;
    const args = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'choice');
    if (!args)
        return change(value);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(args.length);
    return choice(args[0] ?? null, args.slice(1).map((option) => mapOptions(option, change)));
}
function templateParts(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'template') ?? [value];
}
/** Joins values as strings, keeping the text around each unknown one. */
function concatenate(values) {
    const parts = [];
    let text = '';
    for (const value of values) {
        for (const part of templateParts(value)) {
            const known = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(part);
            if (known === undefined)
                parts.push(...(text ? [text, part] : [part]));
            text = known === undefined ? '' : text + known;
        }
    }
    if (parts.length === 0)
        return (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limitText */ .PW)(text);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(parts.length);
    return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('template', text ? [...parts, text] : parts);
}
/** Later maps win. Known keys stay apart from maps that are not known. */
function mergeMaps(maps) {
    const parts = [];
    let known;
    for (const part of maps.some((map) => map instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)
        ? maps.flatMap((map) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(map, 'merge') ?? [map])
        : maps) {
        if (part instanceof Map) {
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(part.size);
            if (!known)
                parts.push((known = new Map()));
            for (const [key, value] of part)
                known.set(key, value);
        }
        else if (part !== null) {
            known = undefined;
            parts.push(part);
        }
    }
    return parts.length > 1 ? new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('merge', parts) : (parts[0] ?? new Map());
}
const MAX_OPTIONS = 256;
/** `collection[key]`. Undefined when there is certainly no such element. */
function elementOf(collection, key) {
    if (collection instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)
        return elementOfTerm(collection, key);
    if (key instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1) {
        if (!(collection instanceof Map) || collection.size > MAX_OPTIONS)
            return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('index', [collection, key]);
        const patterns = spellingsOf(key).map(patternOf);
        const entries = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedEntries */ .CA)(collection).filter(([name]) => patterns.some((pattern) => pattern(name)));
        return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('choice', [
            new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('key-among', [key, ...entries.map(([name]) => name)]),
            ...entries.map(([, value]) => value),
        ]);
    }
    if (collection instanceof Map)
        return key === null ? undefined : collection.get((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(key) ?? '');
    const position = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toNumeric */ .v)(key);
    return Array.isArray(collection) && !(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSet */ .vM)(collection) && typeof position === 'number'
        ? collection[position]
        : undefined;
}
function elementOfTerm(term, key) {
    if (term.op === 'choice' || term === ABSENT) {
        const element = mapOptions(term, (option) => orAbsent(elementOf(option, key)));
        return element === ABSENT ? undefined : element;
    }
    if (term.op === 'begins' && key === 0)
        return term.args[0];
    if (term.op !== 'merge' || key instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)
        return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('index', [term, key]);
    const candidates = [];
    for (const part of term.args.toReversed()) {
        const element = elementOf(part, key);
        if (element !== undefined)
            candidates.push(element);
        if (element !== undefined && part instanceof Map)
            break;
    }
    return candidates.length > 1 ? choice(null, candidates) : candidates[0];
}
function orAbsent(value) {
    return value === undefined ? ABSENT : value;
}
/** A map's entries, when at least its possible keys are known. */
function entriesOf(value) {
    if (value instanceof Map)
        return value;
    if (value === undefined || value === null || value === ABSENT)
        return new Map();
    const maps = ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'merge') ?? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'choice')?.slice(1))?.map(entriesOf);
    if (!maps?.every((map) => map !== undefined))
        return undefined;
    const keys = new Set(maps.flatMap((map) => [...map.keys()]));
    return new Map([...keys].map((key) => [key, orAbsent(elementOf(value, key))]));
}
/** Stands for any text in a spelling. No path holds it. */
const WILDCARD = '\0';
/** The strings that a value may be, with a wildcard for each part that is not known. */
function spellingsOf(value) {
    if (!(value instanceof _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1))
        return value === null ? [] : [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(value) ?? WILDCARD];
    if (value.op === 'choice' || value === ABSENT)
        return [...new Set(optionsOf(value).flatMap(spellingsOf))];
    if (['setting', 'variable', 'get_env'].includes(value.op)) {
        return value.hint === undefined ? [WILDCARD] : [...spellingsOf(value.hint), WILDCARD];
    }
    // Each item of a list of matches has its pattern.
    const [pattern] = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'each')?.[0], 'matches') ?? [];
    if (pattern !== undefined)
        return spellingsOf(pattern);
    if (value.op !== 'template')
        return [WILDCARD];
    return value.args.reduce((starts, part) => {
        const ends = spellingsOf(part);
        const kept = starts.length * ends.length > MAX_OPTIONS ? [WILDCARD] : ends;
        return starts.flatMap((start) => kept.map((end) => start + end));
    }, ['']);
}
function patternOf(spelling) {
    return (0,_wildcards_js__WEBPACK_IMPORTED_MODULE_2__/* .wildcardMatcher */ .p)(spelling.split(WILDCARD));
}


/***/ }),

/***/ 45711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lp: () => (/* binding */ Scanner),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   j: () => (/* binding */ HclSyntaxError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);
/* harmony import */ var _repo_text_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51965);


const MAX_NESTING = 256;
class HclSyntaxError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR {
    file;
    line;
    /** The message without the place. It quotes nothing from the file. */
    reason;
    constructor(file, line, reason) {
        super(`${file}:${line}: ${reason}`);
        this.file = file;
        this.line = line;
        this.reason = reason;
    }
}
const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const [TAB, LF, CR, SPACE, HASH, STAR, SLASH] = [9, 10, 13, 32, 35, 42, 47];
/** A position in a file's text, and the small pieces that the grammar is made of. */
class Scanner {
    text;
    file;
    at;
    /** Inside brackets and parentheses a line break is only space. */
    multiline = false;
    #depth = 0;
    #line = 1;
    #nextBreak;
    constructor(text, file) {
        this.text = text;
        this.file = file;
        this.at = 0;
        this.#nextBreak = text.indexOf('\n');
    }
    line() {
        while (this.#nextBreak >= 0 && this.#nextBreak < this.at) {
            this.#line++;
            this.#nextBreak = this.text.indexOf('\n', this.#nextBreak + 1);
        }
        return this.#line;
    }
    fail(reason) {
        const line = this.line();
        throw new HclSyntaxError(this.file, line, (0,_repo_text_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .hiddenFault */ .h)(this.text, line) ?? reason);
    }
    descend() {
        if (++this.#depth > MAX_NESTING)
            this.fail(`nested more than ${MAX_NESTING} deep`);
    }
    ascend() {
        this.#depth--;
    }
    /** Moves past space and comments. Returns the next character, which is empty at the end. */
    peek(multiline = this.multiline) {
        const { text } = this;
        for (let at = this.at; at < text.length;) {
            const code = text.charCodeAt(at);
            if (code === SPACE || code === TAB || (code === LF && multiline)) {
                at++;
            }
            else if (code === CR && text.charCodeAt(at + 1) === LF) {
                at++;
            }
            else if (code === HASH || (code === SLASH && text.charCodeAt(at + 1) === SLASH)) {
                at = text.indexOf('\n', at);
                if (at < 0)
                    break;
            }
            else if (code === SLASH && text.charCodeAt(at + 1) === STAR) {
                this.at = at;
                at = text.indexOf('*/', at + 2) + 2;
                if (at === 1)
                    this.fail('this comment is never closed');
            }
            else {
                this.at = at;
                return text.charAt(at);
            }
        }
        this.at = text.length;
        return '';
    }
    accept(token) {
        this.peek();
        if (!this.text.startsWith(token, this.at))
            return false;
        this.at += token.length;
        return true;
    }
    expect(token) {
        if (!this.accept(token))
            this.fail(`expected "${token}"`);
    }
    /** `pattern` must be sticky. */
    match(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.text))
            return undefined;
        return this.text.slice(this.at, (this.at = pattern.lastIndex));
    }
    tryIdentifier() {
        this.peek();
        return this.match(IDENTIFIER);
    }
    identifier(what) {
        return this.tryIdentifier() ?? this.fail(`expected ${what}`);
    }
    acceptKeyword(keyword) {
        this.peek();
        const start = this.at;
        if (this.text.startsWith(keyword, start) && this.match(IDENTIFIER) === keyword)
            return true;
        this.at = start;
        return false;
    }
}


/***/ }),

/***/ 73746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   bK: () => (/* binding */ literalText),
/* harmony export */   rS: () => (/* binding */ syntaxOf)
/* harmony export */ });
function blocksOf(body, type) {
    return body.blocks.filter((block) => block.type === type);
}
/** The text of an expression that is a plain string. */
function literalText(expression) {
    return expression?.kind === 'literal' && typeof expression.value === 'string'
        ? expression.value
        : undefined;
}
/** Equal for two pieces of code that differ only in comments, spacing and the order of attributes. */
function syntaxOf(code) {
    return JSON.stringify(code, (key, value) => {
        if (value instanceof Map)
            return [...value.keys()].sort().map((name) => value.get(name));
        return key === 'line' ? undefined : typeof value === 'bigint' ? String(value) : value;
    });
}


/***/ }),

/***/ 33091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ readBareTemplate),
/* harmony export */   jw: () => (/* binding */ readHeredoc),
/* harmony export */   zt: () => (/* binding */ readQuoted)
/* harmony export */ });
/* harmony import */ var _expression_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41419);

const PLAIN_STRING = /"[^"\\$%\n]*"/y;
const QUOTED_TEXT = /[^"\\$%\n]+/y;
const LINE_TEXT = /[^$%\n]*\n?/y;
const ESCAPE = /\\(?:[nrt"\\]|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const ESCAPED = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const HEREDOC = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;
function readQuoted(scanner) {
    const plain = scanner.match(PLAIN_STRING);
    if (plain)
        return { kind: 'literal', value: plain.slice(1, -1) };
    scanner.at++;
    const pieces = new Pieces(scanner);
    for (;;) {
        pieces.addText(scanner.match(QUOTED_TEXT) ?? '');
        const next = scanner.text.charAt(scanner.at);
        if (next === '"')
            break;
        if (next === '\\')
            pieces.addText(readEscape(scanner));
        else if (next === '$' || next === '%')
            pieces.readMarked(next);
        else
            scanner.fail('this string is not closed on its line');
    }
    scanner.at++;
    return assemble(scanner, pieces.finish());
}
function readEscape(scanner) {
    const escape = scanner.match(ESCAPE) ?? scanner.fail('this backslash starts no known escape');
    return ESCAPED[escape.charAt(1)] ?? String.fromCodePoint(parseInt(escape.slice(2), 16));
}
function readHeredoc(scanner) {
    const opening = scanner.match(HEREDOC) ?? scanner.fail('expected an expression');
    const indented = opening.startsWith('<<-');
    const marker = opening.slice(indented ? 3 : 2).trimEnd();
    const pieces = new Pieces(scanner);
    for (;;) {
        const end = scanner.text.indexOf('\n', scanner.at);
        const line = scanner.text.slice(scanner.at, end < 0 ? undefined : end);
        if (line.trim() === marker) {
            scanner.at += line.length;
            return assemble(scanner, indented ? unindent(pieces.finish()) : pieces.finish());
        }
        if (end < 0)
            scanner.fail('a heredoc is never closed');
        pieces.readLine();
    }
}
/** A template that runs to the end of the text, as in a template file or a string of the JSON form. */
function readBareTemplate(scanner) {
    const pieces = new Pieces(scanner);
    while (scanner.at < scanner.text.length)
        pieces.readLine();
    return assemble(scanner, pieces.finish());
}
class Pieces {
    #scanner;
    #list = [];
    #text = '';
    #stripNext = false;
    constructor(scanner) {
        this.#scanner = scanner;
    }
    addText(text) {
        this.#text += text;
    }
    readLine() {
        const scanner = this.#scanner;
        for (;;) {
            const text = scanner.match(LINE_TEXT) ?? '';
            this.#text += text;
            if (text.endsWith('\n') || scanner.at >= scanner.text.length)
                break;
            this.readMarked(scanner.text.charAt(scanner.at));
        }
        this.#endText();
    }
    /** At a `$` or `%`: an interpolation, a directive, the escape for one, or just that character. */
    readMarked(mark) {
        const scanner = this.#scanner;
        if (scanner.text.charAt(scanner.at + 1) !== '{') {
            const escaped = scanner.text.startsWith(`${mark}{`, scanner.at + 1);
            this.#text += escaped ? `${mark}{` : mark;
            scanner.at += escaped ? 3 : 1;
            return;
        }
        scanner.at += 2;
        this.#endText();
        if (scanner.text.charAt(scanner.at) === '~') {
            scanner.at++;
            const previous = this.#list.at(-1);
            if (previous?.kind === 'text')
                previous.text = previous.text.trimEnd();
        }
        const outer = scanner.multiline;
        scanner.multiline = true;
        this.#list.push(mark === '$' ? { kind: 'value', expression: (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .readExpression */ .J)(scanner) } : readDirective(scanner));
        this.#stripNext = scanner.accept('~}');
        if (!this.#stripNext)
            scanner.expect('}');
        scanner.multiline = outer;
    }
    finish() {
        this.#endText();
        return this.#list;
    }
    #endText() {
        if (this.#text === '')
            return;
        this.#list.push({ kind: 'text', text: this.#stripNext ? this.#text.trimStart() : this.#text });
        this.#text = '';
        this.#stripNext = false;
    }
}
function readDirective(scanner) {
    const kind = scanner.tryIdentifier();
    if (kind === 'if')
        return { kind, expression: (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .readExpression */ .J)(scanner) };
    if (kind === 'for')
        return { kind, clause: (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .readForClause */ .H)(scanner) };
    if (kind === 'else' || kind === 'endif' || kind === 'endfor')
        return { kind };
    return scanner.fail('expected if, else, endif, for or endfor after "%{"');
}
function unindent(pieces) {
    const lineStarts = [];
    let indent = Infinity;
    let atLineStart = true;
    for (const piece of pieces) {
        if (atLineStart && piece.kind !== 'text')
            indent = 0;
        if (atLineStart && piece.kind === 'text') {
            const rest = piece.text.trimStart();
            if (rest !== '' || !piece.text.endsWith('\n')) {
                indent = Math.min(indent, piece.text.length - rest.length);
                lineStarts.push(piece);
            }
        }
        atLineStart = piece.kind === 'text' && piece.text.endsWith('\n');
    }
    for (const piece of lineStarts)
        piece.text = piece.text.slice(indent);
    return pieces;
}
function assemble(scanner, pieces) {
    const [only] = pieces;
    if (pieces.length === 1 && only?.kind === 'value')
        return only.expression;
    let position = 0;
    function sequence(...ends) {
        scanner.descend();
        const parts = [];
        let piece = pieces[position++];
        for (; !ends.includes(piece?.kind); piece = pieces[position++]) {
            const last = parts.at(-1);
            if (piece?.kind === 'text' && last?.kind === 'literal' && typeof last.value === 'string') {
                last.value += piece.text;
            }
            else {
                parts.push(part(piece));
            }
        }
        scanner.ascend();
        const [first = { kind: 'literal', value: '' }] = parts;
        const isText = parts.length <= 1 && first.kind === 'literal' && typeof first.value === 'string';
        return isText ? first : { kind: 'template', parts };
    }
    function part(piece) {
        if (piece?.kind === 'text')
            return { kind: 'literal', value: piece.text };
        if (piece?.kind === 'value')
            return piece.expression;
        if (piece?.kind === 'for') {
            const body = { key: undefined, value: sequence('endfor'), condition: undefined, grouped: false };
            return { kind: 'joined', items: { kind: 'for', ...piece.clause, ...body } };
        }
        if (piece?.kind !== 'if')
            return scanner.fail('the directives of this template do not pair up');
        const whenTrue = sequence('else', 'endif');
        const whenFalse = pieces[position - 1]?.kind === 'else' ? sequence('endif') : { kind: 'literal', value: '' };
        return { kind: 'conditional', condition: piece.expression, whenTrue, whenFalse };
    }
    return sequence(undefined);
}


/***/ }),

/***/ 2927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ sortedEntries),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   G4: () => (/* binding */ toBoolean),
/* harmony export */   HR: () => (/* binding */ Failure),
/* harmony export */   K2: () => (/* binding */ standsForText),
/* harmony export */   Mw: () => (/* binding */ remembering),
/* harmony export */   OS: () => (/* binding */ toTexts),
/* harmony export */   PL: () => (/* binding */ argsOf),
/* harmony export */   RE: () => (/* binding */ makeSet),
/* harmony export */   Ul: () => (/* binding */ toPlain),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   fE: () => (/* binding */ toText),
/* harmony export */   kT: () => (/* binding */ rewriting),
/* harmony export */   mO: () => (/* binding */ isComposite),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   v: () => (/* binding */ toNumeric),
/* harmony export */   vM: () => (/* binding */ isSet),
/* harmony export */   x1: () => (/* binding */ Term)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68943);



/** A value that cannot be known here. Two terms are the same when their operation and arguments are. */
class Term {
    op;
    args;
    /** For encoded text: what decoding it gives. For a setting with a default: that default. */
    hint;
    constructor(op, args, hint) {
        this.op = op;
        this.args = args;
        this.hint = hint;
    }
}
/** The arguments of `value` when it is a term of that operation. */
function argsOf(value, op) {
    return value instanceof Term && value.op === op ? value.args : undefined;
}
/** Any other term may turn out to be a list or a map. */
function standsForText({ op }) {
    return ['template', 'get_env', 'run_cmd', 'secret'].includes(op);
}
/** What a function returns when it has no value. `try` moves on only from a failure that is `certain`. */
class Failure {
    reason;
    certain;
    constructor(reason, certain = true) {
        this.reason = reason;
        this.certain = certain;
    }
}
function isComposite(value) {
    return Array.isArray(value) || value instanceof Map || value instanceof Term;
}
function partsOf(value) {
    return value instanceof Term ? value.args : value.values();
}
/** Below this size it is cheaper to work a thing out again than to remember it. */
const WORTH_KEEPING = 24;
/** Makes a recursive function over values remember its answer for each value that was costly. */
function remembering(compute) {
    const known = new WeakMap();
    let work = 0;
    return (value) => {
        const kept = known.get(value);
        if (kept !== undefined)
            return kept;
        const before = work;
        const result = compute(value);
        work += 1 + (value instanceof Map ? value.size : (value instanceof Term ? value.args : value).length);
        if (work - before > WORTH_KEEPING)
            known.set(value, result);
        return result;
    };
}
/**
 * Makes a function that rebuilds a value from the inside out, with `change` applied to each part.
 * Parts that are shared stay shared, so a value that doubles at each level costs no more than it took to build.
 */
function rewriting(change) {
    const rewrite = (value) => (isComposite(value) ? rebuild(value) : change(value));
    const rebuild = remembering((value) => {
        if (value instanceof Term)
            return change(new Term(value.op, value.args.map(rewrite), value.hint));
        if (Array.isArray(value))
            return change(value.map(rewrite));
        return change(new Map([...value].map(([key, entry]) => [key, rewrite(entry)])));
    });
    return rewrite;
}
const holdsNoTerm = remembering((value) => !(value instanceof Term) && [...value.values()].every(isKnown));
function isKnown(value) {
    return !isComposite(value) || holdsNoTerm(value);
}
const sets = new WeakSet();
/** Undefined for elements whose order in a set we cannot tell. */
function makeSet(items) {
    let sorted;
    if (items.every(_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf))
        sorted = items.toSorted(_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .compareNumbers */ .S$);
    else if (items.some((item) => typeof item === 'string') &&
        items.every((item) => toText(item) !== undefined))
        sorted = items.map((item) => toText(item) ?? '').sort(compareText);
    else
        return undefined;
    const set = distinct(sorted);
    sets.add(set);
    return set;
}
function isSet(items) {
    return sets.has(items);
}
function distinct(items) {
    return [...new Map(items.map((item) => [digest(item), item])).values()];
}
const SURROGATE = /[\uD800-\uDFFF]/;
/** By bytes, as Go compares. */
function compareText(left, right) {
    if (SURROGATE.test(left) || SURROGATE.test(right))
        return Buffer.compare(Buffer.from(left), Buffer.from(right));
    return left < right ? -1 : left > right ? 1 : 0;
}
function sortedEntries(mapping) {
    return [...mapping].sort(([left], [right]) => compareText(left, right));
}
function toText(value) {
    if (typeof value === 'string')
        return value;
    return typeof value === 'boolean' || (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(value) ? value.toString() : undefined;
}
/** Undefined unless it is a list in which every item is known text. */
function toTexts(list) {
    const texts = Array.isArray(list) ? list.map(toText) : [undefined];
    return texts.every((text) => text !== undefined) ? texts : undefined;
}
function toNumeric(value) {
    return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(value) ? value : typeof value === 'string' ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(value) : undefined;
}
function toBoolean(value) {
    if (typeof value === 'boolean')
        return value;
    return value === 'true' ? true : value === 'false' ? false : undefined;
}
const LONGEST_DIGEST = 400;
function shorten(text) {
    return text.length > LONGEST_DIGEST ? `#${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64')}` : text;
}
const digestComposite = remembering((value) => {
    if (value instanceof Term)
        return shorten(`${value.op}(${value.args.map(digest).join()})`);
    if (Array.isArray(value))
        return shorten(`${isSet(value) ? 'set' : ''}[${value.map(digest).join()}]`);
    const entries = [...value].map(([key, entry]) => digest(key) + digest(entry));
    return shorten(`{${entries.sort().join()}}`);
});
/** Short text that is equal for two values exactly when they are. Small values are spelled out, not hashed. */
function digest(value) {
    if (typeof value === 'string')
        return shorten(`${value.length}"${value}`);
    return isComposite(value) ? digestComposite(value) : String(value);
}
function isSame(left, right) {
    if (left === right)
        return true;
    if (typeof left !== 'object' || typeof right !== 'object')
        return false;
    return digest(left) === digest(right);
}
/** As plain JSON data, with null for each unknown part. */
function toPlain(value) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(1);
    if (value instanceof Term)
        return null;
    if (Array.isArray(value))
        return value.map(toPlain);
    if (value instanceof Map)
        return Object.fromEntries([...value].map(([key, entry]) => [key, toPlain(entry)]));
    return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(value) ? Number(value.toString()) : value;
}


/***/ }),

/***/ 4710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ decodeYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _repo_text_faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51965);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68943);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45711);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2927);





/** Counted as if every alias were written out. */
const MAX_NODES = 4_000_000;
const WORDS = new Map([
    ...'y Y yes Yes YES true True TRUE on On ON'.split(' ').map((word) => [word, true]),
    ...'n N no No NO false False FALSE off Off OFF'.split(' ').map((word) => [word, false]),
    ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null]),
]);
/** As yamldecode reads a scalar with no quotes: `on` is true, `010` is ten, and a date gains a time. */
function resolve(text) {
    const word = WORDS.get(text);
    if (word !== undefined)
        return word;
    if (!/^[-+.\d]/.test(text))
        return text;
    if (/^(0x[\da-fA-F]{1,12}|0o[0-7]{1,16})$/.test(text))
        return Number(text);
    if (/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.test(text))
        return `${text}T00:00:00Z`;
    const isRare = /^(\d{4}-\d\d?-\d\d?([Tt ].*)?|[-+]?\.(inf|nan)|0[xo][\da-f]+)$/i.test(text);
    return isRare ? new _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Term */ .x1('yamldecode', [text]) : ((0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseNumber */ .$J)(text) ?? text);
}
/** Follows Terragrunt's yamldecode, in which a later key wins over an earlier one, `<<` included. */
function decodeYaml(text) {
    try {
        return construct(text);
    }
    catch (error) {
        if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
            throw error;
        // Go's parser is more lenient in places, so this is never certain.
        const line = (error.mark?.line ?? 0) + 1;
        const cause = text.includes('\0')
            ? 'it is not UTF-8 text (UTF-16?)'
            : ((0,_repo_text_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .hiddenFault */ .h)(text, line) ?? error.reason);
        return new _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`line ${line} of the YAML is not valid: ${cause}`, false);
    }
}
function construct(text) {
    const events = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, { maxDepth: _scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1 });
    if (events.length === 0)
        return new _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('the YAML is empty', false);
    const anchors = new Map();
    let position = 1;
    let nodes = 0;
    const refuse = (at, reason) => js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB.throwAt(text, Math.max(at, 0), reason);
    function scalar(event) {
        const source = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(text, event);
        if (event.tagStart < 0)
            return event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN ? resolve(source) : source;
        const tag = text.slice(event.tagStart, event.tagEnd);
        return tag === '!!str' ? source : new _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Term */ .x1('yamldecode', [tag, source]);
    }
    function isAtEnd() {
        return events[position]?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP && ++position > 0;
    }
    function mapping(start) {
        const entries = new Map();
        while (!isAtEnd()) {
            const key = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)(node()) ?? refuse(start, 'a key is not a string');
            const value = node();
            if (key !== '<<')
                entries.set(key, value);
            else if (value instanceof Map)
                for (const [name, entry] of value)
                    entries.set(name, entry);
            else
                refuse(start, 'yamldecode merges one mapping, not a list');
        }
        return entries;
    }
    function node() {
        const event = events[position++];
        if (!event || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
            return null;
        const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
            const target = anchors.get(anchor ?? '') ?? refuse(event.anchorStart, 'an alias has no anchor before it');
            nodes += target.nodes;
            if (nodes > MAX_NODES)
                refuse(event.anchorStart, `its aliases expand to more than ${MAX_NODES} values`);
            return target.value;
        }
        const before = nodes++;
        let value;
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
            value = scalar(event);
        else if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING)
            value = mapping(event.start);
        else
            for (value = []; !isAtEnd();)
                value.push(node());
        if (anchor !== undefined)
            anchors.set(anchor, { value, nodes: nodes - before });
        return value;
    }
    const value = node();
    return position + 1 < events.length ? new _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('the YAML holds more than one document', false) : value;
}


/***/ }),

/***/ 32198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58382);



function outputOf(args, { exitCode, stdout, stderr }) {
    if (exitCode !== 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`git ${args.join(' ')} failed: ${stderr.trim()}`);
    return stdout;
}
/** The one wrapper around the git program, bound to the root of a work tree. */
class Git {
    root;
    #env;
    constructor(root, env) {
        this.root = root;
        this.#env = { ...env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
    }
    /** Opens the repository that holds `folder`. */
    static async open(folder, env) {
        const { exitCode, stdout, stderr } = await new Git(folder, env).#spawn(['rev-parse', '--show-toplevel']);
        if (exitCode !== 0) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`${folder} is not inside a git work tree that Terrace can read (${stderr.trim()}).`);
        }
        return new Git(stdout.toString().replace(/\n$/, ''), env);
    }
    /** The same repository with more variables for git, such as credentials for a fetch. */
    withVariables(variables) {
        return new Git(this.root, { ...this.#env, ...variables });
    }
    async bytes(args, input) {
        return outputOf(args, await this.#spawn(args, input));
    }
    /** For the evaluator, which is synchronous and now and then needs a blob that was not read ahead. */
    bytesSync(args, input = '') {
        const options = { cwd: this.root, env: this.#env, input, maxBuffer: Infinity };
        const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, options);
        return outputOf(args, { exitCode: status, stdout, stderr: error?.message ?? stderr.toString() });
    }
    async run(args, input) {
        return (await this.bytes(args, input)).toString().trimEnd();
    }
    /** What a command prints with `-z`. */
    async fields(args) {
        return (await this.bytes(args)).toString().split('\0').slice(0, -1);
    }
    /** For questions that git answers with its exit code. */
    async tryRun(args) {
        const { exitCode, stdout } = await this.#spawn(args);
        return exitCode === 0 ? stdout.toString().trimEnd() : undefined;
    }
    tryResolve(ref) {
        return this.tryRun(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
    }
    async resolve(ref) {
        const commit = await this.tryResolve(ref);
        if (commit)
            return commit;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`"${ref}" is not a commit in this repository. Check its spelling, or fetch it.`);
    }
    tryMergeBase(one, other) {
        return this.tryRun(['merge-base', '--end-of-options', one, other]);
    }
    async mergeBase(base, head) {
        const commit = await this.tryMergeBase(base, head);
        if (commit)
            return commit;
        await this.resolve(base);
        await this.resolve(head);
        const fix = (await this.isShallow()) ? ' This clone is shallow: run `git fetch --unshallow`.' : '';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`${base} and ${head} have no commit in common.${fix}`);
    }
    async isShallow() {
        return (await this.run(['rev-parse', '--is-shallow-repository'])) === 'true';
    }
    async #spawn(args, input = '') {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: this.root, env: this.#env });
        const exit = new Promise((resolve, reject) => {
            child.on('close', resolve).on('error', (error) => {
                reject(new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .TerraceError */ .HR(`Cannot run git in ${this.root}: is it installed? (${error.message})`));
            });
        });
        // git may exit before it has read its input; the exit code reports why.
        child.stdin.on('error', () => undefined).end(input);
        const [exitCode, chunks, stderr] = await Promise.all([exit, child.stdout.toArray(), (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)(child.stderr)]);
        return { exitCode, stdout: Buffer.concat(chunks), stderr };
    }
}


/***/ }),

/***/ 39309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33581);

/** Matches paths against globs from .terrace.yml. A glob that matches a folder matches all that is in it. */
function pathMatcher(globs) {
    const options = { dot: true, nonegate: true, nocomment: true };
    const patterns = globs.map((glob) => new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob === '.' ? '**' : `${glob}/**`, options));
    // The trailing slash lets `a/**` match the folder `a` itself.
    return (path) => patterns.some((pattern) => pattern.match(path === '.' ? '/' : `${path}/`));
}


/***/ }),

/***/ 51965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ hiddenFault)
/* harmony export */ });
/** What an editor or a paste did to a text that does not parse at `line`. A parser's own message would not show it. */
function hiddenFault(text, line) {
    if (/\r./.test(text) && !text.trimEnd().includes('\n'))
        return 'its lines end in CR alone: save it with LF or CRLF';
    if (/^\uFEFF?```/.test(text))
        return 'it starts with a Markdown fence: remove the ``` lines';
    const near = text.split('\n').slice(Math.max(line - 2, 0), line);
    return near.some((written) => written.includes('\u00a0'))
        ? 'there is a no-break space here or just above: use a plain one'
        : undefined;
}


/***/ }),

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ decryptSymbolically),
/* harmony export */   m: () => (/* binding */ readSops)
/* harmony export */ });
/* harmony import */ var _hcl_functions_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6306);
/* harmony import */ var _hcl_functions_partial_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92320);
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2927);
/* harmony import */ var _hcl_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4710);





/** sops chooses by the end of the name. */
function sopsFormat(file) {
    if (/\.ya?ml$/.test(file))
        return 'yaml';
    if (file.endsWith('.json'))
        return 'json';
    return file.endsWith('.env') ? 'dotenv' : file.endsWith('.ini') ? 'ini' : 'binary';
}
function isCiphertext(value) {
    return typeof value === 'string' && value.startsWith('ENC[AES256_GCM,');
}
function readLines(text) {
    const top = new Map();
    let section = top;
    for (const line of text.split(/\r?\n/)) {
        const equals = line.indexOf('=');
        if (/^\[.*\]$/.test(line))
            top.set(line.slice(1, -1), (section = new Map()));
        else if (equals > 0 && !/^[#;]/.test(line))
            section.set(line.slice(0, equals).trim(), line.slice(equals + 1).trim());
    }
    return top;
}
/** The data without sops's own entries, an item for each YAML document. Undefined for any other file. */
function readDocuments(text, format) {
    const plain = text.replace(/^\uFEFF/, '');
    let documents;
    if (format === 'yaml')
        documents = plain
            .split(/^---[ \t]*\r?$/m)
            .filter((part) => /^[^#\s]/m.test(part))
            .map(_hcl_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeYaml */ .S);
    else
        documents = [format === 'dotenv' || format === 'ini' ? readLines(plain) : (0,_hcl_functions_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeJson */ .xO)(plain)];
    const hasMetadata = (document) => {
        const metadata = document instanceof Map ? document.get(format === 'dotenv' ? 'sops_mac' : 'sops') : undefined;
        return format === 'dotenv' ? metadata !== undefined : metadata instanceof Map && metadata.has('mac');
    };
    if (documents.length === 0 || !documents.every(hasMetadata))
        return undefined;
    const isData = ([key]) => format === 'dotenv' ? !key.startsWith('sops_') : key !== 'sops';
    return documents.map((document) => new Map([...document].filter(isData)));
}
/** In a list, sops keeps a comment as an item. */
function withoutComments(items) {
    return items.filter((item) => !(isCiphertext(item) && item.endsWith('type:comment]')));
}
/** The values of a sops file, with no key. Undefined when the text is not one. */
function readSops(text, file) {
    const leavesOf = (value, at) => {
        if (value instanceof Map)
            return [...value].flatMap(([key, entry]) => leavesOf(entry, [...at, key]));
        if (Array.isArray(value))
            return withoutComments(value).flatMap((item, index) => leavesOf(item, [...at, index]));
        // sops leaves these as they are, so they are not in clear by mistake.
        return value === null || value === '' ? [] : [{ at, encrypted: isCiphertext(value) }];
    };
    return readDocuments(text, sopsFormat(file))?.flatMap((document) => leavesOf(document, []));
}
/** Equal for two texts of a sops file that differ only in who can open it. */
function withoutSopsMetadata(text) {
    return text.replace(/^sops:\r?\n(?:[ \t].*\r?\n?)*|^sops_.*\n?|"sops": ?\{(?:[^"{}]|"[^"]*"|\{[^{}]*\})*\}/gm, '');
}
/**
 * What `sops_decrypt_file` gives, with a term for each encrypted value. sops keeps the ciphertext of a value
 * that was not edited, so the terms tell which ones changed. Undefined when the text is not a sops file.
 */
function decryptSymbolically(text, file) {
    const format = sopsFormat(file);
    const conceal = (value) => {
        if (value instanceof Map)
            return new Map([...value].map(([key, entry]) => [key, conceal(entry)]));
        if (Array.isArray(value))
            return withoutComments(value).map(conceal);
        return isCiphertext(value) ? new _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Term */ .x1('secret', [file, value]) : value;
    };
    const documents = readDocuments(text, format);
    if (!documents)
        return undefined;
    const [data = new Map()] = documents;
    if (format === 'dotenv') {
        const lines = text.split('\n').filter((line) => line !== '' && !line.startsWith('sops_'));
        return (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)(lines.flatMap((line) => {
            const start = line.startsWith('#') ? 1 : line.indexOf('=') + 1;
            const value = conceal(line.slice(start));
            return [line.slice(0, start), (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)(value) ?? (0,_hcl_functions_partial_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(value), '\n'];
        }));
    }
    if (format === 'binary' || format === 'ini' || documents.length > 1)
        return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Term */ .x1('secret', [file, documents]);
    return (0,_hcl_functions_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .encoded */ .dS)('decrypted', conceal(data), new _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .Term */ .x1('secret', [file, withoutSopsMetadata(text)]));
}


/***/ }),

/***/ 74970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ wildcardMatcher)
/* harmony export */ });
/** Tests for a text that is made of `pieces`, with any text between each two. It never backtracks. */
function wildcardMatcher([first = '', ...rest]) {
    const last = rest.pop();
    if (last === undefined)
        return (text) => text === first;
    return (text) => {
        if (!text.startsWith(first) || !text.endsWith(last))
            return false;
        let at = first.length;
        for (const middle of rest) {
            at = text.indexOf(middle, at);
            if (at < 0)
                return false;
            at += middle.length;
        }
        return at <= text.length - last.length;
    };
}


/***/ })

};
