import jsTokens from 'js-tokens';
import { escapeHtml } from '../../kernel/strings';

/** Java's words too, since most lessons end with some. */
const KEYWORD =
  /^(abstract|async|await|boolean|break|catch|class|const|continue|else|export|extends|false|final|for|from|function|if|implements|import|int|interface|let|long|new|null|of|override|private|protected|public|readonly|return|static|super|this|throw|true|try|type|val|void|while)$/;

const COLOURED = ['ts', 'js', 'java', 'scala'];

/** A word of code that may be wider than the pane can break at its dots and brackets, instead of just anywhere. */
export function codeHtml(code: string): string {
  return escapeHtml(code).replace(/\S{28,}/g, (word) =>
    word.replace(/(?<=\w)(?=\.[a-z])|(?<=\()(?!\))/gi, '<wbr>'),
  );
}

function kindOf({ type, value }: { type: string; value: string }): string {
  if (type.endsWith('Comment')) return 'comment';
  if (/String|Template|Numeric/.test(type)) return 'literal';
  return KEYWORD.test(value) ? 'keyword' : '';
}

/** Stretches of code of one kind. */
function stretchesOf(code: string): { kind: string; text: string }[] {
  const stretches = [{ kind: '', text: '' }];
  for (const token of jsTokens(code)) {
    const last = stretches[stretches.length - 1];
    if (kindOf(token) === last.kind) last.text += token.value;
    else stretches.push({ kind: kindOf(token), text: token.value });
  }
  return stretches;
}

/** Each line knows its indent, so that in a narrow pane it can wrap under itself. */
export function codeBlockHtml(code: string, language = ''): string {
  const stretches = COLOURED.includes(language) ? stretchesOf(code) : [{ kind: '', text: code }];
  const coloured = stretches.map(({ kind, text }) =>
    text
      .split('\n')
      .map((piece) => (kind ? `<i class="${kind}">${codeHtml(piece)}</i>` : codeHtml(piece)))
      .join('\n'),
  );
  const indents = code.split('\n').map((line) => line.search(/\S|$/));
  const lines = coloured.join('').split('\n');
  const spans = lines.map((line, index) => `<span style="--indent: ${indents[index]}ch">${line}\n</span>`);
  return `<pre><code>${spans.join('')}</code></pre>`;
}
