/** Installs and builds only what is stale. Plain JavaScript on Node alone, since it runs before any install. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const LONGEST_TURN_MS = 10 * 60_000;

const SHARED_INPUTS = [
  'src',
  'tools',
  'lessons',
  'translations',
  'docs',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

const BUILDS = {
  app: {
    title: 'the app',
    config: 'vite.config.ts',
    inputs: [...SHARED_INPUTS, 'vite.config.ts', 'index.html', 'public'],
    output: 'dist/app/index.html',
  },
  cli: {
    title: 'the command',
    config: 'tools/vite.cli.config.ts',
    inputs: SHARED_INPUTS,
    output: 'dist/cli/teacup.js',
  },
};

/** Brings the dependencies up to date, and then each of the builds named: 'app' or 'cli'. */
export async function ensure(...names) {
  if (!installed()) await exclusively(() => installed() || install());
  for (const name of names) {
    if (!built(name)) await exclusively(() => built(name) || build(name));
  }
}

function installed() {
  const wanted = JSON.parse(read('package-lock.json')).packages;
  const present = JSON.parse(read('node_modules/.package-lock.json') ?? '{}').packages ?? {};
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || optional || present[path]?.version === version,
  );
}

function install() {
  console.error('Installing dependencies…');
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down in the environment.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false');
}

function built(name) {
  return existsSync(join(ROOT, BUILDS[name].output)) && read(`dist/${name}.stamp`) === fingerprint(name);
}

function build(name) {
  const { title, config } = BUILDS[name];
  console.error(`Building ${title}…`);
  const stamp = fingerprint(name);
  rmSync(join(ROOT, `dist/${name}.stamp`), { force: true });
  run(`node node_modules/vite/bin/vite.js build --config ${config} --logLevel warn`);
  writeFileSync(join(ROOT, `dist/${name}.stamp`), stamp);
}

/** By content, since a checkout or a copy changes every file's time. */
function fingerprint(name) {
  const hash = createHash('sha256');
  for (const path of BUILDS[name].inputs.flatMap(filesUnder)) {
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

function filesUnder(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats || path.endsWith('.test.ts') || path.endsWith(`${sep}testing`)) return [];
  if (!stats.isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).sort();
  return names.flatMap((name) => filesUnder(join(path, name)));
}

function read(path) {
  return existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : null;
}

/** Standard output is left to the script that asked, which may be printing JSON. */
function run(command) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Scripts started together take turns, so that none runs what another is halfway through writing. */
async function exclusively(work) {
  const lock = join(ROOT, '.cache/ensure.lock');
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  while (!take(lock)) await sleep(200);
  const release = () => rmSync(lock, { force: true });
  process.once('exit', release);
  work();
  process.off('exit', release);
  release();
}

function take(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  if (isAbandoned(lock)) rmSync(lock, { force: true });
  return false;
}

/** A script that was killed leaves its lock, and its id may since have gone to another process, or to this one. */
function isAbandoned(lock) {
  try {
    const pid = Number(readFileSync(lock, 'utf8'));
    if (pid === process.pid || Date.now() - statSync(lock).mtimeMs > LONGEST_TURN_MS) return true;
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}
