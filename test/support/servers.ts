import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** An HTTP server in this process, on a port of its own. */
export async function serveOnLoopback(listener?: http.RequestListener) {
  const server = http.createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}`, stop: () => once(server.close(), 'close') };
}

export async function freePort(): Promise<number> {
  const { port, stop } = await serveOnLoopback();
  await stop();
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
