/** Where a link's fragment goes: after the app's address, or the embed's. */
import { escapeHtml } from '../kernel/strings';

const EMBED_PARAMETER = 'embed';
export const LANGUAGE_PARAMETER = 'lang';

export function isEmbedAddress(address: string): boolean {
  return new URL(address).searchParams.has(EMBED_PARAMETER);
}

/** `page` is any address of the app. Its own query and fragment are not passed on. */
export function appAddress(page: string, fragment: string): string {
  const { origin, pathname } = new URL(page);
  return origin + pathname + fragment;
}

export function embedSnippet(page: string, fragment: string, title: string): string {
  const source = appAddress(page, `?${EMBED_PARAMETER}${fragment}`);
  const look = 'width="100%" height="480" style="border: 1px solid #8886; border-radius: 10px"';
  return `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" ${look} loading="lazy"></iframe>`;
}
