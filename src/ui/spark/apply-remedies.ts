/** Writes the Tuning tab's remedies into a program's code, changing as little of it as it can. */
import type { Place, Remedy } from '../../insight/spark/plan';
import type { SettingLines } from '../../insight/spark/tuning';
import type { Files, SourceLocation } from '../../kernel/source';
import { importOf } from '../editor/auto-import';
import { callsOnLine } from './calls';
import type { Call, Token } from './calls';

interface Edit {
  file: string;
  start: number;
  end: number;
  text: string;
}

export interface Applied {
  /** Only those that have changed. */
  files: Files;
  done: Remedy[];
  /** What has to be done by hand. */
  left: Remedy[];
}

/** The keys of the SparkConf that a remedy sets, if it sets any. */
export function settingsOf(remedy: Remedy): Record<string, string> | null {
  switch (remedy.kind) {
    case 'cap':
      return { [remedy.key]: String(remedy.value) };
    case 'block-interval':
      return { 'spark.streaming.blockInterval': `${remedy.value}ms` };
    case 'no-backpressure':
      return { 'spark.streaming.backpressure.enabled': 'false' };
    case 'cores':
      return remedy.settings;
    default:
      return null;
  }
}

class Editor {
  constructor(
    private readonly files: Files,
    private readonly lines: SettingLines,
  ) {}

  /** Null if the place for one of them cannot be found. */
  editsFor(remedy: Remedy): Edit[] | null {
    const settings = settingsOf(remedy);
    if (settings) return this.settings(settings);
    switch (remedy.kind) {
      case 'interval':
        return this.interval(remedy.value);
      case 'cache':
        return this.beside(remedy.after, '.cache()', ({ end }) => end);
      case 'repartition':
        return this.beside(
          remedy.operation,
          `.repartition(${remedy.value})`,
          ({ before }) => before?.start ?? 0,
        );
      default:
        return null;
    }
  }

  private settings(values: Record<string, string>): Edit[] | null {
    const edits = Object.entries(values).map(
      ([key, value]) => this.changed(key, value) ?? this.added(key, value),
    );
    return edits.every((some) => some !== null) ? edits.flat() : null;
  }

  /** A new value in the call that sets the key now. */
  private changed(key: string, value: string): Edit[] | null {
    const location = this.lines.keys[key];
    const call = this.calls(location).findLast(({ name, args }) =>
      name.text === 'setMaster'
        ? key === 'spark.master'
        : name.text === 'set' && args[0]?.[0].text.slice(1, -1) === key,
    );
    return location && call
      ? [replacing(location.file, call.args[call.args.length - 1], `'${value}'`)]
      : null;
  }

  /** One more call, as late as can be, so that it has the last word. */
  private added(key: string, value: string): Edit[] | null {
    const location = this.lines.conf;
    const conf = (this.context(location, 'SparkContext') ?? this.context(location, 'StreamingContext'))
      ?.args[0];
    if (!location || !conf) return null;
    const { file } = location;
    const setter = key === 'spark.master' ? `.setMaster('${value}')` : `.set('${key}', '${value}')`;
    const lineStart = this.files[file].lastIndexOf('\n', conf[0].start) + 1;
    const declaration = /^([ \t]*)(export )?(const|let|var) [^;=]+= *new [\w.]+\($/.exec(
      this.files[file].slice(lineStart, conf[0].start),
    );
    if (conf.length === 1 && declaration)
      return [inserting(file, lineStart, `${declaration[1]}${conf[0].text}${setter};\n`)];
    const { end } = conf[conf.length - 1];
    const isChain = conf.every(({ text }) => !['?', '??', '||', '&&', 'as', '='].includes(text));
    return isChain
      ? [inserting(file, end, setter)]
      : [inserting(file, conf[0].start, '('), inserting(file, end, `)${setter}`)];
  }

  private interval(ms: number): Edit[] | null {
    const location = this.lines.interval;
    const given = this.context(location, 'StreamingContext')?.args[1];
    if (!location || !given) return null;
    const [maker, amount] = ms % 1000 === 0 ? ['Seconds', ms / 1000] : ['Milliseconds', ms];
    const imported = importOf(maker, 'spark', this.files[location.file]);
    const edit = replacing(location.file, given, `${maker}(${amount})`);
    return imported ? [inserting(location.file, imported.offset, imported.text), edit] : [edit];
  }

  /** One more link in the chain of calls, on a line of its own if the operation has one. */
  private beside({ name, location }: Place, link: string, offsetOf: (call: Call) => number): Edit[] | null {
    const [call, ...others] = this.calls(location).filter(
      (one) => one.name.text === name && one.before?.text === '.',
    );
    if (!location || !call || others.length > 0) return null;
    const offset = offsetOf(call);
    const [gap = ''] = /\n[ \t]*(?=\.$)/.exec(this.files[location.file].slice(0, call.before?.end)) ?? [];
    return [inserting(location.file, offset, offset === call.end ? gap + link : link + gap)];
  }

  private context(location: SourceLocation | null, type: string): Call | undefined {
    return this.calls(location).find(({ name }) => name.text === type);
  }

  private calls(location: SourceLocation | null | undefined): Call[] {
    return location && Object.hasOwn(this.files, location.file)
      ? callsOnLine(this.files[location.file], location.line)
      : [];
  }
}

function inserting(file: string, offset: number, text: string): Edit {
  return { file, start: offset, end: offset, text };
}

function replacing(file: string, tokens: Token[], text: string): Edit {
  return { file, start: tokens[0].start, end: tokens[tokens.length - 1].end, text };
}

/** `files` are those that may be changed, as they were when the run that gave `lines` began. */
export function applyRemedies(files: Files, lines: SettingLines, remedies: Remedy[]): Applied {
  const editor = new Editor(files, lines);
  const edits = remedies.map((remedy) => editor.editsFor(remedy));
  const changed: Files = {};
  // From the end, so that the offsets of those still to come hold.
  const inOrder = edits.flatMap((some) => some ?? []).sort((one, other) => one.start - other.start);
  for (const { file, start, end, text } of inOrder.reverse()) {
    const code = changed[file] ?? files[file];
    changed[file] = code.slice(0, start) + text + code.slice(end);
  }
  return {
    files: changed,
    done: remedies.filter((_, index) => edits[index] !== null),
    left: remedies.filter((_, index) => edits[index] === null),
  };
}
