/** The runtime's exceptions quote compiled code, as in `rides$teacupFrom.default[0]`. A learner wrote `rides[0]`. */

/** Compiled code reaches the module of an import by the import's name with this after it. */
export const FROM_SUFFIX = '$teacupFrom';

const ADDED: [code: RegExp, written: string][] = [
  [/\$teacupFrom(\.[\w$]+|\[.*?\])?/g, ''],
  // A variable is read through a function that has its name and a number.
  [/(?<=[\p{ID_Continue}$])\$teacup\d+(\(\.\.\.\))?/gu, ''],
  // The text of a function begins with its count of steps.
  [/\+\+\$teacupRunning.*?stillRunning\(".*?",\d+\)[,;]/g, ''],
  // These are the runtime's words for a value with no name, such as an awaited one.
  [
    /\$teacup\.(privatePlace(\(\.\.\.\))?\.\w+|\w+(\(\.\.\.\)| is not a function or its return value)?)/g,
    // eslint-disable-next-line teacup/no-loose-text -- the runtime's own words, which it never translates
    '(intermediate value)',
  ],
];

/** Call wherever an exception is caught, before anyone reads its message. */
export function restoreNames(error: unknown): void {
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return;
  if (typeof error.message !== 'string' || !error.message.includes('$teacup')) return;
  error.message = ADDED.reduce((message, [code, written]) => message.replace(code, written), error.message);
}
