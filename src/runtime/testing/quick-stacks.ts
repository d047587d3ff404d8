/** Runs before each test file. The engine makes blank errors to find a program's line, and they need no source map. */
import { afterAll } from 'vitest';

const withSourceMaps = Error.prepareStackTrace;
Error.prepareStackTrace = (error, frames) =>
  error.message ? withSourceMaps(error, frames) : [error.name, ...frames].join('\n    at ');

afterAll(() => void (Error.prepareStackTrace = withSourceMaps));
