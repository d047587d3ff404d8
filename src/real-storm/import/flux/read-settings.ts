import { msg } from '../../../kernel/message';
import { whyIgnored } from '../../../storm/plan/settings';
import type { Scope } from '../../../storm/plan/settings';
import type { Notes } from '../notes';
import { isKept, keepSetting } from '../settings';
import type { Settings } from '../settings';
import type { Part } from './part';

/** Even a key can be private, so only Storm's own are named. */
const STORMS_OWN = /^(topology|worker|supervisor|nimbus|storm|task)\.[\w.-]{1,80}$/;

export function notePlaceholder(name: string, notes: Notes): void {
  notes.list(name, (names) =>
    msg(
      'The file has only a placeholder for {names}, so the default applies. To fill it in, import the .properties file too.',
      { names },
    ),
  );
}

export function readSetting(settings: Settings, key: string, part: Part, scope: Scope, notes: Notes): void {
  if (!isKept(key) || whyIgnored(key, scope)) {
    if (!STORMS_OWN.test(key))
      notes.add(msg("Settings that are not Storm's own are left out, since they may be private."));
    else
      notes.list(key, (names) =>
        msg('Settings that would have no effect here are left out: {names}.', { names }),
      );
  } else if (part.hasPlaceholder && !/-Xmx\d/.test(part.text())) {
    notePlaceholder(key, notes);
  } else {
    const text = part.isList ? part.items().map((item) => item.text()) : part.text();
    keepSetting(settings, key, part.isSet ? (part.number() ?? part.flag() ?? text) : null, notes);
  }
}

/** Flux would refuse the file. A key that is not a plain word may be a mangled value, so only its line is told. */
export function noteUnknownKeys(part: Part, known: string[], notes: Notes): void {
  for (const [key, value] of part.entries()) {
    if (known.includes(key)) continue;
    const [line, file] = [value.line, value.fileName];
    notes.add(
      /^[a-z]{1,30}$/i.test(key) && value.isSet
        ? msg("Flux has no key ''{key}'', so line {line} of {file} is ignored.", { key, line, file })
        : msg('Flux has no such key as that on line {line} of {file}, so it is ignored.', { line, file }),
    );
  }
}
