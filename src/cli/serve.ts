import type { Command } from 'commander';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import sirv from 'sirv';
import { msg } from '../kernel/message';
import { HOSTING_HEADERS } from '../runtime/sandbox/isolation';
import { Failure } from './failure';
import { t } from './language';
import { wholeNumberUpTo } from './options';
import { printError } from './terminal';

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = 8327;
const LAST_PORT = 65535;
const ANSWER_WITHIN_MS = 3000;

const APP_FOLDER = fileURLToPath(new URL('../app', import.meta.url));

export function addCommands(teacup: Command): void {
  teacup
    .command('serve', { isDefault: true })
    .description(t('serve the app on this machine (the default)'))
    .option('--port <N>', t('the port to serve on'), wholeNumberUpTo(LAST_PORT), DEFAULT_PORT)
    .option('--open', t('open it in the browser'))
    .showHelpAfterError(t('To run a program, write: teacup run FILE'))
    .allowExcessArguments()
    .action(serve);
}

const addressOf = (port: number): string => `http://${LOOPBACK}:${port}/`;

/** A browser keeps drafts by address, so this never moves to another port: they would seem to be gone. */
async function serve(options: { port: number; open?: boolean }, command: Command): Promise<void> {
  // As the default command, it is also given any word that names no other.
  const [word] = command.args;
  if (word !== undefined) {
    const known = command.parent!.commands.map((other) => other.name());
    command.error(t("error: There is no command ''{word}''. The commands are {known}.", { word, known }));
  }
  const port = await listen(options.port);
  const url = addressOf(port ?? options.port);
  if (port === null) await refuseUnlessThisTeacup(options.port);
  console.log(
    port === null ? t('Teacup is already running at {url}', { url }) : t('Teacup is at {url}', { url }),
  );
  if (options.open)
    await open(url).catch(() => printError(msg('No browser could be opened. Open that address in one.')));
}

/** Null if the port is taken. */
async function listen(port: number): Promise<number | null> {
  // `dev` looks each file up afresh, so that a rebuild needs no restart.
  const files = sirv(APP_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HOSTING_HEADERS)) response.setHeader(name, value);
    files(request, response);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return null;
    throw new Failure(msg('Cannot serve on port {port}: {message}', { port: String(port), message }));
  }
}

async function refuseUnlessThisTeacup(port: number): Promise<void> {
  const url = addressOf(port);
  const page = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(ANSWER_WITHIN_MS) })
    .then((response) => response.text())
    .catch(() => '');
  // The page names the build's files by their hashes.
  if (page === readFileSync(`${APP_FOLDER}/index.html`, 'utf8')) return;
  throw new Failure(
    page.includes('<title>Teacup</title>')
      ? msg(
          'Another version of Teacup is running at {url}. Stop it and start this one again, and your drafts will be there.',
          { url },
        )
      : msg(
          'Another program is using port {port}, and your browser keeps your drafts under that port. Stop that program and try again. Or choose a port to use from now on, which has drafts of its own: teacup --port {other}, or npm start -- --port {other}',
          { port: String(port), other: String(port === LAST_PORT ? port - 1 : port + 1) },
        ),
  );
}
