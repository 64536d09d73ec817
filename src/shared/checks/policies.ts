import type { UnitName } from '../detect/unit.ts';
import { messageOf } from '../errors.ts';
import type { PolicyMessage } from '../runner/conftest.ts';
import { maskPlan } from '../runner/masked-plan.ts';
import type { PlanJson } from '../runner/plan-json.ts';
import type { UnitSecrets } from '../secrets/unit-secrets.ts';
import type { Finding } from './finding.ts';
import type { PolicySet } from './policy-set.ts';

export interface PolicySubject {
  unit: UnitName;
  plan: PlanJson;
  /** `plan` as the engine printed it, since parsing rounds large numbers. */
  json: string;
  secrets: UnitSecrets;
}

const keyOf = ({ rule, text }: PolicyMessage) => `${rule}\n${text}`;

/**
 * The two sets run apart, because together an `exception` rule or a data file of the head's would switch
 * off a rule of the base's.
 */
export async function reviewPolicies(
  sets: { head: PolicySet | undefined; base: PolicySet | undefined },
  subject: PolicySubject,
): Promise<Finding[]> {
  const ofHead = sets.head ? await findingsOf(sets.head, subject) : [];
  const ofBase = sets.base ? await findingsOf(sets.base, subject) : [];
  const known = new Set(ofHead.filter(({ severity }) => severity === 'error').map(({ message }) => message));
  const stillDenied = ofBase.filter(({ severity, message }) => severity === 'error' && !known.has(message));
  const why = 'This is the policy as it was before this change. To relax it, merge that on its own first.';
  return [...ofHead, ...stillDenied.map((one) => ({ ...one, message: `${one.message}\n${why}` }))];
}

/**
 * A policy can print any value in any form, which no search for known secrets would find. So the verdict
 * comes from the real plan, and a text is shown only if the plan without its secrets gives that text too.
 */
async function findingsOf(evaluate: PolicySet, subject: PolicySubject): Promise<Finding[]> {
  const { unit, plan, json, secrets } = subject;
  const finding = (severity: Finding['severity'], message: string): Finding => ({
    check: 'policy',
    severity,
    message,
    path: unit.path,
  });
  let messages;
  try {
    ({ messages } = await evaluate(json, unit));
  } catch (error) {
    return [finding('error', secrets.redact(messageOf(error)))];
  }
  if (messages.length === 0) return [];

  const masked = await evaluate(JSON.stringify(maskPlan(plan, secrets)), unit).catch(() => undefined);
  const harmless = new Set(masked?.messages.map(keyOf));
  const addresses = new Set(plan.resource_changes?.map(({ address }) => address));
  const findings = new Map<string, Finding>();
  for (const message of messages) {
    const shown = harmless.has(keyOf(message))
      ? secrets.redact(message.text)
      : withheld(message.text, addresses, secrets);
    const text = `${shown} (${message.rule})`;
    findings.set(text, finding(message.kind === 'deny' ? 'error' : 'warning', text));
  }
  // Conftest goes through its rules in a random order.
  return [...findings].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, one]) => one);
}

function withheld(text: string, addresses: ReadonlySet<string>, secrets: UnitSecrets): string {
  const words = text.match(/[\w-]+(?:\.[\w-]+|\[(?:\d+|"(?:[^"\\]|\\.)*")\])*/g) ?? [];
  const named = [...new Set(words)].filter((word) => addresses.has(word));
  const about = named.length > 0 ? ` about ${named.map((one) => secrets.address(one)).join(', ')}` : '';
  return `The message${about} is withheld, because it depends on a hidden value`;
}
