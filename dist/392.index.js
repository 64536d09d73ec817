export const id = 392;
export const ids = [392];
export const modules = {

/***/ 79122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   i1: () => (/* binding */ PathList),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
// Paths here are relative to the repository root, which is `.`, and already clean.
function parentOf(path) {
    const end = path.lastIndexOf('/');
    return end < 0 ? '.' : path.slice(0, end);
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function childOf(folder, name) {
    return folder === '.' ? name : `${folder}/${name}`;
}
/** Whether `path` is `folder` or lies below it. */
function isWithin(path, folder) {
    return (folder === '.' ||
        (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/')));
}
/** `path` must be within `folder`. */
function relativeTo(folder, path) {
    return folder === '.' ? path : path.slice(folder.length + 1) || '.';
}
/** The folder and those above it, nearest first. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== '.';)
        folders.push((current = parentOf(current)));
    return folders;
}
/** A path or a glob as a person wrote it, without a leading `./` or a trailing slash. */
function cleanPath(written) {
    return written.replace(/^(\.\/)+(?=.)|\/+$/g, '');
}
const NOT_PLAIN = /(?:^|\/)\.{0,2}(?:\/|$)/;
/** Follows a relative path. Undefined when it climbs out of the repository. */
function follow(folder, relative) {
    if (relative !== '' && !NOT_PLAIN.test(relative))
        return childOf(folder, relative);
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..' && path === '.')
            return undefined;
        if (segment === '..')
            path = parentOf(path);
        else if (segment !== '.' && segment !== '')
            path = childOf(path, segment);
    }
    return path;
}
/** Answers questions about folders from a sorted list of files, so no index of folders has to be built. */
class PathList {
    all;
    constructor(paths) {
        this.all = [...paths].sort();
    }
    below(folder) {
        // `0` is the character after `/`.
        return folder === '.'
            ? this.all
            : this.all.slice(this.#firstFrom(`${folder}/`), this.#firstFrom(`${folder}0`));
    }
    /** The files directly in a folder. */
    in(folder) {
        const prefix = childOf(folder, '');
        const files = [];
        for (let at = this.#firstFrom(prefix), path = this.all[at]; path?.startsWith(prefix); path = this.all[at]) {
            const slash = path.indexOf('/', prefix.length);
            if (slash < 0)
                files.push(path);
            at = slash < 0 ? at + 1 : this.#firstFrom(`${path.slice(0, slash)}0`);
        }
        return files;
    }
    hasBelow(folder) {
        return folder === '.' || (this.all[this.#firstFrom(`${folder}/`)]?.startsWith(`${folder}/`) ?? false);
    }
    #firstFrom(text) {
        let [low, high] = [0, this.all.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((this.all[middle] ?? '') < text)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}


/***/ }),

/***/ 80392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseSettings: () => (/* binding */ parseSettings)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
;// CONCATENATED MODULE: ./src/shared/repo/settings-schema.ts



const settings_schema_name = schemas/* string */.YjP().min(1);
/** Relative to the repository root. `./live/a/` and `live/a` mean the same. */
const repositoryPath = schemas/* string */.YjP()
    .min(1)
    .refine((path) => !/^\/|(^|\/)\.\.(\/|$)/.test(path), 'must be relative to the repository root, with no ".."')
    .overwrite(paths/* cleanPath */.ts);
const settings_schema_paths = (description) => schemas/* array */.YOg(repositoryPath).default([]).describe(description);
const names = (description) => schemas/* array */.YOg(settings_schema_name).default([]).describe(description);
const environmentName = schemas/* string */.YjP()
    .regex(/^[^\p{C}:/\\]+$/u, 'an environment name holds no colon, slash or control character');
const variables = schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/, 'is not a variable name'), schemas/* string */.YjP('must be a string: quote it'))
    .default({})
    .describe('Environment variables for every command. They are committed, so they are public.');
const Cloud = schemas/* strictObject */.rej({
    aws: schemas/* strictObject */.rej({
        region: settings_schema_name,
        plan_role: settings_schema_name,
        apply_role: settings_schema_name,
        session_seconds: schemas/* int */.Whr()
            .min(900)
            .max(43_200)
            .optional()
            .describe('How long a role lasts. Default: 3600.'),
    })
        .optional(),
    google: schemas/* strictObject */.rej({
        workload_identity_provider: settings_schema_name,
        plan_service_account: settings_schema_name,
        apply_service_account: settings_schema_name,
    })
        .optional(),
    azure: schemas/* strictObject */.rej({ tenant_id: settings_schema_name, subscription_id: settings_schema_name, plan_client_id: settings_schema_name, apply_client_id: settings_schema_name })
        .optional(),
    yandex: schemas/* strictObject */.rej({ plan_service_account: settings_schema_name, apply_service_account: settings_schema_name }).optional(),
});
const Environment = schemas/* strictObject */.rej({
    paths: settings_schema_paths('Globs for its units. A glob also matches everything below it. A folder that is named exactly is a unit even if it looks like a template. Default: `**/live/<name>`.'),
    variables,
    approval: schemas/* enum */.k5n(['environment', 'pull-request', 'none'])
        .default('environment')
        .describe('What must happen before a plan is applied on GitHub.'),
    github_environment: schemas/* string */.YjP()
        .min(1)
        .optional()
        .describe('The GitHub environment of its apply job. Default: its name.'),
    plan_environment: schemas/* string */.YjP()
        .min(1)
        .optional()
        .describe('A GitHub environment for its plan and drift jobs.'),
    cloud: Cloud.optional().describe('The roles that the reusable workflows take by OIDC, to plan and to apply.'),
    after: schemas/* array */.YOg(environmentName).default([]).describe('Environments that are applied first.'),
});
const rootOptions = {
    var_files: schemas/* array */.YOg(settings_schema_name).optional().describe('Passed as -var-file; relative to the root module.'),
    backend_config: schemas/* array */.YOg(settings_schema_name).optional().describe('Passed as -backend-config: a file or `key=value`.'),
    workspace: settings_schema_name.optional().describe('The workspace to select.'),
};
const Root = schemas/* strictObject */.rej({
    path: repositoryPath.describe('The folder of a root module, or a glob for several.'),
    depends_on: settings_schema_paths('Units that are applied first, besides those found through terraform_remote_state.'),
    ...rootOptions,
    environments: schemas/* record */.g1P(environmentName, schemas/* strictObject */.rej(rootOptions).prefault({}))
        .optional()
        .describe('Deploys the folder once for each environment named, with these options.'),
});
const ResourcePattern = schemas/* strictObject */.rej({
    resources: schemas/* array */.YOg(settings_schema_name).min(1).describe('Resource types or addresses; `*` matches any text.'),
    units: settings_schema_paths('Globs for the units that this covers. Default: all.'),
});
const Checks = schemas/* strictObject */.rej({
    fmt: schemas/* boolean */.zMY().default(settings/* defaultSettings */.L6.checks.fmt).describe('Terragrunt and engine formatting.'),
    validate: schemas/* boolean */.zMY().default(settings/* defaultSettings */.L6.checks.validate).describe('`validate` with no backend.'),
    test: schemas/* boolean */.zMY().default(settings/* defaultSettings */.L6.checks.test).describe('The tests of changed modules.'),
    tflint: schemas/* boolean */.zMY().default(settings/* defaultSettings */.L6.checks.tflint).describe("tflint with the repository's .tflint.hcl."),
    trivy: schemas/* boolean */.zMY().default(settings/* defaultSettings */.L6.checks.trivy).describe('`trivy config`.'),
    infracost: schemas/* boolean */.zMY()
        .default(settings/* defaultSettings */.L6.checks.infracost)
        .describe('The monthly cost difference of each plan.'),
    commands: schemas/* array */.YOg(schemas/* strictObject */.rej({
        name: settings_schema_name.describe('Shown with its findings.'),
        run: schemas/* array */.YOg(schemas/* string */.YjP()).min(1).describe('The program and its arguments. No shell reads them.'),
        in: schemas/* enum */.k5n(['module', 'unit', 'repository']).default('module').describe('Where it runs.'),
    }))
        .default([])
        .describe('Commands of your own. A non-zero exit fails the check.'),
});
const Drift = schemas/* strictObject */.rej({
    max_new_issues: schemas/* int */.Whr()
        .min(0)
        .default(settings/* defaultSettings */.L6.drift.max_new_issues)
        .describe('The most issues that one sweep opens for an environment. One more sums up the rest.'),
    owners: schemas/* array */.YOg(schemas/* strictObject */.rej({
        paths: schemas/* array */.YOg(repositoryPath).min(1).describe('Globs for the units that they own.'),
        labels: schemas/* array */.YOg(settings_schema_name.max(50)).default([]).describe('Labels for the issue.'),
        assignees: names('Logins to assign.'),
        urgent: schemas/* boolean */.zMY()
            .default(false)
            .describe('Marks the issue urgent, and opens it ahead of the others.'),
    }))
        .default([])
        .describe('Who gets the drift issues of which units.'),
});
const Settings = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1, 'only format 1 is known; a later one needs a newer release of Terrace')
        .default(1)
        .describe('The format of this file.'),
    environments: schemas/* record */.g1P(environmentName, Environment.prefault({}))
        .default({})
        .describe('Environments by name.'),
    ignore: settings_schema_paths('Globs for units that Terrace leaves alone, and for files whose changes select nothing.'),
    extra_inputs: schemas/* array */.YOg(schemas/* strictObject */.rej({
        units: schemas/* array */.YOg(repositoryPath).min(1).describe('Globs for the units that read the files.'),
        files: schemas/* array */.YOg(repositoryPath).min(1).describe('Globs for the files.'),
    }))
        .default([])
        .describe('Files that units read in a way that their configuration does not show.'),
    roots: schemas/* array */.YOg(Root).default([]).describe('Plain Terraform or OpenTofu root modules.'),
    destroy: settings_schema_paths('Removed units whose resources are to be destroyed, as `path` or `environment:path`.'),
    forget: settings_schema_paths('Removed units, and old states of moved ones, whose resources are to be left alone.'),
    public_variables: names('Names or globs of `get_env` variables that hold no secret.'),
    public_commands: names('Programs whose `run_cmd` output holds no secret.'),
    show_values: schemas/* boolean */.zMY()
        .default(settings/* defaultSettings */.L6.show_values)
        .describe('When false, reports name attributes only.'),
    policies: settings_schema_paths('Folders of Conftest policies that every plan must pass.'),
    protected: schemas/* array */.YOg(ResourcePattern)
        .default([])
        .describe('Resources whose delete or replace fails the plan.'),
    allow_delete: schemas/* array */.YOg(schemas/* strictObject */.rej({
        unit: repositoryPath.describe('The path of the unit.'),
        address: settings_schema_name.describe('The exact address of the resource.'),
    }))
        .default([])
        .describe('Protected resources that may be deleted or replaced.'),
    checks: Checks.prefault({}).describe('What `terrace check` runs.'),
    drift: Drift.prefault({}).describe('How drift is reported.'),
})
    .meta({ title: settings/* SETTINGS_FILE */.tP });

// EXTERNAL MODULE: ./src/shared/repo/text-faults.ts
var text_faults = __webpack_require__(51965);
;// CONCATENATED MODULE: ./src/shared/repo/settings-parser.ts





/** Validates the text of .terrace.yml. Each fault is reported with its line. */
function parseSettings(text) {
    if (text.includes('\0'))
        refuse(['it is not UTF-8 text (UTF-16?). Save it as UTF-8.']);
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false });
    const lineAt = (offset) => `line ${lineCounter.linePos(offset).line}`;
    const [syntaxError] = document.errors;
    if (syntaxError) {
        const { line } = lineCounter.linePos(syntaxError.pos[0]);
        refuse([`line ${line}: ${(0,text_faults/* hiddenFault */.h)(text, line) ?? syntaxError.message}`]);
    }
    let data;
    try {
        data = withoutNulls(document.toJS());
    }
    catch (error) {
        refuse([(0,errors/* messageOf */.bD)(error)]);
    }
    const parsed = Settings.safeParse(data ?? {});
    if (!parsed.success) {
        refuse(parsed.error.issues.map((issue) => {
            const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
            const node = document.getIn(path, true) ?? document.getIn(path.slice(0, -1), true);
            const line = (0,dist/* isNode */.Ll)(node) && node.range ? `${lineAt(node.range[0])}: ` : '';
            const message = issue.code === 'invalid_key' ? issue.issues[0]?.message : issue.message;
            return `${line}${path.join('.') || 'the file'}: ${message ?? issue.message}`;
        }));
    }
    return parsed.data;
}
/** A key with nothing after it, as when its entries are commented out, means its default. */
function withoutNulls(value) {
    if (value === null)
        return undefined;
    if (Array.isArray(value))
        return value.map(withoutNulls);
    if (typeof value !== 'object')
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withoutNulls(entry)]));
}
function refuse(faults) {
    throw new errors/* TerraceError */.HR(`${settings/* SETTINGS_FILE */.tP} is not valid: ${faults.join('; ')}`);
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


/***/ })

};
