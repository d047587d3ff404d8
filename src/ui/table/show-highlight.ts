import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Selection } from '../run/selection.svelte';

/** Scrolls to the column that a lesson points at, which might otherwise light up unseen. */
export function showHighlightedColumn(selection: Selection): Attachment {
  return (page) => {
    if (selection.highlight?.kind !== 'column') return;
    void tick().then(() => {
      // As much of the column as fits, and its heading in any case.
      const heading = page.querySelector('.highlighted');
      for (const part of [heading?.closest('table'), heading]) part?.scrollIntoView({ block: 'nearest' });
    });
  };
}

/** The same for a store's entries. The cards above them fill in later, so it follows until the reader takes over. */
export function showHighlightedStore(selection: Selection, name: string): Attachment {
  return (entries) => {
    if (selection.highlight?.kind !== 'store' || selection.highlight.name !== name) return;
    const card = entries.closest('section');
    const observer = new ResizeObserver(() => {
      for (const part of [card, entries]) part?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(card?.parentElement ?? entries);
    const stops = ['wheel', 'pointerdown', 'keydown'].map((type) =>
      on(window, type, () => observer.disconnect(), { passive: true }),
    );
    return () => {
      observer.disconnect();
      for (const stop of stops) stop();
    };
  };
}
