/** A language that is English in brackets. Whatever shows outside brackets was never offered for translation. */
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { readPo } from '../../src/learn/translation/po-file';

export const pseudo = (english: string): string => `⟦${english}⟧`;

/** Other tests see to it that these files hold all of the English. */
function catalog(path: string) {
  return [...readPo(path).keys()].map((english) => [
    english,
    // Each item of a list, and each cell of a table, is bracketed by itself.
    /^([-*|]|\d+\.) /.test(english)
      ? english.replace(/(?<=^(?:[-*]|\d+\.) ).+|(?<=\| )[^|\n]*[a-z][^|\n]*(?= \|)/gm, pseudo)
      : pseudo(english),
  ]);
}

/** It takes the place of Russian, so `?lang=ru` opens it. */
export async function withPseudoLanguage(page: Page): Promise<void> {
  const words = {
    messages: catalog('translations/ru/app.po'),
    glossary: catalog('translations/ru/glossary.po'),
    lessons: Object.fromEntries(
      readdirSync('lessons').map((name) => [name.replace(/^\d+-/, ''), catalog(`lessons/${name}/ru.po`)]),
    ),
  };
  await page.addInitScript(() => {
    const painted = ((window as any).painted = new Set<string>());
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { fillText } = prototype;
      prototype.fillText = function (text, ...place) {
        painted.add(text);
        fillText.call(this, text, ...place);
      };
    }
  });
  const body = `export default ${JSON.stringify(words)}`;
  await page.route(/assets\/app-[\w-]+\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
}

/** The names in these source files, which show as they are. */
export function wordsIn(...paths: string[]): string[] {
  const texts = paths.map((path) => readFileSync(path, 'utf8'));
  return texts.flatMap((text) => text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').match(/[A-Za-z]+/g) ?? []);
}

/** The words outside brackets, in the page's text and labels, and in all that it has painted on a canvas. Code is left out. */
export function untranslatedWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const CODE = 'code, kbd, pre, textarea, script, style, noscript, [lang]:not(html)';
    // A label that is cut short loses part of a word, and its closing brackets.
    const painted = [...(window as any).painted].map((text) => text.replace(/\w*…$/, '⟧⟧⟧'));
    const texts: string[] = [document.title, '', ...painted];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
      if (!walker.currentNode.parentElement!.closest(CODE)) texts[1] += ` ${walker.currentNode.textContent}`;
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
      for (const element of document.querySelectorAll(`[${name}]:not([hidden])`))
        texts.push(element.getAttribute(name)!);
    return texts.flatMap((text) => {
      for (let before; before !== text;) text = (before = text).replace(/⟦[^⟦⟧]*⟧/g, ' ');
      // Names such as topology.workers, node-1 and $commit are no prose.
      return text.replace(/\S*(\w[-.:_]\w|\$)\S*/g, ' ').match(/\b[A-Za-z]{2,}\b/g) ?? [];
    });
  });
}

export function paintedTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => [...(window as any).painted]);
}
