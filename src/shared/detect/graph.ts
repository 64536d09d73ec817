import { TerraceError } from '../errors.ts';
import { pathOf } from './unit.ts';

export interface GraphNode {
  id: string;
  dependencies: readonly { id: string }[];
}

/** Depth first with a stack of its own, since chains can be thousands deep. Edges that leave `nodes` are ignored. */
export function sortWithCycles<Node extends GraphNode>(
  nodes: readonly Node[],
): { order: Node[]; cycles: Node[][] } {
  const unvisited = new Map(nodes.map((node) => [node.id, node]));
  const depths = new Map<string, number>();
  const inCycle = new Set<string>();
  const path: { node: Node; next: number }[] = [];
  const order: Node[] = [];
  const cycles: Node[][] = [];
  const enter = (node: Node | undefined) => {
    if (!node) return;
    unvisited.delete(node.id);
    depths.set(node.id, path.push({ node, next: 0 }) - 1);
  };
  for (const { id } of nodes) {
    enter(unvisited.get(id));
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const edge = step.node.dependencies[step.next++];
      const depth = edge && depths.get(edge.id);
      if (!edge) {
        path.pop();
        depths.delete(step.node.id);
        order.push(step.node);
      } else if (depth === undefined) {
        enter(unvisited.get(edge.id));
      } else if (!inCycle.has(edge.id) && !inCycle.has(step.node.id)) {
        const cycle = path.slice(depth).map(({ node }) => node);
        for (const node of cycle) inCycle.add(node.id);
        cycles.push(cycle);
      }
    }
  }
  return { order, cycles };
}

export function describeCycle(cycle: readonly GraphNode[]): string {
  const paths = [...cycle, ...cycle.slice(0, 1)].map(({ id }) => pathOf(id));
  return `These units depend on each other in a cycle: ${paths.join(' -> ')}. Remove one of the dependencies.`;
}

/** Each unit after those that it depends on, and otherwise in the order given. A cycle is an error. */
export function dependencyOrder<Node extends GraphNode>(nodes: readonly Node[]): Node[] {
  const { order, cycles } = sortWithCycles(nodes);
  if (cycles[0]) throw new TerraceError(describeCycle(cycles[0]));
  return order;
}

/** For each id, the nodes that depend on it directly. */
export function dependentsById<Node extends GraphNode>(nodes: Iterable<Node>): Map<string, Node[]> {
  const dependents = new Map<string, Node[]>();
  for (const node of nodes) {
    for (const { id } of node.dependencies) {
      const list = dependents.get(id);
      if (list) list.push(node);
      else dependents.set(id, [node]);
    }
  }
  return dependents;
}

/** Groups with no edge between them, each in the order given. */
export function connectedGroups<Node extends GraphNode>(nodes: readonly Node[]): Node[][] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const dependents = dependentsById(nodes);
  const groupOf = new Map<string, Node[]>();
  const groups: Node[][] = [];
  for (const node of nodes) {
    if (!groupOf.has(node.id)) {
      const group: Node[] = [];
      groups.push(group);
      const members = new Set([node]);
      for (const member of members) {
        groupOf.set(member.id, group);
        for (const { id } of [...member.dependencies, ...(dependents.get(member.id) ?? [])]) {
          members.add(byId.get(id) ?? member);
        }
      }
    }
    groupOf.get(node.id)?.push(node);
  }
  return groups;
}
