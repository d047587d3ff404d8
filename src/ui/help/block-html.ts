import { Marked, type Token } from 'marked';
import { escapeHtml } from '../../kernel/strings';
import { codeBlockHtml, codeHtml } from '../../learn/text/code-html';
import { placeOf } from './manual';

/**
 * Renders the blocks of one page. A link to another page has no address, since the page's address belongs to the
 * program that is open. A link to something that is not in the app is left as text.
 */
export function blockRenderer(path: string, pages: ReadonlyMap<string, unknown>): (block: Token) => string {
  const marked = new Marked({
    renderer: {
      code: ({ text, lang }) => codeBlockHtml(text, lang?.split(' ')[0]),
      codespan: ({ text }) => `<code>${codeHtml(text)}</code>`,
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        const place = placeOf(href, path);
        if (!place) return `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer">${label}</a>`;
        if (!pages.has(place.path)) return label;
        return `<a role="link" tabindex="0" data-path="${place.path}" data-anchor="${place.anchor}">${label}</a>`;
      },
    },
  });
  return (block) => marked.parser([block]);
}
