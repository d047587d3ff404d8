/** A lesson's Markdown as HTML. Links with a scheme of Teacup's own point at the screen, or mark a figure. */
import { Marked } from 'marked';
import type { Tokens } from 'marked';
import { escapeHtml } from '../../kernel/strings';
import { POINTERS, type Pointer } from '../pointer';
import { codeBlockHtml, codeHtml } from './code-html';
import type { Glossary, Term } from './glossary';

const REFERENCE = new RegExp(`^(figure|${POINTERS.join('|')}):(.*)$`);

export interface Reference {
  kind: Pointer | 'figure';
  name: string;
  /** The link's text. */
  text: string;
}

/** A line never breaks between a figure and its unit. Code is left as it is, to be copied. */
function withUnitsKept(html: string): string {
  return html.replace(/<code>.*?<\/code>|(?<=\d)\s(?=(?:ms|s|[kKM]B|°[CF])\b)/gs, (found) =>
    found.length === 1 ? '\u00a0' : found,
  );
}

/** Not a `<button>`, which cannot flow with the text, and would leave its full stop alone on the next line. */
function button(kind: Pointer, name: string, label: string): string {
  return `<span role="button" tabindex="0" data-kind="${kind}" data-name="${escapeHtml(name)}">${label}</span>`;
}

/** Renders one lesson's texts, in the order in which they are read. The first use of each term links to the glossary. */
export class Prose {
  /** All that the text rendered so far refers to. */
  readonly references: Reference[] = [];
  /** The terms that it has used without having taught them. */
  readonly assumed = new Set<Term>();
  private readonly linked = new Set<Term>();
  private readonly taught = new Set<Term>();
  private inControl = false;
  private readonly marked: Marked = new Marked({
    renderer: {
      link: (link) => this.link(link),
      image: ({ text }) => escapeHtml(text),
      html: ({ text }) => escapeHtml(text),
      code: ({ text, lang }) => codeBlockHtml(text, lang),
      codespan: ({ text }) => this.codeSpan(text),
      text: (token) => ('tokens' in token && token.tokens ? false : this.withTerms(token.text)),
    },
  });

  constructor(private readonly glossary: Glossary) {}

  block(markdown: string): string {
    return withUnitsKept(this.marked.parse(markdown, { async: false }));
  }

  inline(markdown: string): string {
    return withUnitsKept(this.marked.parseInline(markdown.trim(), { async: false }));
  }

  /** For the text of a control, in which a term cannot be a button of its own. */
  label(markdown: string): string {
    const { inControl } = this;
    this.inControl = true;
    const html = this.inline(markdown);
    this.inControl = inControl;
    return html;
  }

  /** Notes a use of a term, and says whether to link it. */
  private uses(term: Term): boolean {
    if (!this.taught.has(term)) this.assumed.add(term);
    if (this.inControl || this.linked.has(term)) return false;
    this.linked.add(term);
    return true;
  }

  private withTerms(text: string): string {
    let html = '';
    let done = 0;
    for (const { term, start, end } of this.glossary.usesIn(text, false)) {
      if (!this.uses(term)) continue;
      html +=
        escapeHtml(text.slice(done, start)) + button('term', term.id, escapeHtml(text.slice(start, end)));
      done = end;
    }
    return html + escapeHtml(text.slice(done));
  }

  private codeSpan(code: string): string {
    const html = `<code>${codeHtml(code)}</code>`;
    for (const { term, start, end } of this.glossary.usesIn(code, true)) {
      if (end - start === code.length) return this.uses(term) ? button('term', term.id, html) : html;
      if (!this.taught.has(term)) this.assumed.add(term);
    }
    return html;
  }

  private link({ href, text }: Tokens.Link): string {
    const match = REFERENCE.exec(href);
    if (!match)
      return `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer">${this.label(text)}</a>`;
    const kind = match[1] as Reference['kind'];
    const name = match[2] || text.replaceAll('`', '').replace(/\s+/g, ' ');
    const { inControl } = this;
    const term = kind === 'term' ? this.glossary.find(name) : undefined;
    this.references.push({ kind, name: term?.id ?? name, text });
    if (term) for (const terms of [this.taught, this.linked]) terms.add(term);
    // A component may be named like a term without being one.
    const label = kind === 'node' && !match[2] ? escapeHtml(name) : this.label(text);
    if (kind === 'figure' || (inControl && kind !== 'term')) return label;
    if (kind !== 'term') return button(kind, name, label);
    return `<dfn>${term && !inControl ? button(kind, term.id, label) : label}</dfn>`;
  }
}
