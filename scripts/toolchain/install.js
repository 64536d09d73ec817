import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findConda, installFromConda } from './conda.js';
import { pins } from './pins.js';

export const root = path.resolve(import.meta.dirname, '../..');
export const toolsDir = path.join(root, '.tools');

/** Runs `npm ci` unless node_modules already holds the versions that the lock file names. */
export function installPackages() {
  const packagesIn = (file) =>
    fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {};
  const installed = packagesIn(path.join(root, 'node_modules/.package-lock.json'));
  const locked = Object.entries(packagesIn(path.join(root, 'package-lock.json')));
  const needed = locked.filter(([folder, { optional }]) => folder !== '' && !optional);
  if (needed.every(([folder, { version }]) => installed[folder]?.version === version)) return;
  console.error('Installing npm packages');
  execFileSync('npm', ['ci', '--ignore-scripts', '--include=dev'], { cwd: root, stdio: ['ignore', 2, 2] });
}

/** Puts the named programs in .tools/bin and the named providers in the mirror that .tools/tofurc names. */
export async function installTools(names) {
  for (const name of names) {
    const pin = pins[name];
    const prefix = path.join(toolsDir, 'packages', `${name}-${pin.version}`);
    const installed = path.join(prefix, '.installed');
    if (!fs.existsSync(installed)) {
      console.error(`Installing ${name} ${pin.version}`);
      fs.rmSync(prefix, { recursive: true, force: true });
      await download(name, pin, prefix);
      fs.writeFileSync(installed, '');
    }
    if (pin.provider) mirrorProvider(pin, prefix);
    else linkProgram(name, path.join(prefix, 'bin', pin.program ?? name));
  }
  const mirror = JSON.stringify(path.join(toolsDir, 'providers'));
  const settings = `provider_installation {\n  filesystem_mirror {\n    path = ${mirror}\n  }\n}\n`;
  const file = path.join(toolsDir, 'tofurc');
  if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== settings) fs.writeFileSync(file, settings);
}

async function download(name, pin, prefix) {
  const conda = findConda();
  if (conda) return installFromConda(conda, pin, prefix);
  const { installFromRelease } = await import('./releases.js');
  return installFromRelease(name, pin, prefix, toolsDir);
}

function linkProgram(name, program) {
  const link = path.join(toolsDir, 'bin', name);
  const target = path.relative(path.dirname(link), program);
  if (fs.existsSync(link) && fs.readlinkSync(link) === target) return;
  fs.mkdirSync(path.dirname(link), { recursive: true });
  fs.rmSync(link, { force: true });
  fs.symlinkSync(target, link);
}

/** Hard links, because the engines do not follow symbolic links in a mirror. */
function mirrorProvider({ provider, version }, prefix) {
  const address = path.join('hashicorp', provider, version);
  const source = path.join(prefix, 'plugins/registry.terraform.io', address);
  for (const registry of ['registry.terraform.io', 'registry.opentofu.org']) {
    for (const platform of fs.readdirSync(source)) {
      const folder = path.join(toolsDir, 'providers', registry, address, platform);
      fs.mkdirSync(folder, { recursive: true });
      for (const file of fs.readdirSync(path.join(source, platform))) {
        const link = path.join(folder, file);
        if (!fs.existsSync(link)) fs.linkSync(path.join(source, platform, file), link);
      }
    }
  }
}
