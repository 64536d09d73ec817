import { type Bundle, openBundle } from '../shared/plan/bundle.ts';

/** Opens a bundle with TERRACE_PLAN_IDENTITY. Its clear copy is removed afterwards. */
export async function withBundle<Result>(
  file: string,
  use: (bundle: Bundle) => Result,
): Promise<Awaited<Result>> {
  const identity = process.env.TERRACE_PLAN_IDENTITY;
  const bundle = await openBundle(file, identity ? [identity] : []);
  try {
    return await use(bundle);
  } finally {
    bundle.close();
  }
}
