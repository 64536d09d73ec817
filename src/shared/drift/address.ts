const MODULE_STEP = /module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\./y;

/** Takes `module.a["x"].aws_vpc.main[0]` apart into `module.a["x"]`, `aws_vpc` and `main`. */
export function splitAddress(address: string): { module: string; type: string; name: string } {
  let end = 0;
  MODULE_STEP.lastIndex = 0;
  while (MODULE_STEP.test(address)) end = MODULE_STEP.lastIndex;
  const [type = '', name = ''] = address.slice(end).split(/[.[]/, 2);
  return { module: address.slice(0, Math.max(0, end - 1)), type, name };
}
