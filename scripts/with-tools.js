// Usage: node scripts/with-tools.js TOOL_SET COMMAND...
// Installs what is missing of a set in toolchain/pins.js, then runs the command with it on the PATH.
// Plain JavaScript with no packages, because it is what installs Node 24 and the packages.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { installPackages, installTools, root, toolsDir } from './toolchain/install.js';
import { toolSets } from './toolchain/pins.js';

const [set, command, ...args] = process.argv.slice(2);
if (!Object.hasOwn(toolSets, set) || !command) {
  console.error(`Usage: node scripts/with-tools.js ${Object.keys(toolSets).join('|')} COMMAND...`);
  process.exit(1);
}

try {
  installPackages();
  await installTools(toolSets[set]);
} catch (error) {
  console.error(`Could not install the tools: ${error.message}`);
  process.exit(1);
}

const folders = [path.join(toolsDir, 'bin'), path.join(root, 'node_modules/.bin'), process.env.PATH];
const { status, error } = spawnSync(command, args, {
  stdio: 'inherit',
  env: {
    ...process.env,
    PATH: folders.join(path.delimiter),
    TF_CLI_CONFIG_FILE: path.join(toolsDir, 'tofurc'),
    // Nothing here has a reason to look for updates or for a cloud's metadata service.
    CHECKPOINT_DISABLE: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    ACT_DISABLE_VERSION_CHECK: '1',
    MINIO_UPDATE: 'off',
    SOPS_DISABLE_VERSION_CHECK: '1',
    TRIVY_SKIP_CHECK_UPDATE: 'true',
    TRIVY_SKIP_VERSION_CHECK: 'true',
    TRIVY_DISABLE_TELEMETRY: 'true',
    TFLINT_DISABLE_VERSION_CHECK: '1',
  },
});
if (error) console.error(`Could not run ${command}: ${error.message}`);
process.exit(status ?? 1);
