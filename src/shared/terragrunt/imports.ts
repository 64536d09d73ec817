// The files that a script or a command loads without spelling out their names.

const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(?:\(([^)]*)|(.*))/gm;
const RELATIVE_IMPORT = /\b(?:from|import|require)[ (]+["'](\.\.?\/[^"'\n]+)["']/g;

/** Each name may be a module, a package, or a member of the one before it. */
function pythonImports(code: string): string[] {
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, from = '', listed, inline]) => {
    const parent = from.replace(/^\.*/, '');
    const start = `./${'../'.repeat(Math.max(from.length - parent.length - 1, 0))}`;
    const names = (listed ?? inline ?? '').split(',').flatMap((name) => /[\w.]+/.exec(name) ?? []);
    return [parent, ...names.map((name) => `${parent}.${name}`)].flatMap((name) => {
      const segments = name.split('.').filter(Boolean);
      const paths = segments.map((_, at) => start + segments.slice(0, at + 1).join('/'));
      return paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
    });
  });
}

/** Paths that the imports of a Python or JavaScript file may lead to. Most do not exist. */
export function importsOf(file: string, code: string): string[] {
  if (file.endsWith('.py') || /^#!.*python/.test(code)) return [...new Set(pythonImports(code))];
  if (!/\.([cm]?js|ts)$/.test(file)) return [];
  return [...code.matchAll(RELATIVE_IMPORT)].flatMap(([, path = '']) =>
    ['.js', '.ts', '.json', '/index.js', '/index.ts'].map((end) => path + end),
  );
}

const OWN_FILES = new Map([
  ['make', ['Makefile']],
  ['just', ['justfile', 'Justfile']],
  ['task', ['Taskfile.yml', 'Taskfile.yaml']],
]);

/** What the programs of a command line look for in the folder that they run in. */
export function loadedBy(command: string): string[] {
  const modules = Array.from(
    command.matchAll(/\bpython[\d.]* +-m +([\w.]+)/g),
    ([, name]) => `import ${name ?? ''}.__main__`,
  );
  const programs = command.split(/[\s;&|()]+/);
  return [...pythonImports(modules.join('\n')), ...programs.flatMap((word) => OWN_FILES.get(word) ?? [])];
}
