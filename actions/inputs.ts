import * as core from '@actions/core';
import { TerraceError } from '../src/shared/errors.ts';
import { keyLines } from '../src/shared/secrets/age-keys.ts';

/** Undefined when the input is empty. */
export function countInput(name: string): number | undefined {
  const text = core.getInput(name);
  if (text === '') return undefined;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new TerraceError(`The input \`${name}\` is "${text}". It must be a whole number above 0.`);
}

/** Undefined when the input is empty. */
export function choiceInput<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = core.getInput(name);
  const choice = choices.find((candidate) => candidate === text);
  if (text === '' || choice) return choice;
  throw new TerraceError(`The input \`${name}\` is "${text}". It must be one of: ${choices.join(', ')}.`);
}

export function maxRounds(): number {
  return countInput('max-rounds') ?? 1;
}

/** Age keys from an input, or else from a variable, as age-keygen writes them. */
export function keysInput(name: string, variable: string): string[] {
  return keyLines([core.getInput(name) || (process.env[variable] ?? '')]);
}
