/** Commander has no translations, so its own words are put into the reader's language on their way out. */
import { Help, type Command } from 'commander';
import { msg, type Text } from '../kernel/message';
import { say, t } from './language';

type Rewording = [commanders: RegExp, message: (...parts: string[]) => Text];

const TITLES: Record<string, Text> = {
  'Usage:': msg('Usage:'),
  'Arguments:': msg('Arguments:'),
  'Options:': msg('Options:'),
  'Global Options:': msg('Global Options:'),
  'Commands:': msg('Commands:'),
};

const NOTES: Rewording[] = [
  [/(?<=\()choices: (.+)(?=\)$)/, (choices) => msg('choices: {choices}', { choices })],
  [/(?<=\()default: (.+)(?=\)$)/, (value) => msg('default: {value}', { value })],
];

const ERRORS: Rewording[] = [
  [/Allowed choices are (.+)\.$/m, (choices) => msg('Allowed choices are {choices}.', { choices })],
  [/^\(Did you mean (?:one of )?(.+)\?\)$/m, (guess) => msg('(Did you mean {guess}?)', { guess })],
  [/(?<=^error: )unknown option '(.*)'/, (flag) => msg("unknown option ''{flag}''", { flag })],
  [
    /(?<=^error: )missing required argument '(.*)'/,
    (name) => msg("missing required argument ''{name}''", { name }),
  ],
  [
    /(?<=^error: )option '(.*)' argument missing/,
    (flag) => msg("option ''{flag}'' argument missing", { flag }),
  ],
  [
    /(?<=^error: )required option '(.*)' not specified/,
    (flag) => msg("required option ''{flag}'' not specified", { flag }),
  ],
  [
    /(?<=^error: )option '(.*?)' argument '(.*)' is invalid\./,
    (flag, value) => msg("option ''{flag}'' argument ''{value}'' is invalid.", { flag, value }),
  ],
  [
    /(?<=^error: )option '(.*)' cannot be used with option '(.*)'/,
    (flag, other) => msg("option ''{flag}'' cannot be used with option ''{other}''", { flag, other }),
  ],
  [
    /(?<=^error: )too many arguments for '(.*)'\. Expected (\d+) arguments? but got (\d+)\./,
    (command, most, given) =>
      msg(
        "too many arguments for ''{command}''. Expected {most, plural, one {# argument} other {# arguments}} but got {given}.",
        { command, most: Number(most), given },
      ),
  ],
  [/^error: (.*)/, (cause) => msg('error: {cause}', { cause })],
];

function reworded(english: string, rewordings: Rewording[]): string {
  return rewordings.reduce(
    (text, [pattern, message]) => text.replace(pattern, (_, ...parts) => say(message(...parts))),
    english,
  );
}

/** Call it before adding commands, which inherit these settings. */
export function inReadersLanguage(command: Command): Command {
  return command
    .helpOption('-h, --help', t('display help for command'))
    .helpCommand('help [command]', t('display help for command'))
    .configureOutput({ outputError: (text, write) => write(reworded(text, ERRORS)) })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => say(TITLES[title] ?? title),
      optionDescription: (option) => reworded(new Help().optionDescription(option), NOTES),
    });
}
