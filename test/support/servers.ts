import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a server and waits until `ready` resolves to true. Returns the function that stops it. */
export async function startServer(
  [program, ...args]: [string, ...string[]],
  ready: () => Promise<boolean>,
  env: NodeJS.ProcessEnv = {},
): Promise<() => Promise<void>> {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log = (log + chunk.toString()).slice(-4000)));
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const stop = async () => {
    child.kill('SIGKILL');
    await closed;
  };
  for (let attempt = 0; attempt < 1200 && child.exitCode === null; attempt++) {
    if (await ready().catch(() => false)) return stop;
    await sleep(100);
  }
  await stop();
  throw new Error(`${program} did not become ready:\n${log}`);
}
