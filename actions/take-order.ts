import * as core from '@actions/core';
import type { Detector } from '../src/shared/github/detector.ts';
import { makeOrder } from '../src/shared/github/make-order.ts';
import { loadOrder, type Order, type Purpose } from '../src/shared/github/order.ts';
import type { WorkflowJob } from '../src/shared/github/workflow-job.ts';
import { listOf } from '../src/shared/github/workflow-run.ts';

/**
 * The order in the input `order`. Without it, detects afresh from the inputs `environments` and `base`,
 * with one job for each environment unless `unitsPerJob` is given.
 */
export function takeOrder(
  job: WorkflowJob,
  detector: Detector,
  purpose: Purpose | undefined,
  unitsPerJob = Infinity,
): Promise<Order> {
  const given = core.getInput('order');
  if (given || core.getInput('job')) return loadOrder(job, given);
  const scope = listOf(core.getInput('environments'));
  return makeOrder(job, detector, { purpose, scope, base: core.getInput('base'), unitsPerJob });
}
