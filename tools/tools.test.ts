import { Linter } from 'eslint';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { layerOrder } from './lint/layer-order.js';

const LOCK = '.cache/ensure.lock';

/** A checkout whose build does nothing but exit with this status. */
function checkout(status, files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'teacup-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync('tools/ensure.js', join(root, 'tools/ensure.js'));
  for (const [path, text] of Object.entries<string>({
    'package.json': '{ "type": "module" }',
    'package-lock.json': '{ "packages": {} }',
    'node_modules/vite/bin/vite.js': `process.exit(${status});`,
    'dist/empty': '',
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

function build(cwd, first = '') {
  const script = `${first}; import('./tools/ensure.js').then(({ ensure }) => ensure('cli'));`;
  return spawnSync(process.execPath, ['-e', script], { cwd, timeout: 60_000 }).status;
}

test('a build that fails leaves no lock', () => {
  const root = checkout(3);
  expect([build(root), existsSync(join(root, LOCK))]).toEqual([3, false]);
});

test('a lock that was left behind does not hold up a process with the same id', () => {
  expect(build(checkout(0, { [LOCK]: '' }), `fs.writeFileSync('${LOCK}', String(process.pid))`)).toBe(0);
});

test('an old lock is taken, though another process now has its id', () => {
  const root = checkout(0, { [LOCK]: String(process.pid) });
  utimesSync(join(root, LOCK), 0, 0);
  expect(build(root)).toBe(0);
});

test.each(['/teacup', '/home/src/teacup'])('layers are checked in a checkout at %s', (cwd) => {
  const config = {
    plugins: { teacup: { rules: { layerOrder } } },
    rules: { 'teacup/layerOrder': 2 },
  } as const;
  const code = `import '../../package.json'; import '../kernel/text'; import './ui/a'; import '../ui/a';`;
  expect(new Linter({ cwd }).verify(code, config, `${cwd}/src/world/a.js`)).toMatchObject([
    { message: "'world' may not import 'ui', which is not below it." },
  ]);
});
