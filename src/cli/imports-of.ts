import jsTokens from 'js-tokens';

const BETWEEN_WORDS = /^(WhiteSpace|LineTerminatorSequence|\w+Comment)$/;

/** The modules that a file names. Its tokens are enough to tell, so the command need not load the compiler twice. */
export function importsOf(source: string): string[] {
  const tokens = [...jsTokens(source)].filter(({ type }) => !BETWEEN_WORDS.test(type));
  return tokens.flatMap(({ type, value }, place) => {
    if (type !== 'StringLiteral') return [];
    const before = `${tokens[place - 2]?.value} ${tokens[place - 1]?.value}`;
    return / (from|import)$|^(import|require) \($/.test(before) ? [value.slice(1, -1)] : [];
  });
}
