import { spellOut } from '../hcl/holes.ts';
import type { Mapping } from '../hcl/values.ts';
import type { Fault } from './config-file.ts';
import { generatedFiles, parseGenerated } from './generated.ts';
import { analyseModule, type Backend, closureOf, type Module, readCode } from './module.ts';
import type { Reader } from './reader.ts';
import { resolveSource, sourceOf, type Sources } from './source.ts';

/** All the code that the engine sees for a unit. */
export interface UnitCode {
  /** With no source, the unit's own folder is its module. */
  sources: Sources;
  /** The closure, root modules first. */
  modules: Module[];
  /** What Terragrunt adds to the root module: code beside the unit, and generated code. */
  added: Module[];
  backend: Backend | undefined;
  /** Whether some generated code could not be read. */
  incomplete: boolean;
}

/** `depth` `paths` leaves out generated code that names no module, which is nearly all of it. */
export function codeOf(reader: Reader, unit: string, settings: Mapping, depth: 'paths' | 'all'): UnitCode {
  const source = sourceOf(settings);
  const sources =
    source === undefined ? { local: [unit], remote: [] } : resolveSource(reader, unit, source, 'terragrunt');
  const roots = sources.local.length > 0 ? sources.local : [unit];
  const faults: Fault[] = [];
  const beside = sources.local.includes(unit) ? [] : readCode(reader, unit, faults);
  const wanted = generatedFiles(settings).filter(
    ({ contents }) => depth === 'all' || spellOut(contents, () => 'module').includes('module'),
  );
  const [only] = sources.local;
  if (wanted.length + beside.length + faults.length === 0 && sources.local.length < 2) {
    const modules = only === undefined ? [] : closureOf(reader, only);
    return { sources, modules, added: [], backend: modules[0]?.backend, incomplete: false };
  }
  const generated = parseGenerated(wanted);
  const files = [...beside, ...generated.files];
  // A call to `./x` may find its folder in the source or beside the unit, since both are copied to one place.
  const added =
    files.length + faults.length === 0
      ? []
      : [...new Set([...roots, unit])].map((root) => ({ ...analyseModule(reader, root, files), faults }));
  const called = added
    .flatMap(({ calls }) => calls.map(({ folder }) => folder))
    .filter((folder) => reader.locate(folder).kind !== 'missing');
  const closures = [...sources.local, ...called].map((folder) => closureOf(reader, folder));
  const modules = closures.length === 1 ? (closures[0] ?? []) : [...new Set(closures.flat())];

  const own = added[0]?.backend;
  const restored = own && { ...own, config: generated.restore(own.config) };
  const inModule = sources.local.length > 0 ? modules[0]?.backend : undefined;
  const yields = wanted.some(
    ({ path, ifExists }) => path === own?.file && ifExists === 'skip' && inModule?.file.endsWith(`/${path}`),
  );
  return {
    sources,
    modules,
    added,
    backend: yields ? inModule : (restored ?? inModule),
    incomplete: generated.incomplete,
  };
}
