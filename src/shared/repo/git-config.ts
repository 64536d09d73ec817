/** The variables that give git more settings, after those that `env` already gives it. */
export function gitConfigVariables(
  env: NodeJS.ProcessEnv,
  settings: readonly [key: string, value: string][],
): [name: string, value: string][] {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  return [
    ...settings.flatMap(([key, value], index): [string, string][] => [
      [`GIT_CONFIG_KEY_${first + index}`, key],
      [`GIT_CONFIG_VALUE_${first + index}`, value],
    ]),
    ['GIT_CONFIG_COUNT', String(first + settings.length)],
  ];
}
